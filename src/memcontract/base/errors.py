"""Every error that is raised on purpose, and the exit codes."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum


class Exit(IntEnum):
    OK = 0
    FAILED = 1
    USAGE = 2
    NO_VERDICT = 3


@dataclass(frozen=True)
class Location:
    """A place in a user's file. `line` counts from 1, and `text` is that line."""

    file: str
    line: int | None = None
    text: str | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong with the user's input, and what to do about it."""

    cause: str
    remedy: str | None = None
    location: Location | None = None

    def __str__(self) -> str:
        lines = [f"{self.location}: {self.cause}" if self.location else self.cause]
        if self.location and self.location.text:
            lines.append(f"  {self.location.line} | {self.location.text}")
        if self.remedy:
            lines.append(f"  {self.remedy}")
        return "\n".join(lines)


class MemcontractError(Exception):
    exit_code = Exit.NO_VERDICT


class UsageError(MemcontractError):
    """Wrong usage, config or suite. Nothing was sent."""

    exit_code = Exit.USAGE

    def __init__(
        self, cause: str | Iterable[Problem], remedy: str | None = None, location: Location | None = None
    ) -> None:
        self.problems = (Problem(cause, remedy, location),) if isinstance(cause, str) else tuple(dict.fromkeys(cause))
        super().__init__("\n\n".join(map(str, self.problems)))

    def at(self, location: Location) -> list[Problem]:
        """The problems, with `location` for each that has none."""
        return [Problem(problem.cause, problem.remedy, problem.location or location) for problem in self.problems]


class NoVerdict(MemcontractError):
    """There is not enough evidence to say passed or failed."""


class ServiceError(NoVerdict):
    """A call to the service gave no usable answer.

    `transient`: the same call may work later. `not_accepted`: a write surely had no effect, so it may be sent again.
    """

    def __init__(
        self, message: str, *, transient: bool = False, not_accepted: bool = False, retry_after: float | None = None
    ) -> None:
        super().__init__(message)
        self.transient = transient
        self.not_accepted = not_accepted
        self.retry_after = retry_after


class Refused(ServiceError):
    """The service understood a request and turned down its content (too long, say)."""

    def __init__(self, message: str) -> None:
        super().__init__(message, not_accepted=True)
