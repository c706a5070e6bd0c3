"""Where samples come from when an adapter is at work: the live service, or its recorded HTTP."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial

from memcontract.adapters.http_base import HttpAdapter
from memcontract.adapters.worker.hosted import WorkerAdapter
from memcontract.adapters.worker.launch import Checkout, Launch
from memcontract.base.errors import MemcontractError, NoVerdict, UsageError
from memcontract.cassettes.format import Cassette
from memcontract.cassettes.recorder import Recorder
from memcontract.cassettes.store import CassetteStore
from memcontract.checks.outcome import step_holds
from memcontract.judges.meaning import ModelCalls
from memcontract.model.base import digest
from memcontract.model.case import Case
from memcontract.model.conditions import RECORDED_HTTP
from memcontract.model.events import Listener, StepStarted
from memcontract.model.exchange import HttpCassette
from memcontract.model.history import History
from memcontract.replay.clock import Interrupted
from memcontract.replay.player import LiveSample, play
from memcontract.replay.sample_context import SampleContext
from memcontract.replay.service import Service
from memcontract.suite.load import Suite
from .connection import connect


class LiveSource:
    def __init__(
        self,
        suite: Suite,
        cassettes: CassetteStore,
        stop: threading.Event,
        listener: Listener,
        resources: ExitStack,
        checkout: Checkout | None = None,
    ) -> None:
        self.suite, self.cassettes, self.stop, self.listener = suite, cassettes, stop, listener
        self.service = resources.enter_context(connect(suite, cassettes.name, launch=Launch(checkout=checkout)))
        self.models = ModelCalls(suite.config, self.service.secrets, suite.timings)
        resources.callback(self.models.close)
        self.identity = self._identity_now()
        self._exclusion = _Exclusion()
        adapter = self.service.adapter
        self.worker = adapter.worker if isinstance(adapter, WorkerAdapter) else None
        most = adapter.most_samples if isinstance(adapter, WorkerAdapter) else None
        self._places: AbstractContextManager[object] = threading.Semaphore(most) if most else nullcontext()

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

    def draw(self, case: Case, *, record_http: bool) -> LiveSample:
        adapter = self.service.adapter
        recorder = Recorder(adapter.base_url) if record_http and isinstance(adapter, HttpAdapter) else None
        deaths = self.worker.deaths if self.worker else []
        with self._places, self._exclusion.enter(alone=any(action.step.runs_alone for action in case.actions)):
            earlier = len(deaths)
            sample, played = _play(self.service, case, self.stop, recorder, self.listener)
            history = played.history
            if deaths[earlier:] and not history.skipped:
                # What the process held in memory went with it, so neither a hit nor a miss means anything.
                history = History(error=history.error or sample.scrub(deaths[earlier]))
        history, http = self.models.complete(case, history), None
        if recorder and _keeps_http(history):
            http = recorder.text(digest(self.cassettes.fingerprint(case)), sample.steady, sample.hider)
        return LiveSample(history, played.leftovers, http)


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
        playback = self._playback(case, cassette)
        history = _play(self.service, case, self.stop, playback, self.listener)[1].history
        answers = {record.key: record.answer for record in stored.steps}
        steps = tuple(record.model_copy(update={"answer": answers.get(record.key)}) for record in history.steps)
        return history.model_copy(update={"steps": steps, "judgements": stored.judgements})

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


def _keeps_http(history: History) -> bool:
    """Raw replies are not kept for a sample with a leak, since they would hold someone else's memory."""
    return not (history.has_leak or history.skipped or history.error)


def _play(
    service: Service, case: Case, stop: threading.Event, http: HttpCassette | None, tell: Listener
) -> tuple[SampleContext, LiveSample]:
    sample = SampleContext(service, case, stop, http)
    holds = partial(step_holds, case, target=service.target)
    return sample, play(sample, holds, lambda at: tell(StepStarted(service.name, case.id, at.number, at.step.verb)))


class _Exclusion:
    """Lets many samples play together, or one alone: a restart would break every other sample's calls."""

    def __init__(self) -> None:
        self._entry = threading.Lock()
        self._changed = threading.Condition()
        self._playing = 0

    @contextmanager
    def enter(self, *, alone: bool) -> Iterator[None]:
        with self._entry:
            with self._changed:
                self._changed.wait_for(lambda: not (alone and self._playing))
                self._playing += not alone
            if alone:
                yield
                return
        try:
            yield
        finally:
            with self._changed:
                self._playing -= 1
                self._changed.notify_all()
