"""A bound on how much text a read returns, since all of it goes into a prompt."""

from pydantic import Field

from memcontract.model.base import Range
from memcontract.model.history import STRANGER
from .context import Check, CheckContext
from .memory_set import MemorySet, assertable, more_could_matter


class Characters(Check):
    characters: Range | None = Field(None, description="How many characters the memories that come back hold in all.")

    def check(self, seen: CheckContext) -> None:
        if not (bounds := self.characters):
            return
        shown = MemorySet.shown(seen)
        known = [memory for memory in shown.ranked if memory.owner != STRANGER]
        total = sum(len(memory.text) for memory in known)
        gap = shown.gap or (len(known) < len(shown.ranked) and "the text of a stranger's memory is withheld")
        if gap and more_could_matter(total, bounds):
            seen.doubt(f"`characters` cannot be counted: {gap}")
        elif not bounds.holds(total):
            seen.find("count", f"characters: expected {bounds.describe()}, got {total}", ("characters",))
        elif bounds.min and not assertable(shown.ranked):
            message = f"characters: expected {bounds.describe()}, got none that the case wrote"
            seen.find("count", message, ("characters",))

    def needs_a_memory(self) -> bool:
        return bool(self.characters and self.characters.min)
