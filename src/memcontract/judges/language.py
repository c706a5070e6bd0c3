"""Tells when a text is plainly not English. On such a text an English model is as confident as ever, and wrong."""

import regex

_ENGLISH = (
    "the and of to with that this it he she they you my your his her their our has have had are were be been does not "
    "for from at on by about who which what would can could likes loves lives works wants prefers is was"
)
# The commonest words of German, Spanish, French, Italian, Portuguese, Dutch, Swedish and Polish, and each one's word
# for "user". None of them is an everyday English word.
_OTHER = """
ein eine einen einem einer ist sind und nicht kein keine für ich mein meine meinen sich auf seit bei zu zum zur habe
wohne wohnt lebt arbeitet heißt möchte isst trinkt spielt gern gerne gegen nutzer nutzerin nutzers benutzer una es
está que por mis tiene tengo vive trabaja gusta gustan muy pero usuario usuaria une je elle dans avec suis habite aime
travaille utilisateur utilisatrice è che sono gli nel piace abita lavora utente é não uma meu minha tem mora gosta
usuário usuária utilizador het een ik niet geen zijn mijn heeft heb woont werkt voor houdt gebruiker och är jag inte
på bor användaren nie się mieszka lubi użytkownik
"""
_ALSO_IN_ENGLISH = """
der das dem von el los las del le les du des di della il ho j y su eu mam jest pas para bin har mon att sus et ses est
mit
"""
# Those stand in English texts too, in a name or a loan, as a word with an accent may. So it takes two of them.
_ENGLISH_WORDS, _OTHER_WORDS, _WEAK_WORDS = (frozenset(each.split()) for each in (_ENGLISH, _OTHER, _ALSO_IN_ENGLISH))
_FOR_USER = ("nutzer", "benutzer", "usuari", "usuári", "utilisat", "utilizador", "utente", "gebruiker", "användar")
_OUR_OWN_WORDS = regex.compile(r'(?:[Tt]he user,? said|Someone asked): "')
_WORD = regex.compile(r"(?P<opening>(?:^|[.!?\"¿¡\n]) *)?(?P<word>\p{L}+)")


def is_not_english(text: str) -> bool:
    text = _OUR_OWN_WORDS.sub('"', text)
    if len(regex.findall(r"\p{L}", text)) > 2 * len(regex.findall(r"\p{Latin}", text)):
        return True
    words = [
        word
        for found in _WORD.finditer(text)
        # A capital inside a sentence marks a name, as in "Los Angeles".
        if (word := found["word"].lower()) == found["word"]
        or (found["opening"] is not None and found["word"].istitle())
        or word.startswith(_FOR_USER)
    ]
    weak_signs = len(_WEAK_WORDS.intersection(words)) + any(not word.isascii() for word in words)
    other = len(_OTHER_WORDS.intersection(words)) + weak_signs / 2
    english = sum(word in _ENGLISH_WORDS for word in words)
    return other >= 1 and other > 2 * english + ("user" in words)
