"""Shows that a long run is alive: one moving line on a terminal, a few plain ones in a log."""

import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from memcontract.base.wording import counted
from memcontract.model.events import Event, Listener, Notice, SampleFinished, SamplesPlanned, StepStarted
from . import console
from .text import duration


class Tally:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._started = time.monotonic()
        self._planned, self._unit = 0, "sample"
        self._plural: str | None = None
        self._outcomes: Counter[str] = Counter()
        self._running: dict[tuple[str, str], StepStarted] = {}

    def hear(self, event: Event) -> None:
        if isinstance(event, Notice):
            console.say(event.message, "yellow", err=True)
        with self._lock:
            if isinstance(event, SamplesPlanned):
                if event.unit != self._unit:  # another stage of the command, which counts from nothing
                    self._planned, self._unit, self._outcomes = 0, event.unit, Counter()
                self._planned, self._plural = self._planned + event.count, event.plural
            elif isinstance(event, StepStarted):
                self._running[event.target, event.case] = event
            elif isinstance(event, SampleFinished):
                self._running.pop((event.target, event.case), None)
                self._outcomes[event.sample.outcome] += event.counts

    def describe(self) -> str:
        with self._lock:
            outcomes, planned, unit = self._outcomes.copy(), self._planned, (self._unit, self._plural)
            oldest = next(iter(self._running.values()), None)
        done = outcomes.total()
        if not planned and not done and not oldest:
            return ""
        parts = [f"{done:,} of {counted(planned, *unit)}" if planned >= max(done, 1) else counted(done, *unit)]
        if outcomes["failed"]:
            parts.append(f"{outcomes['failed']:,} failed")
        if outcomes["error"]:
            parts.append(counted(outcomes["error"], "error"))
        waiting = f"; waiting for {oldest.case} (step {oldest.step}, {oldest.verb})" if oldest else ""
        return f"[{duration(time.monotonic() - self._started)}] {', '.join(parts)}{waiting}"


@contextmanager
def progress(redraw: float = 0.25, log_pauses: Sequence[float] = (10.0, 20.0, 30.0, 60.0)) -> Iterator[Listener]:
    """All of it goes to standard error, and a short run shows none.

    The last of `log_pauses` repeats, which keeps a CI job from being ended for silence.
    """
    tally, ended = Tally(), threading.Event()

    def on_terminal() -> None:
        while not ended.wait(redraw):
            console.show_status(tally.describe())
        console.show_status("")

    def in_log() -> None:
        pauses = iter(log_pauses)
        while not ended.wait(next(pauses, log_pauses[-1])):
            if text := tally.describe():
                console.say(text, err=True)

    painter = threading.Thread(target=on_terminal if console.is_terminal(sys.stderr) else in_log, daemon=True)
    painter.start()
    try:
        yield tally.hear
    finally:
        ended.set()
        painter.join()
