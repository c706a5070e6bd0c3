"""Tells the random ids and readings of the clock in a recording from values that an assertion could name."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.history import History
from memcontract.model.memory_ids import RANDOM_ID

_JUST_NOW = 2 * 3600
"""A time within so many seconds of the recording's is taken for a reading of the service's clock."""
_LAG = 60
"""How many seconds a service may take to note a time that follows from the one it was given."""
_TIME = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?|\b[12]\d{9}(?:\d{3}|\.\d+)?\b"
_MAY_VARY = re.compile(f"({RANDOM_ID}|{_TIME})")


@dataclass(frozen=True)
class Recorded:
    history: History
    clock: float | None
    """When it was recorded, if that is known."""


def shows_the_clock(histories: Iterable[History], now: float) -> bool:
    """Whether a later comparison will need to know when these were recorded."""
    texts = (history.model_dump_json(include={"steps"}, exclude_defaults=True) for history in histories)
    return any(_is_near(value, now) for text in texts for value in set(re.findall(_TIME, text)))


class GivenValues:
    """The ids and times that a case, its target or the target's files hold. None of them came about by chance."""

    def __init__(self, case: Case, target: Target, file_texts: Callable[[], Collection[str]]) -> None:
        self._case, self._target, self._file_texts = case, target, file_texts
        self._answers: dict[str, bool] = {}

    def __contains__(self, value: str) -> bool:
        if value not in self._answers:
            written = any(_plain(value) in text for text in self._texts)
            self._answers[value] = written or not self._times.isdisjoint(map(int, _seconds(value)))
        return self._answers[value]

    @cached_property
    def _texts(self) -> list[str]:
        settings = repr([self._case.spec, self._case.conversations, self._target])
        return [_plain(text) for text in (settings, *self._file_texts())]

    @cached_property
    def _times(self) -> set[int]:
        dated = (each for talk in self._case.conversations.values() for each in (talk, *talk.messages))
        return {int(each.at.timestamp()) for each in dated if each.at}


class Chance:
    """For one comparison of two recordings, in which each old id stands for one new id."""

    def __init__(self, old: Recorded, new: Recorded, given: GivenValues) -> None:
        self._old, self._new, self._given = old, new, given
        self._new_ids: dict[str, str] = {}
        self._old_ids: dict[str, str] = {}

    def explains(self, old: str, new: str) -> bool:
        """Whether the texts differ only in random ids and readings of the clock."""
        before, now = _MAY_VARY.split(old), _MAY_VARY.split(new)
        return before[::2] == now[::2] and all(map(self._explains_value, before[1::2], now[1::2]))

    def _explains_value(self, old: str, new: str) -> bool:
        if old != new and (_spelling(old) != _spelling(new) or old in self._given or new in self._given):
            return False
        if re.fullmatch(RANDOM_ID, old):
            return self._new_ids.setdefault(old, new) == new and self._old_ids.setdefault(new, old) == old
        return old == new or self._go_by_the_clock(old, new)

    def _go_by_the_clock(self, old: str, new: str) -> bool:
        """Each is the time of its own recording, or they moved as the times did that the case was given."""
        if _is_near(old, self._old.clock) and _is_near(new, self._new.clock):
            return True
        moves = [after - before for before, after in zip(_seconds(old), _seconds(new), strict=False)]
        given = zip(self._old.history.times, self._new.history.times, strict=False)
        return any(abs((after - before).total_seconds() - move) <= _LAG for before, after in given for move in moves)


def _plain(text: str) -> str:
    """A service may store "(212) 555 0132" as digits alone, which then look like seconds since 1970."""
    return re.sub(r"-|(?<=\d)[ ()./]{1,3}(?=\d)", "", text.casefold())


def _spelling(value: str) -> str:
    """What a `regex` could go by. A fraction of a second is left out, since it may happen to be zero."""
    return re.sub("[0-9a-fA-F]", "0", re.sub(r"\.\d+", "", value))


def _is_near(time: str, clock: float | None) -> bool:
    return clock is not None and any(abs(reading - clock) <= _JUST_NOW for reading in _seconds(time))


def _seconds(time: str) -> list[float]:
    """Since 1970. A time with no zone has two readings: UTC, and local time."""
    if time[:10].isdigit():
        return [float(time[:10])]
    try:
        parsed = datetime.fromisoformat(time)
        return [parsed.replace(tzinfo=parsed.tzinfo or UTC).timestamp(), parsed.timestamp()]
    except (ValueError, OverflowError, OSError):
        return []
