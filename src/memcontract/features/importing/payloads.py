"""The input and the output of a model call or a trace, which every framework wraps in its own way."""

import re
from contextlib import suppress
from typing import Any

from .containers.loose_json import RepeatedKey, decode_loosely, unpacked
from .log import Entry, Fragment, ToolCall, Unreadable
from .messages import holds_messages, is_message, read_message, read_messages
from .parts import Content, as_text, first, is_tool_part, mapping, objects, tool_result
from .vocabulary import Vocabulary

_INSTRUCTIONS = ("system", "instructions", "system_instruction", "systemInstruction", "system_prompt")
_HISTORY = ("chat_history", "history", "message_history")
_INPUTS = (
    *("messages", "contents", "input", "inputs", "prompt", "prompts", "question", "query", "user_input"),
    *("user_message", "new_message", "message", "text", "body", "request", "args", "kwargs"),
)
_OUTPUTS = (
    *("choices", "candidates", "generations", "message", "messages", "output", "outputs", "content", "answer"),
    *("response", "completion", "reply", "result", "final_output", "text", "body"),
)
_ALTERNATIVES = ("choices", "candidates", "generations")
_FLATTENED = re.compile(r"^(system|developer|user|assistant|tool|System|Human|AI|Assistant|Tool): ", re.M)
_MESSAGES_AS_JSON = re.compile(
    r"""\s*"?[\[\s]*\{\s*(?=\\?["']).{0,200}?(?<=["'])(?:role|parts|messages|choices|candidates)\\?["']\s*:""", re.S
)


def unpacked_messages(value: Any, *, must_be_json: bool = False) -> Any:
    """Messages whose JSON is broken must not pass for the text of one message."""
    value = unpacked(value)
    if not isinstance(value, str):
        return value
    text = value.strip()
    if not (_MESSAGES_AS_JSON.match(text) or (must_be_json and re.match(r"""[\[\s]*\{\s*["']""", text))):
        return value
    with suppress(RepeatedKey):
        if (found := decode_loosely(text)) and found[1] == len(text):
            return found[0]
    raise Unreadable(
        "the JSON of this record's messages is broken or cut short",
        "A tracer cuts long values, so raise its limit, such as OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT.",
    )


def read_input(value: Any, words: Vocabulary) -> list[Entry]:
    value = unpacked_messages(value)
    if isinstance(value, str):
        return _from_text(value, words)
    if isinstance(value, list):
        if holds_messages(value, words):
            return read_messages(value, words)
        if len(value) == 1:
            return read_input(value[0], words)
        return _from_parts("user", value)
    if not isinstance(value, dict):
        return []
    if is_message(value, words):
        return read_message(value, words)
    said = next(filter(None, (read_input(value.get(key), words) for key in _INPUTS)), [])
    earlier = unpacked(first(value, *_HISTORY))
    if said and isinstance(earlier, list) and holds_messages(earlier, words):
        said = read_messages(earlier, words) + said
    return instructions_in(value) + said if said else []


def instructions_in(record: Any) -> list[Entry]:
    record = mapping(record)
    text = Content.of(first(record, *_INSTRUCTIONS) or first(mapping(record.get("config")), *_INSTRUCTIONS)).text
    return [Entry("system", text)] if text else []


def read_output(value: Any, words: Vocabulary, *, any_data: bool = True) -> list[Entry]:
    """With `any_data`, JSON of no known shape is the answer itself, as a model's structured output is."""
    value = unpacked_messages(value)
    if isinstance(value, list):
        if holds_messages(value, words):
            return read_messages(value, words)
        found = _from_parts("assistant", value) or (read_output(value[0], words, any_data=False) if value else [])
    elif isinstance(value, dict):
        if is_message(value, words):
            return read_message(value, words)
        inner = (
            value[key][:1] if key in _ALTERNATIVES and objects(value[key]) else value[key]
            for key in _OUTPUTS
            if key in value
        )
        found = next(filter(None, (read_output(each, words, any_data=False) for each in inner)), [])
        if not found and ("tool_calls" in value or "parts" in value):
            found = read_message({**value, "role": "assistant"}, words)
    else:
        return [Entry("assistant", text)] if (text := Content.of(value).text) not in ("", "None", "null") else []
    wrapper = isinstance(value, dict) and not {*_ALTERNATIVES, "usage", "error"}.isdisjoint(value)
    return found or ([Entry("assistant", as_text(value))] if any_data and value and not wrapper else [])


def _from_parts(role: str, parts: list[Any]) -> list[Entry]:
    if not any(
        ("text" in part and len(part) < 5 and "message" not in part) or is_tool_part(part) for part in objects(parts)
    ):
        return []
    content = Content.of(parts)
    return [Entry(role, content.text, calls=tuple(content.calls), omitted=tuple(content.omitted)), *content.results]


def _from_text(text: str, words: Vocabulary) -> list[Entry]:
    """Some tracers flatten the messages to lines of `role: text`."""
    before, *pieces = _FLATTENED.split(text)
    if before or not pieces:
        return [Entry("user", Content.of(text).text)] if text.strip() else []
    pairs = zip(pieces[::2], pieces[1::2], strict=True)
    return [Entry(words.known_role(speaker), said.strip()) for speaker, said in pairs if said.strip() != "None"]


def read_span(
    kind: str, name: str | None, given: Any, returned: Any, words: Vocabulary, call_id: str | None = None
) -> Fragment:
    """One step of a trace. `kind` is call, root or tool; a step of any other kind only tells whose trace it is."""
    if kind == "tool":
        arguments = unpacked(given)
        if isinstance(arguments, dict) and set(arguments) == {"input"}:
            arguments = unpacked(arguments["input"])
        call = Entry("assistant", calls=(ToolCall(call_id, name or "tool", as_text(arguments)),))
        return Fragment("tool", [call], [tool_result(returned, call_id, name)] if returned is not None else [])
    if kind == "root":
        return Fragment("root", read_input(given, words), read_output(returned, words, any_data=False))
    if kind != "call":
        return Fragment("root")
    entries = read_input(given, words)
    if not any(entry.is_instruction for entry in entries):
        entries = instructions_in(returned) + entries  # the Responses API repeats them in its reply
    return Fragment("call", entries, read_output(returned, words))
