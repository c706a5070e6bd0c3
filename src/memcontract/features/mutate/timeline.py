"""A history under edit. Each edit carries through to the later steps, as it would in a real service."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Any, TypeVar

from memcontract.checks.matchers import matches
from memcontract.checks.memory_set import assertable
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.history import History, Memory, Operation
from memcontract.model.requests import SearchSettings
from memcontract.model.step import Step
from memcontract.model.transcript import Message
from memcontract.model.visibility import Place, may_see
from memcontract.suite.phrases import meaning

Item = TypeVar("Item", Memory, Operation)


def returns_memories(step: Step) -> bool:
    """A search or a list: a read whose assertions are about memories, and not about a model's answer."""
    return step.reads and step.shows != "answer"


class Timeline:
    """Steps are named by their index in `actions` and `records`."""

    def __init__(self, case: Case, history: History, target: Target) -> None:
        by_key = {action.key: action for action in case.actions}
        self.case, self.target, self._original = case, target, history
        self.records = [record for record in history.steps if record.key in by_key]
        self.actions = [by_key[record.key] for record in self.records]
        self._planted = 0

    @property
    def history(self) -> History:
        return self._original.model_copy(update={"steps": tuple(self.records)})

    def adds(self) -> list[int]:
        """The adds that the service finished."""
        steps = enumerate(zip(self.actions, self.records, strict=True))
        return [at for at, (action, record) in steps if action.step.conversation and record.status == "completed"]

    def searches(self) -> list[int]:
        return [at for at, action in enumerate(self.actions) if action.step.shows == "hits"]

    def search_at(self, at: int) -> SearchSettings | None:
        """The step's settings with the target's defaults filled in, if it is a search."""
        step = self.actions[at].step
        return step.search_settings(self.target.search) if step.shows == "hits" else None

    def messages(self, at: int) -> tuple[Message, ...]:
        name = self.actions[at].step.conversation
        return self.case.conversations[name].messages if name else ()

    def operations(self, at: int, *kinds: str) -> list[Operation]:
        return [operation for operation in self.records[at].operations or () if operation.kind in kinds]

    def created(self, at: int) -> list[Memory]:
        ids = {operation.id for operation in self.operations(at, "create")}
        return [memory for memory in self.records[at].memories or () if memory.id in ids]

    def held_before(self, at: int, place: Place | None = None) -> list[Memory]:
        """The last listing in a place before a step (default: the step's own place), with the target's background."""
        for action, record in reversed(list(zip(self.actions[:at], self.records, strict=False))):
            is_listing = action.step.shows == "listing"
            if is_listing and action.place == (place or self.actions[at].place) and record.memories is not None:
                return list(record.memories)
        return []

    def own_before(self, at: int, place: Place | None = None) -> list[Memory]:
        return [memory for memory in assertable(self.held_before(at, place)) if not memory.owner and not memory.shared]

    def new_memory(self, text: str) -> Memory:
        self._planted += 1
        return Memory(id=f"planted{self._planted}", text=text)

    def edit(self, at: int, **fields: Any) -> None:
        self.records[at] = self.records[at].model_copy(update=fields)

    def report(self, at: int, operations: Iterable[Operation]) -> None:
        """Add to what a step committed, if that is known."""
        if (known := self.records[at].operations) is not None:
            self.edit(at, operations=(*known, *operations))

    def lose(self, at: int, ids: Collection[str]) -> None:
        """From this step on, these memories are gone, and nothing is done to them."""
        for later in self._from(at):
            record = self.records[later]
            self._map(later, lambda item: None if item.id in ids else item)
            if self.actions[later].step.selects and record.operations and not self.records[later].operations:
                self.edit(later, status="no-match")

    def rewrite(self, at: int, memory: Memory, **fields: Any) -> None:
        """From this step on, change a memory for as long as it has its present text."""
        for later in self._from(at):
            self._map(
                later,
                lambda item: (
                    item.model_copy(update=fields) if (item.id, item.text) == (memory.id, memory.text) else item
                ),
            )

    def rename(self, at: int, old: str, new: str) -> None:
        for later in self._from(at):
            self._map(later, lambda item: item.model_copy(update={"id": new}) if item.id == old else item)

    def create(self, at: int, memory: Memory) -> None:
        self.report(at, [Operation(kind="create", id=memory.id, text=memory.text)])
        self.keep(at, memory)

    def double(self, at: int, memory: Memory) -> None:
        """This step creates a twin, which shares the memory's fate: it is not also a stale fact."""
        twin = self.new_memory(memory.text).id

        def doubled(items: Iterable[Item]) -> tuple[Item, ...]:
            pairs = ([item, item.model_copy(update={"id": twin})] if item.id == memory.id else [item] for item in items)
            return tuple(item for pair in pairs for item in pair)

        self.report(at, [Operation(kind="create", id=twin, text=memory.text)])
        for later in self._from(at):
            record, search = self.records[later], self.search_at(later)
            if record.memories:
                self.edit(later, memories=doubled(record.memories)[: search.size if search else None])
            if record.operations and later > at:
                self.edit(later, operations=doubled(record.operations))

    def keep(self, at: int, memory: Memory, beside: Collection[str] = ()) -> None:
        """From this step until it is deleted, the memory is there. A search finds it next to any of `beside`."""
        home = self.actions[at].place
        for later in self._from(at):
            step, shown, reader = self.actions[later].step, self.records[later].memories, self.actions[later].place
            if not reader.labels.items() <= home.labels.items():
                continue  # a read under another agent, session or team need not return it
            is_own = reader.user == home.user
            memory = memory.model_copy(update={"owner": None if is_own else home.user, "origin": home.labels})
            if is_own and step.removes and (not step.selects or matches(step.selects, memory, {})):
                self.report(later, [Operation(kind="delete", id=memory.id, text=memory.text)])
                return
            if shown is None or step.shows == "answer":
                continue
            search = self.search_at(later)
            self.edit(later, memories=self._found(later, search, memory, beside) if search else (*shown, memory))

    def _found(self, at: int, search: SearchSettings, memory: Memory, beside: Collection[str]) -> tuple[Memory, ...]:
        """The memory takes the lowest rank that it plausibly could, so no case gets credit by luck."""
        hits = self.records[at].memories or ()
        if twins := [rank for rank, hit in enumerate(hits, 1) if hit.id in beside]:
            return (*hits[: twins[-1]], memory, *hits[twins[-1] :])[: search.size]
        others = {held.id for held in self.held_before(at)} - {memory.id}
        returns_all = search.retrieval != "bm25" and search.threshold is None and others <= {hit.id for hit in hits}
        is_near = returns_all or meaning(self.actions[at].step.subject) & meaning(memory.text)
        return (*hits, memory)[: search.size] if is_near and not (search.filters or search.topics) else hits

    def _from(self, at: int) -> Iterator[int]:
        """The steps from this one on that may see what it wrote."""
        home = self.actions[at].place
        return (later for later in range(at, len(self.records)) if may_see(self.actions[later].place, home))

    def _map(self, at: int, change: Callable[[Memory | Operation], Memory | Operation | None]) -> None:
        for name in ("memories", "operations"):
            if items := getattr(self.records[at], name):
                self.edit(at, **{name: tuple(filter(None, map(change, items)))})
