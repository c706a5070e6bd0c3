import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.base.errors import UsageError
from tests.support.logs import Read, chat, lines_of, refusal

ASKED, RESULT, ANSWER = "Which ink is in stock?", "warm black", "Warm black."
CALL = {"id": "c1", "type": "function", "function": {"name": "stock", "arguments": '{"kind":"ink"}'}}
OPENAI = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": [{"type": "text", "text": ASKED}]},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c1", "content": RESULT},
    {"role": "assistant", "content": ANSWER},
]
RESPONSES = {
    "model": "m",
    "instructions": "Be brief.",
    "input": [
        {"role": "user", "content": [{"type": "input_text", "text": ASKED}]},
        {"type": "function_call", "call_id": "c1", "id": "fc_1", **CALL["function"]},
        {"type": "function_call_output", "call_id": "c1", "output": RESULT},
    ],
    "output": [{"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": ANSWER}]}],
}
ANTHROPIC = {
    "system": [{"type": "text", "text": "Be brief."}],
    "messages": [
        {"role": "user", "content": ASKED},
        {"role": "assistant", "content": [{"type": "tool_use", "id": "c1", "name": "stock", "input": {"kind": "ink"}}]},
        {
            "role": "user",
            "content": [{"type": "tool_result", "tool_use_id": "c1", "content": [{"type": "text", "text": RESULT}]}],
        },
        {"role": "assistant", "content": [{"type": "text", "text": ANSWER}]},
    ],
}


def at(second):
    return f"2026-03-10T09:00:{second:02}Z"


def generation(second, given, returned, trace="t", **more):
    times = {"startTime": at(second), "endTime": at(second + 1)}
    return {"traceId": trace, "type": "GENERATION", "input": json.dumps(given), "output": returned} | times | more


def lc(kind, content, **more):
    return {"lc": 1, "type": "constructor", "id": ["langchain", "schema", kind], "kwargs": {"content": content, **more}}


def run(second, given, returned):
    return {
        "run_type": "llm",
        "trace_id": "t",
        "parent_run_id": "t",
        "session_id": "project",
        "start_time": at(second),
    } | {
        "inputs": {"messages": [given]},
        "outputs": {"generations": [[{"text": "", "message": returned}]]},
    }


LC = [
    lc("SystemMessage", "Be brief."),
    lc("HumanMessage", ASKED),
    lc("AIMessage", "", tool_calls=[{"name": "stock", "args": {"kind": "ink"}, "id": "c1", "type": "tool_call"}]),
    lc("ToolMessage", RESULT, tool_call_id="c1"),
    lc("AIMessage", ANSWER),
]
PARTS = [
    {"role": "user", "parts": [{"type": "text", "content": ASKED}]},
    {"role": "assistant", "parts": [{"type": "tool_call", "id": "c1", "name": "stock", "arguments": {"kind": "ink"}}]},
    {"role": "tool", "parts": [{"type": "tool_call_response", "id": "c1", "response": RESULT}]},
    {"role": "assistant", "parts": [{"type": "text", "content": ANSWER}], "finish_reason": "stop"},
]


def span(second, attributes, **more):
    listed = [{"key": key, "value": {"stringValue": value}} for key, value in attributes.items()]
    return {
        "traceId": "t",
        "spanId": f"s{second}",
        "startTimeUnixNano": f"{1773133200 + second}000000000",
        "attributes": listed,
    } | more


def otlp(*spans):
    return {"resourceSpans": [{"resource": {"attributes": []}, "scopeSpans": [{"spans": list(spans)}]}]}


def chat_span(second, end):
    messages = {"gen_ai.input.messages": PARTS[:end], "gen_ai.output.messages": [PARTS[end]]}
    messages["gen_ai.system_instructions"] = [{"type": "text", "content": "Be brief."}]
    return span(second, {key: json.dumps(value) for key, value in messages.items()})


NUMBERED = {
    "gen_ai.prompt.0.role": "system",
    "gen_ai.prompt.0.content": "Be brief.",
    "gen_ai.prompt.1.role": "user",
    "gen_ai.prompt.1.content": ASKED,
    "gen_ai.prompt.2.role": "assistant",
    **{f"gen_ai.prompt.2.tool_calls.0.{key}": value for key, value in {"id": "c1", **CALL["function"]}.items()},
    "gen_ai.prompt.3.role": "tool",
    "gen_ai.prompt.3.content": RESULT,
    "gen_ai.prompt.3.tool_call_id": "c1",
    "gen_ai.completion.0.content": ANSWER,
}
EVENTS = [
    {"name": "gen_ai.system.message", "attributes": {"content": "Be brief."}},
    {"name": "gen_ai.user.message", "attributes": {"content": ASKED}},
    {"name": "gen_ai.assistant.message", "attributes": {"tool_calls": json.dumps([CALL])}},
    {"name": "gen_ai.tool.message", "attributes": {"content": RESULT, "id": "c1"}},
    {"name": "gen_ai.choice", "attributes": {"message": json.dumps({"content": ANSWER})}},
]
LOGS = {
    "openai": OPENAI,
    "openai requests": lines_of(
        *({"request": {"messages": OPENAI[:n]}, "response": {"choices": [{"message": OPENAI[n]}]}} for n in (2, 4))
    ),
    "request, then response": lines_of(
        {"model": "m", "messages": OPENAI[:4]}, {"id": "r", "choices": [{"message": OPENAI[4]}]}
    ),
    "responses": RESPONSES,
    "anthropic": ANTHROPIC,
    "langfuse": {
        "trace": {"id": "t"},
        "observations": [generation(5, OPENAI[:4], ANSWER), generation(1, OPENAI[:2], OPENAI[2])],
    },
    "langfuse rows": lines_of(generation(1, OPENAI[:2], OPENAI[2]), generation(5, OPENAI[:4], OPENAI[4])),
    "langsmith": lines_of(run(5, LC[:4], LC[4]), run(1, LC[:2], LC[2])),
    "otlp": otlp(chat_span(5, 3), chat_span(1, 1)),
    "numbered attributes": otlp(span(1, NUMBERED)),
    "span events": span(1, {}, events=EVENTS),
    "log events": {
        "resourceLogs": [
            {
                "scopeLogs": [
                    {"logRecords": [{"spanId": "s", "eventName": e["name"], "body": e["attributes"]} for e in EVENTS]}
                ]
            }
        ]
    },
}


@pytest.mark.parametrize("log", LOGS.values(), ids=LOGS)
def test_every_format_gives_each_message_once_with_its_tool_call(log):
    read = Read(log)
    assert read.said == [
        ("system", "Be brief."),
        ("user", ASKED),
        ("assistant", ""),
        ("tool", RESULT),
        ("assistant", ANSWER),
    ]
    assert read.entries[2].calls == (("c1", "stock", '{"kind": "ink"}'),)
    assert read.entries[3].call_id == "c1"
    assert (len(read.ids), read.left_out) == (1, {})


def test_what_is_not_text_is_counted_once():
    photo = {
        "role": "user",
        "content": [{"type": "image_url", "image_url": {"url": "x"}}, {"type": "text", "text": "a"}],
    }
    reply = {"role": "assistant", "content": [{"type": "thinking", "thinking": "hm"}, {"type": "text", "text": "b"}]}
    read = Read(lines_of(generation(1, [photo], reply), generation(5, [photo, *chat("", "b", "c")[1:]], "d")))
    assert (read.texts, read.left_out) == (["a", "b", "c", "d"], {"image": 1, "reasoning block": 1})


def node(parent, role, text, time, **more):
    content = {"content_type": "text", "parts": [text]}
    return {
        "parent": parent,
        "message": {"author": {"role": role}, "create_time": 1773133200 + time, "content": content} | more,
    }


@pytest.mark.parametrize(("current", "kept"), [("a", "first try"), (None, "second try")])
def test_chatgpt_export_follows_the_branch_that_was_kept(current, kept):
    mapping = {
        "root": {"parent": None, "message": None},
        "s": node("root", "system", "", 0, metadata={"is_visually_hidden_from_conversation": True}),
        "u": node("s", "user", "Hello", 1),
        "b": node("u", "assistant", "second try\ue200cite\ue202turn0\ue201", 3),
        "a": node("u", "assistant", "first try", 2),
    }
    read = Read([{"id": "c", "mapping": mapping, "current_node": current}])
    assert (read.texts, read.left_out) == (["Hello", kept], {"message on a discarded branch": 1})
    assert read.times[0] == "2026-03-10T09:00:01+00:00"


def test_a_tree_with_a_loop_is_refused():
    mapping = {"a": node("b", "user", "a", 0), "b": node("a", "user", "b", 0)}
    assert "their own ancestors" in refusal({"mapping": mapping, "current_node": "a"})


def test_claude_export_keeps_the_order_within_a_reply():
    blocks = [
        {"type": "text", "text": "Looking."},
        {"type": "tool_use", "name": "stock", "input": {}},
        {"type": "tool_result", "name": "stock", "content": [{"type": "text", "text": RESULT}]},
        {"type": "text", "text": ANSWER},
    ]
    messages = [
        {"uuid": "1", "sender": "human", "text": ASKED, "files": [{"file_name": "a.png"}], "parent_message_uuid": "0"},
        {"uuid": "2", "sender": "assistant", "text": "Old.", "parent_message_uuid": "1", "created_at": at(1)},
        {"uuid": "3", "sender": "assistant", "content": blocks, "parent_message_uuid": "1", "created_at": at(2)},
    ]
    read = Read([{"uuid": "c", "account": {"uuid": "u"}, "chat_messages": messages}])
    assert read.texts == [ASKED, "Looking.", RESULT, ANSWER]
    assert read.entries[2].call_id == read.entries[1].calls[0].id
    assert read.left_out == {"file": 1, "message on a discarded branch": 1}


def test_a_langsmith_thread_is_in_the_metadata_and_not_the_project():
    def turn(trace, thread):
        child = {"run_type": "llm", "inputs": {"messages": chat(trace)}, "outputs": {"output": "ok"}}
        return {
            "id": trace,
            "run_type": "chain",
            "session_id": "project",
            "extra": {"metadata": {"thread_id": thread}},
            "child_runs": [child],
        }

    read = Read([turn("a", "one"), turn("b", "two"), turn("c", "one")])
    assert (read.ids, read.texts) == (["one", "two"], ["a", "ok", "c", "ok", "b", "ok"])


def test_only_the_root_span_needs_to_name_the_conversation():
    read = Read(lines_of(otlp(chat_span(1, 1)), otlp(span(0, {"gen_ai.conversation.id": "chat-7", "user.id": "u"}))))
    assert (read.ids, read.sessions[0].user) == (["chat-7"], "u")


def trace_of(*observations):
    return {
        "id": "t",
        "projectId": "p",
        "input": ASKED,
        "output": ANSWER,
        "timestamp": at(0),
        "observations": observations,
    }


def test_calls_that_the_user_never_saw_are_left_out():
    title = generation(7, [{"role": "system", "content": "Write a title."}, *chat(ASKED)], "Ink")
    read = Read(trace_of(generation(1, chat("Classify: " + ASKED), "stock"), generation(3, chat(ASKED), ANSWER), title))
    assert (read.texts, read.left_out) == ([ASKED, ANSWER], {"model call that the user did not see": 2})


def test_a_question_inside_a_prompt_template_is_taken_from_the_trace():
    assert Read(trace_of(generation(1, chat(f"Context: ...\nQuestion: {ASKED}"), ANSWER))).texts == [ASKED, ANSWER]


def test_a_tool_result_that_no_call_repeats_is_taken_from_its_run():
    tool = generation(3, {"kind": "ink"}, RESULT, type="TOOL", name="stock")
    read = Read(lines_of(generation(1, chat(ASKED), OPENAI[2]), tool))
    assert (read.texts[-1], read.entries[-1].call_id) == (RESULT, "c1")


def test_an_answer_that_the_app_reworded_comes_out_once():
    calls = (
        generation(1, chat("a"), "b [1]"),
        generation(3, chat("a", "b", "c"), "d"),
        generation(5, chat("a", "b", "c", "d", "e"), "f"),
    )
    assert Read(lines_of(*calls)).texts == ["a", "b [1]", "c", "d", "e", "f"]


def test_a_retried_call_is_not_a_new_turn():
    assert Read(lines_of(generation(1, chat("a"), None), generation(3, chat("a"), "b"))).texts == ["a", "b"]


@given(
    st.lists(st.sampled_from(["yes", "no", "ok"]), min_size=1, max_size=8),
    st.integers(0, 9),
    st.booleans(),
    st.randoms(),
)
@settings(max_examples=120)
def test_repeated_words_survive_any_window_of_history(answers, window, same_replies, random):
    texts = [text for turn, answer in enumerate(answers) for text in (answer, "Noted." if same_replies else f"r{turn}")]
    calls = [
        generation(
            2 * end, chat(*texts[: end + 1])[max(0, end - 2 * window) :], texts[end + 1], f"t{end}", sessionId="s"
        )
        for end in range(0, len(texts), 2)
    ]
    random.shuffle(calls)
    assert Read(lines_of(*calls)).texts == texts


_KEYS = (
    "role content text type messages input output mapping chat_messages sender message tool_calls function name id "
    "observations trace traceId startTime run_type inputs outputs attributes spanId events choices parts user metadata "
    "event query results memories memory.search speaker_a"
)
_LEAVES = st.sampled_from(
    [None, True, 0, 1.5, "", "recall", "user", "tool", "a b", "GENERATION", "tool_use", "llm", "{}", at(0)]
)
_DATA = st.recursive(
    _LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_KEYS.split()), inner)
)


@given(st.sampled_from([log for log in LOGS.values() if not isinstance(log, str)]), _DATA, st.randoms())
@settings(max_examples=150)
def test_no_value_in_any_place_crashes(log, value, random):
    log = holder = json.loads(json.dumps(log))
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key]) or random.random() < 0.2:
            break
        holder = holder[key]
    holder[key] = value
    try:
        assert all(isinstance(text, str) for text in Read(log).texts)
    except UsageError as error:
        assert error.problems[0].location.file == "log"
