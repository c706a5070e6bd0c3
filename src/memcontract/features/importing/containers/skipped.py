"""Keeps count of the parts of a log that were passed over, so that nothing goes missing in silence."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from ..source import Source


class Skipped:
    def __init__(self, source: Source, skip_broken: bool = False) -> None:
        self._source = source
        self._skip_broken = skip_broken
        self._counts: Counter[str] = Counter()
        self._first_lines: dict[str, int] = {}
        self.on_broken: Callable[[int, str, str | None, Any], None] | None = None
        """Is told of each broken record, which then does not stop the reading."""
        self.doubts: dict[str, str] = {}
        """Readings that the user may want to overrule, by what they are about."""

    @property
    def goes_on(self) -> bool:
        """Whether a broken record leaves the rest to be read."""
        return self._skip_broken or bool(self.on_broken)

    def add(self, what: str, line: int) -> None:
        self._counts[what] += 1
        self._first_lines.setdefault(what, line)

    def broken(self, cause: str, remedy: str | None, line: int, remains: Any = None) -> None:
        """Refuses the log, unless the user has asked to go on without such records. `remains` may show whose it is."""
        if self.on_broken:
            self.on_broken(line, cause, remedy, remains)
        elif not self._skip_broken:
            self._source.refuse(cause, f"{remedy or ''} --skip-broken leaves such records out.".strip(), line)
        self.add("broken record", line)

    def counts(self) -> Counter[str]:
        return Counter(
            {
                f"{what} ({'first on ' if count > 1 else ''}line {self._first_lines[what]})": count
                for what, count in self._counts.items()
            }
        )
