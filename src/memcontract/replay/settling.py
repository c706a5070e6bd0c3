"""The second half of a write: wait until reads show it, and work out what it changed."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from memcontract.adapters.base import Listing
from memcontract.model.actor import Sent
from memcontract.model.history import STRANGER, Memory, Operation
from memcontract.model.memory_ids import may_be_reused
from .user import UNKNOWN, StepContext, User


def settle(
    user: User, step: StepContext, sent: Sent, old_texts: Mapping[str, str], beside: Sequence[Operation]
) -> tuple[Listing, float]:
    """The listing once it shows the write, or once `settle` has passed; and the time at which that passes.

    `beside` is what parallel writes reported.
    """
    clock = step.caller.clock
    settled_at = clock.now() + user.service.target.settle
    lists = user.adapter.can("list")
    nothing_to_look_for = not lists or (sent.reported is None and not sent.emptied and sent.promised is None)
    if nothing_to_look_for and not user.adapter.capabilities.consistent_reads:
        clock.sleep(settled_at - clock.now())
    superseded, listing = _deleted(beside), UNKNOWN
    for _ in clock.ticks(settled_at) if lists else ():
        listing = _with_unlisted(user, step, user.list(step), sent.reported or ())
        shown = _shows(sent, _with_shared(user, listing), old_texts, superseded)
        if shown and not user.is_stale(_not_rewritten(listing, sent)):
            break
    created = {operation.id for operation in sent.reported or () if operation.kind == "create"}
    unseen = user.never_seen(created) - superseded - _deleted(sent.reported or ())
    for key in sent.keys:
        user.end_write(key, may_still_land=bool(unseen) and listing.complete)
    return listing, settled_at


def _deleted(operations: Sequence[Operation]) -> set[str]:
    return {operation.id for operation in operations if operation.kind == "delete"}


def is_reused(memory_id: str, own: Mapping[str, Memory], old_texts: Mapping[str, str]) -> bool:
    """For an id that was just deleted: it seems to have gone to another memory, so waiting will not make it go."""
    if memory_id not in own or memory_id not in old_texts:
        return False
    return may_be_reused(memory_id) and own[memory_id].text != old_texts[memory_id]


def _with_shared(user: User, listing: Listing) -> dict[str, Memory]:
    """A write may change a shared memory that is not ours. Its hash then shows that."""
    return {memory.id: memory for memory in listing.memories if memory.shared} | user.own(listing)


def _not_rewritten(listing: Listing, sent: Sent) -> list[Memory]:
    """The memories that this write cannot have brought back."""
    if sent.reported is None:
        return []
    written = {operation.id for operation in sent.reported}
    return [memory for memory in listing.memories if memory.id not in written]


def _shows(sent: Sent, own: Mapping[str, Memory], old_texts: Mapping[str, str], superseded: Collection[str]) -> bool:
    if sent.emptied:
        return all(memory.shared or memory.owner for memory in own.values())
    if sent.promised is not None:
        return any(sent.promised in memory.text for memory in own.values())
    for memory_id, kind in {operation.id: operation.kind for operation in sent.reported or ()}.items():
        if kind == "delete":
            shown = memory_id not in own or is_reused(memory_id, own, old_texts)
        else:
            shown = memory_id in own and (kind == "create" or own[memory_id].text != old_texts.get(memory_id))
        if not shown and memory_id not in superseded:
            return False
    return True


def _with_unlisted(user: User, step: StepContext, listing: Listing, reported: Sequence[Operation]) -> Listing:
    """Fetch by id what a cap may hide, and what may have gone to a shared topic, which listings can leave out."""
    if not user.adapter.can("get"):
        return listing
    listed = {memory.id for memory in listing.memories}
    fetched: list[Memory] = []
    for memory_id, kind in {operation.id: operation.kind for operation in reported}.items():
        if memory_id not in listed and not (kind == "delete" and listing.complete):
            memory = step.caller.read(partial(user.adapter.get, user.timed_scope, memory_id))
            fetched += user.observe(step, [memory] if memory else [])
    hidden = [memory for memory in fetched if memory.shared or not listing.complete]
    return Listing([*listing.memories, *hidden], listing.complete)


def operations_of(
    user: User, sent: Sent, before: Listing, after: Listing, old_texts: Mapping[str, str], beside: Sequence[Operation]
) -> list[Operation] | None:
    """What the service reported, with texts, plus whatever else the listings show it did."""
    comparable = before.complete and after.complete
    if sent.reported is None and not comparable:
        return None
    operations = [_with_text(operation, user, old_texts) for operation in sent.reported or ()]
    if comparable:
        told = {operation.id for operation in (*operations, *beside)}
        freed = _deleted(beside) - {op.id for op in (*operations, *beside) if op.kind != "delete"}
        for change in differences(user, before, after, strangers=False):
            if change.id not in told:
                operations.append(change)
            elif change.id in freed and change.kind == "update":  # a parallel delete freed the id for a new memory
                operations.append(change.model_copy(update={"kind": "create", "before": None}))
    return operations


def _with_text(operation: Operation, user: User, old_texts: Mapping[str, str]) -> Operation:
    # A text that only the report holds could be a stranger's, unless the write itself created it.
    told = operation.text if operation.kind == "create" and not user.is_elsewhere(operation.id) else None
    before = old_texts.get(operation.id) if operation.kind == "update" else None
    text = user.texts.get(operation.id, told)
    if operation.kind == "delete":  # its id may be another memory's by now
        text = old_texts.get(operation.id, text)
    return Operation(kind=operation.kind, id=operation.id, text=text, before=before)


def differences(user: User, before: Listing, after: Listing, *, strangers: bool) -> list[Operation]:
    """Among the user's own memories, or strangers' shared ones. Anyone may change those, so they are no evidence."""
    sides = (_with_shared(user, side) for side in (before, after))
    old, new = ({key: m.text for key, m in side.items() if (m.owner == STRANGER) == strangers} for side in sides)
    found = partial(Operation, reported=False)
    changes = [found(kind="create", id=key, text=text) for key, text in new.items() if key not in old]
    changes += [
        found(kind="update", id=key, text=new[key], before=text)
        for key, text in old.items()
        if new.get(key, text) != text
    ]
    changes += [found(kind="delete", id=key, text=text) for key, text in old.items() if key not in new]
    return sorted(changes, key=lambda operation: (operation.kind, operation.text))
