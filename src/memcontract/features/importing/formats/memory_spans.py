"""The steps of a trace that call a memory service, and what every kind of memory call has in common."""

import re
from functools import lru_cache
from typing import Any

from ..containers.loose_json import unpacked
from ..log import MemoryCall, MemoryRecord, Scope
from ..parts import as_text, first, label, mapping

SEARCH = "search_memory"
TELLING_NAME = re.compile(r"memor(?:y|ies)|mem0|recall|remember|hindsight|engram|graphiti|(?<![a-z])zep(?![a-z])", re.I)

_CONVENTIONAL = re.compile(r"[a-z]+_memory(?:_store)?")
_VERBS = {
    SEARCH: "search|searched|query|queried|retrieve|retrieved|retrieval|recall|recalled|lookup|find|fetch|get|read",
    "create_memory": "add|added|create|created|write|written|store|stored|save|saved|insert|put|remember|retain",
    "update_memory": "update|updated",
    "upsert_memory": "upsert",
    "delete_memory": "delete|deleted|forget|remove|removed",
}
_FILLER = re.compile(r"user|long|term|client|async|graph|service|relevant|from|to|v?\d+")
_ONLY_AN_ID = re.compile(r"(?=.*\d)[\w:.-]+", re.A)
_TEXT = ("memory", "text", "content", "fact", "page_content")
_LISTS = ("memories", "results", "items", "data", "facts", "edges", "output", "outputs", "documents")
_AGENT = ("gen_ai.agent.id", "gen_ai.agent.name")
_SESSION = ("gen_ai.conversation.id", "session.id")


def memory_call(attributes: dict[str, Any]) -> MemoryCall | None:
    """By OpenTelemetry's conventions, in which the query and the records are there only if the app opted in."""
    operation = str(attributes.get("gen_ai.operation.name"))
    query = label(attributes.get("gen_ai.memory.query.text"))
    if not _CONVENTIONAL.fullmatch(operation) and not (query and operation == "None"):
        return None
    listed = unpacked(attributes.get("gen_ai.memory.records"))
    records = records_in(listed) if isinstance(listed, list | dict) else ()
    if one := label(attributes.get("gen_ai.memory.record.id")):
        records += () if any(record.id == one for record in records) else (MemoryRecord(one, ""),)
    count = label(attributes.get("gen_ai.memory.record.count")) or ""
    return MemoryCall(
        operation if operation != "None" else SEARCH,
        query,
        records,
        scope=Scope(label(first(attributes, *_AGENT)), label(first(attributes, *_SESSION))),
        unrecorded=max(int(count[:9]) - len(records), 0)
        if count.isdecimal()
        else bool(listed and isinstance(listed, str)),
        failed=bool(attributes.get("error.type")),
    )


def records_in(value: Any) -> tuple[MemoryRecord, ...]:
    """Memories as services and tracers list them: texts, or objects that have one, perhaps under `results`."""
    value = unpacked(value)
    if isinstance(value, list):
        return tuple(record for item in value for record in records_in(item))
    if not isinstance(value, dict):
        text = value.strip() if isinstance(value, str) else ""  # a number only counts them
        return (
            () if not text else (MemoryRecord(text, "") if _ONLY_AN_ID.fullmatch(text) else MemoryRecord(None, text),)
        )
    if lists := [value[key] for key in _LISTS if isinstance(value.get(key), list)]:
        return records_in(lists[0])
    content = first(value, *_TEXT)
    inner = first(content, *_TEXT) if isinstance(content, dict) else None
    return (MemoryRecord(label(first(value, "id", "memory_id", "uuid")), as_text(inner or content).strip()),)


@lru_cache(maxsize=1024)
def operation_named(name: str) -> str | None:
    """OpenTelemetry's word for `mem0.search` or `addMemory`. None if the name says more, as `chat_with_memory` does."""
    words = re.findall(r"[a-z\d]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())
    named = {word: operation for word in words for operation, verbs in _VERBS.items() if re.fullmatch(verbs, word)}
    if not all(word in named or TELLING_NAME.match(word) or _FILLER.fullmatch(word) for word in words):
        return None
    return next((named[word] for word in named if word != "store"), named.get("store"))  # in `memory_store.search`


def named_memory_call(name: Any, given: Any, returned: Any) -> MemoryCall | None:
    """A step of any tracer whose name leaves no doubt. A search must also show its query."""
    operation = operation_named(str(name)[:100]) if TELLING_NAME.search(str(name)) else None
    if not operation:
        return None
    given = unpacked(given)
    arguments = mapping(given) | mapping(mapping(given).get("kwargs"))
    arguments |= mapping(arguments.get("filters"))
    query = label(given) or label(first(arguments, "query", "input", "text", "question"))
    query = query or next(
        filter(None, map(label, listed if isinstance(listed := arguments.get("args"), list) else ())), None
    )
    if operation == SEARCH and not query:
        return None
    scope = Scope(label(arguments.get("agent_id")), label(first(arguments, "run_id", "session_id")))
    return MemoryCall(operation, query if operation == SEARCH else None, records_in(returned), scope=scope)


def possible_memory_call(name: Any, kind: Any, attributes: dict[str, Any] | None = None) -> MemoryCall | None:
    """For a step that gives no message. Its input has no agreed shape, so it can only be pointed out."""
    marked = any(key.startswith("gen_ai.memory.") for key in attributes or ())
    if marked or str(kind).lower() in ("retriever", "retrieval") or TELLING_NAME.search(f"{name} {kind}"):
        return MemoryCall("")
    return None
