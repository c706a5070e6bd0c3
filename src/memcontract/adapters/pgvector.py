"""A team's own PostgreSQL table with a pgvector column."""

from __future__ import annotations

import builtins
import json
import threading
import uuid
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from memcontract.model.filters import NESTED, OPERATORS
from memcontract.model.history import Memory, Operation
from memcontract.model.visibility import DIMENSIONS
from .base import Adapter, Add, Capabilities, Fact, Listing, Note, Query, Run, Scope, Settings
from .embeddings import Embedder
from .library_calls import ExtractionFailed, Extractor, require
from .library_versions import Library
from .pgvector_options import PgvectorOptions
from .pgvector_where import ScopeColumns, all_of, filter_clauses, present

if TYPE_CHECKING:
    from psycopg.sql import Composed

_DRIVER = Library("psycopg", lowest="3.1", tested=("3.1.20", "3.3.11"))
_TESTED_PGVECTOR = "0.8"
_DISTANCES: dict[str, tuple[str, Callable[[float], float]]] = {
    "cosine": ("<=>", lambda distance: 1 - distance),
    "inner_product": ("<#>", lambda distance: -distance),
    "l2": ("<->", lambda distance: 1 / (1 + distance)),
    "l1": ("<+>", lambda distance: 1 / (1 + distance)),
}
"""Each distance's operator, and how it becomes a score where higher is better."""
_COLUMN_TYPES = dict.fromkeys(DIMENSIONS, "text") | {
    "id": "uuid PRIMARY KEY DEFAULT gen_random_uuid()",
    "user": "text NOT NULL",
    "text": "text NOT NULL",
    "embedding": "vector({dimensions})",
    "metadata": "jsonb",
    "expires_at": "timestamptz",
}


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
# uuid_columns = ["user"]               # if the user column is a uuid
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
        _DRIVER.check()
        from .postgres import Database, RolledBackDatabase

        self.database = (RolledBackDatabase if options.rollback else Database)(settings, options.session)
        self.extract = Extractor(options.extract, settings)
        self.embed = Embedder(options.embeddings, settings)
        self.scopes = ScopeColumns(options)
        columns, tagged = options.columns, options.columns.metadata is not None
        self.capabilities = replace(
            self.capabilities,
            metadata=tagged,
            filters=tagged,
            operators=OPERATORS | {NESTED} if tagged else frozenset(),
            update_metadata=tagged,
            scopes=frozenset(role for role in DIMENSIONS if getattr(columns, role)),
            expiry=0.001 if columns.expires_at else None,
            clock=True,  # the present is a parameter of our own statements
            ephemeral=options.rollback,
            without=frozenset({"users"} if "user" in options.uuid_columns else ()),
        )
        self._table_pending = options.create_table
        self._creating = threading.Lock()

    @property
    def address(self) -> str:
        return f"{self.database.address}/{self.options.table}"

    def add(self, scope: Scope, request: Add) -> Run:
        ids: dict[str, str | None] = {f"{role}_id": None for role in DIMENSIONS}
        ids |= {f"{role}_id": value for role, value in self.scopes.values(scope).items()}
        try:
            texts = self.extract(request.messages, **ids) or []
        except ExtractionFailed as error:
            return Run("failed", error=str(error))
        facts = [Fact(text=text, metadata=request.metadata, expires_in=request.expires_in) for text in texts]
        return self.seed(scope, facts, request.key)

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        if not facts:
            return Run(operations=[])
        vectors = self.embed([fact.text for fact in facts])
        rows = [self._row(scope, fact, vector) for fact, vector in zip(facts, vectors, strict=True)]
        if users := self.options.user_table:
            more = {
                k: v.replace("{user_id}", scope.user_id) if isinstance(v, str) else v for k, v in users.values.items()
            }
            self._insert("{users}", [more | {users.id: self.scopes.values(scope)["user"]}], "ON CONFLICT DO NOTHING")
        created = self._insert("{table}", rows, "RETURNING {id}::text AS id, {text} AS text")
        return Run(operations=[Operation(kind="create", **row) for row in created])

    def _insert(self, table: str, rows: Sequence[Mapping[str, Any]], ending: str) -> Sequence[dict[str, Any]]:
        from psycopg import sql

        listed = sql.SQL(", ").join
        return self._run(
            f"INSERT INTO {table} ({{names}}) VALUES {{rows}} {ending}",
            [value for row in rows for value in row.values()],
            names=listed(map(sql.Identifier, rows[0])),
            rows=listed(sql.SQL("({})").format(listed(sql.Placeholder() * len(row))) for row in rows),
        )

    def _row(self, scope: Scope, fact: Fact, vector: Sequence[float]) -> dict[str, Any]:
        columns = self.options.columns
        row: dict[str, Any] = {getattr(columns, role): value for role, value in self.scopes.values(scope).items()}
        row |= {columns.text: fact.text, columns.embedding: str(vector)}
        if columns.expires_at and fact.expires_in is not None:  # otherwise the column's default applies
            row[columns.expires_at] = present(scope) + timedelta(seconds=fact.expires_in)
        if columns.metadata:
            row[columns.metadata] = json.dumps(scope.as_metadata() | dict(fact.metadata))
        if self.options.ids == "uuid":
            row[columns.id] = str(uuid.uuid4())
        return self.options.values | row

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        operator, score = _DISTANCES[self.options.distance]
        vector = str(self.embed([query.text])[0])
        where, values = all_of([*self.scopes.readable_by(scope), *filter_clauses(query)])
        rows = self._run(
            f"SELECT {{memory}}, {{embedding}} {operator} %s AS distance FROM {{table}}"
            f" WHERE {where} ORDER BY distance LIMIT %s",
            [vector, *values, query.limit],
        )
        hits = [(row, score(row["distance"])) for row in rows if row["distance"] is not None]
        return [self._memory(row, value) for row, value in hits if query.threshold is None or value >= query.threshold]

    def list(self, scope: Scope) -> Listing:
        where, values = all_of(self.scopes.readable_by(scope))
        rows = self._run(f"SELECT {{memory}} FROM {{table}} WHERE {where} ORDER BY {{table}}.{{id}}", values)
        return Listing([self._memory(row) for row in rows])

    def update(self, scope: Scope, memory_id: str, text: str, metadata: Mapping[str, Any] = {}) -> None:
        changes, values = "{text} = %s, {embedding} = %s", [text, str(self.embed([text])[0])]
        if metadata:
            changes += ", {metadata} = coalesce({metadata}::jsonb, jsonb_build_object()) || %s::jsonb"
            values.append(json.dumps(dict(metadata)))
        user = self.scopes.values(scope)["user"]
        self._run(
            f"UPDATE {{table}} SET {changes} WHERE {{user}} = %s AND {{id}}::text = %s", [*values, user, memory_id]
        )

    def delete(self, scope: Scope, memory_id: str) -> None:
        user = self.scopes.values(scope)["user"]
        self._run("DELETE FROM {table} WHERE {user} = %s AND {id}::text = %s", [user, memory_id])

    def purge(self, scope: Scope) -> None:
        where, values = all_of(self.scopes.written_by(scope))
        self._run(f"DELETE FROM {{table}} WHERE {where}", values)

    def release(self, scope: Scope) -> None:
        if self.options.user_table:  # the user's row goes with the last of their scopes
            unused = "NOT EXISTS (SELECT FROM {table} WHERE {user} = %s)"
            self._run(
                f"DELETE FROM {{users}} WHERE {{users_id}} = %s AND {unused}", [self.scopes.values(scope)["user"]] * 2
            )

    def notes(self) -> Sequence[Note]:
        (found,) = self._run(
            "SELECT split_part(current_setting('server_version'), ' ', 1) AS server,"
            " (SELECT extversion FROM pg_extension WHERE extname = 'vector') AS vector",
            [],
        )
        tested = str(found["vector"]).startswith(f"{_TESTED_PGVECTOR}.")
        version = f"PostgreSQL {found['server']}, pgvector {found['vector'] or 'is not installed'}"
        version += "" if tested else f", which is outside what was tested ({_TESTED_PGVECTOR})"
        return [Note("version", version, warning=not tested), _DRIVER.note()]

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
        types = _COLUMN_TYPES | dict.fromkeys(self.options.uuid_columns, "uuid")
        columns = ", ".join(f"{{{role}}} {types[role]}" for role, name in self.options.columns if name)
        template = f"CREATE TABLE IF NOT EXISTS {{table}} ({columns})"
        statement = self._statement(template, dimensions=self.embed.dimensions())
        with self.database.transaction() as connection:
            # Even with IF NOT EXISTS, two processes that create one table at the same moment collide.
            connection.execute("SELECT pg_advisory_xact_lock(hashtext(%s))", [self.options.table])
            connection.execute("CREATE EXTENSION IF NOT EXISTS vector")
            connection.execute(statement)

    def _statement(self, template: str, **parts: Any) -> Composed:
        from psycopg import sql

        names = {role: sql.Identifier(name) if name else sql.NULL for role, name in self.options.columns}
        memory = sql.SQL("{id}::text AS id, {user}::text AS owner, {text} AS text, {metadata} AS metadata").format(
            **names
        )
        table = sql.Identifier(*self.options.table.split("."))
        if users := self.options.user_table:
            parts |= {"users": sql.Identifier(*users.table.split(".")), "users_id": sql.Identifier(users.id)}
        return sql.SQL(template).format(table=table, memory=memory, **names, **parts)

    def _memory(self, row: Mapping[str, Any], score: float | None = None) -> Memory:
        metadata = row["metadata"] if isinstance(row["metadata"], dict) else {}
        owner = self.scopes.id_of(row["owner"]) if row["owner"] else None
        return Memory(id=row["id"], text=row["text"] or "", owner=owner, metadata=metadata, score=score)
