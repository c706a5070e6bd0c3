"""Puts this run's ids into a recorded reply, in OpenAI's or Anthropic's format, whole or streamed."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from memcontract.base.secrets import map_text
from .renaming import TextRenamer

_STREAMED = ("content", "text", "arguments", "partial_json", "delta", "thinking", "refusal", "reasoning_content")
_SAID_BY_THE_MODEL = (*_STREAMED, "output_text")


class Renamer(TextRenamer):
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
        for pieces in streamed_texts(renamed):
            rest = self.text("".join(holder[key] for holder, key in pieces))
            for holder, key in pieces:
                holder[key], rest = rest[: len(holder[key])], rest[len(holder[key]) :]
            holder[key] += rest
        return [_with_data(event, data) for event, data in zip(events, renamed, strict=True)]


def streamed_texts(events: Sequence[Any]) -> list[list[tuple[dict[str, Any], str]]]:
    """For each text of a stream, where its pieces are in the data of the events."""
    texts: defaultdict[Any, list[tuple[dict[str, Any], str]]] = defaultdict(list)
    for data in filter(_is_delta, events):
        for place, holder, key in _streamed_pieces(data, ()):
            texts[place].append((holder, key))
    return [*texts.values()]


def model_texts(reply: Any, events: Sequence[str] | None) -> list[str]:
    """Every text in a reply, or in a stream."""
    streamed = streamed_texts([*map(event_data, events or ())])
    texts = ["".join(holder[key] for holder, key in pieces) for pieces in streamed]
    map_text(reply, texts.append)  # type: ignore[arg-type]
    return texts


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
