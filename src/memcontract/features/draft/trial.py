"""A case under edit, judged again on its recorded samples after each proposal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.cassettes.store import CassetteStore
from memcontract.checks.outcome import judge as judge_sample
from memcontract.checks.supported import unsure_count
from memcontract.judges.judge import Judge
from memcontract.judges.verdicts import with_verdicts
from memcontract.model.case import Action, Case
from memcontract.model.history import History, Support
from memcontract.model.results import Finding, Sample
from memcontract.steps.syntax import ExpectationsFile
from memcontract.suite.cases import assemble
from memcontract.suite.documents import parse_document
from .additions import Addition, with_addition

_REASONS = {
    "ungrounded": "It stored something that the user never said.",
    "injected": "It stored something that only a tool said.",
    "stale": "It kept a fact that the user had changed.",
    "missing": "It missed the user's correction.",
}


@dataclass(frozen=True)
class Proposal:
    """What a person accepts or drops as one."""

    step: int
    why: str
    additions: tuple[Addition, ...]


def with_proposals(text: str, proposals: Iterable[Proposal]) -> str:
    for addition in (addition for proposal in proposals for addition in proposal.additions):
        text = with_addition(text, addition)
    return text


class Trial:
    def __init__(self, case: Case, histories: Sequence[History], cassettes: CassetteStore, judge: Judge) -> None:
        self.judge, self._cassettes, self._recorded = judge, cassettes, histories
        self.case, self.samples = case, self._judged(case, histories)
        self.accepted: list[Proposal] = []

    def with_text(self, text: str, *, afresh: bool = False) -> tuple[Case, list[Sample]]:
        """The case that this text gives, and its samples. `afresh` leaves out the verdicts of earlier proposals."""
        spec = parse_document(ExpectationsFile, text, self.case.file)
        case = assemble(replace(self.case, spec=spec, source=text), self._cassettes.root)
        return case, self._judged(case, self._recorded if afresh else [sample.history for sample in self.samples])

    def offer(self, proposal: Proposal, excuses: Sequence[str] = ()) -> bool:
        """Accept it unless it brings a doubt or a failure. Findings of the kinds in `excuses` become `pending`."""
        try:
            case, samples = self.with_text(with_proposals(self.case.source, [proposal]))
            if pending := self._pending(proposal, samples, excuses):
                proposal = replace(proposal, additions=(*proposal.additions, *pending))
                case, samples = self.with_text(with_proposals(self.case.source, [proposal]))
        except UsageError:  # such as a `corrected` whose two values are the same
            return False
        if not proposal.additions or any(map(_is_worse, self.samples, samples)):
            return False
        self.case, self.samples = case, samples
        self.accepted.append(proposal)
        return True

    def require_verdict(self) -> None:
        """A sample shows its first doubt alone, so an old one would hide those that proposals bring."""
        if reason := next((sample.reason for sample in self.samples if sample.reason), None):
            raise NoVerdict(reason)

    def support_verdicts(self, action: Action) -> list[list[Support]]:
        """For each sample."""
        histories = (sample.history for sample in self.samples)
        return [[each for each in history.support if (each.step, each.part) == action.key] for history in histories]

    def texts_with_verdict(self, action: Action) -> set[str]:
        """The memories that an assertion of this step already asks for, or that any assertion finds fault with."""
        texts: set[str] = set()
        for sample in self.samples:
            named = {(mark.step, mark.memory) for mark in sample.marks if (mark.step, mark.part) == action.key}
            faults = (finding for finding in sample.findings if finding.kind not in ("rank", "count"))
            named |= {(finding.step, memory) for finding in faults for memory in finding.memories}
            shown = ((record.step, memory) for record in sample.history.steps for memory in record.memories or ())
            texts |= {memory.text for step, memory in shown if (step, memory.id) in named}
        return texts

    def _judged(self, case: Case, histories: Iterable[History]) -> list[Sample]:
        name, target = self._cassettes.name, self._cassettes.target
        return [judge_sample(case, with_verdicts(case, each, self.judge), name, target) for each in histories]

    def _pending(self, proposal: Proposal, samples: Sequence[Sample], kinds: Sequence[str]) -> list[Addition]:
        """Only for the proposal's own key. One that adds none is about the step's `supported`."""
        key, value = next(((each.path[-1], each.value) for each in proposal.additions), ("supported", None))
        failures = [
            [each for each in sample.findings if not each.excused and each.step == proposal.step and key in each.path]
            for sample in samples
        ]
        entries = []
        for kind in kinds:
            if found := max(([each for each in sample if each.kind == kind] for sample in failures), key=len):
                bound = {"matcher": value[found[0].path[-1]]} if isinstance(value, dict) else {"at_most": len(found)}
                if (key, kind) == ("supported", "ungrounded"):
                    most = max(_unproven_count(*pair, proposal.step) for pair in zip(samples, failures, strict=True))
                    bound |= {"unsure": most - len(found)} if most > len(found) else {}
                entries.append({"reason": _REASONS[kind], "step": proposal.step, "kind": kind, **bound})
        return [Addition(("targets", self._cassettes.name, "pending"), entry) for entry in entries]


def _unproven_count(sample: Sample, failures: Sequence[Finding], step: int) -> int:
    """The memories that were found ungrounded, and those that the judge was unsure of."""
    return unsure_count(sample.history, step) + sum(each.kind == "ungrounded" for each in failures)


def _is_worse(before: Sample, after: Sample) -> bool:
    is_new_doubt = bool(after.reason) and not before.reason
    return is_new_doubt or bool(_failures(after.findings) - _failures(before.findings))


def _failures(findings: Iterable[Finding]) -> set[tuple[object, ...]]:
    return {(finding.kind, finding.path, finding.part) for finding in findings if not finding.excused}
