"""`{{users.bob}}` in a step's metadata, filters or options stands for that throwaway user's real id."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from memcontract.base.secrets import map_text

_REFERENCE = re.compile(r"\{\{\s*(user|agent|session|team)s\.([^{}]+?)\s*\}\}")


def references(value: Any) -> Iterator[tuple[str, str]]:
    """The dimension and name of each reference in JSON data."""
    if isinstance(value, str):
        yield from _REFERENCE.findall(value)
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from references(item)


def resolved(value: Any, id_of: Callable[[str, str], str]) -> Any:
    return map_text(value, lambda text: _REFERENCE.sub(lambda match: id_of(match[1], match[2]), text))
