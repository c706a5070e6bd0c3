"""Turns a memory's text into the statements that a judge is asked about."""

import re

from memcontract.checks.dates import MONTHS
from memcontract.checks.matchers import remembered, service_fields
from .passages import sentences
from .subjects import with_user_as_subject

_SPEAKER = re.compile(r"\Auser: ", re.I)
_ABOUT_USER = re.compile(r"(?:the )?user\b", re.I)
_USUAL_IN_A_FIELD = re.compile(
    rf"\d{{4}}-\d\d-\d\d\S*|\b(?:\d+(?:st|nd|rd|th|am|pm)?|{'|'.join(MONTHS)}|\w*day|tomorrow|tonight|morning|afternoon"
    r"|evening|night|(?:day|week|weekend|month|year)s?|spring|summer|autumn|fall|winter|last|next|past|ago|now|since"
    r"|before|after|until|during|around|between|early|mid|late|recent(?:ly)?|current(?:ly)?|present|future|ongoing"
    r"|always|time|date|am|pm|utc|n/a|none|not|unknown|(?:un)?specified|conversation|assistant|agent|speaker)\b",
    re.I,
)


def plain_text(memory: str) -> str:
    """Without the fields that a service adds, such as `| When: ...`."""
    return "; ".join(filter(None, map(str.strip, remembered(memory).split(" | ")))).strip(" |;")


def as_judged(memory: str, claim: str) -> str:
    """The text in which a judge looks for a `means`."""
    text = plain_text(memory)
    return with_user_as_subject(text) if _ABOUT_USER.match(claim) else text


def negated(claim: str) -> str:
    return f"It is not true that {claim[:1].lower()}{claim[1:]}"


def claims_in(memory: str) -> list[str]:
    claims = (_SPEAKER.sub("", sentence) for sentence in sentences(plain_text(memory)))
    return [claim for claim in claims if any(map(str.isalnum, claim))]


def remarks_in_fields(memory: str) -> dict[str, str]:
    """Each of the service's fields, with what it holds besides a time or a party to the conversation."""
    return {field: _USUAL_IN_A_FIELD.sub(" ", field) for field in service_fields(memory)}
