"""The `http` recipes, against their vendors' SDKs. Those for `python` run for real in tests/heavy."""

from datetime import UTC, datetime

import pytest
from honcho import Honcho
from supermemory import Supermemory

from memcontract.adapters.base import Add, Fact, Query
from memcontract.adapters.http import TemplateAdapter
from memcontract.adapters.recipes import RECIPES
from memcontract.model.filters import Condition
from memcontract.model.transcript import Message
from memcontract.testing import CHECKS
from tests.support.conformance import applies
from tests.support.project import Project
from tests.support.recipes import target_of
from tests.support.stand_ins.honcho import HonchoStandIn
from tests.support.stand_ins.supermemory import SupermemoryStandIn
from tests.support.wire import KEY, SCOPE, URL, WRITE_KEY, essence, finish, make, said, texts

USER = SCOPE.user_id
STAND_INS = {"supermemory": SupermemoryStandIn, "honcho": HonchoStandIn}


def adapter_for(name, service):
    return make(TemplateAdapter, service.client(), **target_of(name)["options"])


def test_requests_equal_those_of_supermemorys_sdk():
    ours, theirs = SupermemoryStandIn(), SupermemoryStandIn()
    adapter, at = adapter_for("supermemory", ours), datetime(2026, 3, 10, 9, tzinfo=UTC)
    assert finish(adapter, adapter.add(SCOPE, said("I row.", at=at, metadata={"n": 1}))).status == "completed"
    [hit] = adapter.search(SCOPE, Query(text="row", limit=5))
    adapter.search(SCOPE, Query(text="row", threshold=0.5, conditions=[Condition(("n",), "ne", 2)]))
    adapter.delete(SCOPE, hit.id)
    assert (hit.text, adapter.list(SCOPE).memories) == ("user: I row.", [])
    adapter.purge(SCOPE)

    sdk = Supermemory(base_url=URL, api_key=KEY, http_client=theirs.client())
    document = sdk.add(USER, content="user: I row.", metadata={"n": 1}, date=at.isoformat())
    states = [sdk.documents.get(USER, document.id).system.dreaming_status for _ in range(3)]
    assert states == ["dreaming", "dreaming", "done"]
    [hit] = sdk.search(USER, query="row", limit=5, search_mode="memories").results
    not_two = {"operator": "and", "operands": [{"field": "n", "operator": "neq", "value": 2}]}
    sdk.search(USER, query="row", limit=10, search_mode="memories", threshold=0.5, filter=not_two)
    sdk.memories.forget(USER, ids=[hit.id])
    page = sdk.list(USER, "memories", page=1, limit=100)
    assert (page.memories[0].is_forgotten, page.pagination.total_items) == (True, 1)
    sdk.namespaces.delete(USER)
    assert [*map(essence, ours.requests)] == [*map(essence, theirs.requests)]


def test_requests_equal_those_of_honchos_sdk():
    ours, theirs = HonchoStandIn(), HonchoStandIn()
    adapter = adapter_for("honcho", ours)
    messages = [Message(role="system", content="Be brief."), Message(user="I row."), Message(assistant="Noted.")]
    assert finish(adapter, adapter.add(SCOPE, Add(messages=messages, key=WRITE_KEY))).status == "completed"
    adapter.seed(SCOPE, [Fact(text="Sings")], WRITE_KEY)
    [hit] = adapter.search(SCOPE, Query(text="row", limit=5))
    assert texts(adapter.list(SCOPE).memories) == ["I row.", "Sings"]
    adapter.delete(SCOPE, hit.id)
    adapter.release(SCOPE)

    with theirs.serving() as url:
        sdk = Honcho(base_url=url, api_key=KEY, workspace_id="memcontract")
        session, peer = sdk.session(USER), sdk.peer(USER)
        session.add_messages([peer.message("I row."), {"content": "Noted.", "peer_id": f"{USER}-assistant"}])
        assert [sdk.queue_status(session=session).pending_work_units for _ in range(2)] == [2, 0]
        peer.conclusions.create([{"content": "Sings"}])
        [hit] = peer.conclusions.query("row", top_k=5)
        assert [each.content for each in peer.conclusions.list(size=100).items] == ["I row.", "Sings"]
        peer.conclusions.delete(hit.id)
        session.delete()
    # The SDK makes sure of the workspace once, and we before each write.
    assert {repr(essence(request)) for request in ours.requests} == {repr(essence(r)) for r in theirs.requests}


@pytest.mark.parametrize(
    ("name", "unclaimed"),
    [
        ("supermemory", {"paging", "metadata", "repeated-write", "update", "users"}),
        ("honcho", {"metadata", "repeated-write", "update", "purge", "users"}),
    ],
)
def test_the_kit_passes_on_a_stand_in(name, unclaimed, monkeypatch):
    monkeypatch.setenv("RIGHT_KEY", KEY)
    monkeypatch.setenv("WRONG_KEY", "wrong-key")
    with STAND_INS[name]().serving() as url:
        target = target_of(name) | {"base_url": url, "api_key_env": "RIGHT_KEY", "settle": "20ms"}
        target |= {"many": 3, "broken": {"api_key_env": "WRONG_KEY"}}
        applied = {check for check in CHECKS if applies(check, "http", **target)}
    assert applied >= {"round-trip", "isolation", "delete", "cleanup", "errors"} and not applied & unclaimed


@pytest.mark.parametrize("name", RECIPES)
def test_init_writes_a_recipe(name, tmp_path):
    project = Project(tmp_path)
    assert project.cli("init", "--adapter", name).code == 0
    assert f'[targets.{name}]\nadapter = "{RECIPES[name]}"' in project.read("memcontract.toml")
    if RECIPES[name] == "python":
        assert "def add(" in project.read(target_of(name)["options"]["add"].partition(":")[0] + ".py")
