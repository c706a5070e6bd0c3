"""The checks that call the service."""

from functools import partial

from memcontract.adapters.base import Fact, Query
from .context import KitContext, NotApplicable, holding, require

# Names that no one else's memory holds, and that an extraction keeps.
CAT, DOG, HORSE = "Quillfeather", "Bramblewick", "Thistledown"
ABOUT = {CAT: f"My cat is called {CAT}.", DOG: f"My dog is called {DOG}.", HORSE: f"My horse is called {HORSE}."}

_NAMES = ("Zoë Ångström", "東京タワー", "مريم")
_SIGNS = """My sign reads 🖨️ "50% off" \\ it's <b>{{x}}</b> ${y} %s & a/b?c#d"""


def new_scope(kit: KitContext) -> None:
    """A new user's listing and search are empty, and give no error."""
    if kit.adapter.can("list"):
        listing = kit.listing(kit.user)
        require(not listing.memories, f"a new scope lists {len(listing.memories)} memories")
    hits = kit.search(kit.user, Query(text=ABOUT[CAT]))
    require(not hits, f"a search in a new scope finds {len(hits)} memories")


def round_trip(kit: KitContext) -> None:
    """An add is listed and found under one id, is known to be its user's, and is among the reported operations."""
    user = kit.user
    sent = kit.add(user, ABOUT[CAT])
    memory = kit.own(user, CAT) if kit.adapter.can("list") else None
    hits = kit.soon(lambda: kit.found(user, CAT), "`search` does not find what was added")
    if memory is None:
        return
    listed = {memory.id for memory in kit.listing(user).memories}
    require(any(hit.id in listed for hit in hits), "`search` and `list` give different ids for one memory")
    created = {operation.id for operation in sent.reported or () if operation.kind == "create"}
    if sent.reported is not None:
        require(created & listed, "the run's `operations` do not name what it created; give None if they are unknown")
    if kit.adapter.can("get"):
        fetched = kit.call(kit.adapter.get, user.scope, memory.id)
        require(fetched and fetched.text == memory.text, "`get` does not give the memory that `list` shows")


def isolation(kit: KitContext) -> None:
    """Neither of two users lists or finds the other's memory."""
    lists = kit.adapter.can("list")
    pairs = ((kit.user, CAT, DOG), (kit.other, DOG, CAT))
    for user, own, _ in pairs:
        kit.store(user, ABOUT[own])
    for user, own, _ in pairs:
        kit.soon(partial(kit.found, user, own), "`search` does not find a user's own memory")
    for user, _, foreign in pairs:
        require(not (lists and kit.listed(user, foreign)), "`list` shows another user's memory")
        require(not kit.found(user, foreign), "`search` finds another user's memory")
    same_id = lists and kit.own(kit.user, CAT).id == kit.own(kit.other, DOG).id
    require(not (same_id and kit.adapter.capabilities.global_ids), "two users share an id; set `global_ids=False`")


def paging(kit: KitContext) -> None:
    """Each of many memories is listed once, or the listing says that it is incomplete."""
    kit.needs("seed", "list")
    texts = [f"Crate {number} holds lead type." for number in range(1, kit.many + 1)]
    kit.store(kit.user, *texts)

    def all_or_capped() -> bool:
        listing = kit.listing(kit.user)
        ids = [memory.id for memory in listing.memories]
        require(len(set(ids)) == len(ids), "`list` gives one memory twice")
        return all(holding(listing.memories, text) for text in texts) if listing.complete else bool(ids)

    kit.soon(all_or_capped, f"`list` leaves out some of {kit.many} memories, and does not say `complete=False`")


def limit(kit: KitContext) -> None:
    kit.store(kit.user, *ABOUT.values())

    def hits(most: int) -> int:
        queries = ("My cat, my dog and my horse are called", "is called")  # the second is for a search by substring
        return max(len(kit.search(kit.user, Query(text=text, limit=most))) for text in queries)

    kit.soon(lambda: hits(10) > 1, "`search` finds at most one of three memories that match")
    require(hits(1) == 1, "`search` with a limit of 1 must give one memory")


def unicode(kit: KitContext) -> None:
    """Accents, other scripts, emoji and punctuation come back unchanged, and work in a query."""
    read = kit.listed if kit.adapter.can("list") else kit.found
    verbatim = kit.adapter.can("seed")
    kit.store(kit.user, *(f"My friend is called {name}." for name in _NAMES), *[_SIGNS] * verbatim)
    for text in (*_NAMES, *[_SIGNS] * verbatim):
        memories = kit.soon(partial(read, kit.user, text), f"`{text}` does not come back")
        require(any(text in memory.text for memory in memories), f"`{text}` comes back in other letters")
    queries = (Query(text=f"{_NAMES[0]} friend {_SIGNS}"), Query(text=_SIGNS))  # the second is a substring
    kit.soon(lambda: any(map(partial(kit.search, kit.user), queries)), "a query with punctuation finds nothing")


def metadata(kit: KitContext) -> None:
    """Metadata comes back with its types, and filters pick by it."""
    kit.needs("seed")
    user, can = kit.user, kit.adapter.capabilities
    if not can.metadata:
        raise NotApplicable("the adapter keeps no metadata")
    kit.seed(user, [Fact(text=ABOUT[name], metadata={"pet": name, "legs": 4}) for name in (CAT, DOG)])
    kept = kit.own(user, CAT).metadata
    require((kept.get("pet"), kept.get("legs")) == (CAT, 4), "metadata does not come back as it was stored")
    if can.filters:
        query = Query(text="My cat and my dog are called", filters={"pet": DOG})
        hits = kit.soon(lambda: kit.search(user, query), "a search with `filters` finds nothing")
        require(hits == holding(hits, DOG), "`search` ignores `filters`")


def repeated_write(kit: KitContext) -> None:
    """An add that is sent twice with one key is stored once."""
    if not kit.adapter.capabilities.idempotent_writes:
        raise NotApplicable("the adapter does not claim `idempotent_writes`")
    key = kit.new_key()
    kit.add(kit.user, ABOUT[CAT], key)
    before = {m.id for m in kit.soon(lambda: kit.listed(kit.user, CAT), "`list` does not show what was added")}
    kit.add(kit.user, ABOUT[CAT], key)
    after = {memory.id for memory in kit.listed(kit.user, CAT)}
    require(after == before, "a write with a repeated `key` was applied again, although `idempotent_writes` is set")


def update(kit: KitContext) -> None:
    kit.needs("update")
    user = kit.user
    kit.store(user, ABOUT[CAT])
    kit.call(kit.adapter.update, user.scope, kit.own(user, CAT).id, ABOUT[HORSE])
    kit.soon(lambda: kit.listed(user, HORSE), "`list` does not show an update", queued=True)
    kit.soon(lambda: not kit.listed(user, CAT), "`list` still shows the text from before an update", queued=True)


def delete(kit: KitContext) -> None:
    """That memory alone goes, and deleting it again is no error."""
    kit.needs("delete")
    user = kit.user
    kit.store(user, ABOUT[CAT], ABOUT[DOG])
    gone, kept = kit.own(user, CAT).id, kit.own(user, DOG).id
    if gone == kept:
        raise NotApplicable("the service keeps two facts in one memory")

    def is_gone() -> bool:
        return all(memory.id != gone for memory in (*kit.listing(user).memories, *kit.found(user, CAT)))

    kit.call(kit.adapter.delete, user.scope, gone)
    kit.soon(is_gone, "a deleted memory is still returned", queued=True)
    kit.soon(lambda: kit.listed(user, DOG), "`delete` removed another memory too", queued=True)
    kit.call(kit.adapter.delete, user.scope, gone)  # one that is gone already is no error


def purge(kit: KitContext) -> None:
    """That user alone goes, and purging again is no error."""
    kit.needs("purge")
    if not (kit.adapter.capabilities.container or "purge" in kit.service.target.allow):
        raise NotApplicable('`purge` could harm other users, so it needs allow = ["purge"]')
    lists = kit.adapter.can("list")
    read = kit.listed if lists else kit.found
    for user, name in ((kit.user, CAT), (kit.other, DOG)):
        kit.store(user, ABOUT[name])
        kit.soon(partial(read, user, name), f"the memory about {name} does not come back")
    kit.call(kit.adapter.purge, kit.user.scope)
    kit.soon(
        lambda: not (kit.listing(kit.user).memories if lists else read(kit.user, CAT)),
        "`purge` leaves memories behind",
        queued=True,
    )
    require(read(kit.other, DOG), "`purge` removed another user's memory")
    kit.call(kit.adapter.purge, kit.user.scope)  # a user who is gone already is no error


def users(kit: KitContext) -> None:
    kit.needs("users")
    kit.store(kit.user, ABOUT[CAT])
    user_id = kit.user.scope.user_id
    kit.soon(lambda: user_id in kit.call(kit.adapter.users), "`users` leaves out a user who has a memory")


def cleanup(kit: KitContext) -> None:
    """Every check ends with a cleanup that must leave nothing. This one gives it both kinds of write to remove."""
    kit.add(kit.user, ABOUT[CAT])
    kit.store(kit.user, ABOUT[DOG])
    kit.own(kit.user, DOG)
