"""One spelling for a time of day: `7pm`, `7:00 p.m.`, `19:00` and `19 Uhr` are the same. The text is normalised."""

import re
from collections.abc import Iterator
from functools import cache

from .numbers import Edit

_MINUTES_FROM_HOUR = {"half past": 30, "quarter past": 15, "quarter to": -15}
_EARLY = "in the morning|this morning|midnight|morgens|du matin|de la manana|da manha|di mattina"
_LATE = (
    "(?:in the|this|every|each) (?:afternoon|evening)|noon|abends|nachmittags|du soir|de l'apres midi|"
    "de la tarde|da tarde|di sera|del pomeriggio"
)
_NIGHT = "at night|tonight|every night|nachts|de la noche|da noite"


@cache
def _time() -> re.Pattern[str]:
    return re.compile(
        r"(?<![a-z\d])(?<!\d[.,:/])"
        rf"(?:(?P<offset>{'|'.join(_MINUTES_FROM_HOUR)}) )?"
        r"(?P<hour>[01]?\d|2[0-3])(?:(?P<mark>[:.h])(?P<minute>[0-5]\d)(?::00)?)?(?![.,:]?\d)"
        r"(?P<clock> ?(?:o'clock|uhr|uur)\b)?"
        rf"(?: ?(?P<half>[ap]\.m\b\.?|[ap]m\b|(?P<early>{_EARLY})|{_LATE}|(?P<night>{_NIGHT})))?"
        r"(?=(?: to)? (?P<until>\d\d?)(?::\d\d)? ?(?P<shared_half>[ap]m)\b|)"  # the start of "2-3pm"
        r"|\b(?P<named>noon|midday|midnight)\b"
    )


def time_edits(text: str) -> Iterator[Edit]:
    """Each time as one word, such as `t1900t`, in which no plain number can be found."""
    for match in _time().finditer(text):
        if match["named"]:
            yield *match.span(), "t0000t" if match["named"] == "midnight" else "t1200t"
            continue
        half, hour = match["half"], int(match["hour"])
        is_count = not (match["mark"] or match["clock"] or text.endswith("at ", 0, match.start()))
        if half and is_count and half.startswith(("this", "every", "each", "tonight")):
            continue  # "takes 2 every night"
        if not half and match["until"] and hour % 12 < int(match["until"]) % 12 and hour <= 12:
            half = match["shared_half"]
        if not (half or match["clock"] or match["offset"] or match["mark"] in (":", "h")):
            continue
        if half and hour <= 12:
            is_early = half.startswith(("am", "a.")) or match["early"] or (match["night"] and hour % 12 < 5)
            hour = hour % 12 + (0 if is_early else 12)
        minutes = (hour * 60 + int(match["minute"] or 0) + _MINUTES_FROM_HOUR.get(match["offset"], 0)) % (24 * 60)
        yield *match.span(), f"t{minutes // 60:02}{minutes % 60:02}t"
