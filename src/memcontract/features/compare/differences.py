"""What a service did differently in two histories of one case. Ids, scores and timings do not count."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from memcontract.base.wording import counted
from memcontract.model.history import History, Memory, StepRecord
from memcontract.report.failure import ending
from .rewrites import Rewrites

StepKey = tuple[int, int]


@dataclass(frozen=True)
class Difference:
    step: StepKey | None
    words: str
    before: str | None = None
    after: str | None = None


def differences(
    old: History, new: History, listings: Container[StepKey] = (), rewrites: Rewrites | None = None
) -> list[Difference]:
    """`listings` are the reads whose order means nothing."""
    found = []
    if (old.error, old.skipped) != (new.error, new.skipped):
        was, now = (history.error or history.skipped or "it runs to its end" for history in (old, new))
        found.append(Difference(None, f"now: {now}; before: {was}"))
    before, after = ({record.key: record for record in history.steps} for history in (old, new))
    comparer = _StepComparer(rewrites or Rewrites())
    for key in sorted(before | after):
        if key in before and key in after:
            found += comparer.compare(before[key], after[key], key in listings)
        else:
            found.append(Difference(key, "is new" if key in after else "is no longer taken"))
    verdicts = {(judgement.claim, judgement.text): judgement.holds for judgement in old.judgements}
    for judgement in new.judgements:
        if verdicts.get((judgement.claim, judgement.text), judgement.holds) != judgement.holds:
            words = f'the judge {"now" if judgement.holds else "no longer"} finds "{judgement.claim}" in'
            found.append(Difference(None, words, after=judgement.text))
    return found


def _label(memory: Memory) -> str:
    return f"{memory.text} (belongs to {memory.owner.strip('()')})" if memory.owner else memory.text


def _held(record: StepRecord) -> list[str]:
    if record.memories is None:
        return [op.text for op in record.operations or () if op.text and op.kind != "delete"]
    return [_label(memory) for memory in record.memories]


def _committed(record: StepRecord) -> str:
    if record.operations is None:
        return "what is not known"
    kinds = Counter(operation.kind for operation in record.operations)
    return ", ".join(counted(count, kind) for kind, count in sorted(kinds.items())) or "nothing"


def _without(texts: Iterable[str], others: Iterable[str]) -> list[str]:
    return list((Counter(texts) - Counter(others)).elements())


class _StepComparer:
    """Tells each difference at the step where it first shows, and not again in every later listing."""

    def __init__(self, rewrites: Rewrites) -> None:
        self._rewrites = rewrites
        self._reworded: dict[str, str] = {}
        self._told: set[tuple[str, str]] = set()
        self._held_by_old: set[str] = set()
        self._held_by_new: set[str] = set()

    def compare(self, old: StepRecord, new: StepRecord, is_listing: bool) -> Iterator[Difference]:
        if old.status != new.status:
            yield Difference(new.key, f"now: {ending(new) or 'completed'}; before: {ending(old) or 'completed'}")
        now = _held(new)
        was = [text if text in now else self._reworded.get(text, text) for text in _held(old)]
        gone, fresh = _without(was, now), _without(now, was)
        # A text that one side lost or kept is news by itself, however like another it is.
        first_seen = [t for t in gone if t not in self._held_by_new], [t for t in fresh if t not in self._held_by_old]
        for before, after, words in self._rewrites.between(*first_seen):
            self._reworded[before] = after
            gone.remove(before)
            fresh.remove(after)
            was[was.index(before)] = after
            yield Difference(new.key, words, before, after)
        if old.status or new.status or is_listing:
            yield from self._of_listing(old, new, gone, fresh)
            self._held_by_old.update(was)
            self._held_by_new.update(now)
        else:
            yield from self._of_hits(new.key, was, now, gone, fresh)
        yield from self._of_details(old, new)

    def _is_news(self, kind: str, text: str) -> bool:
        known = (kind, text) in self._told
        self._told.add((kind, text))
        return not known

    def _of_listing(self, old: StepRecord, new: StepRecord, gone: list[str], fresh: list[str]) -> Iterator[Difference]:
        if _committed(old) != _committed(new):
            yield Difference(new.key, f"now commits {_committed(new)} instead of {_committed(old)}")
        for text in gone:
            if self._is_news("gone", text):
                words = "now forgets:" if text in self._held_by_new else "no longer remembers:"
                yield Difference(new.key, "has one copy fewer of:" if text in _held(new) else words, before=text)
        for text in fresh:
            if self._is_news("fresh", text):
                words = "still remembers:" if text in self._held_by_old else "now remembers:"
                yield Difference(new.key, "has one copy more of:" if text in _held(old) else words, after=text)

    @staticmethod
    def _of_hits(key: StepKey, was: list[str], now: list[str], gone: list[str], new: list[str]) -> Iterator[Difference]:
        old_ranks, new_ranks = ({text: rank for rank, text in enumerate(texts, 1)} for texts in (was, now))
        yield from (Difference(key, f"no longer returns (it was number {old_ranks[text]}):", text) for text in gone)
        yield from (Difference(key, f"now returns as number {new_ranks[text]}:", after=text) for text in new)
        # Only a change of order among the hits that both have is a move.
        old_order, new_order = [t for t in old_ranks if t in new_ranks], [t for t in new_ranks if t in old_ranks]
        for before, text in zip(old_order, new_order, strict=True):
            if before != text and old_ranks[text] != new_ranks[text]:
                yield Difference(key, f"moves from number {old_ranks[text]} to {new_ranks[text]}:", text, text)

    def _of_details(self, old: StepRecord, new: StepRecord) -> Iterator[Difference]:
        earlier = {memory.text: memory for memory in reversed(old.memories or ())}
        for text, memory in {memory.text: memory for memory in reversed(new.memories or ())}.items():
            twin = earlier.get(text, memory)
            if twin.topic != memory.topic and self._is_news("topic", text):
                words = f"now files under {memory.topic or 'no topic'} instead of {twin.topic or 'no topic'}:"
                yield Difference(new.key, words, text, text)
            if twin.metadata != memory.metadata and self._is_news("metadata", text):
                keys = [k for k in twin.metadata | memory.metadata if twin.metadata.get(k) != memory.metadata.get(k)]
                yield Difference(new.key, f"has other metadata ({', '.join(keys)}) for:", text, text)
            if twin.at != memory.at and self._is_news("time", text):
                yield Difference(
                    new.key, f"now dates to {memory.at or 'no time'}, not {twin.at or 'none'}:", text, text
                )
        old_strays, new_strays = [*map(_label, old.strays)], [*map(_label, new.strays)]
        yield from (Difference(new.key, "now leaks:", after=text) for text in _without(new_strays, old_strays))
        yield from (Difference(new.key, "no longer leaks:", text) for text in _without(old_strays, new_strays))
        if old.complete != new.complete:
            yield Difference(new.key, f"the listing is {'no longer' if new.complete else 'now'} capped")
        if old.answer != new.answer:
            yield Difference(new.key, "now answers:", old.answer, new.answer)
