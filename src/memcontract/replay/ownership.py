"""Whose a memory is. Leaks are found, strangers' texts withheld and deletes allowed by this alone."""

import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from memcontract.adapters.base import Run, Scope
from memcontract.base.latest import Latest
from memcontract.model.history import OTHER_CASE, STRANGER, Memory, withheld
from memcontract.model.memory_ids import is_random, may_be_reused
from memcontract.model.visibility import Place, may_see
from .origins import Origins
from .scope_ids import stem

_NOBODY = ""
_MOST_MEMORIES = 50_000
"""Older ones belong to samples that have long been cleaned up."""


class FirstSeen:
    """The scope in which each memory was first seen, across a run."""

    def __init__(self) -> None:
        self._first: Latest[tuple[str, int], str] = Latest(_MOST_MEMORIES)
        self._freed: Latest[tuple[str, str | None], None] = Latest(_MOST_MEMORIES)
        self._lock = threading.Lock()

    def free(self, user_id: str, memory_id: str | None) -> None:
        """None stands for all of that user's ids."""
        with self._lock:
            self._freed[user_id, memory_id] = None

    def first_seen_by(self, memory: Memory, user_id: str, *, writing: bool) -> str:
        """A user who is `writing` may have stored the same text as a removed memory, and got its id too."""
        # The text is part of the key, so that ids which only count within a user raise no false alarm.
        key = memory.id, hash(memory.text)
        with self._lock:
            first = self._first.setdefault(key, user_id)
            is_free = (first, memory.id) in self._freed or (first, None) in self._freed
            if writing and is_free and may_be_reused(memory.id):
                first = self._first[key] = user_id
            return first

    def holder(self, memory: Memory) -> str | None:
        return self._first.get((memory.id, hash(memory.text)))


@dataclass
class OwnedMemories:
    """What is known to be one scope's, and what is known not to be."""

    scope: Scope
    created: set[str] = field(default_factory=set)
    not_ours: set[str] = field(default_factory=set)

    def is_named_owner(self, memory: Memory) -> bool:
        """The service names one of the scope's throwaway ids, however it has trimmed or escaped the suffix."""
        if not memory.owner:
            return False
        scope = self.scope
        if memory.owner.casefold() == scope.user_id.casefold():
            return True
        ours = filter(None, (scope.user_id, scope.agent_id, scope.session_id, scope.team_id))
        return (named := stem(memory.owner)) is not None and named in map(stem, ours)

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
    """Says of each memory that a sample's reads return who wrote it, and under which agent, session and team."""

    users: Mapping[str, str]
    """The sample's `as` names, by user id."""
    groups: frozenset[str]
    """The ids of its agents, sessions and teams, case-folded."""
    this_run: Collection[str | None]
    """The stems of the ids of all samples that this run has played."""
    first_seen: FirstSeen
    global_ids: bool
    """False where ids may repeat between users."""
    origins: Origins
    isolates: Sequence[str]

    def label(self, memories: Iterable[Memory], reader: Place, owned: OwnedMemories) -> list[Memory]:
        written = self.origins.anything_for(reader)
        return [self._labelled(memory, reader, owned, written) for memory in memories]

    def _labelled(self, memory: Memory, reader: Place, owned: OwnedMemories, written: bool) -> Memory:
        """`written` is False while no write was made that the reader may see, so that nothing can be its own."""
        named = self._named(memory.owner, reader)
        if memory.shared and not self._was_private(memory):
            ours = named in self.users.values() or self.origins.created_by_anyone(memory.id)
            return memory.model_copy(update={"owner": None}) if ours else withheld(memory)
        if self.groups and self.origins.created_by(reader.user, memory.id):
            owned.created.add(memory.id)
        writer = named if named and named != reader.user else self._first_reader(memory, reader, owned, written)
        place = Place(writer)
        if self.groups and writer not in (STRANGER, OTHER_CASE):
            place = self.origins.of(memory, writer, reader, self.isolates, named=writer == named)
        if writer in (STRANGER, OTHER_CASE) or not (may_see(reader, place) or owned.is_named_owner(memory)):
            owned.not_ours.add(memory.id)
        private = memory.model_copy(update={"shared": False}) if memory.shared else memory
        if writer == STRANGER:
            return withheld(private)
        owner = None if place.user == reader.user else place.user
        return private.model_copy(update={"owner": owner, "origin": place.labels})

    def _was_private(self, memory: Memory) -> bool:
        """A read that drops a memory's owner makes it look shared."""
        return bool(self.first_seen.holder(memory))

    def _first_reader(self, memory: Memory, reader: Place, owned: OwnedMemories, written: bool) -> str:
        us = owned.scope.user_id
        first = us if written else _NOBODY
        if self.global_ids or is_random(memory.id):
            writing = memory.id in owned.created or self.origins.may_be_writing(reader, memory.id)
            first = self.first_seen.first_seen_by(memory, first, writing=writing)
        if memory.id in owned.created:
            owned.not_ours.discard(memory.id)
            return reader.user
        if first == us:
            return STRANGER if memory.id in owned.not_ours else reader.user
        return self._named(first, reader) or STRANGER

    def _named(self, owner: str | None, reader: Place) -> str | None:
        """The user that an id stands for. None if it names no user."""
        if not owner or owner.casefold() in self.groups:
            return None
        if owner in self.users:
            return self.users[owner]
        for normalised in (str.casefold, lambda text: text.strip().casefold(), stem):
            if names := [name for user_id, name in self.users.items() if normalised(user_id) == normalised(owner)]:
                return reader.user if reader.user in names else names[0]
        # A throwaway user of another run may hold conversations from somebody else's suite.
        return OTHER_CASE if stem(owner) in self.this_run else STRANGER
