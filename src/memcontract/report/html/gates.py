"""The page's data for a gate: its means, and both sides of a case."""

from collections.abc import Sequence

from memcontract.model.verdict import CaseChange, Change, Hit, RankingChange, Verdict
from .. import verdict
from ..text import step_number
from .samples import MOST_ROWS, Data, data, shown

_RATE_AXIS = "The drop is how many points lower the candidate is."
_METRIC_AXIS = "The drop is how much worse the candidate is. For noise, that is a rise."


def gate_data(gate: Verdict, target: str) -> Data:
    other = gate.against or f"the stored baseline of {target}"
    rates = [*([gate.pass_rate] if gate.pass_rate else []), *gate.tags]
    return data(
        sides=[*map(shown, verdict.sides(gate, target))],
        candidate=target,
        baseline=f"{target} at revision {other}" if gate.against_ref else other,
        reasons=[data(verdict=r.verdict, message=r.message, remedy=r.remedy) for r in gate.reasons],
        passRate=rates and data(title="Pass rate", axis=_RATE_AXIS, rows=[*map(_mean, rates)]),
        metrics=gate.metrics
        and data(
            title="Retrieval metrics",
            axis=_METRIC_AXIS,
            rows=[*map(_mean, gate.metrics)],
        ),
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


def change_data(change: CaseChange | None) -> Data | None:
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


def ranking_data(ranking: RankingChange) -> Data:
    def hits(found: Sequence[Hit]) -> list[Data]:
        return [data(text=hit.text, relevant=hit.relevant) for hit in found[:MOST_ROWS]]

    return data(
        step=step_number(ranking.step, ranking.part),
        query=ranking.query,
        lost=ranking.lost,
        moves=verdict.ranking_moves(ranking),
        sides=[hits(ranking.before), hits(ranking.after)],
    )
