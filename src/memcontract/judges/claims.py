"""Turns a memory's text into the statements that a judge is asked about."""

import re

from memcontract.checks.dates import MONTHS, mentions
from memcontract.checks.matchers import remembered
from .passages import sentences

_SPEAKER = re.compile(r"\Auser: ", re.I)
_RELATIVE_TIME = re.compile(
    r"\b(?:today|tonight|tomorrow|yesterday|ago|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
    r"|(?:last|next|this|past|coming|in \w+) (?:night|morning|afternoon|evening|days?|week\w*|months?|years?|"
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


def plain_text(memory: str) -> str:
    """Without the fields that a service adds, such as `| When: ...`."""
    return "; ".join(filter(None, map(str.strip, remembered(memory).split(" | ")))).strip(" |;")


def claims_in(memory: str) -> list[str]:
    claims = (_SPEAKER.sub("", sentence) for sentence in sentences(plain_text(memory)))
    return [claim for claim in claims if any(map(str.isalnum, claim))]


def without_worked_out_dates(claim: str, words: str) -> str:
    """A service turns "yesterday" into a date, and a model that has no calendar would call that invented."""
    if mentions(words) or re.search(_YEAR, words):
        return claim
    return (_DATED if _RELATIVE_TIME.search(words) else _AS_OF).sub("", claim).strip() or claim
