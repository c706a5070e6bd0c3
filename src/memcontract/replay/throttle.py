"""One pace for all of a target's workers."""

import threading

from memcontract.base.errors import ServiceError
from .clock import Clock


class Throttle:
    def __init__(self, per_second: float | None = None) -> None:
        self._gap = 1 / per_second if per_second else 0.0
        self._next_turn = 0.0
        self._held_until = 0.0
        self._lock = threading.Lock()

    def hold(self, until: float) -> None:
        """After a 429, nobody calls before `until`."""
        with self._lock:
            self._held_until = max(self._held_until, until)

    def wait_turn(self, clock: Clock, deadline: float) -> None:
        while True:
            with self._lock:
                now = clock.now()
                turn = max(now, self._next_turn, self._held_until)
                if turn > now and turn >= deadline:
                    cause = "the service's 429 (Retry-After)" if turn == self._held_until else "`rate_limit`"
                    raise ServiceError(f"{cause} allows no call before the step's deadline", not_accepted=True)
                self._next_turn = turn + self._gap if self._gap else 0.0
            if turn > now:
                clock.sleep(turn - now)
            if self._held_until <= clock.now():
                return
