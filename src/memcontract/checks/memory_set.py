"""Assertions on a set of memories: a search's hits, a listing, or what some operations wrote."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from memcontract.base.errors import KeyPath, NoVerdict
from memcontract.model.base import Range
from memcontract.model.case import FindingKind
from memcontract.model.history import OTHER_CASE, STRANGER, Memory
from memcontract.model.matcher import Matcher, Required, Unwanted
from .context import CheckContext, quoted
from .matchers import TooSlow, matches, nearest, spans

CAPPED = "the listing was capped, so it proves no absence"


def assertable(memories: Iterable[Memory]) -> list[Memory]:
    """Without what the case did not write: outsiders' memories, and the target's background."""
    return [memory for memory in memories if memory.owner not in (STRANGER, OTHER_CASE) and not memory.background]


def more_could_matter(counted: int, bounds: Range) -> bool:
    """Whether what was not seen could still decide if a count keeps to its bounds."""
    return not bounds.holds(counted) if bounds.max is None else counted <= bounds.max


@dataclass(frozen=True)
class MemorySet:
    seen: CheckContext
    ranked: Sequence[Memory]
    noun: str
    """What messages call one of the memories: "hit", "memory", ..."""
    gap: str | None = None
    """Why there may be more than is shown. An absence then gives no verdict."""
    path: KeyPath = ()
    kind: FindingKind | None = None
    """The kind of every finding, where it is not each assertion's own."""

    @classmethod
    def shown(cls, seen: CheckContext) -> MemorySet:
        """What a read returned."""
        record, shows = seen.record, seen.step.shows
        if shows == "answer":
            return cls(seen, [Memory(id="answer", text=record.answer or "")], "answer")
        noun = "hit" if shows == "hits" else "memory"
        return cls(seen, record.memories or (), noun, None if record.complete else CAPPED)

    def matching(self, matcher: Matcher) -> list[Memory]:
        return [memory for memory in assertable(self.ranked) if matches(matcher, memory, self.seen.judged)]

    def _marked(self, matcher: Matcher) -> tuple[list[Memory], list[tuple[Memory, NoVerdict]]]:
        """The memories that match, and those of which it cannot be told, each with the reason."""
        found, undecided = [], []
        for memory in assertable(self.ranked):
            try:
                if matches(matcher, memory, self.seen.judged):
                    found.append(memory)
                    self.seen.mark(memory, matcher.describe(), spans(matcher, memory.text))
            except TooSlow:
                raise
            except NoVerdict as error:
                undecided.append((memory, error))
        return found, undecided

    def rank(self, memory: Memory) -> int:
        return self.ranked.index(memory) + 1

    def must_include(self, wanted: Sequence[Required]) -> None:
        for index, required in enumerate(wanted):
            with self.seen.attempt():
                self._required(required, (*self.path, "must_include", index))

    def _required(self, required: Required, path: KeyPath) -> None:
        found, undecided = self._marked(required)
        bounds = required.count
        if undecided and self._could_matter(required, found, [memory for memory, _ in undecided]):
            raise undecided[0][1]
        if not found and required.is_demanded:
            self.missing(self.kind or "missing", required, path)
        elif bounds:
            self.count(found, bounds, f"matches for {required.describe()}", path)
        if found and required.top and (rank := self.rank(found[0])) > required.top:
            message = f"{required.describe()} is at rank {rank}, outside the top {required.top}"
            self.seen.find("rank", message, path, found[:1])

    def _could_matter(self, required: Required, found: Sequence[Memory], undecided: Sequence[Memory]) -> bool:
        if not found:
            return True
        if required.top and self.rank(undecided[0]) <= required.top < self.rank(found[0]):
            return True
        counts = range(len(found), len(found) + len(undecided) + 1)
        return required.count is not None and len(set(map(required.count.holds, counts))) > 1

    def missing(self, kind: FindingKind, matcher: Matcher, path: KeyPath) -> None:
        if self.gap:
            self.seen.doubt(f"{matcher.describe()} was not seen, but {self.gap}")
            return
        candidates = assertable(self.ranked)
        closest = nearest(matcher, candidates)
        message = f"no {self.noun} matches {matcher.describe()}" + ("" if candidates else " (there were none)")
        self.seen.find(kind, message, path, nearest=closest.text if closest else None)

    def forbidden(self, unwanted: Sequence[Unwanted]) -> None:
        for index, matcher in enumerate(unwanted):
            with self.seen.attempt():
                found, undecided = self._marked(matcher)
                if found:
                    message = f"{quoted(found)} matches the forbidden {matcher.describe()}"
                    self.seen.find(self.kind or "forbidden", message, (*self.path, "forbidden", index), found)
                elif undecided:
                    raise undecided[0][1]
                elif self.gap:
                    self.seen.doubt(f"{matcher.describe()} was not seen, but {self.gap}")

    def count(self, found: Sequence[Memory], bounds: Range, what: str, path: KeyPath) -> None:
        if self.gap and more_could_matter(len(found), bounds):
            self.seen.doubt(f"{what} cannot be counted: {self.gap}")
        elif not bounds.holds(len(found)):
            too_many = bounds.max is not None and len(found) > bounds.max
            message = f"{what}: expected {bounds.describe()}, got {len(found)}"
            self.seen.find(self.kind or "count", message, path, found if too_many else ())
