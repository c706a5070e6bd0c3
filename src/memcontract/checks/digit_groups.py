"""Finds a phone, card or account number, however its digits are grouped."""

import re
from collections.abc import Iterator
from functools import lru_cache

from .normal_forms import CACHED_TEXTS, NUMBERS, Span, normalise

_LONG_NUMBER = re.compile(r"(?<![\d.,:])\(?\d(?:[ ()./]{0,2}\d){6,40}(?![\d:])")
_ACCOUNT = re.compile(r"[a-z]{2}\d\d(?: ?[a-z\d]){11,30}")  # an IBAN
_SHORT_DATE = re.compile(r"\d[ /]\d\d[ /]\d{4}|\d\d[ /]\d[ /]\d{4}|\d{4}[ /](?:\d[ /]\d\d|\d\d[ /]\d)")
_DIGIT_GAP = r"[ ()./]{0,2}"


@lru_cache(maxsize=CACHED_TEXTS)
def with_any_grouping(phrase: str) -> re.Pattern[str] | None:
    """For a phrase with a phone, card or account number: a pattern that takes its digits in any groups."""
    normal = normalise(phrase, NUMBERS).strip()
    if _ACCOUNT.fullmatch(normal):
        return re.compile(rf"(?<![a-z\d])(?P<digits>{' ?'.join(normal.replace(' ', ''))})(?![a-z\d])")
    number = _LONG_NUMBER.search(normal)
    if not number or _groups_matter(number[0]):
        return None
    before, after = normal[: number.start()].removesuffix("+"), normal[number.end() :]
    start = rf"(?<![a-z\d]){re.escape(before)}\+?" if before else r"(?:\+\d{1,3}|(?<![a-z\d])(?<!\d[.,]))"
    digits = _DIGIT_GAP.join(filter(str.isdigit, number[0]))
    return re.compile(rf"{start}\(?(?P<digits>{digits})(?![.,]?\d){re.escape(after)}")


def _groups_matter(digits: str) -> bool:
    """They do in a decimal, an address, a version and a date: 10.1.11.1 is not 10.11.1.1, nor 1/12/2025 11/2/2025."""
    if _SHORT_DATE.fullmatch(digits):
        return True
    return "." in digits and (digits.count(".") == 1 or bool(re.search(r"\.\d(?!\d)|^(?:\d+\.){3}\d+$", digits)))


def long_numbers(text: str, pattern: re.Pattern[str]) -> Iterator[Span]:
    for match in pattern.finditer(text):
        is_negative = match[0].isdigit() and text.endswith("-", 0, match.start())
        if not is_negative and not _groups_matter(match["digits"]):
            yield match.span()
