"""The WHERE clause of the `pgvector` adapter's statements. Names stand in braces, and values are parameters."""

import json
import uuid
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

from memcontract.model.filters import Condition
from .base import Query, Scope
from .pgvector_options import PgvectorOptions

Clause = tuple[str, list[Any]]

_FIELD = "{metadata}::jsonb #> %s::text[]"
_SIGNS = {"eq": "=", "ne": "IS DISTINCT FROM", "gt": ">", "gte": ">=", "lt": "<", "lte": "<="}


class ScopeColumns:
    """A scope's ids as the table holds them. In a uuid column, that is a hash of the throwaway id."""

    def __init__(self, options: PgvectorOptions) -> None:
        self._options = options
        self._ids: dict[str, str] = {}

    def values(self, scope: Scope) -> dict[str, str]:
        """By the column's role: `user`, `agent`, `session` or `team`."""
        ids = {"user": scope.user_id, "agent": scope.agent_id, "session": scope.session_id, "team": scope.team_id}
        return {role: self._stored(role, value) for role, value in ids.items() if value}

    def _stored(self, role: str, value: str) -> str:
        if role not in self._options.uuid_columns:
            return value
        hashed = str(uuid.uuid5(uuid.NAMESPACE_URL, f"memcontract:{value}"))
        self._ids[hashed] = value
        return hashed

    def id_of(self, stored: str) -> str:
        return self._ids.get(stored, stored)

    def written_by(self, scope: Scope) -> list[Clause]:
        return [(f"{{{role}}} = %s", [value]) for role, value in self.values(scope).items()]

    def readable_by(self, scope: Scope) -> list[Clause]:
        clauses = self.written_by(scope)[1 if scope.team_id else 0 :]  # a team reads what any of its users wrote
        if self._options.columns.expires_at:
            clauses.append(("({expires_at} IS NULL OR {expires_at} > %s)", [present(scope)]))
        return clauses


def present(scope: Scope) -> datetime:
    return scope.now or datetime.now(UTC)


def filter_clauses(query: Query) -> Iterator[Clause]:
    for condition in (*(Condition((name,), "eq", value) for name, value in query.filters.items()), *query.conditions):
        path, value = [*condition.path], json.dumps(condition.value)
        if condition.operator == "in":
            yield f"{_FIELD} IN (SELECT jsonb_array_elements(%s::jsonb))", [path, value]
            continue
        yield f"{_FIELD} {_SIGNS[condition.operator]} %s::jsonb", [path, value]
        if condition.operator not in ("eq", "ne"):  # or jsonb would put every number above every text
            yield f"jsonb_typeof({_FIELD}) = jsonb_typeof(%s::jsonb)", [path, value]


def all_of(clauses: Iterable[Clause]) -> Clause:
    texts, values = zip(*clauses, strict=True)
    return " AND ".join(texts), [value for some in values for value in some]
