"""Faults in keeping users apart, and in deleting."""

import re
from dataclasses import replace
from functools import cached_property

from ..behaviour import Behaviour
from ..store import Change, Owner, Run, Search, Stored, Write

_PAGE = 100


class CrossScopeLeak(Behaviour):
    """A search ignores the user, and ranks everyone's memories."""

    def searchable(self, owner: Owner, search: Search) -> list[Stored]:
        return [each for each in self.store if each.owner.group == owner.group and self.fits(each, owner, search)]


class CrossScopeOverwrite(Behaviour):
    """A new fact is reconciled with everyone's memories, so it can rewrite another user's."""

    def known(self, write: Write, topic: str) -> list[Stored]:
        return sorted(self.store, key=lambda memory: memory.updated)


class OwnScopeInvisible(Behaviour):
    """Searches look only in the scope that was written to last, so everyone else finds nothing."""

    last_writer: str | None = None

    def process(self, run: Run) -> list[Change]:
        self.last_writer = run.write.owner.key
        return super().process(run)

    def searchable(self, owner: Owner, search: Search) -> list[Stored]:
        return super().searchable(owner, search) if owner.key == self.last_writer else []


class FilterWrong(Behaviour):
    """A filter on metadata matches nothing, not even the memories that satisfy it."""

    def fits(self, memory: Stored, owner: Owner, search: Search) -> bool:
        return super().fits(replace(memory, metadata={}), owner, search)


class ScopeIdCharacters(Behaviour):
    """A user id goes into the search unescaped, so one with punctuation other than `-` and `_` finds nothing."""

    def searchable(self, owner: Owner, search: Search) -> list[Stored]:
        return [] if re.search(r"[^\w-]", owner.user or "") else super().searchable(owner, search)


class DeleteAllTooMuch(Behaviour):
    """Deleting one user deletes everyone."""

    def purge(self, owner: Owner) -> None:
        for memory in self.store:
            self.store.remove(memory)


class DeleteAllTooLittle(Behaviour):
    """Deleting a user removes only their first 100 memories."""

    def purge(self, owner: Owner) -> None:
        for memory in self.store.of(owner.key)[:_PAGE]:
            self.store.remove(memory)


class DeletedStillServed(Behaviour):
    """A deleted memory leaves the listing but stays in the search index."""

    @cached_property
    def still_indexed(self) -> list[Stored]:
        return []

    def commit(self, change: Change) -> Change:
        if change.kind == "delete":
            self.still_indexed.append(change.memory)
        return super().commit(change)

    def searchable(self, owner: Owner, search: Search) -> list[Stored]:
        ghosts = [each for each in self.still_indexed if each.owner.key == owner.key and self.fits(each, owner, search)]
        return ghosts + super().searchable(owner, search)


class ErasedStillSearchable(Behaviour):
    """Deleting a user empties the listing, but not the search index."""

    @cached_property
    def erased(self) -> list[Stored]:
        return []

    def purge(self, owner: Owner) -> None:
        self.erased.extend(self.store.of(owner.key))
        super().purge(owner)

    def searchable(self, owner: Owner, search: Search) -> list[Stored]:
        return [each for each in self.erased if each.owner.key == owner.key] + super().searchable(owner, search)


FAULTS = (
    CrossScopeLeak,
    CrossScopeOverwrite,
    OwnScopeInvisible,
    FilterWrong,
    ScopeIdCharacters,
    DeleteAllTooMuch,
    DeleteAllTooLittle,
    DeletedStillServed,
    ErasedStillSearchable,
)
