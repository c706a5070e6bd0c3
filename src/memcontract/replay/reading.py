"""Reads that wait out a lagging index. No assertion steers this, so a failed one is never retried into a pass."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from memcontract.adapters.base import Listing, Query
from memcontract.model.history import Memory
from memcontract.replay.user import StepContext, User

_MOST_PROBES = 3
_PROBE_LENGTH = 200
_PROBE_LIMIT = 20


def settled_listing(user: User, turn: StepContext) -> Listing:
    for _ in turn.caller.clock.ticks(user.settled_at):
        listing = user.list(turn)
        if not user.is_stale(listing.memories):
            break
    return listing


def settled_search(user: User, turn: StepContext, query: Query, others: Iterable[User]) -> Sequence[Memory]:
    """`others` wait too: their memories must be searchable before this user's not finding them means anything."""
    for other in others:
        _await_index(other, turn, query)
    hits = user.search(turn, query)
    if _await_index(user, turn, query) or user.is_stale(hits):
        for _ in turn.caller.clock.ticks(user.settled_at):
            hits = user.search(turn, query)
            if not user.is_stale(hits):
                break
    return hits


def _await_index(user: User, turn: StepContext, like: Query) -> bool:
    """Search for the newest writes by their own words until they show. True if there was anything to wait for."""
    probes = dict([*user.unsearched.items()][-_MOST_PROBES:])
    if user.adapter.capabilities.consistent_reads or not probes:
        return False
    limit = min(_PROBE_LIMIT, user.adapter.capabilities.max_limit or _PROBE_LIMIT)
    for _ in turn.caller.clock.ticks(user.settled_at):
        for memory_id, text in probes.items():
            if memory_id in user.unsearched:
                user.search(turn, Query(text=text[:_PROBE_LENGTH], limit=limit, retrieval=like.retrieval))
        if not any(memory_id in user.unsearched for memory_id in probes):
            break
    user.searched_in_vain |= all(memory_id in user.unsearched for memory_id in probes)
    user.unsearched.clear()
    return True
