"""Retrieval metrics, as trec_eval defines them, for searches that say what is `relevant`."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from pydantic import Field

from memcontract.model.base import Many, Range, Text
from memcontract.model.case import Action, Case
from memcontract.model.history import OTHER_CASE, STRANGER, Memory
from memcontract.model.matcher import Relevant
from memcontract.model.results import SearchScore
from .context import Check, CheckContext
from .matchers import Judged, matches


def metric_names(limit: int, *, answerable: bool = True) -> tuple[str, ...]:
    """A search with `relevant: []` is not answerable: it has nothing to find, so only its noise is measured."""
    found = (f"precision@{limit}", f"recall@{limit}", "mrr", f"ndcg@{limit}") if answerable else ()
    return (*found, f"noise@{limit}")


class Metrics(Check):
    rests_on_absence = False
    steers = "never"
    relevant: Many[Relevant] | None = Field(None, description="What a good search finds; [] if nothing should be.")
    metrics: dict[str, Range] = Field(default_factory=dict, description="Bounds such as {recall@5: {min: 0.8}}.")
    tags: Many[Text] = Field((), description="Groups that this search's metrics count towards.")
    critical: bool = Field(False, description="The gate blocks when a relevant memory drops out of these hits.")

    def check(self, seen: CheckContext) -> None:
        if self.relevant is None:
            return
        search = seen.step.search_settings(seen.target.search) or seen.target.search
        with seen.attempt():
            score = score_search(self, seen.case, seen.action, seen.record.memories or (), search.size, seen.judged)
            seen.scores.append(score)
            for name, bounds in self.metrics.items():
                if name not in score.metrics:
                    seen.doubt(f"`{name}` is not defined for this search")
                elif not bounds.holds(round(score.metrics[name], 9)):
                    message = f"{name}: expected {bounds.describe()}, got {score.metrics[name]:.3g}"
                    seen.find("metric", message, ("metrics", name))
        listing = seen.user.listing
        held = seen.history.background + (len(listing.memories or ()) if listing else 0)
        if held <= search.size and (listing is None or listing.complete):
            seen.warnings.append(
                f"the scope holds {held} memories, no more than the limit of {search.size}, so any ranking finds them "
                "all; seed more, or give the target `background`"
            )

    def needs_a_memory(self) -> bool:
        return bool(self.relevant)


def score_search(
    step: Metrics, case: Case, action: Action, hits: Sequence[Memory], limit: int, judged: Judged
) -> SearchScore:
    relevant, hits = step.relevant or (), hits[:limit]
    ranked = [(rank, hit) for rank, hit in enumerate(hits, 1) if hit.owner not in (STRANGER, OTHER_CASE)]
    matching = [[rank for rank, hit in ranked if matches(wanted, hit, judged)] for wanted in relevant]
    ranks = tuple(found[0] if found else None for found in matching)
    useful = {rank for found in matching for rank in found}
    noise = (len(hits) - len(useful)) / len(hits) if hits else 0.0
    values = (*_ranking_metrics(ranks, [wanted.grade for wanted in relevant], limit), noise) if relevant else (noise,)
    return SearchScore(
        step=action.number,
        part=action.part,
        query=action.step.subject,
        tags=tuple(dict.fromkeys(case.tags + step.tags)),
        critical=step.critical or case.spec.critical,
        metrics=dict(zip(metric_names(limit, answerable=bool(relevant)), values, strict=True)),
        ranks=ranks,
        hits=tuple(hit.text for hit in hits),
    )


def _ranking_metrics(ranks: Sequence[int | None], grades: Sequence[int], limit: int) -> tuple[float, ...]:
    earned = [(rank, grade) for rank, grade in zip(ranks, grades, strict=True) if rank]
    earning_hits = {rank for rank, _ in earned}
    ideal = _discounted_gain([(1, grade) for grade in grades], limit)
    return (
        len(earning_hits) / limit,
        len(earned) / len(grades),
        1 / min(earning_hits) if earned else 0.0,
        _discounted_gain(earned, limit) / ideal,
    )


def _discounted_gain(earned: Iterable[tuple[int, int]], limit: int) -> float:
    """A hit that earns several grades counts as that many hits in a row, so that no ranking beats the ideal."""
    total, place = 0.0, 0
    for rank, grade in sorted(earned, key=lambda pair: (pair[0], -pair[1])):
        place = max(rank, place + 1)
        if place <= limit:
            total += grade / math.log2(place + 1)
    return total


def mean_metrics(scores: Iterable[SearchScore]) -> dict[str, float]:
    """Each metric's mean over the searches that have it."""
    values = defaultdict(list)
    for score in scores:
        for name, value in score.metrics.items():
            values[name].append(value)
    return {name: math.fsum(measured) / len(measured) for name, measured in values.items()}


def metrics_by_tag(scores: Iterable[SearchScore]) -> dict[str, dict[str, float]]:
    tagged = defaultdict(list)
    for score in scores:
        for tag in score.tags:
            tagged[tag].append(score)
    return {tag: mean_metrics(tagged[tag]) for tag in sorted(tagged)}
