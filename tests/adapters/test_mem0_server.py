"""Replies that the real server gives only when it is old or in trouble. cassettes/mem0-server has its usual ones."""

from dataclasses import replace
from datetime import UTC, datetime

import httpx
import pytest

from memcontract.adapters.base import Fact, Query
from memcontract.adapters.mem0_server import Mem0ServerAdapter
from memcontract.base.errors import Refused, ServiceError
from memcontract.model.filters import Condition
from tests.support.own_suite import copy_suite, verdicts
from tests.support.wire import KEY, SCOPE, WRITE_KEY, body, make, said


@pytest.fixture
def adapter():
    return make(Mem0ServerAdapter)


def listing(count):
    return {"results": [{"id": f"m{n}", "memory": "x", "user_id": SCOPE.user_id} for n in range(count)]}


def describe(respx_mock, **fields):
    schemas = {name: {"properties": {key: {} for key in names}} for name, names in fields.items()}
    respx_mock.get(path="/openapi.json").respond(json={"info": {}, "components": {"schemas": schemas}})


def test_the_real_servers_recorded_http_gives_the_same_findings_as_the_histories(project):
    suite = copy_suite(project)
    wire = suite.run("--target", "mem0-server", "--wire")
    assert (wire.code, bool(wire.findings)) == (0, True), wire.text
    assert verdicts(wire) == verdicts(suite.run("--target", "mem0-server"))


def test_scopes_expiry_and_conditions_are_sent(adapter, respx_mock):
    describe(respx_mock, MemoryCreate=["expiration_date"])
    route = respx_mock.post().respond(json={"results": []})
    scope = replace(SCOPE, agent_id="a", session_id="s", now=datetime(2026, 3, 10, tzinfo=UTC))
    adapter.add(scope, said("I row.", expires_in=86400))
    adapter.search(scope, Query(text="x", filters={"user_id": "real"}, conditions=[Condition(("age",), "gte", 18)]))
    added, searched = (body(call.request) for call in route.calls)
    ids = {"user_id": SCOPE.user_id, "agent_id": "a", "run_id": "s"}
    assert added.items() >= (ids | {"expiration_date": "2026-03-11"}).items()
    assert searched["filters"] == ids | {"age": {"gte": 18}}
    assert route.calls.last.request.headers["X-API-Key"] == KEY


@pytest.mark.parametrize(("held", "complete"), [(20, True), (999, True), (1500, False)])
def test_a_listing_at_the_servers_cap_is_not_complete(adapter, respx_mock, held, complete):
    respx_mock.get().side_effect = lambda asked: httpx.Response(
        200, json=listing(min(held, int(asked.url.params["top_k"])))
    )
    assert adapter.list(SCOPE).complete == complete


def test_an_older_server_that_cuts_the_listing_is_named_as_the_cause(adapter, respx_mock):
    respx_mock.get(path="/memories").respond(json=listing(20))
    respx_mock.get(path="/openapi.json").respond(json={"info": {"version": "1.0.0"}, "components": {"schemas": {}}})
    with pytest.raises(ServiceError, match="ignores `top_k`"):
        adapter.list(SCOPE)
    assert adapter.notes()[0].warning


@pytest.mark.parametrize(("code", "refused"), [("provider_bad_request", True), ("provider_unavailable", False)])
def test_only_a_refused_seed_is_undone(adapter, respx_mock, code, refused):
    first = httpx.Response(200, json={"results": [{"id": "m1", "memory": "a", "event": "ADD"}]})
    respx_mock.post().side_effect = [first, httpx.Response(502, json={"detail": "Upstream", "code": code})]
    deleted = respx_mock.delete(path="/memories/m1").respond(json={}) if refused else None
    with pytest.raises(ServiceError) as raised:
        adapter.seed(SCOPE, [Fact(text="a"), Fact(text="b", metadata={"n": 1})], WRITE_KEY)
    assert (isinstance(raised.value, Refused), raised.value.not_accepted) == (refused, refused)
    assert not refused or deleted.called


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda server: server.search(SCOPE, Query(text="x", threshold=0.9)), "`threshold`.*upgrade the server"),
        (lambda server: server.search(SCOPE, Query(text="x", options={"explian": True})), "`explian`.*`explain`"),
        (lambda server: server.add(SCOPE, said("I row.", expires_in=86400)), "`expiration_date`.*upgrade"),
        (lambda server: server.update(SCOPE, "m1", "x", {"n": 1}), "`metadata`.*upgrade"),
    ],
)
def test_a_field_that_the_server_would_drop_is_not_sent(adapter, respx_mock, call, message):
    describe(respx_mock, SearchRequest=["query", "explain"])
    with pytest.raises(ServiceError, match=f"ignores {message}") as raised:
        call(adapter)
    assert raised.value.not_accepted


def test_a_seed_that_an_older_server_rewrote_gives_no_verdict(adapter, respx_mock):
    describe(respx_mock, MemoryCreate=["messages"])
    respx_mock.post().respond(json={"results": [{"id": "m1", "memory": "Rows", "event": "ADD"}]})
    with pytest.raises(ServiceError, match="ignores `infer`") as raised:
        adapter.seed(SCOPE, [Fact(text="I row.")], WRITE_KEY)
    assert not raised.value.not_accepted


def test_a_seed_cannot_be_sent_through_the_model(adapter):
    with pytest.raises(ServiceError, match="cannot set `infer` on a seed"):
        adapter.seed(SCOPE, [Fact(text="Rows", options={"infer": True})], WRITE_KEY)


def test_a_list_of_users_that_the_server_cut_short_is_not_taken_for_all(adapter, respx_mock):
    def entities(memories):
        return [{"id": "u", "type": "user", "total_memories": memories}, {"id": "a", "type": "agent"}]

    respx_mock.get(path="/entities").side_effect = [httpx.Response(200, json=entities(n)) for n in (9_999, 10_000)]
    assert adapter.users() == ["u"]
    with pytest.raises(ServiceError, match="first 10,000 memories"):
        adapter.users()
