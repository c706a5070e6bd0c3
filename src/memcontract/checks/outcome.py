"""A case and a history in, a judged sample out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from memcontract.base.errors import NoVerdict
from memcontract.model.case import UNASKED_KINDS, Action, Case, Pending
from memcontract.model.config import Target
from memcontract.model.history import History, StepRecord
from memcontract.model.results import Finding, Outcome, Sample
from memcontract.model.step import Step
from .context import CheckContext, checks_of, used_keys
from .metrics import mean_metrics
from .registry import ON_EVERY_STEP
from .strangers import without_strangers
from .supported import unsure_count

NO_TIMES = "the adapter cannot say when a conversation took place, which a `date` matcher needs"
_BLIND = "search never found what was just written, so it proves no absence; if it only lags, raise `settle`"


def judge(case: Case, history: History, target_name: str, target: Target) -> Sample:
    if skipped := history.skipped or (history.times_dropped and case.needs_times and NO_TIMES):
        return Sample(outcome="skipped", reason=skipped, history=history)
    history = without_strangers(history)
    seen = _check(case, history, target)
    pending = case.pending_on(target_name)
    usable = [entry for entry in pending if not _is_exceeded(entry, seen.findings, history)]
    findings = tuple(_excuse(finding, usable) for finding in seen.findings)
    reason = history.error or next(iter(seen.doubts), None)
    outcome: Outcome = "pending" if findings else "passed"
    if any(not finding.excused for finding in findings):
        outcome = "failed"
    elif reason:
        outcome = "error"
    warnings = [*history.warnings, *seen.warnings, *_too_broad(pending, findings)]
    if history.times_dropped:
        warnings.append("the service takes no times, so `at` was dropped")
    if not reason and len(history.steps) == len(case.actions):
        unused = (entry for entry in pending if not any(_covers(entry, finding) for finding in findings))
        warnings += (
            f"a known failure now passes; if it stays so, remove its `pending`: {entry.reason}" for entry in unused
        )
    return Sample(
        outcome=outcome,
        reason=reason,
        findings=findings,
        metrics=mean_metrics(seen.scores) if seen.scores else {},
        searches=tuple(seen.scores),
        marks=tuple(seen.marks),
        warnings=tuple(dict.fromkeys(warnings)),
        history=history,
    )


def step_holds(case: Case, history: History, target: Target) -> bool:
    """Whether `within` may stop reading again: the last step's assertions hold, or a `never` matcher was sighted."""
    last = history.steps[-1]
    findings = [f for f in _check(case, history, target).findings if (f.step, f.part) == last.key and f.kind != "leak"]
    return not findings or any(finding.never for finding in findings)


class _LateCommit(Step):
    """Stands for the buffered runs that were found to have committed just before a step."""

    shows = "listing"


def _check(case: Case, history: History, target: Target) -> CheckContext:
    records = {record.key: record for record in history.steps}
    seen = CheckContext(case, history, target)
    ended = False
    for _, group in groupby(case.actions, lambda action: action.batch):
        batch = list(group)
        taken = [(action, records[action.key]) for action in batch if action.key in records]
        for action in batch:
            seen.earlier.note_request(action)
            if action.key not in records and not ended:
                seen.doubts.append(f"step {action.number}: the history has no record of this step")
        for action, late in ((action, late) for action, record in taken for late in record.late):
            _check_step(
                seen, replace(action, user=late.user, step=_LateCommit(**late.labels)), late.record, [late.record]
            )
            seen.earlier.note_result(seen.action, late.record)
        for action, record in taken:
            _check_step(seen, action, record, [other for _, other in taken])
        for action, record in taken:
            seen.earlier.note_result(action, record)
            ended |= action.ends_case(record.status)
    return seen


def _check_step(seen: CheckContext, action: Action, record: StepRecord, batch: Sequence[StepRecord]) -> None:
    seen.turn_to(action, record, batch)
    for invariant in ON_EVERY_STEP:
        invariant(seen)
    step: Any = action.step  # it inherits from each of its checks
    for check in checks_of(type(action.step)):
        if seen.stopped:
            return
        try:
            check.check(step, seen)
        except NoVerdict as error:
            seen.doubt(str(error))
        if record.blind and check.rests_on_absence and used_keys(check, step):
            seen.doubt(_BLIND)


def _covers(entry: Pending, finding: Finding) -> bool:
    must_be_named = finding.kind in UNASKED_KINDS or (finding.never and not entry.matcher)
    right_kind = finding.kind == entry.kind if entry.kind else not must_be_named
    right_matcher = entry.matcher is None or entry.matcher.describe() == finding.matcher
    return right_kind and right_matcher and entry.step in (None, finding.step)


def _is_exceeded(entry: Pending, findings: Sequence[Finding], history: History) -> bool:
    """A memory that the judge was unsure of may be found wrong in other words, and is no new fault."""
    if entry.at_most is None:
        return False
    decided_since = max(0, (entry.unsure or 0) - unsure_count(history, entry.step))
    return sum(_covers(entry, finding) for finding in findings) > entry.at_most + decided_since


def _too_broad(pending: Sequence[Pending], findings: Sequence[Finding]) -> Iterator[str]:
    """An entry that was written for one failure hides the next one too."""
    for entry in pending:
        covered = [finding for finding in findings if finding.excused == entry.reason and _covers(entry, finding)]
        if len(places := {finding.path for finding in covered}) > 1 and not entry.matcher:
            yield (
                f"one `pending` entry excuses {len(places)} findings, and would hide a new one too; give each its own "
                f"entry, with `step` and `matcher`: {entry.reason}"
            )


def _excuse(finding: Finding, pending: Sequence[Pending]) -> Finding:
    entry = next((entry for entry in pending if _covers(entry, finding)), None)
    return finding.model_copy(update={"excused": entry.reason}) if entry else finding
