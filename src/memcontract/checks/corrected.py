"""`corrected`: the new value is current, and the old one is not."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field, model_validator

from memcontract.base.errors import Invalid, KeyPath
from memcontract.model.base import Many, Model, no_blanks
from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher
from .context import Check, CheckContext, quoted
from .matchers import nearest, spans
from .memory_set import MemorySet, assertable
from .text import contains
from .wording.direction import Reading, read

_REMEDY = "narrow `from` and `to`, or give one an `unless`"


class Correction(Model):
    """A value that has changed."""

    old: Matcher = Field(alias="from", description="No memory gives this as current.")
    new: Matcher = Field(alias="to", description="Some memory gives this as current.")

    @model_validator(mode="before")
    @classmethod
    def _has_both(cls, value: Any) -> Any:
        if isinstance(value, str):
            raise Invalid("a correction needs its old and its new value", "Write it like {from: Lyon, to: Ghent}.")
        return no_blanks(value)

    @model_validator(mode="after")
    def _differ(self) -> "Correction":
        old, new = self.old.text, self.new.text
        if self.old == self.new or (old and new and contains(old, new) and contains(new, old)):
            raise Invalid("`from` and `to` are the same, so this can never hold", "Give the old and the new value.")
        return self


class Corrected(Check):
    rests_on_absence = False
    corrected: Many[Correction] = Field((), description="Some memory gives `to` as current, and none gives `from`.")

    def check(self, seen: CheckContext) -> None:
        for index, correction in enumerate(self.corrected):
            with seen.attempt():
                _check(seen, correction, ("corrected", index))

    def needs_a_memory(self) -> bool:
        return bool(self.corrected)


def _topic(seen: CheckContext, correction: Correction) -> str:
    """The query, the matchers, and what the user said in giving the new value."""
    matchers = (correction.old, correction.new)
    said = [text for text in seen.user.said if spans(correction.new, text)]
    return "\n".join([seen.step.subject, *(matcher.describe() for matcher in matchers), *said])


def _check(seen: CheckContext, correction: Correction, path: KeyPath) -> None:
    shown, topic = MemorySet.shown(seen), _topic(seen, correction)
    memories, readings = assertable(shown.ranked), []
    for memory in memories:
        with seen.attempt():
            readings.append(read(correction.old, correction.new, memory, seen.judged, topic))
    _check_old(shown, correction, readings, (*path, "from"))
    if len(readings) == len(memories):
        _check_new(shown, correction, readings, (*path, "to"))


def _check_old(shown: MemorySet, correction: Correction, readings: Sequence[Reading], path: KeyPath) -> None:
    seen, old = shown.seen, correction.old
    if stale := [each.memory for each in readings if each.old == "current"]:
        _mark(seen, old, stale)
        seen.find("stale", f"{quoted(stale)} still gives {old.describe()} as current", path, stale)
    elif unclear := [each.memory for each in readings if each.old == "unclear"]:
        seen.doubt(f"cannot tell whether {quoted(unclear)} gives {old.describe()} as current; {_REMEDY}")
    elif shown.gap:
        seen.doubt(f"{old.describe()} was not seen as current, but {shown.gap}")


def _check_new(shown: MemorySet, correction: Correction, readings: Sequence[Reading], path: KeyPath) -> None:
    seen, new = shown.seen, correction.new
    if current := [each.memory for each in readings if each.new == "current"]:
        _mark(seen, new, current)
    elif unclear := [each.memory for each in readings if each.new == "unclear"]:
        seen.doubt(f"cannot tell whether {quoted(unclear)} gives {new.describe()} as current; {_REMEDY}")
    elif not shown.gap and (closest := nearest(new, (each.memory for each in readings if each.new == "over"))):
        seen.find("missing", f"no {shown.noun} gives {new.describe()} as current", path, nearest=closest.text)
    else:
        shown.missing("missing", new, path)


def _mark(seen: CheckContext, matcher: Matcher, memories: Sequence[Memory]) -> None:
    for memory in memories:
        seen.mark(memory, matcher.describe(), spans(matcher, memory.text))
