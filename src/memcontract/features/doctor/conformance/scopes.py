"""The checks of what an adapter claims about agents, sessions, teams, time and filters."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from memcontract.adapters.base import Fact, Query
from memcontract.model.filters import NESTED, Condition
from memcontract.model.visibility import Place
from memcontract.replay.needs import LONGEST_WAIT
from memcontract.replay.user import User
from .behaviour import ABOUT, CAT, DOG, HORSE
from .context import KitContext, NotApplicable, holding, require

_AGES = {CAT: 9, DOG: 30, HORSE: 100}
"""As text, they would sort the other way round."""
_COMPARISONS = {
    "eq": (30, {DOG}),
    "ne": (30, {CAT, HORSE}),
    "gt": (30, {HORSE}),
    "gte": (30, {DOG, HORSE}),
    "lt": (30, {CAT}),
    "lte": (30, {CAT, DOG}),
    "in": ([9, 100], {CAT, HORSE}),
}
_SHORTEST_EXPIRY = 2.0


def kept_apart(dimension: str, kit: KitContext) -> None:
    """For `agent` and `session`. Whether they see each other's memories is the target's choice."""
    _needs_scope(kit, dimension)
    one, two = (kit.sample.users[Place("user", **{dimension: name})] for name in ("one", "two"))
    _store_and_find(kit, (one, CAT), (two, DOG))
    if dimension in kit.service.target.isolates:
        message = f"a search under one {dimension} finds another's memory, although the target `isolates` them"
        require(not kit.found(one, DOG) and not kit.found(two, CAT), message)


def teams(kit: KitContext) -> None:
    """A teammate finds the team's memory, and nobody finds more than they may."""
    _needs_scope(kit, "team")
    member, mate, rival = (
        kit.sample.users[Place(u, team=t)] for u, t in (("user", "one"), ("other", "one"), ("other", "two"))
    )
    _store_and_find(kit, (member, CAT), (rival, DOG), (kit.user, HORSE))
    kit.soon(lambda: kit.found(mate, CAT), "`search` does not find what a teammate wrote in the team")
    require(not kit.found(mate, HORSE), "a team's `search` finds what a teammate wrote outside the team")
    require(not kit.found(rival, CAT) and not kit.found(member, DOG), "`search` finds another team's memory")
    require(not kit.found(kit.other, CAT), "a `search` that names no team finds a team's memory")


def _needs_scope(kit: KitContext, dimension: str) -> None:
    if dimension not in kit.can.scopes:
        raise NotApplicable(f"the adapter has no {dimension}s")


def _store_and_find(kit: KitContext, *pairs: tuple[User, str]) -> None:
    for user, name in pairs:
        kit.store(user, ABOUT[name])
    for user, name in pairs:
        kit.soon(partial(kit.found, user, name), f"`search` as {user.place.describe()} does not find its own memory")
        if kit.adapter.can("list"):
            kit.own(user, name)


def expiry(kit: KitContext) -> None:
    """A memory goes after its `expires_in`, and one with longer to live stays."""
    kit.needs("seed")
    if kit.can.expiry is None:
        raise NotApplicable("the adapter has no expiry")
    user, start = kit.user, datetime.now(UTC)
    lifetime = max(kit.can.expiry, 3600.0 if kit.can.clock else _SHORTEST_EXPIRY)
    user.set_time(start)
    kit.seed(user, [Fact(text=ABOUT[DOG], expires_in=lifetime * 1000)])
    kit.soon(lambda: kit.found(user, DOG), "`search` does not find a memory that has yet to expire")
    if not kit.can.clock and 2 * lifetime > LONGEST_WAIT:
        raise NotApplicable("the service has no clock, and its shortest expiry is too long to wait for")
    kit.seed(user, [Fact(text=ABOUT[CAT], expires_in=lifetime)])
    if not kit.can.clock:
        kit.sample.clock.sleep(2 * lifetime)
    user.set_time(start + timedelta(seconds=2 * lifetime) if kit.can.clock else datetime.now(UTC))
    kit.soon(lambda: not kit.found(user, CAT), "`search` still finds a memory after its `expires_in`", queued=True)
    require(kit.found(user, DOG), "a memory has expired before its time")


def operators(kit: KitContext) -> None:
    """Each filter operator that the adapter claims picks the right ones of 9, 30 and 100."""
    kit.needs("seed")
    if not (kit.can.filters and kit.can.operators):
        raise NotApplicable("the adapter has no filter operators")
    nested = NESTED in kit.can.operators
    fields = {name: {"age": age} | ({"pet": {"age": age}} if nested else {}) for name, age in _AGES.items()}
    kit.seed(kit.user, [Fact(text=ABOUT[name], metadata=metadata) for name, metadata in fields.items()])

    def names(*conditions: Condition) -> set[str]:
        hits = kit.search(kit.user, Query(text="My cat, my dog and my horse are called", conditions=conditions))
        return {name for name in _AGES if holding(hits, name)}

    kit.soon(lambda: len(names()) == len(_AGES), "`search` does not find three memories that match")
    wrong = [name for name, conditions, wanted in _filters(kit.can.operators) if names(*conditions) != wanted]
    require(not wrong, f"a filter on the numbers 9, 30 and 100 gives the wrong memories with {', '.join(wrong)}")


def _filters(claimed: frozenset[str]) -> Iterator[tuple[str, list[Condition], set[str]]]:
    comparisons = {name: comparison for name, comparison in _COMPARISONS.items() if name in claimed}
    for name, (value, wanted) in comparisons.items():
        yield f"`{name}`", [Condition(("age",), name, value)], wanted
        if NESTED in claimed:
            yield f"`{name}` on a nested field", [Condition(("pet", "age"), name, value)], wanted
    if {"gt", "lt"} <= claimed:
        yield "`gt` and `lt` together", [Condition(("age",), "gt", 9), Condition(("age",), "lt", 100)], {DOG}


def update_metadata(kit: KitContext) -> None:
    kit.needs("seed", "update", "list")
    if not (kit.can.update_metadata and kit.can.metadata):
        raise NotApplicable("the adapter's `update` takes no metadata")
    user = kit.user
    kit.seed(user, [Fact(text=ABOUT[CAT], metadata={"pet": "cat"})])
    data: dict[str, Any] = {"metadata": {"pet": "horse"}}
    kit.call(partial(kit.adapter.update, **data), user.scope, kit.own(user, CAT).id, ABOUT[HORSE])
    updated = kit.soon(lambda: kit.listed(user, HORSE), "`list` does not show an update", queued=True)
    require(updated[0].metadata.get("pet") == "horse", "the metadata of an update does not come back")
