"""Finds an assertion that would catch a fault, and proves it on the recorded history before offering it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from pydantic import TypeAdapter

from memcontract.model.history import StepRecord
from memcontract.model.mutation import Suggestion
from memcontract.model.steps import DEFAULT_USER, BaseStep, ListStep, ReadStep, Step
from memcontract.mutation.assertions import Difference, Keys
from memcontract.mutation.kinds import Kind
from memcontract.mutation.timeline import Timeline
from memcontract.mutation.trial import Subject

_STEP: TypeAdapter[BaseStep] = TypeAdapter(Step)


def suggest(subject: Subject, kind: Kind) -> Suggestion | None:
    """Keys for a step that is already there come first, since they can be judged without recording again."""
    case = subject.case
    for number, keys, improved in (*_in_place(subject, kind), *_as_new_step(subject, kind)):
        if improved.outcome() == subject.outcome() and improved.catches(kind):
            return Suggestion(kind=kind.name, case=case.id, file=case.file, step=number, add=keys)
    return None


def _in_place(subject: Subject, kind: Kind) -> Iterator[tuple[int, Keys, Subject]]:
    steps = subject.case.spec.steps
    mutants = [{record.key: record for record in mutant.steps} for mutant in subject.mutants(kind)]
    said = " ".join(message.content for talk in subject.case.conversations.values() for message in talk.messages)
    for propose in kind.proposers if mutants else ():
        for record in reversed(subject.history.steps):
            step, faulty = steps[record.step - 1], [mutant[record.key] for mutant in mutants]
            steers = isinstance(step, ReadStep) and step.within is not None
            if record.part or steers or all(each == record for each in faulty):
                continue
            keys = propose(Difference(step, record, faulty, said))
            if keys and (better := _with_keys(step, keys)):
                yield record.step, keys, _with_steps(subject, *steps[: record.step - 1], better, *steps[record.step :])


def _as_new_step(subject: Subject, kind: Kind) -> Iterator[tuple[None, Keys, Subject]]:
    """A last listing, whose result the history already shows: the user's own memories, or none for a new user."""
    case = subject.case
    if len(subject.history.steps) != len(case.actions) or case.actions[-1].ends_case(subject.history.steps[-1].status):
        return
    timeline = Timeline(case, subject.history, subject.target)
    number = len(case.spec.steps) + 1
    newcomer = next(name for name in ("other", *(f"other{n}" for n in range(number + 99))) if name not in case.users)
    for user in (*case.users[:1], newcomer):
        step: Keys = {"list": "all"} | ({} if user == DEFAULT_USER else {"as": user})
        record = StepRecord(step=number, memories=tuple(timeline.held_before(len(timeline.records), user)))
        history = subject.history.model_copy(update={"steps": (*subject.history.steps, record)})
        longer = _with_steps(replace(subject, history=history), *case.spec.steps, ListStep.model_validate(step))
        yield None, step, longer
        yield from ((None, step | keys, better) for at, keys, better in _in_place(longer, kind) if at == number)


def _with_keys(step: BaseStep, keys: Keys) -> BaseStep | None:
    """None if one of the keys is taken. Lists of matchers grow."""
    parsed = _STEP.validate_python({step.verb: getattr(step, step.verb), **keys})
    fields = {}
    for key in keys:
        old, new = getattr(step, key), getattr(parsed, key)
        if key not in ("must_include", "forbidden") and old not in (None, False):
            return None
        fields[key] = old + new if old else new
    return step.model_copy(update=fields)


def _with_steps(subject: Subject, *steps: BaseStep) -> Subject:
    return replace(subject, case=replace(subject.case, spec=subject.case.spec.model_copy(update={"steps": steps})))
