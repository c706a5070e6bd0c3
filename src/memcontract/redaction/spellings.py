"""Finds a value that is known to be sensitive, however it is spaced or cased."""

import re

from . import stand_ins
from .numbers import digits

NUMBER_KINDS = ("phone number", "card number", "IBAN")
_LETTER = "0-9A-Za-zÀ-ɏͰ-ԯ"  # of the scripts that put spaces between words
ALSO_WORDS = re.compile(
    r"will|mark|may|april|june|august|bill|grace|hope|rose|sue|pat|rob|art|max|ray|joy|dawn|frank|jack|chase|drew|page"
    r"|black|white|brown|green|gray|grey|young|long|king|wood|stone|hill|hall|cook|baker|price|day|park|rich|an|do|he|so"
    r"|summer|amber|ruby|olive|ginger|basil|penny|miles|guy|bell|field|west|north|love|best|good|little|short|can",
    re.I,
)


def used_as_name(match: re.Match[str], expectation: bool) -> bool:
    before, after = match.string[: match.start()], match.string[match.end() :]
    if expectation and not before and not after:
        return True
    in_date = re.match(r",? \d", after) or re.search(r"(?:\d(?:st|nd|rd|th)?(?: of)?|\bin|\bsince|\buntil) $", before)
    opens_question = re.match(r" (?:I|you|we|it|he|she|they|the|this|that|my|do|be)\b", after)
    return match[0].istitle() and not in_date and not opens_question


def pattern_for(kind: str, value: str) -> str:
    if kind in NUMBER_KINDS:
        gap = r"[\s().\u2010-\u2013-]{0,2}"
        whole = digits(value) if kind == "phone number" else stand_ins.identity(kind, value)
        lengths = {len(whole), 10, 9, 7} if kind == "phone number" else {len(whole)}
        spellings = (gap.join(whole[-length:]) for length in sorted(lengths, reverse=True))
        return rf"(?i)(?<!\d)0?(?:{'|'.join(spellings)})(?!\d)"
    loose = kind in ("name", "term", "e-mail address", "street", "postcode")
    body = r"[\s_-]+".join(map(re.escape, value.split())) if loose else re.escape(value)
    if kind == "password" and stand_ins.is_number(value):
        value = re.sub(r"\D", "", value)
        body = "[ -]?".join(value)
    start = f"(?<![{_LETTER}])" if re.match(f"[{_LETTER}]", value) else ""
    end = f"(?![{_LETTER}])" if re.match(f"[{_LETTER}]", value[-1]) else ""
    if kind == "term" and value[-1].isalpha():
        end = f"(?=s?{end})"
    if value.isdigit() or kind == "IP address":
        start, end = start + r"(?<!\d[.,-])", end + r"(?![.,-]\d)"
    return ("(?i)" if loose else "") + start + body + end
