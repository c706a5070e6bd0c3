"""`conversations.json` of a ChatGPT data export."""

import re
from typing import Any

from ..log import Entry, Fragment, ToolCall
from ..parts import Content, first, label, mapping, objects
from ..vocabulary import Vocabulary
from .branches import DISCARDED, path_to

NAME = "ChatGPT export"

_CITATION = re.compile("\ue200(?:file)?cite\ue202[^\ue201]*\ue201|【\\d+(?::\\d+)?†[^】]*】|[\ue203-\ue206]")
_REASONING = ("thoughts", "reasoning_recap")


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    if not isinstance(record.get("mapping"), dict):
        return None
    nodes = {key: mapping(node) for key, node in record["mapping"].items()}
    messages = {key: message for key, node in nodes.items() if (message := mapping(node.get("message")))}
    parents = {key: label(node.get("parent")) for key, node in nodes.items()}
    leaf = label(record.get("current_node"))
    if leaf not in nodes:  # then the branch that was written to last
        times = {key: words.clock.read(message.get("create_time")) for key, message in messages.items()}
        leaves = reversed([key for key in nodes if key not in set(parents.values())])
        leaf = max(leaves, key=lambda key: time.timestamp() if (time := times.get(key)) else 0, default=None)
    kept = [messages[key] for key in path_to(leaf, parents) if key in messages]
    return [
        Fragment(
            "history",
            [entry for message in kept if (entry := _entry(message, words))],
            conversation=label(first(record, "conversation_id", "id")),
            title=label(record.get("title")),
            start=words.clock.read(record.get("create_time")),
            omitted=(DISCARDED,) * (len(messages) - len(kept)),
        )
    ]


def _entry(message: dict[str, Any], words: Vocabulary) -> Entry | None:
    author, body, metadata = (mapping(message.get(key)) for key in ("author", "content", "metadata"))
    role, kind = words.known_role(author.get("role")), body.get("content_type")
    at = words.clock.read(message.get("create_time"))
    if kind == "user_editable_context":
        return Entry("system", Content.of([body.get("user_profile"), body.get("user_instructions")]).text, at=at)
    content = Content.of(first(body, "parts", "text", "result"))
    text = _CITATION.sub("", content.text).strip()
    if kind in _REASONING or (text and metadata.get("is_visually_hidden_from_conversation")):
        return Entry(role, omitted=("reasoning block" if kind in _REASONING else "hidden message",))
    omitted = (*content.omitted, *["file"] * (len(objects(metadata.get("attachments"))) - len(content.omitted)))
    recipient = label(message.get("recipient"))
    if role == "assistant" and recipient not in (None, "all"):
        return Entry(role, at=at, calls=(ToolCall(None, str(recipient), text),))
    name = label(author.get("name")) if role == "tool" else None
    return Entry(role, text, name, at, omitted=omitted) if text or omitted else None
