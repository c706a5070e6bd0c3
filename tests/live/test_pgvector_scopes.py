"""Further columns of a pgvector table, and filters, against the real server."""

from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from memcontract.adapters.base import Fact, Query, Scope, Settings
from memcontract.adapters.pgvector import PgvectorAdapter
from memcontract.base.errors import ServiceError
from memcontract.model.filters import Condition, holds
from tests.support.wire import SCOPE, WRITE_KEY, texts

pytestmark = pytest.mark.live

COLUMNS = {name: name for name in ("metadata", "agent", "session", "team", "expires_at")}


@pytest.fixture
def connect(database, database_url, embeddings):
    def opened(**options):
        options = {"table": "memories", "embeddings": embeddings} | options
        return closing(PgvectorAdapter(Settings(base_url=database_url, options=options)))

    return opened


@pytest.mark.parametrize("uuid_columns", [[], ["user", "agent", "session", "team"]])
def test_teams_agents_and_sessions_select_their_rows(connect, database, uuid_columns):
    ann, bob = Scope("ann", team_id="red"), Scope("bob", team_id="red")
    at_work = Scope("ann", agent_id="billing", session_id="monday")
    with connect(columns=COLUMNS, create_table=True, uuid_columns=uuid_columns) as adapter:
        for scope, text in ((ann, "heron"), (at_work, "invoice"), (bob, "egret")):
            adapter.seed(scope, [Fact(text=text)], WRITE_KEY)
        assert {m.text: m.owner for m in adapter.search(bob, Query(text="bird"))} == {"heron": "ann", "egret": "bob"}
        assert not adapter.list(replace(bob, team_id="blue")).memories
        assert texts(adapter.list(at_work).memories) == ["invoice"]
        assert not adapter.list(replace(at_work, session_id="tuesday")).memories
        adapter.purge(ann)
        assert sorted(database.execute("SELECT content FROM memories")) == [("egret",), ("invoice",)]


def test_a_row_expires_by_the_cases_clock(connect):
    def on_day(day):
        return replace(SCOPE, now=datetime(2020, 3, 1, tzinfo=UTC) + timedelta(days=day))

    with connect(columns=COLUMNS, create_table=True) as adapter:
        adapter.seed(on_day(0), [Fact(text="Trial", expires_in=7 * 86400)], WRITE_KEY)
        adapter.seed(on_day(0), [Fact(text="Lasting")], WRITE_KEY)
        assert [len(adapter.search(on_day(day), Query(text="plan"))) for day in (6, 8)] == [2, 1]


def test_each_operator_agrees_with_the_portable_meaning(connect):
    values = [9, 30, 30.5, "30", "abc", True, None, [30]]
    stored = [{"a": value} for value in values] + [{"n": {"a": value}} for value in values] + [{}]
    operands = {name: [30, "30"] for name in ("gt", "gte", "lt", "lte")} | {"eq": values, "ne": values}
    operands["in"] = [[9, "abc"], [True, None]]
    with connect(columns=COLUMNS, create_table=True) as adapter:
        adapter.seed(SCOPE, [Fact(text=str(n), metadata=fields) for n, fields in enumerate(stored)], WRITE_KEY)
        for path in (("a",), ("n", "a")):
            for condition in (Condition(path, name, value) for name in operands for value in operands[name]):
                hits = adapter.search(SCOPE, Query(text="x", limit=50, conditions=[condition]))
                assert {int(hit.text) for hit in hits} == {n for n, m in enumerate(stored) if holds(condition, m)}


def test_a_uuid_column_with_a_foreign_key_gets_advice_that_works(connect, database):
    database.execute("CREATE TABLE accounts (id uuid PRIMARY KEY, email text NOT NULL UNIQUE)")
    database.execute(
        "CREATE TABLE memories (id serial, user_id uuid NOT NULL REFERENCES accounts, content text,"
        " embedding vector(384), metadata json)"
    )
    for options, advice in (({}, "uuid_columns"), ({"uuid_columns": "user"}, "user_table")):
        with connect(**options) as adapter, pytest.raises(ServiceError, match=advice):
            adapter.seed(SCOPE, [Fact(text="Rows")], WRITE_KEY)
    accounts = {"table": "accounts", "values": {"email": "{user_id}@example.com"}}
    with connect(uuid_columns="user", user_table=accounts, columns={"metadata": "metadata"}) as adapter:
        for text in ("Rows", "Sails"):
            (created,) = adapter.seed(SCOPE, [Fact(text=text, metadata={"a": 1})], WRITE_KEY).operations
        adapter.update(SCOPE, created.id, "Swims", metadata={"b": 2})
        listed = [(m.text, m.owner, m.metadata) for m in adapter.list(SCOPE).memories]
        assert listed == [("Rows", SCOPE.user_id, {"a": 1}), ("Swims", SCOPE.user_id, {"a": 1, "b": 2})]
        adapter.purge(SCOPE)
        adapter.release(SCOPE)
    assert not database.execute("SELECT FROM accounts").rowcount
