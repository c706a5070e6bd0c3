"""The adapter interface. An adapter translates calls; the replay owns waiting, deadlines and retries."""

import builtins
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar, Literal, TypeVar

from pydantic import BaseModel, ValidationError

from memcontract.base.errors import UsageError
from memcontract.base.secrets import Secrets
from memcontract.model.filters import Condition
from memcontract.model.history import Memory, Operation
from memcontract.model.transcript import Message
from memcontract.model.validation import about_option, explain

Options = TypeVar("Options", bound=BaseModel)


@dataclass(frozen=True, kw_only=True)
class Capabilities:
    """What a service can do. A case that needs more is skipped.

    Optional methods (`seed`, `update`, `purge`, ...) count as soon as an adapter overrides them, unless it names
    them in `without`.
    """

    retrieval: frozenset[str] = frozenset()
    """The kinds of search that can be asked for: `vector`, `bm25`, `hybrid`."""
    max_limit: int | None = None
    topics: bool = False
    metadata: bool = False
    """Metadata is stored with a memory, and comes back with it."""
    filters: bool = False
    operators: frozenset[str] | None = None
    """Those of `Query.conditions` that it translates, and `nested` if a field may lie inside another.

    With None, the adapter gets no conditions, and all filters as they are written.
    """
    threshold: bool = False
    times: bool = False
    """An add can say when its conversation took place."""
    scopes: frozenset[str] = frozenset()
    """Which of `agent`, `session` and `team` a `Scope` may name."""
    expiry: float | None = None
    """The shortest `expires_in` that the service can honour, in seconds. None if nothing expires."""
    clock: bool = False
    """The service goes by `Scope.now`, so `advance` needs no waiting."""
    options: bool = False
    """A step's `options` are passed on to the service's call."""
    update_metadata: bool = False
    """`update` takes `metadata`."""
    buffers: bool = False
    """A run can stop at `in_buffer`."""
    idempotent_writes: bool = False
    """The service recognises a write's `key`, so sending it twice is safe."""
    consistent_reads: bool = False
    """Reads show a finished run at once. Otherwise the replay waits for them, for up to `settle`."""
    blocking_writes: bool = False
    """`add` itself does the extraction, so one that does not return in time is a stuck run."""
    global_ids: bool = True
    """No two users have a memory with the same id."""
    container: bool = False
    """A scope is a container of its own (a bank), which `purge` removes without risk to anyone else."""
    ephemeral: bool = False
    """What is stored ends with this process, so nothing goes into the ledger."""
    without: frozenset[str] = frozenset()
    """Methods that cannot be used with these settings."""


@dataclass(frozen=True)
class Scope:
    """One throwaway user, and the throwaway agent, session and team that a step names, if any.

    A write files its memories under all the ids that are set. A read with `team_id` returns what any user wrote in
    that team, and one with `agent_id` or `session_id` makes the call that an application would make with them. `list`
    must show what was written with the same scope; with the user alone, it should show all that the user wrote.
    Where a service has no groups or properties, send `as_metadata()`.
    """

    user_id: str
    group: str | None = None
    properties: Mapping[str, str] = field(default_factory=dict)
    agent_id: str | None = None
    session_id: str | None = None
    team_id: str | None = None
    now: datetime | None = field(default=None, compare=False)
    """The time of this step, which `advance` moves. Set only in a case with expiry, relative times or `advance`."""

    def as_metadata(self) -> dict[str, str]:
        return ({"group": self.group} if self.group else {}) | dict(self.properties)


@dataclass(frozen=True, kw_only=True)
class Add:
    messages: Sequence[Message]
    key: str
    """A UUID that stays the same when this write is sent again."""
    at: datetime | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)
    expires_in: float | None = None
    """Seconds from `Scope.now`."""
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Fact:
    """A text to store as it is."""

    text: str
    topic: str | None = None
    metadata: Mapping[str, Any] = field(default_factory=dict)
    expires_in: float | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    """Like `expires_in`, the same for all facts of one call."""


@dataclass(frozen=True, kw_only=True)
class Query:
    text: str
    limit: int = 10
    retrieval: str | None = None
    topics: Sequence[str] = ()
    filters: Mapping[str, Any] = field(default_factory=dict)
    """Metadata fields and the values that they must equal."""
    conditions: Sequence[Condition] = ()
    """Comparisons that must all hold too, for an adapter that declares `operators`."""
    threshold: float | None = None
    options: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Run:
    """The state of a write. It is `completed` only once the service's background work on it has ended too."""

    status: Literal["running", "in_buffer", "completed", "failed"] = "completed"
    id: str | None = None
    """Whatever `poll` needs to follow the run, even from another process.

    A `running` write without one is waited for until the listing has not changed for the target's `quiet` time.
    """
    operations: Sequence[Operation] | None = None
    """All that the run has committed so far. None if the service does not say; empty if it says "nothing"."""
    error: str | None = None


@dataclass(frozen=True)
class Listing:
    memories: Sequence[Memory]
    complete: bool = True
    """False if the service may hold more than it would list."""


@dataclass(frozen=True)
class Note:
    """A line for `doctor` to print, such as the version that the adapter met."""

    name: str
    text: str
    warning: bool = False


@dataclass(frozen=True, kw_only=True)
class Settings:
    """A target's settings, with environment variables filled in."""

    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    options: Mapping[str, Any] = field(default_factory=dict, repr=False)
    root: Path = Path()
    """The suite's folder, against which relative paths and modules are resolved."""
    secrets: Secrets = field(default_factory=Secrets, repr=False)
    """Read any further key through `secrets.key`, so that it is scrubbed too."""

    def parse_options(self, model: type[Options]) -> Options:
        try:
            return model.model_validate(dict(self.options))
        except ValidationError as error:
            raise UsageError(map(about_option, explain(error, model))) from None


class Adapter(ABC):
    """One instance serves a whole run, from many threads.

    Raise `UsageError` from `__init__` for bad settings, and leave connecting to the first call. Raise `ServiceError`
    when a call gives no usable answer, and `Refused` when the service turns down a write's content. Never sleep or
    retry. Give each memory the `owner` that the service names for it: that is how leaks are found, and cleanup deletes
    only what the service reported as created or says is the scope's own. The owner is the user who wrote it or, where
    the service keeps only that, its team or agent.
    """

    capabilities: Capabilities = Capabilities()
    in_worker: ClassVar[bool] = False
    """A built-in adapter of a library: it runs in a process of its own, which `restart` starts again."""
    starter_config: ClassVar[str] = ""
    """The TOML that `init` writes under `[targets.NAME]`, after `adapter`. `NAME` stands for the target's name."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    @property
    def address(self) -> str:
        """Tells this deployment from others in the ledger. It must hold no password."""
        return self.settings.base_url or ""

    @abstractmethod
    def add(self, scope: Scope, request: Add) -> Run:
        """Hand a conversation over for extraction."""

    def poll(self, scope: Scope, run_id: str) -> Run:
        """Ask once about a run. Not needed where writes finish at once."""
        raise NotImplementedError

    @abstractmethod
    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        """At most `query.limit` current memories, best first."""

    @abstractmethod
    def list(self, scope: Scope) -> Listing:
        """Every current memory, from all pages; an invalidated one is not current. A new scope is empty.

        Where a service cannot list, name `list` in `Capabilities.without`.
        """

    @abstractmethod
    def delete(self, scope: Scope, memory_id: str) -> None:
        """Remove one memory. One that is gone already is no error."""

    def close(self) -> None:  # noqa: B027
        """Let go of connections."""

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        """Store texts without extraction. They come at most 100 a call."""
        raise NotImplementedError

    def update(self, scope: Scope, memory_id: str, text: str) -> None:
        """Rewrite one memory's text.

        An adapter that declares `update_metadata` or `options` also takes `metadata` or `options`, as a keyword with a
        default. They are passed only where the step has them.
        """
        raise NotImplementedError

    def get(self, scope: Scope, memory_id: str) -> Memory | None:
        """One memory by id, for services whose listing can leave some out."""
        raise NotImplementedError

    def purge(self, scope: Scope) -> None:
        """The service's own way of deleting a user. A user who is gone already is no error."""
        raise NotImplementedError

    def release(self, scope: Scope) -> None:  # noqa: B027
        """After cleanup, drop whatever else was kept for this scope alone (a message log, a transaction)."""

    def restart(self) -> None:
        """Restart the service, where the target has no `restart` command."""
        raise NotImplementedError

    def users(self) -> builtins.list[str]:
        """The service's user ids (at least all that start with `memcontract-`), for `sweep --older-than`."""
        raise NotImplementedError

    def notes(self) -> Sequence[Note]:
        """What a user should know about this deployment: its version, and settings that differ from the vendor's."""
        return ()

    def can(self, method: str) -> bool:
        return method not in self.capabilities.without and getattr(type(self), method) is not getattr(Adapter, method)
