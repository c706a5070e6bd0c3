"""One call of `draft`, from the survey to the last file, with a person's answers where they are wanted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import click

from memcontract.base.commands import command_line
from memcontract.base.errors import Exit
from memcontract.base.wording import counted
from memcontract.engine.run import run_suite
from memcontract.model.events import Listener, Notice
from memcontract.model.results import RunRecord, Selection
from memcontract.model.survey import Survey
from memcontract.report.console import print_lines, say
from memcontract.report.progress import progress
from memcontract.report.text import Line, line
from memcontract.suite.load import Suite
from .drafting import CaseDraft, Drafting, require_judge
from .output import left_out_lines, note_lines, proposal_lines, survey_lines
from .recording import lacking_searches, record, reopened
from .trial import Proposal

_MOST_CASES_SHOWN = 10
_ASK = "  Keep it? (y)es, (n)o, (a)ll from here on, (q)uit"


@dataclass(frozen=True)
class Request:
    selection: Selection
    target: str | None = None
    action: Literal["show", "write", "review"] = "show"
    record: bool = False
    samples: int = 1
    again: bool = False
    to_stderr: bool = False


class Session:
    def __init__(self, suite: Suite, request: Request) -> None:
        self._suite, self._request = suite, request
        self._asks = request.action == "review"
        self._cases = self._lines = 0
        self._without_facts: list[str] = []
        self._survey = Survey()

    def run(self) -> Exit:
        try:
            return self._run()
        except (KeyboardInterrupt, click.Abort):
            say("The same command goes on from here.", err=True)
            raise

    def _run(self) -> Exit:
        request, failed = self._request, dict[str, str]()
        require_judge(self._suite)
        if request.record:
            with progress() as listener:
                self._suite, failed = record(self._suite, request.selection, request.target, request.samples, listener)
        cases = self._suite.select(request.selection)
        with Drafting(self._suite, cases, request.target, _show_notices) as drafting:
            with progress() as listener:
                self._survey = drafting.survey(listener)
            if self._survey.memories:
                self._print(*survey_lines(self._survey, drafting.target))
            if self._asks:
                self._take_all(drafting, _show_notices)  # a moving line would be drawn over the questions
            else:
                with progress() as listener:
                    self._take_all(drafting, listener)
        without_search = sum(bool(lacking_searches(case)) for case in cases if not request.record)
        self._print(
            line(), *note_lines(len(drafting.drafted_before) * (not request.again), self._without_facts, without_search)
        )
        if drafting.left_out:
            why = {case: failed[case] for case in drafting.unrecorded if case in failed}
            self._print(*left_out_lines(drafting.left_out | why))
        if drafting.unrecorded and not request.record:
            self._print(line(f"Record and draft them with: {self._command('--record', '--write')}"))
        self._print(line(self._conclusion(), "bold"))
        return Exit.NO_VERDICT if drafting.left_out or not self._survey.memories else Exit.OK

    def run_record(self) -> RunRecord:
        """The cases replayed as their files are now, with the survey."""
        run = run_suite(reopened(self._suite), self._request.selection, target=self._request.target)
        return run.model_copy(update={"survey": self._survey})

    def _take_all(self, drafting: Drafting, listener: Listener) -> None:
        if not self._survey.memories:
            return
        for draft in drafting.drafts(again=self._request.again, listener=listener):
            if not any(getattr(action.step, "must_include", ()) for action in draft.trial.case.actions):
                self._without_facts.append(draft.case.id)
            if (kept := self._chosen(draft)) is None:
                return
            if (self._request.action == "show" or drafting.save(draft, kept)) and kept:
                self._cases, self._lines = self._cases + 1, self._lines + len(kept)

    def _chosen(self, draft: CaseDraft) -> Sequence[Proposal] | None:
        """None if the person quits, which leaves this case as it was."""
        is_shown = self._asks or self._request.action == "show" or self._cases < _MOST_CASES_SHOWN
        if draft.proposals and is_shown:
            self._print(line(), line(draft.case.file, "bold"))
        kept = []
        for proposal in draft.proposals:
            if is_shown:
                self._print(*proposal_lines(proposal))
            answer = _answer() if self._asks else "y"
            if answer == "q":
                return None
            self._asks &= answer != "a"
            kept += [proposal] * (answer != "n")
        return kept

    def _conclusion(self) -> str:
        amount = f"{counted(self._lines, 'expectation')} for {counted(self._cases, 'case')}"
        if not self._survey.memories:
            return "No recording holds a memory, so there is nothing to draft."
        if not self._lines:
            return "Nothing was added."
        if self._request.action == "show":
            return f"Proposed {amount}. Keep them with --write, or choose with --review."
        return f"Wrote {amount}. Next: {self._command('--live', name='baseline')}"

    def _command(self, *options: str, name: str = "draft") -> str:
        selection, target = self._request.selection, self._request.target
        return command_line(
            name, *(["--target", target] if target else []), *options, cases=selection.ids, tags=selection.tags
        )

    def _print(self, *lines: Line) -> None:
        print_lines(lines, self._request.to_stderr)


def _answer() -> str:
    choices = click.Choice(["y", "n", "a", "q"], case_sensitive=False)
    return str(click.prompt(_ASK, type=choices, default="y", show_choices=False, err=True))


def _show_notices(event: object) -> None:
    if isinstance(event, Notice):
        say(event.message, "yellow", err=True)
