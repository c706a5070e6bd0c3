"""Every error that is raised on purpose, and the exit codes. An error is data, which `Problem` puts into words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum

KeyPath = tuple[str | int, ...]
"""Keys and indexes that lead to a value in a file, such as `("steps", 2, "forbidden", 0)`."""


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
    """One thing that is wrong, and what to do about it."""

    cause: str
    remedy: str | None = None
    location: Location | None = None
    key: KeyPath = ()
    """Which value is meant, so that a caller who has the file can find its `location`."""

    def at(self, location: Location) -> Problem:
        return replace(self, location=self.location or location, key=())

    def lines(self) -> Iterator[tuple[tuple[str, str | None], ...]]:
        """Each line as pieces of text with their styles."""
        place, (first, *rest) = self.location, self.cause.split("\n")
        yield (f"{place}: " if place else "", "bold"), (first, None)
        yield from (((f"  {text}", None),) for text in rest)
        if place and place.text:
            yield (f"  {place.line or ''} | ", "dim"), (place.text, None)
        if self.remedy:
            yield from (((f"  {text}", None),) for text in self.remedy.split("\n"))

    def in_one_line(self) -> str:
        """For a record or a longer message. A remedy in lower case carries the sentence on."""
        text = f"{self.location}: {self.cause}" if self.location else self.cause
        return f"{text}{';' if self.remedy[0].islower() else '.'} {self.remedy}" if self.remedy else text

    def __str__(self) -> str:
        return "\n".join("".join(text for text, _ in line) for line in self.lines())


class Invalid(ValueError):
    """Raised by a model's validator. `key` leads from the value that it was given to the part that is wrong."""

    def __init__(self, cause: str, remedy: str | None = None, key: KeyPath = ()) -> None:
        self.problem = Problem(cause, remedy, key=key)
        super().__init__(self.problem.in_one_line())


class MemcontractError(Exception):
    exit_code = Exit.NO_VERDICT
    problems: tuple[Problem, ...] = ()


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
        return [problem.at(location) for problem in self.problems]


class UnknownFormat(UsageError):
    """A later release may have written this file, so it must not be taken for damaged and written anew."""


class NoVerdict(MemcontractError):
    """There is not enough evidence to say passed or failed."""

    def __init__(self, cause: str | Problem, remedy: str | None = None) -> None:
        self.problems = (cause if isinstance(cause, Problem) else Problem(str(cause), remedy),)
        super().__init__(self.problems[0].in_one_line())


class ServiceError(NoVerdict):
    """A call to the service gave no usable answer.

    `transient`: the same call may work later. `not_accepted`: a write surely had no effect, so it may be sent again.
    """

    def __init__(
        self,
        message: str | Problem,
        *,
        transient: bool = False,
        not_accepted: bool = False,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(message)
        self.transient, self.not_accepted, self.retry_after = transient, not_accepted, retry_after


class Raised(ServiceError):
    """The service's own code broke on a request: an exception that is no sign of an outage, or a status of 500."""


class KeyRejected(ServiceError):
    """The service answered, and turned down the API key."""


class Refused(ServiceError):
    """The service understood a request and turned down its content (too long, say)."""

    def __init__(self, message: str) -> None:
        super().__init__(message, not_accepted=True)
