"""A message's content, in any vendor's spelling: text, tool calls, tool results, and what is none of these."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from typing import Any

from .containers.loose_json import unpacked
from .log import Entry, ToolCall
from .vocabulary import squeezed

_TEXT = ("", "text", "inputtext", "outputtext", "refusal", "audiotranscription", "textcontent", "userprompt")
_CALLS = ("tooluse", "toolcall", "functioncall", "servertooluse", "mcptooluse", "customtoolcall", "function")
_RESULTS = (
    *("toolresult", "toolcallresponse", "functionresponse", "functioncalloutput", "customtoolcalloutput"),
    *("mcptoolresult", "toolreturn", "functionresult"),
)
_OTHER_KINDS = {
    "image": "image",
    "audio|voice": "audio clip",
    "video": "video",
    "file|document|blob|uri|inlinedata|attachment": "file",
    "thinking|reasoning|thought": "reasoning block",
}
_INLINE_FILE = re.compile(r"data:[\w.+-]+/[\w.+-]+;base64,[A-Za-z0-9+/=]{100,}")


def first(record: dict[str, Any], *keys: str) -> Any:
    for key in keys:
        if record.get(key) not in (None, ""):
            return record[key]
    return None


def label(value: Any) -> str | None:
    """An id or a name, as text."""
    return str(value).strip() or None if isinstance(value, str | int | float) else None


def objects(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def mapping(value: Any) -> dict[str, Any]:
    value = unpacked(value)
    return value if isinstance(value, dict) else {}


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)


def is_tool_part(value: dict[str, Any]) -> bool:
    kind = _kind(value)
    return kind in _RESULTS or (kind in _CALLS and not _is_definition(value))


def _kind(part: dict[str, Any]) -> str:
    if kind := first(part, "type", "content_type", "part_kind", "$type"):
        return squeezed(str(kind))
    return "toolcall" if "toolCallId" in part and "toolName" in part else ""


def _is_definition(value: Any) -> bool:
    """LangChain's callbacks list the tools that a model may use among its messages."""
    spec = value.get("function", value) if isinstance(value, dict) else None
    return isinstance(spec, dict) and "name" in spec and bool({"parameters", "input_schema"} & set(spec))


def tool_call(value: dict[str, Any]) -> ToolCall:
    value = mapping(value.get("tool_call")) or value
    inner = mapping(value.get("function")) or value
    arguments = unpacked(first(inner, "arguments", "args", "input"))
    return ToolCall(
        label(first(value, "call_id", "toolCallId", "toolUseId", "tool_call_id", "id")),
        label(first(inner, "name", "toolName", "tool_name")) or "tool",
        as_text({} if arguments is None else arguments),
    )


def tool_result(value: Any, call_id: str | None, name: str | None = None) -> Entry:
    """Blocks of text are joined. Any other data is kept as JSON."""
    inner = unpacked(value)
    if isinstance(inner, dict) and "content" in inner and (len(inner) == 1 or "tool_call_id" in inner):
        return tool_result(inner["content"], call_id or label(inner.get("tool_call_id")), name)
    if isinstance(inner, dict) and _kind(inner) in _RESULTS:
        return Content.of(inner).results[0]._replace(call_id=call_id, name=name)
    if isinstance(inner, dict) and set(inner) == {"type", "value"}:
        return tool_result(inner["value"], call_id, name)
    blocks = objects(inner)
    if blocks and all(_kind(block) in ("text", "inputtext", "image", "inputimage", "document") for block in blocks):
        content = Content.of(blocks)
        return Entry("tool", content.text, name, call_id=call_id, omitted=tuple(content.omitted))
    return Entry("tool", as_text(value).strip(), name, call_id=call_id)


@dataclass(slots=True)
class Content:
    texts: list[str] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)
    results: list[Entry] = field(default_factory=list)
    omitted: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, value: Any) -> Content:
        content = cls()
        content.add(value)
        return content

    @property
    def text(self) -> str:
        return "\n".join(self.texts)

    def add(self, value: Any) -> None:
        if isinstance(value, list):
            for part in value:
                self.add(part)
        elif isinstance(value, dict):
            self._add_part(value)
        elif text := as_text(value).strip():
            if ";base64," in text:
                text, files = _INLINE_FILE.subn("", text)
                self.omitted += ["file"] * files
            self.texts.append(text.replace("\r\n", "\n"))

    def _add_part(self, part: dict[str, Any]) -> None:
        kind = _kind(part)
        if not kind:  # Gemini and Bedrock name a part's kind by its key
            for key, inner in part.items():
                if isinstance(inner, dict) and squeezed(key) in (*_CALLS, *_RESULTS):
                    kind, part = squeezed(key), inner
                    break
        if _is_definition(part):
            return
        if kind in _CALLS:
            self.calls.append(tool_call(part))
        elif kind in _RESULTS:
            call_id = label(first(part, "tool_use_id", "call_id", "toolCallId", "toolUseId", "tool_call_id", "id"))
            name = label(first(part, "name", "toolName", "tool_name"))
            self.results.append(tool_result(first(part, "content", "output", "response", "result"), call_id, name))
        elif part.get("thought") is True:
            self.omitted.append("reasoning block")
        elif kind in _TEXT and (
            keys := [key for key in ("text", "content", "parts", "value", "refusal") if key in part]
        ):
            self.add(first(part, *keys))
        elif kind or any(re.search("|".join(_OTHER_KINDS), squeezed(key)) for key in part if part[key]):
            self.omitted.append(_kind_in_words(kind or squeezed(" ".join(key for key in part if part[key]))))
        elif part:
            self.texts.append(as_text(part))


def _kind_in_words(kind: str) -> str:
    return next((name for words, name in _OTHER_KINDS.items() if re.search(words, kind)), f"`{kind[:30]}` part")
