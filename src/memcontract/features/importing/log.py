"""What the readers of all formats turn a log into."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple


class Unreadable(Exception):
    """Something in one record. Whoever knows the record's place turns this into a `UsageError`."""

    def __init__(self, cause: str, remedy: str | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.remedy = remedy


class Record(NamedTuple):
    """One JSON value, table row or pasted message."""

    value: Any
    line: int
    group: int = 0
    """Tells apart the top-level arrays of a file, each of which is a conversation of its own."""


class ToolCall(NamedTuple):
    id: str | None
    name: str
    arguments: str


class Scope(NamedTuple):
    """The agent and the session that a memory call was made under, as the log names them."""

    agent: str | None = None
    session: str | None = None


class Entry(NamedTuple):
    """One message, as the log has it."""

    role: str
    text: str = ""
    name: str | None = None
    at: datetime | None = None
    calls: tuple[ToolCall, ...] = ()
    call_id: str | None = None
    omitted: tuple[str, ...] = ()
    """The kinds of its parts that are not text, such as "image"."""
    scope: Scope = Scope()

    @property
    def is_instruction(self) -> bool:
        return self.role in ("system", "developer")


class MemoryRecord(NamedTuple):
    id: str | None
    text: str


class MemoryCall(NamedTuple):
    """A step of a trace, or an event, that used a memory service, or may have."""

    operation: str
    """OpenTelemetry's name for it, such as `search_memory`. Empty if it only looks like a memory call."""
    query: str | None = None
    records: tuple[MemoryRecord, ...] = ()
    """The memories that it returned or wrote."""
    scope: Scope = Scope()
    unrecorded: int = 0
    """How many more the log counts, but does not show."""
    failed: bool = False
    at: datetime | None = None
    user: str | None = None
    turn: int = 0
    """How many messages the user had sent by then."""


@dataclass(slots=True)
class Fragment:
    """What one record tells of a conversation.

    - `rows`: messages that no other record repeats.
    - `history`: a whole conversation so far, which a later record may repeat and continue.
    - `call`: a model call in a trace, with its input in `entries` and its output in `reply`.
    - `root`: the input and output of a whole trace, as the user saw them.
    - `tool`: a tool's run: one entry that holds the call, and the result in `reply`.
    """

    kind: Literal["rows", "history", "call", "root", "tool"]
    entries: list[Entry] = field(default_factory=list)
    reply: list[Entry] = field(default_factory=list)
    conversation: str | None = None
    trace: str | None = None
    """The record's own id or its trace's. It names the conversation where nothing else does."""
    session: str | None = None
    user: str | None = None
    people: tuple[str, ...] = ()
    """The user's names, where the record has fields for them."""
    title: str | None = None
    start: datetime | None = None
    end: datetime | None = None
    order: int | None = None
    """Its number in the conversation, where the log has one."""
    omitted: tuple[str, ...] = ()
    format: str = ""
    memory: MemoryCall | None = None
    span: str | None = None
    parent: str | None = None
    root_if_outermost: bool = False
    """Its input and output are the trace's only if no step of the same sort stands above or beside it."""
    unreadable: tuple[Unreadable, Any] | None = None
    """It stands for a part of its record that cannot be read: the error, and that part."""


@dataclass(frozen=True)
class Session:
    """Messages of one user, with no break between them."""

    user: str | None
    entries: tuple[Entry, ...]


Omissions = Counter[str]
"""How many of each kind of thing were left out."""
