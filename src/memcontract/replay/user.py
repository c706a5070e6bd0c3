"""One throwaway user during one sample: its scope, its ledger entry, and what its reads should show by now."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from memcontract.adapters.base import Listing, Query, Run, Scope
from memcontract.base.errors import ServiceError
from memcontract.model.history import LateCommit, Memory, Operation
from memcontract.replay.calls import Caller
from memcontract.replay.ledger import Entry
from memcontract.replay.ownership import OwnedMemories, OwnerLabeller
from memcontract.replay.service import Service


@dataclass
class StepContext:
    """One action's means of calling, and the other users' memories that its reads came across."""

    caller: Caller
    started: float
    strays: dict[str, Memory] = field(default_factory=dict)
    late: list[LateCommit] = field(default_factory=list)


class User:
    def __init__(self, service: Service, scope: Scope, labeller: OwnerLabeller) -> None:
        self.service = service
        self.adapter = service.adapter
        self.scope = scope
        self.owned = OwnedMemories(scope)
        self.labeller = labeller
        self.written = False
        self.open_writes: dict[str, str | None] = {}
        self.buffered: dict[str, tuple[str, set[tuple[str, str]]]] = {}
        """For each write that stopped in a buffer, its run's id and the operations that it has reported."""
        self.listing: Listing | None = None
        """The latest listing, until something happens that could have changed it unseen."""
        self.texts: dict[str, str] = {}
        """The latest text that any read showed for each memory."""
        self.background: dict[str, str] = {}
        self.touched: set[str] = set()
        """The memories that the case's own steps changed."""
        self.hits: Sequence[Memory] = ()
        self.gone: set[str] = set()
        self.unsearched: dict[str, str] = {}
        """Texts just written, by id, that no search has shown yet."""
        self.outdated: dict[str, str] = {}
        """Texts just replaced, by id."""
        self.settled_at = 0.0
        self.had_hits = False
        self.searched_in_vain = False
        self._lock = threading.RLock()

    def list(self, turn: StepContext) -> Listing:
        listing = turn.caller.read(partial(self.adapter.list, self.scope))
        return Listing(
            self.observe(turn, {memory.id: memory for memory in listing.memories}.values()), listing.complete
        )

    def search(self, turn: StepContext, query: Query) -> Sequence[Memory]:
        hits = self.observe(turn, turn.caller.read(partial(self.adapter.search, self.scope, query)))
        with self._lock:
            self.had_hits |= bool(hits)
            for hit in hits:
                if self.outdated.get(hit.id) != hit.text:
                    self.unsearched.pop(hit.id, None)
        return hits

    def observe(self, turn: StepContext, memories: Iterable[Memory]) -> Sequence[Memory]:
        """Label what a read returned. Nothing else may look at an adapter's memories."""
        with self._lock:
            raw = [*memories]
            if not all(isinstance(memory, Memory) for memory in raw):
                raise ServiceError("the adapter returned something other than memcontract.Memory objects")
            labelled = self.labeller.label(raw, self.owned, written=self.written)
            self.owned.created.update(
                m.id for m, label in zip(raw, labelled, strict=True) if not label.owner and self.owned.may_delete(m)
            )
            turn.strays |= {memory.id: memory for memory in labelled if memory.owner}
            self.texts |= {memory.id: memory.text for memory in labelled if not memory.owner}
        return [
            memory.model_copy(update={"background": True}) if self.background.get(memory.id) == memory.text else memory
            for memory in labelled
        ]

    def is_stale(self, memories: Iterable[Memory]) -> bool:
        """Whether a read still shows what a finished write removed or replaced."""
        return any(memory.id in self.gone or self.outdated.get(memory.id) == memory.text for memory in memories)

    def begin_write(self, key: str) -> None:
        with self._lock:
            self.open_writes[key] = None
            try:
                self.save()
            except BaseException:
                del self.open_writes[key]
                raise
            self.written = True

    def note_run(self, key: str, run: Run) -> None:
        with self._lock:
            self.owned.created.update(op.id for op in run.operations or () if op.kind == "create")
            follow = run.id if self.adapter.can("poll") else None
            if follow and self.open_writes.get(key) != follow:
                self.open_writes[key] = follow
                self.save()

    def end_write(self, key: str, *, may_still_land: bool = False) -> None:
        """The ledger on disk may keep an ended run as open, since `sweep` can ask about it."""
        with self._lock:
            if may_still_land:
                self.open_writes[key] = None  # its run says that it is over, so only time can tell
            elif self.open_writes.pop(key, "") is None:
                self.save()

    def note_changes(self, operations: Sequence[Operation], settled_at: float) -> None:
        with self._lock:
            self.settled_at = settled_at
            for operation in operations:
                if operation.kind == "delete":
                    self.gone.add(operation.id)
                    self.unsearched.pop(operation.id, None)
                    continue
                self.gone.discard(operation.id)
                self.outdated.pop(operation.id, None)
                if operation.text:
                    self.unsearched[operation.id] = operation.text
                if operation.before and operation.before != operation.text:
                    self.outdated[operation.id] = operation.before

    def entry(self) -> Entry:
        return Entry(
            target=self.service.name,
            address=self.service.address,
            user_id=self.scope.user_id,
            group=self.scope.group,
            properties=dict(self.scope.properties),
            created=tuple(sorted(self.owned.created)),
            not_ours=tuple(sorted(self.owned.not_ours)),
            open_writes=self.open_writes,
        )

    def save(self) -> None:
        if self.service.ledger:
            self.service.ledger.save(self.entry())
