"""`{{users.bob}}` in a step's metadata, filters or options stands for that throwaway user's real id."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from memcontract.base.secrets import map_text

_REFERENCE = re.compile(r"\{\{\s*(user|agent|session|team)s\.([^{}]+?)\s*\}\}")
_PLACEHOLDER = re.compile(r"\{\{?\s*(user|agent|session|team)s?\.([^{}]+?)\s*\}\}?", re.IGNORECASE)


def references(value: Any) -> Iterator[tuple[str, str]]:
    """The dimension and name of each reference in JSON data."""
    for text in _texts(value):
        yield from _REFERENCE.findall(text)


def near_references(value: Any) -> Iterator[tuple[str, str, str]]:
    """The text, dimension and name of what is nearly a reference, such as `{{user.bob}}` or `{users.bob}`."""
    for text in _texts(value):
        for match in _PLACEHOLDER.finditer(_REFERENCE.sub("", text)):
            yield match[0], match[1].lower(), match[2]


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)


def resolved(value: Any, id_of: Callable[[str, str], str]) -> Any:
    return map_text(value, lambda text: _REFERENCE.sub(lambda match: id_of(match[1], match[2]), text))
