"""Faults in how long a memory lasts."""

from ..behaviour import Behaviour
from ..store import Owner, Stored


class ExpiredStillServed(Behaviour):
    """Reads pay no heed to a memory's expiry."""

    def is_current(self, memory: Stored, owner: Owner) -> bool:
        return True


class ExpiresTooEarly(Behaviour):
    """A memory expires halfway through its time."""

    def is_current(self, memory: Stored, owner: Owner) -> bool:
        return memory.expires is None or owner.time < memory.created + (memory.expires - memory.created) / 2


class LostOnRestart(Behaviour):
    """Opening the store again erases it."""

    def on_restart(self) -> None:
        for memory in self.store:
            self.store.remove(memory)


FAULTS = (ExpiredStillServed, ExpiresTooEarly, LostOnRestart)
