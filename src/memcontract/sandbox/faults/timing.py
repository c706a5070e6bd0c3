"""Faults in runs, delays and races."""

import math
from dataclasses import replace
from datetime import timedelta
from functools import cached_property

from ..behaviour import Behaviour, Breakdown
from ..store import Change, Owner, Run, Stored, Write, now

_RACE_WINDOW = 0.5
_TIDY_AFTER = timedelta(seconds=1)


class PhantomOperation(Behaviour):
    """A run reports memories as created that were never written."""

    def commit(self, change: Change) -> Change:
        return change if change.kind == "create" else super().commit(change)


class RunStuck(Behaviour):
    """An add stays `running` for ever."""

    def duration(self, write: Write) -> float:
        return math.inf if write.turns else super().duration(write)


class RunFailed(Behaviour):
    """Every add ends as `failed`, as in an outage of the model."""

    def process(self, run: Run) -> list[Change]:
        if run.write.turns:
            raise Breakdown("the extraction model is unavailable")
        return super().process(run)


class LateVisibility(Behaviour):
    """Reads are one write behind: a new memory shows only once its user writes again."""

    @cached_property
    def unflushed(self) -> dict[str | None, set[str]]:
        return {}

    def process(self, run: Run) -> list[Change]:
        changes = super().process(run)
        self.unflushed[run.write.owner.key] = {change.memory.id for change in changes if change.kind == "create"}
        return changes

    def visible(self, owner: Owner) -> list[Stored]:
        return [memory for memory in super().visible(owner) if memory.id not in self.unflushed.get(owner.key, ())]


class LateBackgroundLoss(Behaviour):
    """A tidying job removes each memory a second after it was written, and reports nothing."""

    def visible(self, owner: Owner) -> list[Stored]:
        for memory in self.store.of(owner.key):
            if now() - memory.updated > _TIDY_AFTER:
                self.store.remove(memory)
        return super().visible(owner)


class _Racy(Behaviour):
    """Adds take long enough to overlap."""

    def duration(self, write: Write) -> float:
        return max(super().duration(write), _RACE_WINDOW if write.turns else 0.0)


class RaceDuplicate(_Racy):
    """An add is reconciled with the memories as they were when it arrived, so two at once both insert."""

    unseen: frozenset[str] = frozenset()

    def process(self, run: Run) -> list[Change]:
        self.unseen = frozenset(each.id for each in self.store.of(run.write.owner.key) if each.created > run.created)
        return super().process(run)

    def known(self, write: Write, topic: str) -> list[Stored]:
        return [memory for memory in super().known(write, topic) if memory.id not in self.unseen]


class RaceWrongScope(_Racy):
    """The current user is kept in one shared variable, so adds that overlap all land with the latest to arrive."""

    current: Owner | None = None

    def accept(self, write: Write) -> None:
        super().accept(write)
        self.current = write.owner

    def process(self, run: Run) -> list[Change]:
        return super().process(replace(run, write=replace(run.write, owner=self.current or run.write.owner)))


FAULTS = (PhantomOperation, RunStuck, RunFailed, LateVisibility, LateBackgroundLoss, RaceDuplicate, RaceWrongScope)
