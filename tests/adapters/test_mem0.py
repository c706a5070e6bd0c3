"""Against Mem0 itself, on an in-memory Qdrant with a scripted model. tests/live has it on PostgreSQL."""

import json
import logging
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from memcontract.adapters.base import Fact, Query, Scope, Settings
from memcontract.adapters.mem0 import Mem0Adapter
from memcontract.base.errors import Raised, Refused, ServiceError, UsageError
from memcontract.model.filters import Condition
from tests.support.wire import KEY, SCOPE, URL, WRITE_KEY, said, texts

MODEL = {"provider": "openai", "config": {"api_key": KEY, "openai_base_url": URL}}
STORE = {"provider": "qdrant", "config": {"path": ":memory:", "embedding_model_dims": 3}}
CONFIG = {"llm": MODEL, "embedder": MODEL, "vector_store": STORE}

pytestmark = pytest.mark.filterwarnings("ignore:Payload indexes have no effect")


@pytest.fixture
def replies():
    return []


@pytest.fixture
def mem0(monkeypatch, replies):
    adapter = Mem0Adapter(Settings(options={"config": CONFIG}))

    def generate(*_, **__):
        if isinstance(reply := replies.pop(), Exception):
            raise reply
        return reply if isinstance(reply, str) else json.dumps({"memory": reply})

    monkeypatch.setattr("mem0.llms.openai.OpenAILLM.generate_response", generate)
    monkeypatch.setattr("mem0.embeddings.openai.OpenAIEmbedding.embed", lambda *_: [1.0, 2.0, 3.0])
    monkeypatch.setattr(
        "mem0.embeddings.openai.OpenAIEmbedding.embed_batch", lambda _, texts, __: [[1, 2, 3]] * len(texts)
    )
    yield adapter
    adapter.close()


def test_an_add_reports_what_the_model_extracted(mem0, replies):
    replies.append([{"text": "Rows"}])
    (operation,) = mem0.add(SCOPE, said("I row.", metadata={"kind": "hobby"})).operations
    (hit,) = mem0.search(SCOPE, Query(text="sport", filters={"kind": "hobby"}))
    assert (hit.id, hit.text, hit.owner, hit.metadata) == (operation.id, "Rows", SCOPE.user_id, {"kind": "hobby"})


def test_a_crash_on_the_models_reply_fails_the_run(mem0, replies):
    replies.append(["a text where Mem0 expects an object"])
    run = mem0.add(SCOPE, said("I row."))
    assert run.status == "failed"
    assert "AttributeError" in run.error


def test_an_unreachable_model_gives_no_verdict(mem0, replies):
    replies.append(ConnectionRefusedError())
    with pytest.raises(ServiceError, match="LLM extraction failed"):
        mem0.add(SCOPE, said("I row."))


def test_a_refused_seed_leaves_none_of_its_facts(mem0, monkeypatch):
    class TooLong(Exception):
        status_code = 400

    def embed(_, text, __):
        if len(text) > 100:
            raise TooLong
        return [1.0, 2.0, 3.0]

    monkeypatch.setattr("mem0.embeddings.openai.OpenAIEmbedding.embed", embed)
    with pytest.raises(Refused):
        mem0.seed(SCOPE, [Fact(text="Rows"), Fact(text="Sails " * 50)], WRITE_KEY)
    assert not mem0.list(SCOPE).memories


def test_no_call_reaches_another_users_memory(mem0):
    other = Scope("a-real-customer")
    (theirs,) = mem0.seed(other, [Fact(text="Sails")], WRITE_KEY).operations
    mem0.update(SCOPE, theirs.id, "Changed")
    mem0.delete(SCOPE, theirs.id)
    assert mem0.search(SCOPE, Query(text="Sails", filters={"user_id": other.user_id})) == []
    assert [memory.text for memory in mem0.list(other).memories] == ["Sails"]


def test_mem0_leaves_no_file_and_has_telemetry_off(tmp_path):
    config = CONFIG | {"history_db_path": str(tmp_path / "history.db")}
    script = f"""
from memcontract.adapters.base import Scope, Settings
from memcontract.adapters.mem0 import Mem0Adapter
Mem0Adapter(Settings(options={{"config": {config!r}}})).list(Scope("memcontract-x"))
from mem0.memory import main, telemetry
print(main.MEM0_TELEMETRY, telemetry.MEM0_TELEMETRY)
"""
    environment = {"HOME": str(tmp_path), "TMPDIR": str(tmp_path), "MEM0_TELEMETRY": "true"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, cwd=tmp_path, text=True)
    assert (printed, list(tmp_path.iterdir())) == ("False False\n", [])


@pytest.mark.parametrize(
    ("name", "encoding"), [("mem0.json", "utf-8-sig"), ("mem0.yaml", "utf-16"), ("M.YML", "utf-8")]
)
def test_a_config_file_takes_variables_and_its_address_has_no_password(tmp_path, monkeypatch, name, encoding):
    monkeypatch.setenv("DB_PASSWORD", "p@ss-word")
    store = {"connection_string": "postgresql://app:${DB_PASSWORD}@127.0.0.1:9/db", "collection_name": "notes"}
    (tmp_path / name).write_text(json.dumps({"vector_store": {"provider": "pgvector", "config": store}}), encoding)
    settings = Settings(options={"config": name}, root=tmp_path)
    assert Mem0Adapter(settings).address == "pgvector postgresql://127.0.0.1:9/db postgres notes"
    assert settings.secrets.scrub("p@ss-word") == "[hidden]"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "cannot read"),
        (f"llm:\n  api_key: {KEY}: x\n", "mem0.yaml:2: .* mapping values are not allowed"),
        ("- a list", "not a Mem0 config"),
        ("vectorstore: {}", "vector_store"),
        ("graph_store: {}", "Mem0 2.0 removed `graph_store`"),
        ("vector_store: {provider: abacus}", "abacus"),
    ],
)
def test_a_bad_config_file(tmp_path, content, message):
    if content:
        (tmp_path / "mem0.yaml").write_text(content)
    with pytest.raises(UsageError, match=message) as raised:
        Mem0Adapter(Settings(options={"config": "mem0.yaml"}, root=tmp_path))
    assert KEY not in str(raised.value)


def fails(error):
    def call(*_, **__):
        raise error

    return call


def break_embedder_after_extraction(monkeypatch, error):
    def embed(_, text, action):
        return [1.0, 2.0, 3.0] if action == "search" else fails(error)()

    monkeypatch.setattr("mem0.embeddings.openai.OpenAIEmbedding.embed", embed)
    monkeypatch.setattr("mem0.embeddings.openai.OpenAIEmbedding.embed_batch", fails(error))


@pytest.mark.parametrize(("error", "transient"), [(ConnectionResetError(), True), (MemoryError(), False)])
def test_a_fact_that_mem0_drops_for_want_of_an_embedder_gives_no_verdict(mem0, replies, monkeypatch, error, transient):
    break_embedder_after_extraction(monkeypatch, error)
    replies.append([{"text": "PIN is 4821"}])
    with pytest.raises(ServiceError, match="went on after a failure") as raised:
        mem0.add(SCOPE, said("My PIN is 4821."))
    assert (raised.value.transient, raised.value.not_accepted) == (transient, False)


def test_a_store_that_is_down_during_the_insert_gives_no_verdict(mem0, replies, monkeypatch):
    monkeypatch.setattr("mem0.vector_stores.qdrant.Qdrant.insert", fails(ConnectionResetError()))
    replies.append([{"text": "Rows"}])
    with pytest.raises(ServiceError, match="ConnectionResetError"):
        mem0.add(SCOPE, said("I row."))


def test_a_listing_that_a_store_swallows_is_not_an_empty_one(mem0, monkeypatch):
    mem0.seed(SCOPE, [Fact(text="Rows")], WRITE_KEY)

    def swallowing(*_, **__):  # as Mem0's stores for Pinecone, MongoDB and others do
        try:
            raise RuntimeError("no route")
        except RuntimeError as error:
            logging.getLogger("mem0.vector_stores.pinecone").error(f"Error listing vectors: {error}")
            return [[]]

    monkeypatch.setattr("mem0.vector_stores.qdrant.Qdrant.list", swallowing)
    with pytest.raises(ServiceError, match="in its vector store: RuntimeError: no route"):
        mem0.list(SCOPE)


def test_a_reply_that_does_not_parse_fails_its_own_run_and_no_other(mem0, monkeypatch):
    together = threading.Barrier(2)

    def generate(_, messages, **__):
        together.wait(timeout=60)
        return '{"memory": [{"text": "Ro' if "garble" in messages[-1]["content"] else '{"memory": []}'

    monkeypatch.setattr("mem0.llms.openai.OpenAILLM.generate_response", generate)
    with ThreadPoolExecutor(2) as threads:
        runs = threads.map(lambda text: mem0.add(Scope(f"memcontract-{text}"), said(text)), ["garble", "hello"])
        assert [run.status for run in runs] == ["failed", "completed"]


def test_agents_and_sessions_narrow_a_read(mem0):
    billing, monday = replace(SCOPE, agent_id="billing"), replace(SCOPE, session_id="monday")
    for scope, text in ((billing, "Pays late"), (monday, "In a hurry")):
        mem0.seed(scope, [Fact(text=text)], WRITE_KEY)
    assert texts(mem0.search(billing, Query(text="x"))) == ["Pays late"]
    assert texts(mem0.list(monday).memories) == ["In a hurry"]
    assert len(mem0.list(SCOPE).memories) == 2


def test_a_memory_expires_by_the_cases_clock_and_cleanup_still_finds_it(mem0):
    def on_day(day):
        return replace(SCOPE, now=datetime(2020, 3, 1, 23, 59, tzinfo=UTC) + timedelta(days=day))

    mem0.seed(on_day(0), [Fact(text="Trial", expires_in=7 * 86400)], WRITE_KEY)
    assert [len(mem0.search(on_day(day), Query(text="x"))) for day in (6, 8, 6)] == [1, 0, 1]
    mem0.release(on_day(8))
    assert not mem0.list(on_day(6)).memories


def test_conditions_and_an_updates_metadata_reach_mem0(mem0):
    run = mem0.seed(SCOPE, [Fact(text=str(age), metadata={"age": age}) for age in (9, 30, 70)], WRITE_KEY)
    mem0.update(SCOPE, run.operations[2].id, "40", metadata={"age": 40})
    working_age = Query(text="x", conditions=[Condition(("age",), "gte", 18), Condition(("age",), "lt", 65)])
    assert sorted(texts(mem0.search(SCOPE, working_age))) == ["30", "40"]


@pytest.mark.parametrize(("options", "message"), [({"rerenk": True}, "`rerank`"), ({"filters": {}}, "step decides")])
def test_an_option_that_mem0_would_ignore_or_that_names_a_user_is_an_error(mem0, options, message):
    with pytest.raises(ServiceError, match=message):
        mem0.search(SCOPE, Query(text="x", options=options))


def test_a_user_whose_id_mem0_trims_can_be_cleaned_up(mem0):
    spaced = Scope(f"{SCOPE.user_id} ")
    (created,) = mem0.seed(spaced, [Fact(text="Rows")], WRITE_KEY).operations
    mem0.delete(spaced, created.id)
    assert not mem0.list(spaced).memories


def test_hybrid_is_claimed_only_for_a_store_with_a_keyword_search(mem0):
    on_postgres = {"vector_store": {"provider": "pgvector", "config": {"connection_string": "postgresql://x"}}}
    assert Mem0Adapter(Settings(options={"config": on_postgres})).capabilities.retrieval == {"hybrid"}
    assert mem0.capabilities.retrieval == {"vector"}  # Qdrant's needs fastembed


def test_the_version_is_told_and_one_that_is_too_old_is_refused(mem0, monkeypatch):
    assert (mem0.notes()[0].text, mem0.notes()[0].warning) == ("mem0ai 2.2.1", False)
    monkeypatch.setattr("importlib.metadata.version", lambda _: "2.10.0rc1")
    assert mem0.notes()[0].warning and "outside what was tested (0.1.0 to 2.2.1)" in mem0.notes()[0].text
    monkeypatch.setattr("importlib.metadata.version", lambda _: "0.0.21")
    with pytest.raises(UsageError, match=r"mem0ai 0\.0\.21 is installed, and the adapter needs 0\.1 or later"):
        Mem0Adapter(Settings(options={"config": CONFIG}))


def test_a_store_that_raises_for_a_memory_that_is_gone_does_not_fail_its_cleanup(mem0, monkeypatch):
    (created,) = mem0.seed(SCOPE, [Fact(text="Rows")], WRITE_KEY).operations

    def get(self, memory_id):  # as Mem0 1.0 does on Chroma, and here for every memory
        raise IndexError

    monkeypatch.setattr("mem0.Memory.get", get)
    for _ in range(2):
        mem0.delete(SCOPE, created.id)
        assert not mem0.list(SCOPE).memories


def test_a_postgresql_that_is_down_is_named_although_its_pool_only_times_out(monkeypatch):
    from psycopg_pool import ConnectionPool, PoolTimeout

    def connection(*_, **__):
        logging.getLogger("psycopg.pool").warning("error connecting in %r: %s", "pool-1", "Connection refused")
        raise PoolTimeout("couldn't get a connection after 30.00 sec")

    monkeypatch.setattr(ConnectionPool, "open", lambda *_, **__: None)
    monkeypatch.setattr(ConnectionPool, "connection", connection)
    store = {"provider": "pgvector", "config": {"connection_string": "postgresql://127.0.0.1:9/db"}}
    with pytest.raises(ServiceError, match=r"in its vector store.*Connection refused") as raised:
        Mem0Adapter(Settings(options={"config": CONFIG | {"vector_store": store}})).list(SCOPE)
    assert not raised.value.transient


def test_a_crash_that_a_store_logs_before_raising_it_is_still_a_crash(mem0, monkeypatch):
    def search(*_, **__):  # as Mem0's store for pgvector does
        try:
            raise TypeError("bad filter")
        except TypeError:
            logging.getLogger("mem0.vector_stores.pgvector").error("Error in cursor context")
            raise

    monkeypatch.setattr("mem0.vector_stores.qdrant.Qdrant.search", search)
    with pytest.raises(Raised, match="Mem0 raised: TypeError"):
        mem0.search(SCOPE, Query(text="x"))


@pytest.mark.parametrize(("setting", "value"), [("disabled", True), ("level", logging.CRITICAL), ("propagate", False)])
def test_settings_that_silence_mem0_do_not_hide_an_outage(mem0, replies, monkeypatch, setting, value):
    mem0.list(SCOPE)
    monkeypatch.setattr(logging.getLogger("mem0.memory.main"), setting, value)
    break_embedder_after_extraction(monkeypatch, ConnectionResetError())
    replies.append([{"text": "PIN is 4821"}])
    with pytest.raises(ServiceError, match="went on after a failure"):
        mem0.add(SCOPE, said("My PIN is 4821."))


def test_a_seed_cannot_be_sent_through_the_model(mem0):
    with pytest.raises(ServiceError, match="cannot set `infer` on a seed"):
        mem0.seed(SCOPE, [Fact(text="Rows", options={"infer": True})], WRITE_KEY)
    assert mem0.seed(SCOPE, [Fact(text="Rows", options={"infer": False})], WRITE_KEY).operations


def listing_as(store, mem0, monkeypatch, owners, select):
    """Mem0's own `get_all`, over a table with a row for each of `owners`."""
    mem0.list(SCOPE)
    rows = [SimpleNamespace(id=str(n), payload={"data": "x", "user_id": owner}) for n, owner in enumerate(owners)]
    monkeypatch.setattr(mem0.config.vector_store, "provider", store)
    monkeypatch.setattr(
        "mem0.vector_stores.qdrant.Qdrant.list", lambda _, filters, top_k: [select(rows, filters, top_k)]
    )
    listing = mem0.list(SCOPE)
    return len(listing.memories), listing.complete


def test_a_memory_beyond_cassandras_limit_is_listed(mem0, monkeypatch):
    def cut_then_filter(rows, filters, limit):
        return [row for row in rows[:limit] if not filters or row.payload["user_id"] == filters["user_id"]]

    assert listing_as("cassandra", mem0, monkeypatch, ["real"] * 900 + [SCOPE.user_id], cut_then_filter) == (1, True)


def test_a_listing_at_supabases_cap_is_not_complete(mem0, monkeypatch):
    def capped(rows, filters, limit):
        return rows[: min(limit, 1000)]

    assert listing_as("supabase", mem0, monkeypatch, [SCOPE.user_id] * 1001, capped) == (1000, False)
