"""Schedules the samples of one target, and keeps them in order. Every command that judges cases stands on this."""

from __future__ import annotations

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from contextvars import copy_context
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Self

from memcontract.base.commands import command_line
from memcontract.base.errors import UsageError
from memcontract.model.base import digest
from memcontract.model.case import Case
from memcontract.model.events import Listener, SampleFinished, SamplesPlanned, ignore
from memcontract.model.results import CaseResult, Mode, RunRecord, Sample, Selection
from memcontract.replay.clock import Interrupted
from memcontract.suite.cases import metric_problems
from memcontract.suite.load import Suite
from .interrupts import stop_request
from .recording import RecordingPolicy
from .results import case_result, summarise
from .setup_details import access_details, behaviour_details, stored_settings
from .sources import Sources, cassette_store

if TYPE_CHECKING:
    from memcontract.adapters.worker.launch import Checkout
    from memcontract.cassettes.models.store import SampleRecording
    from memcontract.replay.service import Service

_INTERRUPTED = "the run was interrupted"
_STAGGER = 0.01
"""Seconds between the workers' starts. Samples that start together also end together, and then all wait for the CPU."""


@dataclass
class _Slot:
    """A sample's place in its case's order, which is fixed when it is asked for."""

    index: int
    live: bool
    sample: Sample | None = None
    http: str | None = None
    model_calls: SampleRecording | None = None


class Sampler:
    """Use it in a `with` block, which takes over Ctrl-C unless the caller brings a `stop` of its own."""

    def __init__(
        self,
        suite: Suite,
        target: str | None = None,
        mode: Mode = "replay",
        listener: Listener = ignore,
        concurrency: int | None = None,
        *,
        outages_ruled_out: bool = False,
        stop: threading.Event | None = None,
        checkout: Checkout | None = None,
    ) -> None:
        """`checkout` says that the suite lies in a copy of the user's repository, whose code is the one to run."""
        self.suite, self.mode, self.listener, self._checkout = suite, mode, listener, checkout
        self.cassettes = cassette_store(suite, target)
        self.name, self.target = self.cassettes.name, self.cassettes.target
        self.concurrency = concurrency or self.target.concurrency
        self.saves_cassettes = mode in ("record", "record-stale")
        self._outages_ruled_out, self._own_stop = outages_ruled_out, stop
        self._lock = threading.RLock()
        self.reset()

    def __enter__(self) -> Self:
        self._started, self._clock = datetime.now(UTC), time.monotonic()
        self._resources = resources = ExitStack()
        self._stop = self._own_stop or resources.enter_context(stop_request())
        self._sources = Sources(
            self.suite, self.cassettes, self.mode, self._stop, self.listener, resources, self._checkout
        )
        self._pool = ThreadPoolExecutor(self.concurrency, "sample", self._wait_to_start, (count(),))
        return self

    def _wait_to_start(self, turns: Iterator[int]) -> None:
        self._stop.wait(next(turns) * _STAGGER)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind:
            self._stop.set()
        with self._resources:
            self._pool.shutdown()

    def reset(self) -> None:
        """Forget the samples so far, and keep the connection to the service."""
        with self._lock:
            self._slots: defaultdict[str, list[_Slot]] = defaultdict(list)
            self._recording = RecordingPolicy(self.cassettes, self._outages_ruled_out)
            self._errors: list[str] = []

    @property
    def interrupted(self) -> bool:
        return self._stop.is_set()

    @property
    def identity(self) -> str | None:
        return self._sources.identity

    @property
    def service(self) -> Service | None:
        """None until a sample has needed it."""
        return self._sources.live.service if self._sources.live else None

    @property
    def errors(self) -> tuple[str, ...]:
        """What keeps the samples from certifying anything. Some show only after `finish`."""
        return tuple(dict.fromkeys([*self._recording.errors, *self._errors]))

    def prepare(self, cases: Sequence[Case]) -> None:
        """Raise what would keep any of these cases from running, before anything is sent."""
        if problems := [problem for case in cases for problem in metric_problems(case, self.target)]:
            raise UsageError(problems)
        for case in cases if self.saves_cassettes else ():
            self.cassettes.refuse_newer(case.id)
        if live := [case for case in cases if self._sources.is_live(case, len(self._slots.get(case.id, ())))]:
            self._sources.connect(live)

    def draw(self, cases: Sequence[Case], keep: bool = True, *, last: bool = False) -> list[Sample | None]:
        """One more sample for each entry. None where a cassette holds no more, or the run was interrupted.

        With `last`, these are the cases' final samples, so each cassette is saved as soon as it is whole.
        """
        self.prepare(cases)
        self.listener(SamplesPlanned(self.name, len(cases), self._sources.live is not None))
        if self.mode in ("replay", "wire"):
            return [self._fill(case, self._reserve(case)) for case in cases]
        futures = [self.submit(case, keep) for case in cases]
        due = Counter(case.id for case in cases)

        def on_done(case: Case, _: object) -> None:
            with self._lock:
                due[case.id] -= 1
                if not due[case.id]:
                    self._save(case)

        # With `identity`, nothing is saved until it is known not to have changed.
        if last and self.saves_cassettes and not self.target.identity:
            for case, future in zip(cases, futures, strict=True):
                future.add_done_callback(partial(on_done, case))
        return [future.result() for future in futures]

    def submit(self, case: Case, keep: bool = True) -> Future[Sample | None]:
        """`keep=False` is for a case that is not the suite's own: it is always live, and leaves no trace."""
        slot = self._reserve(case, keep)
        if slot.live:
            self._sources.connect()
            # The worker's copy of the context lets its messages suggest commands with the user's `--config`.
            return self._pool.submit(copy_context().run, self._fill, case, slot, keep)
        done: Future[Sample | None] = Future()
        done.set_result(self._fill(case, slot))
        return done

    def void(self, case: Case, sample: Sample, reason: str) -> Sample:
        """Turn a drawn sample into an error: it shows an outage, and says nothing about the case."""
        steps = tuple(record for record in sample.history.steps if record.status not in ("failed", "running"))
        voided = self._sources.judge(case, sample.history.model_copy(update={"steps": steps, "error": reason}))
        for slot in self._slots[case.id]:
            if slot.sample is sample:
                slot.sample, slot.http = voided, None
        return voided

    def samples(self, case: Case) -> list[Sample]:
        """The samples drawn so far, and any further one in the cassette that has a grave finding."""
        slots = self._slots.get(case.id, [])
        replayed = slots and not slots[-1].live and not case.skip_on(self.name)
        unread = self._sources.histories(case)[len(slots) :] if replayed else ()
        further = (self._sources.judge(case, history) for history in unread)
        grave = (sample for sample in further if sample.is_grave)
        return [*(slot.sample for slot in slots if slot.sample), *grave]

    def finish(
        self, cases: Sequence[Case], selection: Selection, allow_skips: bool = False, objection: str | None = None
    ) -> RunRecord:
        """`objection` is the caller's own reason why the run certifies nothing."""
        live = self._sources.live
        self._errors += [objection] if objection else []
        if self.interrupted:
            left = f"; some scopes are left for `{command_line('sweep')}`" if live and live.has_scopes_left else ""
            self._errors.append(_INTERRUPTED + left)
        elif live and (change := live.change_since_start()):
            self._errors.append(f"{change}, so nothing is certified")
        elif self.saves_cassettes:
            for case in cases:
                self._save(case)
        with self._lock:  # a save may still be under way in a worker
            results = tuple(map(self.result, cases))
        ids = self.suite.selected_ids(selection) if selection.shard else [case.id for case in cases]
        record = RunRecord(
            target=self.name,
            mode=self.mode,
            cases=results,
            adapter=self.target.adapter,
            started=self._started,
            elapsed=round(time.monotonic() - self._clock, 3),
            selection=selection,
            selected=digest(sorted(ids)),
            pack=self.suite.pack,
            settings=stored_settings(self.target),
            watch=dict(self.cassettes.watch),
            details=behaviour_details(self.suite, self.name, offline=not live),
            access=access_details(self.target, offline=not live),
            identity=self.identity,
            model_usage=live and live.model_usage,
            warnings=live.warnings if live else (),
            allow_skips=allow_skips,
            thresholds=self.suite.config.thresholds,
            errors=self.errors,
        )
        return summarise(record)

    def result(self, case: Case) -> CaseResult:
        missing = _INTERRUPTED if self.interrupted else "no sample was drawn"
        notes = self._recording.notes.get(case.id, ())
        return case_result(case, self.samples(case), self.name, missing, notes, self.cassettes.requests(case))

    def _reserve(self, case: Case, keep: bool = True) -> _Slot:
        with self._lock:
            slots = self._slots[case.id] if keep else []
            slots.append(_Slot(len(slots), not keep or self._sources.is_live(case, len(slots))))
            return slots[-1]

    def _fill(self, case: Case, slot: _Slot, keep: bool = True) -> Sample | None:
        if self.interrupted:
            return None
        try:
            if slot.live:
                record_http = self.saves_cassettes and keep and slot.index == 0
                sample, drawn = self._sources.draw(case, slot.index, record_http=record_http)
                slot.http, slot.model_calls = drawn.http, drawn.model_calls if self.saves_cassettes else None
                slot.sample = sample
            else:
                slot.sample = self._sources.stored(case, slot.index)
        except Interrupted:
            return None
        if slot.sample:
            self.listener(SampleFinished(self.name, case.id, slot.sample))
        return slot.sample

    def _save(self, case: Case) -> None:
        with self._lock:
            slots = self._slots.get(case.id, [])
            whole = any(slot.live for slot in slots) and all(slot.sample for slot in slots)
            if whole and case.id not in self._recording.notes:
                http = slots[0].http if slots[0].live else self.cassettes.stored_http(case.id)
                calls = [slot.model_calls for slot in slots]
                self._recording.offer(case, self.samples(case), self.identity, http, calls, self._sources.play_http)
                slots[0].http = None
