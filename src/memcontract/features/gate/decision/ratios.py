"""Is the candidate slower than the other target, or does it return more, by more than `max_ratios` allows?

The other side's values are multiplied by the limit. If the candidate is just at that limit, the samples of one case are
then alike on both sides, so an exact test can ask how often chance would put so many of the high ones on its side.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, median

from memcontract.engine.figures import measurements
from memcontract.model.figures import NAMES, Ratio, Spread, Statistic, in_words, percentile
from memcontract.model.results import CaseResult
from memcontract.model.verdict import Reason
from .exact import stratified
from .means import LOOKS
from .pairs import Terms
from .sides import has_verdict

UNNOTICED_SECONDS = 0.01
"""Our own threads can delay one side by this much, and keep doing so."""
_FINE_POLLING = 0.05
"""How closely, in seconds, the polls of a steady service come to tell when a run ended."""
_TIMED_VERBS = {"add_latency": ("add",), "search_latency": ("search", "answer")}

_Samples = list[list[float]]
"""The values in each sample of one case, on one side."""


@dataclass(frozen=True)
class RatioResult:
    ratio: Ratio | None
    """None if the figure was not measured on both sides."""
    reason: Reason | None = None
    wants_samples: bool = False


def compare_figures(before: Sequence[CaseResult], after: Sequence[CaseResult], terms: Terms) -> list[RatioResult]:
    limits = terms.settings.max_ratios.model_dump(exclude_none=True)
    level = terms.settings.significance / len(LOOKS) / max(1, len(limits))
    others = {case.id: case for case in before}
    pairs = [(others[case.id], case) for case in after if case.id in others]
    statistics: dict[Statistic, str] = {"median": "", "p95": "_p95"}
    results: list[RatioResult] = []
    for name in NAMES:
        figure = _Figure(name, pairs)
        results += (figure.judge(each, limits.get(name + end), level, terms) for each, end in statistics.items())
    return results


class _Figure:
    def __init__(self, name: str, pairs: Sequence[tuple[CaseResult, CaseResult]]) -> None:
        self.name, self.is_time = name, name.endswith("latency")
        self.before: list[_Samples] = []
        self.after: list[_Samples] = []
        self.before_at_least: list[_Samples] = []
        self.after_at_least: list[_Samples] = []
        self.cases_to_time = sum(any(s.verb in _TIMED_VERBS.get(name, ()) for s in case.steps) for _, case in pairs)
        for other, case in pairs:
            before, after = list(self._samples(other)), list(self._samples(case))
            # Equal numbers of samples, so that a case weighs the same on both sides.
            if count := min(len(before), len(after)):
                self.before.append([[value for value, _ in sample] for sample in before[:count]])
                self.after.append([[value for value, _ in sample] for sample in after[:count]])
                self.before_at_least.append([[least for _, least in sample] for sample in before[:count]])
                self.after_at_least.append([[least for _, least in sample] for sample in after[:count]])

    def _samples(self, case: CaseResult) -> Iterator[list[tuple[float, float]]]:
        for sample in filter(has_verdict, case.samples):
            if values := [(value, least) for name, value, least in measurements(case, sample) if name == self.name]:
                yield values

    def judge(self, statistic: Statistic, limit: float | None, level: float, terms: Terms) -> RatioResult:
        if not self.before:
            return RatioResult(None, self._unmeasured() if limit else None)
        before, after = _level(self.before, statistic), _level(self.after, statistic)
        ratio = Ratio(name=self.name, statistic=statistic, baseline=before, candidate=after, limit=limit)
        slack = UNNOTICED_SECONDS if self.is_time else 1e-9
        if limit is None:
            return RatioResult(ratio)
        if after <= before * limit + slack:
            if len(self.before) * 2 < self.cases_to_time:  # the others came from cassettes
                return RatioResult(ratio, self._unmeasured(" in most cases"))
            # One poll may have seen both sides end, however far apart. Later adds are polled more closely.
            may_be_over = after > (_level(self.before_at_least, statistic) + _FINE_POLLING) * limit + slack
            return RatioResult(ratio, wants_samples=may_be_over)
        allowed = [[[value * limit + slack for value in sample] for sample in case] for case in self.before]
        is_over = _level(self.after_at_least, statistic) > before * limit + slack
        is_exact = terms.deterministic and not self.is_time
        if is_over and (is_exact or _p_value(allowed, self.after_at_least, statistic) <= level):
            reason = Reason(verdict="regressed", message=f"{_rise(ratio)}.", remedy=_RAISE_IT)
            return RatioResult(ratio.model_copy(update={"exceeded": True}), reason)
        why = "noise alone could do that" if is_over else "runs are not polled often enough to be sure"
        remedy = "Draw more samples with --samples, or add cases." if is_over else None
        return RatioResult(
            ratio, Reason(verdict="inconclusive", message=f"{_rise(ratio)}, but {why}.", remedy=remedy), True
        )

    def _unmeasured(self, where: str = "") -> Reason:
        message = f"`max_ratios` limits the {NAMES[self.name]}, which was not measured on both sides{where}."
        remedy = "Only a gate with --live or --record measures times, in cases that add and search."
        return Reason(verdict="inconclusive", message=message, remedy=remedy if self.is_time else "Add a search.")


_RAISE_IT = "If that is intended, raise the limit in `max_ratios` under [gate]."


def _level(cases: Sequence[_Samples], statistic: Statistic) -> float:
    spread = Spread.of([value for case in cases for sample in case for value in sample])
    return spread.median if statistic == "median" else spread.p95


def _p_value(before: Sequence[_Samples], after: Sequence[_Samples], statistic: Statistic) -> float:
    """A sample counts as a whole, since its calls share whatever slowed the service at the time."""
    strata = []
    for sides in zip(before, after, strict=True):
        means = [[fmean(sample) for sample in side] for side in sides]
        middle = median(means[0] + means[1])
        strata.append(([int(mean <= middle) for mean in means[0]], [int(mean <= middle) for mean in means[1]]))
    # Cases that stayed as they were outvote those that rose, so also ask who has the values above the pooled level.
    percent, of_sample = (50, fmean) if statistic == "median" else (90, max)
    high = percentile([value for case in (*before, *after) for sample in case for value in sample], percent)
    pooled = stratified(
        ([int(of_sample(sample) <= high) for sample in one], [int(of_sample(sample) <= high) for sample in other])
        for one, other in zip(before, after, strict=True)
    )
    return 2 * min(stratified(strata), pooled)


def _rise(ratio: Ratio) -> str:
    what = "median" if ratio.statistic == "median" else "95th percentile of the"
    before, after = (in_words(ratio.name, value) for value in (ratio.baseline, ratio.candidate))
    return f"The {what} {NAMES[ratio.name]} rose from {before} to {after}, more than {ratio.limit:g} times"
