"""What every detector returns."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_ESCAPE = re.compile(r'(?<!\\)\\++[nrt"]')
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class Span(NamedTuple):
    kind: str
    start: int
    end: int


def without_overlaps(spans: Iterable[Span]) -> list[Span]:
    """In the text's order. Of two that overlap, the one that was given first stays."""
    taken: set[int] = set()
    kept = []
    for span in spans:
        if taken.isdisjoint(range(span.start, span.end)):
            taken.update(range(span.start, span.end))
            kept.append(span)
    return sorted(kept, key=lambda span: span.start)


def unescaped(text: str) -> str:
    """Text of the same length in which JSON's `\\n` and `\\"` and a terminal's colours end a word, as for a reader."""
    spaced = _COLOUR.sub(lambda match: " " * len(match[0]), text.replace("\u00a0", " "))
    return _ESCAPE.sub(lambda match: ('"' if match[0][-1] == '"' else "\n").ljust(len(match[0])), spaced)
