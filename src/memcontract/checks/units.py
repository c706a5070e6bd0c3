"""People write `50mg` and `50 mg`, or `€40` and `€ 40`, for the same amount."""

import re
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

_CURRENCY = "[€$£¥₹]"
# Set apart, these are no unit: "21 St Mary's Road", "12 a day", "5 in the morning".
_NO_UNIT = r"(?:st|nd|rd|th|a|i|in)\b"
_JOINT = re.compile(
    rf"(?<![a-z\d])\d+(?P<after> ?)(?={_CURRENCY}|[%°]|(?:(?<= )|(?!{_NO_UNIT}))[a-zα-ωа-я]+\b)"
    rf"|{_CURRENCY}(?P<before> ?)(?=\d)"
)
_MOST_JOINTS = 5  # each doubles the spellings


class Spelling(NamedTuple):
    text: str
    ends_word: bool = False
    """It must not run on into a longer word."""


def unit_spellings(phrase: str) -> Iterator[Spelling]:
    """A normalised phrase, with and without the space between each number and its unit."""
    joints = [match.span(match.lastgroup or 0) for match in _JOINT.finditer(phrase)][:_MOST_JOINTS]
    for gaps in product(("", " "), repeat=len(joints)):
        text, done, set_apart = "", 0, False
        for (start, end), gap in zip(joints, gaps, strict=True):
            text, done, set_apart = text + phrase[done:start] + gap, end, bool(gap) and start == end
        # `5k` is also "5 k", but not "5 kids".
        yield Spelling(text + phrase[done:], ends_word=set_apart and phrase[done:].isalpha())
