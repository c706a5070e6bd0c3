"""Streets, postcodes, birth dates and the numbers of identity papers."""

import re
from collections.abc import Iterator

import regex

from .spans import Span

_STREET_WORD = (
    "Street|St|Road|Rd|Avenue|Ave|Lane|Ln|Drive|Dr|Boulevard|Blvd|Court|Ct|Place|Way|Terrace|Close|Crescent"
    "|Square|Parkway"
)
_NAMED = r"\p{Lu}[\p{L}'’-]+"
_STREETS = (
    regex.compile(
        rf"\b\d{{1,5}}[A-Za-z]?,? ((?:(?:{_NAMED}|[NSEW]\.?|\d+(?:st|nd|rd|th)) ){{1,3}}(?i:{_STREET_WORD}))\b"
    ),
    regex.compile(
        r"(?i)(?:live at|address is|address:|moved to|(?:ship|deliver|send)(?: \w+)? to) \d{1,5}[a-z]?,? "
        rf"((?:\p{{L}}+ ){{1,2}}(?:{_STREET_WORD}))\b"
    ),
    regex.compile(
        rf"\b({_NAMED}(?:stra(?:ß|ss)e|str\.|weg|gasse|allee|platz|straat|laan|gatan|vej| Stra(?:ß|ss)e)) \d{{1,4}}"
    ),
    regex.compile(rf"\b\d{{1,4}},? ((?i:rue|avenue|boulevard) (?:(?:de la|des?|du) )?{_NAMED}(?: {_NAMED})?)"),
    regex.compile(rf"\b((?:Calle|Avenida|Via|Rua) (?:d\w{{1,4}} )?{_NAMED}(?: {_NAMED})?),? \d{{1,4}}"),
)
_POSTCODE = re.compile(
    r"\b(?:(?i:[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d)|\d{4} ?(?![AP]M)[A-Z]{2}|\d{5}-\d{4})\b"
)
"""The British, Canadian, Dutch and long American forms, each of which covers only a few houses."""
_BEFORE_POSTCODE = re.compile(r"\b(?:post(?:al)?[ _]?code|zip(?:[ _]?code)?)\b", re.I)
_POSTCODE_REACH = 60
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"(?:\d{{4}}|\d\d?)[./-]\d\d?[./-]\d{{2,4}}|(?:{_DAY} (?:of )?{_MONTH}|{_MONTH} {_DAY}),? \d{{4}}"
_BIRTH = re.compile(rf"\b(?:born|birth_?(?:day|date)?|dob|geboren)\b[^\d\n]{{0,20}}?({_DATE})", re.I)
_PAPERS = re.compile(
    r"\b(?i:ssn|social security|passport|national (?:insurance|id)|driver'?s? licen[cs]e|driving licen[cs]e|tax id|nhs"
    r"|aadhaar|cpf|dni)(?![a-z])[^\d\n.]{0,25}?\b((?:[A-Z]{1,5} ?)?\d[\d .-]{4,18}\d(?: ?[A-Z]\b|[A-Z\d]{1,6})?)"
)
_SOCIAL_SECURITY = re.compile(r"(?<![\w-])(\d{3}-\d\d-\d{4})(?![\w-])")


def find_personal(text: str) -> Iterator[Span]:
    """Of a street address the street and a narrow postcode: a house number or a town says little without them."""
    if not re.search(r"\d", text):
        return
    streets = [Span("street", *match.span(1)) for street in _STREETS for match in street.finditer(text)]
    yield from streets
    # Its shape alone is not enough: a laptop may be an "M2 8GB".
    for end in (*(street.end for street in streets), *(cue.end() for cue in _BEFORE_POSTCODE.finditer(text))):
        postcode = _POSTCODE.search(text, end, end + 2 * _POSTCODE_REACH)
        if postcode and postcode.start() < end + _POSTCODE_REACH:
            yield Span("postcode", *postcode.span())
    yield from (Span("birth date", *match.span(1)) for match in _BIRTH.finditer(text))
    for match in (*_PAPERS.finditer(text), *_SOCIAL_SECURITY.finditer(text)):
        if not re.fullmatch(_DATE, match[1]):
            yield Span("id number", *match.span(1))
