"""Empties a scope without ever touching what is not known to be its own."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from memcontract.adapters.base import Adapter, Run, Scope
from memcontract.base.errors import ServiceError
from memcontract.model.config import Target
from memcontract.model.memory_ids import may_be_reused
from .calls import Caller
from .ownership import OwnedMemories

_TIME_TO_DELETE = 2.0


@dataclass
class Leftovers:
    open_writes: dict[str, str | None] = field(default_factory=dict)
    """Writes that may still land."""
    problem: str | None = None
    """Why the scope may not be empty now."""


def clean(
    adapter: Adapter,
    caller: Caller,
    owned: OwnedMemories,
    open_writes: Mapping[str, str | None],
    target: Target,
    patience: float = 0.0,
    listed: Collection[str] = (),
) -> Leftovers:
    """Open runs get `patience` to end. They are asked about first: one that ended after the listing would be missed.

    `listed` are the ids that a listing showed as the scope's own after its last write, which need no further look.
    """
    left = Leftovers(_await_writes(adapter, caller, owned, open_writes, target.settle, patience))
    try:
        by_id = adapter.can("list") and adapter.can("delete")
        if adapter.can("purge") and (adapter.capabilities.container or (not by_id and "purge" in target.allow)):
            caller.read(partial(adapter.purge, owned.scope))
        elif adapter.can("list"):
            left.problem = _delete_by_id(adapter, caller, owned, target.settle, listed if by_id else ())
        else:
            left.problem = "the adapter cannot list, and may not purge"
        if adapter.can("release"):
            caller.read(partial(adapter.release, owned.scope))
    except ServiceError as error:
        left.problem = str(error)
    return left


def release_quietly(adapter: Adapter, caller: Caller, scope: Scope) -> None:
    """For a scope that was only read, where the adapter may still hold a connection."""
    if adapter.can("release"):
        with suppress(ServiceError):
            caller.once(partial(adapter.release, scope))


def _await_writes(
    adapter: Adapter,
    caller: Caller,
    owned: OwnedMemories,
    open_writes: Mapping[str, str | None],
    settle: float,
    patience: float,
) -> dict[str, str | None]:
    """The writes that may still land, or may not show in a listing yet."""
    clock, still_open = caller.clock, dict(open_writes)
    untold: dict[str, str | None] = {}
    for _ in clock.ticks(clock.now() + patience):
        for key, run_id in [*still_open.items()]:
            run = _poll(adapter, caller, owned, run_id) if run_id else None
            if run and run.status in ("completed", "failed"):
                del still_open[key]
                if run.operations is None and not adapter.capabilities.consistent_reads:
                    untold[key] = run_id
        if not any(still_open.values()):
            break
    if untold and clock.now() + settle > caller.deadline - _TIME_TO_DELETE:
        return still_open | untold
    if untold:
        clock.sleep(settle)
    return still_open


def _poll(adapter: Adapter, caller: Caller, owned: OwnedMemories, run_id: str) -> Run | None:
    try:
        # One try: if the service is down, the time is better spent on the deletes.
        run = caller.once(partial(adapter.poll, owned.scope, run_id))
    except ServiceError:
        return None
    owned.note_run(run)
    return run


def _is_still_ours(adapter: Adapter, caller: Caller, owned: OwnedMemories, memory_id: str) -> bool:
    """For an id that our write reported and the listing lacks. A service that merges duplicates across users reports
    a stranger's memory as created by us."""
    memory = caller.read(partial(adapter.get, owned.scope, memory_id)) if adapter.can("get") else None
    if memory and memory.owner:
        if not owned.is_named_owner(memory):
            owned.not_ours.add(memory_id)
        return memory_id not in owned.not_ours
    return bool(memory and memory.shared) or not may_be_reused(memory_id)


def _delete_by_id(
    adapter: Adapter, caller: Caller, owned: OwnedMemories, settle: float, listed: Collection[str]
) -> str | None:
    deleted = set(listed)
    passed_over: set[str] = set()  # a capped listing may yet show them as ours
    for memory_id in sorted(listed):
        caller.read(partial(adapter.delete, owned.scope, memory_id))
    lag = 0.0 if adapter.capabilities.consistent_reads else settle
    while True:
        for _ in caller.clock.ticks(min(caller.clock.now() + lag, caller.deadline - 1)):
            listing = caller.read(partial(adapter.list, owned.scope))
            ours = {memory.id for memory in listing.memories if owned.may_delete(memory)}
            # A memory that we created may be hidden by a capped or lagging listing, or lie in a shared topic.
            unlisted = owned.created - owned.not_ours - {memory.id for memory in listing.memories}
            todo = (ours | (unlisted - passed_over)) - deleted
            if todo or not ours:
                break
        if not todo:
            break
        if not adapter.can("delete"):
            return "the adapter cannot delete"
        for memory_id in sorted(todo):
            if memory_id in ours or _is_still_ours(adapter, caller, owned, memory_id):
                caller.read(partial(adapter.delete, owned.scope, memory_id))
                deleted.add(memory_id)
            else:
                passed_over.add(memory_id)
    if ours:
        return f"{len(ours)} memories are still listed after they were deleted"
    unknown = list(filter(owned.is_unclaimed, listing.memories))
    if unknown:
        return f"{len(unknown)} memories were not deleted, because the service does not say whose they are"
    return None if listing.complete else "its listing is capped and full of other memories, which may hide some"
