"""Whether two histories of a case show the same behaviour, so that the stored one can stand for the new one.

Assertions can be edited without recording again. So it is not enough that today's verdicts agree: the histories may
differ only in what no assertion can see.
"""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

from memcontract.checks.consistent import FAR_BELOW
from memcontract.checks.outcome import judge
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.history import History, StepRecord
from memcontract.replay.tidy import tidy

_SCORE_WOBBLE = 0.01
"""As a difference or as a share of the score, whichever allows more."""
_JUST_NOW = 2 * 3600
"""A time within so many seconds of the recording's is taken for a reading of the service's clock."""
_LAG = 60
"""How many seconds a service may take to note a time that follows from the one it was given."""
_TIME = r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?|\b[12]\d{9}(?:\d{3}|\.\d+)?\b"
_UUID = r"\b[0-9a-fA-F]{8}(?:-?[0-9a-fA-F]{4}){3}-?[0-9a-fA-F]{12}\b"
_MAY_VARY = re.compile(f"({_UUID}|{_TIME})")


@dataclass(frozen=True)
class Recorded:
    history: History
    clock: float | None
    """When it was recorded, if that is known."""


def shows_the_clock(histories: Iterable[History], now: float) -> bool:
    """Whether a later comparison will need to know when these were recorded."""
    texts = (history.model_dump_json(include={"steps"}, exclude_defaults=True) for history in histories)
    return any(_is_near(value, now) for text in texts for value in set(re.findall(_TIME, text)))


class BehaviourComparison:
    def __init__(self, case: Case, name: str, target: Target) -> None:
        self._case, self._name, self._target = case, name, target

    def same(self, old: Recorded, new: Recorded) -> bool:
        both = old, new
        return (
            self._verdict(old.history) == self._verdict(new.history)
            and self._what_scores_decide(old.history) == self._what_scores_decide(new.history)
            and (
                self._alike(_facts(old.history), _facts(new.history), both)
                or self._alike(_facts(self._in_order(old.history)), _facts(self._in_order(new.history)), both)
            )
        )

    def _verdict(self, history: History) -> tuple[object, ...]:
        """This can hang on a timing: a memory may have expired during a slow write."""
        sample = judge(self._case, history, self._name, self._target)
        return sample.outcome, sample.metrics, sorted((each.step, each.part, each.kind) for each in sample.findings)

    def _what_scores_decide(self, history: History) -> list[object]:
        """Only `consistent` on a search with a threshold reads scores: how they compare, and which are very low."""
        searches = (action.step.search_settings(self._target.search) for action in self._case.actions)
        bounds = {search.threshold / FAR_BELOW for search in searches if search and search.threshold is not None}
        decided: list[object] = []
        for record in history.steps if bounds else ():
            scores = [memory.score for memory in record.memories or () if memory.score is not None]
            places = {score: place for place, score in enumerate(sorted(set(scores)))}
            decided += [(places[score], sum(score < bound for bound in bounds)) for score in scores]
        return decided

    def _in_order(self, history: History) -> History:
        """Memories are numbered as they appear, and a service may report a write's operations in any order."""
        searches = {action.key for action in self._case.actions if action.step.shows in ("hits", "answer")}
        ordered = history.model_copy(update={"steps": tuple(map(_with_sorted_operations, history.steps))})
        return tidy(ordered, searches, str, str)

    def _alike(self, old: Any, new: Any, both: tuple[Recorded, Recorded], *, is_metadata: bool = False) -> bool:
        if type(old) is not type(new):
            return False
        if isinstance(old, list):
            pairs = zip(old, new, strict=False)
            return len(old) == len(new) and all(self._alike(*pair, both, is_metadata=is_metadata) for pair in pairs)
        if isinstance(old, dict):
            return old.keys() == new.keys() and all(
                _close(old[key], new[key])
                if key == "score" and not is_metadata
                else self._alike(old[key], new[key], both, is_metadata=is_metadata or key == "metadata")
                for key in old
            )
        return bool(old == new) or self._differ_by_chance(str(old), str(new), both)

    def _differ_by_chance(self, old: str, new: str, both: tuple[Recorded, Recorded]) -> bool:
        """Only in random ids and readings of the clock. What the case itself holds is neither."""
        before, now = _MAY_VARY.split(old), _MAY_VARY.split(new)
        if before[::2] != now[::2]:
            return False
        for pair in zip(before[1::2], now[1::2], strict=True):
            are_ids = all(re.fullmatch(_UUID, value) for value in pair)
            is_given = any(value.casefold() in self._written_in_the_case for value in pair)
            if pair[0] != pair[1] and (is_given or not (are_ids or _go_by_the_clock(pair, both))):
                return False
        return True

    @cached_property
    def _written_in_the_case(self) -> str:
        case = self._case
        return repr([case.spec, case.conversations, self._target.background, self._target.scope]).casefold()


def _facts(history: History) -> dict[str, Any]:
    timings = {"steps": {"__all__": {"elapsed"}}, "times": True}
    return history.model_dump(mode="json", exclude=timings, exclude_defaults=True)  # type: ignore[arg-type]


def _with_sorted_operations(record: StepRecord) -> StepRecord:
    """Those on one memory keep their order."""
    first_text: dict[str, str] = {}
    for operation in record.operations or ():
        first_text.setdefault(operation.id, operation.text or "")
    operations = record.operations and tuple(sorted(record.operations, key=lambda each: first_text[each.id]))
    late = tuple(each.model_copy(update={"record": _with_sorted_operations(each.record)}) for each in record.late)
    return record.model_copy(update={"operations": operations, "late": late})


def _close(old: float | None, new: float | None) -> bool:
    if old is None or new is None:
        return old == new
    return repr(old) == repr(new) or math.isclose(old, new, rel_tol=_SCORE_WOBBLE, abs_tol=_SCORE_WOBBLE)


def _go_by_the_clock(times: tuple[str, str], both: tuple[Recorded, Recorded]) -> bool:
    """Each is the time of its own recording, or they moved as the times did that the case was given."""
    old, new = both
    if _is_near(times[0], old.clock) and _is_near(times[1], new.clock):
        return True
    moves = [after - before for before, after in zip(_seconds(times[0]), _seconds(times[1]), strict=False)]
    given = zip(old.history.times, new.history.times, strict=False)
    return any(abs((after - before).total_seconds() - move) <= _LAG for before, after in given for move in moves)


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
