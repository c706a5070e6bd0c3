"""OpenTelemetry spans and log events, as OTLP, Jaeger, Phoenix or an SDK's console exporter write them.

Messages are read from the GenAI conventions' attributes, from the events of their earlier versions, and from the
attributes of OpenLLMetry, OpenInference and Langfuse's SDK.
"""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from ..containers.loose_json import unpacked
from ..log import Entry, Fragment
from ..parts import Content, first, label, mapping, objects
from ..payloads import read_span, unpacked_messages
from ..vocabulary import Vocabulary
from .memory_spans import memory_call, named_memory_call, possible_memory_call
from .otel_attributes import attributes_of, plain

NAME = "OpenTelemetry spans"

_INPUTS = ("gen_ai.input.messages", "gen_ai.prompt", "llm.input_messages", "ai.prompt.messages")
_OUTPUTS = ("gen_ai.output.messages", "gen_ai.completion", "llm.output_messages", "ai.response.text")
_EVENT_ROLES = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}
_KINDS = ("gen_ai.operation.name", "openinference.span.kind", "langfuse.observation.type", "traceloop.span.kind")
_OWN_INPUT = ("gen_ai.tool.call.arguments", "input.value", "langfuse.observation.input", "traceloop.entity.input")
_OWN_OUTPUT = ("gen_ai.tool.call.result", "output.value", "langfuse.observation.output", "traceloop.entity.output")
_APP_DATA = ("traceloop.association.properties.", "ai.telemetry.metadata.")
_CONVERSATION = (
    *("gen_ai.conversation.id", "session.id", "langfuse.session.id"),
    *(at + key for at in _APP_DATA for key in ("session_id", "sessionId", "conversation_id", "thread_id", "chat_id")),
)
_USER = (
    *("user.id", "enduser.id", "enduser.pseudo.id", "langfuse.user.id", "gen_ai.user.id"),
    *(at + key for at in _APP_DATA for key in ("user_id", "userId")),
)
_PARENT = ("parentSpanId", "parentSpanID", "parent_span_id", "parent_id", "parentId")
_SPAN_IDS = ("spanId", "spanID", "span_id", "traceId", "traceID", "trace_id", "context", "context.trace_id")


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    if isinstance(record.get("logRecords"), list):
        return _from_log(objects(record["logRecords"]), words)
    if not any(key in record for key in _SPAN_IDS):
        return None
    if not any(key in ("attributes", "operationName") or key.startswith("attributes.") for key in record):
        return None
    if "body" in record:
        return _from_log([record], words)
    events = objects(record.get("events") or record.get("logs"))
    return _span(record, attributes_of(record), events, words)


def _from_log(records: list[dict[str, Any]], words: Vocabulary) -> list[Fragment]:
    by_span: dict[str, list[dict[str, Any]]] = {}
    for record in records:
        by_span.setdefault(str(first(record, "spanId", "span_id")), []).append(record)
    return [fragment for events in by_span.values() for fragment in _span(events[0], {}, events, words)]


def _span(
    span: dict[str, Any], attributes: dict[str, Any], events: list[dict[str, Any]], words: Vocabulary
) -> list[Fragment]:
    """The span, and then each of its events that is a memory call."""
    calls, others = [], []
    for record in events:
        event = _event(record)
        if call := memory_call(event) or possible_memory_call(event["event.name"], None, event):
            calls.append((call, first(record, "timeUnixNano", "time_unix_nano", "timestamp")))
            attributes = {key: event[key] for key in (*_CONVERSATION, *_USER) if key in event} | attributes
        else:
            others.append(event)
            attributes = event | attributes
    fragment = _placed(_step(span, attributes, others, words), span, attributes, words)
    beside = Fragment("root", trace=fragment.trace, conversation=fragment.conversation, user=fragment.user)
    return [
        fragment,
        *(replace(beside, memory=call, start=words.clock.read(at) or fragment.start) for call, at in calls),
    ]


def _placed(fragment: Fragment, span: dict[str, Any], attributes: dict[str, Any], words: Vocabulary) -> Fragment:
    context = mapping(span.get("context"))
    fragment.trace = label(first(span, "traceId", "traceID", "trace_id", "context.trace_id") or context.get("trace_id"))
    fragment.span = label(first(span, "spanId", "spanID", "span_id", "context.span_id") or context.get("span_id"))
    jaeger = next(iter(objects(span.get("references"))), {})
    fragment.parent = label(first(span, *_PARENT) or jaeger.get("spanID"))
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


def _step(
    span: dict[str, Any], attributes: dict[str, Any], events: list[dict[str, Any]], words: Vocabulary
) -> Fragment:
    if memory := memory_call(attributes):
        return Fragment("root", memory=memory)
    operation = str(first(attributes, *_KINDS) or span.get("span_kind")).lower()
    name = first(span, "name", "operationName")
    own_input, own_output = first(attributes, *_OWN_INPUT), first(attributes, *_OWN_OUTPUT)
    if operation in ("execute_tool", "tool"):
        tool = label(first(attributes, "gen_ai.tool.name", "tool.name", "traceloop.entity.name") or name)
        return read_span("tool", tool, own_input, own_output, words, label(attributes.get("gen_ai.tool.call.id")))
    if memory := named_memory_call(name, own_input, own_output):
        return Fragment("root", memory=memory)
    given = _messages(attributes, _INPUTS) or _event_messages(events)
    returned = _messages(attributes, _OUTPUTS) or _choice(events)
    if operation in ("invoke_agent", "invoke_workflow"):
        fragment = read_span("root", None, given or own_input, _first_choice(returned, {}) or own_output, words)
    elif operation in ("llm", "generation") or ((given or returned) and not operation.startswith("embedding")):
        chosen = _first_choice(returned, attributes)
        fragment = read_span("call", None, given or own_input, chosen or own_output, words)
        fragment.omitted = ("alternative answer",) * (len(objects(returned)) - len(objects(chosen)))
    else:
        encloses = operation in ("agent", "chain", "workflow", "span")
        fragment = read_span("root" if encloses else "", None, own_input, own_output, words)
        fragment.root_if_outermost, fragment.memory = encloses, possible_memory_call(name, operation, attributes)
    if instructions := Content.of(
        unpacked_messages(attributes.get("gen_ai.system_instructions"), must_be_json=True)
    ).text:
        fragment.entries.insert(0, Entry("system", instructions))
    return fragment


def _event(event: dict[str, Any]) -> dict[str, Any]:
    attributes = attributes_of(event)
    body = mapping(plain(event.get("body"))) or mapping(attributes.get("gen_ai.event.content"))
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


def _first_choice(returned: Any, attributes: dict[str, Any]) -> Any:
    """By the conventions each output message is an alternative, but some tracers give one answer as several."""
    choices = objects(returned)
    if reasons := unpacked(attributes.get("gen_ai.response.finish_reasons")):
        alternatives = isinstance(reasons, list) and len(reasons) == len(choices)
    else:
        alternatives = _OUTPUTS[0] in attributes and all(Content.of(choice.get("parts")).text for choice in choices)
    return choices[:1] if choices and (alternatives or all(each.get("finish_reason") for each in choices)) else returned


def _messages(attributes: dict[str, Any], names: tuple[str, ...]) -> Any:
    for name in names:
        if attributes.get(name):
            return unpacked_messages(attributes[name], must_be_json=name.endswith("messages"))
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
