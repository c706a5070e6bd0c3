"""What Mem0's library, its server and its hosted service have in common: the fields of their calls and replies."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from pydantic import Field

from memcontract.base.errors import Problem, Refused, ServiceError
from memcontract.model.base import Record
from memcontract.model.history import Memory, Operation
from .base import Add, Fact, Query, Scope

SCOPES = frozenset({"agent", "session"})
DAY = 86_400.0
"""Mem0 keeps the date of an expiry, and no time."""

# Overriding one of these could aim a call at a real user, or leave memories that cleanup cannot find.
_SET_BY_THE_STEP = frozenset(
    {"user_id", "agent_id", "run_id", "app_id", "memory_id", "messages", "metadata", "query", "filters"}
    | {"top_k", "limit", "text", "data", "fields"}
)
_EVENTS: Mapping[str, Literal["create", "update", "delete"]] = {"ADD": "create", "UPDATE": "update", "DELETE": "delete"}


class Stored(Record):
    id: str = Field(min_length=1)
    memory: str
    user_id: str | None = None
    agent_id: str | None = None
    metadata: dict[str, Any] | None = None
    score: float | None = None
    rerank_score: float | None = None
    expiration_date: str | None = None

    def as_memory(self) -> Memory:
        score = self.score if self.rerank_score is None else self.rerank_score
        owner = self.user_id or self.agent_id
        return Memory(id=self.id, text=self.memory, owner=owner, metadata=self.metadata or {}, score=score)

    def belongs_to(self, scope: Scope) -> bool:
        """Since 2.0, Mem0 trims the ids that it is given."""
        if self.user_id:
            return self.user_id in (scope.user_id, scope.user_id.strip())
        return bool(self.agent_id) and self.agent_id == scope.agent_id


class Change(Record):
    id: str = Field(min_length=1)
    memory: str | None = None
    event: str


def operations(changes: Sequence[Change]) -> list[Operation]:
    """Before 2.0, an add also updates and deletes."""
    return [Operation(kind=_EVENTS[c.event], id=c.id, text=c.memory) for c in changes if c.event in _EVENTS]


@contextmanager
def seed_in_parts(scope: Scope, delete: Callable[[Scope, str], None]) -> Iterator[list[Operation]]:
    """Gives a list for what each call creates. Splitting a seed is our doing, so no part of a refused one stays."""
    created: list[Operation] = []
    try:
        yield created
    except Refused:
        for operation in created:
            delete(scope, operation.id)
        raise
    except ServiceError as error:
        error.not_accepted &= not created
        raise


def entity_ids(scope: Scope) -> dict[str, str]:
    ids = {"user_id": scope.user_id, "agent_id": scope.agent_id, "run_id": scope.session_id}
    return {name: value for name, value in ids.items() if value}


def expiry(scope: Scope, expires_in: float | None) -> dict[str, str]:
    """The last day, in UTC, on which Mem0 shows the memory."""
    if expires_in is None:
        return {}
    moment = (scope.now or datetime.now(UTC)).astimezone(UTC) + timedelta(seconds=expires_in)
    return {"expiration_date": moment.date().isoformat()}


def write_fields(scope: Scope, write: Add | Fact) -> dict[str, Any]:
    """For the server and the hosted service: what the scope and the step add to the body of a write."""
    fields = entity_ids(scope) | expiry(scope, write.expires_in) | write_options(write)
    if metadata := scope.as_metadata() | dict(write.metadata):
        fields["metadata"] = metadata
    return fields


def metadata_filters(query: Query) -> dict[str, Any]:
    """For the library and its server. No filter may name another user."""
    filters = dict(query.filters)
    for condition in query.conditions:
        filters.setdefault(condition.path[0], {})[condition.operator] = condition.value
    filters.pop("user_id", None)
    return filters


def write_options(write: Add | Fact) -> dict[str, Any]:
    if isinstance(write, Fact) and write.options.get("infer", False) is not False:
        cause = "`options` cannot set `infer` on a seed, which is stored as it is"
        raise ServiceError(Problem(cause, "use an `add` to have the model extract"), not_accepted=True)
    return step_options(write.options)


def step_options(options: Mapping[str, Any]) -> dict[str, Any]:
    if taken := sorted(_SET_BY_THE_STEP.intersection(options)):
        raise ServiceError(f"`options` cannot set `{taken[0]}`, because the step decides it", not_accepted=True)
    return dict(options)
