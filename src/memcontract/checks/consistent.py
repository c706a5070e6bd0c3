"""`consistent`: a search agrees with an earlier one for the same words, however the service ranks."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from memcontract.model.filters import Condition, holds, split
from memcontract.model.history import Memory, is_for
from memcontract.model.requests import SearchSettings
from memcontract.model.step import Step
from .context import Check, CheckContext, quoted
from .memory_set import assertable

_PATH = ("consistent",)
FAR_BELOW = 3
"""A hybrid search may hold one part of a score to the threshold, and report the mean of up to this many parts."""


def is_same_search(step: Step, other: Step) -> bool:
    """Whether `step` can be compared with `other`, which has no filters or threshold. Limits may differ."""

    def asked(search: Step) -> tuple[object, ...]:
        return search.subject, search.labels, *(getattr(search, key, None) for key in ("retrieval", "topics"))

    is_plain = not getattr(other, "filters", None) and getattr(other, "threshold", None) is None
    return other.shows == "hits" and is_plain and asked(step) == asked(other)


class Consistent(Check):
    rests_on_absence = False
    consistent: bool = Field(False, description="It keeps the hits of this user's last plain search for these words.")

    def check(self, seen: CheckContext) -> None:
        if not self.consistent:
            return
        place, settings = seen.action.place, seen.step.search_settings(seen.target.search)
        before = (each for each in reversed(seen.case.actions) if each.batch < seen.action.batch)
        plain = next(each for each in before if each.place == place and is_same_search(seen.step, each.step))
        record = next((record for record in seen.history.steps if record.key == plain.key), None)
        if not settings or not record or record.memories is None:
            seen.doubt(f"`consistent` cannot be judged: step {plain.number} gave no answer")
            return
        earlier = [hit for hit in assertable(record.memories) if is_for(hit, place, seen.target.isolates)]
        qualified = [hit for hit in earlier if _surely_meets(hit.metadata, settings.filters or {})]
        if getattr(seen.step, "threshold", None) is None:
            _check_kept(seen, qualified, settings, plain.number)
        else:
            _check_threshold(seen, qualified, settings, plain.number)


def _check_kept(seen: CheckContext, earlier: Sequence[Memory], settings: SearchSettings, number: int) -> None:
    """A full page proves nothing, since others may rank higher now. An approximate index may lose a few poor hits."""
    hits = seen.record.memories or ()
    texts = {hit.text for hit in hits}
    lost = [hit for hit in earlier if hit.text not in texts]
    if not lost or len(hits) >= settings.size:
        return
    if settings.filters:
        seen.find("missing", f"the filter lost {quoted(lost)}, which step {number} found and which meets it", _PATH)
    elif lost[0] is earlier[0] or len(hits) * 2 < min(settings.size, len(earlier)):
        seen.find("missing", f"the search lost {quoted(lost)}, which step {number} found", _PATH)


def _check_threshold(seen: CheckContext, earlier: Sequence[Memory], settings: SearchSettings, number: int) -> None:
    """Goes by ranks, as scores may be distances. Hits whose scores tie may come in any order."""
    texts = {hit.text for hit in seen.record.memories or ()}
    kept = [hit for hit in earlier if hit.text in texts]
    if not kept:
        return
    best, worst = earlier[0], kept[-1]
    if best.score is None or worst.score is None or best.score == worst.score:
        return
    if best.text not in texts and len(seen.record.memories or ()) < settings.size:
        message = f"the threshold dropped {quoted([best])}, the best hit of step {number}, and kept {quoted([worst])}"
        seen.find("rank", message, _PATH)
    elif len(kept) == len(earlier) and worst.score < min(best.score, (settings.threshold or 0) / FAR_BELOW):
        message = f"the threshold removed nothing, not even {quoted([worst])} with a score of {worst.score:g}"
        seen.find("forbidden", message, _PATH, [worst])


def _surely_meets(metadata: Mapping[str, Any], filters: Mapping[str, Any]) -> bool:
    plain, conditions = split(filters)
    if any(isinstance(value, list) for value in plain.values()):  # to some services that means any of its items
        return False
    equalities = (Condition((name,), "eq", value) for name, value in plain.items())
    return all(_surely_holds(condition, metadata) for condition in (*equalities, *conditions))


def _surely_holds(condition: Condition, metadata: Mapping[str, Any]) -> bool:
    """Services differ on whether a field that is absent, or of another type, is "not equal"."""
    if condition.operator != "ne":
        return holds(condition, metadata)
    value: Any = metadata
    for name in condition.path:
        value = value.get(name) if isinstance(value, Mapping) else None
    return type(value) is type(condition.value) and value != condition.value
