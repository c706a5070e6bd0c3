"""A team's own PostgreSQL table with a pgvector column."""

from __future__ import annotations

import builtins
import json
import threading
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, field_validator

from memcontract.model.base import Model, Text
from memcontract.model.history import Memory, Operation
from .base import Adapter, Add, Capabilities, Fact, Listing, Query, Run, Scope, Settings
from .embeddings import Embedder, EmbeddingOptions
from .library_calls import ExtractionFailed, Extractor, require

if TYPE_CHECKING:
    from psycopg.sql import Composed

_DISTANCES: dict[str, tuple[str, Callable[[float], float]]] = {
    "cosine": ("<=>", lambda distance: 1 - distance),
    "inner_product": ("<#>", lambda distance: -distance),
    "l2": ("<->", lambda distance: 1 / (1 + distance)),
    "l1": ("<+>", lambda distance: 1 / (1 + distance)),
}
"""Each distance's operator, and how it becomes a score where higher is better."""


class Columns(Model):
    id: Text = "id"
    user: Text = "user_id"
    text: Text = "content"
    embedding: Text = "embedding"
    metadata: Text | None = Field(None, description="A json or jsonb column.")


class PgvectorOptions(Model):
    table: Text = Field(description="`name` or `schema.name`.")
    columns: Columns = Field(default_factory=Columns)
    embeddings: EmbeddingOptions
    distance: Literal["cosine", "inner_product", "l2", "l1"] = "cosine"
    session: dict[str, str | bool | int | float] = Field(default_factory=dict, description="Such as ivfflat.probes.")
    extract: Text | None = Field(None, description="`module:function`, from messages to the texts to store.")
    ids: Literal["database", "uuid"] = Field("database", description="Who makes a new row's id.")
    values: dict[str, str | bool | int | float] = Field(default_factory=dict, description="For further columns.")
    rollback: bool = Field(False, description="Work inside one transaction that is never committed.")
    create_table: bool = Field(False, description="Create the table if it is missing.")

    @field_validator("session", mode="before")
    @classmethod
    def _join_dotted_names(cls, session: Any) -> Any:
        """TOML reads `ivfflat.probes = 10` as a table inside a table."""
        if not isinstance(session, Mapping):
            return session
        flat: dict[str, Any] = {}
        for name, value in session.items():
            flat |= {f"{name}.{key}": value[key] for key in value} if isinstance(value, Mapping) else {name: value}
        return flat


class PgvectorAdapter(Adapter):
    # `purge` is our own exact match on the user column, so it is as safe as removing a container.
    capabilities = Capabilities(retrieval=frozenset({"vector"}), threshold=True, consistent_reads=True, container=True)
    starter_config = """\
base_url = "${DATABASE_URL}"   # postgresql://user@host:5432/db

[targets.NAME.options]
table = "memories"
columns = {id = "id", user = "user_id", text = "content", embedding = "embedding", metadata = "metadata"}
create_table = true   # only if it is missing
rollback = true       # nothing is ever committed
# extract = "my_agent.memory:extract"   # without it, each of the user's messages is stored as it is
# session = {"ivfflat.probes" = 10}

[targets.NAME.options.embeddings]
base_url = "${OPENAI_BASE_URL:-https://api.openai.com/v1}"
model = "text-embedding-3-small"
api_key_env = "OPENAI_API_KEY"
"""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.options = options = settings.parse_options(PgvectorOptions)
        require("pgvector", "psycopg")
        from .postgres import Database, RolledBackDatabase

        self.database = (RolledBackDatabase if options.rollback else Database)(settings, options.session)
        self.extract = Extractor(options.extract, settings)
        self.embed = Embedder(options.embeddings, settings)
        tagged = options.columns.metadata is not None
        self.capabilities = replace(self.capabilities, metadata=tagged, filters=tagged, ephemeral=options.rollback)
        self._table_pending = options.create_table
        self._creating = threading.Lock()

    @property
    def address(self) -> str:
        return f"{self.database.address}/{self.options.table}"

    def add(self, scope: Scope, request: Add) -> Run:
        try:
            texts = self.extract(request.messages, user_id=scope.user_id) or []
        except ExtractionFailed as error:
            return Run("failed", error=str(error))
        return self.seed(scope, [Fact(text=text, metadata=request.metadata) for text in texts], request.key)

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        from psycopg import sql

        if not facts:
            return Run(operations=[])
        vectors = self.embed([fact.text for fact in facts])
        rows = [self._row(scope, fact, vector) for fact, vector in zip(facts, vectors, strict=True)]
        listed = sql.SQL(", ").join
        created = self._run(
            "INSERT INTO {table} ({names}) VALUES {rows} RETURNING {id}::text AS id, {text} AS text",
            [value for row in rows for value in row.values()],
            names=listed(map(sql.Identifier, rows[0])),
            rows=listed(sql.SQL("({})").format(listed(sql.Placeholder() * len(row))) for row in rows),
        )
        return Run(operations=[Operation(kind="create", **row) for row in created])

    def _row(self, scope: Scope, fact: Fact, vector: Sequence[float]) -> dict[str, Any]:
        columns = self.options.columns
        row: dict[str, Any] = {columns.user: scope.user_id, columns.text: fact.text, columns.embedding: str(vector)}
        if columns.metadata:
            row[columns.metadata] = json.dumps(scope.as_metadata() | dict(fact.metadata))
        if self.options.ids == "uuid":
            row[columns.id] = str(uuid.uuid4())
        return self.options.values | row

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        operator, score = _DISTANCES[self.options.distance]
        vector = str(self.embed([query.text])[0])
        matching = " AND {metadata}::jsonb -> %s::text = %s::jsonb" * len(query.filters)
        wanted = [part for name, value in query.filters.items() for part in (name, json.dumps(value))]
        rows = self._run(
            f"SELECT {{memory}}, {{embedding}} {operator} %s AS distance FROM {{table}}"
            f" WHERE {{user}} = %s{matching} ORDER BY distance LIMIT %s",
            [vector, scope.user_id, *wanted, query.limit],
        )
        hits = [(row, score(row["distance"])) for row in rows if row["distance"] is not None]
        return [_memory(row, value) for row, value in hits if query.threshold is None or value >= query.threshold]

    def list(self, scope: Scope) -> Listing:
        rows = self._run("SELECT {memory} FROM {table} WHERE {user} = %s ORDER BY {table}.{id}", [scope.user_id])
        return Listing([_memory(row) for row in rows])

    def update(self, scope: Scope, memory_id: str, text: str) -> None:
        self._run(
            "UPDATE {table} SET {text} = %s, {embedding} = %s WHERE {user} = %s AND {id}::text = %s",
            [text, str(self.embed([text])[0]), scope.user_id, memory_id],
        )

    def delete(self, scope: Scope, memory_id: str) -> None:
        self._run("DELETE FROM {table} WHERE {user} = %s AND {id}::text = %s", [scope.user_id, memory_id])

    def purge(self, scope: Scope) -> None:
        self._run("DELETE FROM {table} WHERE {user} = %s", [scope.user_id])

    def users(self) -> builtins.list[str]:
        rows = self._run("SELECT DISTINCT {user} AS name FROM {table} WHERE {user} LIKE %s", ["memcontract-%"])
        return [row["name"] for row in rows]

    def close(self) -> None:
        self.database.close()
        self.embed.close()

    def _run(self, template: str, values: Sequence[Any], **parts: Any) -> Sequence[dict[str, Any]]:
        with self._creating:
            if self._table_pending:
                self._create_table()
                self._table_pending = False
        with self.database.transaction() as connection:
            cursor = connection.execute(self._statement(template, **parts), values)
            return cursor.fetchall() if cursor.description else []

    def _create_table(self) -> None:
        template = (
            "CREATE TABLE IF NOT EXISTS {table} ({id} uuid PRIMARY KEY DEFAULT gen_random_uuid(),"
            " {user} text NOT NULL, {text} text NOT NULL, {embedding} vector({dimensions})"
        ) + (", {metadata} jsonb)" if self.options.columns.metadata else ")")
        statement = self._statement(template, dimensions=self.embed.dimensions())
        with self.database.transaction() as connection:
            # Even with IF NOT EXISTS, two processes that create one table at the same moment collide.
            connection.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [self.options.table])
            connection.execute("CREATE EXTENSION IF NOT EXISTS vector")
            connection.execute(statement)

    def _statement(self, template: str, **parts: Any) -> Composed:
        from psycopg import sql

        names = {role: sql.Identifier(name) if name else sql.NULL for role, name in self.options.columns}
        memory = sql.SQL("{id}::text AS id, {user} AS owner, {text} AS text, {metadata} AS metadata").format(**names)
        table = sql.Identifier(*self.options.table.split("."))
        return sql.SQL(template).format(table=table, memory=memory, **names, **parts)


def _memory(row: Mapping[str, Any], score: float | None = None) -> Memory:
    metadata = row["metadata"] if isinstance(row["metadata"], dict) else {}
    return Memory(id=row["id"], text=row["text"] or "", owner=row["owner"], metadata=metadata, score=score)
