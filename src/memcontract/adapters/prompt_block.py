"""Reads the block of text that an application puts into its prompt, a memory a line."""

import re
from collections.abc import Iterator, Sequence

_BULLET = re.compile(r"(?:[-*•]|\d{1,3}[.)])\s+")
_FRAME = re.compile(
    r"</?[\w-]+>|[-=*_#~`]+"
    r"|[(\[]?(?:none|no (?:(?:relevant|stored|saved|previous|prior|known) )*(?:memories|facts)"
    r"(?: (?:found|yet|stored|available))*)\.?[)\]]?",
    re.I,
)
"""A tag, a rule, or the usual words for an empty block."""


def memory_lines(block: str, ignore: Sequence[str] = ()) -> Iterator[str]:
    """Only the first line can be taken for a title: a later heading may well be something that was remembered."""
    lines = [line for line in map(str.strip, block.splitlines()) if line and not _FRAME.fullmatch(line)]
    for index, line in enumerate(lines):
        bullet = _BULLET.match(line)
        text = line[bullet.end() :] if bullet else line
        is_title = index == 0 and not bullet and (line.rstrip("*").endswith(":") or line.startswith("#"))
        if not (is_title or _FRAME.fullmatch(text) or any(re.search(pattern, line) for pattern in ignore)):
            yield text
