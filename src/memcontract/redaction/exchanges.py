"""Which message each message answers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple


class Said(NamedTuple):
    role: str
    name: str | None
    text: str


def questions(messages: Iterable[Said]) -> Iterator[str]:
    """For each message of a user, the last one of another speaker. For any other message, an empty text."""
    last: Said | None = None
    asked = ""
    for message in messages:
        if message.role in ("user", "assistant") and message.text:
            asked = last.text if last and last[:2] != message[:2] else asked
            last = message
        yield asked if message.role == "user" else ""
