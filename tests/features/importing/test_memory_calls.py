"""Memory calls as an app logs them itself, and as OpenTelemetry's conventions have them."""

import json

import pytest
import yaml

from memcontract.features.importing.formats.memory_spans import operation_named
from tests.support.logs import chat, lines_of
from .test_traces import ANSWER, ASKED, at, call, memory, span

IDS = {"user_id": "u-17", "session_id": "s-81"}
FACT, OLD = "Bed two takes warm black.", "Bed two: cyan"
TALK = [IDS | message for message in chat(FACT, "Noted.", ASKED, ANSWER)]
PROBE = "ink for bed two"


def imported(project, log, *options):
    text = log if isinstance(log, str) else lines_of(*log)
    result = project.cli("import", project.write("log", text), *options, "--dry-run")
    assert result.code == 0, result.text
    return next(part["steps"] for part in yaml.safe_load_all(result.out) if "steps" in part), result


def around(*events):
    return [*TALK[:3], *events, TALK[3]]


@pytest.mark.parametrize(
    ("log", "fields"),
    [
        (around(IDS | {"event": "memory.search", "query": PROBE, "results": [{"memory": OLD, "user_id": "u-17"}]}), ""),
        (around({"type": "searchMemories", "data": {"query": PROBE, "results": {"results": [OLD]}}}), ""),
        (around({"user_id": "u-17", "op": "recall", "text": PROBE, "hits": [{"content": OLD}]}), ""),
        (around(IDS | {"evt": "ctx", "needle": PROBE, "got": [OLD]}), "query=needle results=got"),
        (around(IDS | {"evt": "search", "in": {"s": PROBE}, "out": OLD}), "operation=evt query=in.s results=out"),
        ([*TALK[:2], TALK[2] | {"needle": PROBE, "got": [OLD]}, TALK[3]], "query=needle results=got"),
        ([{"messages": TALK, "memory_calls": [{"op": "search", "query": PROBE, "results": [OLD]}]}], ""),
        (
            f"event,role,text,query,results\nmessage,user,{FACT},,\nmessage,agent,Noted.,,\nmessage,user,{ASKED},,\n"
            f'memory_search,,,{PROBE},"[""{OLD}""]"\nmessage,agent,{ANSWER},,\n',
            "",
        ),
    ],
)
def test_an_apps_search_becomes_the_probe_and_the_seeds(project, log, fields):
    options = [part for field in fields.split() for part in ("--field", field)]
    steps, result = imported(project, log, *options, "--must-include", "warm black")
    assert (steps[0]["seed"], steps[-1]["search"]) == ([OLD], PROBE)
    assert "Read 4 messages in 1 session" in result.err


@pytest.mark.parametrize(
    "log",
    [
        around(IDS | {"event": "memory.compacted", "count": 3}),
        around(IDS | {"event": "kb", "query": PROBE, "results": [OLD]}),
        [*TALK[:3], TALK[3] | {"retrieved_memories": [OLD]}],
        [{"messages": [*TALK[:3], TALK[3] | {"memories": [{"text": OLD}]}]}],
        [call(0, ASKED, ANSWER), span(1, {"gen_ai.memory.operation": "search"})],
        [call(0, ASKED, ANSWER) | {"events": [{"name": "memory.hit"}]}],
    ],
)
def test_what_only_looks_like_a_memory_call_is_counted(project, log):
    steps, result = imported(project, log)
    assert "may be a memory call (see --field, --probe and --seed): 1" in result.err and "list" in steps[-1]


def test_a_deeply_nested_event_is_read_at_once(project):
    data = {}
    for _ in range(60):
        data = {"inner": data}
    assert imported(project, around({"event": "memory.search", "query": PROBE, "data": data}))[0][-1]["search"] == PROBE


def test_talk_about_memory_is_no_call(project):
    log = [{"name": "Memory lane", "type": "chat", "messages": chat("Remember my memory.", "Recall")}]
    assert "memory call" not in imported(project, log)[1].err


def test_an_envelope_that_looks_like_a_call_keeps_its_conversations(project):
    assert "Read 2 messages" in imported(project, [{"query": "*", "results": [{"messages": chat(FACT, "Ok.")}]}])[1].err


@pytest.mark.parametrize(("results", "told"), [(2, "text the log lacks: 2"), (["mem-1"], "the search returned: 1")])
def test_counts_and_ids_are_no_seeds(project, results, told):
    steps, result = imported(project, around({"event": "memory_search", "query": PROBE, "hits": results}))
    assert "seed" not in steps[0] and told in result.err


def test_an_event_with_a_speaker_is_no_message(project):
    events = [IDS | {"event": "memory.search", "actor": "agent", "text": PROBE}, TALK[2] | {"event": "memory.add"}]
    steps, result = imported(project, around(*events))
    assert steps[-1]["search"] == PROBE and "Read 4 messages" in result.err and "`create_memory` call: 1" in result.err


def test_a_memory_tool_is_pointed_out(project):
    asks = {"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "recall", "arguments": "{}"}}]}
    told = imported(project, [TALK[0], IDS | asks, IDS | {"role": "tool", "name": "recall", "content": OLD}])[1].err
    assert "A tool call looks like a memory call" in told and "Read 3 messages" in told


@pytest.mark.parametrize(
    ("name", "operation"),
    [("mem0.add", "create"), ("memory_store.search", "search"), ("storeMemory", "create"), ("chat_with_memory", None)],
)
def test_the_operation_is_read_from_the_name(name, operation):
    assert operation_named(name) == (operation and f"{operation}_memory")


def event(operation, session, agent, **more):
    return {"event": f"memory.{operation}", "user_id": "u-17", "session_id": session, "agent_id": agent} | more


SCOPED = [
    *TALK[:2],
    event("add", "s-81", "printer", messages=chat(FACT, "Noted.")),
    TALK[2] | {"session_id": "s-82"},
    event("search", "s-82", "billing", query=PROBE, results=[]),
    event("add", "s-82", "billing"),
]


def scopes(steps):
    return [(step.get("agent"), step.get("session")) for step in steps]


def test_agent_and_session_ids_become_scopes(project):
    steps, result = imported(project, SCOPED, "--all", "--forbidden", "warm black")
    assert scopes(steps) == [("agent-1", "session-1"), *[("agent-2", "session-2")] * 2]
    assert "Read 3 messages" in result.err and not any(real in result.out for real in ("printer", "s-81", "u-17"))
    assert set(scopes(imported(project, SCOPED, "--all", "--without", "scopes")[0])) == {(None, None)}


def test_scopes_never_keep_the_probe_from_what_it_must_find(project):
    log = project.write("log", lines_of(*SCOPED))
    result = project.cli("import", log, "--all", "--id", "ink", "--must-include", "warm black", "--live")
    assert "The probe names no session" in result.out and "Did not reproduce" in result.out


def test_a_log_of_memory_calls_alone_gives_the_messages_that_were_sent(project):
    log = [event("add", "s", "a", messages=chat(text)) for text in (FACT, "I print on linen.")]
    assert "Read 2 messages" in imported(project, log)[1].err


def test_an_event_that_names_only_its_user_finds_that_users_conversation(project):
    other = {"user_id": "u-2", "session_id": "s-2", "role": "user", "content": "I like tea."}
    log = [*TALK[:3], other, {"event": "memory.search", "user_id": "u-17", "query": PROBE}]
    assert imported(project, log, "--user", "u-17")[0][-1]["search"] == PROBE
    assert "list" in imported(project, log, "--user", "u-2")[0][-1]


def test_without_times_stop_before_takes_the_search_of_that_message(project):
    searches = [IDS | {"event": "memory.search", "query": query} for query in ("first", PROBE, "last")]
    log = [TALK[0], searches[0], TALK[1], TALK[2], searches[1], TALK[3], TALK[0], searches[2]]
    assert imported(project, log, "--stop-before", ASKED)[0][-1]["search"] == PROBE


def with_attributes(step, **attributes):
    return step | {
        "attributes": step["attributes"]
        | {key.replace("_", ".").replace("gen.ai", "gen_ai"): v for key, v in attributes.items()}
    }


def seeds(project, *spans, options=()):
    steps, result = imported(project, [call(0, FACT, "Noted."), *spans], *options)
    return steps[0].get("seed"), result.err


def test_a_write_may_give_only_its_records_id(project):
    write = with_attributes(memory(1, "update"), gen_ai_memory_record_id=OLD[:9])
    assert seeds(project, write, memory(2, "search", PROBE, OLD, "Has a press"))[0] == ["Has a press"]


def test_a_write_that_failed_wrote_nothing(project):
    write = with_attributes(memory(1, "create", None, OLD), error_type="timeout")
    found, told = seeds(project, write, memory(2, "search", PROBE, OLD))
    assert found == [OLD] and "failed `create_memory` call: 1" in told


@pytest.mark.parametrize(
    "attributes", [{"gen_ai_memory_record_count": 1}, {"gen_ai_memory_records": '[{"content": "Be'}]
)
def test_results_that_the_trace_lacks_are_counted(project, attributes):
    assert "whose text the log lacks: 1" in seeds(project, with_attributes(memory(2, "search", PROBE), **attributes))[1]


def test_a_records_content_may_be_an_object(project):
    search = with_attributes(memory(2, "search", PROBE), gen_ai_memory_records=[{"content": {"type": "ink", "is": 2}}])
    assert json.loads(seeds(project, search)[0][0]) == {"type": "ink", "is": 2}


def test_a_search_that_is_an_event_leaves_its_span_the_messages(project):
    search = {"name": "lookup", "attributes": memory(0, "search", PROBE, OLD)["attributes"]}
    steps, result = imported(project, [call(0, ASKED, ANSWER) | {"events": [search]}])
    assert steps[-1]["search"] == PROBE and "Read 2 messages" in result.err


def test_a_memory_span_gives_its_agent(project):
    search = with_attributes(memory(2, "search", PROBE, OLD), gen_ai_agent_id="asst_5j")
    assert [step["agent"] for step in imported(project, [call(0, FACT, "Noted."), search])[0]] == ["agent-1"] * 3


@pytest.mark.parametrize(
    "step",
    [
        span(1, {"input.value": json.dumps({"query": PROBE}), "output.value": json.dumps([OLD])}, name="mem0.search"),
        {
            "run_type": "chain",
            "name": "recall",
            "trace_id": "t",
            "inputs": {"query": PROBE},
            "outputs": {"output": [OLD]},
        },
        {"type": "SPAN", "name": "search-memory", "traceId": "t", "startTime": at(1), "input": PROBE, "output": [OLD]},
    ],
)
def test_a_step_that_is_plainly_named_is_read_too(project, step):
    found, told = seeds(project, step)
    assert found == [OLD] and "Read 2 messages" in told


def test_each_takes_as_seeds_only_memories_that_are_older_than_the_conversation(project):
    first, later = (
        IDS | {"event": "memory.search", "query": PROBE, "results": r} for r in ([OLD], [OLD, "Likes black"])
    )
    steps, result = imported(project, [TALK[0], first, *TALK[1:3], later, TALK[3]], "--each")
    assert steps[0]["seed"] == [OLD] and "the conversation may have written: 1" in result.err
    searches = [(step["search"], step.get("as")) for step in steps if "search" in step]
    assert searches == [(PROBE, None), (PROBE, "stranger")]


def test_each_seeds_no_secret_that_it_forbids(project):
    search = IDS | {"event": "memory.search", "query": PROBE, "results": [OLD, "The password is Tulip#4471x"]}
    steps, result = imported(project, [TALK[0], search], "--each")
    assert steps[0]["seed"] == [OLD] and "returned memory that holds a secret: 1" in result.err
