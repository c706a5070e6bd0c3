"""Has a mean over many cases (the pass rate, a retrieval metric) fallen, or left its bounds?"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import comb, sqrt
from statistics import NormalDist
from typing import NamedTuple

from .exact import stratified
from .pairs import Pair, Status, Terms

LOOKS = (1, 2, 4, 8)
"""The samples a case at which a mean is tested. The looks share the significance equally."""
LATEST_LOOK = 24
"""How far a metric's last look may be put off, where the baseline has few samples."""
WORTH_ANOTHER_LOOK = {1: 0.4, 2: 0.6, 4: 0.8}
"""The part of the margin by which a mean must be down, at each look, for sampling to go on."""
_FLAKY_DISCOUNT = 10
"""A case that failed one sample in this many counts half."""
ROUNDING = 1e-9
PASS_RATE = "pass rate"


class Row(NamedTuple):
    """One case's part in a mean. Values lie between 0 and 1, and higher is better."""

    pair: Pair
    weight: int
    before: Sequence[float]
    after: Sequence[float]


@dataclass(frozen=True)
class Series:
    name: str
    rows: Sequence[Row]
    tag: str | None = None
    flipped: bool = False
    """Lower is better for this metric, so the rows hold 1 minus each value."""

    def cut(self, look: int, paired: bool) -> list[Row]:
        rows = (Row(p, w, before[:look] if paired else before, after[:look]) for p, w, before, after in self.rows)
        return [row for row in rows if row.before and row.after]


@dataclass(frozen=True)
class Result:
    """`doubtful`: down by enough, without support. `open`: it takes `wanted` samples of each case to say."""

    series: Series
    status: Status
    look: int
    limit: float
    """The margin, or for a floor the floor."""
    p_value: float | None = None
    wanted: int = 0


def levels(rows: Sequence[Row]) -> tuple[float, float]:
    """The mean before and after. A case counts by its weight, however many samples it has."""
    weight = sum(row.weight for row in rows)
    before = sum(row.weight * sum(row.before) / len(row.before) for row in rows)
    after = sum(row.weight * sum(row.after) / len(row.after) for row in rows)
    return before / weight, after / weight


def drop_error(rows: Sequence[Row]) -> float:
    """The standard error of the drop."""
    variance = 0.0
    for _, weight, before, after in rows:
        if len(before) > 1 and len(after) > 1:
            variance += weight**2 * (_variance_of_mean(before) + _variance_of_mean(after))
        else:  # one sample shows no spread, so all of the difference is taken for noise
            variance += weight**2 * (sum(before) / len(before) - sum(after) / len(after)) ** 2
    # Samples that happen to agree do not show that all would: allow for two that might have gone the other way.
    unseen = 2 / sum(row.weight * len(row.after) for row in rows) ** 2
    return sqrt(variance / sum(row.weight for row in rows) ** 2 + unseen)


def _variance_of_mean(values: Sequence[float]) -> float:
    count = len(values)
    mean = sum(values) / count
    return sum((value - mean) ** 2 for value in values) / (count - 1) / count if count > 1 else 0.0


def p_value(series: Series, rows: Sequence[Row]) -> float:
    if series.name == PASS_RATE:
        return stratified((list(map(int, row.before)), list(map(int, row.after))) for row in rows)
    # The test needs whole scores. Rounding treats both sides alike, so it may cost power but never exactness.
    spans = [(row, min(*row.before, *row.after), max(*row.before, *row.after)) for row in rows]
    spans = [(row, low, high) for row, low, high in spans if high - low > ROUNDING]
    if not spans:
        return 1.0
    # The more cases and samples there are, the coarser the scores, which bounds the work.
    steps = max(2, min(32, round(100 / sqrt(len(spans))), 256 // max(len(row.after) for row in rows)))
    unit = max(row.weight * (high - low) for row, low, high in spans) / steps

    def scores(values: Sequence[float], weight: int, low: float) -> list[int]:
        return [round(weight * (value - low) / unit) for value in values]

    return stratified(
        (scores(row.before, row.weight, low), scores(row.after, row.weight, low)) for row, low, _ in spans
    )


def follow_drop(series: Series, terms: Terms, margin: float, significance: float) -> Result:
    # A pass rate matters from its margin on, and a metric only beyond it.
    enough = margin - ROUNDING if series.name == PASS_RATE else margin + ROUNDING
    level = significance / len(LOOKS)

    def judge(rows: Sequence[Row], look: int) -> Result:
        before, after = levels(rows)
        drop = before - after
        if drop >= enough:
            chance = None if terms.deterministic else p_value(series, rows)
            supported = chance is None or chance <= level
            return Result(series, "fell" if supported else "doubtful", look, margin, chance)
        discounted = series.name == PASS_RATE and not terms.paired
        bar = worth_another_look(look, margin, len(rows) if discounted else None)
        near = bar is not None and (_steady_drop(rows) if discounted else drop) >= bar - ROUNDING
        unsure = near and not terms.deterministic and drop + 2 * drop_error(rows) >= margin
        return Result(series, "doubtful" if unsure else "held", look, margin)

    last = LOOKS[-1] if series.name == PASS_RATE else _last_look(series, terms, level)
    return _follow(series, terms, judge, margin, last)


def worth_another_look(look: int, margin: float, cases: int | None) -> float | None:
    """The drop at which sampling goes on; None at the last look. Of so many `cases`, one failure is not enough."""
    if look not in WORTH_ANOTHER_LOOK:
        return None
    return max(margin * WORTH_ANOTHER_LOOK[look], min(0.8 * margin, 1.6 / cases) if cases else 0)


def _steady_drop(rows: Sequence[Row]) -> float:
    """The drop in pass rate, where a case counts for less the more often it failed before.

    It only decides whether to sample on. Cases that were always flaky would set that off by their own noise.
    """
    drop = weights = 0.0
    for row in rows:
        before, after = sum(row.before) / len(row.before), sum(row.after) / len(row.after)
        weight = 1 / (1 + _FLAKY_DISCOUNT * (1 - before))
        drop += weight * (before - after)
        weights += weight
    return drop / weights


def _last_look(series: Series, terms: Terms, level: float) -> int:
    """Late enough that one case could give support by itself: it may hold all the searches, and has no other test."""
    stored = max(len(row.before) for row in series.rows)
    looks = range(LOOKS[-1], LATEST_LOOK + 1)
    return next((n for n in looks if comb(n + (n if terms.paired else stored), n) * level >= 1), LOOKS[-1])


def follow_floor(series: Series, terms: Terms, floor: float) -> Result:
    def judge(rows: Sequence[Row], look: int) -> Result:
        shortfall = floor - levels(rows)[1]
        if shortfall <= ROUNDING:
            return Result(series, "held", look, floor)
        variance = sum(row.weight**2 * _variance_of_mean(row.after) for row in rows)
        noise = -NormalDist().inv_cdf(terms.settings.significance) * sqrt(variance) / sum(row.weight for row in rows)
        sure = terms.deterministic or (look >= LOOKS[-1] and shortfall > noise)
        return Result(series, "fell" if sure else "doubtful", look, floor)

    return _follow(series, terms, judge, floor, LOOKS[-1])


def _follow(
    series: Series, terms: Terms, judge: Callable[[Sequence[Row], int], Result], limit: float, last: int
) -> Result:
    """Take one look after another, for as long as the mean is in doubt or the samples are there already."""
    drawn = [terms.drawn(row.pair) for row in series.rows]
    looks = (1,) if terms.deterministic else (*LOOKS[:-1], max(last, min(drawn)))
    # A look at only some of the samples that every case has would add nothing but a chance of a false alarm.
    first = max((look for look in looks if look <= min(drawn)), default=1)
    result = Result(series, "doubtful", 0, limit)
    lacking = 0
    for look in looks[looks.index(first) :]:
        short = [row.pair for row, count in zip(series.rows, drawn, strict=True) if count < look]
        if short and result.status == "held":
            break
        if short:
            lacking = lacking or look
            # A few cases that can give no more must not hide a drop in all the others.
            if not all(pair.spent for pair in short) or len(short) * 2 >= len(drawn):
                wanted = lacking if all(pair.spent for pair in short) else look
                return Result(series, "open", result.look, limit, result.p_value, wanted)
        result = judge(series.cut(look, terms.paired), look)
        if result.status == "fell":
            return result
    return Result(series, "open", result.look, limit, result.p_value, lacking) if lacking else result
