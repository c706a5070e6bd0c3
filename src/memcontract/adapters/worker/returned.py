"""In the worker: reads what a `search` or `list` function returned."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from memcontract.base.errors import ServiceError

_TEXT = ("text", "content", "memory", "page_content")
_LISTS = ("results", "memories")
_SHAPES = "Return texts; or mappings or objects with `text`, `content` or `memory`; or one text, a memory a line."


def memories_in(result: Any, function: str) -> "str | list[dict[str, Any]]":
    """A block of text as it is, or else plain data for each memory."""
    if isinstance(result, str):
        return result
    items = next((found for name in _LISTS if (found := _field(result, name)) is not None), result)
    if isinstance(items, Mapping | bytes | str) or not isinstance(items, Iterable) or _field(items, "model_fields_set"):
        raise ServiceError(f"`{function}` returned {_kind(items)}. {_SHAPES}")
    return [_memory(item, function) for item in items]


def _memory(item: Any, function: str) -> dict[str, Any]:
    if isinstance(item, str):
        return {"text": item}
    text = next((text for name in _TEXT if (text := _text(_field(item, name))) is not None), None)
    if text is None:
        raise ServiceError(f"`{function}` returned {_kind(item)} as a memory. {_SHAPES}")
    memory_id = next((found for name in ("id", "memory_id") if (found := _field(item, name)) is not None), None)
    owner, score, metadata = (_field(item, name) for name in ("user_id", "score", "metadata"))
    return {
        "text": text,
        "id": memory_id if memory_id is None or isinstance(memory_id, int) else str(memory_id),
        "owner": None if owner is None else str(owner),
        "score": float(score) if hasattr(score, "__float__") else None,
        "metadata": _metadata(metadata),
    }


def _text(value: Any) -> str | None:
    """Frameworks also keep a text as a message's `parts`."""
    if isinstance(value, str):
        return value
    parts = [_field(part, "text") for part in _field(value, "parts") or ()]
    return "\n".join(part for part in parts if isinstance(part, str)) if parts else None


def _metadata(value: Any) -> dict[str, Any]:
    if isinstance(value, str) and value.startswith("{"):  # a JSON column, as SQLite returns it
        value = json.loads(value)
    return {str(key): item for key, item in value.items()} if isinstance(value, Mapping) else {}


def _field(item: Any, name: str) -> Any:
    if callable(getattr(item, "keys", None)) and hasattr(item, "__getitem__"):  # also the rows of database drivers
        return item[name] if name in [*item.keys()] else None
    return getattr(item, name, None)


def _kind(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"a mapping with the keys {', '.join(map(str, value)) or '(none)'}"
    return "None" if value is None else f"an object of the type {type(value).__name__}"
