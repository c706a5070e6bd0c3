"""Time, which is real against a service and simulated when HTTP is played back."""

import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence

_EARLY_SHARE = 0.97
"""The first poll should find most runs still going, or nothing is learnt from it."""
_CLOSE_ENOUGH = 0.04


class Interrupted(Exception):
    """The run was told to stop."""


class Clock:
    """A wait ends early, with `Interrupted`, once `stop` is set."""

    def __init__(self, stop: threading.Event | None = None) -> None:
        self.stop = stop or threading.Event()

    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        if self.stop.wait(max(0.0, seconds)):
            raise Interrupted

    def check(self) -> None:
        if self.stop.is_set():
            raise Interrupted

    def ticks(self, until: float, planned: Sequence[float] = (0.0,)) -> Iterator[None]:
        """Yields at the `planned` seconds from now, then after ever longer pauses, and a last time at `until`.

        The pauses grow to a fifth of a second and then stay a tenth of the time so far, so the end of a run is seen
        about 5% late on average, whatever its length.
        """
        start, pause, ahead = self.now(), 0.025, deque(planned)
        plan_ends = start + planned[-1]
        while True:
            if ahead:
                due = start + ahead.popleft()
            else:
                pause = min(2.0, max(min(pause * 2, 0.2), (self.now() - plan_ends) / 10))
                due = self.now() + pause
            if (wait := min(due, until) - self.now()) > 0:
                self.sleep(wait)
            last = self.now() >= until
            yield
            if last:
                return


class RunTimes:
    """When a target's latest adds ended, so that the next one is polled when it is likely to end, and not before."""

    def __init__(self) -> None:
        self._latest: deque[tuple[float, float]] = deque(maxlen=8)
        self._was_close = False

    def note(self, seen_running: float, seen_ended: float) -> None:
        self._latest.append((seen_running, seen_ended))
        self._was_close |= seen_ended - seen_running <= 4 * _CLOSE_ENOUGH

    def polls(self) -> Sequence[float]:
        """Seconds after an add. An add that has ended by the first of them brings close polling back."""
        latest = [*self._latest]
        if not (early := min((running for running, _ in latest), default=0.0) * _EARLY_SHARE):
            return (0.0,)
        ended = min(ended for _, ended in latest)
        running = max(running for running, _ in latest if running <= ended)
        # Asking in between narrows the gap from one add to the next, where the service is steady.
        gap = ended - running
        parts = 1 if gap <= _CLOSE_ENOUGH else 2 if self._was_close else 4
        return (early, *(running + gap * part / parts for part in range(1, parts)), ended)


class SimulatedClock(Clock):
    def __init__(self, stop: threading.Event | None = None) -> None:
        super().__init__(stop)
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        self.check()
        if seconds > 0:
            self._now += max(seconds, 1e-6)
