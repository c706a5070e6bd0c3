"""Search filters that mean the same on every service, and that each adapter translates."""

import operator
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from memcontract.base.errors import Invalid

_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
}
OPERATORS = frozenset({"eq", "ne", "in", *_ORDERS})
NESTED = "nested"
"""Stands among an adapter's operators if it can filter on a field inside another."""


@dataclass(frozen=True)
class Condition:
    """One comparison that a hit's metadata must meet. `{age: {gte: 18, lt: 65}}` is two."""

    path: tuple[str, ...]
    """The field's name; for a nested field, the names that lead to it."""
    operator: str
    """`eq`, `ne`, `gt`, `gte`, `lt`, `lte` or `in`."""
    value: Any


def holds(condition: Condition, metadata: Mapping[str, Any]) -> bool:
    """For a store that cannot compare by itself. A field that is absent meets `ne` and nothing else."""
    actual: Any = metadata
    for name in condition.path:
        if not isinstance(actual, Mapping) or name not in actual:
            return condition.operator == "ne"
        actual = actual[name]
    if compare := _ORDERS.get(condition.operator):
        return _kind(actual) is _kind(condition.value) and compare(actual, condition.value)
    wanted = condition.value if condition.operator == "in" else [condition.value]
    equal = any(_kind(actual) is _kind(value) and actual == value for value in wanted)
    return equal != (condition.operator == "ne")


def _kind(value: Any) -> type:
    return float if type(value) is int else type(value)


def split(filters: Mapping[str, Any]) -> tuple[dict[str, Any], tuple[Condition, ...]]:
    """The entries that go to the service as they are written, and the conditions that the others spell out."""
    plain = {name: value for name, value in filters.items() if not _has_operators(value)}
    portable = {name: value for name, value in filters.items() if name not in plain}
    return plain, tuple(_conditions((), portable))


def checked(filters: dict[str, Any]) -> dict[str, Any]:
    for condition in split(filters)[1]:
        name, value, key = condition.operator, condition.value, (*condition.path, condition.operator)
        if name == "in" and not (isinstance(value, list) and value):
            raise Invalid("`in` takes a list of values", "Write it like {in: [red, blue]}.", key)
        if name in _ORDERS and _kind(value) not in (float, str):
            raise Invalid(f"`{name}` compares with one number or one text", f"Write it like {{{name}: 18}}.", key)
    return filters


def _is_comparison(value: Any) -> bool:
    return isinstance(value, Mapping) and bool(value) and value.keys() <= OPERATORS


def _has_operators(value: Any) -> bool:
    return _is_comparison(value) or (isinstance(value, Mapping) and any(map(_has_operators, value.values())))


def _conditions(path: tuple[str, ...], value: Any) -> Iterator[Condition]:
    if path and _is_comparison(value):
        yield from (Condition(path, name, operand) for name, operand in value.items())
    elif isinstance(value, Mapping):
        for name, inner in value.items():
            yield from _conditions((*path, name), inner)
    else:
        yield Condition(path, "eq", value)
