"""A case and a history in, a judged sample out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from memcontract.checks.invariants import check_invariants
from memcontract.checks.metrics import mean_metrics
from memcontract.checks.notes import Notes
from memcontract.checks.past import Past
from memcontract.checks.reads import check_answer, check_metrics, check_read
from memcontract.checks.writes import check_write
from memcontract.model.case import UNASKED_KINDS, Action, Case, Pending
from memcontract.model.config import Target
from memcontract.model.history import History, StepRecord
from memcontract.model.results import Finding, Outcome, Sample
from memcontract.model.steps import AnswerStep, ListStep, ReadStep, SearchStep, WriteStep

NO_TIMES = "the adapter cannot say when a conversation took place, which a `date` matcher needs"


def judge(case: Case, history: History, target_name: str, target: Target) -> Sample:
    if skipped := history.skipped or (history.times_dropped and case.needs_times and NO_TIMES):
        return Sample(outcome="skipped", reason=skipped, history=history)
    notes = _check(case, history, target)
    pending = case.pending_on(target_name)
    findings = tuple(_excuse(finding, pending) for finding in notes.findings)
    reason = history.error or next(iter(notes.doubts), None)
    outcome: Outcome = "pending" if findings else "passed"
    if any(not finding.excused for finding in findings):
        outcome = "failed"
    elif reason:
        outcome = "error"
    warnings = [*history.warnings, *notes.warnings]
    if history.times_dropped:
        warnings.append("the service takes no times, so `at` was dropped")
    if not reason and len(history.steps) == len(case.actions):
        unused = (entry for entry in pending if not any(_covers(entry, finding) for finding in findings))
        warnings += (f"a pending failure now passes; if it stays so, remove it: {entry.reason}" for entry in unused)
    return Sample(
        outcome=outcome,
        reason=reason,
        findings=findings,
        metrics=mean_metrics(notes.scores) if notes.scores else {},
        searches=tuple(notes.scores),
        marks=tuple(notes.marks),
        warnings=tuple(dict.fromkeys(warnings)),
        history=history,
    )


def step_holds(case: Case, history: History, target: Target) -> bool:
    """Whether the assertions of the history's last step hold. `within` reads again until they do."""
    last = history.steps[-1]
    findings = _check(case, history, target).findings
    return not any((f.step, f.part) == last.key and f.kind != "leak" for f in findings)


def _check(case: Case, history: History, target: Target) -> Notes:
    records = {record.key: record for record in history.steps}
    notes = Notes(case.actions[0], {(verdict.claim, verdict.text): verdict.holds for verdict in history.judgements})
    past = Past(case, history.times_dropped)
    stopped = False
    for _, group in groupby(case.actions, lambda action: action.batch):
        batch = list(group)
        taken = [(action, records[action.key]) for action in batch if action.key in records]
        for action in batch:
            past.hear(action)
            if action.key not in records and not stopped:
                notes.action = action
                notes.doubt("the history has no record of this step")
        for action, late in ((action, late) for action, record in taken for late in record.late):
            notes.action = replace(action, user=late.user, step=ListStep(list="all"))
            check_invariants(notes, late.record, past.users[late.user], [late.record])
            past.absorb(notes.action, late.record)
        for notes.action, record in taken:
            check_invariants(notes, record, past.users[notes.action.user], [other for _, other in taken])
            _check_assertions(notes, record, past, target, history.background)
        for action, record in taken:
            past.absorb(action, record)
            stopped |= action.ends_case(record.status)
    return notes


def _check_assertions(notes: Notes, record: StepRecord, past: Past, target: Target, background: int) -> None:
    action: Action = notes.action
    step = action.step
    if record.status == "failed":
        notes.find("run-failed", "the run failed" + (f": {record.detail}" if record.detail else ""))
    elif record.status == "running":
        notes.find("run-stuck", "the run was still going at `run_timeout`")
    elif isinstance(step, WriteStep):
        if record.status is None:
            notes.doubt("the write was not seen to end")
        else:
            check_write(notes, step, record, past)
    elif isinstance(step, ReadStep | AnswerStep) and record.memories is None:
        notes.doubt("the read gave no answer")
    elif isinstance(step, AnswerStep):
        check_answer(notes, step, record)
    elif isinstance(step, ReadStep):
        check_read(notes, step, record, past.users[action.user])
        if isinstance(step, SearchStep) and step.relevant is not None:
            check_metrics(notes, step, record, past, step.over(target.search).size, background)


def _covers(entry: Pending, finding: Finding) -> bool:
    right_kind = finding.kind == entry.kind if entry.kind else finding.kind not in UNASKED_KINDS
    return right_kind and entry.step in (None, finding.step)


def _excuse(finding: Finding, pending: Sequence[Pending]) -> Finding:
    entry = next((entry for entry in pending if _covers(entry, finding)), None)
    return finding.model_copy(update={"excused": entry.reason}) if entry else finding
