from datetime import UTC, datetime
from uuid import UUID

import httpx
import pytest
import zep_cloud
from zep_cloud.client import Zep

from memcontract.adapters.base import Add, Fact, Query, Scope
from memcontract.adapters.zep import ZepAdapter
from memcontract.base.errors import Refused, ServiceError
from memcontract.model.filters import Condition
from memcontract.model.transcript import Message
from tests.support.stand_ins.zep import ZepStandIn
from tests.support.wire import KEY, SCOPE, URL, WRITE_KEY, essence, finish, make, said, texts

PAST, FUTURE = "2026-03-10T09:00:00Z", "2999-01-01T00:00:00Z"


@pytest.fixture
def service():
    return ZepStandIn()


@pytest.fixture
def adapter(service):
    return make(ZepAdapter, service.client())


@pytest.fixture
def graph(service):
    return service.create_user({"user_id": SCOPE.user_id})["graph_uuid"]


def same_uuids_each_time(monkeypatch):
    numbers = iter(range(1000))
    monkeypatch.setattr("tests.support.stand_ins.zep.uuid4", lambda: UUID(int=next(numbers)))


def whole_life_by_adapter(adapter):
    scope = Scope(SCOPE.user_id, "shop")
    messages = [
        Message(role="user", content="Drei Bögen", name="printer"),
        Message(role="developer", content="Be brief"),
    ]
    at = datetime(2026, 3, 10, 9, tzinfo=UTC)
    finish(adapter, adapter.add(scope, Add(messages=messages, key=WRITE_KEY, at=at, metadata={"n": 1})))
    adapter.seed(scope, [Fact(text="Warm black", metadata={"n": 2})], WRITE_KEY)
    [hit] = adapter.search(scope, Query(text="Bögen", limit=5))
    adapter.list(scope)
    adapter.update(scope, hit.id, "Vier Bögen")
    adapter.delete(scope, hit.id)
    assert adapter.users() == [scope.user_id]
    adapter.purge(scope)


def whole_life_by_sdk(sdk):
    user = sdk.user.create(user_id=SCOPE.user_id, metadata={"group": "shop"})
    assert sdk.user.lookup(user_id=SCOPE.user_id) == user
    thread = sdk.thread.create(user_uuid=user.uuid_)
    common = {"metadata": {"n": 1}, "reference_time": "2026-03-10T09:00:00+00:00"}
    messages = [
        zep_cloud.AddMessage(role="user", content="Drei Bögen", name="printer", **common),
        zep_cloud.AddMessage(role="system", content="Be brief", **common),
    ]
    task = sdk.thread.add_messages(thread.uuid_, messages=messages).task
    assert [sdk.task.get(task.uuid_).status for _ in range(2)] == ["processing", "succeeded"]
    nodes = {"source_node": zep_cloud.EdgeNodeRef(name="User"), "target_node": zep_cloud.EdgeNodeRef(name="Fact")}
    edge = zep_cloud.EdgeInput(fact="Warm black", fact_name="STATES", metadata={"n": 2}, **nodes)
    assert sdk.graph.edge.add(user.graph_uuid, edges=[edge], deduplicate=False).task.status == "pending"
    [hit] = sdk.graph.search_edges(user.graph_uuid, query="Bögen", page_size=5)
    assert [edge.fact for edge in sdk.graph.edge.list(user.graph_uuid, page_size=100)] == [hit.fact] == ["Drei Bögen"]
    assert sdk.graph.edge.update(user.graph_uuid, hit.uuid_, fact="Vier Bögen").fact == "Vier Bögen"
    assert sdk.graph.edge.delete(user.graph_uuid, hit.uuid_).task.uuid_
    assert [*sdk.user.list(search="memcontract-", page_size=100)] == [user]
    assert sdk.user.delete(user.uuid_).task.uuid_


def test_requests_equal_the_sdks_and_the_sdk_accepts_the_stand_ins_replies(monkeypatch):
    ours, theirs = ZepStandIn(), ZepStandIn()
    same_uuids_each_time(monkeypatch)
    whole_life_by_adapter(make(ZepAdapter, ours.client()))
    same_uuids_each_time(monkeypatch)
    whole_life_by_sdk(Zep(base_url=URL, api_key=KEY, httpx_client=theirs.client()))

    def sent(service, *, lookups):
        chosen = [request for request in service.requests if (request.url.path == "/users/lookup") == lookups]
        return [(*essence(request), "Idempotency-Key" in request.headers) for request in chosen]

    assert sent(ours, lookups=False) == sent(theirs, lookups=False)
    assert sent(ours, lookups=True)[0] == sent(theirs, lookups=True)[0]


def test_reading_and_cleaning_a_new_scope_creates_no_user(service, adapter):
    assert adapter.list(SCOPE).memories == adapter.search(SCOPE, Query(text="ink")) == []
    adapter.delete(SCOPE, "e1")
    adapter.purge(SCOPE)
    assert service.users == {}


def test_a_long_conversation_goes_in_order_in_calls_of_thirty_and_once_if_it_is_sent_again(adapter):
    lines = [f"line {number}" for number in range(61)]
    first, second = adapter.add(SCOPE, said(*lines)), adapter.add(SCOPE, said(*lines))
    assert first == second
    assert finish(adapter, second).status == "completed"
    assert texts(adapter.list(SCOPE).memories) == lines


def test_a_message_past_the_limit_is_refused(adapter):
    with pytest.raises(Refused):
        adapter.add(SCOPE, said("x" * 4097))


@pytest.mark.parametrize(
    ("ending", "error"),
    [
        ({"status": "failed", "error": {"message": "no model"}}, "no model"),
        ({"status": "partial"}, "the task ended as `partial`"),
    ],
)
def test_a_task_that_did_not_wholly_succeed_is_a_failed_run(service, adapter, ending, error):
    started = adapter.add(SCOPE, said("Hi"))
    service.tasks[started.id][0].update(ending)
    ended = adapter.poll(SCOPE, started.id)
    assert (ended.status, ended.error) == ("failed", error)


def test_invalidated_facts_are_not_current_and_take_no_place_among_the_hits(service, adapter, graph):
    service.store(graph, "ink: cyan", expired_at=PAST)
    service.store(graph, "ink: red", invalid_at=PAST)
    service.store(graph, "ink: black", invalid_at=FUTURE, valid_at=PAST)
    service.store(graph, "ink: blue")
    service.store(graph, "ink: green")
    hits = adapter.search(SCOPE, Query(text="ink", limit=2))
    assert (texts(hits), hits[0].at.year) == (["ink: black", "ink: blue"], 2026)
    assert texts(adapter.list(SCOPE).memories) == ["ink: black", "ink: blue", "ink: green"]
    assert len(make(ZepAdapter, service.client(), latest_only=False).list(SCOPE).memories) == 5


def test_an_edge_of_another_user_or_graph_keeps_its_owner(service, adapter, graph):
    service.store(graph, "ours")
    service.store(graph, "a user's", user_uuid="u2")
    service.store(graph, "a graph's", graph_uuid="g2")
    assert [memory.owner for memory in adapter.list(SCOPE).memories] == [SCOPE.user_id, "u2", "g2"]


def test_a_lookup_that_gives_another_user_never_leads_to_a_delete(service, adapter):
    customer = service.create_user({"user_id": "customer"})
    service.lookup = lambda body, params: customer
    with pytest.raises(ServiceError, match="another user"):
        adapter.purge(SCOPE)
    assert [*service.users.values()] == [customer]


def test_a_conflict_and_a_task_that_is_not_there_yet_are_worth_another_try(respx_mock):
    respx_mock.post().respond(409, json={"error": {"message": "in progress"}})
    respx_mock.get().respond(404, json={})
    for call in (lambda zep: zep.add(SCOPE, said("Hi")), lambda zep: zep.poll(SCOPE, "t1")):
        with pytest.raises(ServiceError) as raised:
            call(make(ZepAdapter))
        assert raised.value.transient


FIRST_PAGE = {"items": [{"uuid": "e1", "fact": "a"}], "next_cursor": "c"}


@pytest.mark.parametrize(
    "second", [{"status_code": 200, "json": FIRST_PAGE}, {"status_code": 404}, {"status_code": 200}]
)
def test_pages_that_break_off_or_repeat_are_no_listing(respx_mock, second):
    respx_mock.post("/users/lookup").respond(json={"uuid": "u1", "user_id": SCOPE.user_id})
    respx_mock.post("/graphs/u1/edges/list").side_effect = [
        httpx.Response(200, json=FIRST_PAGE),
        httpx.Response(**second),
    ]
    with pytest.raises(ServiceError):
        make(ZepAdapter).list(SCOPE)


def test_a_sessions_adds_share_one_thread(service, adapter):
    for number, session in enumerate(["s1", "s1", "s2", None, None]):
        adapter.add(Scope(SCOPE.user_id, session_id=session), Add(messages=said("Hi").messages, key=f"key {number}"))
    threads = [request.url.path for request in service.requests if request.url.path.endswith("/messages")]
    assert (threads[0] == threads[1], len(set(threads))) == (True, 4)


def test_user_settings_and_filters_go_as_the_sdk_sends_them(monkeypatch):
    ours, theirs = ZepStandIn(), ZepStandIn()
    same_uuids_each_time(monkeypatch)
    adapter = make(ZepAdapter, ours.client(), user={"time_zone": "Europe/Lisbon"})
    adapter.add(SCOPE, said("Hi"))
    adult = [Condition(("age",), "gte", 18)]
    adapter.search(SCOPE, Query(text="who", filters={"town": "Porto"}, conditions=adult, options={"reranker": "mmr"}))
    same_uuids_each_time(monkeypatch)
    sdk = Zep(base_url=URL, api_key=KEY, httpx_client=theirs.client())
    user = sdk.user.create(user_id=SCOPE.user_id, time_zone="Europe/Lisbon")
    both = [
        zep_cloud.MetadataFilter(property_name="town", operator="eq", value="Porto"),
        zep_cloud.MetadataFilter(property_name="age", operator="gte", value=18),
    ]
    filters = zep_cloud.EdgeSearchFilters(metadata_filters=zep_cloud.MetadataFilterGroup(type="and", filters=both))
    sdk.graph.search_edges(user.graph_uuid, query="who", page_size=10, filters=filters, reranker="mmr")
    assert [essence(ours.requests[at]) for at in (1, -1)] == [essence(request) for request in theirs.requests]


def test_a_write_without_a_task_is_running_with_no_id(service, adapter):
    service.add_messages = lambda body, params, thread: {"messages": []}
    run = adapter.add(SCOPE, said("Hi"))
    assert (run.status, run.id) == ("running", None)


@pytest.mark.parametrize(
    ("options", "warnings"), [({}, [True]), ({"latest_only": True}, [False]), ({"latest_only": False}, [])]
)
def test_doctor_warns_until_latest_only_is_chosen(options, warnings):
    assert [note.warning for note in make(ZepAdapter, **options).notes()] == warnings
