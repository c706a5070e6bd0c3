"""A gate's verdict, in the sentences and tables that every format shows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from memcontract.base.errors import Exit
from memcontract.base.wording import counted, listed
from memcontract.model.results import RunRecord
from memcontract.model.verdict import CaseChange, Change, Hit, RankingChange, Tally, Verdict
from .states import state_count
from .text import Line, Table, clip, line, step_number

UNCOMPARED = ("unconfirmed", "new", "edited", "error")
"""The labels of cases on which the gate has no verdict."""
_QUIET = ("unchanged", "pending", "skipped")
_MOST_RANKINGS = 5
_MOST_MEMORIES = 8
_MOST_ERRORS = 5


def sides(gate: Verdict, target: str) -> tuple[str, str]:
    return (gate.against, target) if gate.against else ("baseline", "candidate")


def advice(record: RunRecord) -> str:
    """What a gate's verdict means for the one who has to decide."""
    gate, code = record.gate, record.exit_code
    if not gate:
        return ""
    target = f"`{record.target}`"
    if code == Exit.FAILED:
        return f"Do not promote {target}."
    if code == Exit.NO_VERDICT:
        return f"Do not promote {target} yet: the gate has no verdict."
    if gate.verdict == "inconclusive":
        return f"Do not promote {target} on this alone: the gate does not block, but cannot rule out a drop."
    among = "" if record.selection.is_whole else " in the selected cases"
    return f"The gate found nothing{among} that stands against promoting {target}."


def label_counts(gate: Verdict) -> str:
    labels = Counter(change.label for change in gate.cases)
    return ", ".join(state_count(n, label) for label, n in labels.items())


def tally(side: Tally | None) -> str:
    if side is None:
        return "-"
    return f"{side}, {counted(side.errors, 'error')}" if side.errors else str(side)


def comparison(change: CaseChange, names: tuple[str, str]) -> str:
    pairs = zip(names, (change.baseline, change.candidate), strict=True)
    return ", ".join(f"{name} passed {tally(side)}" for name, side in pairs if side)


def level(change: Change, value: float) -> str:
    return f"{value:.1%}" if change.name == "pass rate" else f"{value:.3f}"


def distance(change: Change, value: float) -> str:
    """Points for a pass rate. Adding zero rids a rounded figure of its minus sign."""
    return f"{round(value * 100, 1) + 0:.1f}" if change.name == "pass rate" else f"{round(value, 3) + 0:.3f}"


def change_name(change: Change) -> str:
    return f"{change.name}, tag {change.tag}" if change.tag else change.name


def changes(gate: Verdict) -> list[Change]:
    return [*([gate.pass_rate] if gate.pass_rate else []), *gate.tags, *gate.metrics]


def notes(gate: Verdict) -> Iterator[str]:
    """What a reader needs in order to weigh the verdict."""
    if gate.under_test:
        yield f"Changed, and under test: {listed(gate.under_test)}."
    # More samples would not lift a regression, nor mend an error.
    erring = {change.id for change in gate.cases if change.label == "error"}
    if gate.verdict != "regressed" and (needs := {case: n for case, n in gate.needs.items() if case not in erring}):
        wanted = listed([f"{case} ({count})" for case, count in needs.items()])
        yield f"Still needed: at least {counted(sum(needs.values()), 'sample')}, of {wanted}."
    if len(gate.rankings) > _MOST_RANKINGS:
        yield f"The HTML report shows the {len(gate.rankings):,} searches that lost most, each on its case's page."
    if gate.too_flaky:
        yield f"Too flaky to protect, since even total failure would look like noise: {listed(gate.too_flaky)}."
    if gate.pass_rate and gate.deterministic:
        yield "The target is deterministic, so one sample decides each case."
    elif gate.pass_rate:
        yield _sensitivity(gate)


def _sensitivity(gate: Verdict) -> str:
    drops = {"overall": gate.detectable.overall, "in one case": gate.detectable.one_case}
    if any(change.critical for change in gate.cases):
        drops["in a critical case"] = gate.detectable.critical_case
    said = (f"{'none' if drop is None else f'{drop * 100:.0f} points'} {where}" for where, drop in drops.items())
    return f"The smallest drop that this suite catches four times in five: {', '.join(said)}."


def tables(gate: Verdict, target: str) -> Iterator[Table]:
    names = sides(gate, target)
    # An outage or a stale cassette hits every case alike, and the reasons tell it once.
    quiet = (*_QUIET, "error") if sum(change.label == "error" for change in gate.cases) > _MOST_ERRORS else _QUIET
    if moved := [change for change in gate.cases if change.label not in quiet]:
        rows = [[c.id, c.label, tally(c.baseline), tally(c.candidate), c.note or ""] for c in moved]
        yield Table("Cases (samples passed)", ["case", "label", *names, "note"], rows, (2, 3))
    # A tag earns a row only by a clear drop of its own, or a suite with many would bury the means.
    whole = {(c.name, c.cases, c.drop) for c in changes(gate) if not c.tag}
    means = [c for c in changes(gate) if not c.tag or (c.interval[0] > 0 and (c.name, c.cases, c.drop) not in whole)]
    if means:
        header = ["mean", "cases", *names, "drop", "95% interval", "margin", ""]
        unit = "the pass rate's drop is in points" + ("; for noise, a rise is a drop" if gate.metrics else "")
        yield Table(f"Means ({unit})", header, [*map(_mean_row, means)], range(1, 7))
    for ranking in gate.rankings[:_MOST_RANKINGS]:
        pairs = enumerate(zip_longest(ranking.before, ranking.after), 1)
        rows = [[str(rank), _hit(before), _hit(after)] for rank, (before, after) in pairs]
        yield Table(
            ranking_title(ranking),
            ["rank", *(f"{name} (* relevant)" for name in names)],
            rows,
            (0,),
            True,
            ranking_moves(ranking),
        )


def _mean_row(change: Change) -> list[str]:
    low, high = change.interval
    return [
        change_name(change),
        str(change.cases),
        level(change, change.baseline),
        level(change, change.candidate),
        distance(change, change.drop),
        "-" if low == high else f"{distance(change, low)} to {distance(change, high)}",
        distance(change, change.margin),
        "regressed" if change.regressed else "",
    ]


def ranking_moves(ranking: RankingChange) -> str:
    before, after = ranking.metrics_before, ranking.metrics_after
    moves = [f"{name} {was:.2f} to {after[name]:.2f}" for name, was in before.items() if after.get(name, was) != was]
    return ", ".join(["a critical search lost a relevant memory", *moves] if ranking.lost else moves)


def ranking_title(ranking: RankingChange) -> str:
    return f'Ranking in {ranking.case}, step {step_number(ranking.step, ranking.part)}: "{clip(ranking.query, 80)}"'


def _hit(hit: Hit | None) -> str:
    if hit is None:
        return ""
    return f"{'*' if hit.relevant else ' '} {hit.text if len(hit.text) <= 56 else hit.text[:53] + '...'}"


def remembered_lines(change: CaseChange, names: tuple[str, str]) -> Iterator[Line]:
    """What only one side held at the end."""
    before, after = change.remembered_before, change.remembered_after
    if before is not None and after is not None:
        yield from _only(f"Only {names[0]} remembered:", before, after, "red")
        yield from _only(f"Only {names[1]} remembered:", after, before, "green")


def _only(title: str, texts: Sequence[str], others: Sequence[str], colour: str) -> Iterator[Line]:
    shared = set(others)
    if own := [text for text in texts if text not in shared]:
        yield line(title, "bold")
        yield from (line(f"  {clip(text)}", colour) for text in own[:_MOST_MEMORIES])
        if len(own) > _MOST_MEMORIES:
            yield line(f"  and {len(own) - _MOST_MEMORIES:,} more", "dim")
