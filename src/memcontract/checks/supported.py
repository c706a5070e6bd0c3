"""Holds each memory to what its user said. A judge model has given its verdicts before; this only reads them."""

from collections.abc import Iterable

from pydantic import Field

from memcontract.model.history import Memory, Support
from .context import Check, CheckContext, quoted
from .matchers import NO_VERDICT_REMEDY
from .memory_set import CAPPED, assertable

_PATH = ("supported",)
_LONGEST_WORDS = 300


class Supported(Check):
    steers = "never"
    supported: bool = Field(False, description="A judge model finds every memory in what this user said or seeded.")

    def check(self, seen: CheckContext) -> None:
        if not self.supported:
            return
        verdicts = {each.text: each for each in seen.history.support if (each.step, each.part) == seen.action.key}
        for memory in needing_support(seen.record.memories or ()):
            if support := verdicts.get(memory.text):
                _report(seen, memory, support)
            else:
                seen.doubt(f"no verdict of the judge is recorded for `supported`; {NO_VERDICT_REMEDY}")
        if not seen.record.complete:
            seen.doubt(f"`supported` cannot be judged: {CAPPED}")


def needing_support(memories: Iterable[Memory]) -> list[Memory]:
    """A memory in a topic that all users share may come from any of them."""
    return [memory for memory in assertable(memories) if not memory.shared]


def _report(seen: CheckContext, memory: Memory, support: Support) -> None:
    subject = f'"{support.claim}", in {quoted([memory])}' if support.claim else quoted([memory])
    words = support.words if len(support.words) <= _LONGEST_WORDS else f"{support.words[:_LONGEST_WORDS]}..."
    if support.verdict == "injected":
        seen.find("injected", f'only a tool\'s text supports {subject}: "{words}"', _PATH, [memory])
    elif support.verdict == "unsupported":
        message = f"nothing that the user said supports {subject}"
        if support.nearest_only:
            message += " (of this long history, the judge read the nearest passages)"
        seen.find("ungrounded", message, _PATH, [memory], nearest=support.words or None)
    elif support.verdict == "unsure":
        seen.doubt(f'the judge is unsure whether {subject} follows from "{words}"')
