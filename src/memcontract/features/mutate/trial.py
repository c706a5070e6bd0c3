"""One case under one fault."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from memcontract.base.errors import NoVerdict
from memcontract.checks.outcome import judge
from memcontract.model.case import Case
from memcontract.model.config import Target
from memcontract.model.history import History
from .judging import MutantJudge
from .kinds import Kind
from .timeline import Timeline


@dataclass(frozen=True)
class PassingCase:
    """A case, with a history on which it does not fail."""

    case: Case
    history: History
    target_name: str
    target: Target
    verdicts: MutantJudge | None = None

    def outcome(self, history: History | None = None) -> str:
        """The judge model is slow, so it is asked only where the other assertions leave the case open."""
        history = history or self.history
        outcome = judge(self.case, history, self.target_name, self.target).outcome
        if outcome == "error" and self.verdicts:
            return judge(self.case, self.verdicts.added_to(self.case, history), self.target_name, self.target).outcome
        return outcome

    def mutants(self, kind: Kind) -> Sequence[History]:
        """A history for each form of the fault that has a place in this one."""
        mutants = []
        for inject in kind.forms:
            timeline = Timeline(self.case, self.history, self.target)
            with suppress(NoVerdict):  # a `delete` matcher could not be decided on a planted text
                inject(timeline)
                mutants.append(timeline.history)
        return [mutant for mutant in mutants if mutant.steps != self.history.steps]

    def notices(self, kind: Kind) -> list[bool]:
        """Whether the case goes red, for each mutant. No verdict is not red."""
        return [self.outcome(mutant) == "failed" for mutant in self.mutants(kind)]

    def catches(self, kind: Kind) -> bool:
        noticed = self.notices(kind)
        return bool(noticed) and all(noticed)
