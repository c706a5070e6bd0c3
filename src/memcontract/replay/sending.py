"""The first half of a write: hand it to the service, and follow its run to the end."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from memcontract.adapters.base import Add, Fact, Listing, Run
from memcontract.base.errors import NoVerdict, Problem, Refused, ServiceError
from memcontract.model.actor import Sent
from .calls import TimedOut
from .clock import RunTimes
from .stopwatch import Stopwatch
from .user import StepContext, User

SEEDS_A_CALL = 100

_ENDED = ("completed", "failed")
_ENDED_OR_BUFFERED = (*_ENDED, "in_buffer")


def send_add(user: User, step: StepContext, request: Add, *, stop_at_buffer: bool) -> Sent:
    times = None if stop_at_buffer else user.service.run_times
    watch = Stopwatch(step.caller.clock)
    call = watch.timed(partial(user.adapter.add, user.timed_scope, request))
    sent = _send(user, step, request.key, call, stop_at_buffer, times, watch)
    if sent.status == "completed" and not sent.unconfirmed:
        step.latency = watch.latency("add")
    return sent


def send_seeds(
    user: User, step: StepContext, facts: Sequence[Fact], key_of: Callable[[int], str], buffered: bool
) -> Sent:
    """Each call of a bulk seed gets the time of a step."""
    total = Sent("completed", [])
    allowance = step.caller.deadline - step.started
    for start in range(0, len(facts), SEEDS_A_CALL):
        if start:
            step.caller = step.caller.until(step.caller.clock.now() + allowance)
        key = key_of(start // SEEDS_A_CALL)
        call = partial(user.adapter.seed, user.timed_scope, facts[start : start + SEEDS_A_CALL], key)
        sent = _send(user, step, key, call, buffered)
        total.status, total.detail = sent.status, sent.detail
        total.keys += sent.keys
        total.unconfirmed |= sent.unconfirmed
        total.reported = None if total.reported is None or sent.reported is None else total.reported + sent.reported
        if sent.status != ("in_buffer" if buffered else "completed"):
            break
    return total


def _send(
    user: User,
    step: StepContext,
    key: str,
    call: Callable[[], Run],
    stop_at_buffer: bool,
    times: RunTimes | None = None,
    watch: Stopwatch | None = None,
) -> Sent:
    caller, capabilities = step.caller, user.adapter.capabilities
    run_ends = caller.clock.now() + user.service.target.run_timeout
    user.begin_write(key)
    try:
        sender = caller.until(run_ends) if capabilities.blocking_writes else caller
        run = _checked(sender.write(call, idempotent=capabilities.idempotent_writes))
    except ServiceError as error:
        if error.not_accepted:
            user.end_write(key)
        if isinstance(error, Refused) and error.not_accepted:
            return Sent("refused", None, str(error))
        if isinstance(error, TimedOut) and capabilities.blocking_writes:
            return Sent("running")
        raise
    if user.service.target.quiet and (run.status, run.id, run.operations) == ("completed", None, None):
        run = Run("running")  # a bare reply may only mean "queued", and the target says that it does
    user.note_run(key, run)
    ended = _ENDED_OR_BUFFERED if stop_at_buffer else _ENDED
    if run.status not in ended:
        if run.id is None:
            return _await_quiet(user, step, key, run_ends, watch)
        run = _follow(user, step, key, run.id, run_ends, ended, times, watch)
    if run.status == "failed":
        user.end_failed_write(key)
    if run.status == "in_buffer" and run.id:
        user.hold_buffered(key, (run.id, {(operation.kind, operation.id) for operation in run.operations or ()}))
    reported = None if run.operations is None else list(run.operations)
    return Sent(run.status, reported, run.error, [key] if run.status == "completed" else [])


def _await_quiet(user: User, step: StepContext, key: str, until: float, watch: Stopwatch | None) -> Sent:
    """For a write that gives no run to follow: it has ended once the listing has stopped changing."""
    clock, quiet = step.caller.clock, user.service.target.quiet
    if not quiet or not user.adapter.can("list"):
        remedy = (
            'if it never does, set quiet = "10s" in the target'
            if user.adapter.can("list")
            else "`quiet` needs a listing"
        )
        raise ServiceError(Problem("the service accepted the write, but gave no run id to follow", remedy))
    before = last = user.last_listing and _texts(user.last_listing)
    asked = changed_at = clock.now()
    for _ in clock.ticks(until + quiet):
        asked_before, asked = asked, clock.now()
        listing = user.list(step)
        if not listing.complete:
            raise NoVerdict("the listing was capped, so it cannot show when the write has ended")
        if (texts := _texts(listing)) != last:
            last, changed_at = texts, clock.now()
            if watch:
                watch.ended_since(asked_before)
        elif asked >= changed_at + quiet:
            # A listing that never changed may only mean that the work has not begun, so `sweep` looks again.
            return Sent("completed", None, None, [] if last == before else [key], unconfirmed=last == before)
    return Sent("running")


def _texts(listing: Listing) -> dict[str, str]:
    return {memory.id: memory.text for memory in listing.memories if not memory.shared}


def _follow(
    user: User,
    step: StepContext,
    key: str,
    run_id: str,
    until: float,
    ended: Collection[str],
    times: RunTimes | None = None,
    watch: Stopwatch | None = None,
) -> Run:
    clock = step.caller.clock
    start = seen_running = clock.now()
    for _ in clock.ticks(until, times.polls() if times else (0.0,)):
        asked = clock.now()
        run = _checked(step.caller.read(partial(user.adapter.poll, user.timed_scope, run_id)))
        user.note_run(key, run)
        if run.status in ended:
            break
        seen_running = asked
    if watch:
        watch.ended_since(seen_running)
    if times and run.status == "completed":
        times.note(seen_running - start, asked - start)
    return run


def follow_buffered(user: User, step: StepContext, sent: Sent, keys: Collection[str]) -> bool:
    """Add to `sent` what earlier, buffered writes have committed since. True if there is any news."""
    news = False
    for key in keys:
        if not (waiting := user.take_buffered(key)):
            continue
        run_id, known = waiting
        run = _follow(user, step, key, run_id, step.started + user.service.target.run_timeout, _ENDED_OR_BUFFERED)
        told = known | {(operation.kind, operation.id) for operation in sent.reported or ()}
        fresh = [operation for operation in run.operations or () if (operation.kind, operation.id) not in told]
        if fresh and sent.reported is not None:
            sent.reported = [*fresh, *(sent.reported or ())]
        elif run.status == "completed" and run.operations is None:
            sent.reported = None  # there is nothing to look for, so all of `settle` is waited out
        if run.status in ("failed", "running"):
            sent.status, sent.detail = run.status, f"an earlier, buffered run: {run.error or 'no reason given'}"
        elif run.status == "completed":
            sent.keys.append(key)
        else:
            user.hold_buffered(key, (run_id, known | {(operation.kind, operation.id) for operation in fresh}))
        news |= bool(fresh) or run.status != "in_buffer"
    return news


def _checked(run: Run) -> Run:
    if not isinstance(run, Run) or run.status not in ("running", "in_buffer", "completed", "failed"):
        raise ServiceError("the adapter returned something other than a memcontract.Run with a known status")
    return run
