"""Relative dates, resolved against the time at which they were said."""

import re
from datetime import date, timedelta

from .lexicon import MONTHS, WEEKDAYS
from .words import NUMBERS, either, pattern

_DAYS_AWAY = {
    "the day before yesterday": -2,
    "yesterday": -1,
    "last night": -1,
    "today": 0,
    "tonight": 0,
    "this morning": 0,
    "this afternoon": 0,
    "this evening": 0,
    "tomorrow": 1,
    "the day after tomorrow": 2,
}
_COUNT = rf"(?:\d{{1,3}}|an?|{either(' '.join(NUMBERS))})"
_UNIT = "day|week|month|year"
_RELATIVE = pattern(
    rf"(?P<preposition>\b(?:since|until|by|from|for|on|before|after) )?\b(?:(?P<named>{'|'.join(_DAYS_AWAY)})"
    rf"|(?P<back>{_COUNT}) (?P<back_unit>{_UNIT})s? ago|in (?P<ahead>{_COUNT}) (?P<ahead_unit>{_UNIT})s?"
    rf"|(?<!the )(?P<side>last|next|this) (?P<period>week|month|year|{'|'.join(WEEKDAYS)}))\b(?!')"
)
_FUTURE = pattern(r"\b(?:will|going to|am|is|are|starts?|leaves?|moves?|flies|fly)\b|'ll\b|'m\b")


def resolve_dates(text: str, today: date) -> str:
    def spelled(match: re.Match[str]) -> str:
        if match["ahead"] and not _FUTURE.search(text):
            return match[0]  # "I read it in two days" is a length of time
        try:
            preposition, when = _resolve(match, today)
        except (OverflowError, ValueError):
            return match[0]
        return (match["preposition"] or f"{preposition} ") + when

    return _RELATIVE.sub(spelled, text)


def _resolve(match: re.Match[str], today: date) -> tuple[str, str]:
    if match["named"]:
        return _shifted(today, _DAYS_AWAY[match["named"].casefold()], "day")
    if count := (match["back"] or match["ahead"] or "").casefold():
        number = int(count) if count.isdigit() else NUMBERS.get(count, 1)
        unit = (match["back_unit"] or match["ahead_unit"]).casefold()
        return _shifted(today, -number if match["back"] else number, unit)
    step, period = {"last": -1, "this": 0, "next": 1}[match["side"].casefold()], match["period"].casefold()
    if period == "week":
        return "in", "the week of " + _shifted(today, 7 * step - today.weekday(), "day")[1]
    if period not in WEEKDAYS:
        return _shifted(today, step, period)
    ahead = (WEEKDAYS.index(period) - today.weekday()) % 7
    days = ahead - 7 if step < 0 else ahead or 7 * step
    return "on", f"{period.title()} {_shifted(today, days, 'day')[1]}"


def _shifted(today: date, count: int, unit: str) -> tuple[str, str]:
    if unit == "year":
        return "in", str(today.year + count)
    if unit == "month":
        year, month = divmod(today.year * 12 + today.month - 1 + count, 12)
        return "in", f"{MONTHS[month].title()} {year}"
    day = today + timedelta(days=count * (7 if unit == "week" else 1))
    return "on", f"{day.day} {MONTHS[day.month - 1].title()} {day.year}"
