"""A file of the memories that a user had: one a line, or JSON as a memory service lists them."""

from pathlib import Path
from typing import Any

from .containers.json_stream import JsonStream
from .containers.skipped import Skipped
from .parts import first
from .source import open_source

_TEXT = ("memory", "text", "content", "fact")
_LISTS = ("memories", "results", "items", "data", "facts", "edges")


def read_memories(path: Path) -> list[str]:
    with open_source(path) as source:
        opening = "".join(next(source.chunks(), "")[:1000].split())[:2]
        if opening not in ('{"', "[{", '["', "[]"):
            memories = [line.strip().removeprefix("- ") for line in source.lines() if line.strip()]
        else:
            memories = []
            for record in JsonStream(source, Skipped(source)).records():
                texts = _texts(record.value)
                if texts is None:
                    source.refuse(f"a memory here has no text (one of: {', '.join(_TEXT)})", None, record.line)
                memories += texts
        if not memories:
            source.refuse("the file holds no memories", "Write one a line.")
        return memories


def _texts(value: Any) -> list[str] | None:
    if isinstance(value, dict):
        value = first(value, *_TEXT, *_LISTS)
    if isinstance(value, list):
        texts = [_texts(item) if not isinstance(item, list) else None for item in value]
        return None if None in texts else [text for each in texts for text in each or ()]
    return [value.strip()] if isinstance(value, str) and value.strip() else None
