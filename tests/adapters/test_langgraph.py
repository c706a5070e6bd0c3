"""Against LangGraph's own InMemoryStore. tests/live has its PostgresStore."""

import sys
from contextlib import contextmanager
from types import ModuleType

import pytest
from langgraph.store.memory import InMemoryStore

from memcontract.adapters.base import Fact, Query, Scope, Settings
from memcontract.adapters.langgraph import LangGraphAdapter
from memcontract.base.errors import Refused, ServiceError, UsageError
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
    run = adapter.add(SCOPE, said("I row.", "I row.", "Bees buzz.", metadata={"kind": "hobby"}))
    assert [operation.text for operation in run.operations] == ["I row.", "I row.", "Bees buzz."]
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
        ({"store": None}, "one store"),
        ({"extract": "os:sep"}, "not a"),
    ],
)
def test_bad_options(agent, options, message):
    with pytest.raises(UsageError, match=message):
        connect(**options)
