"""The steps of a trace that call a memory service."""

import re
from typing import Any

from ..containers.loose_json import unpacked
from ..log import MemoryCall
from ..parts import Content, label

_OPERATION = re.compile(r"[a-z]+_memory(?:_store)?")
_TELLING_NAME = re.compile(
    r"memor(?:y|ies)|mem0|recall|remember|hindsight|engram|graphiti|(?<![a-z])zep(?![a-z])", re.I
)


def memory_call(attributes: dict[str, Any]) -> MemoryCall | None:
    """By OpenTelemetry's conventions, in which the query and the records are there only if the app opted in."""
    operation = str(attributes.get("gen_ai.operation.name"))
    query = label(attributes.get("gen_ai.memory.query.text"))
    if not _OPERATION.fullmatch(operation):
        return MemoryCall("search_memory", query=query, records=_records(attributes)) if query else None
    return MemoryCall(operation, query=query, records=_records(attributes))


def _records(attributes: dict[str, Any]) -> tuple[tuple[str | None, str], ...]:
    listed = unpacked(attributes.get("gen_ai.memory.records"))
    items = map(unpacked, listed) if isinstance(listed, list) else ()
    records = (item if isinstance(item, dict) else {"content": item} for item in items)
    return tuple((label(record.get("id")), Content.of(record.get("content")).text) for record in records)


def possible_memory_call(name: Any, kind: Any) -> MemoryCall | None:
    """For a step that gives no message. Its input has no agreed shape, so it can only be pointed out."""
    if str(kind).lower() in ("retriever", "retrieval") or _TELLING_NAME.search(str(name)):
        return MemoryCall("")
    return None
