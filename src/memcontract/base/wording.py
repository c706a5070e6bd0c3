"""Counts, lists, suggestions and times, as every message writes them."""

import difflib
from collections.abc import Iterable, Sequence
from datetime import datetime


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(names: Sequence[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def suggest(word: str, known: Iterable[str]) -> str:
    """The nearest of the `known` words, or else the first few of them."""
    names = {name.lower(): name for name in known}
    if close := difflib.get_close_matches(word.strip().lower(), names, n=1):
        return f"Did you mean `{names[close[0]]}`?"
    shown = list(names.values())
    return f"Choose from: {', '.join(shown[:20])}{', ...' if len(shown) > 20 else ''}." if shown else "There are none."


def iso_time(time: datetime) -> str:
    return time.isoformat(timespec="seconds").replace("+00:00", "Z")


def describe_duration(seconds: float) -> str:
    for unit, length in (("d", 86400), ("h", 3600), ("m", 60)):
        if seconds and not seconds % length:
            return f"{seconds / length:g}{unit}"
    return f"{seconds:g}s"
