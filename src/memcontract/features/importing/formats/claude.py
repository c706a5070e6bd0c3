"""`conversations.json` of a Claude data export."""

from collections.abc import Iterator
from typing import Any

from ..log import Entry, Fragment
from ..parts import Content, first, label, mapping, objects
from ..vocabulary import Vocabulary
from .branches import DISCARDED, path_to

NAME = "Claude export"


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    if not isinstance(record.get("chat_messages"), list):
        return None
    messages = kept = objects(record["chat_messages"])
    if not all("sender" in message for message in messages):
        return None
    if any(message.get("parent_message_uuid") for message in messages):
        by_id = {str(message.get("uuid")): message for message in messages}
        parents = {key: label(message.get("parent_message_uuid")) for key, message in by_id.items()}
        leaf = label(record.get("current_leaf_message_uuid"))
        if leaf not in by_id:  # then the branch that was written to last
            leaves = reversed([key for key in by_id if key not in set(parents.values())])
            leaf = max(leaves, key=lambda key: str(by_id[key].get("created_at", "")), default=next(iter(by_id)))
        kept = [by_id[key] for key in path_to(leaf, parents)]
    return [
        Fragment(
            "history",
            [entry for message in kept for entry in _entries(message, words)],
            conversation=label(record.get("uuid")),
            user=label(mapping(record.get("account")).get("uuid")),
            title=label(record.get("name")),
            start=words.clock.read(record.get("created_at")),
            omitted=(DISCARDED,) * (len(messages) - len(kept)),
        )
    ]


def _entries(message: dict[str, Any], words: Vocabulary) -> Iterator[Entry]:
    """One of Claude's replies holds its tool calls, their results and the text between them, in order."""
    role, at = words.known_role(message["sender"]), words.clock.read(message.get("created_at"))
    files = objects(message.get("attachments")) + objects(message.get("files"))
    content = Content(omitted=["file"] * len({str(first(file, "file_name", "id")) for file in files}))
    for block in objects(message.get("content")) or [{"text": message.get("text")}]:
        content.add(block)
        if content.results:
            if content.texts or content.calls or content.omitted:
                yield Entry(role, content.text, None, at, tuple(content.calls), None, tuple(content.omitted))
            yield from (result._replace(at=at) for result in content.results)
            content = Content()
    if role == "user" and not content.texts:
        content.add(message.get("text"))
    if content.texts or content.calls or content.omitted:
        yield Entry(role, content.text, None, at, tuple(content.calls), None, tuple(content.omitted))
