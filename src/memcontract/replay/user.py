"""A throwaway user under one agent, session and team: its reads, and what they should show by now."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from memcontract.adapters.base import Listing, Query, Run, Scope
from memcontract.base.errors import ServiceError
from memcontract.model.figures import Latency
from memcontract.model.history import STRANGER, LateCommit, Memory, Operation, is_for
from memcontract.model.visibility import Place
from .calls import Caller
from .ownership import OwnerLabeller
from .service import Service
from .stopwatch import Stopwatch
from .throwaway_scope import ThrowawayScope

_MOST_TEST_SEARCHES = 3
_TEST_QUERY_LENGTH = 200
_TEST_LIMIT = 20

UNKNOWN = Listing((), complete=False)


@dataclass
class StepContext:
    """One action's means of calling, and what its reads came across on the way."""

    caller: Caller
    started: float
    strays: dict[str, Memory] = field(default_factory=dict)
    """Memories that were not for the reader."""
    met_strangers: bool = False
    """A reply held a memory that is no leak, but that the sample is not known to have written."""
    late: list[LateCommit] = field(default_factory=list)
    latency: Latency | None = None
    """Of the step's own add, or of its first search: a repeat may be answered from a cache."""


class User(ThrowawayScope):
    """Reads wait out a lagging index. No assertion steers that, so a failed one is never retried into a pass."""

    def __init__(self, service: Service, place: Place, scope: Scope, labeller: OwnerLabeller) -> None:
        super().__init__(service, scope)
        self.place, self._labeller = place, labeller
        self._now: datetime | None = None
        self._had_hits = self._searched_in_vain = False
        self._listing: Listing | None = None
        self._texts: dict[str, str] = {}
        self._background: dict[str, str] = {}
        self._touched: set[str] = set()  # by the case's own steps
        self._gone: set[str] = set()
        self._unsearched: dict[str, str] = {}  # texts just written, by id, that no search has shown yet
        self._outdated: dict[str, str] = {}  # texts just replaced, by id
        self._settled_at = 0.0

    @property
    def timed_scope(self) -> Scope:
        """For the calls of a step. Cleanup goes by the real time, at which nothing has expired early."""
        return replace(self.scope, now=self._now) if self._now else self.scope

    def set_time(self, now: datetime) -> None:
        self._now = now

    def begin_write(self, key: str) -> None:
        super().begin_write(key)
        self._labeller.origins.begin_write(self.place)

    def note_run(self, key: str, run: Run) -> None:
        super().note_run(key, run)
        self._labeller.origins.note_created(self.place, (op.id for op in run.operations or () if op.kind == "create"))

    def free_id(self, memory_id: str | None = None) -> None:
        """From now on this id of the user's, or else any, may go to another memory."""
        self._labeller.origins.free(self.place.user, memory_id)
        self._labeller.first_seen.free(self.scope.user_id, memory_id)

    def own(self, listing: Listing) -> dict[str, Memory]:
        """By id, what this user or its team wrote."""
        return {m.id: m for m in listing.memories if m.owner != STRANGER and is_for(m, self.place)}

    @property
    def last_listing(self) -> Listing | None:
        """The latest listing, until something happens that could have changed it unseen."""
        return self._listing

    @property
    def texts(self) -> Mapping[str, str]:
        """By id, the latest text that any read showed."""
        return self._texts

    @property
    def had_hits(self) -> bool:
        return self._had_hits

    @property
    def searched_in_vain(self) -> bool:
        """A search did not find a new memory even by its own words."""
        return self._searched_in_vain

    def is_elsewhere(self, memory_id: str) -> bool:
        return memory_id in self._owned.not_ours

    def never_seen(self, ids: set[str]) -> set[str]:
        return ids - self._texts.keys() - self._owned.not_ours

    def is_stale(self, memories: Iterable[Memory]) -> bool:
        """Whether a read still shows what a finished write removed or replaced."""
        return any(memory.id in self._gone or self._outdated.get(memory.id) == memory.text for memory in memories)

    def visible(self, listing: Listing) -> tuple[Memory, ...]:
        """Without what the case did not put there: the background, and others' memories in shared topics."""
        return tuple(m for m in listing.memories if m.id in self._touched or not (m.background or m.shared))

    def observe(self, step: StepContext, memories: Iterable[Memory]) -> Sequence[Memory]:
        """Label what a read returned. Nothing else may look at an adapter's memories."""
        with self._lock:
            raw = [*memories]
            if not all(isinstance(memory, Memory) for memory in raw):
                raise ServiceError("the adapter returned something other than memcontract.Memory objects")
            labelled = self._labeller.label(raw, self.place, self._owned)
            pairs = zip(raw, labelled, strict=True)
            self._owned.created.update(m.id for m, label in pairs if not label.owner and self.may_delete(m))
            isolates = self.service.target.isolates
            step.strays.update({m.id: m for m in labelled if not is_for(m, self.place, isolates)})
            step.met_strangers |= any(memory.shared and memory.owner for memory in labelled)
            self._texts |= {key: memory.text for key, memory in self.own(Listing(labelled)).items()}
        background = self._background
        return [m.model_copy(update={"background": True}) if background.get(m.id) == m.text else m for m in labelled]

    def list(self, step: StepContext) -> Listing:
        if not self.adapter.can("list"):
            return UNKNOWN
        listing = step.caller.read(partial(self.adapter.list, self.timed_scope))
        return Listing(self.observe(step, {m.id: m for m in listing.memories}.values()), listing.complete)

    def call_on_service(self, step: StepContext) -> None:
        """Any read, to learn whether the service answers."""
        self.list(step) if self.adapter.can("list") else self._search(step, Query(text="hello", limit=1))

    def settled_listing(self, step: StepContext) -> Listing:
        for _ in step.caller.clock.ticks(self._settled_at):
            listing = self.list(step)
            if not self.is_stale(listing.memories):
                break
        self._listing = listing
        return listing

    def forget_listing(self) -> None:
        self._listing = None

    def settled_search(self, step: StepContext, query: Query, others: Iterable[User]) -> Sequence[Memory]:
        """`others` wait too: their memories must be searchable before this user's not finding them means anything."""
        for other in others:
            other.await_index(step, query)
        watch = Stopwatch(step.caller.clock)
        hits = self._search(step, query, watch)
        step.latency = step.latency or watch.latency("search")
        if self.await_index(step, query) or self.is_stale(hits):
            for _ in step.caller.clock.ticks(self._settled_at):
                hits = self._search(step, query)
                if not self.is_stale(hits):
                    break
        return hits

    def await_index(self, step: StepContext, like: Query) -> bool:
        """Search for the newest writes by their own words until they show. True if there was anything to wait for."""
        newest = dict([*self._unsearched.items()][-_MOST_TEST_SEARCHES:])
        if self.adapter.capabilities.consistent_reads or not newest:
            return False
        limit = min(_TEST_LIMIT, self.adapter.capabilities.max_limit or _TEST_LIMIT)
        for _ in step.caller.clock.ticks(self._settled_at):
            for memory_id, text in newest.items():
                if memory_id in self._unsearched:
                    self._search(step, Query(text=text[:_TEST_QUERY_LENGTH], limit=limit, retrieval=like.retrieval))
            if not any(memory_id in self._unsearched for memory_id in newest):
                break
        self._searched_in_vain |= all(memory_id in self._unsearched for memory_id in newest)
        self._unsearched.clear()
        return True

    def _search(self, step: StepContext, query: Query, watch: Stopwatch | None = None) -> Sequence[Memory]:
        call = partial(self.adapter.search, self.timed_scope, query)
        hits = self.observe(step, step.caller.read(watch.timed(call) if watch else call))
        with self._lock:
            self._had_hits |= bool(hits)
            for hit in hits:
                if self._outdated.get(hit.id) != hit.text:
                    self._unsearched.pop(hit.id, None)
        return hits

    def note_write(self, after: Listing, operations: Sequence[Operation], settled_at: float) -> None:
        """`settled_at` is when reads may no longer lag behind it."""
        self._listing = after
        self._touched.update(operation.id for operation in operations)
        self.expect(operations, settled_at, searchable=True)
        if after.complete and not self.buffered:
            self._labeller.origins.end_write(self.place)

    def note_background(self, listing: Listing, settled_at: float, *, searchable: bool) -> None:
        self._listing = None
        self._background = {m.id: m.text for m in listing.memories if not m.owner and not m.shared}
        created = [Operation(kind="create", id=id, text=text) for id, text in self._background.items()]
        self.expect(created, settled_at, searchable=searchable)
        self._labeller.origins.end_write(self.place)

    def expect(self, operations: Sequence[Operation], settled_at: float, *, searchable: bool) -> None:
        """`searchable` is False for a write in another place, which this one's searches need not find."""
        with self._lock:
            self._settled_at = settled_at
            for operation in operations:
                if operation.kind == "delete":
                    self.free_id(operation.id)
                    self._gone.add(operation.id)
                    if operation.text:  # it must also go if a new memory gets the id
                        self._outdated[operation.id] = operation.text
                    self._unsearched.pop(operation.id, None)
                    continue
                self._gone.discard(operation.id)
                if operation.kind != "create" or operation.text in (None, self._outdated.get(operation.id)):
                    self._outdated.pop(operation.id, None)
                if operation.text and searchable:
                    self._unsearched[operation.id] = operation.text
                if operation.before and operation.before != operation.text:
                    self._outdated[operation.id] = operation.before
