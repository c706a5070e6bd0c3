"""The warnings about wording for one step. `run` and `lint` both show them, and they change no verdict."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from memcontract.base.errors import KeyPath, NoVerdict, Problem
from memcontract.model.case import Action, Case
from memcontract.model.history import History, Memory, StepRecord
from memcontract.model.matcher import Matcher, Required
from ..context import CheckContext
from ..matchers import Judged, spans
from ..memory_set import assertable
from ..writes import OPERATION_KINDS
from .doubtful_matches import Shown, doubts_about
from .slips import slips, unseen_labels


def warn_of_wording(seen: CheckContext) -> None:
    for problem in _review(seen.case, seen.history, seen.action, seen.record, seen.judged):
        seen.warnings.append(f"step {seen.action.number}: {problem.in_one_line()}")


def wording_problems(case: Case, history: History) -> list[Problem]:
    """Each has the `key` of its matcher. With an empty history, only what shows in the matchers themselves."""
    records = {record.key: record for record in history.steps}
    found = (_review(case, history, action, records.get(action.key), {}) for action in case.actions)
    return list(dict.fromkeys(problem for problems in found for problem in problems))


def _review(case: Case, history: History, action: Action, record: StepRecord | None, judged: Judged) -> list[Problem]:
    if not (matchers := action.matchers):
        return []
    found = [
        replace(problem, key=_key_of(each, action))
        for each in matchers
        for problem in slips(each)
        if not _finds_something(each, history)
    ]
    if found or record is None:
        return found
    for part, memories in _asserted_on(action, record):
        shown = Shown(memories, judged, action.step.subject, matchers)
        for matcher in (*part.must_include, *part.forbidden):
            with suppress(NoVerdict):  # the check itself reports that
                problems = list(_about(matcher, shown, case, history))
                found += (replace(problem, key=_key_of(matcher, action)) for problem in problems)
    return found


def _finds_something(matcher: Matcher, history: History) -> bool:
    """Then it is meant as it is typed, as `/home/` or `A*` may be."""
    memories = (memory.text for record in history.steps for memory in assertable(record.memories or ()))
    answers = (record.answer for record in history.steps if record.answer)
    return any(spans(matcher, text) for text in (*memories, *answers))


def _about(matcher: Matcher, shown: Shown, case: Case, history: History) -> Iterator[Problem]:
    is_wanted = isinstance(matcher, Required) and matcher.is_demanded
    yield from doubts_about(matcher, shown, forbidden=not is_wanted)
    for labelled in () if is_wanted else (each for each in matcher.walk() if each.topic or each.metadata):
        everything = [memory for record in history.steps for memory in assertable(record.memories or ())]
        if everything:
            yield from unseen_labels(labelled, everything, set(_labels_named(case)), shown.judged)


def _asserted_on(action: Action, record: StepRecord) -> Iterator[tuple[Any, Sequence[Memory]]]:
    """Each part of a step that has `must_include` and `forbidden`, with the memories that it is about."""
    step = action.step
    if step.shows == "answer":
        yield step, [Memory(id="answer", text=record.answer or "")]
    elif "must_include" in vars(step):
        yield step, assertable(record.memories or ())
    for name, bounds in vars(step).get("operations") or ():
        if bounds and (bounds.must_include or bounds.forbidden):
            listed = {memory.id: memory for memory in record.memories or ()}
            done = [op for op in record.operations or () if op.text and op.kind in OPERATION_KINDS[name]]
            blank = Memory(id="", text="")
            yield bounds, [listed.get(op.id, blank).model_copy(update={"text": op.text}) for op in done]


def _labels_named(case: Case) -> Iterator[str]:
    """The topics, metadata keys and values that a case writes, searches in or requires."""
    for step in (action.step for action in case.actions):
        yield from getattr(step, "topics", None) or ()
        for source in (step, *step.seeds, *getattr(step, "must_include", ())):
            metadata = getattr(source, "metadata", None) or {}
            yield from filter(None, (getattr(source, "topic", None), *metadata, *map(str, metadata.values())))


def _key_of(matcher: Matcher, action: Action) -> KeyPath:
    return (*action.path, *(_path_to(matcher, action.step) or ()))


def _path_to(matcher: Matcher, value: object) -> KeyPath | None:
    if value is matcher:
        return ()
    inside = enumerate(value) if isinstance(value, tuple) else getattr(value, "__dict__", {}).items()
    return next(((key, *rest) for key, item in inside if (rest := _path_to(matcher, item)) is not None), None)
