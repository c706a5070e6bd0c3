"""What only the rest of its sentence gives away: a password that is a sentence itself, and a second secret."""

import re
from typing import NamedTuple

from . import secret_words as words
from .spans import Span

_TO_ITS_END = r"(?=[ \t]*(?:[.,;!\n]|$))"
_SENTENCE = re.compile(
    rf"(?P<link> (?:is|was|ist|lautet|es|est|é)|:) +(?P<value>[^\W\d_][\w'’]*(?: [\w'’]+){{2,11}}){_TO_ITS_END}", re.I
)
_SUBJECTS = {"i", "i'm", "we", "you", "ich", "wir", "je", "j'aime", "yo", "eu"}
_OPENERS = _SUBJECTS | {"the", "a", "my", "our", "all", "der", "die", "das", "mein", "meine", "el", "la", "le", "mi"}
_TALK = words.STATE_WORDS | set(
    """it one not don't didn't can't cannot think guess believe mean know need want have chose used gave will must
    password passphrase name please es nicht glaube vergessen no creo sé pas crois não acho""".split()  # noqa: SIM905
)
"""With any of these, the words are about a password, and are not one."""
_TOPIC = re.compile(r"\b(?:with|about|of|for|need|want|reset|changed?|mit|con|avec|com) \w+ $", re.I)
_JOINED = re.compile(rf" (?:and|of|und|y|et)((?: [^\W\d_]+){{1,3}}){_TO_ITS_END}")

_WHICH = (
    r"(?:new|old|other|second|backup|previous|spare|current|neue|alte|nuev[ao]|anterior|nouveau|ancien)(?: one)?"
    r"|hers|his|mine|ours|theirs|(?!it)\w+['’]s(?= (?:is|was))|\w+ one"
)
_FILLER = (
    r"and|or|but|not|maybe|perhaps|then|now|before|previously|sorry|actually|try|the|my|her|our|it|used|to|be"
    r"|und|oder|das|y|o|la|el|et|ou|le|e|или|и"
)
_LINK = r"(?:is|was|it['’]s|ist|war|es|era|est|é)"
_ANOTHER = re.compile(
    rf"""["'`”»]?(?:[,;]? \(?(?:(?P<which>{_WHICH})|{_FILLER}|for(?: \w+){{1,2}}(?= (?:it|is)))\b){{1,6}}"""
    rf"(?P<link> {_LINK}|:|,)? +|[，、]?(?:或者|或|还是|または)",
    re.I,
)


class Lead(NamedTuple):
    end: int
    names_one: bool
    """It says that a secret follows, as "the old one was" does and "or" does not."""


def as_sentence(name: re.Match[str]) -> Span | None:
    """ "My password is I love my dog". After a label or "passphrase", it need not start with its subject."""
    found = _SENTENCE.match(name.string, name.end())
    if not found or _TOPIC.search(name.string, max(0, name.start() - 30), name.start()):
        return None
    said = found["value"].lower().replace("’", "'").split()
    announced = found["link"] == ":" or "phrase" in name[0].lower()
    if said[0] not in (_OPENERS if announced else _SUBJECTS) or _TALK.intersection(said):
        return None
    return Span("password", *found.span("value"))


def with_joined_words(text: str, end: int) -> int:
    """Where a password of plain words ends, if it goes on as "salt and pepper" does."""
    joined = _JOINED.match(text, end)
    is_part = joined and (words.GRAMMAR_WORDS | _TALK).isdisjoint(joined[1].lower().split())
    return joined.end() if joined and is_part else end


def lead_to_another(text: str, end: int) -> Lead | None:
    """The words after a secret that bring in another, and nothing else such as a user name."""
    found = _ANOTHER.match(text, end)
    return Lead(found.end(), bool(found["which"] and found["link"] not in (None, ","))) if found else None
