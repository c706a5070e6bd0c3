"""Splits a log into records, whichever way it is laid out: JSON, a table or pasted text."""

import re
from collections.abc import Iterator

from ..log import Record
from ..source import Source
from ..vocabulary import Vocabulary
from . import pasted, table
from .json_stream import JsonStream
from .skipped import Skipped

_HEAD = 200_000
_OPENS_AS_JSON = re.compile(
    r"""(?:\s|\x1e|(?://|#|```)[^\n]*\n|/\*.*?\*/)*+(?:\{|"[\[{]+(?:\\n|\s)*[{\\]|\[\s*(?:[\[{\]/]|$))""", re.S
)
_HOLDS_JSON = re.compile(r"""\{\s*["']""")


def _has_replies(lines: list[str], layout: table.Layout, words: Vocabulary) -> bool:
    spoken = [line for line in lines if pasted.roles_in([line], words)]
    in_title = len(spoken) == 2 and not pasted.roles_in(lines[layout.start :], words)
    headings = in_title and all(len(line.split()) <= 4 and not re.search(r"[.?!:]\s*$", line) for line in spoken)
    return "assistant" in pasted.roles_in(spoken, words) and not headings


def open_records(source: Source, words: Vocabulary, skipped: Skipped) -> tuple[str, Iterator[Record]]:
    """The name of the layout, and the records."""
    head = ""
    for chunk in source.chunks():
        head += chunk
        if len(head) >= _HEAD:
            break
    if not head.strip() and len(head) < _HEAD:
        source.refuse("the log is empty")
    if not _OPENS_AS_JSON.match(head):
        lines = [line[:20_000] for line in head.split("\n")[:200]]
        layout = table.find_layout(lines, words)
        # A reply may hold a table, and a table's title may look like "Agent: Sam".
        if layout and not (
            "user" in pasted.roles_in(lines[: layout.start], words) and _has_replies(lines, layout, words)
        ):
            return "a table", table.read_rows(source, layout, words, skipped)
        if not pasted.roles_in(lines, words) and not _HOLDS_JSON.search(head):
            table.explain_unknown_header(source, lines)
        if pasted.roles_in(lines, words) or not _HOLDS_JSON.search(head):
            return "text", pasted.read_messages(source, words, skipped)
    return "JSON", JsonStream(source, skipped).records()
