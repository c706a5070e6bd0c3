"""Templates for calls, and paths into replies. Both are JMESPath; a template has it inside `{{ }}`."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import jmespath
from jmespath.exceptions import JMESPathError

from memcontract.base.errors import Invalid, ServiceError
from ..http_base import segment

OPTIONS = "options"
"""A step's `options` travel among the variables under this name. No slot reads them: they join the call's fields."""

# The operands of these nodes, after the first, look into what the first gave and not into the variables.
_CHAINS = {"subexpression", "index_expression", "projection", "value_projection", "filter_projection", "pipe"}


@dataclass(frozen=True)
class Slot:
    expression: str


def is_expression(text: str) -> bool:
    try:
        jmespath.compile(text)
    except (JMESPathError, RecursionError):
        return False
    return True


def pick(expression: str | None, data: Any) -> Any:
    """What a JMESPath finds in `data`. An error names no value, which could be a stranger's memory."""
    try:
        return jmespath.search(expression, data) if expression else None
    except (JMESPathError, TypeError) as error:
        raise ServiceError(f"`{expression}` cannot be worked out: {type(error).__name__}") from None


@lru_cache(maxsize=512)
def parts(template: str) -> tuple[str | Slot, ...]:
    """A template's plain pieces and slots, in order."""
    found: list[str | Slot] = []
    rest = template
    while "{{" in rest:
        plain, _, rest = rest.partition("{{")
        end = rest.find("}}")
        while end >= 0 and not is_expression(rest[:end]):  # an expression may have braces of its own
            end = rest.find("}}", end + 1)
        if end < 0:
            raise Invalid(f"`{template}` has a `{{{{` that starts no valid slot", "Write it like {{user_id}}.")
        found += [plain, Slot(rest[:end].strip())]
        rest = rest[end + 2 :]
    return tuple(part for part in (*found, rest) if part)


def all_parts(template: Any) -> Iterator[str | Slot]:
    if isinstance(template, str):
        yield from parts(template)
    elif isinstance(template, Mapping | list | tuple):
        for item in template.values() if isinstance(template, Mapping) else template:
            yield from all_parts(item)


def variables(template: Any) -> set[str]:
    """The names that a template reads, at any depth."""
    slots = [part for part in all_parts(template) if isinstance(part, Slot)]
    return {name for slot in slots for name in _roots(jmespath.compile(slot.expression).parsed)}


def _roots(node: Any) -> Iterator[str]:
    if node["type"] == "field":
        yield node["value"]
    elif node["type"] not in ("expref", "slice"):
        for child in node["children"][: 1 if node["type"] in _CHAINS else None]:
            yield from _roots(child)


def field_names(expression: str) -> set[str]:
    """Every key that a path looks up, at any depth."""

    def under(node: Any) -> Iterator[str]:
        if node["type"] == "field":
            yield node["value"]
        elif node["type"] != "slice":
            for child in node["children"]:
                yield from under(child)

    return set(under(jmespath.compile(expression).parsed))


def fill(template: Any, values: Mapping[str, Any]) -> Any:
    """JSON data. A lone slot keeps its value's type, and a key whose slot has no value is left out."""
    if isinstance(template, Mapping):
        return {key: value for key, item in template.items() if (value := fill(item, values)) is not None}
    if isinstance(template, list):
        return [value for item in template if (value := fill(item, values)) is not None]
    if not isinstance(template, str):
        return template
    filled = [pick(part.expression, values) if isinstance(part, Slot) else part for part in parts(template)]
    if len(filled) == 1:
        return filled[0]
    return None if None in filled else "".join(map(as_text, filled))


def fill_fields(template: Any, values: Mapping[str, Any]) -> Any:
    """A body, a query or a tool's arguments, with the step's `options`. They never replace what a slot fills in."""
    filled = fill(template, values)
    if not (options := values.get(OPTIONS)):
        return filled
    if not isinstance(template, Mapping):
        raise ServiceError("the step has `options`, but its call's body is not a table", not_accepted=True)
    if taken := [name for name in options if variables(template.get(name))]:
        raise ServiceError(f"`options` cannot set `{taken[0]}`, which the target fills in", not_accepted=True)
    return filled | dict(options)


def fill_path(template: str, values: Mapping[str, Any]) -> str:
    return "".join(_path_part(part, values) if isinstance(part, Slot) else part for part in parts(template))


def _path_part(slot: Slot, values: Mapping[str, Any]) -> str:
    value = pick(slot.expression, values)
    if value is None or value == "":  # the shorter path could name every user's memories
        raise ServiceError(f"`{slot.expression}` has no value, and the request's path needs one", not_accepted=True)
    return segment(as_text(value))


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
