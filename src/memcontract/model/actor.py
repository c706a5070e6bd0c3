"""What a step can do. The replay provides it, with the deadline, retries, ledger and labelling of leaks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from .history import Memory, Operation, Status, StepRecord
from .matcher import Matcher
from .requests import SearchSettings, Seed
from .transcript import Role


@dataclass
class Sent:
    """How a write ended, before any read has confirmed it."""

    status: Status
    reported: list[Operation] | None = None
    """What the service says that it did. None if it does not say."""
    detail: str | None = None
    keys: list[str] = field(default_factory=list)
    """Open writes that end once reads have settled."""
    unconfirmed: bool = False
    """It gave no run to follow, and no listing showed a sign of it."""
    promised: str | None = None
    emptied: bool = False
    """What reads must come to show. The replay sets both, from the step's `new_text` and `removes`."""


class Actor(Protocol):
    """The throwaway user who takes a step."""

    def add(self, conversation: str, metadata: Mapping[str, Any], hits_as: Role | None = None) -> Sent:
        """With `hits_as`, the hits of the user's last search go first, as a message of that role."""

    def seed(self, seeds: Sequence[Seed], topic: str | None, metadata: Mapping[str, Any]) -> Sent: ...

    def own_memories(self, matcher: Matcher) -> Sequence[Memory]:
        """For a write: those that matched just before it. No verdict if one may be hidden, or someone else's."""

    def call(self, method: str, *arguments: object, harmless_twice: bool, **data: Mapping[str, Any]) -> None:
        """Call the adapter with the user's scope first. The ledger is not told, so this must store nothing new.

        `data` become keyword arguments, but for the empty ones. If the service refuses, a write ends there, with
        the status `refused`.
        """

    def search(self, text: str, settings: SearchSettings) -> StepRecord: ...

    def list(self) -> StepRecord: ...

    def sleep(self, seconds: float) -> None: ...

    def advance(self, seconds: float) -> None:
        """Move the target's clock or, if it has none, wait."""

    def restart(self) -> None:
        """Returns once the service answers again."""
