"""Times an add or a search from the attempt that the service took, so that retries and throttling are left out."""

from collections.abc import Callable
from typing import Literal, TypeVar

from memcontract.model.figures import Latency
from .clock import Clock

T = TypeVar("T")


class Stopwatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._started = self._going = self._ended = 0.0

    def timed(self, call: Callable[[], T]) -> Callable[[], T]:
        def attempt() -> T:
            self._started = self._clock.now()
            result = call()
            self._going = self._ended = self._clock.now()
            return result

        return attempt

    def ended_since(self, seen_going: float) -> None:
        """For work that went on after the call had returned."""
        self._going, self._ended = seen_going, self._clock.now()

    def latency(self, call: Literal["add", "search"]) -> Latency:
        seconds, at_least = (round(time - self._started, 4) for time in (self._ended, self._going))
        return Latency(call=call, seconds=seconds, at_least=at_least)
