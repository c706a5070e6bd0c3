"""The page's data for one run: its conclusion, its tables and its cases."""

from collections import defaultdict
from datetime import UTC

from memcontract.base.wording import counted
from memcontract.model.results import RunRecord
from memcontract.model.survey import EVIDENCE_LABELS, Survey
from .. import summary
from ..commands import record_command
from ..figures import model_table
from ..tables import measures
from ..text import Table, visible
from ..verdict import advice
from ..wrong_memories import rates_table
from .cases import case_data
from .gates import change_data, gate_data, ranking_data
from .samples import Data, data, shown

_OFFLINE = (
    "This run judged the service as it was recorded, and no watched file has changed since. "
    "It does not show what the service does today."
)


def run_data(record: RunRecord) -> Data:
    end, gate = summary.conclusion(record), record.gate
    changes, states = summary.case_changes(record), summary.states(record)
    rankings = defaultdict(list)
    for order, ranking in enumerate(gate.rankings if gate else ()):
        rankings[ranking.case].append(ranking_data(ranking) | {"order": order})
    cases = {case.id: case_data(case, record) for case in record.cases}
    remarks = [remark for remark in summary.remarks(record) if remark.kind != "pending"]  # those have a table
    return data(
        target=record.target,
        word=end.word,
        tone=end.tone,
        why=end.why,
        counts=end.counts,
        context=end.context,
        advice=advice(record),
        shortfall=_shortfall(record) if end.tone == "good" else "",
        facts=_facts(record),
        caveat=_OFFLINE if record.mode in ("replay", "wire") and end.tone == "good" else "",
        remarks=[data(kind=r.kind, text=r.text, cases=[*map(shown, r.cases)]) for r in remarks],
        tables=[*map(_table, (*measures(record), *([model_table(record.model_usage)] if record.model_usage else ())))],
        commands=_commands(record),
        explored=bool(record.exploration),
        survey=record.survey and _survey(record.survey),
        gate=gate and gate_data(gate, record.target),
        cases=[
            cases.get(id, {}) | data(id=id, state=state, change=change_data(changes.get(id)), rankings=rankings.get(id))
            for id, state in states.items()
        ],
    )


def _shortfall(record: RunRecord) -> str:
    """Keeps a green verdict from being read as "all is well"."""
    if known := [*summary.states(record).values()].count("pending"):
        one, many = (
            "case misses its expectations, as a known failure",
            "cases miss their expectations, as known failures",
        )
        return f"But {counted(known, one, many)}."
    return ""


def _commands(record: RunRecord) -> list[list[str]]:
    unrecorded = [case.id for case in record.cases if any(sample.cassette_problem for sample in case.samples)]
    title = f"Record {counted(len(unrecorded), 'case that has', 'cases that have')} no usable cassette"
    return [[title, visible(record_command(unrecorded, record))]] if unrecorded else []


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
    return data(
        title=table.title,
        header=header,
        rows=rows,
        right=list(table.figures),
        note=table.note,
        shares=[round(share, 3) for share in table.shares],
        wrong=list(table.wrong),
    )


def _survey(survey: Survey) -> Data:
    memories = [
        data(**memory.model_dump(exclude={"step"}), step=str(memory.step), label=EVIDENCE_LABELS[memory.fault])
        for rate in survey.rates()
        for memory in survey.with_fault(rate.fault)
    ]
    return data(rates=_table(rates_table(survey)), memories=memories)
