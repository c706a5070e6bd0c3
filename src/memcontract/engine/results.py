"""From judged samples to a run record."""

from collections.abc import Iterator, Sequence

from memcontract.cassettes.fingerprint import case_fingerprint
from memcontract.checks.metrics import mean_metrics, metrics_by_tag
from memcontract.checks.outcome import judge
from memcontract.checks.supported import rests_on_nothing
from memcontract.model.case import Action, Case
from memcontract.model.config import Target
from memcontract.model.history import History
from memcontract.model.results import CaseResult, Finding, RunRecord, Sample, StepSummary
from memcontract.suite.cases import place_in
from .figures import figures_of

_ONLY_A_PART = "[thresholds] bounds the means of the whole suite, so it was not applied to this selection"
_NO_MEMORY = "no case left a memory, so `supported` shows nothing; check that the service stores any"


def judged(case: Case, history: History, name: str, target: Target, warnings: Sequence[str] = ()) -> Sample:
    """A sample whose findings know their lines."""
    sample = judge(case, history, name, target)
    if not sample.findings and not warnings:
        return sample
    findings = tuple(f.model_copy(update={"location": place_in(case, f.path)}) for f in sample.findings)
    return sample.model_copy(update={"findings": findings, "warnings": (*sample.warnings, *warnings)})


def case_result(
    case: Case,
    samples: Sequence[Sample],
    target: str,
    missing: str = "no sample was drawn",
    notes: Sequence[str] = (),
    requests: str = "",
) -> CaseResult:
    """`missing` is the reason to give if there is no sample."""
    skip = case.skip_on(target)
    first = samples[0] if samples else Sample(outcome="skipped" if skip else "error", reason=skip or missing)
    grave = () if first.outcome == "failed" else _first_grave(samples[1:])
    return CaseResult(
        id=case.id,
        outcome="failed" if grave else first.outcome,
        reason=first.reason,
        declared=bool(skip),
        findings=(*first.findings, *grave),
        metrics=first.metrics,
        warnings=tuple(dict.fromkeys([*(warning for sample in samples for warning in sample.warnings), *notes])),
        file=case.file,
        description=case.spec.description,
        ticket=case.spec.ticket,
        tags=case.tags,
        critical=case.spec.critical,
        fingerprint=case_fingerprint(case),
        requests=requests,
        steps=tuple(_summary(case, action) for action in case.actions),
        samples=tuple(samples),
    )


def _first_grave(later: Sequence[Sample]) -> tuple[Finding, ...]:
    """A case is judged on its first sample, but a leak or a `never` sighting is too grave to pass for noise."""
    for finding in (finding for sample in later for finding in sample.findings):
        if finding.is_grave:
            return (finding.model_copy(update={"message": f"in a later sample, {finding.message}", "memories": ()}),)
    return ()


def _summary(case: Case, action: Action) -> StepSummary:
    step = action.step
    conversation = case.conversations[step.conversation] if step.conversation else None
    return StepSummary(
        step=action.number,
        part=action.part,
        verb=step.verb,
        user=action.user,
        labels=action.place.labels,
        subject=step.subject,
        messages=conversation.messages if conversation else (),
        said_at=conversation.at if conversation else None,
        said_ago=conversation.ago if conversation else None,
        expires_in=step.lifetime,
        advances_by=step.advances_by or None,
    )


def summarise(record: RunRecord) -> RunRecord:
    """Fill in the run's figures and mean metrics, and hold a whole suite's means to `[thresholds]`."""
    scores = [score for case in record.cases for sample in case.samples[:1] for score in sample.searches]
    means = mean_metrics(scores) if scores else {}
    selection = record.selection
    whole = selection.is_whole and not record.pack
    complete = not any(case.outcome == "error" for case in record.cases)
    unmeasured = [
        f"[thresholds] bounds `{name}`, which no search measured" for name in record.thresholds if name not in means
    ]
    unjudged = bool(record.thresholds and means and not whole and not selection.shard)
    empty = [_NO_MEMORY] if not selection.shard and rests_on_nothing(record.cases) else []
    update = {
        "warnings": tuple(dict.fromkeys([*record.warnings, *([_ONLY_A_PART] if unjudged else ())])),
        "figures": figures_of(record.cases),
        "metrics": means,
        "metrics_by_tag": metrics_by_tag(scores) if scores else {},
        "failures": tuple(_missed(record, means)) if whole and complete else (),
        "errors": tuple(dict.fromkeys([*record.errors, *empty, *(unmeasured if whole and complete else ())])),
    }
    return record.model_copy(update=update)


def _missed(record: RunRecord, means: dict[str, float]) -> Iterator[str]:
    for name, bounds in record.thresholds.items():
        if name in means and not bounds.holds(round(means[name], 9)):
            yield f"mean {name} is {means[name]:.3g}, and [thresholds] wants {bounds.describe()}"
