"""Ways for the sandbox to misbehave. Each is a subclass of `Behaviour`, and any of them can be combined."""

import re
from collections.abc import Sequence

from ..behaviour import Behaviour
from . import extraction, lifetime, reconciling, scopes, searching, sharing, timing


def _name(fault: type[Behaviour]) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", fault.__name__).lower()


FAULTS: dict[str, type[Behaviour]] = {
    _name(fault): fault
    for module in (extraction, reconciling, scopes, sharing, searching, timing, lifetime)
    for fault in module.FAULTS
}


def describe(name: str) -> str:
    return FAULTS[name].__doc__ or ""


def with_faults(names: Sequence[str]) -> type[Behaviour]:
    return type("Faulty", (*(FAULTS[name] for name in names), Behaviour), {})
