"""LangSmith runs, flat or nested in `child_runs`."""

from typing import Any

from ..containers.loose_json import unpacked
from ..log import Fragment
from ..parts import first, label, mapping, objects
from ..payloads import read_span
from ..vocabulary import Vocabulary

NAME = "LangSmith runs"

_KINDS = {"llm": "call", "tool": "tool"}


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    if "run_type" not in record and "dotted_order" not in record:
        return None
    return _runs(record, words, None)


def _runs(run: dict[str, Any], words: Vocabulary, parent_trace: str | None) -> list[Fragment]:
    is_root = not parent_trace and not run.get("parent_run_id") and "." not in str(run.get("dotted_order", ""))
    kind = _KINDS.get(str(run.get("run_type")), "root" if is_root else "")
    returned = unpacked(run.get("outputs"))
    if kind == "tool" and isinstance(returned, dict) and set(returned) == {"output"}:
        returned = mapping(returned["output"]).get("kwargs") or returned["output"]
    fragment = read_span(kind, label(run.get("name")), run.get("inputs"), returned, words)
    # A run's own `session_id` is its project. The thread is in the metadata.
    metadata = mapping(mapping(run.get("extra")).get("metadata")) or mapping(run.get("metadata"))
    fragment.conversation = label(first(metadata, "thread_id", "session_id", "conversation_id") or run.get("thread_id"))
    fragment.user = label(words.get(metadata, "user"))
    fragment.trace = parent_trace or label(first(run, "trace_id", "parent_run_id", "id"))
    fragment.start = words.clock.read(run.get("start_time"))
    fragment.end = words.clock.read(run.get("end_time"))
    children = objects(unpacked(run.get("child_runs")))
    return [fragment, *(inner for child in children for inner in _runs(child, words, fragment.trace or "run"))]
