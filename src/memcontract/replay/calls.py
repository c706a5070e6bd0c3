"""Every call to an adapter goes through here: one deadline, the retry rules, and no exception but ours."""

from __future__ import annotations

import inspect
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from pydantic import ValidationError

from memcontract.adapters.http_base import malformed
from memcontract.adapters.outages import outage
from memcontract.base.errors import MemcontractError, Raised, ServiceError
from memcontract.model.conditions import USUAL_TIMINGS
from memcontract.model.exchange import HttpCassette
from .clock import Clock, Interrupted
from .spare_threads import run_in_thread
from .throttle import Throttle

T = TypeVar("T")

_ATTEMPTS = 5
_LONGEST_PAUSE = 5.0
_GRACE = 1.5
"""How long an interrupted write may take to say whether it was accepted."""


class TimedOut(ServiceError):
    """A call was still under way at its deadline. Whatever it does may yet happen."""


@dataclass(frozen=True)
class Caller:
    """Makes the calls of one step, or of one cleanup."""

    clock: Clock
    throttle: Throttle
    deadline: float
    first_pause: float = USUAL_TIMINGS.first_retry
    http: HttpCassette | None = None
    label: str = ""
    """Names the step in the recorded HTTP."""

    def until(self, deadline: float) -> Caller:
        return replace(self, deadline=deadline)

    def once(self, call: Callable[[], T]) -> T:
        return self._attempt(call, 0.0)

    def read(self, call: Callable[[], T]) -> T:
        """For calls that do no harm when they are made twice."""
        return self._retrying(call, 0.0, lambda error: error.transient)

    def write(self, call: Callable[[], T], *, idempotent: bool) -> T:
        """The error says `not_accepted` only if that holds for every attempt."""
        doubtful = False

        def may_repeat(error: ServiceError) -> bool:
            nonlocal doubtful
            doubtful |= not error.not_accepted
            error.not_accepted = not doubtful
            return error.transient and (idempotent or not doubtful)

        return self._retrying(call, _GRACE, may_repeat)

    def _retrying(self, call: Callable[[], T], grace: float, may_repeat: Callable[[ServiceError], bool]) -> T:
        faults, backoff = 0, min(_LONGEST_PAUSE, self.first_pause)
        while True:
            try:
                return self._attempt(call, grace)
            except ServiceError as error:
                if not may_repeat(error):
                    raise
                pause = error.retry_after or backoff
                if error.retry_after is None:
                    faults += 1
                else:  # a service that asks us to wait is not down, so only the deadline ends that
                    self.throttle.hold(self.clock.now() + pause)
                if faults >= _ATTEMPTS or self.clock.now() + pause >= self.deadline:
                    raise
            self.clock.sleep(pause)
            backoff = min(_LONGEST_PAUSE, backoff * 2)

    def _attempt(self, call: Callable[[], T], grace: float) -> T:
        """The call gets a thread of its own, since nothing else can walk away from a library that blocks."""
        self.clock.check()
        self.throttle.wait_turn(self.clock, self.deadline)
        result: Future[T] = Future()
        ends = time.monotonic() + self.deadline - self.clock.now()
        run_in_thread(partial(_run, call, result, Attempt(self, ends)))
        while True:
            if self.clock.stop.is_set():
                ends = min(ends, time.monotonic() + grace)
            try:
                return result.result(timeout=min(0.25, max(0.0, ends - time.monotonic())))
            except TimeoutError:
                if time.monotonic() >= ends and not result.done():
                    if self.clock.stop.is_set():
                        raise Interrupted from None
                    raise TimedOut("the service gave no answer before the step's deadline (`run_timeout`)") from None


@dataclass
class Attempt:
    """The call that this thread is making, for the HTTP transport under the adapter."""

    caller: Caller
    ends: float
    """By `time.monotonic`."""
    requests: int = 0


current_attempt: ContextVar[Attempt | None] = ContextVar("current_attempt", default=None)


def _run(call: Callable[[], T], result: Future[T], attempt: Attempt) -> None:
    current_attempt.set(attempt)
    try:
        if inspect.iscoroutine(value := call()):
            value.close()
            raise ServiceError(f"the adapter returned the coroutine `{value.__qualname__}`, which nothing here awaits")
        result.set_result(value)
    except (ServiceError, Interrupted) as error:
        result.set_exception(error)
    except BaseException as error:  # an adapter's crash is one sample's error, not the end of the run
        kind = ServiceError if isinstance(error, MemcontractError | ValidationError) or outage(error) else Raised
        result.set_exception(kind(describe_crash(error)))


def describe_crash(error: BaseException) -> str:
    if isinstance(error, MemcontractError):
        return str(error)
    if isinstance(error, ValidationError):
        return malformed(error)
    return f"the adapter raised {type(error).__name__}: {error}"
