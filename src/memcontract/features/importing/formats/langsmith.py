"""LangSmith runs, flat or nested in `child_runs`."""

from typing import Any

from ..containers.loose_json import unpacked
from ..log import Fragment
from ..parts import first, label, mapping, objects
from ..payloads import read_span
from ..vocabulary import Vocabulary
from .memory_spans import named_memory_call, possible_memory_call

NAME = "LangSmith runs"

_KINDS = {"llm": "call", "tool": "tool"}


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    if "run_type" not in record and "dotted_order" not in record:
        return None
    return _runs(record, words, None)


def _runs(run: dict[str, Any], words: Vocabulary, parent_trace: str | None) -> list[Fragment]:
    # The newer API lists a run's ancestors, from the root down, and writes its type in capitals.
    ancestors = unpacked(run.get("parent_run_ids"))
    top = next(iter(ancestors), None) if isinstance(ancestors, list) else None
    has_parent = parent_trace or top or run.get("parent_run_id") or "." in str(run.get("dotted_order", ""))
    is_root = not has_parent and str(run.get("is_root")).lower() != "false"
    kind = _KINDS.get(str(run.get("run_type")).lower(), "root" if is_root else "")
    returned = unpacked(run.get("outputs"))
    if kind == "tool" and isinstance(returned, dict) and set(returned) == {"output"}:
        returned = mapping(returned["output"]).get("kwargs") or returned["output"]
    memory = None if kind in _KINDS.values() else named_memory_call(run.get("name"), run.get("inputs"), returned)
    kind = "" if memory else kind
    fragment = read_span(kind, label(run.get("name")), run.get("inputs"), returned, words)
    # A run's own `session_id` is its project. The thread is in the metadata.
    metadata = mapping(run.get("metadata")) | mapping(mapping(run.get("extra")).get("metadata"))
    fragment.conversation = label(first(metadata, "thread_id", "session_id", "conversation_id") or run.get("thread_id"))
    fragment.user = label(words.get(metadata, "user"))
    fragment.trace = parent_trace or label(run.get("trace_id") or top or first(run, "parent_run_id", "id"))
    fragment.memory = memory or (None if kind else possible_memory_call(run.get("name"), run.get("run_type")))
    fragment.start = words.clock.read(run.get("start_time"))
    fragment.end = words.clock.read(run.get("end_time"))
    children = objects(unpacked(run.get("child_runs")))
    return [fragment, *(inner for child in children for inner in _runs(child, words, fragment.trace or "run"))]
