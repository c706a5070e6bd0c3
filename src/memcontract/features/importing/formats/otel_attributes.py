"""A span's attributes as one flat table, however the exporter wrapped, nested or prefixed them."""

import re
from collections.abc import Iterator
from typing import Any

from ..containers.loose_json import unpacked
from ..parts import first, mapping, objects

_PAYLOAD = re.compile(r".*\.(?:value|arguments|result|content|input|output)$")
"""These hold the app's own data. `gen_ai.input` and `gen_ai.output` only hold further attributes."""
_MESSAGE_LISTS = re.compile(r"llm\.(?:in|out)put_messages(?:\..*)?")


def attributes_of(holder: dict[str, Any]) -> dict[str, Any]:
    columns = {key.removeprefix("attributes."): item for key, item in holder.items() if key.startswith("attributes.")}
    return dict(pair for key, value in (_pairs(holder) | columns).items() for pair in _flat(key, value))


def _pairs(holder: dict[str, Any]) -> dict[str, Any]:
    listed = unpacked(first(holder, "attributes", "tags", "fields"))
    if isinstance(listed, dict):
        return listed
    return {str(item.get("key")): plain(item.get("value")) for item in objects(listed)}


def _flat(key: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, list) and _MESSAGE_LISTS.fullmatch(key) and not any("role" in each for each in objects(value)):
        value = dict(enumerate(value))
    is_payload = _PAYLOAD.fullmatch(key) and key not in ("gen_ai.input", "gen_ai.output")
    if isinstance(value, dict) and not is_payload and key not in ("message", "content"):
        for name, inner in value.items():
            yield from _flat(f"{key}.{name}", inner)
    elif value is not None and value == value:  # a data frame fills its gaps with NaN
        yield key, value


def plain(value: Any) -> Any:
    """OTLP wraps every value in an object that names its type."""
    if not isinstance(value, dict) or len(value) != 1:
        return value
    [(kind, inner)] = value.items()
    if kind in ("kvlistValue", "kvlist_value"):
        return _pairs({"attributes": mapping(inner).get("values")})
    if kind in ("arrayValue", "array_value"):
        return [plain(item) for item in objects(mapping(inner).get("values"))]
    return inner if kind.endswith(("Value", "_value")) else value
