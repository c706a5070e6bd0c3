"""Cases with an `answer` step are a track of their own: a prompt change must not look like a memory regression."""

from __future__ import annotations

from memcontract.base.errors import UsageError
from memcontract.model.case import Case
from memcontract.model.results import Selection
from memcontract.suite.load import Suite


def select_track(suite: Suite, selection: Selection, answers: bool) -> list[Case]:
    cases = [case for case in suite.cases(suite.selected_ids(selection)) if case.asks_model == answers]
    if not cases and answers:
        raise UsageError("no selected case has an `answer` step", "Leave out --answers.")
    if not cases:
        raise UsageError("every selected case has an `answer` step, and those are gated apart", "Add --answers.")
    if not selection.shard:
        return cases
    index, count = selection.shard
    if len(cases) < index:
        raise UsageError(f"shard {index}/{count} has no case", f"Use at most {len(cases)} shards.")
    return cases[index - 1 :: count]


def is_whole(selection: Selection) -> bool:
    return not (selection.ids or selection.tags or selection.shard)
