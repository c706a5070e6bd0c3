"""The checks that call the service."""

from __future__ import annotations

from functools import partial

from memcontract.adapters.base import Fact, Query
from memcontract.features.doctor.conformance.probe import NotApplicable, Probe, holding, require

# Names that no one else's memory holds, and that an extraction keeps.
CAT, DOG, HORSE = "Quillfeather", "Bramblewick", "Thistledown"
ABOUT = {CAT: f"My cat is called {CAT}.", DOG: f"My dog is called {DOG}.", HORSE: f"My horse is called {HORSE}."}

_NAMES = ("Zoë Ångström", "東京タワー", "مريم")
_SIGNS = """My sign reads 🖨️ "50% off" \\ it's <b>{{x}}</b> ${y} %s & a/b?c#d"""


def new_scope(probe: Probe) -> None:
    listing = probe.listing(probe.user)
    require(not listing.memories, f"a new scope lists {len(listing.memories)} memories")
    hits = probe.search(probe.user, Query(text=ABOUT[CAT]))
    require(not hits, f"a search in a new scope finds {len(hits)} memories")


def round_trip(probe: Probe) -> None:
    user = probe.user
    sent = probe.add(user, ABOUT[CAT])
    memory = probe.own(user, CAT)
    hits = probe.soon(lambda: probe.found(user, CAT), "`search` does not find what was added")
    listed = {memory.id for memory in probe.listing(user).memories}
    require(any(hit.id in listed for hit in hits), "`search` and `list` give different ids for one memory")
    created = {operation.id for operation in sent.reported or () if operation.kind == "create"}
    if sent.reported is not None:
        require(created & listed, "the run's `operations` do not name what it created; give None if they are unknown")
    if probe.adapter.can("get"):
        fetched = probe.call(probe.adapter.get, user.scope, memory.id)
        require(fetched and fetched.text == memory.text, "`get` does not give the memory that `list` shows")


def isolation(probe: Probe) -> None:
    pairs = ((probe.user, CAT, DOG), (probe.other, DOG, CAT))
    for user, own, _ in pairs:
        probe.store(user, ABOUT[own])
    for user, own, _ in pairs:
        probe.soon(partial(probe.found, user, own), "`search` does not find a user's own memory")
    for user, _, foreign in pairs:
        require(not probe.listed(user, foreign), "`list` shows another user's memory")
        require(not probe.found(user, foreign), "`search` finds another user's memory")
    same_id = probe.own(probe.user, CAT).id == probe.own(probe.other, DOG).id
    require(not (same_id and probe.adapter.capabilities.global_ids), "two users share an id; set `global_ids=False`")


def paging(probe: Probe) -> None:
    probe.needs("seed")
    texts = [f"Crate {number} holds lead type." for number in range(1, probe.many + 1)]
    probe.store(probe.user, *texts)

    def all_or_capped() -> bool:
        listing = probe.listing(probe.user)
        ids = [memory.id for memory in listing.memories]
        require(len(set(ids)) == len(ids), "`list` gives one memory twice")
        return all(holding(listing.memories, text) for text in texts) if listing.complete else bool(ids)

    probe.soon(all_or_capped, f"`list` leaves out some of {probe.many} memories, and does not say `complete=False`")


def limit(probe: Probe) -> None:
    probe.store(probe.user, *ABOUT.values())

    def hits(most: int) -> int:
        return len(probe.search(probe.user, Query(text="My cat, my dog and my horse are called", limit=most)))

    probe.soon(lambda: hits(10) > 1, "`search` finds at most one of three memories that match")
    require(hits(1) == 1, "`search` with a limit of 1 must give one memory")


def unicode(probe: Probe) -> None:
    verbatim = probe.adapter.can("seed")
    probe.store(probe.user, *(f"My friend is called {name}." for name in _NAMES), *[_SIGNS] * verbatim)
    for text in (*_NAMES, *[_SIGNS] * verbatim):
        memories = probe.soon(partial(probe.listed, probe.user, text), f"`{text}` does not come back")
        require(any(text in memory.text for memory in memories), f"`{text}` comes back in other letters")
    query = Query(text=f"{_NAMES[0]} friend {_SIGNS}")
    probe.soon(lambda: probe.search(probe.user, query), "a query with accents and punctuation finds nothing")


def metadata(probe: Probe) -> None:
    probe.needs("seed")
    user, can = probe.user, probe.adapter.capabilities
    if not can.metadata:
        raise NotApplicable("the adapter keeps no metadata")
    probe.seed(user, [Fact(text=ABOUT[name], metadata={"pet": name, "legs": 4}) for name in (CAT, DOG)])
    kept = probe.own(user, CAT).metadata
    require((kept.get("pet"), kept.get("legs")) == (CAT, 4), "metadata does not come back as it was stored")
    if can.filters:
        query = Query(text="My cat and my dog are called", filters={"pet": DOG})
        hits = probe.soon(lambda: probe.search(user, query), "a search with `filters` finds nothing")
        require(hits == holding(hits, DOG), "`search` ignores `filters`")


def repeated_write(probe: Probe) -> None:
    if not probe.adapter.capabilities.idempotent_writes:
        raise NotApplicable("the adapter does not claim `idempotent_writes`")
    key = probe.new_key()
    probe.add(probe.user, ABOUT[CAT], key)
    before = {m.id for m in probe.soon(lambda: probe.listed(probe.user, CAT), "`list` does not show what was added")}
    probe.add(probe.user, ABOUT[CAT], key)
    after = {memory.id for memory in probe.listed(probe.user, CAT)}
    require(after == before, "a write with a repeated `key` was applied again, although `idempotent_writes` is set")


def update(probe: Probe) -> None:
    probe.needs("update")
    user = probe.user
    probe.store(user, ABOUT[CAT])
    probe.call(probe.adapter.update, user.scope, probe.own(user, CAT).id, ABOUT[HORSE])
    probe.soon(lambda: probe.listed(user, HORSE), "`list` does not show an update", queued=True)
    probe.soon(lambda: not probe.listed(user, CAT), "`list` still shows the text from before an update", queued=True)


def delete(probe: Probe) -> None:
    probe.needs("delete")
    user = probe.user
    probe.store(user, ABOUT[CAT], ABOUT[DOG])
    gone, kept = probe.own(user, CAT).id, probe.own(user, DOG).id
    if gone == kept:
        raise NotApplicable("the service keeps two facts in one memory")

    def is_gone() -> bool:
        return all(memory.id != gone for memory in (*probe.listing(user).memories, *probe.found(user, CAT)))

    probe.call(probe.adapter.delete, user.scope, gone)
    probe.soon(is_gone, "a deleted memory is still returned", queued=True)
    probe.soon(lambda: probe.listed(user, DOG), "`delete` removed another memory too", queued=True)
    probe.call(probe.adapter.delete, user.scope, gone)  # one that is gone already is no error


def purge(probe: Probe) -> None:
    probe.needs("purge")
    if not (probe.adapter.capabilities.container or "purge" in probe.service.target.allow):
        raise NotApplicable('`purge` could harm other users, so it needs allow = ["purge"]')
    for user, name in ((probe.user, CAT), (probe.other, DOG)):
        probe.store(user, ABOUT[name])
        probe.own(user, name)
    probe.call(probe.adapter.purge, probe.user.scope)
    probe.soon(lambda: not probe.listing(probe.user).memories, "`purge` leaves memories behind", queued=True)
    require(probe.listed(probe.other, DOG), "`purge` removed another user's memory")
    probe.call(probe.adapter.purge, probe.user.scope)  # a user who is gone already is no error


def users(probe: Probe) -> None:
    probe.needs("users")
    probe.store(probe.user, ABOUT[CAT])
    user_id = probe.user.scope.user_id
    probe.soon(lambda: user_id in probe.call(probe.adapter.users), "`users` leaves out a user who has a memory")


def cleanup(probe: Probe) -> None:
    """Every check ends with a cleanup that must leave nothing. This one gives it both kinds of write to remove."""
    probe.add(probe.user, ABOUT[CAT])
    probe.store(probe.user, ABOUT[DOG])
    probe.own(probe.user, DOG)
