"""A message a record, or a question and its answer: most tables, JSON Lines files and pasted chats."""

from typing import Any

from ..log import Fragment
from ..messages import is_message, read_exchange, read_message
from ..parts import label, objects
from ..vocabulary import Vocabulary
from .ids import fill_ids

NAME = "messages"


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    said = None
    if is_message(record, words):
        entries = read_message(record, words)
    elif entries := read_exchange(record, words):
        said = next(iter(words.fields(tuple(record)).get("asked", ())), None)
    elif isinstance(words.get(record, "text"), str) and (speaker := label(words.get(record, "user"))):
        if {"level", "severity", "levelname"} & set(record):
            return None
        words.known_role(speaker)
    if not entries:
        return None
    order = label(words.get(record, "order")) or ""
    fragment = Fragment("rows", entries, order=int(order) if order.isdecimal() and len(order) < 20 else None)
    fill_ids(fragment, record, words, said=said)
    return [fragment]


def name_their_conversations(items: list[Any], words: Vocabulary) -> bool:
    """A list of messages is one conversation, unless its messages say otherwise."""
    for meaning in ("conversation", "session", "user"):
        values = {label(words.get(item, meaning)) for item in objects(items) if is_message(item, words)} - {None}
        if len(values) > (meaning == "user"):
            return True
    return False
