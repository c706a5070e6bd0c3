"""Throwaway user ids: `memcontract-<case>[-<as>]-<token>[suffix]`."""

import os
import re
import time
import uuid
from dataclasses import dataclass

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


@dataclass(frozen=True)
class ScopeIds:
    """The names that one sample uses."""

    case: str
    token: str
    suffix: str = ""

    def user_id(self, user: str) -> str:
        parts = ["memcontract", _slug(self.case, 30) or "case"]
        if user != DEFAULT_USER:
            # Some services ignore case, so "Ana" and "ana" must differ by more than that.
            slug = _slug(user, 12)
            parts.append(slug if slug == user else f"{slug}{digest(user)[:6]}")
        return "-".join([*parts, self.token]) + self.suffix

    def write_key(self, write: str) -> str:
        return str(uuid.uuid5(uuid.NAMESPACE_OID, f"{self.token}/{write}"))


def _slug(text: str, longest: int) -> str:
    return re.sub("[^a-z0-9]+", "-", text.lower())[:longest].strip("-")
