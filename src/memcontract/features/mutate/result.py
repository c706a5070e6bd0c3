"""What `mutate` found."""

from typing import Any

from pydantic import Field

from memcontract.base.errors import Exit
from memcontract.model.base import FORMAT_VERSION, Record


class Suggestion(Record):
    """Assertions that hold on the recorded history, and fail once the fault is in it."""

    kind: str
    case: str
    file: str
    step: int | None
    """The step that gets the keys of `add`. None if `add` is a new last step."""
    add: dict[str, Any]


class KindResult(Record):
    kind: str
    symptom: str
    injected: tuple[str, ...] = ()
    """The cases whose history has a place for this fault."""
    caught_by: tuple[str, ...] = ()
    advice: str = ""
    """What kind of case would catch it."""


class MutationReport(Record):
    version: int = FORMAT_VERSION
    target: str
    score: float
    min_score: float | None = None
    caught: tuple[str, ...]
    missed: tuple[str, ...]
    kinds: tuple[KindResult, ...]
    idle_cases: tuple[str, ...] = ()
    """They stayed green under every fault that was injected into them."""
    untried_cases: tuple[str, ...] = ()
    """None of the faults has a place in their history."""
    left_out: dict[str, str] = Field(default_factory=dict)
    """Cases that do not pass as recorded, each with the reason."""
    errors: tuple[str, ...] = ()
    """What keeps the score from standing for the whole selection."""
    warnings: tuple[str, ...] = ()
    suggestions: tuple[Suggestion, ...] = ()

    @property
    def is_too_low(self) -> bool:
        return self.min_score is not None and self.score < self.min_score

    @property
    def exit_code(self) -> Exit:
        return Exit.NO_VERDICT if self.errors else Exit.FAILED if self.is_too_low else Exit.OK
