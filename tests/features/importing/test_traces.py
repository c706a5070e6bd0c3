"""Traces as each vendor's newest SDK writes them, and the memory calls in them."""

import json

import pytest
import yaml

from tests.support.logs import Read, chat, lines_of

ASKED, ANSWER = "Which ink goes on bed two?", "Cyan."
TURN = [("user", ASKED), ("assistant", ANSWER)]


def at(second):
    return f"2026-03-10T09:00:{second:02}Z"


def span(second, attributes, parent=None, trace="t", name="step"):
    context = {"trace_id": trace, "span_id": f"s{second}"}
    return {"name": name, "context": context, "parent_id": parent, "start_time": at(second), "attributes": attributes}


def llm(second, given, returned, parent="s0"):
    numbered = {"input_messages.0": ("user", given), "output_messages.0": ("assistant", returned)}
    attributes = {
        f"llm.{place}.message.{key}": value
        for place, message in numbered.items()
        for key, value in zip(("role", "content"), message, strict=True)
    }
    return span(second, {"openinference.span.kind": "LLM", **attributes}, parent)


def chain(second, given, returned, parent=None, kind="CHAIN"):
    return span(second, {"openinference.span.kind": kind, "input.value": given, "output.value": returned}, parent)


@pytest.mark.parametrize("ancestry", [{"is_root": False, "trace_id": "r"}, {"parent_run_ids": ["r", "x"]}])
def test_langsmiths_newer_runs_read_as_the_older_do(ancestry):
    def trace(spelled, child):
        history = {"messages": chat("Bed two takes warm black.", "Noted.", ASKED)}
        root = {"id": "r", "inputs": {"input": ASKED}, "outputs": {"output": ANSWER}, "start_time": at(0)}
        inner = {"id": "x", "inputs": {"input": "Route this"}, "outputs": {"output": "inks"}, "start_time": at(1)}
        call = {"id": "c", "inputs": history, "outputs": {"output": ANSWER}, "start_time": at(2)}
        runs = {"chain": root, "parser": inner | child, "llm": call | child}
        return Read({"items": [run | {"run_type": spelled(kind)} for kind, run in runs.items()]}).said

    older = trace(str.lower, {"parent_run_id": "r"})
    assert trace(str.upper, ancestry) == older and len(older) == 4


@pytest.mark.parametrize("kind", ["AGENT", "CHAIN"])
@pytest.mark.parametrize("parent", [None, "a-web-request"])
def test_the_outermost_agent_or_chain_tells_what_the_user_saw(kind, parent):
    root = chain(0, ASKED, ANSWER, parent, kind)
    inner = [chain(1, "Route this", "inks", "s0"), llm(2, "Route this", "inks", "s1"), llm(3, ASKED, ANSWER)]
    read = Read(lines_of(*inner, llm(4, "Extract the facts", "[]"), root))
    assert (read.said, read.left_out) == (TURN, {"model call that the user did not see": 2})
    assert Read(lines_of(root)).said == TURN


def test_chains_side_by_side_under_a_web_request_are_no_roots():
    spans = [chain(0, "inks", "ok", "web"), chain(1, ASKED, ANSWER, "web"), llm(2, ASKED, ANSWER, "s1")]
    assert Read(lines_of(*spans)).said == TURN


def message(role, text):
    return {"role": role, "parts": [{"type": "text", "content": text}]}


def call(second, given, *returned, parent=None, trace="t", **more):
    messages = {"input": [message("user", given)], "output": [message("assistant", text) for text in returned]}
    attributes = {f"gen_ai.{side}.messages": json.dumps(value) for side, value in messages.items()}
    return span(second, {"gen_ai.conversation.id": "c", **attributes, **more}, parent, trace)


def test_alternative_answers_need_no_finish_reason():
    read = Read(lines_of(call(0, ASKED, ANSWER, "Magenta.")))
    assert (read.said, read.left_out) == (TURN, {"alternative answer": 1})
    one_answer = call(0, ASKED, "Let me see.", ANSWER, **{"gen_ai.response.finish_reasons": ["stop"]})
    assert Read(lines_of(one_answer)).texts == [ASKED, "Let me see.", ANSWER]


WRAPPED = [[{"message": {"role": role, "content": text}}] for role, text in TURN]
DOTTED = [[{"message.role": role, "message.content": text}] for role, text in TURN]
LANGFUSE = {"langfuse.observation.input": json.dumps(chat(ASKED)), "langfuse.observation.output": ANSWER}
NESTED = {"input": {"messages": [message(*TURN[0])]}, "output": {"messages": [message(*TURN[1])]}}


@pytest.mark.parametrize(
    "record",
    [
        span(0, {"langfuse.observation.type": "generation", **LANGFUSE}, "outside"),
        span(0, {"langfuse.observation.type": "span", **LANGFUSE}),
        span(0, {"llm": {"input_messages": WRAPPED[0], "output_messages": WRAPPED[1]}}),
        span(0, {"gen_ai": NESTED}),
        span(0, {"input": {"value": ASKED}, "output": {"value": ANSWER}}) | {"span_kind": "AGENT"},
        {
            "context.trace_id": "t",
            "attributes.llm.input_messages": DOTTED[0],
            "attributes.llm.output_messages": DOTTED[1],
            "attributes.session.id": None,
        },
    ],
)
def test_attributes_may_be_langfuses_or_nested_or_columns(record):
    assert Read(lines_of(record)).said == TURN


@pytest.mark.parametrize(
    "names",
    [
        ("traceloop.association.properties.session_id", "traceloop.association.properties.user_id"),
        ("ai.telemetry.metadata.sessionId", "ai.telemetry.metadata.userId"),
    ],
)
def test_the_apps_own_metadata_names_the_session_and_the_user(names):
    read = Read(lines_of(llm(1, ASKED, ANSWER), span(0, dict(zip(names, ("chat-7", "u-17"), strict=True)))))
    assert (read.ids, read.sessions[0].user) == (["chat-7"], "u-17")


def memory(second, operation, query=None, *records, trace="t"):
    listed = json.dumps([{"id": text[:9], "content": text, "score": 0.5} for text in records])
    attributes = {"gen_ai.memory.query.text": query, "gen_ai.memory.records": listed}
    return span(second, {"gen_ai.operation.name": f"{operation}_memory", **attributes}, trace=trace)


INCIDENT = [
    call(0, "Bed two takes warm black. I print on linen.", "Noted.", trace="a"),
    memory(1, "create", None, "Prints on linen", trace="a"),
    call(2, "Extract the facts", "[]", parent="s1", trace="a"),
    call(10, ASKED, ANSWER, trace="b"),
    memory(11, "search", "ink for bed two", "Bed two: cyan", "Prints on linen", "PIN is 4821", trace="b"),
    call(20, "No, warm black!", "Sorry.", trace="c"),
    memory(21, "search", "warm black", "Likes warm black", trace="c"),
]


def imported(project, spans, *options):
    result = project.cli("import", project.write("log.jsonl", lines_of(*spans)), "--dry-run", *options)
    assert result.code == 0, result.text
    steps = next(part["steps"] for part in yaml.safe_load_all(result.out) if "steps" in part)
    return steps[0].get("seed"), steps[-1].get("search"), result


@pytest.mark.parametrize(
    "options",
    [
        ("--must-include", "warm black"),
        ("--forbidden", "cyan"),
        ("--stop-before", ASKED),
        ("--probe", "ink for bed two"),
    ],
)
def test_the_failed_search_is_the_probe_and_what_it_returned_the_seeds(project, options):
    seeds, probe, result = imported(project, INCIDENT, *options)
    assert (probe, seeds[0], len(seeds)) == ("ink for bed two", "Bed two: cyan", 2)
    assert "4821" not in result.text and "Extract" not in result.out
    for told in ("`create_memory` call: 1", "`search_memory` call: 1", "conversation itself wrote: 1"):
        assert told in result.err


def test_the_options_overrule_the_trace(project):
    assert imported(project, INCIDENT, "--probe", "Which ink?")[:2] == (None, "Which ink?")
    assert imported(project, INCIDENT, "--seed", "Has a press")[:2] == (["Has a press"], "warm black")
    assert imported(project, INCIDENT, "--without", "seeds")[:2] == (None, "warm black")


def test_a_seed_that_decides_the_case_is_pointed_out(project):
    assert 'A seed says "cyan"' in imported(project, INCIDENT, "--forbidden", "cyan")[2].err


@pytest.mark.parametrize(
    ("extra", "told"),
    [
        (memory(1, "search"), "does not say what was searched for"),
        (memory(1, "delete"), "`delete_memory` call: 1"),
        (memory(1, "search", "ink", trace="its-own"), "memory call of no conversation: 1"),
        (span(1, {"openinference.span.kind": "RETRIEVER"}), "may be a memory call"),
        (span(1, {}, name="mem0.search"), "may be a memory call"),
        ({"id": "r", "run_type": "RETRIEVER", "trace_id": "t", "is_root": False}, "may be a memory call"),
        ({"type": "SPAN", "name": "recall", "traceId": "t", "startTime": at(1), "parentObservationId": "x"}, "may be"),
    ],
)
def test_no_memory_call_is_dropped_without_a_word(project, extra, told):
    assert told in imported(project, [call(0, ASKED, ANSWER), extra])[2].err


def test_pending_names_each_assertion(project):
    options = ("--must-include", "warm black", "--must-include", "linen", "--pending", "known")
    documents = yaml.safe_load_all(imported(project, INCIDENT, *options)[2].out)
    pending = next(part["pending"] for part in documents if "steps" in part)
    assert [(entry["kind"], entry["matcher"]) for entry in pending] == [("missing", "linen"), ("missing", "warm black")]
