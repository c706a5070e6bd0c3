"""Finds an assertion that would catch a fault, and proves it on the recorded history before offering it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from pydantic import TypeAdapter

from memcontract.model.history import Memory, StepRecord
from memcontract.model.step import DEFAULT_USER, Step
from memcontract.steps.syntax import AnyStep
from .kinds import Kind
from .proposals import Difference, Keys, Proposer
from .result import Suggestion
from .timeline import Timeline
from .trial import PassingCase

_STEP: TypeAdapter[Step] = TypeAdapter(AnyStep)


def suggest(passing: PassingCase, kind: Kind) -> Suggestion | None:
    case = passing.case
    for number, keys, improved in _proposals(passing, kind):
        if improved.outcome() == passing.outcome() and improved.catches(kind):
            return Suggestion(kind=kind.name, case=case.id, file=case.file, step=number, add=keys)
    return None


def _proposals(passing: PassingCase, kind: Kind) -> Iterator[tuple[int | None, Keys, PassingCase]]:
    """A step that is already there comes before a new one, since it can be judged without recording again."""
    case = passing.case
    place = case.places[0]
    listing: Keys = {"list": "all", **({} if place.user == DEFAULT_USER else {"as": place.user}), **place.labels}
    timeline = Timeline(case, passing.history, passing.target)
    held = timeline.held_before(len(timeline.records), place)
    longer = _with_last_step(passing, listing, held)
    for propose in kind.proposers:
        yield from _in_place(passing, kind, propose)
        for number, keys, better in _in_place(longer, kind, propose) if longer else ():
            if number > len(case.spec.steps):
                yield None, listing | keys, better

    newcomer = next(name for name in (f"other{n or ''}" for n in count()) if name not in case.users)
    for memory in timeline.own_before(len(timeline.records), place)[:1]:
        search = {"search": memory.text, "as": newcomer}
        if probed := _with_last_step(passing, search, ()):
            yield None, search, probed


def _in_place(passing: PassingCase, kind: Kind, propose: Proposer) -> Iterator[tuple[int, Keys, PassingCase]]:
    steps = passing.case.spec.steps
    mutants = [{record.key: record for record in mutant.steps} for mutant in passing.mutants(kind)]
    said = " ".join(message.content for talk in passing.case.conversations.values() for message in talk.messages)
    for record in reversed(passing.history.steps):
        step, faulty = steps[record.step - 1], [mutant[record.key] for mutant in mutants]
        steers = step.rereads_for is not None
        if record.part or steers or all(each == record for each in faulty):
            continue
        keys = propose(Difference(step, record, faulty, said))
        if keys and (better := _with_keys(step, keys)):
            yield record.step, keys, _with_steps(passing, *steps[: record.step - 1], better, *steps[record.step :])


def _with_last_step(passing: PassingCase, step: Keys, result: Sequence[Memory]) -> PassingCase | None:
    """One more read, whose result the history already implies. None if the case would not get that far."""
    case, records = passing.case, passing.history.steps
    if len(records) != len(case.actions) or case.actions[-1].ends_case(records[-1].status):
        return None
    record = StepRecord(step=len(case.spec.steps) + 1, memories=tuple(result))
    history = passing.history.model_copy(update={"steps": (*records, record)})
    return _with_steps(replace(passing, history=history), *case.spec.steps, _STEP.validate_python(step))


def _with_keys(step: Step, keys: Keys) -> Step | None:
    """The step with these keys added; None if one is taken, unless it is a list of matchers, which grows."""
    parsed = _STEP.validate_python({step.verb: getattr(step, step.verb), **keys})
    fields = {}
    for key in keys:
        old, new = getattr(step, key), getattr(parsed, key)
        if key not in ("must_include", "forbidden", "corrected") and old not in (None, False):
            return None
        fields[key] = old + new if old else new
    return step.model_copy(update=fields)


def _with_steps(passing: PassingCase, *steps: Step) -> PassingCase:
    return replace(passing, case=replace(passing.case, spec=passing.case.spec.model_copy(update={"steps": steps})))
