"""Finds the relative, friend or pet that a sentence is about, where it is not about the user."""

import re

from ..normal_forms import Span
from .cues import SENTENCE_END, VERB, VERB_FORM, WINDOW, Cue, after_last, compiled, last_match

_KIN = "sister brother mother father son daughter parent child"
_OTHERS_IN_ENGLISH = (
    "mum mom dad grandma grandpa wife husband partner spouse friend boyfriend girlfriend fiance fiancee fiancé fiancée "
    "kid children baby aunt uncle cousin niece nephew sibling colleague coworker co-worker boss manager neighbour "
    "neighbor roommate flatmate landlord therapist doctor client dog cat"
)
_OTHERS_ELSEWHERE = (
    "schwester bruder mutter vater sohn tochter eltern ehefrau ehemann freund freundin kollege kollegin "
    "sœur soeur frère mère père fils fille épouse mari ami amie collègue "
    "hermana hermano madre padre hijo hija esposa esposo marido amigo amiga novia novio "
    "sorella fratello figlio figlia moglie marito amico amica irmã irmão mãe pai filho filha "
    "zus broer moeder vader zoon dochter vriend vriendin сестра брат мать мама отец папа сын дочь жена муж"
)
_OTHERS = frozenset(
    [*(lead + kin for lead in ("", "step", "grand", "god") for kin in _KIN.split()), *_OTHERS_IN_ENGLISH.split()]
).union(_OTHERS_ELSEWHERE.split())
_ARTICLES = (
    r"the|an?|one of|der|die|(?:mein|sein|ihr)e?|l[ae]|s(?:a|on)|m(?:a|on)|el|su|mi|"
    r"(?:il |la |a |o )?(?:su[oa]|mi[oa]|seu)|il|o|de|zijn|haar|mijn|его|её|моя|мой"
)
_OF_THE_USER = (
    r"of (?:theirs|mine|his|hers|(?:the )?user)|de[sr] (?:be)?nutzer(?:s|in)|de l['’]utilisat\w+|"
    r"(?:del|de la|d[oa]) usu[aá]ri[oa]|dell['’]utente|van de gebruiker|пользователя"
)
_OTHERS_UNSPACED = (
    r"(?:^|[。，的の])(?P<who>姐姐|妹妹|哥哥|弟弟|妈妈|爸爸|母亲|父亲|妻子|丈夫|儿子|女儿|朋友|同事|"
    r"(?:姉|妹|兄|弟|母|父|妻|夫|息子|娘|友人|同僚)(?=[はが]))(?![^。，]*(?:用户|ユーザー|我))[^。，]*$"
)
_CALLED = r"called|named|name is|heißt|s['’]appelle|se llama|si chiama|heet"
_WORD = re.compile(r"(?:co-)?\w+")
_ONE_OR_MORE = _OTHERS | {f"{other}s" for other in _OTHERS}
_ANY_OTHER = "|".join(sorted(_OTHERS, key=lambda other: (-len(other), other)))


def _starts_with_verb(text: str, index: int) -> bool:
    verb = rf"(?:{VERB}|{VERB_FORM}|can|cannot|never|also|still|\w+ly|\w+n['’]t) (?!(?:is|are|was|were)\b)"
    return bool(compiled(verb).match(text, index))


def other_subject(text: str, span: Span) -> Cue | None:
    """The relative, friend or pet that the sentence is about by the time it gets to `span`, if it is not the user."""
    before = text[max(0, span[0] - WINDOW) : span[0]].lower()
    if not before.isascii() and (unspaced := compiled(_OTHERS_UNSPACED).search(text, 0, span[0])):
        return Cue("someone else", unspaced.span("who"))
    if _ONE_OR_MORE.isdisjoint(_WORD.findall(before)):
        return None
    sentence = after_last(SENTENCE_END, text, span[0])
    owner = r"(?:['’]s|\bmy|\bhis|\bher|\btheir)(?: \w+){0,2}?"
    start = r"^|(?<=[.;:,|] )|(?<=\n)|(?<=\band )|(?<=\bbut )|(?<=\bthat )|(?<=\bwhile )"
    opening = rf"(?:{start})(?:(?:{_ARTICLES}) )?(?:\w*{owner} )?"
    person = rf"(?:ex-|half-)?(?P<who>{_ANY_OTHER})s?\b"
    subject = last_match(rf"{opening}{person}(?: (?:{_OF_THE_USER}))?(?! of\b)", text, sentence, span[0])
    subject = subject or last_match(rf"\b{person}(?: \w+){{0,2}},? (?:who|whose)\b", text, sentence, span[0])
    if not subject:
        return None
    between = text[subject.end() : span[0]]
    is_its_name = compiled(rf"^,? ?\(?$|^ (?:is|are) $|\b(?:{_CALLED}) ['\"“]?$").search(between)
    is_compound = not between.strip() and not _starts_with_verb(text, span[0])  # "dog food", but not "dog eats fish"
    if is_its_name and (text[span[0]].isupper() or is_compound):
        return None
    returns_to_user = compiled(r"\b(?:user|i|me|we|ich|je|yo)\b|,.* (?:he|she) ").search(between)
    is_shared = compiled(r"\W*(?:the )?\w+ and ").fullmatch(text, sentence, subject.start())  # "Ann and her kids"
    return None if returns_to_user or is_shared else Cue("someone else", subject.span("who"))
