"""Whose a memory is. Leaks are found, strangers' texts withheld and deletes allowed by this alone."""

import hashlib
import threading
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from memcontract.adapters.base import Run, Scope
from memcontract.model.history import OTHER_CASE, STRANGER, Memory
from .scope_ids import made_at

_NOBODY = ""


class FirstSeen:
    """The scope in which each memory was first seen, across a run."""

    def __init__(self) -> None:
        self._first: dict[tuple[str, int], str] = {}
        self._lock = threading.Lock()

    def first_seen_by(self, memory: Memory, user_id: str) -> str:
        # The text is part of the key, so that ids which only count within a user raise no false alarm.
        with self._lock:
            return self._first.setdefault((memory.id, hash(memory.text)), user_id)


@dataclass
class OwnedMemories:
    """What is known to be one scope's, and what is known not to be."""

    scope: Scope
    created: set[str] = field(default_factory=set)
    not_ours: set[str] = field(default_factory=set)

    def is_named_owner(self, memory: Memory) -> bool:
        return (memory.owner or "").casefold() == self.scope.user_id.casefold()

    def may_delete(self, memory: Memory) -> bool:
        """Turning up in a read is not enough: the service must name this user, or have reported our creating it."""
        if memory.id in self.not_ours:
            return False
        return self.is_named_owner(memory) or (not memory.owner and memory.id in self.created)

    def is_unclaimed(self, memory: Memory) -> bool:
        """The service does not say whose it is, and no read has shown it to be another's."""
        return not (memory.owner or memory.shared or memory.id in self.not_ours)

    def note_run(self, run: Run) -> None:
        self.created.update(operation.id for operation in run.operations or () if operation.kind == "create")


@dataclass(frozen=True)
class OwnerLabeller:
    """Says of each memory that a sample's reads return whether it is another user's."""

    users: Mapping[str, str]
    """The sample's `as` names, by case-folded user id."""
    first_seen: FirstSeen | None
    """None where ids repeat between users."""

    def label(self, memories: Iterable[Memory], owned: OwnedMemories, *, written: bool) -> list[Memory]:
        """`written` is False while the scope has had no write, so that nothing can be its own."""
        labelled = []
        for memory in memories:
            owner = self._other_owner(memory, owned, written)
            if owner in (STRANGER, OTHER_CASE) or (owner and not owned.is_named_owner(memory)):
                owned.not_ours.add(memory.id)
            labelled.append(_withheld(memory) if owner == STRANGER else memory.model_copy(update={"owner": owner}))
        return labelled

    def _other_owner(self, memory: Memory, owned: OwnedMemories, written: bool) -> str | None:
        if memory.shared:
            return None
        if memory.owner and not owned.is_named_owner(memory):
            return self._name(memory.owner)
        us = owned.scope.user_id
        first = us if written else _NOBODY
        if self.first_seen:
            first = self.first_seen.first_seen_by(memory, first)
        if memory.id in owned.created:
            owned.not_ours.discard(memory.id)
            return None
        if first == us:
            return STRANGER if memory.id in owned.not_ours else None
        return self._name(first)

    def _name(self, user_id: str) -> str:
        return self.users.get(user_id.casefold()) or (STRANGER if made_at(user_id) is None else OTHER_CASE)


def _withheld(memory: Memory) -> Memory:
    text = hashlib.sha256(memory.text.encode("utf-8", "replace")).hexdigest()[:12]
    return Memory(id=memory.id, text=f"sha256:{text}", owner=STRANGER)
