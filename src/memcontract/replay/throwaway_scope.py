"""A scope that must end empty: the writes that are under way in it, its ledger entry, and its cleanup."""

import threading
from collections.abc import Iterable, Sequence
from contextlib import suppress

from memcontract.adapters.base import Run, Scope
from memcontract.base.commands import command_line
from memcontract.base.errors import NoVerdict
from memcontract.model.history import Memory
from memcontract.model.memory_ids import may_be_reused
from .cleanup import clean, release_quietly
from .clock import Interrupted
from .ledger import Entry
from .ownership import OwnedMemories
from .service import Service

_HURRIED_CLEANUP = 5.0

BufferedRun = tuple[str, set[tuple[str, str]]]
"""The id of a run that stopped in a buffer, and the kind and id of each operation that it has reported."""


class ThrowawayScope:
    def __init__(self, service: Service, scope: Scope) -> None:
        self.service, self.adapter, self.scope = service, service.adapter, scope
        self._owned, self._written = OwnedMemories(scope), False
        self._open_writes: dict[str, str | None] = {}
        self._buffered: dict[str, BufferedRun] = {}
        self._lock = threading.RLock()

    @property
    def written(self) -> bool:
        return self._written

    @property
    def buffered(self) -> Sequence[str]:
        """The keys of the writes that wait in a buffer."""
        return [*self._buffered]

    def may_delete(self, memory: Memory) -> bool:
        return self._owned.may_delete(memory)

    def may_be_own(self, memory: Memory) -> bool:
        return self._owned.may_delete(memory) or self._owned.is_unclaimed(memory)

    def begin_write(self, key: str) -> None:
        with self._lock:
            self._open_writes[key] = None
            try:
                self._save()
            except BaseException:
                del self._open_writes[key]
                raise
            self._written = True

    def expect_writes(self) -> None:
        """Another user's write names this scope, and may put memories into it."""
        with self._lock:
            if not self._written:
                self._save()
                self._written = True

    def note_run(self, key: str, run: Run) -> None:
        with self._lock:
            self._owned.note_run(run)
            follow = run.id if self.adapter.can("poll") else None
            if follow and self._open_writes.get(key) != follow:
                self._open_writes[key] = follow
                self._save()

    def end_write(self, key: str, *, may_still_land: bool = False) -> None:
        """The ledger on disk may keep an ended run as open, since `sweep` can ask about it."""
        with self._lock:
            if may_still_land:
                self._open_writes[key] = None  # its run says that it is over, so only time can tell
            elif self._open_writes.pop(key, "") is None:
                self._save()

    def end_failed_write(self, key: str) -> None:
        """A failed run that can be polled is left to cleanup, which waits for what it half wrote."""
        if not self._open_writes.get(key):
            self.end_write(key)

    def hold_buffered(self, key: str, run: BufferedRun) -> None:
        self._buffered[key] = run

    def take_buffered(self, key: str) -> BufferedRun | None:
        """The buffered run of a write. None if a parallel step has taken it."""
        return self._buffered.pop(key, None)

    def clean_up(self, stop: threading.Event, listed: Iterable[Memory] = ()) -> str | None:
        """Empty the scope, in which `listed` were last seen. Returns a warning if anything may be left behind."""
        service, target = self.service, self.service.target
        if not self._written:
            release_quietly(self.adapter, service.caller(_HURRIED_CLEANUP), self.scope)
            return None
        # Deleting one by one takes time of its own, which a large seed should not be denied.
        allowance = max(target.run_timeout + target.settle, service.timings.shortest_cleanup) + len(self._owned.created)
        hurried = stop.is_set()
        caller = service.caller(_HURRIED_CLEANUP) if hurried else service.caller(allowance, stop)
        patience = _HURRIED_CLEANUP / 2 if hurried else 0.0
        own = {m.id for m in listed if not (m.owner or m.shared or may_be_reused(m.id))}
        known = () if self._open_writes else own & self._owned.created - self._owned.not_ours
        try:
            left = clean(self.adapter, caller, self._owned, self._open_writes, target, patience, known)
        except Interrupted:
            return self.clean_up(stop)
        self._open_writes = left.open_writes
        if not service.ledger:
            return None
        if not left.problem and not left.open_writes:
            service.ledger.remove(self._entry())
            return None
        with suppress(NoVerdict):  # the entry from before the first write is still there
            self._save()
        if left.problem:
            return f"a throwaway user may still have memories ({left.problem}); run `{command_line('sweep')}`"
        return f"a write may still land, so its scope stays in the ledger; run `{command_line('sweep')}` later"

    def _entry(self) -> Entry:
        return Entry(
            target=self.service.name,
            address=self.service.address,
            user_id=self.scope.user_id,
            group=self.scope.group,
            properties=dict(self.scope.properties),
            agent_id=self.scope.agent_id,
            session_id=self.scope.session_id,
            team_id=self.scope.team_id,
            created=tuple(sorted(self._owned.created)),
            not_ours=tuple(sorted(self._owned.not_ours)),
            open_writes=self._open_writes,
        )

    def _save(self) -> None:
        if self.service.ledger:
            self.service.ledger.save(self._entry())
