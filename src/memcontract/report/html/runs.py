"""The page's data for one run: its conclusion, its gate and its cases."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC

from memcontract.model.results import CaseResult, RunRecord, Sample, StepSummary
from memcontract.model.step import DEFAULT_USER
from memcontract.model.transcript import Message
from memcontract.model.verdict import CaseChange, Change, Hit, RankingChange, Verdict
from .. import summary, verdict
from ..commands import rerun_command
from ..failure import is_query, is_read, open_findings
from ..text import Table, clip, step_number
from .samples import MOST_ROWS, Data, data, metrics_data, sample_data, shown

_MOST_SAMPLES = 4
_OFFLINE = (
    "This run judged the service as it was recorded, and no watched file has changed since. "
    "It does not show what the service does today."
)


def run_data(record: RunRecord) -> Data:
    end, gate = summary.conclusion(record), record.gate
    changes, states = summary.case_changes(record), summary.states(record)
    rankings = defaultdict(list)
    for order, ranking in enumerate(gate.rankings if gate else ()):
        rankings[ranking.case].append(_ranking(ranking) | {"order": order})
    cases = {case.id: _case(case, record) for case in record.cases}
    means = None if gate and gate.metrics else summary.metrics_table(record)
    return data(
        target=record.target,
        word=end.word,
        tone=end.tone,
        why=end.why,
        counts=end.counts,
        context=end.context,
        facts=_facts(record),
        caveat=_OFFLINE if record.mode in ("replay", "wire") and end.tone == "good" else "",
        remarks=[data(kind=r.kind, text=r.text, cases=[*map(shown, r.cases)]) for r in summary.remarks(record)],
        metrics=means and _table(means),
        gate=gate and _gate(gate, record.target),
        cases=[
            cases.get(id, {}) | data(id=id, state=state, change=_change(changes.get(id)), rankings=rankings.get(id))
            for id, state in states.items()
        ],
    )


def _facts(record: RunRecord) -> list[list[str]]:
    facts = {
        "Target": record.target,
        "Adapter": record.adapter,
        "Deployed": record.identity,
        "Started": record.started and record.started.astimezone(UTC).strftime("%Y-%m-%d %H:%M UTC"),
        "Samples": f"{record.gate.runs if record.gate else sum(len(case.samples) for case in record.cases):,}",
        "Watched": ", ".join(record.watch),
    }
    return [[name, shown(value)] for name, value in facts.items() if value and value != "0"]


def _table(table: Table) -> Data:
    header, *rows = ([shown(cell) for cell in row] for row in (table.header, *table.rows))
    return data(title=table.title, header=header, rows=rows, figures=list(table.figures))


def _case(case: CaseResult, record: RunRecord) -> Data:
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
        gist=clip(findings[0].message if findings else case.reason or ""),
        rerun=rerun_command(case.id, record),
        tally=summary.sample_tally(case),
        warnings=[*map(shown, case.warnings)],
        metrics=metrics_data(case.metrics),
        steps=[_step(step) for step in case.steps],
        samples=[sample_data(s, reads) | {"number": numbers.get(id(s), 1)} for s in unlike.values()],
    )


def _step(step: StepSummary) -> Data:
    return data(
        number=step_number(step.step, step.part),
        verb=step.verb,
        subject=step.subject,
        asks=is_query(step),
        user=step.user != DEFAULT_USER and step.user,
        labels=[f"{dimension} {name}" for dimension, name in step.labels.items()],
        said=[_message(message) for message in step.messages[:MOST_ROWS]],
        moreSaid=max(len(step.messages) - MOST_ROWS, 0),
    )


def _message(message: Message) -> list[str]:
    return [shown(message.name or message.role), shown(message.content or "(calls a tool)")]


def _gate(gate: Verdict, target: str) -> Data:
    rates = [*([gate.pass_rate] if gate.pass_rate else []), *gate.tags]
    return data(
        sides=[*map(shown, verdict.sides(gate, target))],
        reasons=[data(verdict=r.verdict, message=r.message, remedy=r.remedy) for r in gate.reasons],
        passRate=rates and data(title="Pass rate", axis="The drop in points", rows=[*map(_mean, rates)]),
        metrics=gate.metrics
        and data(title="Retrieval metrics", axis="The drop (for noise, the rise)", rows=[*map(_mean, gate.metrics)]),
    )


def _mean(change: Change) -> Data:
    scale = 100 if change.name == "pass rate" else 1
    low, high = change.interval
    return data(
        name=change.name if scale == 1 else "all cases",
        tag=change.tag,
        cases=str(change.cases),
        levels=[verdict.level(change, change.baseline), verdict.level(change, change.candidate)],
        figures=[verdict.distance(change, value) for value in (change.drop, low, high, change.margin)],
        points=[value * scale for value in (change.drop, low, high, change.margin)],
        regressed=change.regressed,
    )


def _change(change: CaseChange | None) -> Data | None:
    if change is None:
        return None
    both = (change.remembered_before, change.remembered_after)
    sides = [
        data(
            tally=verdict.tally(side),
            dots=side and [side.passed, side.samples],
            known=own is not None,
            remembered=_remembered(own or (), other),
        )
        for side, own, other in zip((change.baseline, change.candidate), both, reversed(both), strict=True)
    ]
    return data(note=change.note, sides=sides)


def _remembered(texts: Sequence[str], others: Sequence[str] | None) -> list[Data]:
    shared = set(texts if others is None else others)
    return [data(text=t, only=t not in shared) for t in sorted(texts, key=shared.__contains__)[:MOST_ROWS]]


def _ranking(ranking: RankingChange) -> Data:
    def hits(found: Sequence[Hit]) -> list[Data]:
        return [data(text=hit.text, relevant=hit.relevant) for hit in found[:MOST_ROWS]]

    return data(
        step=step_number(ranking.step, ranking.part),
        query=ranking.query,
        lost=ranking.lost,
        moves=verdict.ranking_moves(ranking),
        sides=[hits(ranking.before), hits(ranking.after)],
    )
