import pytest

from memcontract.testing import CHECKS
from tests.support.conformance import applies

pytestmark = pytest.mark.live

UNCLAIMED = {
    "hindsight": {"update-metadata", "operators", "expiry"},
    "mem0": {"repeated-write", "users", "teams"},
    "pgvector": {"repeated-write", "agents", "sessions", "teams", "expiry"},
    "langgraph": {"repeated-write", "purge", "agents", "sessions", "teams", "expiry"},
}


def hindsight(service, _):
    return {"base_url": service("hindsight_url")}


def pgvector(service, database_url):
    options = {"table": "memories", "columns": {"metadata": "metadata"}, "create_table": True}
    return {"base_url": database_url, "options": options | {"embeddings": service("embeddings")}}


def pgvector_rolled_back(service, database_url):
    target = pgvector(service, database_url)
    return target | {"options": target["options"] | {"rollback": True}}


def langgraph(service, database_url):
    return {"base_url": database_url, "options": {"setup": True, "embeddings": service("embeddings")}}


def mem0(service, database_url):
    model = {"provider": "openai", "config": {"api_key": "unused", "openai_base_url": service("embeddings_url")}}
    store = {"provider": "pgvector", "config": {"connection_string": database_url, "embedding_model_dims": 384}}
    return {"options": {"infer": False, "config": {"llm": model, "embedder": model, "vector_store": store}}}


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("target", [hindsight, mem0, pgvector, pgvector_rolled_back, langgraph])
def test_conformance(target, check, database_url, request):
    service = request.getfixturevalue
    broken = None if target is hindsight else target(service, f"{database_url}_missing")
    if target is mem0:  # its pool waits half a minute for a missing database, so break the table instead
        broken = mem0(service, f"{database_url}?options=-csearch_path%3Dmissing")
    adapter = target.__name__.removesuffix("_rolled_back")
    keys = {"broken": broken, "allow": ["purge"], "run_timeout": "3m", **target(service, database_url)}
    if (adapter, check) == ("langgraph", "operators"):  # PostgresStore compares numbers as text, and we don't hide it
        with pytest.raises(AssertionError, match="gives the wrong memories with `gt`"):
            applies(check, adapter, **keys)
    else:
        assert applies(check, adapter, **keys) == (check not in UNCLAIMED[adapter])
