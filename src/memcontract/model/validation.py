"""Turns pydantic's errors into a cause and a remedy that make sense to someone who wrote YAML or TOML."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from memcontract.base.errors import Location, UsageError
from memcontract.model.base import FORMAT_VERSION
from memcontract.model.case import KeyPath
from memcontract.model.steps import STEP_TYPES
from memcontract.model.transcript import ROLES, Message

_EXPECTED = {
    "string_type": "text",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "int_from_float": "a whole number",
    "float_parsing": "a number",
    "float_type": "a number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "tuple_type": "a list",
    "list_type": "a list",
    "dict_type": "keys with values",
    "model_type": "keys with values",
    "date_from_datetime_parsing": "a day like 2026-03-10",
    "datetime_from_date_parsing": "a time like 2026-03-10T09:00:00Z",
}
_QUOTE_IT = "If this is meant as text, put it in quotes: an unquoted `: ` starts a key, and `[` a list."


@dataclass(frozen=True)
class Fault:
    path: KeyPath
    cause: str
    remedy: str | None = None


def suggest(word: str, known: Iterable[str]) -> str:
    """The nearest of the `known` words, or else the first few of them."""
    names = {name.lower(): name for name in known}
    if close := difflib.get_close_matches(word.strip().lower(), names, n=1):
        return f"Did you mean `{names[close[0]]}`?"
    shown = list(names.values())
    return f"Choose from: {', '.join(shown[:20])}{', ...' if len(shown) > 20 else ''}." if shown else "There are none."


def explain(error: ValidationError, model: type[BaseModel]) -> list[Fault]:
    details = error.errors(include_url=False)
    misspelt = {detail["loc"][:-1] for detail in details if detail["type"] == "extra_forbidden"}
    parents = {detail["loc"][:depth] for detail in details for depth in range(len(detail["loc"]))}
    faults: dict[KeyPath, Fault] = {}
    for detail in details:
        # A misspelt key is also a missing one, and a list whose items are wrong is also too short: say each once.
        if (detail["type"] == "missing" and detail["loc"][:-1] in misspelt) or detail["loc"] in parents:
            continue
        fault = _fault(detail, model)
        faults.setdefault(fault.path, fault)
    return list(faults.values())


def _fault(detail: ErrorDetails, model: type[BaseModel]) -> Fault:
    kind, value = detail["type"], detail["input"]
    path = tuple(key for key in detail["loc"] if not _is_union_label(key))
    name = next((f"`{key}`" for key in reversed(path) if isinstance(key, str)), "the file")
    if path and isinstance(path[-1], int):
        name = f"an entry of {name}"
    if kind == "extra_forbidden":
        key = str(detail["loc"][-1])
        keys = _keys_at(model, detail["loc"][:-1])
        is_prose = " " in key and not difflib.get_close_matches(key, keys)
        return Fault((*path[:-1], key), f"unknown key `{key}`", _QUOTE_IT if is_prose else suggest(key, keys))
    if kind == "step_verb":
        return _step_fault(path, value)
    if kind == "value_error":
        cause, _, remedy = str(detail["ctx"]["error"]).partition("\n")
        return Fault(path, cause, remedy or None)
    if kind == "missing":
        return Fault(path, f"{name} is missing", "Add it.")
    if value is None:
        return Fault(path, f"{name} has no value", "Give it one, or remove it. Text that starts with # needs quotes.")
    if kind == "literal_error":
        choices = str(detail["ctx"]["expected"]).replace(" or ", ", ").replace("'", "").split(", ")
        return Fault(path, f"{name} cannot be `{value}`", suggest(str(value), choices))
    if kind in ("too_short", "too_long"):
        least, most = detail["ctx"].get("min_length"), detail["ctx"].get("max_length")
        return Fault(path, f"{name} needs {f'at least {least}' if least else f'at most {most}'} entries")
    if kind in _EXPECTED:
        quote_it = kind == "string_type" and isinstance(value, Mapping | list)
        return Fault(path, f"{name} must be {_EXPECTED[kind]}", _QUOTE_IT if quote_it else None)
    return Fault(path, detail["msg"].replace("Input", name, 1))


def _is_union_label(key: str | int) -> bool:
    return isinstance(key, str) and (key.strip("<>") in STEP_TYPES if key.startswith("<") else key.endswith("]"))


def _step_fault(path: KeyPath, value: Any) -> Fault:
    keys = list(value) if isinstance(value, Mapping) else []
    verbs = [key for key in keys if key in STEP_TYPES]
    if len(verbs) > 1:
        return Fault((*path, verbs[1]), f"one step has both `{verbs[0]}` and `{verbs[1]}`", "Start each with `- `.")
    options = {field.alias or key for step in STEP_TYPES.values() for key, field in step.model_fields.items()}
    if unknown := [key for key in keys if key not in options]:
        return Fault((*path, unknown[0]), f"unknown step `{unknown[0]}`", suggest(unknown[0], STEP_TYPES))
    if keys:
        return Fault(path, "this step has no action", "If these keys belong to the step above, remove the `- `.")
    return Fault(path, "a step is an action with a value", "Write it like `- add: greeting` or `- list: all`.")


def _keys_at(model: type[BaseModel], loc: KeyPath) -> list[str]:
    for key in loc:
        if isinstance(key, str) and key.startswith("<"):
            model = STEP_TYPES.get(key.strip("<>"), model)
        elif key in model.model_fields:
            model = next(_models_in(model.model_fields[str(key)].annotation), model)
    return [field.alias or key for key, field in model.model_fields.items()] + list(ROLES if model is Message else ())


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        annotation.model_rebuild()
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def check_version(data: Any, place: Callable[[], Location]) -> None:
    """Refuse a file from a later format by name, before its new keys are taken for mistakes."""
    version = str(data.get("version", FORMAT_VERSION)) if isinstance(data, Mapping) else str(FORMAT_VERSION)
    if version == str(FORMAT_VERSION):
        return
    if re.fullmatch(r"[1-9][0-9]*", version):
        cause = f"this file has format version {version}, and this memcontract reads up to {FORMAT_VERSION}"
        raise UsageError(cause, "Upgrade memcontract to open the newer format.", place())
    raise UsageError(f"`{version}` is not a format version", f"Write version {FORMAT_VERSION}.", place())
