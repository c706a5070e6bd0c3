"""Cases with an `answer` step are a track of their own: a prompt change must not look like a memory regression."""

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
    return selection.shard_of(cases)
