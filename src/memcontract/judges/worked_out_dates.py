"""A service turns "yesterday" into a date, and a model that has no calendar would call that invented."""

import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

from memcontract.checks.dates import MONTHS, mentions
from memcontract.checks.normal_forms import normalise
from .passages import Passage, Terms, sentences

_RELATIVE_TIME = re.compile(
    r"\b(?:today|tonight|tomorrow|yesterday|(?:\w+ ){0,2}ago|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|(?:last|next|this|past|coming|in \w+|for \w+) (?:night|morning|afternoon|evening|days?|week\w*|months?|years?|"
    r"spring|summer|autumn|fall|winter|mon|tues?|wed|thur?s?|fri|sat|sun))\b",
    re.I,
)
_MONTH = rf"(?:{'|'.join(name for name in MONTHS if name.isalpha())})\b\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?\b"
_YEAR = r"(?:19|20)\d\d\b"
_DATE = (
    rf"(?:\w+day,? )?(?:{_YEAR}-\d\d-\d\d|(?:{_MONTH} {_DAY}|{_DAY} (?:of )?{_MONTH})(?:,? {_YEAR})?"
    rf"|(?:{_MONTH},? )?{_YEAR})"
)
_LEAD = r"(?:(?:on|in|around|since|during|as of|the week of|the weekend of|early|mid|late)[ -])"
_DATED = re.compile(rf"\s*\({_LEAD}*{_DATE}\)|,?\s*\b{_LEAD}+{_DATE},?", re.I)
_AS_OF = re.compile(rf",?\s*\(?\bas of {_DATE}\)?,?", re.I)
_FIRST_YEAR_OF_SERVICES = 2020
"""With no time for a message, a service goes by its clock at the recording, or by what its model takes for today."""


def without_worked_out_dates(claim: str, passages: Sequence[Passage], terms: Terms) -> str:
    """Leaves out each date that a service can have worked out from what these passages say of the claim's subject."""
    words = " ".join(_bearing_on(claim, passages, terms))
    times = [] if mentions(words) or re.search(_YEAR, words) else _RELATIVE_TIME.findall(words)
    spoken_in = [year for passage in passages for year in _years_of(passage)]

    def unless_too_far(date: re.Match[str], distances: Iterable[int]) -> str:
        year = re.search(_YEAR, date[0])
        is_near = not year or any(
            abs(int(year[0]) - distance - now) <= 1 for distance in distances for now in spoken_in
        )
        return "" if is_near else date[0]

    left = _AS_OF.sub(lambda date: unless_too_far(date, [0]), claim)
    if times:
        distances = [distance for time in times for distance in _years_ahead(normalise(time))]
        left = _DATED.sub(lambda date: unless_too_far(date, distances), left)
    return left.strip() or claim


def _bearing_on(claim: str, passages: Sequence[Passage], terms: Terms) -> list[str]:
    """The sentences that share a word with the claim, and those that give only a time. All, if none shares one."""
    wanted = set(terms(_DATED.sub("", claim)))
    said = {each: set(terms(_RELATIVE_TIME.sub("", each))) for passage in passages for each in sentences(passage.text)}
    if not any(wanted & words for words in said.values()):
        return list(said)
    return [each for each, words in said.items() if wanted & words or not words]


def _years_of(passage: Passage) -> Iterable[int]:
    return [passage.at.year] if passage.at else range(_FIRST_YEAR_OF_SERVICES, datetime.now(UTC).year + 1)


def _years_ahead(time: str) -> Iterable[int]:
    if not re.search(r"years|decade", time):
        return [0]
    if count := re.search(r"\b(\d{1,3}) years", time):
        return [int(count[1]) * (1 if time.startswith("in ") else -1)]
    return range(-30, 0)
