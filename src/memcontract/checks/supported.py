"""Holds each memory to what its user said. A judge model has given its verdicts before; this only reads them."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, field_validator

from memcontract.base.errors import Invalid
from memcontract.model.history import History, Memory, Support
from memcontract.model.results import CaseResult
from .context import Check, CheckContext, quoted
from .matchers import NO_VERDICT_REMEDY
from .memory_set import CAPPED, assertable
from .reads import check_grounded

_PATH = ("supported",)
_LONGEST_WORDS = 300
_NOTHING_TO_JUDGE = "`supported` had no memory to judge"
_ONLY_GROUNDED = "the judge is unsure of a memory, so only its names and numbers were checked"


class Supported(Check):
    steers = "never"
    supported: bool | Literal["if-any", "if-sure"] = Field(
        False,
        description="A judge model finds every memory in what this user said or seeded. `if-any` allows no memory, "
        "and `if-sure` also some that it is unsure of.",
    )

    @field_validator("supported", mode="wrap")
    @classmethod
    def _one_error_for_all_forms(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise Invalid(f"`supported` cannot be `{value}`", "Write true, false, if-any or if-sure.") from None

    def check(self, seen: CheckContext) -> None:
        if not self.supported:
            return
        verdicts = {each.text: each for each in seen.history.support if (each.step, each.part) == seen.action.key}
        memories = needing_support(seen.record.memories or ())
        allows_doubt = self.supported == "if-sure" and is_mostly_sure(verdicts.values())
        for memory in memories:
            support = verdicts.get(memory.text)
            if support and support.verdict == "unsure" and allows_doubt:
                seen.warnings.append(f"step {seen.action.number}: {_ONLY_GROUNDED}")
                check_grounded(seen, memory, _PATH)
            elif support:
                _report(seen, memory, support)
            else:
                seen.doubt(f"no verdict of the judge is recorded for `supported`; {NO_VERDICT_REMEDY}")
        if not seen.record.complete:
            seen.doubt(f"`supported` cannot be judged: {CAPPED}")
        elif not memories and self.supported is not True:
            seen.warnings.append(f"step {seen.action.number}: {_NOTHING_TO_JUDGE}")
        elif not memories:
            seen.doubt(f"{_NOTHING_TO_JUDGE}; if this step may rightly find none, write `supported: if-any`")

    def needs_a_memory(self) -> bool:
        return self.supported is True


def is_mostly_sure(verdicts: Collection[Support]) -> bool:
    """A judge that is unsure of most memories, as of a language that it cannot read, shows nothing."""
    return 2 * sum(each.verdict == "unsure" for each in verdicts) <= len(verdicts)


def unsure_count(history: History, step: int | None) -> int:
    """How many memories the judge was unsure of in this step, or with None in all of them."""
    return sum(each.verdict == "unsure" and step in (None, each.step) for each in history.support)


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
