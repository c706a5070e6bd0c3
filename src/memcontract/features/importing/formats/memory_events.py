"""An app's own record of a memory call, such as `{"event": "memory.search", "query": ..., "results": [...]}`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ..containers.loose_json import unpacked
from ..log import Fragment, MemoryCall, Scope
from ..memory_calls import WRITES
from ..messages import holds_messages, is_message, read_messages, time_of
from ..parts import first, label, mapping, objects
from ..vocabulary import Vocabulary
from .ids import fill_ids
from .memory_spans import SEARCH, TELLING_NAME, operation_named, records_in

NAME = "memory events"

_LONGEST_NAME = 60
_TALK = {"text", "answered", "messages"}


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    if not (words.own_memory_fields or words.memory_fields(tuple(record))):
        return None
    flat = _flat(record)
    operation = _operation(flat, words)
    said = _is_said(record, words)
    # A message may bear the name of a memory tool, but only an event says in another field that it is a call.
    name = _name({key: value for key, value in flat.items() if key != "name"}, words) if said else None
    if operation is None or (said and not (name and TELLING_NAME.search(name) and operation_named(name))):
        return None
    talk = _TALK.intersection(words.fields(tuple(record)))
    if talk - {"text"} and not (operation and _name(flat, words)):
        return None  # a question with its answer, or a conversation, which `beside` looks at
    fragment = Fragment("rows", start=time_of(record, words), memory=_call(operation, flat, words))
    fill_ids(fragment, flat, words)
    sent = [record] if said else unpacked(words.get(flat, "messages"))
    if not fragment.conversation and (trace := label(first(flat, "trace_id", "traceId"))):
        fragment.kind, fragment.trace = "root", trace
    elif operation in WRITES and holds_messages(sent, words):
        fragment.entries = read_messages(sent, words)
        fragment.kind = "history" if fragment.conversation and not said else "rows"
    return [fragment]


def beside(record: dict[str, Any], fragment: Fragment, words: Vocabulary) -> list[Fragment]:
    """The calls that a record of messages also holds, as under `retrieved_memories`. `fragment` is its messages."""
    calls = list(_calls_in(record, words))
    if fragment.kind == "history":
        messages = objects(words.get(record, "messages"))
        calls += (call for message in messages for call in _calls_in(message, words))
    return [replace(fragment, entries=[], reply=[], omitted=(), order=None, memory=call) for call in calls]


def _calls_in(record: dict[str, Any], words: Vocabulary) -> Iterator[MemoryCall]:
    if words.own_memory_fields and _operation(flat := _flat(record), words) == SEARCH:
        yield _call(SEARCH, flat, words)
        return
    for key in _telling_keys(tuple(record)):
        value = unpacked(record[key])
        events = [_flat(event) for event in objects(value) or objects([value])]
        named = [(operation_named(_name(event, words) or key), event) for event in events]
        known = [
            _call(name, event, words)
            for name, event in named
            if name and (name != SEARCH or _get(event, "query", words))
        ]
        yield from known
        has_content = isinstance(value, list | dict) or (isinstance(value, str) and " " in value)
        if value and has_content and len(known) < max(len(events), 1):
            yield MemoryCall("")


@lru_cache(maxsize=1024)
def _telling_keys(keys: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(TELLING_NAME.search, keys))


def _is_said(record: dict[str, Any], words: Vocabulary) -> bool:
    """A table gives its events the columns of a message too, but leaves the speaker empty."""
    speaker = words.get(record, "role")
    return is_message(record, words) and (isinstance(speaker, dict) or not speaker or bool(words.role(speaker)))


def _flat(record: dict[str, Any], depth: int = 3) -> dict[str, Any]:
    """With the fields of the objects inside it, such as `data`, both as `query` and as `data.query`."""
    flat = dict(record)
    for key, value in record.items() if depth else ():
        if isinstance(value, dict) or (isinstance(value, str) and value.startswith("{")):
            for name, inner in _flat(mapping(value), depth - 1).items():
                flat.setdefault(name, inner)
                flat[f"{key}.{name}"] = inner
    return flat


def _get(flat: dict[str, Any], meaning: str, words: Vocabulary) -> Any:
    return first(flat, *words.memory_fields(tuple(flat)).get(meaning, ()))


def _name(flat: dict[str, Any], words: Vocabulary) -> str | None:
    """What the event is called. Of several candidates, one that speaks of memory."""
    values = (flat[key] for key in words.memory_fields(tuple(flat)).get("operation", ()))
    names = [value for value in values if isinstance(value, str) and 0 < len(value) <= _LONGEST_NAME]
    return next(filter(TELLING_NAME.search, names), next(iter(names), None))


def _operation(flat: dict[str, Any], words: Vocabulary) -> str | None:
    """Empty if the record only looks like a memory call, and None if it does not."""
    name, own = _name(flat, words), words.own_memory_fields
    query, results = label(_get(flat, "query", words)), _get(flat, "results", words)
    telling = bool(name and TELLING_NAME.search(name))
    if name and (telling or own) and (operation := operation_named(name)):
        return operation
    query_is_text = bool(_TALK.intersection(words.fields(words.memory_fields(tuple(flat)).get("query", ()))))
    if query and (("query" in own and not query_is_text) or (results is not None and (telling or "results" in own))):
        return SEARCH
    return "" if telling or (query and isinstance(unpacked(results), list)) else None


def _call(operation: str, flat: dict[str, Any], words: Vocabulary) -> MemoryCall:
    results = _get(flat, "results", words)
    if results is None and operation != SEARCH:
        results = {"id": flat.get("memory_id"), "text": first(flat, "memory", "text", "content")}
    query = label(_get(flat, "query", words)) or label(first(flat, "text", "content", "input"))
    return MemoryCall(
        operation,
        query if operation == SEARCH else None,
        tuple(record for record in records_in(results) if any(record)),
        scope=Scope(label(_get(flat, "agent", words)), label(words.get(flat, "session") or flat.get("run_id"))),
        unrecorded=results if isinstance(results, int) and operation == SEARCH else 0,
        failed=bool(flat.get("error")),
    )
