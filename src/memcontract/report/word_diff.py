"""The difference between two texts, word by word."""

import operator
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, takewhile
from typing import Literal

Piece = tuple[str, Literal["same", "removed", "added"]]

# Chinese, Japanese and Thai have no spaces, so each of their characters counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[^\W{_UNSPACED}]+(?:[.,'’][^\W{_UNSPACED}]+)*|\s+|.", re.S)
_MOST_PAIRS = 100_000
"""Comparing takes quadratic time, so a longer stretch is shown as replaced whole."""


def _common_start(old: Sequence[str], new: Sequence[str]) -> int:
    return sum(1 for _ in takewhile(bool, map(operator.eq, old, new)))


def _edits(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[str, Sequence[str], Sequence[str]]]:
    start = _common_start(old, new)
    end = _common_start(old[start:][::-1], new[start:][::-1])
    was, now = old[start : len(old) - end], new[start : len(new) - end]
    yield "equal", old[:start], new[:start]
    if len(was) * len(now) > _MOST_PAIRS:
        yield "replace", was, now
    else:
        opcodes = SequenceMatcher(None, was, now, autojunk=False).get_opcodes()
        yield from ((tag, was[a:b], now[c:d]) for tag, a, b, c, d in opcodes)
    yield "equal", old[len(old) - end :], new[len(new) - end :]


def word_diff(before: str, after: str) -> list[Piece]:
    pieces: list[Piece] = []
    edits = [(tag, "".join(a), "".join(b)) for tag, a, b in _edits(_TOKEN.findall(before), _TOKEN.findall(after))]
    # A space between two changed words joins them, so that a phrase is replaced as a whole.
    for same, group in groupby(edits, lambda edit: edit[0] == "equal" and not edit[1].isspace()):
        _, was, now = ("".join(column) for column in zip(*group, strict=True))
        pieces += [(was, "same")] if same or was == now else _replacement(was, now)
    return [piece for piece in pieces if piece[0]]


def _replacement(was: str, now: str) -> list[Piece]:
    lead = " " if was[:1] == now[:1] == " " else ""
    was, now = was[len(lead) :], now[len(lead) :]
    tail = " " if was[-1:] == now[-1:] == " " else ""
    was, now = was.removesuffix(tail), now.removesuffix(tail)
    return [(lead, "same"), (was, "removed"), (now, "added"), (tail, "same")]
