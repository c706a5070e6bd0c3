"""Whether two histories of a case show the same behaviour, so that the stored one can stand for the new one.

Assertions can be edited without recording again. So it is not enough that today's verdicts agree: the histories may
differ only in what no assertion can see.
"""

import math
from collections.abc import Callable, Collection
from typing import Any

from memcontract.checks.consistent import FAR_BELOW
from memcontract.checks.outcome import judge
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.history import History, StepRecord
from memcontract.replay.tidy import tidy
from .chance import Chance, GivenValues, Recorded

_SCORE_WOBBLE = 0.01
"""As a difference or as a share of the score, whichever allows more."""


class BehaviourComparison:
    def __init__(
        self, case: Case, name: str, target: Target, file_texts: Callable[[], Collection[str]] = tuple
    ) -> None:
        """`file_texts` gives the texts of the files that the target watches or uses."""
        self._case, self._name, self._target = case, name, target
        self._given = GivenValues(case, target, file_texts)

    def same(self, old: Recorded, new: Recorded) -> bool:
        def alike(before: History, after: History) -> bool:
            return _alike(_facts(before), _facts(after), Chance(old, new, self._given))

        return (
            self._verdict(old.history) == self._verdict(new.history)
            and self._what_scores_decide(old.history) == self._what_scores_decide(new.history)
            and (alike(old.history, new.history) or alike(self._in_order(old.history), self._in_order(new.history)))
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


def _alike(old: Any, new: Any, chance: Chance, *, is_metadata: bool = False) -> bool:
    if type(old) is not type(new):
        return False
    if isinstance(old, list):
        pairs = zip(old, new, strict=False)
        return len(old) == len(new) and all(_alike(a, b, chance, is_metadata=is_metadata) for a, b in pairs)
    if isinstance(old, dict):
        return old.keys() == new.keys() and all(
            _close(old[key], new[key])
            if key == "score" and not is_metadata
            else _alike(old[key], new[key], chance, is_metadata=is_metadata or key == "metadata")
            for key in old
        )
    return chance.explains(str(old), str(new))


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
