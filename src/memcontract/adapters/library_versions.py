"""Which release of a library is installed, and whether its adapter was tested on it."""

import re
from dataclasses import dataclass
from importlib import metadata

from memcontract.base.errors import UsageError
from .base import Note


def numbers(version: str) -> tuple[int, ...]:
    """`2.1.0rc1` is (2, 1, 0). Not `packaging`, which the library's own interpreter may lack."""
    found = re.match(r"\d+(\.\d+)*", version)
    return tuple(map(int, found[0].split("."))) if found else ()


@dataclass(frozen=True)
class Library:
    package: str
    lowest: str
    """The first release that has the calls which the adapter makes."""
    tested: tuple[str, str]
    """The oldest and the newest release that the adapter was run on."""

    @property
    def version(self) -> str | None:
        """None for a copy that was not installed as a package."""
        try:
            return metadata.version(self.package)
        except metadata.PackageNotFoundError:
            return None

    def is_between(self, first: str, last: str) -> bool:
        return self.version is not None and numbers(first) <= numbers(self.version) <= numbers(last)

    def check(self) -> None:
        if self.version and numbers(self.version) < numbers(self.lowest):
            raise UsageError(
                f"{self.package} {self.version} is installed, and the adapter needs {self.lowest} or later",
                "Upgrade it, or test your own functions with the adapter `python`.",
            )

    @property
    def is_tested(self) -> bool:
        return self.is_between(*self.tested)

    def note(self) -> Note:
        return Note("version", str(self), warning=not self.is_tested)

    def __str__(self) -> str:
        met = f"{self.package} {self.version or 'of an unknown version'}"
        return met if self.is_tested else f"{met}, which is outside what was tested ({' to '.join(self.tested)})"
