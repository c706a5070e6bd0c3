"""Counts, lists and times, as every message writes them."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(names: Sequence[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def iso_time(time: datetime) -> str:
    return time.isoformat(timespec="seconds").replace("+00:00", "Z")
