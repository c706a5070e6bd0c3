"""What differs between the two sides, as data for reports: by case, by mean and by search."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from memcontract.base.wording import listed
from memcontract.model.verdict import CaseChange, Change, Label, RankingChange
from . import series
from .exact import fisher
from .grave import SIGHTINGS
from .means import LOOKS, PASS_RATE, Result, Series, drop_error, levels
from .pairs import Check, Pair, SearchLog, Terms
from .rule import Assessment
from .sides import MOST_TEXTS

MOST_RANKINGS = 20
"""Besides those that block."""
_REACH = 2.4
"""Standard errors to either side of a drop. More than 1.96, since sampling stops at a look that its result chose."""


def case_changes(assessment: Assessment) -> list[CaseChange]:
    checks: defaultdict[str, list[Check]] = defaultdict(list)
    for check in assessment.checks:
        checks[check.pair.id].append(check)
    pairs = (*assessment.pairs, *assessment.unsampled)
    return [_case_change(pair, checks[pair.id], assessment.terms) for pair in pairs]


def _case_change(pair: Pair, checks: Sequence[Check], terms: Terms) -> CaseChange:
    label, note = _label(pair, checks, terms)
    worth_showing = terms.paired or label in ("broken", "unconfirmed", "fixed")
    return CaseChange(
        id=pair.id,
        label=label,
        baseline=pair.before.tally,
        candidate=pair.after.tally,
        note=note,
        critical=pair.critical,
        p_value=min((check.p_value for check in checks if check.p_value is not None), default=None),
        remembered_before=pair.before.remembered(passing=True) if worth_showing else None,
        remembered_after=pair.after.remembered(passing=False) if worth_showing else None,
    )


def _label(pair: Pair, checks: Sequence[Check], terms: Terms) -> tuple[Label, str | None]:
    before, after = pair.before.passes, pair.after.passes
    fallen = [check for check in checks if check.status == "fell"]
    if sighted := next((check.sighted for check in fallen if check.sighted), None):
        return "broken", f"It {SIGHTINGS[sighted]}."
    if not terms.drawn(pair):
        return "error", "It has no sample with a verdict."
    if fallen:
        if all(check.finding for check in fallen):
            return "broken", f"It fails in a new way: {listed([str(check.finding) for check in fallen], 3)}."
        if all(check.search for check in fallen) and (search := fallen[0].search):
            return "broken", f"The critical search in step {search[0]} lost a relevant memory."
        return "broken", "It passes far less often than it did." if any(after) else "It failed every time."
    unsettled = [check for check in checks if check.status in ("open", "doubtful")]
    if unsettled and (not all(after) or any(check.search or check.sighted for check in unsettled)):
        return "unconfirmed", "It failed, and there are too few samples to tell that from noise."
    if _improved(before, after, terms):
        return "fixed", None
    if not any(after) and not any(before):
        return "unchanged", "It fails on both sides."
    if not all(after):
        return "flaky", None if any(after) else "It failed, but passes too seldom on the other side to say more."
    return ("pending" if pair.after.pending else "unchanged"), None


def _improved(before: Sequence[int], after: Sequence[int], terms: Terms) -> bool:
    if all(after) and not any(before) and (terms.deterministic or len(before) >= 5):
        return True
    return fisher(sum(after), len(after), sum(before), len(before)) <= terms.settings.significance


def change(one: Series, terms: Terms, look: int, result: Result | None = None) -> Change:
    """The mean as it stood at `look`. Samples past that were drawn because a case had failed, and would skew it."""
    rows = one.cut(look, terms.paired)
    before, after = levels(rows)
    drop = before - after
    reach = 0.0 if terms.deterministic else _REACH * drop_error(rows)
    return Change(
        name=one.name,
        tag=one.tag,
        cases=len({row.pair.id for row in rows}),
        baseline=_tidy(1 - before if one.flipped else before),
        candidate=_tidy(1 - after if one.flipped else after),
        drop=_tidy(drop),
        interval=(_tidy(max(-1.0, drop - reach)), _tidy(min(1.0, drop + reach))),
        margin=terms.settings.margin if one.name == PASS_RATE else terms.settings.margin_of(one.name),
        p_value=result.p_value if result else None,
        regressed=bool(result and result.status == "fell"),
    )


def _tidy(value: float) -> float:
    return round(value, 6) + 0.0  # adding zero turns -0.0 into 0.0


def mean_changes(assessment: Assessment) -> list[Change]:
    """Pass rates, then metrics; each over the suite, then by tag."""
    pairs, terms = assessment.pairs, assessment.terms
    results = {result.series.name: result for result in assessment.drops}
    untested = [] if not terms.shard else [series.pass_rate(pairs), *series.metrics(pairs)]
    changes = [change(result.series, terms, result.look, result) for result in assessment.drops]
    for one in (*untested, *series.pass_rates_by_tag(pairs), *series.metrics_by_tag(pairs)):
        if one.rows:
            changes.append(change(one, terms, results[one.name].look if one.name in results else LOOKS[0]))
    return changes


def ranking_changes(assessment: Assessment) -> list[RankingChange]:
    lost = {(check.pair.id, check.search) for check in assessment.checks if check.status == "fell" and check.search}
    worse = []
    for pair in assessment.pairs:
        for key, after in pair.after.searches.items():
            if before := pair.before.searches.get(key):
                loss, blocks = _loss(before, after), (pair.id, key) in lost
                if loss > 1e-5 or blocks:
                    worse.append((blocks, loss, pair.id, key, before, after))
    worse.sort(key=lambda entry: (not entry[0], -entry[1]))
    return [
        RankingChange(
            case=case,
            step=key[0],
            part=key[1],
            query=after.query,
            critical=after.critical,
            lost=blocks,
            before=before.best[:MOST_TEXTS],
            after=after.worst[:MOST_TEXTS],
            metrics_before=_means(before),
            metrics_after=_means(after),
        )
        for blocks, _, case, key, before, after in worse[: len(lost) + MOST_RANKINGS]
    ]


def _means(search: SearchLog) -> dict[str, float]:
    return {name: _tidy(fmean(values)) for name, values in search.metrics.items()}


def _loss(before: SearchLog, after: SearchLog) -> float:
    return sum(
        (fmean(before.metrics[name]) - fmean(values)) * (-1 if series.lower_is_better(name) else 1)
        for name, values in after.metrics.items()
        if name in before.metrics
    )
