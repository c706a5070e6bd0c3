"""The project's own suite, on each real service without a chat model."""

import httpx
import pytest

from tests.support.own_suite import copy_suite, verdicts

pytestmark = pytest.mark.live


@pytest.fixture
def suite(project, monkeypatch, database_url, embeddings_url, hindsight_url):
    for name, url in {"POSTGRES": database_url, "EMBEDDINGS": embeddings_url, "HINDSIGHT": hindsight_url}.items():
        monkeypatch.setenv(f"MEMCONTRACT_{name}_URL", url)
    return copy_suite(project)


def banks(url):
    return {bank["bank_id"] for bank in httpx.get(f"{url}/v1/default/banks").json()["banks"]}


@pytest.mark.parametrize(
    ("target", "tables"),
    [
        ("hindsight-verbatim", []),
        ("mem0-verbatim", ["mem0"]),
        ("pgvector", ["memories"]),
        ("langgraph", ["store", "store_vectors"]),
    ],
)
def test_a_live_run_agrees_with_the_cassettes_and_leaves_nothing(suite, database, hindsight_url, target, tables):
    before = banks(hindsight_url)
    live = suite.run("--target", target, "--live")
    assert live.code == 0, live.text
    assert sum(outcome in ("passed", "pending") for outcome, _ in verdicts(live).values()) >= 20
    assert verdicts(live) == verdicts(suite.run("--target", target))
    assert [table for table in tables if database.execute(f"SELECT FROM {table}").rowcount] == []
    assert banks(hindsight_url) <= before
    assert suite.ledger() == []
