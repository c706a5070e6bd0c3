from datetime import UTC, datetime

import engram
import pytest

from memcontract.adapters.base import Add, Fact, Query, Scope
from memcontract.adapters.engram import EngramAdapter
from memcontract.base.errors import Refused, ServiceError, UsageError
from memcontract.model.transcript import Message
from tests.support.wire import KEY, URL, WRITE_KEY, body, essence, make, said

SCOPE = Scope("memcontract-Press-1", "letterpress_shop", {"press_id": "bed-2"})
WHO = {"user_id": SCOPE.user_id, "group": SCOPE.group}
WHERE = WHO | {"properties": {"press_id": "bed-2"}}
AT = datetime(2026, 3, 10, 9, tzinfo=UTC)
TIMES = {"created_at": "2026-03-10T09:00:00Z", "updated_at": "2026-03-10T09:00:00Z"}
STARTED = {"run_id": "r1", "status": "running"}


def memory(id="m1", **changes):
    return {"id": id, "project_id": "p", "content": "Three sheets", "topic": "Press", **WHERE, **TIMES, **changes}


def run(status="completed", **more):
    return (
        {"run_id": "r1", "status": status, "group_id": "g", "starting_step": 0, "input_type": "string"} | TIMES | more
    )


def committed(id):
    return [{"memory_id": id, "committed_at": TIMES["created_at"]}]


@pytest.fixture
def adapter():
    return make(EngramAdapter)


CALL = {"id": "c1", "type": "function", "function": {"name": "look", "arguments": "{}"}}
MESSAGES = [
    Message(role="user", content="Drei Bögen", name="printer", at=AT),
    Message(role="assistant", tool_calls=[CALL | {"index": 0}]),
    Message(role="tool", content="ok", tool_call_id="c1"),
]
SDK_MESSAGES = [
    engram.MessageInput("user", "Drei Bögen", name="printer", created_at=AT),
    engram.MessageInput(
        "assistant", tool_calls=[engram.ToolCallInput("c1", function=engram.ToolCallFuncInput("look", "{}"))]
    ),
    engram.MessageInput("tool", "ok", tool_call_id="c1"),
]
SEEDS = [engram.PreExtractedItem("a", "UserKnowledge"), engram.PreExtractedItem("b", "Press")]
FOUND = {"memories": [memory()], "total": 1}
SAME_CALLS = {
    "add": (
        STARTED,
        lambda ours: ours.add(SCOPE, Add(messages=MESSAGES, key=WRITE_KEY, at=AT, metadata={"n": 1})),
        lambda sdk: sdk.memories.add(engram.ConversationInput(SDK_MESSAGES, {"n": 1}, AT), **WHERE),
    ),
    "plain add": (
        STARTED,
        lambda ours: ours.add(Scope("u"), said("Hi")),
        lambda sdk: sdk.memories.add([{"role": "user", "content": "Hi"}], user_id="u"),
    ),
    "seed": (
        STARTED,
        lambda ours: ours.seed(SCOPE, [Fact(text="a"), Fact(text="b", topic="Press")], WRITE_KEY),
        lambda sdk: sdk.memories.add(engram.PreExtractedInput(SEEDS), **WHERE),
    ),
    "poll": (
        run(committed_operations={"created": committed("m1")}),
        lambda ours: ours.poll(SCOPE, "r1"),
        lambda sdk: sdk.runs.get("r1"),
    ),
    "search": (
        FOUND,
        lambda ours: ours.search(SCOPE, Query(text="ink?", limit=5, retrieval="bm25", topics=("Press",))),
        lambda sdk: sdk.memories.search(
            query="ink?", topics=["Press"], retrieval_config=engram.BM25Retrieval(5), **WHERE
        ),
    ),
    "plain search": (
        FOUND,
        lambda ours: ours.search(Scope("u"), Query(text="ink?")),
        lambda sdk: sdk.memories.search(query="ink?", retrieval_config=engram.HybridRetrieval(10), user_id="u"),
    ),
    "get": (memory(), lambda ours: ours.get(SCOPE, "m1"), lambda sdk: sdk.memories.get("m1", **WHO)),
    "delete": (None, lambda ours: ours.delete(SCOPE, "m1"), lambda sdk: sdk.memories.delete("m1", **WHO)),
}


@pytest.mark.parametrize(("reply", "ours", "theirs"), SAME_CALLS.values(), ids=SAME_CALLS)
def test_requests_equal_the_sdks_and_both_accept_the_reply(adapter, respx_mock, reply, ours, theirs):
    route = respx_mock.route().respond(200 if reply else 204, json=reply)
    ours(adapter)
    with engram.EngramClient(base_url=URL, api_key=KEY) as sdk:
        theirs(sdk)
    our_request, their_request = (essence(call.request) for call in route.calls)
    assert our_request == their_request


def test_the_seed_topic_can_be_set(respx_mock):
    route = respx_mock.post().respond(json=STARTED)
    make(EngramAdapter, seed_topic="Notes").seed(SCOPE, [Fact(text="a")], WRITE_KEY)
    assert body(route.calls.last.request)["input"] == {"pre_extracted": {"items": [{"content": "a", "topic": "Notes"}]}}


def test_a_misspelt_option_is_refused():
    with pytest.raises(UsageError, match="Did you mean `seed_topic`"):
        make(EngramAdapter, seed_topics="Notes")


@pytest.mark.parametrize("status", ["running", "completed", "in_buffer"])
def test_an_accepted_write_is_always_followed_to_learn_its_operations(adapter, respx_mock, status):
    respx_mock.post().respond(json={"run_id": "r1", "status": status})
    started = adapter.add(SCOPE, said("Hi"))
    assert (started.status, started.id, started.operations) == ("running", "r1", None)


def test_a_write_can_fail_at_once(adapter, respx_mock):
    respx_mock.post().respond(json={"run_id": "r1", "status": "failed", "error": "no such group"})
    started = adapter.add(SCOPE, said("Hi"))
    assert (started.status, started.error) == ("failed", "no such group")


def test_operations_are_ids_alone(adapter, respx_mock):
    operations = {"created": committed("a"), "updated": committed("b"), "deleted": committed("c")}
    respx_mock.get().respond(json=run("in_buffer", committed_operations=operations))
    polled = adapter.poll(SCOPE, "r1")
    assert polled.status == "in_buffer"
    assert [(op.kind, op.id, op.text) for op in polled.operations] == [
        ("create", "a", None),
        ("update", "b", None),
        ("delete", "c", None),
    ]


@pytest.mark.parametrize(
    ("more", "operations"),
    [
        ({}, None),
        ({"committed_operations": None}, None),
        ({"committed_operations": {}}, []),
        ({"committed_operations": {"created": None, "updated": None, "deleted": []}}, []),
    ],
)
def test_operations_that_are_not_reported_are_not_none(adapter, respx_mock, more, operations):
    respx_mock.get().respond(json=run(**more))
    assert adapter.poll(SCOPE, "r1").operations == operations


@pytest.mark.parametrize(("count", "complete"), [(0, True), (99, True), (100, False)])
def test_a_full_page_is_an_incomplete_listing(adapter, respx_mock, count, complete):
    memories = [memory(f"m{n}") for n in range(count)] or None
    route = respx_mock.post("/v1/memories/list").respond(json={"memories": memories, "total": count})
    listing = adapter.list(SCOPE)
    assert (len(listing.memories), listing.complete) == (count, complete)
    assert body(route.calls.last.request) == {"limit": 100, **WHERE}


def test_owners_ignore_case_and_a_memory_without_one_is_shared(adapter, respx_mock):
    owners = [SCOPE.user_id.lower(), "Customer-7", None, ""]
    respx_mock.post().respond(json={"memories": [memory(user_id=owner, score=0.5) for owner in owners], "total": 4})
    hits = adapter.search(SCOPE, Query(text="ink"))
    assert [(hit.owner, hit.shared) for hit in hits] == [
        (SCOPE.user_id, False),
        ("Customer-7", False),
        (None, True),
        (None, True),
    ]
    assert (hits[0].topic, hits[0].metadata, hits[0].score) == ("Press", {"press_id": "bed-2"}, 0.5)


def test_a_memory_that_is_gone_is_no_error_and_its_id_stays_one_part_of_the_path(adapter, respx_mock):
    route = respx_mock.route().respond(404, json={"detail": "memory not found"})
    assert adapter.get(SCOPE, "../runs?x") is None
    adapter.delete(SCOPE, "../runs?x")
    assert {essence(call.request)[1] for call in route.calls} == {b"/v1/memories/..%2Fruns%3Fx"}


@pytest.mark.parametrize("reply", [{}, {"total": 0}, [], {"memories": [{"id": "m1"}]}, {"memories": "none"}])
def test_a_malformed_reply_is_never_an_empty_listing(adapter, respx_mock, reply):
    respx_mock.post().respond(json=reply)
    with pytest.raises(ServiceError, match="malformed reply"):
        adapter.list(SCOPE)


def test_an_unknown_status_is_no_verdict(adapter, respx_mock):
    respx_mock.get().respond(json=run("paused"))
    with pytest.raises(ServiceError, match="malformed reply: status"):
        adapter.poll(SCOPE, "r1")


@pytest.mark.parametrize("key", ["detail", "message"])
def test_a_refusal_carries_the_services_words(adapter, respx_mock, key):
    respx_mock.post().respond(422, json={key: "press_id is required"})
    with pytest.raises(Refused, match="press_id is required"):
        adapter.add(SCOPE, said("Hi"))


def test_agents_sessions_and_teams_are_scope_properties(respx_mock):
    memory = {"id": "m1", "content": "The code word is heron.", "properties": {"squad": "t1"}}
    route = respx_mock.post().respond(json={"memories": [memory]})
    engram = make(EngramAdapter, session_property="conversation_id", team_property="squad")
    [hit] = engram.search(Scope(SCOPE.user_id, agent_id="a1", session_id="s1", team_id="t1"), Query(text="code word"))
    assert body(route.calls.last.request)["properties"] == {"agent_id": "a1", "conversation_id": "s1", "squad": "t1"}
    assert (hit.owner, hit.shared) == ("t1", False)
    assert engram.capabilities.scopes - make(EngramAdapter).capabilities.scopes == {"team"}
