"""The log formats. To add one, write a module with `NAME` and `read`, and list it in `FORMATS`.

`read(record, words)` returns None for a record of another format, and else what the record tells.
"""

import re
from collections.abc import Iterator
from typing import Any, Protocol

from ..containers.loose_json import unpacked
from ..log import Fragment, Unreadable
from ..messages import holds_messages, is_pair, time_of
from ..parts import first
from ..vocabulary import Vocabulary
from . import chat, chatgpt, claude, langfuse, langsmith, locomo_talk, memory_events, otel, rows
from .ids import fill_ids
from .memory_spans import TELLING_NAME

_DEEPEST_ENVELOPE = 6


class Format(Protocol):
    NAME: str

    def read(self, record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None: ...


FORMATS: tuple[Format, ...] = (chatgpt, claude, langfuse, langsmith, otel, locomo_talk, memory_events, chat, rows)
"""The first that knows a record reads it."""


def read_record(value: Any, words: Vocabulary, depth: int = 0) -> list[Fragment]:
    """A record of no known format may be an envelope, such as `{"data": [...]}`, so its values are tried too."""
    value = unpacked(value)
    if not depth and is_pair(value, words):
        value = {"role": value[0], "content": value[1]}
    elif isinstance(value, list) and holds_messages(value, words):
        value = {"messages": value}
    if isinstance(value, dict):
        for known in FORMATS:
            if (fragments := known.read(value, words)) is not None:
                if known in (chat, rows):
                    fragments += memory_events.beside(value, fragments[0], words)
                elif known is memory_events and (call := fragments[0].memory) and not call.operation:
                    # It only looks like a call, and may be a conversation, or an envelope of some.
                    inner = chat.read(value, words) or _inside(value, words, depth + 1)
                    fragments[:0] = [each for each in inner if each.entries and each.kind != "rows"]
                for fragment in fragments:
                    fragment.format = fragment.format or known.NAME
                return fragments
    found = list(_inside(value, words, depth + 1)) if depth < _DEEPEST_ENVELOPE else []
    if not found and not depth and isinstance(value, dict) and isinstance(first(value, "content", "text"), str):
        raise Unreadable("this record has text but no speaker", "If a field names one, say so with --field role=NAME.")
    return found


def _inside(value: Any, words: Vocabulary, depth: int) -> Iterator[Fragment]:
    if isinstance(value, list):
        for item in value:
            try:
                yield from read_record(item, words, depth)
            except Unreadable as error:  # the other conversations in the envelope may still be wanted
                yield Fragment("root", unreadable=(error, item))
    elif isinstance(value, dict):
        found = [(key, item, _read_inner(item, words, depth)) for key, item in value.items()]
        said = [fragment for _, _, fragments in found for fragment in fragments if fragment.entries]
        if (
            said
            and said[-1].format in (chat.NAME, rows.NAME)
            and (calls := memory_events.beside(value, said[-1], words))
        ):
            found = [
                each for each in found if not TELLING_NAME.search(each[0]) or any(part.entries for part in each[2])
            ]
            found.append(("", None, calls))
        for key, item, fragments in found:
            for fragment in fragments:
                fill_ids(fragment, value, words)
                if fragment.kind in ("rows", "history"):
                    fragment.start = fragment.start or time_of(value, words)
                if len(fragments) == 1 and isinstance(item, list) and re.search(r"\d", key):
                    fragment.trace = fragment.trace or key  # {"chat-7": [...], "chat-8": [...]}
                yield fragment


def _read_inner(item: Any, words: Vocabulary, depth: int) -> list[Fragment]:
    item = unpacked(item)
    if isinstance(item, list) and rows.name_their_conversations(item, words):
        return list(_inside(item, words, depth))
    try:
        return read_record(item, words, depth) if isinstance(item, dict | list) else []
    except Unreadable as error:
        return [Fragment("root", unreadable=(error, item))]
