"""Finds a phrase under another name: its initials, a short form, a close synonym, or a city's name abroad."""

import re
from collections.abc import Iterator
from functools import lru_cache

from ..normal_forms import CACHED_TEXTS, Span
from ..other_names import other_names_of_city
from ..text import find_word

# Each entry is one thing, with its names set apart by slashes.
_SAME_THING = (
    "mother/mom/mum father/dad child/kid children/kids grandmother/grandma grandfather/grandpa doctor/physician "
    "lawyer/attorney bicycle/bike television/tv movie/film apartment/flat holiday/vacation university/uni "
    "javascript/js typescript/ts kubernetes/k8s saint/st. street/st. mount/mt. feet/ft and/& monday/mon tuesday/tue "
    "wednesday/wed thursday/thu friday/fri"
)
_SYNONYMS = {name: thing.split("/") for thing in _SAME_THING.split() for name in thing.split("/")}
_TERM = re.compile(r"[^\W_]+\.?|&")


def other_terms(text: str, phrase: str) -> Iterator[Span]:
    initials, rewordings = _alternatives(phrase)
    yield from (match.span() for match in initials.finditer(text)) if initials else ()
    for rewording in rewordings:
        yield from find_word(text, rewording)


@lru_cache(maxsize=CACHED_TEXTS)
def _alternatives(phrase: str) -> tuple[re.Pattern[str] | None, tuple[str, ...]]:
    """Most phrases have none, and then cost nothing more."""
    rewordings = [
        f"{phrase[: term.start()]} {other} {phrase[term.end() :]}".strip()
        for term in _TERM.finditer(phrase)
        for other in _SYNONYMS.get(term[0].lower(), ())
        if other != term[0].lower()
    ]
    pattern = _initials_or_words(phrase)
    initials = re.compile(rf"(?<![A-Za-z])(?:{pattern})(?![A-Za-z])") if pattern else None
    return initials, (*rewordings, *other_names_of_city(phrase))


def _initials_or_words(phrase: str) -> str | None:
    if re.fullmatch(r"[A-Z]{2,4}", phrase):
        initials = {"NYC": "NY", "USA": "US"}.get(phrase, phrase)
        return " (?:of )?".join(f"{letter}[a-z]+" for letter in initials)
    if re.fullmatch(r"[A-Z][a-z]+(?: (?:of )?[A-Z][a-z]+)+", phrase):
        initials = "".join(filter(str.isupper, phrase))
        return r"\.?".join(initials) + {"NY": r"(?:\.?C)?", "US": r"(?:\.?A)?"}.get(initials, "")
    return None
