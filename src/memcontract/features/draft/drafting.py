"""`draft`: surveys the recordings of some cases, and adds expectations to their files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.engine.sources import cassette_store
from memcontract.judges import local_judge
from memcontract.judges.judge import open_judge
from memcontract.judges.verdicts import without_other_judges
from memcontract.model.case import Case
from memcontract.model.events import Listener, SampleFinished, SamplesPlanned, ignore
from memcontract.model.history import History
from memcontract.model.results import Sample
from memcontract.model.survey import Survey
from memcontract.suite.load import Suite
from .additions import is_drafted, marked_as_drafted
from .assessment import survey_of
from .case_files import check_unchanged, save_text
from .proposals import propose
from .saved_verdicts import SavedVerdicts
from .trial import Proposal, Trial, with_proposals


@dataclass(frozen=True)
class CaseDraft:
    case: Case
    proposals: Sequence[Proposal]
    trial: Trial


def require_judge(suite: Suite) -> None:
    if not suite.config.chat_judge and not local_judge.is_installed():
        raise UsageError("`draft` needs a judge, to tell what a user's words bear out", local_judge.INSTALL)


class Drafting:
    """Use it in a `with` block. Call `survey` first: it finds the cases that can be drafted."""

    def __init__(self, suite: Suite, cases: Sequence[Case], target: str | None, listener: Listener = ignore) -> None:
        require_judge(suite)
        self._suite, self._cases, self._cassettes = suite, cases, cassette_store(suite, target)
        self.target = self._cassettes.name
        judge = open_judge(suite.config, suite.root, timings=suite.timings, tell=listener)
        self._judge = SavedVerdicts(judge, suite.config, suite.root)
        self._recorded: list[Case] = []
        self.left_out: dict[str, str] = {}
        """By case, why it has no survey or no draft."""
        self.unrecorded: list[str] = []
        """Those of them that recording would mend."""
        self.skipped: list[str] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._judge.close()

    def survey(self, listener: Listener = ignore) -> Survey:
        surveys = []
        for case in self._with_progress(self._cases, listener):
            try:
                if histories := self._histories(case):
                    surveys.append(survey_of(case, histories, self._judge))
                    self._recorded.append(case)
            except NoVerdict as error:
                self.left_out[case.id] = error.problems[0].cause if error.problems else str(error)
        return Survey(
            cases=len(surveys),
            memories=sum(each.memories for each in surveys),
            undecided=sum(each.undecided for each in surveys),
            wrong=tuple(memory for each in surveys for memory in each.wrong),
        )

    @property
    def drafted_before(self) -> list[Case]:
        return [case for case in self._recorded if is_drafted(case.source)]

    def drafts(self, *, again: bool = False, listener: Listener = ignore) -> Iterator[CaseDraft]:
        """A case is drafted once, so that a later recording's bugs are not excused, nor a dropped line put back."""
        for case in self._with_progress([c for c in self._recorded if again or not is_drafted(c.source)], listener):
            try:
                trial = Trial(case, self._histories(case), self._cassettes, self._judge)
                yield CaseDraft(case, propose(trial), trial)
            except NoVerdict as error:
                self.left_out[case.id] = str(error)

    def save(self, draft: CaseDraft, accepted: Sequence[Proposal]) -> bool:
        """The cassette gets the verdicts that the new lines need, so the case replays without a judge."""
        try:
            text = marked_as_drafted(with_proposals(draft.case.source, accepted))
            case, samples = draft.trial.with_text(text, afresh=True)
            if self._cassettes.requests(case) != self._cassettes.requests(draft.case):
                raise NoVerdict("the edit would have changed what the case sends, so it was not made")
            check_unchanged(self._suite.root, draft.case)
            cassette = self._cassettes.fresh(draft.case)
            if isinstance(cassette, NoVerdict):
                raise cassette
        except NoVerdict as error:
            self.left_out[draft.case.id] = str(error)
            return False
        # A chat judge is a part of the fingerprint once the case needs one. Nothing else in it has changed.
        news = {"samples": tuple(each.history for each in samples), "fingerprint": self._cassettes.fingerprint(case)}
        self._cassettes.revise(case, cassette.model_copy(update=news), save=True)
        save_text(self._suite.root, case.file, text)
        return True

    def _histories(self, case: Case) -> list[History]:
        """None for a case that the target skips."""
        if case.skip_on(self.target):
            self.skipped.append(case.id)
            return []
        if isinstance(cassette := self._cassettes.fresh(case), NoVerdict):
            self.unrecorded.append(case.id)
            raise cassette
        if skipped := cassette.samples[0].skipped:
            raise NoVerdict(f"it was skipped: {skipped}")
        whole = [each for each in cassette.samples if not each.error and len(each.steps) == len(case.actions)]
        if len(whole) < len(cassette.samples):
            raise NoVerdict("its recording broke off before the last step")
        return [without_other_judges(history, self._suite.config, self._suite.root) for history in whole]

    def _with_progress(self, cases: Sequence[Case], listener: Listener) -> Iterator[Case]:
        listener(SamplesPlanned(self.target, len(cases), live=False, unit="case"))
        for case in cases:
            yield case
            listener(SampleFinished(self.target, case.id, Sample(outcome="passed")))
