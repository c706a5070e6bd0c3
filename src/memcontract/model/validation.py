"""Turns pydantic's errors into a cause and a remedy that make sense to someone who wrote YAML or TOML."""

import difflib
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from memcontract.base.errors import Invalid, KeyPath, Location, Problem, UnknownFormat
from memcontract.base.wording import suggest
from .base import FORMAT_VERSION
from .transcript import ROLES, Message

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
_NAME_THE_VARIABLE = "Did you mean `api_key_env`? It names an environment variable: a key itself never goes in a file."


def explain(error: ValidationError, model: type[BaseModel]) -> list[Problem]:
    """Each problem has the `key` of its value in the data."""
    details = error.errors(include_url=False)
    misspelt = {detail["loc"][:-1] for detail in details if detail["type"] == "extra_forbidden"}
    parents = {detail["loc"][:depth] for detail in details for depth in range(len(detail["loc"]))}
    problems: dict[KeyPath, Problem] = {}
    for detail in details:
        # A misspelt key is also a missing one, and a list whose items are wrong is also too short: say each once.
        if (detail["type"] == "missing" and detail["loc"][:-1] in misspelt) or detail["loc"] in parents:
            continue
        path = tuple(key for key in detail["loc"] if not str(key).endswith("]"))  # those name a union's member
        problem = _problem(detail, model, path)
        key = (*path, *problem.key)
        problems.setdefault(key, replace(problem, key=key))
    return list(problems.values())


def _problem(detail: ErrorDetails, model: type[BaseModel], path: KeyPath) -> Problem:
    kind, value = detail["type"], detail["input"]
    name = next((f"`{key}`" for key in reversed(path) if isinstance(key, str)), "the file")
    if path and isinstance(path[-1], int):
        name = f"an entry of {name}"
    if kind == "extra_forbidden":
        key = str(detail["loc"][-1])
        keys = _keys_at(model, detail["loc"][:-1])
        if key == "api_key" and "api_key_env" in keys:
            return Problem("unknown key `api_key`", _NAME_THE_VARIABLE)
        is_prose = " " in key and not difflib.get_close_matches(key, keys)
        return Problem(f"unknown key `{key}`", _QUOTE_IT if is_prose else suggest(key, keys))
    if kind == "value_error":
        raised = detail["ctx"]["error"]
        return raised.problem if isinstance(raised, Invalid) else Problem(str(raised))
    if kind == "missing":
        return Problem(f"{name} is missing", "Add it.")
    if value is None:
        return Problem(f"{name} has no value", "Give it one, or remove it. Text that starts with # needs quotes.")
    if kind == "literal_error":
        choices = str(detail["ctx"]["expected"]).replace(" or ", ", ").replace("'", "").split(", ")
        return Problem(f"{name} cannot be `{value}`", suggest(str(value), choices))
    if kind in ("too_short", "too_long"):
        least, most = detail["ctx"].get("min_length"), detail["ctx"].get("max_length")
        return Problem(f"{name} needs {f'at least {least}' if least else f'at most {most}'} entries")
    if kind in _EXPECTED:
        quote_it = kind == "string_type" and isinstance(value, Mapping | list)
        return Problem(f"{name} must be {_EXPECTED[kind]}", _QUOTE_IT if quote_it else None)
    return Problem(detail["msg"].replace("Input", name, 1))


def about_option(problem: Problem) -> Problem:
    """For a problem in a target's `options`, which may be shown without its line."""
    key = ("options", *problem.key)
    return replace(problem, cause=f"{'.'.join(map(str, key))}: {problem.cause}", key=key)


def _keys_at(model: type[BaseModel], loc: KeyPath) -> list[str]:
    choices: list[type[BaseModel]] = []
    for key in loc:
        if key in model.model_fields:
            choices = list(_models_in(model.model_fields[str(key)].annotation))
            model = next(iter(choices), model)
        else:
            model = next((choice for choice in choices if key == f"[{choice.__name__}]"), model)
    return [field.alias or key for key, field in model.model_fields.items()] + list(ROLES if model is Message else ())


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        annotation.model_rebuild()
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)


def check_version(data: Any, place: Callable[[], Location], newest: int = FORMAT_VERSION) -> int:
    """Refuse a file from a later format by name, before its new keys are taken for mistakes."""
    version = str(data.get("version", FORMAT_VERSION)) if isinstance(data, Mapping) else str(FORMAT_VERSION)
    if version in map(str, range(1, newest + 1)):
        return int(version)
    if re.fullmatch(r"[1-9][0-9]*", version):
        cause = f"this file has format version {version}, and this memcontract reads up to {newest}"
        raise UnknownFormat(cause, "Upgrade memcontract to open the newer format.", place())
    raise UnknownFormat(f"`{version}` is not a format version", f"Write version {newest}.", place())
