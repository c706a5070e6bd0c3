"""Langfuse: a trace as its page downloads it or its API returns it, and exports of traces or observations."""

from typing import Any

from ..containers.loose_json import unpacked
from ..log import Fragment
from ..parts import first, label, mapping, objects
from ..payloads import read_span
from ..vocabulary import Vocabulary
from .memory_spans import memory_call, named_memory_call, possible_memory_call

NAME = "Langfuse traces"

_KINDS = {"GENERATION": "call", "TOOL": "tool"}
_TRACE_KEYS = {"observations", "projectId", "project_id", "htmlPath", "bookmarked"}


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    if _is_observation(record):
        return [_observation(record, words)]
    if isinstance(record.get("trace"), dict) and "observations" in record:
        trace = record["trace"]
    elif "id" in record and not _TRACE_KEYS.isdisjoint(record) and ("input" in record or "observations" in record):
        trace = record
    else:
        return None
    root = read_span("root", None, trace.get("input"), trace.get("output"), words)
    if memory := named_memory_call(trace.get("name"), trace.get("input"), trace.get("output")):
        root = Fragment("root", memory=None if record.get("observations") else memory)
    root.start = words.clock.read(trace.get("timestamp"))
    observations = objects(unpacked(record.get("observations"))) or objects(trace.get("observations"))
    fragments = [root, *(_observation(observation, words) for observation in observations)]
    for fragment in fragments:
        fragment.trace = label(trace.get("id"))
        _name(fragment, trace)
    return fragments


def _is_observation(record: dict[str, Any]) -> bool:
    return (
        "type" in record
        and (("traceId" in record and "startTime" in record) or ("trace_id" in record and "start_time" in record))
        and "run_type" not in record
    )


def _observation(record: dict[str, Any], words: Vocabulary) -> Fragment:
    kind = _KINDS.get(str(record.get("type")).upper(), "")
    if not kind and not first(record, "parentObservationId", "parent_observation_id"):
        kind = "root"
    attributes = mapping(mapping(record.get("metadata")).get("attributes"))
    memory = memory_call(attributes)
    if kind in ("", "root"):
        memory = memory or named_memory_call(record.get("name"), record.get("input"), record.get("output"))
    if memory or attributes.get("gen_ai.operation.name") == "embeddings":
        kind = ""
    name = label(attributes.get("gen_ai.tool.name") or record.get("name"))
    call_id = label(first(attributes, "gen_ai.tool.call.id", "ai.toolCall.id"))
    fragment = read_span(kind, name, record.get("input"), record.get("output"), words, call_id)
    fragment.memory = memory or (None if kind else possible_memory_call(name, record.get("type"), attributes))
    fragment.span = label(record.get("id"))
    fragment.parent = label(first(record, "parentObservationId", "parent_observation_id"))
    fragment.trace = label(first(record, "traceId", "trace_id"))
    fragment.start = words.clock.read(first(record, "startTime", "start_time"))
    fragment.end = words.clock.read(first(record, "endTime", "end_time"))
    _name(fragment, record)
    return fragment


def _name(fragment: Fragment, record: dict[str, Any]) -> None:
    fragment.conversation = label(first(record, "sessionId", "session_id")) or fragment.conversation
    fragment.user = label(first(record, "userId", "user_id")) or fragment.user
