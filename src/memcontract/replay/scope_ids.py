"""Throwaway ids: `memcontract-<case>[-<as>]-<token>[suffix]`, and the like for agents, sessions and teams."""

import os
import re
import time
import uuid
from collections.abc import Mapping
from dataclasses import dataclass, field

from memcontract.model.base import digest
from memcontract.model.step import DEFAULT_USER

STEADY_TOKEN = "0" * 20
"""Stands for the token in everything that is stored."""

_OURS = re.compile(r"memcontract-[a-z0-9-]*?-([0-9a-f]{8})[0-9a-f]{12}", re.I)


def new_token() -> str:
    """It starts with the time, so that `sweep --older-than` can tell a scope's age from its id alone."""
    return f"{int(time.time()):08x}{os.urandom(6).hex()}"


def made_at(user_id: str) -> float | None:
    """When a throwaway user was made. None for anyone else."""
    match = _OURS.match(user_id)
    return int(match[1], 16) if match else None


def stem(any_id: str) -> str | None:
    """A throwaway id without its suffix, which services trim, escape or cut. None for any other id."""
    match = _OURS.match(any_id.strip())
    return match[0].casefold() if match else None


@dataclass(frozen=True)
class ScopeIds:
    """The names that one sample uses."""

    case: str
    token: str
    suffix: str = ""
    related: Mapping[str, str] = field(default_factory=dict)
    """The users who share one stem, each with a suffix of its own."""

    def id_of(self, dimension: str, name: str) -> str:
        """`dimension` is `user`, `agent`, `session` or `team`."""
        # No slug holds two hyphens in a row, so neither of these can be a plain user's id.
        if dimension != "user":
            return self._joined(f"{dimension}-", _name_part(name))
        if name in self.related:
            return self._joined("") + self.related[name]
        return (self._joined() if name == DEFAULT_USER else self._joined(_name_part(name))) + self.suffix

    def _joined(self, *parts: str) -> str:
        return "-".join(["memcontract", _slug(self.case, 30) or "case", *parts, self.token])

    def write_key(self, write: str) -> str:
        return str(uuid.uuid5(uuid.NAMESPACE_OID, f"{self.token}/{write}"))


def _name_part(name: str) -> str:
    """Some services ignore case, so "Ana" and "ana" must differ by more than that."""
    slug = _slug(name, 12)
    return slug if slug == name else f"{slug}{digest(name)[:6]}"


def _slug(text: str, longest: int) -> str:
    return re.sub("[^a-z0-9]+", "-", text.lower())[:longest].strip("-")
