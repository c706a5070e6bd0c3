"""Time, which is real against a service and simulated when HTTP is played back."""

import threading
import time
from collections import deque
from collections.abc import Iterator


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

    def ticks(self, until: float, first_wait: float = 0.0) -> Iterator[None]:
        """Yields at once, after ever longer pauses, and a last time at `until`.

        The pauses grow to a fifth of a second and then stay a tenth of the time so far, so the end of a run is seen
        about 5% late on average, whatever its length. `first_wait` passes after the first tick.
        """
        start, pause = self.now(), 0.025
        while True:
            last = self.now() >= until
            yield
            if last:
                return
            if first_wait:
                self.sleep(min(start + first_wait, until) - self.now())
                start, first_wait = self.now(), 0.0
                continue
            pause = min(2.0, max(min(pause * 2, 0.2), (self.now() - start) / 10))
            self.sleep(min(pause, until - self.now()))


class RunTimes:
    """How long a target's latest adds were still seen running, so that the next is not polled in vain before then."""

    def __init__(self) -> None:
        self._latest: deque[float] = deque(maxlen=8)

    def note(self, seconds: float) -> None:
        self._latest.append(seconds)

    @property
    def first_wait(self) -> float:
        # The least of them: one add that ends within this wait is noted as 0, and brings close polling back.
        return min([*self._latest] or [0.0])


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
