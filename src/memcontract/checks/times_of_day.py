"""One spelling for a time of day: `7pm`, `7:00 p.m.`, `19:00` and `19 Uhr` are the same. The text is normalised."""

import re
from collections.abc import Iterator
from functools import cache

from .numbers import Edit

_MINUTES_FROM_HOUR = {"half past": 30, "quarter past": 15, "quarter to": -15}


@cache
def _time() -> re.Pattern[str]:
    return re.compile(
        r"(?<![a-z\d])(?<!\d[.,:/])"
        rf"(?:(?P<offset>{'|'.join(_MINUTES_FROM_HOUR)}) )?"
        r"(?P<hour>[01]?\d|2[0-3])(?:(?P<mark>[:.h])(?P<minute>[0-5]\d)(?::00)?)?(?![.,:]?\d)"
        r"(?P<clock> ?(?:o'clock|uhr|uur)\b)?"
        r"(?: ?(?P<half>[ap]\.m\b\.?|[ap]m\b|in the (?:morning|afternoon|evening)|at night|noon|midnight))?"
    )


def time_edits(text: str) -> Iterator[Edit]:
    """Each time as one word, such as `t1900t`, in which no plain number can be found."""
    for match in _time().finditer(text):
        half, hour = match["half"], int(match["hour"])
        if not (half or match["clock"] or match["offset"] or match["mark"] in (":", "h")):
            continue
        if half and hour <= 12:
            is_early = half.startswith(("am", "a.", "midnight")) or half.endswith("morning")
            hour = hour % 12 + (0 if is_early or (half == "at night" and hour % 12 < 5) else 12)
        minutes = (hour * 60 + int(match["minute"] or 0) + _MINUTES_FROM_HOUR.get(match["offset"], 0)) % (24 * 60)
        yield *match.span(), f"t{minutes // 60:02}{minutes % 60:02}t"
