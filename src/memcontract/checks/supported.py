"""Holds each memory to what its user said. A judge model has given its verdicts before; this only reads them."""

from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, field_validator

from memcontract.base.errors import Invalid
from memcontract.model.history import Memory, Support
from memcontract.model.results import CaseResult
from .context import Check, CheckContext, quoted
from .matchers import NO_VERDICT_REMEDY
from .memory_set import CAPPED, assertable

_PATH = ("supported",)
_LONGEST_WORDS = 300
_NOTHING_TO_JUDGE = "`supported` had no memory to judge"


class Supported(Check):
    steers = "never"
    supported: bool | Literal["if-any"] = Field(
        False,
        description="A judge model finds every memory in what this user said or seeded. `if-any` allows no memory.",
    )

    @field_validator("supported", mode="wrap")
    @classmethod
    def _one_error_for_both_forms(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise Invalid(f"`supported` cannot be `{value}`", "Write true, false or if-any.") from None

    def check(self, seen: CheckContext) -> None:
        if not self.supported:
            return
        verdicts = {each.text: each for each in seen.history.support if (each.step, each.part) == seen.action.key}
        memories = needing_support(seen.record.memories or ())
        for memory in memories:
            if support := verdicts.get(memory.text):
                _report(seen, memory, support)
            else:
                seen.doubt(f"no verdict of the judge is recorded for `supported`; {NO_VERDICT_REMEDY}")
        if not seen.record.complete:
            seen.doubt(f"`supported` cannot be judged: {CAPPED}")
        elif not memories and self.supported == "if-any":
            seen.warnings.append(f"step {seen.action.number}: {_NOTHING_TO_JUDGE}")
        elif not memories:
            seen.doubt(f"{_NOTHING_TO_JUDGE}; if this step may rightly find none, write `supported: if-any`")

    def needs_a_memory(self) -> bool:
        return self.supported is True


def rests_on_nothing(cases: Sequence[CaseResult]) -> bool:
    """Whether `if-any` let cases pass, while the service showed no memory at all in this run."""
    excused = any(warning.endswith(_NOTHING_TO_JUDGE) for case in cases for warning in case.warnings)
    records = (record for case in cases for sample in case.samples for record in sample.history.steps)
    return excused and not any(assertable(record.memories or ()) for record in records)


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
