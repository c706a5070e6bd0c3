"""What the sandbox holds, and the requests that it takes."""

import uuid
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, Literal

from memcontract.model.filters import Condition
from .pipeline import DEFAULT_GROUP, DEFAULT_TOPIC


def new_id() -> str:
    return str(uuid.uuid4())


def now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Owner:
    """Who writes or reads. Without a user there are only the shared topics."""

    user: str | None
    group: str = DEFAULT_GROUP
    properties: Mapping[str, str] = field(default_factory=dict)
    agent: str | None = None
    session: str | None = None
    team: str | None = None
    now: datetime | None = field(default=None, compare=False)
    """The caller's own time, which lets a test look at another day."""

    @property
    def time(self) -> datetime:
        return self.now or now()

    @property
    def key(self) -> str | None:
        """User ids ignore case."""
        return self.user and self.user.casefold()


@dataclass(frozen=True)
class Stored:
    text: str
    owner: Owner
    topic: str = DEFAULT_TOPIC
    metadata: Mapping[str, Any] = field(default_factory=dict)
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)
    expires: datetime | None = None


@dataclass(frozen=True)
class Turn:
    role: str
    text: str
    at: datetime | None = None


@dataclass(frozen=True)
class Item:
    """A text to store as it is."""

    text: str
    topic: str | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Write:
    owner: Owner
    turns: Sequence[Turn] = ()
    items: Sequence[Item] = ()
    metadata: Mapping[str, Any] = field(default_factory=dict)
    input_type: str = "conversation"
    expires_in: float | None = None


@dataclass(frozen=True)
class Search:
    text: str
    limit: int = 10
    retrieval: str = "hybrid"
    topics: Mapping[str, Mapping[str, str | None]] = field(default_factory=dict)
    """The topics to read (default: all), each with the properties that it sets or clears for itself."""
    filters: Mapping[str, Any] = field(default_factory=dict)
    threshold: float | None = None
    conditions: Sequence[Condition] = ()


@dataclass(frozen=True)
class Hit:
    memory: Stored
    score: float


@dataclass(frozen=True)
class Change:
    kind: Literal["create", "update", "delete"]
    memory: Stored
    """As it is after the change; for a delete, as it was."""


@dataclass
class Run:
    write: Write
    due: float = 0.0
    """When it is next looked at, on the monotonic clock."""
    status: Literal["running", "in_buffer", "completed", "failed"] = "running"
    changes: tuple[Change, ...] = ()
    error: str | None = None
    id: str = field(default_factory=new_id)
    created: datetime = field(default_factory=now)
    updated: datetime = field(default_factory=now)


class Store:
    """Memories by user, the least recently written first. The service's lock guards it."""

    def __init__(self) -> None:
        self._by_user: dict[str | None, dict[str, Stored]] = {}

    def __iter__(self) -> Iterator[Stored]:
        return iter([memory for memories in self._by_user.values() for memory in memories.values()])

    def of(self, key: str | None) -> list[Stored]:
        return list(self._by_user.get(key, {}).values())

    def get(self, key: str | None, memory_id: str) -> Stored | None:
        return self._by_user.get(key, {}).get(memory_id)

    def put(self, memory: Stored) -> None:
        self.remove(memory)
        self._by_user.setdefault(memory.owner.key, {})[memory.id] = memory

    def remove(self, memory: Stored) -> None:
        memories = self._by_user.get(memory.owner.key, {})
        memories.pop(memory.id, None)
        if not memories:
            self._by_user.pop(memory.owner.key, None)
