"""Against Mem0 itself, on an in-memory Qdrant with a scripted model. tests/live has it on PostgreSQL."""

import json
import subprocess
import sys

import pytest

from memcontract.adapters.base import Fact, Query, Scope, Settings
from memcontract.adapters.mem0 import Mem0Adapter
from memcontract.base.errors import Refused, ServiceError, UsageError
from tests.support.wire import KEY, SCOPE, URL, WRITE_KEY, said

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
        return json.dumps({"memory": reply})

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
        ("vector_store: {provider: abacus}", "abacus"),
    ],
)
def test_a_bad_config_file(tmp_path, content, message):
    if content:
        (tmp_path / "mem0.yaml").write_text(content)
    with pytest.raises(UsageError, match=message) as raised:
        Mem0Adapter(Settings(options={"config": "mem0.yaml"}, root=tmp_path))
    assert KEY not in str(raised.value)
