"""Where a target's samples come from in each mode: its cassettes, its recorded HTTP, or the live service."""

from __future__ import annotations

import threading
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from memcontract.base.errors import MemcontractError, NoVerdict
from memcontract.cassettes.store import CassetteStore, UnusableCassette
from memcontract.model.case import Case
from memcontract.model.events import Listener, ignore
from memcontract.model.history import History
from memcontract.model.results import Mode, Sample
from memcontract.suite.load import Suite
from .late_verdicts import LateVerdicts
from .results import judged

if TYPE_CHECKING:  # they load an HTTP client, which replaying histories can do without
    from memcontract.adapters.worker.launch import Checkout
    from .adapter_sources import Drawn, LiveSource, WireSource


def cassette_store(suite: Suite, target: str | None) -> CassetteStore:
    name, settings = suite.target(target)
    code = partial(suite.code, name)
    return CassetteStore(suite.root, name, settings, suite.config, suite.watch(name), pack=suite.pack, code=code)


class Sources:
    def __init__(
        self,
        suite: Suite,
        cassettes: CassetteStore,
        mode: Mode,
        stop: threading.Event,
        tell: Listener,
        open: ExitStack,
        checkout: Checkout | None = None,
    ) -> None:
        """What it connects to is closed with `open`."""
        self._cassettes, self._mode, self._checkout = cassettes, mode, checkout
        self._connection = suite, cassettes, stop, tell, open
        self.live: LiveSource | None = None
        """None until a sample has needed the service."""

    @property
    def identity(self) -> str | None:
        """What `identity` printed when sampling began, or else when the cassettes were recorded."""
        return self.live.identity if self.live else self._cassettes.identity

    def is_live(self, case: Case, index: int) -> bool:
        """Whether the case's sample with this number must come from the service."""
        if self._mode in ("replay", "wire") or case.skip_on(self._cassettes.name):
            return False
        if self._mode not in ("rerun", "record-stale"):
            return True
        has_models = bool(self._cassettes.target.models)
        recording = self._cassettes.recordings.usable(case.id) if has_models else None
        if self._mode == "rerun":
            return not has_models or index < (len(recording.samples) if recording else 0)
        return (has_models and not recording) or index >= len(self._cassettes.histories(case))

    def connect(self, cases: Sequence[Case] = ()) -> LiveSource:
        """Raises what would keep any of these cases from running live, before anything is sent."""
        from .adapter_sources import LiveSource

        self.live = self.live or LiveSource(*self._connection, self._mode, self._checkout)
        if self._mode != "rerun":
            self.live.models.check(cases)
        return self.live

    @cached_property
    def _wire(self) -> WireSource:
        from .adapter_sources import WireSource

        return WireSource(*self._connection)

    @cached_property
    def _silent_wire(self) -> WireSource:
        from .adapter_sources import WireSource

        suite, cassettes, _, _, resources = self._connection
        return WireSource(suite, cassettes, threading.Event(), ignore, resources)  # Ctrl-C must not cut a save short

    def play_http(self, case: Case, text: str, stored: History) -> History | None:
        """What `--wire` would make of this HTTP. None if it cannot be played."""
        from memcontract.cassettes.playback import Playback

        with suppress(MemcontractError):
            wire = self._silent_wire
            return wire.played(case, Playback(text, "", wire.service.secrets), stored)
        return None

    @cached_property
    def _late(self) -> LateVerdicts:
        return LateVerdicts(*self._connection, online=self._mode == "record-stale")

    def draw(self, case: Case, index: int, *, record_http: bool) -> tuple[Sample, Drawn]:
        """A live sample, and what could be stored of it."""
        drawn = self.connect().draw(case, index, record_http=record_http)
        needs_verdicts = self._mode == "rerun" and case.needs_judge
        history = self._late.for_rerun(case, drawn.history) if needs_verdicts else drawn.history
        sample = self.judge(case, history, drawn.warnings)
        return sample.model_copy(
            update={"cassette_problem": drawn.recording_problem, "latencies": drawn.latencies}
        ), drawn

    def histories(self, case: Case) -> Sequence[History]:
        """The stored ones that count. A rerun goes only by what the code does now."""
        return () if self._mode == "rerun" else self._cassettes.histories(case)

    def stored(self, case: Case, index: int) -> Sample | None:
        """None where the cassette holds no more. If it cannot be used, the first sample is an error that says why."""
        if skip := case.skip_on(self._cassettes.name):
            return Sample(outcome="skipped", reason=skip, history=History(skipped=skip))
        if index:
            histories = self.histories(case)
            return self.judge(case, histories[index]) if index < len(histories) else None
        wire = self._wire if self._mode == "wire" else None
        try:
            if self._mode == "rerun":
                raise self._cassettes.why_no_recording(case.id)
            if isinstance(cassette := self._cassettes.fresh(case), NoVerdict):
                raise cassette
            if case.needs_judge:
                cassette = self._late.added_to(case, cassette)
            return self.judge(case, wire.history(case, cassette) if wire else cassette.samples[0])
        except NoVerdict as error:
            cause = error.problems[0].cause if isinstance(error, UnusableCassette) else None
            return self.judge(case, History(error=str(error))).model_copy(update={"cassette_problem": cause})

    def judge(self, case: Case, history: History, warnings: Sequence[str] = ()) -> Sample:
        return judged(case, history, self._cassettes.name, self._cassettes.target, warnings)
