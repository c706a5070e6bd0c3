"""The first half of a write: hand it to the service, and follow its run to the end."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from memcontract.adapters.base import Add, Fact, Listing, Run
from memcontract.base.errors import NoVerdict, Refused, ServiceError
from memcontract.checks.matchers import matches
from memcontract.model.history import Operation
from memcontract.model.matcher import Matcher
from memcontract.replay.calls import TimedOut
from memcontract.replay.clock import RunTimes
from memcontract.replay.user import StepContext, User

SEEDS_A_CALL = 100

_LULL_SHARE = 0.97
"""The first poll after a lull should find most runs still going, or nothing is learnt from it."""
_ENDED = ("completed", "failed")
_ENDED_OR_BUFFERED = (*_ENDED, "in_buffer")

Status = Literal["completed", "in_buffer", "refused", "failed", "running", "no-match"]


@dataclass
class Sent:
    """How a write ended, before any read has confirmed it."""

    status: Status
    reported: list[Operation] | None = None
    detail: str | None = None
    keys: list[str] = field(default_factory=list)
    """Open writes that end once reads have settled."""
    promised: str | None = None
    """For an update, the text that some memory should come to hold."""
    emptied: bool = False
    settled_at: float = 0.0
    """When reads may no longer lag behind it."""


def send_add(user: User, turn: StepContext, request: Add, *, stop_at_buffer: bool) -> Sent:
    times = None if stop_at_buffer or user.service.offline else user.service.run_times
    return _send(user, turn, request.key, partial(user.adapter.add, user.scope, request), stop_at_buffer, times)


def send_seeds(
    user: User, turn: StepContext, facts: Sequence[Fact], key_of: Callable[[int], str], buffered: bool
) -> Sent:
    """Each call of a bulk seed gets the time of a step."""
    total = Sent("completed", [])
    allowance = turn.caller.deadline - turn.started
    for start in range(0, len(facts), SEEDS_A_CALL):
        if start:
            turn.caller = turn.caller.until(turn.caller.clock.now() + allowance)
        key = key_of(start // SEEDS_A_CALL)
        call = partial(user.adapter.seed, user.scope, facts[start : start + SEEDS_A_CALL], key)
        sent = _send(user, turn, key, call, buffered)
        total.status, total.detail = sent.status, sent.detail
        total.keys += sent.keys
        total.reported = None if total.reported is None or sent.reported is None else total.reported + sent.reported
        if sent.status != ("in_buffer" if buffered else "completed"):
            break
    return total


def _send(
    user: User,
    turn: StepContext,
    key: str,
    call: Callable[[], Run],
    stop_at_buffer: bool,
    times: RunTimes | None = None,
) -> Sent:
    caller, capabilities = turn.caller, user.adapter.capabilities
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
    user.note_run(key, run)
    ended = _ENDED_OR_BUFFERED if stop_at_buffer else _ENDED
    if run.status not in ended:
        if run.id is None:
            raise ServiceError("the service accepted the write, but gave no run id to follow")
        run = _follow(user, turn, key, run.id, run_ends, ended, times)
    if run.status == "failed" and not user.open_writes.get(key):
        user.end_write(key)  # one that can be polled is left to cleanup, which waits for what it half wrote
    if run.status == "in_buffer" and run.id:
        user.buffered[key] = run.id, {(operation.kind, operation.id) for operation in run.operations or ()}
    reported = None if run.operations is None else list(run.operations)
    return Sent(run.status, reported, run.error, [key] if run.status == "completed" else [])


def _follow(
    user: User,
    turn: StepContext,
    key: str,
    run_id: str,
    until: float,
    ended: Collection[str],
    times: RunTimes | None = None,
) -> Run:
    clock = turn.caller.clock
    start = seen_running = clock.now()
    for _ in clock.ticks(until, times.lull if times else 0.0):
        asked = clock.now()
        run = _checked(turn.caller.read(partial(user.adapter.poll, user.scope, run_id)))
        user.note_run(key, run)
        if run.status in ended:
            break
        seen_running = asked
    if times and run.status == "completed":
        times.note((seen_running - start) * _LULL_SHARE)
    return run


def follow_buffered(user: User, turn: StepContext, sent: Sent, keys: Collection[str]) -> bool:
    """Add to `sent` what earlier, buffered writes have committed since. True if there is any news."""
    news = False
    for key in keys:
        if not (waiting := user.buffered.pop(key, None)):
            continue  # a parallel step is seeing to it
        run_id, known = waiting
        run = _follow(user, turn, key, run_id, turn.started + user.service.target.run_timeout, _ENDED_OR_BUFFERED)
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
            user.buffered[key] = run_id, known | {(operation.kind, operation.id) for operation in fresh}
        news |= bool(fresh) or run.status != "in_buffer"
    return news


def _checked(run: Run) -> Run:
    if not isinstance(run, Run) or run.status not in ("running", "in_buffer", "completed", "failed"):
        raise ServiceError("the adapter returned something other than a memcontract.Run with a known status")
    return run


def send_edit(user: User, turn: StepContext, listing: Listing, matcher: Matcher, new_text: str | None) -> Sent:
    """Delete the user's own memories that match or, given `new_text`, rewrite them."""
    own = (memory for memory in listing.memories if not memory.owner and not memory.background)
    chosen = [memory for memory in own if matches(matcher, memory, {})]
    if not listing.complete:
        raise NoVerdict(f"the listing was capped, so not every memory that matches {matcher.describe()} is known")
    if not chosen:
        return Sent("no-match", [])
    if any(memory.id not in user.owned.created for memory in chosen):
        raise NoVerdict("a matching memory is not known to be this user's own, so it is left alone")
    try:
        for memory in chosen:
            if new_text is None:
                turn.caller.read(partial(user.adapter.delete, user.scope, memory.id))
            else:
                turn.caller.write(partial(user.adapter.update, user.scope, memory.id, new_text), idempotent=False)
    except Refused as error:
        return Sent("refused", None, str(error))
    if new_text is None:
        return Sent("completed", [Operation(kind="delete", id=memory.id) for memory in chosen])
    return Sent("completed", promised=new_text)


def send_purge(user: User, turn: StepContext) -> Sent:
    try:
        turn.caller.read(partial(user.adapter.purge, user.scope))
    except Refused as error:
        return Sent("refused", None, str(error))
    return Sent("completed", emptied=True)
