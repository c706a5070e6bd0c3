"""The small vocabulary that all formats share: inert text, styled lines and tables."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

# Controls, line separators, direction overrides, and what XML or UTF-8 cannot hold.
_ACTIVE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# GitHub obeys a line that starts with `::`, and `##[` anywhere; Azure and TeamCity have the other two.
_CI_COMMAND = re.compile(r"^\s*:(?=:)|##(?:vso|teamcity)?(?=\[)")

Span = tuple[str, str | None]
"""Text and its style, such as `bold red`."""
Line = Sequence[Span]


def visible(text: str, keep: str = "") -> str:
    """Spell out every character that would act instead of show, except those in `keep`."""
    return _ACTIVE.sub(lambda found: found[0] if found[0] in keep else ascii(found[0])[1:-1], text)


def for_log(line: str) -> str:
    """One line that neither a terminal nor a CI runner takes for a command."""
    return _CI_COMMAND.sub(r"\g<0>\\", visible(line, keep="\t"))


def line(text: str = "", style: str | None = None) -> Line:
    return ((text, style),)


def lines(text: str, style: str | None = None, indent: str = "") -> list[Line]:
    return [line(indent + part, style) for part in text.split("\n")]


def plain(styled: Iterable[Line]) -> str:
    return "\n".join(for_log("".join(text for text, _ in spans)) for spans in styled)


def clip(text: str, most: int = 240) -> str:
    return text if len(text) <= most + 30 else f"{text[:most]}... ({len(text) - most:,} more characters)"


def step_number(step: int, part: int) -> str:
    return f"{step}.{part}" if part else str(step)


def duration(seconds: float) -> str:
    if not 59.95 <= seconds < math.inf:
        return f"{seconds:.1f}s" if seconds >= 0.1 else f"{seconds:.2f}s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}m {rest:02}s" if minutes < 60 else f"{minutes // 60}h {minutes % 60:02}m"


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(0 if unicodedata.combining(char) else 1 + (unicodedata.east_asian_width(char) in "WF") for char in text)


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    figures: Sequence[int] = ()
    """The columns that are aligned to the right."""
    folded: bool = False
    """It is a detail, which a format may hide until it is asked for."""
    caption: str = ""
    note: str = ""
    """A sentence that helps to read it."""
    shares: Sequence[float] = ()
    """For each row, a share from 0 to 1 that a format may draw as a bar."""
    wrong: Sequence[int] = ()
    """The rows that a format may colour as bad."""

    def head(self, most: int) -> Table:
        if len(self.rows) <= most:
            return self
        rest = [f"and {len(self.rows) - most:,} more", *[""] * (len(self.header) - 1)]
        return replace(self, rows=[*self.rows[:most], rest])

    def lines(self) -> Iterator[Line]:
        rows = [[visible(cell) for cell in row] for row in (self.header, *self.rows)]
        widths = [max(map(_columns, column)) for column in zip(*rows, strict=True)]
        yield line(self.title, "bold")
        if self.caption:
            yield line(f"  {self.caption}", "dim")
        for number, row in enumerate(rows):
            cells = []
            for index, cell in enumerate(row):
                padding = " " * (widths[index] - _columns(cell))
                cells.append(padding + cell if index in self.figures else cell + padding)
            yield line(("  " + "  ".join(cells)).rstrip(), None if number else "dim")
        if self.note:
            yield line(f"  {self.note}", "dim")
