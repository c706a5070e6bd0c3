"""Dates and times in a prompt, and whether one has moved just as the clock has since the recording."""

import re
from datetime import UTC, date, datetime, timedelta, timezone

from dateutil import parser

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?"
_WEEKDAY = r"(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:day|sday|nesday|rsday|urday)?"
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AaPp][Mm])?(?:Z|[+-]\d\d:?\d\d| UTC| GMT)?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"\d{{4}}[-/]\d\d[-/]\d\d|\d\d?[/.]\d\d?[/.]\d{{4}}|{_MONTH} {_DAY},? \d{{4}}|(?:{_DAY} )?{_MONTH},? \d{{4}}"
TIME = rf"(?<![\w.])(?:(?:{_WEEKDAY},? )?(?:{_DATE})(?:(?:T|,? | at ){_CLOCK})?|[12]\d{{9}}(?:\d{{3}}|\.\d+)?)(?!\d)"

_SECONDS_SINCE_1970 = re.compile(r"\d{10,}(\.\d+)?")
_ZONES = [timezone(timedelta(minutes=minutes)) for minutes in range(-12 * 60, 14 * 60 + 1, 30)]
_CLOCK_SLACK = timedelta(hours=3)
"""For summer time, and for a row that a slow model's run wrote long before it was shown."""


def moved_with_the_clock(old: str, new: str, then: datetime, now: datetime) -> bool:
    """`then` and `now` are when the two were sent, each in its machine's time zone.

    The code may tell the time in that zone, or in any one zone of its own.
    """
    for day_first in (False, True) if re.search(r"\b\d\d?[/.]\d\d?[/.]\d{4}", new) else (False,):
        try:
            before, after = _read(old, day_first), _read(new, day_first)
        except (ValueError, OverflowError):
            continue
        clocks = [(then, now), *((then.astimezone(zone), now.astimezone(zone)) for zone in _ZONES)]
        if re.search(_CLOCK, new) or _SECONDS_SINCE_1970.fullmatch(new):
            ages = (end.replace(tzinfo=None) - start.replace(tzinfo=None) for start, end in clocks)
            fits = any(abs(after - before - age) <= _CLOCK_SLACK for age in ages)
        else:
            count = _months if re.fullmatch(rf"{_MONTH},? \d{{4}}", new) else date.toordinal
            # If it was that day's own date, only the zones in which it was so can be the code's.
            clocks = [(start, end) for start, end in clocks if count(start) == count(before)] or clocks
            fits = any(count(after) - count(before) == count(end) - count(start) for start, end in clocks)
        if fits:
            return True
    return False


def _months(day: date) -> int:
    return day.year * 12 + day.month


def _read(text: str, day_first: bool) -> datetime:
    if _SECONDS_SINCE_1970.fullmatch(text):
        return datetime.fromtimestamp(int(text[:10]), UTC).replace(tzinfo=None)
    return parser.parse(text, default=datetime(2000, 1, 1), dayfirst=day_first, ignoretz=True)
