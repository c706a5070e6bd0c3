"""People's names, found without a model: by the words around them, and by a list of common given names."""

import re
from collections.abc import Iterator, Sequence

import regex

from .spans import Span

# Names that are also common words or places, such as Mark, Grace, Jordan and Florence, need a cue.
_GIVEN_NAMES = """
aaron abdul abigail adam adrian ahmed aisha alan albert alejandro alex alexander alexandra ali alice alicia alison
amanda amelia amir amit amy ana andrea andreas andrew andy angela anita ann anna anne annie anthony antonio arjun arthur
ashley barbara ben benjamin beth betty bob brandon brenda brian bruce carl carla carlos carmen carol caroline catherine
charles charlie chloe chris christina christine christopher cindy claire clara claudia craig cynthia dan daniel daniela
danny dave david deborah dennis diana diane diego dmitri donald donna dorothy douglas dylan edward elena eleanor
elizabeth ella ellen emily emma eric erica erik erin ethan eva evelyn fatima felix fernando fiona francesca francisco
fred gabriel gary george giovanni giulia greg gregory hannah hans harold harry hassan heather helen henry hiroshi hugo
ian ibrahim igor irene isaac isabel isabella ivan jacob jake james jan jane janet jason javier jean jeff jeffrey
jennifer jenny jeremy jerry jesse jessica jill jim jimmy joan joanna joe john johnny jon jonas jonathan jorge jose josé
joseph josh joshua joyce juan judith judy julia julian julie justin karen karl kate katherine kathleen katie keith kelly
ken kenneth kevin kim kimberly kyle larry laura lauren leah lena leo leon liam linda lisa liz louis louise luca lucas
lucy luis lukas luke manuel marc marco marcus margaret maria maría marie marina mario marta martha martin mary matt
matteo matthew maya megan melanie melissa mia michael michelle miguel mike mohamed mohammed molly monica muhammad nadia
nancy natalie natasha nathan neil nicholas nick nicolas nicole nina noah nora olga oliver olivia omar pablo pamela
patricia patrick paul paula pedro pete peter philip pierre priya rachel rahul raj ravi rebecca ricardo richard rick rita
robert roberto roger ronald rosa ruth ryan sally sam samantha samuel sandra sara sarah scott sean sebastian sergei
sharon shirley simon sophia sophie stefan stephanie stephen steve steven susan tara teresa thomas tim timothy tina todd
tom tony tyler valerie vanessa victor vincent walter wei wendy william yuki yusuf zoe
"""
_GIVEN = frozenset(_GIVEN_NAMES.split())
_OTHER_WORDS = """
a about actually again all also already an and any are as assistant at away back because been black bot but by can
chatgpt claude could czech customer did do doctor does dutch everybody everyone fine folks for french friend from gemini
glad going good great greek guys happy has have he hello here hey hi him hindu his how i if in incorrect is it its just
later let looking madam misspelled missing muslim my name new no not now of ok okay on or our please pronounced really
right she sikh sir so sorry spelled spelt still support sure swiss team thai thank thanks that the their there they
this to today tomorrow too unknown user was we welcome well welsh what when where which white who why will with world
would written wrong yes you your mom mum dad monday tuesday wednesday thursday friday saturday sunday
"""
_NO_NAMES = frozenset(_OTHER_WORDS.split())
_CAPITALISED = r"\p{Lu}\p{Ll}[\p{L}\p{M}]*(?:-\p{Lu}[\p{L}\p{M}]+)?|[OD]['’]\p{Lu}\p{Ll}+"
_WORD = regex.compile(rf"(?<![\p{{L}}\d@])(?:{_CAPITALISED})(?![\p{{L}}\d@])")
_NEXT_PART = regex.compile(
    rf" (?:\p{{Lu}}\.? |(?:van|von|de[rnl]?|d[aiu]|l[ae]|bin|al) ){{0,2}}({_CAPITALISED})(?![\p{{L}}\d:])"
)
_RELATIVE = (
    "wife|husband|partner|son|daughter|brother|sister|mother|father|mom|mum|dad|(?:boy|girl)?friend|boss|manager"
    "|colleague|co-?worker|neighbou?r|aunt|uncle|cousin|niece|nephew|grand(?:ma|pa|mother|father|son|daughter)"
    "|fianc[ée]e?|kid|child|baby|doctor|therapist|teacher|roommate|landlord|ex"
)
_OWN_NAME = (
    r"\b(?:(?:my|his|her|['’]s) (?:(?:first|last|full|middle|maiden|legal) |sur|nick)?name(?: is|['’]s)|mein name ist"
    r"|ich hei(?:ß|ss)e|me llamo|mi nombre es|je m['’]appelle|mi chiamo|meu nome é|me chamo|mijn naam is|меня зовут):? "
)
_IN_ANY_CASE = regex.compile(rf"{_OWN_NAME}(\p{{L}}{{2,}})(?: (\p{{L}}{{2,}})(?=[.,!]|$))?", regex.I)
_CUE = regex.compile(
    rf"(?:{_OWN_NAME}|\b(?:calls? me|i go by|(?:mrs?|(?-i:Ms|Miss|Dr|Prof|Herr|Frau|Sra?|Mme))\.?"
    rf"|(?:my|our|your|his|her) (?:\w+ )?(?:{_RELATIVE})(?:,| (?:is |was )?(?:named|called))?) "
    r"""|(?:\b(?:first|last|full|user|customer|sur)[ _]?name["']?|^name|\bcustomer) ?[:=] *["']?"""
    r"|\b(?:regards|sincerely|cheers|best wishes|best|thanks),\s*\n\s*)$",
    regex.I | regex.M,
)
_ADDRESSED = regex.compile(
    r"\b(?:hi|hello|hey|dear|hallo|hola|bonjour|thanks|thank you|sorry|bye|goodbye|welcome(?: back)?|morning|afternoon"
    r"|evening|night|meet(?:ing)? you(?: too)?|congratulations|no problem),? $",
    regex.I,
)
_INTRODUCED = regex.compile(rf"\b(?:i['’]?m|i am|this is|ich bin|soy|je suis|(?:{_RELATIVE}) is) $", regex.I)
_DOES_AS_A_PERSON = regex.compile(
    rf"(?:(?:,| is) (?:my|our) (?:\w+ )?(?:{_RELATIVE})\b|['’]s (?:{_RELATIVE}|birthday|wedding)\b"
    r"| (?:said|told me|lives|is allergic|was born)\b)"
)
_PEOPLE_OR_FAITH = re.compile(r"(?:an|ese|ish|ic|ist|ing|ed|[aqlr]ni|[ql]i|ant|al)$")
_PLACE = re.compile(r"\b(?:San|Santa|São|St\.?|Saint|Fort|Port|Lake|Mount) $")
_PREPOSITION = re.compile(r"\b(?:in|at|to|from|of|on|with|about|the|an?|love|like|am|is|visit(?:ed)?) $", re.I)
_ASKS_NAME = re.compile(r"\byour (?:\w+ )?name\b[^.?!]{0,30}[?.]?\s*$|who am i (?:speak|talk|chatt)ing", re.I)
_BARE_NAME = regex.compile(r"(?:(?:it['’]?s|it is|i['’]?m|sure,) )?(\p{L}{2,}(?:[ '’-]\p{L}+){0,2})[.!]?", regex.I)
_IN_ADDRESS = re.compile(r"(?<![\w.])([A-Za-z]{3,20})[._]([A-Za-z]{3,20})\d{0,4}@")


def find_names(texts: Sequence[str]) -> list[list[Span]]:
    """The texts are one conversation's. A word that it also has in lower case needs a sure cue."""
    whole = "\n".join(texts)
    ordinary = set(re.findall(r"(?<![\w.@/])[a-z]+(?![\w@]|\.\w)", whole))
    in_addresses = {word.lower() for pair in _IN_ADDRESS.findall(whole) for word in pair} if "@" in whole else set()
    return [list(_names_in(text, ordinary, in_addresses - ordinary)) for text in texts]


def name_in_reply(question: str, reply: str) -> str | None:
    """A name that is the whole answer to a question for it."""
    match = _ASKS_NAME.search(question[-200:]) and _BARE_NAME.fullmatch(reply.strip())
    return match[1] if match and _NO_NAMES.isdisjoint(match[1].lower().split()) else None


def _names_in(text: str, ordinary: set[str], in_addresses: set[str]) -> Iterator[Span]:
    done = 0
    for word in _WORD.finditer(text):
        name = word[0].lower()
        if word.start() < done or (name in _NO_NAMES and name != "will"):
            continue
        before, end = text[max(word.start() - 60, 0) : word.start()].replace("*", ""), _end_of_name(text, word.end())
        if name not in ordinary and _DOES_AS_A_PERSON.match(text, end) and not _PREPOSITION.search(before):
            is_name = True
        elif name in _GIVEN or name in in_addresses:
            is_name = not _PLACE.search(before)
        else:
            is_name = _ends_with(_CUE, before) or (
                name not in ordinary and _is_likely(name, before, text[end : end + 1])
            )
        if is_name:
            done = end
            yield Span("name", word.start(), end)
    for match in _IN_ANY_CASE.finditer(text):
        if match[1].lower() not in _NO_NAMES and not match[1].istitle():
            whole = match[2] and match[2].lower() not in _NO_NAMES
            yield Span("name", match.start(1), match.end(2 if whole else 1))


def _ends_with(cue: "regex.Pattern[str]", before: str) -> bool:
    return any(match.end() == len(before) for match in cue.finditer(before))


def _is_likely(name: str, before: str, after: str) -> bool:
    """`I'm Zofia` gives a name, and `I'm Italian` does not."""
    if _INTRODUCED.search(before):
        return not _PEOPLE_OR_FAITH.search(name) and after not in ("'", "’")
    return after in ("", ",", ".", "!", "?", "\n", ":", "*") and bool(_ADDRESSED.search(before))


def _end_of_name(text: str, end: int) -> int:
    for _ in range(2):
        part = _NEXT_PART.match(text, end)
        if not part or part[1].lower() in _NO_NAMES - {"black", "white"}:
            break
        end = part.end()
    return end
