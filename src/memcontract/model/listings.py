"""Stores a listing as what changed since an earlier one, so that a file grows no faster than its case.

Both functions change a history's JSON data in place. A shortened step has `listing` in place of `memories`:

    listing: {as_after: step 7, without: [m2], with: [{id: m9, text: ...}]}
"""

from bisect import insort
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .history import Memory

LONG_LISTING = 8
"""With fewer unchanged memories than this, a listing costs little when it is written whole."""

SHORT_LISTINGS = 2
"""The version of a run record in which a listing may be stored as what changed."""

_MOST_LISTED = 20_000_000
"""Over all the listings of one history. A small file could otherwise unfold into more than the machine can hold."""

_Data = dict[str, Any]


def shorten_listings(history: _Data, *, every_write: bool = False) -> bool:
    """Whether any was shortened. Without `every_write`, only long listings are."""
    listings: dict[str, list[_Data]] = {}
    last_seen_in: dict[tuple[object, ...], str] = {}
    shortened = False
    for label, record in labelled_records(history):
        memories = record.get("memories")
        if not memories:
            listings.pop(label, None)
            continue
        keys = [(memory["id"], memory.get("owner"), memory.get("score")) for memory in memories]
        # The steps of several users may take turns, so the nearest listing need not be the last one.
        earlier = dict.fromkeys(last_seen_in[key] for key in keys if key in last_seen_in)
        options = filter(None, (_change(name, listings[name], memories) for name in earlier if name in listings))
        change = min(options, key=lambda each: len(each["with"]) + len(each["without"]), default=None)
        fewest_kept = 1 if every_write and "status" in record else LONG_LISTING
        if change and len(memories) - len(change["with"]) >= fewest_kept:
            del record["memories"]
            record["listing"] = {key: value for key, value in change.items() if value}
            shortened = True
        listings[label] = memories
        last_seen_in |= dict.fromkeys(keys, label)
    return shortened


def _change(label: str, before: Sequence[_Data], after: Sequence[_Data]) -> _Data | None:
    """None where no change gives the very same listing, as when an id is there twice."""
    old, new = {memory["id"]: memory for memory in before}, {memory["id"]: memory for memory in after}
    without = [memory_id for memory_id in old if memory_id not in new]
    changed = {memory_id: memory for memory_id, memory in new.items() if not _same(old.get(memory_id), memory)}
    if _ids_after(old, without, changed) != [memory["id"] for memory in after]:
        return None
    return {"as_after": label, "without": without, "with": [*changed.values()]}


def _same(old: _Data | None, new: _Data) -> bool:
    """To Python, `1` equals `true` and `1.0`. To a matcher of metadata it may not."""
    return old is not None and old == new and repr(old.get("metadata")) == repr(new.get("metadata"))


def _ids_after(old: Mapping[str, Any], without: Sequence[str], changed: Mapping[str, Any]) -> list[str]:
    """A listing is in the order of its ids: m1, m2, and so on."""
    gone = set(without)
    ids = [memory_id for memory_id in old if memory_id not in gone]
    for memory_id in changed:
        if memory_id not in old:
            insort(ids, memory_id, key=lambda each: (len(each), each))
    return ids


def restore_listings(history: _Data) -> None:
    """Listings then share their memories, each validated once. Raises what Python does on data of another shape."""
    records: dict[str, _Data] = {}
    listed = 0
    for label, record in labelled_records(history):
        if "listing" in record:
            change = record.pop("listing")
            earlier = records[change["as_after"]]
            if isinstance(earlier["memories"][0], dict):
                earlier["memories"] = [Memory.model_validate(memory) for memory in earlier["memories"]]
            old = {memory.id: memory for memory in earlier["memories"]}
            changed = {memory.id: memory for memory in map(Memory.model_validate, change.get("with", ()))}
            ids = _ids_after(old, change.get("without", ()), changed)
            record["memories"] = [*map((old | changed).__getitem__, ids)]
            listed += len(ids)
            if listed > _MOST_LISTED:
                raise ValueError("too many memories are listed")
        records[label] = record


def histories_in(record: _Data) -> Iterator[_Data]:
    return (sample.get("history", {}) for case in record["cases"] for sample in case.get("samples", ()))


def labelled_records(history: _Data) -> Iterator[tuple[str, _Data]]:
    """Every record that may hold a listing, in the order of time, with a name for it."""
    for record in history.get("steps", ()):
        label = f"step {record['step']}.{record['part']}" if record.get("part") else f"step {record['step']}"
        for number, late in enumerate(record.get("late", ()), 1):
            yield f"late commit {number} of {label}", late["record"]
        yield label, record
