"""OpenTelemetry spans and log events, as OTLP, Jaeger or an SDK's console exporter write them.

Messages are read from the GenAI conventions' attributes, from the events of their earlier versions, and from the
numbered attributes of OpenLLMetry and OpenInference.
"""

from datetime import timedelta
from typing import Any

from ..containers.loose_json import unpacked
from ..log import Entry, Fragment
from ..parts import Content, first, label, mapping, objects
from ..payloads import read_span
from ..vocabulary import Vocabulary

NAME = "OpenTelemetry spans"

_INPUTS = ("gen_ai.input.messages", "gen_ai.prompt", "llm.input_messages", "ai.prompt.messages")
_OUTPUTS = ("gen_ai.output.messages", "gen_ai.completion", "llm.output_messages", "ai.response.text")
_EVENT_ROLES = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}
_CONVERSATION = ("gen_ai.conversation.id", "session.id", "langfuse.session.id")
_USER = ("user.id", "enduser.id", "enduser.pseudo.id", "langfuse.user.id", "gen_ai.user.id")
_SPAN_IDS = ("spanId", "spanID", "span_id", "traceId", "traceID", "trace_id", "context")


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    if isinstance(record.get("logRecords"), list):
        return _from_log(objects(record["logRecords"]), words)
    if not ("attributes" in record or "operationName" in record) or not any(key in record for key in _SPAN_IDS):
        return None
    if "body" in record:
        return _from_log([record], words)
    events = objects(record.get("events") or record.get("logs"))
    return [_span(record, _attributes(record), [_event(event) for event in events], words)]


def _from_log(records: list[dict[str, Any]], words: Vocabulary) -> list[Fragment]:
    by_span: dict[str, list[dict[str, Any]]] = {}
    for record in records:
        by_span.setdefault(str(first(record, "spanId", "span_id")), []).append(record)
    return [_span(events[0], {}, list(map(_event, events)), words) for events in by_span.values()]


def _span(
    span: dict[str, Any], attributes: dict[str, Any], events: list[dict[str, Any]], words: Vocabulary
) -> Fragment:
    for event in events:
        attributes = event | attributes
    operation = attributes.get("gen_ai.operation.name") or attributes.get("openinference.span.kind")
    if operation in ("execute_tool", "TOOL"):
        name, call_id = label(first(attributes, "gen_ai.tool.name", "tool.name")), attributes.get("gen_ai.tool.call.id")
        given = first(attributes, "gen_ai.tool.call.arguments", "input.value")
        returned = first(attributes, "gen_ai.tool.call.result", "output.value")
        fragment = read_span("tool", name, given, returned, words, label(call_id))
    else:
        given = _messages(attributes, _INPUTS) or _event_messages(events)
        returned = _messages(attributes, _OUTPUTS) or _choice(events)
        kind = "root" if operation in ("invoke_agent", "invoke_workflow") else "call" if given or returned else ""
        fragment = read_span("" if operation == "embeddings" else kind, None, given, _first_choice(returned), words)
        if instructions := Content.of(unpacked(attributes.get("gen_ai.system_instructions"))).text:
            fragment.entries.insert(0, Entry("system", instructions))
    fragment.trace = label(
        first(span, "traceId", "traceID", "trace_id") or mapping(span.get("context")).get("trace_id")
    )
    fragment.conversation = label(first(attributes, *_CONVERSATION))
    fragment.user = label(first(attributes, *_USER))
    start = first(
        span, "startTimeUnixNano", "start_time_unix_nano", "startTime", "start_time", "timeUnixNano", "timestamp"
    )
    fragment.start = words.clock.read(start or span.get("observedTimeUnixNano"))
    fragment.end = words.clock.read(first(span, "endTimeUnixNano", "end_time_unix_nano", "endTime", "end_time"))
    if fragment.start and not fragment.end and isinstance(span.get("duration"), int) and 0 < span["duration"] < 1e12:
        fragment.end = fragment.start + timedelta(microseconds=span["duration"])
    return fragment


def _attributes(holder: dict[str, Any]) -> dict[str, Any]:
    listed = unpacked(first(holder, "attributes", "tags", "fields"))
    if isinstance(listed, dict):
        return listed
    return {str(item.get("key")): _plain(item.get("value")) for item in objects(listed)}


def _plain(value: Any) -> Any:
    """OTLP wraps every value in an object that names its type."""
    if not isinstance(value, dict) or len(value) != 1:
        return value
    [(kind, inner)] = value.items()
    if kind in ("kvlistValue", "kvlist_value"):
        return _attributes({"attributes": mapping(inner).get("values")})
    if kind in ("arrayValue", "array_value"):
        return [_plain(item) for item in objects(mapping(inner).get("values"))]
    return inner if kind.endswith(("Value", "_value")) else value


def _event(event: dict[str, Any]) -> dict[str, Any]:
    attributes = _attributes(event)
    body = mapping(_plain(event.get("body"))) or mapping(attributes.get("gen_ai.event.content"))
    name = first(event, "eventName", "event_name", "name") or first(attributes, "event.name", "event")
    return attributes | body | {"event.name": str(name)}


def _event_messages(events: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [
        {"role": role, "content": unpacked(event.get("content")) if role == "tool" else event.get("content")}
        | {"tool_calls": event.get("tool_calls"), "tool_call_id": event.get("id")}
        for event in events
        if (role := _EVENT_ROLES.get(event["event.name"]))
    ]


def _choice(events: list[dict[str, Any]]) -> Any:
    return next((event.get("message") for event in events if event["event.name"] == "gen_ai.choice"), None)


def _first_choice(returned: Any) -> Any:
    """Each output message that has a `finish_reason` is one of several alternatives."""
    choices = objects(returned)
    return choices[:1] if choices and all(choice.get("finish_reason") for choice in choices) else returned


def _messages(attributes: dict[str, Any], names: tuple[str, ...]) -> Any:
    for name in names:
        if attributes.get(name):
            return unpacked(attributes[name])
        numbered = {key[len(name) + 1 :]: value for key, value in attributes.items() if key.startswith(name + ".")}
        if messages := objects(_nested(numbered)):
            role = "user" if names is _INPUTS else "assistant"
            return [_flat_message(mapping(message.get("message")) or message, role) for message in messages]
    return None


def _flat_message(message: dict[str, Any], role: str) -> dict[str, Any]:
    parts = [part.get("message_content") for part in objects(message.get("contents"))]
    return {"role": role, "content": parts} | {key: value for key, value in message.items() if value != "null"}


def _nested(flat: dict[str, Any]) -> Any:
    """{"0.role": "user"} becomes [{"role": "user"}]."""
    groups: dict[str, dict[str, Any]] = {}
    for key, value in flat.items():
        head, _, rest = key.partition(".")
        groups.setdefault(head, {})[rest] = value
    nested = {head: group[""] if "" in group else _nested(group) for head, group in groups.items()}
    numbers = sorted((key for key in nested if key.isdecimal()), key=int)
    return [nested[key] for key in numbers] if numbers else nested
