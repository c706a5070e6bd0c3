"""Assertions on a search, a listing or an answer."""

from pydantic import Field

from memcontract.model.base import Many, Range, Text
from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher, Required, Unwanted
from .context import Check, CheckContext, quoted
from .grounded import ungrounded
from .matchers import matches
from .memory_set import CAPPED, MemorySet, assertable


class MustInclude(Check):
    rests_on_absence = False
    must_include: Many[Required] = Field((), description="Each of these matches some memory.")

    def check(self, seen: CheckContext) -> None:
        if self.must_include:
            MemorySet.shown(seen).must_include(self.must_include)

    def needs_a_memory(self) -> bool:
        return any(required.is_demanded for required in self.must_include)


class Forbidden(Check):
    forbidden: Many[Unwanted] = Field((), description="None of these matches any memory.")

    def check(self, seen: CheckContext) -> None:
        if self.forbidden:
            MemorySet.shown(seen).forbidden(self.forbidden)


class Only(Check):
    only: Many[Matcher] | None = Field(None, description="Every memory matches one of these.")

    def check(self, seen: CheckContext) -> None:
        if self.only is None:
            return
        shown = MemorySet.shown(seen)
        if extra := [m for m in assertable(shown.ranked) if not any(matches(r, m, seen.judged) for r in self.only)]:
            seen.find("forbidden", f"nothing under `only` allows {quoted(extra)}", ("only",), extra)
        elif shown.gap:
            seen.doubt(f"`only` cannot be judged: {shown.gap}")


class Results(Check):
    results: Range | None = Field(None, description="How many memories come back.")

    def check(self, seen: CheckContext) -> None:
        if self.results:
            shown = MemorySet.shown(seen)
            shown.count(assertable(shown.ranked), self.results, "results", ("results",))

    def needs_a_memory(self) -> bool:
        return bool(self.results and self.results.min)


class Grounded(Check):
    grounded: bool = Field(False, description="The names and numbers in every memory were really said.")

    def check(self, seen: CheckContext) -> None:
        if not self.grounded:
            return
        for memory in assertable(seen.record.memories or ()):
            if not memory.shared:
                check_grounded(seen, memory, ("grounded",))
        if not seen.record.complete:
            seen.doubt(f"`grounded` cannot be judged: {CAPPED}")


def check_grounded(seen: CheckContext, memory: Memory, path: tuple[str]) -> None:
    user = seen.user
    if invented := ungrounded(memory.text, user.said, () if user.undated else user.times):
        seen.find("ungrounded", f"nobody said {', '.join(invented)}, which {quoted([memory])} holds", path, [memory])


class RanksAbove(Check):
    rests_on_absence = False
    ranks_above: tuple[Matcher, Matcher] | None = Field(None, description="The first is found, and before the second.")

    def check(self, seen: CheckContext) -> None:
        """One memory that matches both ("moved from Ghent to Porto") is not below itself."""
        if not self.ranks_above:
            return
        hits, (higher, lower) = MemorySet.shown(seen), self.ranks_above
        winners, losers = hits.matching(higher), hits.matching(lower)
        if not winners:
            hits.missing("rank", higher, ("ranks_above",))
        elif losers and (lost := hits.rank(losers[0])) < (won := hits.rank(winners[0])):
            message = f"{higher.describe()} is at rank {won}, below {lower.describe()} at rank {lost}"
            seen.find("rank", message, ("ranks_above",), losers[:1])

    def needs_a_memory(self) -> bool:
        return bool(self.ranks_above)


class SameListing(Check):
    unchanged: bool = Field(False, description="The memories are those of this user's previous step, no more or less.")

    def check(self, seen: CheckContext) -> None:
        if not self.unchanged:
            return
        earlier, record = seen.user.listing, seen.record
        if earlier is None or not (earlier.complete and record.complete):
            seen.doubt(f"`unchanged` cannot be judged: {CAPPED}")
            return
        before, after = ({m.id: m for m in listing.memories or () if not m.owner} for listing in (earlier, record))
        changes = {
            "gone": [memory for memory in before.values() if memory.id not in after],
            "new": [memory for memory in after.values() if memory.id not in before],
            "rewritten": [m for m in after.values() if m.id in before and m.text != before[m.id].text],
        }
        for change, found in changes.items():
            if found:
                seen.find("changed", f"{change} since step {earlier.step}: {quoted(found)}", ("unchanged",), found)


class Means(Check):
    rests_on_absence = False
    means: Text | None = Field(None, description="A statement that a judge model must find in the answer.")

    def check(self, seen: CheckContext) -> None:
        if self.means and not MemorySet.shown(seen).matching(Required(means=self.means)):
            seen.find("missing", f'the answer does not mean "{self.means}"', ("means",), nearest=seen.record.answer)

    def needs_a_memory(self) -> bool:
        return bool(self.means)
