"""In the worker: reads what a function returned."""

import ast
import dataclasses
import json
import math
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from memcontract.base.errors import ServiceError

_TEXT = ("text", "content", "memory", "page_content")
_LISTS = ("results", "memories")
_SHAPES = "Return texts; or mappings or objects with `text`, `content` or `memory`; or one text, a memory a line."
_ROWS = " A row needs named columns: in SQLite, set `row_factory = sqlite3.Row` and select `... AS text`."
_DEEPEST = 8


def memories_in(result: Any, function: str) -> "str | list[dict[str, Any]]":
    """A block of text as it is, or else plain data for each memory."""
    if isinstance(result := _parsed(result), str):
        return _plain(result)  # type: ignore[no-any-return]
    refuse_error(result, function)
    items = next((found for name in _LISTS if (found := _field(result, name)) is not None), result)
    if isinstance(items, Mapping | bytes | str) or not isinstance(items, Iterable) or _field(items, "model_fields_set"):
        raise ServiceError(f"`{function}` returned {_kind(items)}. {_SHAPES}")
    return [_memory(item, function) for item in items]


def refuse_error(result: Any, function: str) -> None:
    """Tools for an agent often return their errors. Nobody can say whether that was an outage or a bug."""
    result = _parsed(result)
    error: Any = result if isinstance(result, BaseException) else None
    with suppress(Exception):  # a write may return anything, such as a row whose session is closed
        error = error or _field(result, "error")
        if not error and (_field(result, "status") in ("error", "failed") or _field(result, "success") is False):
            error = _field(result, "message") or "it did not succeed"
    if error and isinstance(error, str | Mapping | BaseException | bool):
        raise ServiceError(f"`{function}` returned an error: {_plain(str(error))[:300]}")


def _parsed(result: Any) -> Any:
    """A text that is JSON, or a list as Python prints it, becomes data if it has the shape of a result."""
    if isinstance(result, str) and (
        match := re.fullmatch(r"(?s)\s*(?:```\w*\s*)?([\[{].*[\]}])\s*(?:```\s*)?", result)
    ):
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                data = parse(match[1])
                if isinstance(data, list) and all(isinstance(item, str | dict) for item in data):
                    return data
                if isinstance(data, dict) and (not data or data.keys() & {*_LISTS, "error"}):
                    return data or []
    return result


def _memory(item: Any, function: str) -> dict[str, Any]:
    if isinstance(item, str):
        return {"text": _plain(item)}
    text = next((text for name in _TEXT if (text := _text(_field(item, name))) is not None), None)
    if text is None:
        raise ServiceError(f"`{function}` returned {_kind(item)} as a memory. {_SHAPES}{_ROWS * (type(item) is tuple)}")
    memory_id = next((found for name in ("id", "memory_id") if (found := _field(item, name)) is not None), None)
    owner, score, metadata = (_field(item, name) for name in ("user_id", "score", "metadata"))
    return {
        "text": _plain(text),
        "id": memory_id if memory_id is None or isinstance(memory_id, int) else str(memory_id),
        "owner": None if owner is None else str(owner),
        "score": _score(score),
        "metadata": _metadata(metadata),
    }


def _text(value: Any) -> str | None:
    """Frameworks also keep a text as a message's `parts`."""
    if isinstance(value, str):
        return value
    parts = [_field(part, "text") for part in _field(value, "parts") or ()]
    return "\n".join(part for part in parts if isinstance(part, str)) if parts else None


def _score(value: Any) -> float | None:
    with suppress(TypeError, ValueError, OverflowError):
        return float(value) if math.isfinite(float(value)) else None
    return None


def _metadata(value: Any) -> dict[str, Any]:
    if isinstance(value, str):  # a JSON column, as SQLite returns it
        with suppress(ValueError):
            value = json.loads(value)
    return data if isinstance(data := _plain(value), dict) else {}


def _plain(value: Any, within: tuple[int, ...] = ()) -> Any:
    """What JSON and UTF-8 can hold. Anything else becomes its text."""
    if isinstance(value, str):
        return value.encode("utf-8", "replace").decode()
    if value is None or isinstance(value, int) or (isinstance(value, float) and math.isfinite(value)):
        return value
    if id(value) in within or len(within) > _DEEPEST:
        return "..."
    within += (id(value),)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    elif hasattr(value, "model_fields_set"):  # a pydantic model
        value = dict(value)
    if isinstance(value, Mapping):
        return {_plain(str(key)): _plain(item, within) for key, item in value.items()}
    return [_plain(item, within) for item in value] if isinstance(value, list | tuple) else _plain(str(value))


def _field(item: Any, name: str) -> Any:
    if callable(getattr(item, "keys", None)) and hasattr(item, "__getitem__"):  # also the rows of database drivers
        return item[name] if name in [*item.keys()] else None
    return getattr(item, name, None)


def _kind(value: Any) -> str:
    if isinstance(value, Mapping):
        return f"a mapping with the keys {', '.join(map(str, value)) or '(none)'}"
    return "None" if value is None else f"an object of the type {type(value).__name__}"
