"""Compares releases, and tells whether an adapter was tested on the one that is installed."""

import re
from dataclasses import dataclass
from importlib import metadata

from memcontract.base.errors import UsageError
from .base import Note


def numbers(version: str) -> tuple[int, ...]:
    """`2.1.0rc1` is (2, 1, 0). Not `packaging`, which the library's own interpreter may lack."""
    found = re.search(r"\d+(\.\d+)*", version)
    return tuple(map(int, found[0].split("."))) if found else ()


def is_between(version: str, first: str, last: str) -> bool:
    """A `last` of 1.1 takes in 1.1.7."""
    return numbers(first) <= numbers(version) and numbers(version)[: len(numbers(last))] <= numbers(last)


@dataclass(frozen=True)
class Library:
    package: str
    lowest: str
    """The first release that has the calls which the adapter makes."""
    tested: tuple[str, str]
    """The oldest and the newest release that the adapter was run on."""
    too_old: str = "Upgrade it, or test your own functions with the adapter `python`."
    """The remedy for a release before `lowest`."""

    @property
    def version(self) -> str | None:
        """None for a copy that was not installed as a package."""
        try:
            return metadata.version(self.package)
        except metadata.PackageNotFoundError:
            return None

    def is_between(self, first: str, last: str) -> bool:
        return self.version is not None and is_between(self.version, first, last)

    def check(self) -> None:
        if self.version and numbers(self.version) < numbers(self.lowest):
            raise UsageError(
                f"{self.package} {self.version} is installed, and the adapter needs {self.lowest} or later",
                self.too_old,
            )

    @property
    def is_tested(self) -> bool:
        return self.is_between(*self.tested)

    @property
    def hint(self) -> str:
        """What to add to the message of a crash, which an untested release may well explain."""
        return "" if self.is_tested else f" (this is {self})"

    def note(self) -> Note:
        return Note("version", str(self), warning=not self.is_tested)

    def __str__(self) -> str:
        met = f"{self.package} {self.version or 'of an unknown version'}"
        tested = " to ".join(dict.fromkeys(self.tested))
        return met if self.is_tested else f"{met}, which is outside what was tested ({tested})"
