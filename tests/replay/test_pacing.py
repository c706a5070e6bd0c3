"""Waiting, on a simulated clock."""

import random
import threading
from contextvars import ContextVar

import pytest

from memcontract.base.errors import ServiceError
from memcontract.replay.calls import Caller, TimedOut
from memcontract.replay.clock import RunTimes, SimulatedClock
from memcontract.replay.stopwatch import Stopwatch
from memcontract.replay.throttle import Throttle


def failing(*errors):
    """A call that raises each of `errors` in turn, and then returns how often it was made."""
    made = []

    def call():
        made.append(1)
        if len(made) <= len(errors):
            raise errors[len(made) - 1]
        return len(made)

    return call


def caller(throttle=None, clock=None):
    return Caller(clock or SimulatedClock(), throttle or Throttle(), 60)


def test_a_short_run_takes_few_polls_and_is_seen_soon():
    clock = SimulatedClock()
    polls = next(count for count, _ in enumerate(clock.ticks(60), 1) if clock.now() >= 2.3)
    assert polls <= 15
    assert clock.now() < 2.3 * 1.1


def test_a_plan_skips_the_early_polls_but_not_the_deadline():
    clock = SimulatedClock()
    assert [clock.now() for _ in clock.ticks(2.3, planned=[2, 2.1])] == pytest.approx([2, 2.1, 2.15, 2.25, 2.3])
    clock = SimulatedClock()
    assert [clock.now() for _ in clock.ticks(1, planned=[30, 31])] == [1]


def followed(times, seconds):
    """How many polls a run of that length takes, and how late its end is seen."""
    clock, seen_running = SimulatedClock(), 0.0
    for polls, _ in enumerate(clock.ticks(600, times.polls()), 1):
        if clock.now() >= seconds:
            times.note(seen_running, clock.now())
            return polls, clock.now() - seconds
        seen_running = clock.now()
    raise AssertionError("the run was never seen to end")


@pytest.mark.parametrize("seconds", [0.3, 1.0, 2.3, 7.7, 40.0])
def test_the_runs_of_a_steady_service_soon_take_few_polls_and_are_seen_at_once(seconds):
    times = RunTimes()
    polls, late = zip(*[followed(times, seconds) for _ in range(60)][10:], strict=True)
    assert (max(polls) <= 4, max(late) <= 0.05 + seconds / 100) == (True, True), (polls, late)


def test_the_second_run_is_already_seen_at_once():
    times = RunTimes()
    assert [followed(times, 2.2)[1] < 0.06 for _ in range(2)] == [False, True]


def test_uneven_runs_are_seen_within_a_tenth_of_their_length():
    times, chance = RunTimes(), random.Random(1)
    lengths = [chance.uniform(2, 10) for _ in range(500)]
    assert sum(followed(times, seconds)[1] for seconds in lengths) < sum(lengths) / 10


def test_one_quick_run_brings_close_polling_back():
    times = RunTimes()
    for seconds in (20, 30, 0.1):
        followed(times, seconds)
    assert followed(times, 0.1)[1] < 0.1


def test_the_last_tick_is_at_the_end():
    clock = SimulatedClock()
    assert [clock.now() for _ in clock.ticks(0.5)][-1] == pytest.approx(0.5)


def test_retry_after_is_honoured_and_holds_every_worker():
    throttle, first, second = Throttle(), SimulatedClock(), SimulatedClock()
    assert caller(throttle, first).read(failing(ServiceError("429", transient=True, retry_after=7))) == 2
    caller(throttle, second).read(failing())
    assert first.now() == second.now() == 7


def test_a_rate_limit_spaces_calls():
    limited = caller(Throttle(per_second=4))
    for _ in range(9):
        limited.read(failing())
    assert limited.clock.now() == pytest.approx(2)


def test_a_write_with_an_idempotency_key_is_sent_again():
    assert caller().write(failing(ServiceError("500", transient=True)), idempotent=True) == 2


def test_a_write_stays_in_doubt_once_any_attempt_was():
    attempts = failing(ServiceError("500", transient=True), ServiceError("401", not_accepted=True))
    with pytest.raises(ServiceError) as raised:
        caller().write(attempts, idempotent=True)
    assert not raised.value.not_accepted


def test_a_latency_leaves_out_the_attempts_that_failed():
    retried, attempts = caller(), failing(ServiceError("429", transient=True, retry_after=7))
    watch = Stopwatch(retried.clock)
    retried.read(watch.timed(lambda: (attempts(), retried.clock.sleep(2))))
    assert (retried.clock.now(), watch.latency("search").seconds) == (9, 2)


def test_a_call_that_hangs_keeps_no_later_call_waiting_and_leaves_it_no_context():
    release, mark = threading.Event(), ContextVar("mark", default=None)
    with pytest.raises(TimedOut):
        Caller(SimulatedClock(), Throttle(), 0.01).once(release.wait)
    for _ in range(5):
        assert caller().once(lambda: (mark.get(), mark.set("left"))[0]) is None
    release.set()
