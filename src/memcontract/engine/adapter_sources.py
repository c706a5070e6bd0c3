"""Where samples come from when an adapter is at work: the live service, or its recorded HTTP."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING

from memcontract.adapters.http_base import HttpAdapter
from memcontract.adapters.worker.hosted import WorkerAdapter
from memcontract.adapters.worker.launch import Checkout
from memcontract.base.errors import MemcontractError, NoVerdict, UsageError
from memcontract.base.revisions import not_ignored
from memcontract.cassettes.format import Cassette
from memcontract.cassettes.recorder import Recorder
from memcontract.cassettes.store import CassetteStore
from memcontract.checks.outcome import step_holds
from memcontract.judges.meaning import ModelCalls
from memcontract.model.base import digest
from memcontract.model.case import Case
from memcontract.model.conditions import RECORDED_HTTP
from memcontract.model.events import Listener, StepStarted, ignore
from memcontract.model.exchange import HttpCassette
from memcontract.model.figures import Latency
from memcontract.model.history import STRANGER, History
from memcontract.model.results import Mode, ModelUsage
from memcontract.replay.clock import Interrupted
from memcontract.replay.player import LiveSample, play
from memcontract.replay.sample_context import SampleContext
from memcontract.replay.service import Service
from memcontract.suite.load import Suite
from .connection import connect, open_target
from .crashes import confirm_crash
from .exclusion import Exclusion
from .results import judged
from .stored_verdicts import with_stored_verdicts

if TYPE_CHECKING:  # they are slow to import, and only a target with `models` needs them
    from memcontract.cassettes.models.answering import SampleCalls
    from memcontract.cassettes.models.store import SampleRecording

_UNCLEAR = (
    "the case failed, perhaps only because a recorded reply has `{}`. That number was also the id of a row, which has "
    "another now, and it was left as it is. Start each run from an empty database, or run with --live"
)


@dataclass(frozen=True)
class Drawn:
    """A live sample, not yet judged."""

    history: History
    warnings: tuple[str, ...] = ()
    http: str | None = None
    """The text of its HTTP cassette, if one was recorded."""
    model_calls: SampleRecording | None = None
    recording_problem: str | None = None
    """The cause of its error, if recording the case again would mend that."""
    latencies: tuple[Latency, ...] = ()


class LiveSource:
    def __init__(
        self,
        suite: Suite,
        cassettes: CassetteStore,
        stop: threading.Event,
        listener: Listener,
        resources: ExitStack,
        mode: Mode = "live",
        checkout: Checkout | None = None,
    ) -> None:
        self.suite, self.cassettes, self.stop, self.listener, self._mode = suite, cassettes, stop, listener, mode
        self._saves, self._used_files, self._noting = mode in ("record", "record-stale"), set[str](), threading.Lock()
        if self._saves:
            cassettes.note_files(())  # before the code is loaded, so that a later edit makes the cassettes stale
        self.service, self._recorder = open_target(suite, cassettes, mode, resources, checkout)
        self.models = ModelCalls(suite.config, self.service.secrets, suite.timings, suite.root, listener, stop)
        resources.callback(self.models.close)
        self.identity = self._identity_now()
        self._exclusion = Exclusion()
        adapter = self.service.adapter
        self._worker = adapter.worker if isinstance(adapter, WorkerAdapter) else None
        most = adapter.most_samples if isinstance(adapter, WorkerAdapter) else None
        self._places: AbstractContextManager[object] = threading.Semaphore(most) if most else nullcontext()

    @property
    def model_usage(self) -> ModelUsage | None:
        return self._recorder.usage if self._recorder and self.cassettes.target.models else None

    @property
    def warnings(self) -> tuple[str, ...]:
        names = " or ".join(self.cassettes.target.models)
        if self._mode == "rerun" and not names:
            return ("the target has no `models` table, so nothing was replayed: any call that its code made was real",)
        if self._mode == "record" and self._recorder and not self._recorder.was_asked:
            return (f"no model call came through {names}. If the code asks a model, it takes its address elsewhere",)
        return ()

    @property
    def has_scopes_left(self) -> bool:
        return bool(self.service.ledger and self.service.ledger.own_files())

    def change_since_start(self) -> str | None:
        """Why what was sampled may not be what the record will name."""
        try:
            if (now := self._identity_now()) != self.identity:
                return f"`identity` changed during the run, from `{self.identity}` to `{now}`"
            if self.suite.watch(self.cassettes.name) != self.cassettes.watch:
                return "a `watch` file changed during the run"
        except MemcontractError as error:
            return str(error)
        return None

    def _identity_now(self) -> str | None:
        try:
            return self.service.identity(self.stop)
        except Interrupted:
            raise NoVerdict("the `identity` command was interrupted") from None

    def draw(self, case: Case, index: int, *, record_http: bool) -> Drawn:
        """`index` is the sample's number, which says whose recorded model replies it may get."""
        adapter, deaths = self.service.adapter, self._worker.deaths if self._worker else []
        recorder = Recorder(adapter.base_url) if record_http and isinstance(adapter, HttpAdapter) else None
        alone = any(action.step.runs_alone for action in case.actions)
        recording = self._recorder.sample(case, index) if self._recorder else nullcontext()
        with self._places, self._exclusion.enter(alone=alone), recording as calls:
            earlier = len(deaths)
            sample, played = _play(self.service, case, self.stop, recorder, self.listener)
            unanswered = self._recorder.problems(calls) if self._recorder and calls else []
            if played.raised and not unanswered:  # a reply that only these further tries lack must not hide the error
                # A plain case has no recorded replies to run on.
                replayed = self._mode == "rerun" and bool(self.cassettes.target.models)
                again = partial(self._play_again, calls, index)
                played = confirm_crash(case, played, self.service, again, worked_before=replayed)
            died = deaths[earlier:]
        history, http = played.history, None
        self._note_used_files()
        # What follows a missing reply, or the loss of all that the process held in memory, is no evidence either way.
        if unanswered and not history.skipped:
            return self._unanswered(case, sample.scrub(unanswered[0]), played.leftovers)
        if died and not history.skipped:
            return Drawn(History(error=history.error or sample.scrub(died[0])), played.leftovers)
        # Recorded model replies come at once, so a sample that may have had any says nothing about speed.
        on_replies = self.cassettes.target.models and self._mode in ("rerun", "record-stale")
        drawn = Drawn(history, played.leftovers, latencies=() if on_replies else played.latencies)
        if self._mode == "rerun":
            history = with_stored_verdicts(history, case, self.cassettes)
            name, target = self.service.name, self.cassettes.target
            if calls and calls.unclear and judged(case, history, name, target).outcome == "failed":
                cause = _UNCLEAR.format(sample.scrub(calls.unclear[0]))
                return Drawn(History(error=cause), played.leftovers)
            return replace(drawn, history=history)
        history = self.models.complete(case, history)
        if recorder and _keeps_http(history):
            http = recorder.text(digest(self.cassettes.fingerprint(case)), sample.steady, sample.hider)
        drawn = replace(drawn, history=history, http=http)
        if not (self._recorder and calls):
            return drawn
        if self._saves and _shows_a_stranger(history):
            warning = "its model calls were not saved, since a prompt may hold someone else's memory"
            return replace(drawn, warnings=(*drawn.warnings, warning), model_calls=self._recorder.usage_alone(calls))
        return replace(drawn, model_calls=self._recorder.recording(calls, case, index))

    def _note_used_files(self) -> None:
        with self._noting:
            if self._saves and self._worker and (new := self._worker.files.copy() - self._used_files):
                self._used_files |= new
                self.cassettes.note_files(not_ignored(self.suite.root, new))

    def _play_again(self, calls: SampleCalls | None, index: int, case: Case) -> LiveSample:
        if self._recorder and calls:
            self._recorder.start_over(calls, case, index)
        return _play(self.service, case, self.stop, None, ignore)[1]

    def _unanswered(self, case: Case, cause: str, warnings: tuple[str, ...]) -> Drawn:
        if self._mode != "rerun":
            return Drawn(History(error=cause), warnings)
        return Drawn(History(error=str(self.cassettes.unusable(case.id, cause))), warnings, recording_problem=cause)


class WireSource:
    def __init__(
        self, suite: Suite, cassettes: CassetteStore, stop: threading.Event, listener: Listener, resources: ExitStack
    ) -> None:
        self.cassettes, self.stop, self.listener = cassettes, stop, listener
        self.service = resources.enter_context(connect(suite, cassettes.name, RECORDED_HTTP))

    def history(self, case: Case, cassette: Cassette) -> History:
        """The first stored history, made anew by the adapter. What models said is taken from the stored one."""
        stored = cassette.samples[0]
        if not _keeps_http(stored):
            return stored
        return self.played(case, self._playback(case, cassette), stored)

    def played(self, case: Case, playback: HttpCassette, stored: History) -> History:
        history = _play(self.service, case, self.stop, playback, self.listener, stored.times)[1].history
        answers = {record.key: record.answer for record in stored.steps}
        steps = tuple(record.model_copy(update={"answer": answers.get(record.key)}) for record in history.steps)
        verdicts = {name: getattr(stored, name) for name in ("judgements", "support", "local_judge")}
        return history.model_copy(update={"steps": steps, **verdicts})

    def _playback(self, case: Case, cassette: Cassette) -> HttpCassette:
        from memcontract.cassettes.playback import Playback

        file = self.cassettes.file(case.id, ".http.yaml")
        try:
            playback = Playback(self.cassettes.text(case.id, ".http.yaml"), file, self.service.secrets)
        except UsageError as error:
            raise self.cassettes.unreadable(case.id, error) from None
        if playback.fingerprint != digest(cassette.fingerprint):
            raise self.cassettes.unusable(case.id, f"{file} is stale: it is from another recording")
        return playback


def _shows_a_stranger(history: History) -> bool:
    seen = (memory for record in history.steps for memory in (*(record.memories or ()), *record.strays))
    return history.met_strangers or any(memory.owner == STRANGER for memory in seen)


def _keeps_http(history: History) -> bool:
    """Raw replies are not kept for a sample with a leak, since they would hold someone else's memory."""
    return not (history.has_leak or history.skipped or history.error or history.crashed)


def _play(
    service: Service,
    case: Case,
    stop: threading.Event,
    http: HttpCassette | None,
    tell: Listener,
    times: Sequence[datetime] = (),
) -> tuple[SampleContext, LiveSample]:
    sample = SampleContext(service, case, stop, http, times)
    holds = partial(step_holds, case, target=service.target)
    return sample, play(sample, holds, lambda at: tell(StepStarted(service.name, case.id, at.number, at.step.verb)))
