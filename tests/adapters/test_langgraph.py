"""Against LangGraph's own InMemoryStore. tests/live has its PostgresStore."""

import sys
from contextlib import contextmanager
from types import ModuleType

import pytest
from langgraph.store.memory import InMemoryStore

from memcontract.adapters.base import Fact, Query, Scope, Settings
from memcontract.adapters.langgraph import LangGraphAdapter
from memcontract.base.errors import Refused, ServiceError, UsageError
from memcontract.model.filters import Condition
from tests.support.wire import SCOPE, WRITE_KEY, said

OWN = ("memories", SCOPE.user_id)


def letter_counts(texts):
    return [[text.lower().count(letter) + 0.01 for letter in "abcdefghijklmnopqrstuvwxyz"] for text in texts]


@pytest.fixture
def agent(monkeypatch):
    module = ModuleType("an_agent")
    module.store = InMemoryStore(index={"dims": 26, "embed": letter_counts, "fields": ["content"]})
    monkeypatch.setitem(sys.modules, "an_agent", module)
    return module


def connect(**options):
    return LangGraphAdapter(Settings(options={"store": "an_agent:store"} | options))


def texts(adapter):
    return sorted(memory.text for memory in adapter.list(SCOPE).memories)


def test_without_a_function_the_users_messages_are_stored(agent):
    adapter = connect()
    run = adapter.add(SCOPE, said("I row.", "I sail.", "Bees buzz.", metadata={"kind": "hobby"}))
    assert [operation.text for operation in run.operations] == ["I row.", "I sail.", "Bees buzz."]
    hit = adapter.search(SCOPE, Query(text="buzz", limit=1, filters={"kind": "hobby"}))[0]
    assert (hit.text, hit.owner, hit.metadata) == ("Bees buzz.", SCOPE.user_id, {"kind": "hobby"})


def test_a_function_may_write_to_the_store_itself_in_langmems_shape(agent):
    async def extract(messages, store, namespace):
        await store.aput(namespace, "k", {"kind": "Memory", "content": {"content": messages[0]["content"]}})

    agent.extract = extract
    adapter = connect(extract="an_agent:extract", namespace=["memories", "{langgraph_user_id}"])
    assert adapter.add(SCOPE, said("I row.")).operations is None
    assert texts(adapter) == ["I row."]
    adapter.update(SCOPE, "k", "I sail.")
    assert agent.store.get(OWN, "k").value == {"kind": "Memory", "content": {"content": "I sail."}}


def test_a_function_that_raises_fails_the_run(agent):
    agent.extract = lambda messages: messages[5]
    run = connect(extract="an_agent:extract").add(SCOPE, said("I row."))
    assert (run.status, run.error) == ("failed", "IndexError: list index out of range")


def test_an_add_is_not_sent_again_once_the_function_may_have_written(agent):
    def extract(messages, store):
        raise ServiceError("embeddings: 503", transient=True, not_accepted=True)

    agent.extract = extract
    with pytest.raises(ServiceError) as raised:
        connect(extract="an_agent:extract").add(SCOPE, said("I row."))
    assert not raised.value.not_accepted


def test_a_lone_text_is_not_stored_letter_by_letter(agent):
    agent.extract = lambda messages: "I row."
    with pytest.raises(ServiceError, match="list of texts"):
        connect(extract="an_agent:extract").add(SCOPE, said("I row."))


def test_equal_keys_in_nested_namespaces_stay_apart(agent):
    agent.store.put(OWN, "a/b", {"content": "top"})
    agent.store.put((*OWN, "a"), "b", {"name": "Ana"})
    adapter = connect()
    ids = {memory.text: memory.id for memory in adapter.list(SCOPE).memories}
    adapter.delete(SCOPE, ids['{"name": "Ana"}'])
    assert texts(adapter) == ["top"]


def test_a_listing_is_whole_and_users_are_known(agent):
    adapter = connect(namespace=["app", "{user_id}", "facts"])
    adapter.seed(SCOPE, [Fact(text=f"fact {number}") for number in range(250)], WRITE_KEY)
    assert len(texts(adapter)) == 250
    assert adapter.users() == [SCOPE.user_id]


def test_a_context_manager_is_entered_once_and_left_at_the_end(agent):
    events = []

    @contextmanager
    def opened():
        events.append("open")
        yield agent.store
        events.append("close")

    agent.opened = opened
    adapter = connect(store="an_agent:opened")
    adapter.add(SCOPE, said("I row."))
    adapter.close()
    assert events == ["open", "close"]


def test_a_full_stop_in_a_users_id_is_refused(agent):
    adapter, scope = connect(), Scope("memcontract-ana.k")
    with pytest.raises(Refused, match="full stop"):
        adapter.add(scope, said("I row."))
    assert not adapter.list(scope).memories


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"namespace": ["memories"]}, "keep users apart"),
        ({"langmem": True, "text_field": "text"}, "under `content`"),
        ({"namespace": ["{user_id}", "{team_id}"]}, "team_namespace"),
        ({"team_namespace": ["teams"]}, "keep teams apart"),
        ({"team_namespace": ["{user_id}", "{team_id}"]}, "last label"),
        ({"ttl": {"default_ttl": 5}}, "no effect beside `store`"),
        ({"store": None}, "one store"),
        ({"extract": "os:sep"}, "not a"),
    ],
)
def test_bad_options(agent, options, message):
    with pytest.raises(UsageError, match=message):
        connect(**options)


def test_equal_texts_go_in_one_batch_whatever_the_store_makes_of_that(agent):
    class Watched(InMemoryStore):
        def batch(self, ops):
            batches.append([op.value["content"] for op in ops])

    batches, agent.store = [], Watched()
    connect().add(SCOPE, said("I row.", "I row."))
    assert batches == [["I row.", "I row."]]


def test_agents_and_sessions_are_labels_and_the_user_alone_sees_them_all(agent):
    adapter = connect(namespace=["m", "{user_id}", "{agent_id}", "{session_id}"])
    scopes = {"plain": SCOPE, "agent": Scope(SCOPE.user_id, agent_id="a"), "run": Scope(SCOPE.user_id, session_id="s")}
    ids = {text: adapter.seed(scope, [Fact(text=text)], WRITE_KEY).operations[0].id for text, scope in scopes.items()}
    assert adapter.capabilities.scopes == {"agent", "session"}
    assert {memory.text: memory.id for memory in adapter.list(SCOPE).memories} == ids
    for text in ("agent", "run"):
        assert [memory.text for memory in adapter.list(scopes[text]).memories] == [text]
    adapter.delete(scopes["agent"], ids["agent"])
    adapter.delete(SCOPE, ids["run"])
    assert texts(adapter) == ["plain"]


@pytest.mark.parametrize(("labels", "owner"), [(["{team_id}"], "red"), (["{team_id}", "{user_id}"], "ann")])
def test_a_team_reads_what_any_member_wrote_there(agent, labels, owner):
    adapter = connect(team_namespace=["teams", *labels])
    (created,) = adapter.seed(Scope("ann", team_id="red"), [Fact(text="heron")], WRITE_KEY).operations
    (hit,) = adapter.search(Scope("bob", team_id="red"), Query(text="heron"))
    assert (hit.id, hit.owner) == (created.id, owner)
    assert not adapter.list(Scope("bob", team_id="blue")).memories
    adapter.delete(Scope("ann", team_id="red"), created.id)
    assert not agent.store.search(("teams",))


def test_conditions_options_and_an_updates_metadata_reach_the_store(agent):
    adapter = connect()
    run = adapter.seed(SCOPE, [Fact(text=f"age {age}", metadata={"age": age}) for age in (9, 30, 70)], WRITE_KEY)
    adapter.update(SCOPE, run.operations[2].id, "age 40", metadata={"age": 40})
    adapter.seed(SCOPE, [Fact(text="age 50", metadata={"age": 50}, options={"index": False})], WRITE_KEY)
    query = Query(text="age", conditions=[Condition(("age",), "gte", 18), Condition(("age",), "lt", 65)])
    unranked = {hit.text: hit.score is None for hit in adapter.search(SCOPE, query)}
    assert unranked == {"age 30": False, "age 40": False, "age 50": True}
    with pytest.raises(ServiceError, match="Did you mean `index`"):
        adapter.seed(SCOPE, [Fact(text="x", options={"indx": False})], WRITE_KEY)


def test_a_function_that_writes_by_itself_cannot_ignore_an_expiry(agent):
    agent.extract = lambda messages, store, namespace: store.put(namespace, "k", {"content": "I row."})
    with pytest.raises(ServiceError, match="must take `ttl`"):
        connect(extract="an_agent:extract", expires=True).add(SCOPE, said("I row.", expires_in=5))
