"""`doctor`: can a target be reached and used, what can its adapter do, and which cases would it skip?"""

import threading
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from memcontract.adapters.base import Query
from memcontract.adapters.worker.hosted import WorkerAdapter
from memcontract.base.commands import command_line
from memcontract.base.errors import KeyRejected, NoVerdict, UsageError
from memcontract.base.wording import counted
from memcontract.engine.model_recorder import ModelRecorder
from memcontract.engine.results import judged
from memcontract.model.results import Sample
from memcontract.model.visibility import DIMENSIONS
from memcontract.replay.cleanup import release_quietly
from memcontract.replay.needs import skip_reason
from memcontract.replay.player import play
from memcontract.replay.sample_context import SampleContext
from memcontract.replay.service import Service
from memcontract.report.text import duration
from memcontract.suite.cases import build_case
from memcontract.suite.load import Suite
from .conformance.behaviour import ABOUT, CAT
from .conformance.context import KitContext, holding, left_behind
from .conformance.kit import CHECKS, Checked, run_check

_TRANSCRIPT = f"conversations: {{pet: [user: '{ABOUT[CAT]}']}}"
_QUESTION = "My cat is called"
"""Part of the added sentence, so that even a search by substring finds it."""
_LIST = f"{{list: all, must_include: {CAT}}}"
_SEARCH = f"{{search: {_QUESTION}, topics: [], must_include: {CAT}}}"
_IGNORED = (
    f'adding "{ABOUT[CAT]}" stores nothing, although a seed is found: '
    "extraction is broken, or it keeps nothing on that subject"
)
_METHODS = {name: name for name in ("list", "seed", "update", "delete", "purge")} | {"users": "sweep --older-than"}
_FEATURES = {
    "topics": "topics",
    "metadata": "metadata",
    "filters": "filters",
    "threshold": "threshold",
    "times": "times (`at`)",
    "buffers": "buffered runs",
}


def examine(
    service: Service, stop: threading.Event, *, conformance: bool = False, recorder: ModelRecorder | None = None
) -> Iterator[Checked]:
    """Each check as it ends. Nothing is written unless a read has worked. May raise `Interrupted`."""
    if service.target.identity:
        yield _identity(service, stop)
    reached = [*_reach(service, stop)]
    yield from reached
    if any(check.state == "error" for check in reached):
        return
    yield from _notes(service, stop)
    yield from _round_trip(service, stop)
    if recorder:
        yield _model_calls(recorder, service)
    for name in CHECKS if conformance else ():
        checked = run_check(name, KitContext(service, stop))
        yield Checked(f"kit: {name}", checked.state, checked.detail)


def _identity(service: Service, stop: threading.Event) -> Checked:
    try:
        return Checked("identity", "ok", service.identity(stop) or "")
    except NoVerdict as error:
        return Checked("identity", "error", str(error))


def _reach(service: Service, stop: threading.Event) -> Iterator[Checked]:
    kit = KitContext(service, stop)
    answers = Checked("address", "ok", f"{service.address or 'the service'} answers")
    try:
        if service.adapter.can("list"):
            kit.call(service.adapter.list, kit.user.scope)
        else:
            kit.call(service.adapter.search, kit.user.scope, Query(text=_QUESTION))
    except NoVerdict as error:
        about_the_key = isinstance(error, KeyRejected)
        yield from [answers] * about_the_key
        yield Checked("key" if about_the_key else "address", "error", kit.sample.scrub(str(error)))
        return
    finally:
        release_quietly(service.adapter, service.caller(), kit.user.scope)
    yield answers
    variable = service.target.api_key_env
    if not variable and isinstance(service.adapter, WorkerAdapter):
        return  # code that runs here reads its own keys
    yield Checked("key", "ok", f"a read with the key in {variable} works" if variable else "no `api_key_env` is set")


def _notes(service: Service, stop: threading.Event) -> Iterator[Checked]:
    try:
        notes = service.caller(stop=stop).read(service.adapter.notes)
    except NoVerdict as error:
        yield Checked("version", "warning", service.secrets.scrub(f"not known: {error}"))
        return
    for note in notes:
        yield Checked(note.name, "warning" if note.warning else "ok", service.secrets.scrub(note.text))


def _round_trip(service: Service, stop: threading.Event) -> Iterator[Checked]:
    trips = [_trip(service, stop, "{add: pet}")]
    added = trips[0].sample
    if added.outcome == "passed":
        took = duration(added.history.elapsed)
        seen = "listed and found" if service.adapter.can("list") else "found"
        yield Checked("round trip", "ok", f"an added fact is {seen}, in {took}")
    else:
        # A pipeline for another subject may rightly ignore a cat. A seed shows whether all else works.
        if service.adapter.can("seed") and _stored_nothing(added):
            trips.append(_trip(service, stop, f"{{seed: ['{ABOUT[CAT]}']}}"))
        last = trips[-1].sample
        if last.outcome == "passed":
            yield Checked("round trip", "error", _IGNORED)
        else:
            yield Checked(
                "round trip",
                "failed" if last.outcome == "failed" else "error",
                _reason(last, service.adapter.can("list")),
            )
    yield _cleanup(trips)


class _Trip(NamedTuple):
    context: SampleContext
    sample: Sample
    leftovers: tuple[str, ...]


def _trip(service: Service, stop: threading.Event, write: str) -> _Trip:
    """One small case, played and judged like any other."""
    steps = [write, *[_LIST] * service.adapter.can("list"), _SEARCH]
    case = build_case("doctor", f"steps: [{', '.join(steps)}]", _TRANSCRIPT)
    context = SampleContext(service, case, stop)
    played = play(context, lambda _: True, lambda _: None)
    return _Trip(context, judged(case, played.history, service.name, service.target, ()), played.leftovers)


def _stored_nothing(sample: Sample) -> bool:
    only_missing = {finding.kind for finding in sample.findings} == {"missing"}
    return only_missing and not any(record.memories for record in sample.history.steps)


def _reason(sample: Sample, lists: bool) -> str:
    if not sample.findings:
        return sample.reason or sample.outcome
    first = sample.findings[0]
    step = ("write", *["listing"] * lists, "search")[first.step - 1]
    return f"{first.kind}, at the {step}: {first.message}"


def _cleanup(trips: list[_Trip]) -> Checked:
    if warnings := [warning for trip in trips for warning in trip.leftovers]:
        return Checked("cleanup", "error", warnings[0])
    if not any(record.status for trip in trips for record in trip.sample.history.steps):
        return Checked("cleanup", "skipped", "nothing was written")
    service = trips[0].context.service
    adapter = service.adapter
    deletes = (adapter.can("list") and adapter.can("delete")) or (
        adapter.can("purge") and "purge" in service.target.allow
    )
    if adapter.capabilities.ephemeral and not deletes and not adapter.capabilities.container:
        return Checked("cleanup", "skipped", "the target is `ephemeral`, so nothing is removed")
    try:
        left = sum((left_behind if adapter.can("list") else _still_found)(trip.context) for trip in trips)
    except NoVerdict as error:
        return Checked("cleanup", "error", trips[-1].context.scrub(str(error)))
    if left:
        return Checked("cleanup", "failed", f"the throwaway user still has {counted(left, 'memory', 'memories')}")
    return Checked("cleanup", "ok", "the throwaway user has no memory left")


def _still_found(sample: SampleContext) -> int:
    """Where nothing can be listed, a search shows what cleanup has left."""
    service, (user,) = sample.service, sample.users.values()
    search = partial(service.adapter.search, user.scope, Query(text=_QUESTION))
    lag = 0.0 if service.adapter.capabilities.consistent_reads else service.target.settle
    for _ in sample.clock.ticks(sample.clock.now() + lag):
        if not (left := holding(service.caller(stop=sample.clock.stop).read(search), CAT)):
            break
    return len(left)


def _model_calls(recorder: ModelRecorder, service: Service) -> Checked:
    """After the round trip: whether the code asks its models where they can be recorded."""
    names, usage = " or ".join(service.target.models), recorder.usage
    if usage.calls:
        return Checked("models", "ok", f"{counted(usage.calls, 'call')} came through {names}, and can be recorded")
    if recorder.was_asked:
        return Checked("models", "failed", f"calls came through {names}, but the model answered none")
    return Checked("models", "warning", f"no call came through {names}; does the code take its address from there?")


def abilities(service: Service) -> dict[str, bool]:
    """What a case could ask for, and whether the adapter has it."""
    adapter, can = service.adapter, service.adapter.capabilities
    found = {label: adapter.can(method) for method, label in _METHODS.items()}
    found["restart"] = bool(service.target.restart) or adapter.can("restart")
    found |= {f"{kind} retrieval": kind in can.retrieval for kind in ("vector", "bm25", "hybrid")}
    found |= {label: getattr(can, name) for name, label in _FEATURES.items()}
    found |= {f"{dimension}s": dimension in can.scopes for dimension in DIMENSIONS}
    found |= {"expiry": can.expiry is not None, "a clock": can.clock}
    return found | ({f"a limit over {can.max_limit}": False} if can.max_limit else {})


def case_skips(suite: Suite, service: Service) -> Iterator[Checked]:
    """A check for each of the suite's cases: `ok` if it would run."""
    for case_id in suite.case_ids():
        try:
            case = suite.case(case_id)
        except UsageError:
            yield Checked(case_id, "warning", f"its files cannot be read; `{command_line('lint')}` says why")
            continue
        if declared := case.skip_on(service.name):
            yield Checked(case_id, "skipped", f"{declared} (declared in the case)")
        else:
            reason = skip_reason(case, service.target, service.adapter)
            yield Checked(case_id, "warning" if reason else "ok", reason or "")
