"""Draws judged samples of cases from one target: live, or from its cassettes. `run` and `gate` both stand on this."""

from __future__ import annotations

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from contextvars import copy_context
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING, Self

from memcontract.base.commands import command_line
from memcontract.base.errors import MemcontractError, NoVerdict, UsageError
from memcontract.cassettes.fingerprint import target_settings
from memcontract.cassettes.format import Cassette
from memcontract.cassettes.store import CassetteStore, UnusableCassette
from memcontract.engine.interrupts import stop_request
from memcontract.engine.recording import Recordings
from memcontract.engine.results import case_result, judged, summarise
from memcontract.model.base import digest
from memcontract.model.case import Case
from memcontract.model.events import Listener, SampleFinished, SamplesPlanned, ignore
from memcontract.model.history import History
from memcontract.model.results import CaseResult, Mode, RunRecord, Sample, Selection
from memcontract.replay.clock import Interrupted
from memcontract.suite.cases import metric_problems
from memcontract.suite.load import Suite

if TYPE_CHECKING:
    from memcontract.engine.sources import LiveSource, WireSource

_INTERRUPTED = "the run was interrupted"


@dataclass
class _Slot:
    """A sample's place in its case's order, which is fixed when it is asked for."""

    sample: Sample | None = None
    live: bool = False
    http: str | None = None


class Sampler:
    def __init__(
        self,
        suite: Suite,
        target: str | None = None,
        mode: Mode = "replay",
        listener: Listener = ignore,
        concurrency: int | None = None,
        *,
        signals: bool = True,
    ) -> None:
        """Without `signals`, Ctrl-C is taken over only during `run_alone`, for a host that runs other tests too."""
        self._signals = signals
        self.suite, self.mode, self.listener = suite, mode, listener
        self.name, self.target = suite.target(target)
        self.watch = suite.watch(self.name)
        self.cassettes = CassetteStore(
            suite.root, self.name, self.target, suite.config, self.watch, ["--pack"] * suite.pack
        )
        self.concurrency = concurrency or self.target.concurrency
        self.errors: list[str] = []
        self.vetted = False
        """Set by a caller that tells failed runs from outages, so that those may be recorded."""
        self._slots: defaultdict[str, list[_Slot]] = defaultdict(list)
        self._recordings = Recordings(self.cassettes)
        self._saved: set[str] = set()
        self._notes: defaultdict[str, list[str]] = defaultdict(list)
        self._live: LiveSource | None = None
        self._wire: WireSource | None = None
        self._lock = threading.RLock()

    def __enter__(self) -> Self:
        self._started, self._clock = datetime.now(UTC), time.monotonic()
        self._resources = ExitStack()
        self._stop = self._resources.enter_context(stop_request()) if self._signals else threading.Event()
        self._pool = ThreadPoolExecutor(self.concurrency, thread_name_prefix="sample")
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind:
            self._stop.set()
        with self._resources:
            self._pool.shutdown()

    @property
    def interrupted(self) -> bool:
        return self._stop.is_set()

    @property
    def saves_cassettes(self) -> bool:
        return self.mode in ("record", "record-stale")

    @property
    def identity(self) -> str | None:
        """What `identity` printed when sampling began, or when the cassettes were recorded, if those all agree."""
        return self._live.identity if self._live else self._recordings.identity

    def prepare(self, cases: Sequence[Case]) -> None:
        """Raise what would keep any of these cases from running, before anything is sent."""
        if problems := [problem for case in cases for problem in metric_problems(case, self.target)]:
            raise UsageError(problems)
        if live := [case for case in cases if self._goes_live(case, len(self._slots.get(case.id, ())))]:
            self._live_source().check(live)

    def draw(self, cases: Sequence[Case], keep: bool = True, *, last: bool = False) -> list[Sample | None]:
        """One more sample for each entry. None where a cassette holds no more, or the run was interrupted.

        With `last`, these are the cases' final samples, so each cassette is saved as soon as it is whole.
        """
        self.prepare(cases)
        self.listener(SamplesPlanned(self.name, len(cases), self._live is not None))
        futures = [self.submit(case, keep) for case in cases]
        due = Counter(case.id for case in cases)

        def on_done(case: Case, _: object) -> None:
            with self._lock:
                due[case.id] -= 1
                whole = not due[case.id]
            if whole:
                self._save(case)

        # With `identity`, nothing is saved until it is known not to have changed.
        if last and self.saves_cassettes and not self.target.identity:
            for case, future in zip(cases, futures, strict=True):
                future.add_done_callback(partial(on_done, case))
        return [future.result() for future in futures]

    def run_alone(self, case: Case) -> RunRecord:
        """One new sample of one case, as a run of its own."""
        self.errors.clear()
        self._slots.pop(case.id, None)
        self._saved.discard(case.id)
        with stop_request(self._stop):
            self.draw([case], last=True)
            return self.finish([case], Selection(ids=(case.id,)))

    def submit(self, case: Case, keep: bool = True) -> Future[Sample | None]:
        """`keep=False` is for a case that is not the suite's own: it is always live, and leaves no trace."""
        slot = _Slot()
        with self._lock:
            index = len(self._slots[case.id]) if keep else 0
            slot.live = self._goes_live(case, index) or not (keep or self.mode in ("replay", "wire"))
            if keep:
                self._slots[case.id].append(slot)
            if slot.live:
                self._live_source()
                return self._pool.submit(copy_context().run, self._fill, slot, case, index, keep)
        done: Future[Sample | None] = Future()
        done.set_result(self._fill(slot, case, index, keep))
        return done

    def void(self, case: Case, sample: Sample, reason: str) -> Sample:
        """Turn a drawn sample into an error: it shows an outage, and says nothing about the case."""
        history = sample.history
        steps = tuple(record for record in history.steps if record.status not in ("failed", "running"))
        voided = self._judge(case, history.model_copy(update={"steps": steps, "error": reason}))
        for slot in self._slots[case.id]:
            if slot.sample is sample:
                slot.sample, slot.http = voided, None
        return voided

    def samples(self, case: Case) -> list[Sample]:
        """Those that were drawn, and any with a leak that the cassette holds beyond them."""
        slots = self._slots.get(case.id, [])
        cassette = self._recordings.of(case) if slots and not slots[-1].live and not case.skip_on(self.name) else None
        unread = cassette.samples[len(slots) :] if isinstance(cassette, Cassette) else ()
        return [slot.sample for slot in slots if slot.sample] + [self._judge(case, h) for h in unread if h.has_leak]

    def finish(self, cases: Sequence[Case], selection: Selection | None = None, allow_skips: bool = False) -> RunRecord:
        selection = selection or Selection()
        if self.interrupted:
            left = self._live and self._live.has_scopes_left
            self.errors.append(_INTERRUPTED + (f"; some scopes are left for `{command_line('sweep')}`" if left else ""))
        elif self._live and (change := self._live.change_since_start()):
            self.errors.append(f"{change}, so nothing is certified")
        elif self.saves_cassettes:
            for case in cases:
                self._save(case)
        with self._lock:  # a save may still be under way in a worker
            results = [self._result(case) for case in cases]
        ids = self.suite.selected_ids(selection) if selection.shard else [case.id for case in cases]
        record = RunRecord(
            target=self.name,
            mode=self.mode,
            cases=tuple(results),
            adapter=self.target.adapter,
            started=self._started,
            elapsed=round(time.monotonic() - self._clock, 3),
            selection=selection,
            selected=digest(sorted(ids)),
            pack=self.suite.pack,
            settings=target_settings(self.target),
            watch=self.watch,
            identity=self.identity,
            allow_skips=allow_skips,
            thresholds=self.suite.config.thresholds,
            errors=tuple(dict.fromkeys(self.errors)),
        )
        return summarise(record)

    def _result(self, case: Case) -> CaseResult:
        missing = _INTERRUPTED if self.interrupted else "no sample was drawn"
        notes = self._notes.get(case.id, ())
        return case_result(case, self.samples(case), self.name, missing, notes, self.cassettes.requests(case))

    def _goes_live(self, case: Case, index: int) -> bool:
        if self.mode in ("replay", "wire") or case.skip_on(self.name):
            return False
        return self.mode != "record-stale" or index >= self._recordings.count(case)

    def _live_source(self) -> LiveSource:
        if self._live is None:
            from memcontract.engine.sources import LiveSource

            self._live = LiveSource(self.suite, self.cassettes, self._stop, self.listener, self._resources)
        return self._live

    def _wire_source(self) -> WireSource:
        if self._wire is None:
            from memcontract.engine.sources import WireSource

            self._wire = WireSource(self.suite, self.cassettes, self._stop, self.listener, self._resources)
        return self._wire

    def _fill(self, slot: _Slot, case: Case, index: int, keep: bool) -> Sample | None:
        if self.interrupted:
            return None
        try:
            if skip := case.skip_on(self.name):
                slot.sample = Sample(outcome="skipped", reason=skip, history=History(skipped=skip))
            elif slot.live:
                take = self._live_source().take(case, record_http=self.saves_cassettes and keep and index == 0)
                slot.sample, slot.http = self._judge(case, take.history, take.leftovers), take.http
            elif history := self._stored(case, index):
                slot.sample = self._judge(case, history)
        except Interrupted:
            return None
        except NoVerdict as error:
            cause = error.problems[0].cause if isinstance(error, UnusableCassette) else None
            slot.sample = self._judge(case, History(error=str(error))).model_copy(update={"cassette_problem": cause})
        if slot.sample:
            self.listener(SampleFinished(self.name, case.id, slot.sample))
        return slot.sample

    def _stored(self, case: Case, index: int) -> History | None:
        wire = self._wire_source() if self.mode == "wire" and index == 0 else None
        cassette = self._recordings.of(case)
        if isinstance(cassette, NoVerdict):
            if index:
                return None
            raise cassette
        if wire:
            return wire.history(case, cassette)
        return cassette.samples[index] if index < len(cassette.samples) else None

    def _judge(self, case: Case, history: History, warnings: Sequence[str] = ()) -> Sample:
        return judged(case, history, self.name, self.target, warnings)

    def _save(self, case: Case) -> None:
        with self._lock:
            slots = self._slots.get(case.id, [])
            if case.id in self._saved or not any(slot.live for slot in slots) or not all(s.sample for s in slots):
                return
            self._saved.add(case.id)
            try:
                http = slots[0].http if slots[0].live else self.cassettes.stored_http(case.id)
                if kept := self._recordings.save(case, self.samples(case), self.identity, http, vetted=self.vetted):
                    self._notes[case.id].append(kept)
            except MemcontractError as error:
                self.errors.append(str(error))
            slots[0].http = None
