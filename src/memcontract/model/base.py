"""The base classes and value types of all models."""

import hashlib
import json
import math
import re
from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeVar

from pydantic import VERSION, AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from memcontract.base.errors import Invalid
from memcontract.base.yaml_io import Folded, inline_yaml

FORMAT_VERSION = 1

T = TypeVar("T")

DEFER_BUILD = tuple(map(int, VERSION.split(".")[:2])) >= (2, 14)
"""Building each model at its first use keeps start-up short, but older pydantic cannot do it safely in threads."""


class Model(BaseModel):
    """What people write: an unknown key is a mistake."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=DEFER_BUILD, allow_inf_nan=False)


class Record(BaseModel):
    """What memcontract writes: a later release may add keys without a new format version."""

    model_config = ConfigDict(frozen=True, extra="ignore", defer_build=DEFER_BUILD)


class Plain(str):
    """A YAML scalar without quotes. It stays text, except in free-form values such as `metadata`."""

    __slots__ = ()


_CONSTANTS = {"true": True, "false": False, "null": None}


def typed(value: Any) -> Any:
    """Give plain scalars a JSON type only where that loses nothing: `3` and `true`, but not `007` or `1.10`."""
    if isinstance(value, Mapping):
        return {str(key): typed(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [typed(item) for item in value]
    if not isinstance(value, Plain):
        return value
    if value in _CONSTANTS:
        return _CONSTANTS[value]
    if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", value):
        number = float(value) if "." in value else int(value)
        if str(number) == value:
            return number
    return str(value)


_SECONDS = {"ms": 0.001, "s": 1, "sec": 1, "second": 1, "m": 60, "min": 60, "minute": 60, "h": 3600, "hour": 3600}
_SECONDS |= {"d": 86400, "day": 86400}
_LONGEST = 3650 * 86400


def seconds(value: object) -> float:
    """`500ms`, `2s`, `1.5m`, `1h` or `7d`; a bare number is seconds."""
    number = math.nan
    if isinstance(value, int | float) and not isinstance(value, bool):
        number = value
    elif match := re.fullmatch(r"([0-9]*\.?[0-9]+) ?([a-z]*)", str(value).strip().lower()):
        unit = match[2] or "s"
        number = float(match[1]) * _SECONDS.get(unit, _SECONDS.get(unit.removesuffix("s"), math.nan))
    if not 0 <= number <= _LONGEST:
        raise Invalid(f"`{value}` is not a duration", "Write it like 500ms, 5s, 2m or 1h.")
    return float(number)


def as_list(value: Any) -> Any:
    return value if value is None or isinstance(value, list | tuple) else [value]


def not_a_list_of_lines(value: Any) -> None:
    """Lines that lost their dashes would become one entry, which nothing matches."""
    is_block = isinstance(value, str) and value.endswith("\n")
    lines = value.lines if isinstance(value, Folded) else value.splitlines() if is_block else []
    if len(entries := [line.strip().lstrip("-*• ") for line in lines if line.strip()]) > 1:
        remedy = f"Write {inline_yaml(entries)} for several, or put it in quotes."
        raise Invalid("these lines would be read as one entry", remedy)


def _unambiguous_list(value: Any) -> Any:
    not_a_list_of_lines(value)
    if isinstance(value, Plain) and "," in value:
        raise Invalid(f"`{value}` could be one entry or several", f"Write [{value}] for several, or put it in quotes.")
    return as_list(value)


def no_blanks(value: Any) -> Any:
    """A key that lost its value to a slip of indentation must not pass for an assertion."""
    if isinstance(value, dict) and None in value.values():
        blank = next(key for key, item in value.items() if item is None)
        raise Invalid(f"`{blank}` has no value", "Give it one, or remove it. Text that starts with # needs quotes.")
    return value


def _not_blank(text: str) -> str:
    if not text.strip():
        raise Invalid("this text is empty", "Write some text, or remove the entry.")
    return text


def _variable_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise Invalid("this is not the name of an environment variable", "Give the name alone, never the key itself.")
    return name


Duration = Annotated[float, BeforeValidator(seconds, json_schema_input_type=str | float)]
Text = Annotated[str, AfterValidator(_not_blank)]
VariableName = Annotated[str, AfterValidator(_variable_name)]
Json = Annotated[dict[str, Any], BeforeValidator(typed)]
Count = Annotated[int, Field(ge=0)]
Positive = Annotated[int, Field(ge=1)]
Many = Annotated[tuple[T, ...], BeforeValidator(_unambiguous_list)]
"""A list, where one item may stand without brackets."""
Sentences = Annotated[tuple[T, ...], BeforeValidator(as_list)]
"""Like `Many`, for items that are prose, where a comma is no sign of forgotten brackets."""


class Range(Model):
    """Inclusive bounds. A bare number means exactly that."""

    min: Annotated[float, Field(ge=0)] | None = None
    max: Annotated[float, Field(ge=0)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _exactly(cls, value: Any) -> Any:
        if isinstance(value, str) and not re.fullmatch(r"[0-9]*\.?[0-9]+", value):
            raise Invalid(f"`{value}` is not a number", "Write a number, or bounds such as {min: 1, max: 3}.")
        return {"min": value, "max": value} if isinstance(value, str | int | float) else no_blanks(value)

    @model_validator(mode="after")
    def _ordered(self) -> Self:
        if all(getattr(self, name) in (None, ()) for name in type(self).model_fields):
            raise Invalid("this asserts nothing", "Give `min` or `max`.")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise Invalid("`min` is greater than `max`, so this can never hold", "Swap them.")
        return self

    def holds(self, value: float) -> bool:
        return (self.min is None or value >= self.min) and (self.max is None or value <= self.max)

    def describe(self) -> str:
        if self.min is None:
            return "any number" if self.max is None else f"at most {self.max:g}"
        if self.max is None:
            return f"at least {self.min:g}"
        return f"exactly {self.min:g}" if self.min == self.max else f"{self.min:g} to {self.max:g}"


_canonical_json = json.JSONEncoder(sort_keys=True, default=str).encode


def digest(value: Any) -> str:
    """A short hash of JSON data. Stored files hold these, so the recipe must never change."""
    return hashlib.sha256(_canonical_json(value).encode()).hexdigest()[:16]
