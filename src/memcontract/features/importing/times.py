"""Times as logs and spreadsheets write them. A date that can be read in two ways is never guessed."""

import re
from datetime import UTC, datetime, timedelta, timezone
from typing import Any, Literal

from dateutil import parser

from .log import Unreadable

DateOrder = Literal["dmy", "mdy", "ymd", "none"]

_NUMERIC_DATE = re.compile(r"(?<![\d:./-])(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?![\d:])")
_NUMBER = re.compile(r"\d+(?:[.,]\d+)?(?:[eE]\+?\d+)?")
_TIME_OF_DAY = re.compile(r"\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?\s*(?:[ap]\.?m\.?)?|0[.,]\d+", re.I)
_NO_TIME = ("", "-", "—", "n/a", "#n/a", "na", "null", "none", "nan", "nat", "0")
_ZONES = {"UTC": 0, "GMT": 0, "Z": 0, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "JST": 9, "AEST": 10, "AEDT": 11}
_ZONES |= {"EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7}
_SPREADSHEET_DAY_ZERO = datetime(1899, 12, 30, tzinfo=UTC)
_REMEDY = "Write times like 2026-03-10T09:00:00Z, or leave them all out with --dates none."


class TimeReader:
    """Reads the times of one log. A time without a zone is taken as UTC."""

    def __init__(self, order: DateOrder | None = None) -> None:
        self.order = order
        self.orders_seen: set[DateOrder] = set()
        """The orders that dates such as 25/03/2026 have given away."""
        self.doubtful: str | None = None
        """The first date that had to be read without knowing the order."""
        self.times_without_day = 0

    def read(self, value: Any) -> datetime | None:
        if value is None or self.order == "none":
            return None
        if isinstance(value, dict):  # MongoDB and Firestore
            return self.read(value.get("$date") or value.get("_seconds") or value.get("seconds"))
        text = str(value).strip().removeprefix("'")
        try:
            time = self._parse(text)
        except (ValueError, OverflowError, OSError, ArithmeticError):
            raise Unreadable(f"`{text[:40]}` cannot be read as a date and time", _REMEDY) from None
        return time.replace(tzinfo=UTC) if time and not time.tzinfo else time

    def _parse(self, text: str) -> datetime | None:
        if text[4:5] == "-":
            try:
                return datetime.fromisoformat(text)
            except ValueError:
                pass
        if text.lower() in _NO_TIME:
            return None
        if _TIME_OF_DAY.fullmatch(text):
            self.times_without_day += 1
            return None
        if _NUMBER.fullmatch(text) and not re.fullmatch(r"(?:19|20)\d{6}(?:\d{6})?", text):
            return _from_number(float(text.replace(",", ".")))
        text = _NUMERIC_DATE.sub(self._year_first, " ".join(text.split()), count=1)
        text = re.sub(r"(?:GMT|UTC) ?(?=[+-]\d)| \([A-Za-z ]{6,}\)$", "", text)  # dateutil flips the sign of GMT+1
        one, other = (parser.parse(text, default=datetime(n, n % 9, n % 9), tzinfos=_zone) for n in (2000, 2001))
        if one != other:
            raise ValueError("the day, the month or the year is missing")
        return one

    def _year_first(self, match: re.Match[str]) -> str:
        first, second, last = int(match[1]), int(match[3]), int(match[4])
        order = self.order
        if not order:
            order = "dmy" if first > 12 or match[2] == "." else "mdy"
            if max(first, second) > 12:
                self.orders_seen.add(order)
            elif first != second and match[2] != ".":
                self.doubtful = self.doubtful or match[0]
        year, month, day = {"dmy": (last, second, first), "mdy": (last, first, second)}.get(
            order, (first, second, last)
        )
        return datetime(year + 2000 * (year < 100), month, day).date().isoformat()


def _zone(name: str | None, offset: int | None) -> timezone:
    if offset is None and name and name not in _ZONES:
        raise ValueError("CST, IST and BST each name several zones")
    return timezone(timedelta(seconds=offset) if offset is not None else timedelta(hours=_ZONES.get(name or "", 0)))


def _from_number(number: float) -> datetime:
    if 30_000 <= number < 80_000:
        return _SPREADSHEET_DAY_ZERO + timedelta(seconds=round(number * 86400))
    for per_second in (1, 1e3, 1e6, 1e9):
        if 1e8 <= number / per_second < 1e10:
            return datetime.fromtimestamp(number / per_second, UTC)
    raise ValueError("too small or too large for a time")
