"""Tells a request that breaks the service from a service that is broken, or that only stumbled."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace

from memcontract.model.case import Case
from memcontract.model.history import History
from memcontract.model.transcript import Conversation, Message
from memcontract.replay.player import LiveSample
from memcontract.replay.service import Service
from memcontract.steps.syntax import ExpectationsFile

_FURTHER_TRIES = ContextVar("further_tries", default=3)
_PLAIN_TEXT = "I keep bees."


@contextmanager
def further_tries(count: int) -> Iterator[None]:
    """For a caller that confirms crashes itself. It holds for the samples that are submitted meanwhile."""
    token = _FURTHER_TRIES.set(count)
    try:
        yield
    finally:
        _FURTHER_TRIES.reset(token)


def confirm_crash(
    case: Case, first: LiveSample, service: Service, play: Callable[[Case], LiveSample], *, worked_before: bool = False
) -> LiveSample:
    """For a sample in which the service raised. Its error becomes the status `crashed`, or stays as it is.

    For that, a plain case must work, and then the same step must raise again on every further try, in new scopes.
    With `worked_before`, a recording of the case itself stands in for the plain one.
    """
    number = first.history.steps[-1].step
    leftovers, confirmed = [*first.leftovers], worked_before
    if not worked_before:
        plain = play(_plain_case(case, number, service))
        leftovers += plain.leftovers
        confirmed = _works(plain.history)
    up_to_it = replace(case, spec=case.spec.model_copy(update={"steps": case.spec.steps[:number]}))
    for _ in range(_FURTHER_TRIES.get()):
        if confirmed:
            again = play(up_to_it)
            leftovers += again.leftovers
            confirmed = again.raised and again.history.steps[-1].step == number
    history = _as_crash(first.history) if confirmed else first.history
    return replace(first, history=history, leftovers=tuple(dict.fromkeys(leftovers)))


def _plain_case(case: Case, number: int, service: Service) -> Case:
    """It extracts wherever the step did, so that a model that is down is not taken for a crash."""
    extracts = any(action.step.conversation for action in case.actions if action.number == number)
    write = {"seed": [_PLAIN_TEXT]} if service.adapter.can("seed") and not extracts else {"add": "plain"}
    scope = case.spec.scope.model_copy(update={"id_suffix": ""})
    spec = ExpectationsFile.model_validate({"scope": scope, "steps": [write, {"search": _PLAIN_TEXT}]})
    return Case(case.id, spec, {"plain": Conversation(messages=(Message(role="user", content=_PLAIN_TEXT),))})


def _works(history: History) -> bool:
    return not (history.error or history.skipped) and history.steps[0].status == "completed"


def _as_crash(history: History) -> History:
    """Of steps that ran together, it is not known which one raised, so all that gave no result have the status."""
    number = history.steps[-1].step
    crashed = {"status": "crashed", "detail": str(history.error).removeprefix(f"step {number}: ")}
    steps = tuple(
        record.model_copy(update=crashed)
        if record.step == number and record.status is None and record.memories is None
        else record
        for record in history.steps
    )
    changed = history.model_copy(update={"steps": steps, "error": None})
    return changed if changed.crashed else history
