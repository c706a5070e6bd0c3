"""Puts this run's ids into a recorded reply, in OpenAI's or Anthropic's format, whole or streamed."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .varying import ROW_IDS

_QUANTITY = re.compile(
    r"(?:^|_)(?:score|confidence|importance|priority|salience|weight|rating|count|age|amount|price|quantity|value|year"
    r"|days|ttl)$",
    re.I,
)
_NAMED_IN_PROSE = [
    *map(re.compile, ROW_IDS),
    re.compile(
        r"(?i)\b(?:delete|update|remove|replace|forget|keep|supersede|drop|memory|memories|fact|row|id)s?"
        r"[:=(]? ?\[?(\d+(?:(?:, ?| and )\d+)*)\b"
    ),
    re.compile(r"\A\W*(\d+(?:\W+\d+)*)\W*\Z"),
]
_JSON_VALUE = re.compile(r'"((?:[^"\\]|\\.)*)"(\s*:)?|(?<![\w.-])\d+(?![\w.])')
_SHORTEST_UNMISTAKABLE = 7
_STREAMED = ("content", "text", "arguments", "partial_json", "delta", "thinking", "refusal", "reasoning_content")
_SAID_BY_THE_MODEL = (*_STREAMED, "output_text")


class Renamer:
    def __init__(self, names: Mapping[str, str]) -> None:
        """A row's number is replaced only where it stands as an id, since `7` may also be a child's age."""
        self._names = names
        long = [name for name in names if len(name) >= _SHORTEST_UNMISTAKABLE]
        words = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in names if name not in long and not name.isdigit()]
        anywhere = [*map(re.escape, sorted(long, key=len, reverse=True)), *words]
        self._anywhere = re.compile("|".join(anywhere) or r"(?!)")

    def reply(self, data: Any, key: str = "") -> Any:
        """A whole reply. What surrounds the model's own words, such as counts of tokens, is left alone."""
        if isinstance(data, dict):
            is_tool_use = data.get("type") == "tool_use"
            return {
                name: json.loads(self.text(json.dumps(item, ensure_ascii=False)))
                if is_tool_use and name == "input"
                else self.reply(item, name)
                for name, item in data.items()
            }
        if isinstance(data, list):
            return [self.reply(item, key) for item in data]
        return self.text(data) if isinstance(data, str) and key in _SAID_BY_THE_MODEL else data

    def stream(self, events: Sequence[str]) -> list[str]:
        """An id may be cut in two, so each streamed text is put together, renamed, and cut up again as it was."""
        parsed = [event_data(event) for event in events]
        renamed = [data if _is_delta(data) else self.reply(data) for data in parsed]
        texts: defaultdict[Any, list[tuple[dict[str, Any], str]]] = defaultdict(list)
        for data in filter(_is_delta, renamed):
            for place, holder, key in _streamed_pieces(data, ()):
                texts[place].append((holder, key))
        for pieces in texts.values():
            rest = self.text("".join(holder[key] for holder, key in pieces))
            for holder, key in pieces:
                holder[key], rest = rest[: len(holder[key])], rest[len(holder[key]) :]
            holder[key] += rest
        return [_with_data(event, data) for event, data in zip(events, renamed, strict=True)]

    def text(self, text: str) -> str:
        start = re.search(r'\{\s*"|\[\s*["{]|\A\s*\[', text)
        if not start:
            return self._prose(text)
        end = max(text.rfind("}", start.end()), text.rfind("]", start.end())) + 1 or len(text)
        return self._prose(text[: start.start()]) + self._json(text[start.start() : end]) + self._prose(text[end:])

    def _json(self, text: str) -> str:
        """As text, since a model's JSON may be broken, and the code under test must see it as it was."""
        key = ""

        def renamed(match: re.Match[str]) -> str:
            nonlocal key
            value, colon = match[0] if match[1] is None else match[1], match[2] or ""
            key = value if colon else key
            if value.isdigit() and _QUANTITY.search(key):
                return match[0]
            new = self._names.get(value) or self._prose(value)
            return new if match[1] is None else f'"{new}"{colon}'

        return _JSON_VALUE.sub(renamed, text)

    def _prose(self, text: str) -> str:
        found = {match.span() for match in self._anywhere.finditer(text)}
        for pattern in _NAMED_IN_PROSE:
            for match in pattern.finditer(text):
                numbers = re.compile(r"\b\d+\b").finditer(text, *match.span(1))
                found.update(number.span() for number in numbers if number[0] in self._names)
        pieces, done = [], 0
        for start, end in sorted(found, key=lambda span: (span[0], -span[1])):
            if start >= done:
                pieces += [text[done:start], self._names[text[start:end]]]
                done = end
        return "".join([*pieces, text[done:]])


def event_data(event: str) -> Any:
    """The JSON in one event of a stream. None for a comment, or for `[DONE]`."""
    try:
        return json.loads("\n".join(line[5:] for line in event.split("\n") if line.startswith("data:")))
    except ValueError:
        return None


def _with_data(event: str, data: Any) -> str:
    if data is None:
        return event
    others = [line for line in event.split("\n") if not line.startswith("data:")]
    return "\n".join([*others, f"data: {json.dumps(data)}"])


def _is_delta(data: Any) -> bool:
    return isinstance(data, dict) and ("delta" in data or "choices" in data)


def _streamed_pieces(data: Any, place: tuple[Any, ...]) -> Iterator[tuple[Any, dict[str, Any], str]]:
    """Each piece of text in an event, with what tells it from the other texts of the stream."""
    if isinstance(data, list):
        for item in data:
            yield from _streamed_pieces(item, place)
    elif isinstance(data, dict):
        place += tuple(data.get(name) for name in ("index", "item_id", "content_index"))
        for key, item in data.items():
            if isinstance(item, str) and key in _STREAMED:
                yield (*place, key), data, key
            else:
                yield from _streamed_pieces(item, (*place, key))


def tokens_in(replies: Sequence[Any]) -> int:
    """What a reply, or the events of a stream, say was read and written. Later counts include earlier ones."""
    usage: dict[str, Any] = {}
    for data in replies:
        for holder in (data, data.get("message"), data.get("response")) if isinstance(data, dict) else ():
            if isinstance(holder, dict) and isinstance(holder.get("usage"), dict):
                usage |= {name: count for name, count in holder["usage"].items() if isinstance(count, int)}
    return int(usage.get("total_tokens") or sum(count for name, count in usage.items() if name.endswith("_tokens")))
