"""One message in any of the shapes in use: OpenAI Chat and Responses, Anthropic, Gemini, LangChain, or a plain row."""

from datetime import datetime
from typing import Any

from .containers.loose_json import unpacked
from .log import Entry, Unreadable
from .parts import (
    Content,
    first,
    is_tool_part,
    label,
    mapping,
    objects,
    tool_call,
    tool_result,
)
from .vocabulary import NOT_A_SPEAKER, SKIP, Vocabulary

_CALL_KEYS = ("tool_calls", "toolCalls", "function_call")
_BARE_ITEMS = ("reasoning", "web_search_call", "file_search_call", "image_generation_call", "item_reference")


def _unwrapped(record: dict[str, Any]) -> dict[str, Any]:
    """LangChain serialises a message as its class and arguments, or as its type and data."""
    if isinstance(record.get("kwargs"), dict) and isinstance(record.get("id"), list) and record["id"]:
        return {"type": record["id"][-1], **record["kwargs"]}
    if len(record) == 2 and "type" in record and isinstance(record.get("data"), dict):
        return {**record["data"], "type": record["type"]}
    return record


def _speaker(record: dict[str, Any], words: Vocabulary) -> tuple[str | None, str | None]:
    """The label that gives the role, and the speaker's name."""
    fields = words.fields(tuple(record))
    labels = []
    for key in fields.get("role", ()):
        value = record[key]
        inner = [value.get(name) for name in ("role", "type", "name")] if isinstance(value, dict) else [value]
        labels += [text for text in map(label, inner) if text]
    name = label(words.get(record, "name")) if "name" in fields else None
    if labels and words.role(labels[0]):
        return labels[0], name
    weaker = [label(first(record, "type", "Type", "TYPE", "source")), name, label(words.get(record, "user"))]
    if known := next((each for each in (*labels, *weaker) if each and words.role(each)), None):
        return known, next((each for each in (name, *labels) if each and each != known), None)
    return next(iter(labels), None), name


def is_message(value: Any, words: Vocabulary) -> bool:
    if not isinstance(value, dict):
        return False
    record = _unwrapped(value)
    texts = words.fields(tuple(record)).get("text", ())
    if texts and isinstance(record[texts[0]], dict) and "role" in record[texts[0]]:
        return False  # only the envelope of one
    if (texts or any(key in record for key in _CALL_KEYS)) and _speaker(record, words)[0]:
        return True
    return is_tool_part(record) or record.get("type") in _BARE_ITEMS


def is_pair(value: Any, words: Vocabulary) -> bool:
    """`["user", "Hello"]`, as LangChain takes a message."""
    return isinstance(value, list) and len(value) == 2 and isinstance(value[0], str) and bool(words.role(value[0]))


def time_of(record: dict[str, Any], words: Vocabulary) -> datetime | None:
    fields = words.fields(tuple(record))
    time = words.get(record, "time") if "time" in fields else None
    if "date" in fields and (day := words.get(record, "date")):
        if time is None:
            time = day
        elif isinstance(time, str) and ":" in time[:3]:
            time = f"{day} {time}"
    return words.clock.read(time)


def read_message(value: dict[str, Any], words: Vocabulary) -> list[Entry]:
    """Several entries where the message carries tool results, as Anthropic's do."""
    record = _unwrapped(value)
    speaker, name = _speaker(record, words)
    at = time_of(record, words)
    if speaker is None or (is_tool_part(record) and "role" not in record and "content" not in record):
        return _entries("assistant", Content.of(record), None, at)
    role = words.known_role(speaker)
    if role in (SKIP, NOT_A_SPEAKER):
        return [Entry("system", at=at, omitted=("message of a skipped speaker",))]
    body = words.get(record, "text")
    if isinstance(body, str) and body.startswith(('[{"type"', "[{'type'", '[{"text"')) and role != "tool":
        parts = unpacked(body)  # content that a table's cell holds as JSON, unless it is the user's own data
        body = body if any("`" in kind for kind in Content.of(parts).omitted) else parts
    if isinstance(body, str) and body.startswith('[{"function":') and (listed := objects(unpacked(body))):
        return [Entry("assistant", at=at, calls=tuple(map(tool_call, listed)))]
    if role == "tool" and not any(map(_is_special, body if isinstance(body, list) else [body])):
        call_id = label(first(record, "tool_call_id", "toolCallId", "call_id"))
        return [tool_result(body, call_id, name)._replace(at=at)]
    content = Content.of(body if body is not None else record.get("refusal"))
    if role == "assistant":
        extra = mapping(record.get("additional_kwargs"))
        calls = unpacked(first(record, *_CALL_KEYS) or first(extra, *_CALL_KEYS))
        content.calls = [tool_call(call) for call in objects([calls]) or objects(calls)] or content.calls
    content.omitted += ["file"] * len(objects(record.get("attachments")))
    return _entries(role, content, name or (speaker if words.is_person(speaker) else None), at)


def _is_special(part: Any) -> bool:
    """Whether the content of a tool's message is a wrapped result or a tool's definition, and not the result itself."""
    if not isinstance(part, dict):
        return False
    content = Content.of(part)
    return bool(content.results) or ("name" in mapping(part.get("function")) and not content.calls)


def _entries(role: str, content: Content, name: str | None, at: datetime | None) -> list[Entry]:
    own = Entry(role, content.text, name, at, tuple(content.calls), None, tuple(content.omitted))
    if not content.results and role != "tool":
        return [own]
    results = [result._replace(at=at) for result in content.results]
    if not (own.text or own.calls or own.omitted):
        return results
    return [own, *results] if role == "assistant" else [*results, own]


def read_exchange(record: dict[str, Any], words: Vocabulary) -> list[Entry]:
    """`{"question": ..., "answer": ...}`, or `{"user": ...}` alone. Empty if the record is neither."""
    fields = words.fields(tuple(record))
    both = "asked" in fields and "answered" in fields
    if not both and len(set(record) - {key for keys in fields.values() for key in keys} - {"system", "id"}):
        return []
    sides = {"system": record.get("system"), "user": words.get(record, "asked")}
    sides["assistant"] = words.get(record, "answered")
    if "text" in fields or not all(isinstance(side, str | int | float | None) for side in sides.values()):
        return []
    at = time_of(record, words)
    return [Entry(role, Content.of(text).text, at=at) for role, text in sides.items() if text not in (None, "")]


def read_messages(items: list[Any], words: Vocabulary) -> list[Entry]:
    entries: list[Entry] = []
    for number, item in enumerate(items, 1):
        if is_pair(item, words):
            item = {"role": item[0], "content": item[1]}
        record = mapping(item)
        if is_message(record, words) or _is_blank_message(record, words):
            entries += read_message(_as_result(record, entries, words), words)
        elif is_message(record.get("message"), words):
            entries += read_message({"timestamp": words.get(record, "time"), **record["message"]}, words)
        elif exchange := read_exchange(record, words):
            entries += exchange
        elif item not in (None, {}, ""):
            raise Unreadable(
                f"message {number} of this conversation has no speaker or no text",
                "Give it `role` and `content`, or name the fields with --field role=NAME --field text=NAME.",
            )
    return entries


def _is_blank_message(record: dict[str, Any], words: Vocabulary) -> bool:
    """It has a speaker, and no field that might be its text under an unusual name."""
    known = {key for keys in words.fields(tuple(record)).values() for key in keys}
    others = [value for key, value in record.items() if key not in known and key not in ("id", "type", "status")]
    return "role" in record and not any(others)


def _as_result(item: dict[str, Any], earlier: list[Entry], words: Vocabulary) -> dict[str, Any]:
    """LangChain.js gives a tool's result the tool's name for a role."""
    role = item.get("role")
    if role and not words.role(role) and any(call.name == role for entry in earlier for call in entry.calls):
        return item | {"role": "tool", "name": role}
    return item


def holds_messages(value: Any, words: Vocabulary) -> bool:
    return isinstance(value, list) and any(
        is_message(item, words)
        or (isinstance(item, dict) and (is_message(item.get("message"), words) or bool(read_exchange(item, words))))
        or (isinstance(item, list) and len(item) == 2 and item[0] in ("user", "human", "system"))
        for item in value[:5]
    )
