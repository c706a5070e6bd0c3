"""The arguments and results of an adapter's methods as JSON, for the way to the worker and back."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import datetime, timedelta
from typing import Any

from pydantic import BaseModel

from .. import base

_BUILDERS: dict[str, Any] = {
    "mapping": dict,
    "tuple": tuple,
    "frozenset": frozenset,
    "datetime": datetime.fromisoformat,
    "timedelta": lambda seconds: timedelta(seconds=seconds),
}


def encode(value: Any) -> Any:
    """What is none of our types, such as a library's object in metadata, travels as its text."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list):
        return [encode(item) for item in value]
    if isinstance(value, Mapping):
        return {"mapping": [[str(key), encode(item)] for key, item in value.items()]}
    if isinstance(value, tuple | set | frozenset):
        return {"tuple" if isinstance(value, tuple) else "frozenset": [encode(item) for item in value]}
    if isinstance(value, datetime):
        return {"datetime": value.isoformat()}
    if isinstance(value, timedelta):
        return {"timedelta": value.total_seconds()}
    kind = next((kind for kind in type(value).__mro__ if getattr(base, kind.__name__, None) is kind), None)
    if kind and (is_dataclass(kind) or issubclass(kind, BaseModel)):
        names = kind.model_fields if issubclass(kind, BaseModel) else [field.name for field in fields(kind)]
        return {kind.__name__: encode({name: getattr(value, name) for name in names})}
    return str(value)


def decode(data: Any) -> Any:
    if isinstance(data, list):
        return [decode(item) for item in data]
    if not isinstance(data, dict):
        return data
    [(kind, content)] = data.items()
    return _BUILDERS[kind](decode(content)) if kind in _BUILDERS else getattr(base, kind)(**decode(content))
