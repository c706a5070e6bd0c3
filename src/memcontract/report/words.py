"""The difference between two texts, word by word."""

from __future__ import annotations

import re
from difflib import SequenceMatcher
from itertools import groupby
from typing import Literal

Piece = tuple[str, Literal["same", "removed", "added"]]

# Chinese, Japanese and Thai have no spaces, so each of their characters counts as a word.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"[^\W{_UNSPACED}]+(?:[.,'’][^\W{_UNSPACED}]+)*|\s+|.", re.S)
_MOST_TOKENS = 1000
"""Comparing takes quadratic time."""


def word_diff(before: str, after: str) -> list[Piece]:
    old, new = _TOKEN.findall(before), _TOKEN.findall(after)
    pieces: list[Piece] = []
    matcher = SequenceMatcher(None, old[:_MOST_TOKENS], new[:_MOST_TOKENS], autojunk=False)
    edits = [(tag, "".join(old[a:b]), "".join(new[c:d])) for tag, a, b, c, d in matcher.get_opcodes()]
    old_rest, new_rest = "".join(old[_MOST_TOKENS:]), "".join(new[_MOST_TOKENS:])
    edits.append(("equal" if old_rest == new_rest else "replace", old_rest, new_rest))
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
