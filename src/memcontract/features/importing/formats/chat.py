"""A conversation a record, or a request to a chat API with its response: OpenAI's, Anthropic's and their like."""

from typing import Any

from ..containers.loose_json import unpacked
from ..containers.pasted import messages_in
from ..log import Entry, Fragment
from ..messages import holds_messages, is_message, read_messages, time_of
from ..parts import first, label, mapping
from ..payloads import instructions_in, read_input, read_output
from ..vocabulary import Vocabulary
from . import rows
from .ids import fill_ids

NAME = "chat messages"

_REQUESTS = ("request", "request_body", "body", "input", "inputs", "prompt")
_RESPONSES = ("response", "response_body", "output", "outputs", "completion", "reply", "answer")


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    entries = _listed(record, words) or _requested(record, words)
    if not entries and "choices" not in record and record.get("object") != "response":
        return None
    reply = read_output(record if "choices" in record else first(record, *_RESPONSES), words)
    start = time_of(record, words) or time_of(mapping(first(record, *_RESPONSES)), words)
    fragment = Fragment("history", entries, reply, start=start, title=label(first(record, "title", "subject", "name")))
    fragment.trace = label(first(record, "id", "uuid", "custom_id", "request_id"))
    for place in (record, mapping(first(record, *_REQUESTS))):
        fill_ids(fragment, place, words)
    if not entries:  # a response alone answers the record before it
        fragment.kind, fragment.entries, fragment.reply, fragment.trace = "rows", reply, [], None
    return [fragment]


def _listed(record: dict[str, Any], words: Vocabulary) -> list[Entry]:
    for key in words.fields(tuple(record)).get("messages", ()):
        items = unpacked(record[key])
        if isinstance(items, str) and "\n" in items and not is_message(record, words):
            return read_messages(messages_in(items, words), words)
        if holds_messages(items, words) and not is_message(record, words):
            if rows.name_their_conversations(items, words):
                return []
            return instructions_in(record) + read_messages(items, words)
    return []


def _requested(record: dict[str, Any], words: Vocabulary) -> list[Entry]:
    request = unpacked(first(record, *_REQUESTS))
    structured = isinstance(request, dict | list) or isinstance(unpacked(first(record, *_RESPONSES)), dict | list)
    if request is None or not (structured or ("model" in record and "input" in record)) or is_message(record, words):
        return []
    entries = read_input(request, words)
    return instructions_in(record) + entries if entries else []
