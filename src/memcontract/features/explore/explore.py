"""`explore` from start to end: what the target can do, the histories, and the record of what they showed."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from memcontract.base.commands import command_line
from memcontract.base.errors import NoVerdict
from memcontract.base.files import write_new
from memcontract.engine.connection import connect
from memcontract.engine.plan import plan
from memcontract.engine.results import case_result
from memcontract.engine.sampler import Sampler
from memcontract.model.events import Event, Listener, SampleFinished, SamplesPlanned, ignore
from memcontract.model.exploration import Coverage
from memcontract.model.results import RunRecord, Selection
from memcontract.replay.clock import Interrupted
from memcontract.suite.load import Suite
from .abilities import declared, probed, without_ignored_differences
from .coverage import coverage_of
from .discoveries import FOLDER
from .draft import Draft
from .drafting import draft_of
from .explorer import Exploration, Explorer, play
from .lives import Lives
from .script import Script
from .store_histories import StoreHistories, plain_script

DEFAULT_SECONDS = 120.0
_LEAST_SECONDS_TO_SHRINK = 60.0
_PLANNED = 100
_TOO_MANY_UNEXPLAINED = 3
_ANY_CASE = Draft(Script(()), {"steps": [{"list": "all"}]})


@dataclass(frozen=True)
class Request:
    seed: int
    target: str | None = None
    histories: int | None = None
    seconds: float | None = None
    conversations: bool = False
    concurrency: int | None = None

    @property
    def time_limit(self) -> float:
        return self.seconds or (math.inf if self.histories else DEFAULT_SECONDS)

    def again(self, histories: int) -> str:
        target = ["--target", self.target] if self.target else []
        same = ["--seed", str(self.seed), "--histories", str(max(histories, 1))]
        return command_line("explore", *target, *same, *["--conversations"] * self.conversations, "--write")


@dataclass(frozen=True)
class Explored:
    exploration: Exploration
    coverage: Coverage
    record: RunRecord
    """Of the shrunk cases, and the saved ones that still fail. Its errors say why finding nothing would say nothing."""
    scopes_left: bool


def explore(
    suite: Suite,
    request: Request,
    listener: Listener = ignore,
    is_enough: Callable[[Exploration], bool] = lambda _: False,
) -> Explored:
    """No history starts after the time limit. Those under way end, and what they show is still shrunk."""
    deadline, result = time.monotonic() + request.time_limit, Exploration()

    def uncounted(event: Event) -> None:
        """Probes and shrinking play samples too, while progress is told in the histories that were asked for."""
        listener(replace(event, counts=False) if isinstance(event, SampleFinished) else event)

    with Sampler(suite, request.target, "live", uncounted, request.concurrency) as sampler:
        listener(SamplesPlanned(sampler.name, request.histories or 0, live=True, unit="history", plural="histories"))
        try:
            histories = _histories_for(sampler, request)
        except Interrupted:
            raise NoVerdict("the run was interrupted") from None
        seconds_to_shrink = max(_LEAST_SECONDS_TO_SHRINK, request.time_limit / 2)
        explorer = Explorer(sampler, histories, result, seconds_to_shrink, listener)
        with suppress(Interrupted):
            explorer.learn_saved()
            explorer.run(request.histories, deadline, is_enough)
        record = sampler.finish([], Selection(ids=(FOLDER,)))
    failed = [*((each.case, each.sample) for each in result.discoveries), *result.saved]
    cases = tuple(case_result(case, [sample], sampler.name) for case, sample in failed)
    ledger = sampler.service and sampler.service.ledger
    left = bool(ledger and ledger.own_files())
    again = {"command": request.again(result.played), "saved": tuple(case.id for case, _ in result.saved)}
    coverage = coverage_of(result, histories, request.seed).model_copy(update=again)
    errors = (*_doubts(result, stopped=bool(record.errors)), *record.errors)
    record = record.model_copy(update={"cases": cases, "errors": errors, "exploration": coverage})
    return Explored(result, coverage, record, left)


def _doubts(seen: Exploration, *, stopped: bool) -> Iterator[str]:
    if seen.stopped:
        yield seen.stopped
    elif "leak" in seen.unconfirmed:
        yield "a leak was seen, and did not come back"
    elif (most := max(seen.unexplained.values(), default=0)) >= _TOO_MANY_UNEXPLAINED and seen.unconfirmed:
        yield f"{most} histories failed in the same way, and no case could be made that fails again"
    elif seen.judged * 2 <= seen.played - seen.turned_down and not stopped:
        yield "half of the histories or more gave no verdict"


def _histories_for(sampler: Sampler, request: Request) -> StoreHistories | Lives:
    sampler.prepare([_ANY_CASE.case()])  # this connects
    assert sampler.service
    abilities = declared(sampler.service)
    first = Lives(abilities, request.seed) if request.conversations else None
    draft = first.draft(first.plain_script()) if first else draft_of(plain_script(abilities), abilities)
    plain = play(sampler, draft.case())
    if plain.history.error or plain.outcome == "skipped" or plain.run_broke:
        why = plain.reason or plain.findings[0].message
        raise NoVerdict(f"even a plain history gives no verdict on {sampler.name}: {why}")
    if first:
        return first
    able = probed(abilities, plain, lambda probe: play(sampler, probe.case()))
    abilities = without_ignored_differences(able, lambda script: play(sampler, draft_of(script, able).case()))
    return StoreHistories(abilities, request.seed, was_sound=plain.outcome == "passed")


def plan_of(suite: Suite, request: Request) -> str:
    with connect(suite, request.target) as service:
        abilities = declared(service)
    histories = Lives(abilities, request.seed) if request.conversations else StoreHistories(abilities, request.seed)
    count = min(request.histories or _PLANNED, _PLANNED)
    cases = [histories.draft(histories.next_script()).case(f"explore-{number}") for number in range(count)]
    cost = plan(suite, cases, 1, request.target, request.concurrency)
    return f"The first histories, as cases. Shrinking a finding plays more.\n{cost}"


def save(suite: Suite, explored: Explored) -> tuple[list[str], RunRecord]:
    """The files that were written, and the record that says so."""
    files = {name: text for each in explored.exploration.discoveries for name, text in each.files.items()}
    write_new(suite.root, files)
    coverage = explored.coverage.model_copy(update={"saved": tuple(case.id for case in explored.record.cases)})
    return list(files), explored.record.model_copy(update={"exploration": coverage})
