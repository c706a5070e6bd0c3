"""The tables that every format shows."""

from collections.abc import Iterator, Sequence

from memcontract.model.results import RunRecord
from . import verdict
from .coverage import coverage_tables
from .figures import figures_table, ratios_table
from .states import state_name
from .summary import states
from .text import Table
from .wrong_memories import survey_tables

_METRIC_ORDER = ("recall", "precision", "mrr", "ndcg", "noise")


def metric_order(name: str) -> tuple[int, int, str]:
    family, _, depth = name.partition("@")
    return _METRIC_ORDER.index(family) if family in _METRIC_ORDER else len(_METRIC_ORDER), len(depth), name


def metrics_table(record: RunRecord) -> Table | None:
    groups = [("all searches", record.metrics), *((f"tag {t}", m) for t, m in sorted(record.metrics_by_tag.items()))]
    names = sorted({name for _, means in groups for name in means}, key=metric_order)
    if not names:
        return None
    rows = [[label, *(f"{means[name]:.3f}" if name in means else "-" for name in names)] for label, means in groups]
    return Table("Retrieval metrics", ["", *names], rows, range(1, len(names) + 1))


def measures(record: RunRecord, with_figures: bool = True) -> Iterator[Table]:
    """What was measured, apart from a gate's cases and means."""
    gate = record.gate
    if record.exploration:
        yield from coverage_tables(record.exploration)
    if not (gate and gate.metrics) and (means := metrics_table(record)):
        yield means
    if gate and gate.ratios:
        yield ratios_table(gate.ratios, verdict.sides(gate, record.target))
    elif with_figures and (figures := figures_table(record)):
        yield figures


def tables(record: RunRecord, with_figures: bool = True) -> list[Table]:
    return [
        *(survey_tables(record.survey) if record.survey else ()),
        *(verdict.tables(record.gate, record.target) if record.gate else ()),
        *measures(record, with_figures),
    ]


def matrix(records: Sequence[RunRecord]) -> Table | None:
    """Cases by target. Those on which the targets differ come first."""
    if len(records) < 2:
        return None
    outcomes = [states(record) for record in records]
    rows = [[id, *(state_name(known.get(id, "-")) for known in outcomes)] for id in sorted(set().union(*outcomes))]
    rows.sort(key=lambda row: (len(set(row[1:])) == 1, row[1] in ("passed", "unchanged")))
    return Table("Cases by target", ["Case", *(record.target for record in records)], rows)
