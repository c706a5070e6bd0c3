from datetime import UTC, datetime

import pytest

from memcontract.adapters.base import Add, Fact, Query, Scope
from memcontract.adapters.mem0_platform import Mem0PlatformAdapter
from memcontract.base.errors import ServiceError, UsageError
from memcontract.model.filters import Condition
from memcontract.model.transcript import Message
from tests.support.stand_ins.mem0_platform import Mem0StandIn
from tests.support.wire import KEY, SCOPE, URL, WRITE_KEY, essence, finish, make, said, texts

USER = SCOPE.user_id
AT = datetime(2026, 3, 10, 9, tzinfo=UTC)
AT_WORK = Scope(USER, agent_id="clerk", session_id="monday", now=AT)


@pytest.fixture
def service():
    return Mem0StandIn()


@pytest.fixture
def adapter(service):
    return make(Mem0PlatformAdapter, service.client())


@pytest.fixture
def sdk(service, monkeypatch, tmp_path):
    monkeypatch.setenv("MEM0_TELEMETRY", "false")
    monkeypatch.setenv("MEM0_DIR", str(tmp_path))
    from mem0 import MemoryClient
    from mem0.memory import telemetry

    assert not telemetry.MEM0_TELEMETRY
    return MemoryClient(api_key=KEY, host=URL, client=service.client())


CHAT = [{"role": "user", "content": "Drei Bögen", "name": "printer"}, {"role": "assistant", "content": "Noted."}]
SAME_CALLS = {
    "add": (
        lambda ours, id: ours.add(
            Scope(USER, "shop", {"press": "2"}),
            Add(messages=[Message(**message) for message in CHAT], key=WRITE_KEY, at=AT, metadata={"n": 1}),
        ),
        lambda sdk, id: sdk.add(
            CHAT, user_id=USER, timestamp=1773133200, metadata={"group": "shop", "press": "2", "n": 1}
        ),
    ),
    "seed": (
        lambda ours, id: ours.seed(SCOPE, [Fact(text="Warm black")], WRITE_KEY),
        lambda sdk, id: sdk.add("Warm black", user_id=USER, infer=False),
    ),
    "search": (
        lambda ours, id: ours.search(SCOPE, Query(text=" sheets? ", limit=5)),
        lambda sdk, id: sdk.search(" sheets? ", filters={"user_id": USER}, top_k=5, latest_only=True),
    ),
    "narrow search": (
        lambda ours, id: ours.search(SCOPE, Query(text="sheets", filters={"n": 1}, threshold=0.0)),
        lambda sdk, id: sdk.search(
            "sheets",
            filters={"AND": [{"user_id": USER}, {"metadata": {"n": 1}}]},
            top_k=10,
            threshold=0.0,
            latest_only=True,
        ),
    ),
    "seed with ids and expiry": (
        lambda ours, id: ours.seed(AT_WORK, [Fact(text="Ink", expires_in=7 * 86400)], WRITE_KEY),
        lambda sdk, id: sdk.add(
            "Ink", user_id=USER, agent_id="clerk", run_id="monday", infer=False, expiration_date="2026-03-17"
        ),
    ),
    "search with ids and a choice": (
        lambda ours, id: ours.search(
            AT_WORK, Query(text="ink", conditions=[Condition(("n",), "in", [1, 2])], options={"rerank": True})
        ),
        lambda sdk, id: sdk.search(
            "ink",
            filters={
                "AND": [
                    {"user_id": USER},
                    {"agent_id": "clerk"},
                    {"run_id": "monday"},
                    {"OR": [{"metadata": {"n": 1}}, {"metadata": {"n": 2}}]},
                ]
            },
            top_k=10,
            latest_only=True,
            rerank=True,
        ),
    ),
    "update with metadata": (
        lambda ours, id: ours.update(SCOPE, id, "Four", metadata={"n": 4}),
        lambda sdk, id: sdk.update(id, text="Four", metadata={"n": 4}),
    ),
    "list": (
        lambda ours, id: ours.list(SCOPE),
        lambda sdk, id: sdk.get_all(filters={"user_id": USER}, page=1, page_size=200, latest_only=True),
    ),
    "update": (lambda ours, id: ours.update(SCOPE, id, "Four"), lambda sdk, id: sdk.update(id, text="Four")),
    "delete": (lambda ours, id: ours.delete(SCOPE, id), lambda sdk, id: sdk.delete(id)),
    "purge": (lambda ours, id: ours.purge(SCOPE), lambda sdk, id: sdk.delete_users(user_id=USER)),
}


@pytest.mark.parametrize(("ours", "theirs"), SAME_CALLS.values(), ids=SAME_CALLS)
def test_requests_equal_the_sdks_and_the_sdk_accepts_the_stand_ins_reply(service, adapter, sdk, ours, theirs):
    id = service.store(USER, "Three sheets")
    service.requests.clear()
    assert theirs(sdk, id)
    ours(adapter, id)
    their_request, our_request = map(essence, service.requests)
    assert our_request == their_request


def test_an_add_is_followed_and_claims_no_operations(adapter):
    started = adapter.add(SCOPE, said("Three sheets"))
    assert (started.status, adapter.poll(SCOPE, started.id).status) == ("running", "running")
    ended = adapter.poll(SCOPE, started.id)
    assert (ended.status, ended.operations) == ("completed", None)
    assert [(memory.text, memory.owner) for memory in adapter.list(SCOPE).memories] == [("Three sheets", USER)]


def test_a_failed_event_carries_its_error(service, adapter):
    started = adapter.add(SCOPE, said("Hi"))
    service.events[started.id].update(status="FAILED", error="extraction failed")
    ended = finish(adapter, started)
    assert (ended.status, ended.error) == ("failed", "extraction failed")


def test_an_event_that_is_not_there_yet_is_asked_for_again(adapter):
    with pytest.raises(ServiceError) as raised:
        adapter.poll(SCOPE, "unknown")
    assert raised.value.transient


def test_seeds_keep_their_own_metadata_and_report_what_they_created(adapter):
    run = adapter.seed(SCOPE, [Fact(text="a"), Fact(text="b", metadata={"n": 1}), Fact(text="c")], WRITE_KEY)
    memories = adapter.list(SCOPE).memories
    assert [(memory.text, memory.metadata) for memory in memories] == [("a", {}), ("b", {"n": 1}), ("c", {})]
    assert [(op.kind, op.id) for op in run.operations] == [("create", memory.id) for memory in memories]


@pytest.mark.parametrize(
    ("latest_only", "expected"), [(True, ["four sheets"]), (False, ["four sheets", "three sheets"])]
)
def test_superseded_memories_are_not_current_unless_asked_for(service, latest_only, expected):
    service.store(USER, "three sheets", replaced_by=service.store(USER, "four sheets"))
    adapter = make(Mem0PlatformAdapter, service.client(), latest_only=latest_only)
    assert texts(adapter.list(SCOPE).memories) == texts(adapter.search(SCOPE, Query(text="sheets"))) == expected


@pytest.mark.parametrize(("remove_users", "users"), [(False, ["customer", USER]), (True, ["customer"])])
def test_release_deletes_the_users_hidden_memories(service, remove_users, users):
    theirs = service.store("customer", "theirs", merged=True)
    service.store(USER, "superseded", replaced_by="x")
    service.store(USER, "merged", merged=True)
    adapter = make(Mem0PlatformAdapter, service.client(), remove_users=remove_users)
    adapter.release(SCOPE)
    assert ([*service.memories], adapter.users()) == ([theirs], users)


def test_release_spares_a_memory_that_leaks_into_the_listing(service, adapter):
    theirs = service.store("customer", "theirs")
    service.visible = lambda body: [*service.memories.values()]
    adapter.release(SCOPE)
    assert [*service.memories] == [theirs]


def test_all_pages_are_read_by_number(service, adapter):
    for number in range(401):
        service.store(USER, f"note {number}")
    listing = adapter.list(SCOPE)
    assert (len(listing.memories), listing.complete) == (401, True)
    assert {request.url.path for request in service.requests} == {"/v3/memories/"}


@pytest.mark.parametrize("more", [{"count": 1, "next": "again"}, {"count": 2, "next": None}])
def test_pages_that_repeat_or_fall_short_are_incomplete(respx_mock, more):
    respx_mock.post().respond(json={"results": [{"id": "m1", "memory": "a"}], **more})
    assert not make(Mem0PlatformAdapter).list(SCOPE).complete


def test_further_fields_are_sent(service):
    adapter = make(Mem0PlatformAdapter, service.client(), add={"excludes": "politics"}, search={"rerank": True})
    adapter.add(SCOPE, said("Hi"))
    adapter.search(SCOPE, Query(text="Hi"))
    added, searched = (essence(request)[3] for request in service.requests)
    assert (added["excludes"], searched["rerank"]) == ("politics", True)


@pytest.mark.parametrize(
    "options", [{"add": {"user_id": "customer"}}, {"add": {"agent_id": "a"}}, {"search": {"filters": {}}}]
)
def test_no_option_can_leave_the_scope(options):
    with pytest.raises(UsageError, match="cannot be set here"):
        make(Mem0PlatformAdapter, **options)


@pytest.mark.parametrize(("agent_filter", "found"), [("and", []), ("or", ["Drei Bögen", "Noted."])])
def test_facts_of_an_add_with_an_agent_are_listed_but_a_search_for_both_ids_misses_them(service, agent_filter, found):
    adapter = make(Mem0PlatformAdapter, service.client(), agent_filter=agent_filter)
    finish(adapter, adapter.add(AT_WORK, Add(messages=[Message(**message) for message in CHAT], key=WRITE_KEY)))
    assert [(m.text, m.owner) for m in adapter.list(AT_WORK).memories] == [("Drei Bögen", USER), ("Noted.", "clerk")]
    assert texts(adapter.search(AT_WORK, Query(text="Bögen"))) == found


def test_cleanup_takes_the_agents_and_the_expired_memories_but_not_another_users(service, adapter):
    service.store(None, "Said by the agent", agent_id="clerk", run_id="monday")
    service.store(USER, "Expired", run_id="monday", expiration_date="2020-01-01")
    theirs = service.store("someone-else", "Seeded", agent_id="clerk", run_id="monday")
    assert texts(adapter.list(AT_WORK).memories) == ["Said by the agent"]
    adapter.release(AT_WORK)
    assert [*service.memories] == [theirs]


def test_doctor_is_told_when_latest_only_differs_from_mem0s_default(service, adapter):
    assert [note.name for note in adapter.notes()] == ["latest_only"]
    assert make(Mem0PlatformAdapter, service.client(), latest_only=False).notes() == []
