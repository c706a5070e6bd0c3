"""The page's data for one case: what it asks, and its samples."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from memcontract.base.wording import describe_duration, iso_time
from memcontract.model.results import CaseResult, RunRecord, Sample, StepSummary
from memcontract.model.step import DEFAULT_USER
from memcontract.model.transcript import Message
from memcontract.steps.syntax import step_type
from .. import summary
from ..commands import record_command, rerun_command
from ..failure import is_query, is_read, message_and_traceback, open_findings
from ..text import clip, step_number, visible
from .samples import MOST_ROWS, Data, data, metrics_data, sample_data, shown

_MOST_SAMPLES = 4


def case_data(case: CaseResult, record: RunRecord) -> Data:
    telling = summary.telling_sample(case, bool(record.gate))
    findings = open_findings(telling)
    # The sample that tells the outcome, then one of each other way in which samples ended.
    unlike: dict[object, Sample] = {}
    for sample in (telling, *case.samples):
        key = (sample.outcome, *((finding.kind, finding.path) for finding in sample.findings))
        if key not in unlike and len(unlike) < _MOST_SAMPLES:
            unlike[key] = sample
    numbers = {id(sample): number for number, sample in enumerate(case.samples, 1)}
    reads = {(step.step, step.part) for step in case.steps if is_read(step)}
    return data(
        description=case.description,
        file=case.file,
        ticket=case.ticket,
        tags=[*map(shown, case.tags)],
        critical=case.critical,
        gist=clip(message_and_traceback(findings[0])[0] if findings else case.reason or ""),
        commands=_commands(case, record),
        tally=summary.sample_tally(case),
        warnings=[*map(shown, case.warnings)],
        metrics=metrics_data(case.metrics),
        steps=[*_steps(case.steps)],
        samples=[sample_data(s, reads) | {"number": numbers.get(id(s), 1)} for s in unlike.values()],
    )


def _commands(case: CaseResult, record: RunRecord) -> list[list[str]]:
    """Titles and commands. They are never cut short, and never taken from a message, which may quote a service."""
    if any(sample.cassette_problem for sample in case.samples):
        return [["Record it", visible(record_command([case.id], record))]]
    is_unsaved = record.exploration and case.id not in record.exploration.saved
    title = "Explore again, and save what is found" if is_unsaved else "Run it again"
    return [[title, visible(rerun_command(case.id, record))]]


def _steps(steps: Sequence[StepSummary]) -> Iterator[Data]:
    names_users = any(step.user != DEFAULT_USER for step in steps)
    clock = 0.0
    for step in steps:
        clock += step.advances_by or 0.0
        scope = {
            "user": names_users and step_type(step.verb).has_user and step.user,
            **step.labels,
            "said": _when(step.said_at, step.said_ago),
            "expires in": step.expires_in and describe_duration(step.expires_in),
            "clock": clock and f"+{describe_duration(clock)}",
        }
        yield data(
            number=step_number(step.step, step.part),
            verb=step.verb,
            subject=step.subject,
            asks=is_query(step),
            scope=[[name, shown(value)] for name, value in scope.items() if isinstance(value, str) and value],
            said=[_message(message) for message in step.messages[:MOST_ROWS]],
            moreSaid=max(len(step.messages) - MOST_ROWS, 0),
        )


def _when(at: datetime | None, ago: float | None) -> str:
    return iso_time(at) if at else f"{describe_duration(ago)} earlier" if ago else ""


def _message(message: Message) -> list[str]:
    said = [shown(message.name or message.role), shown(message.content or "(calls a tool)")]
    return [*said, when] if (when := _when(message.at, message.ago)) else said
