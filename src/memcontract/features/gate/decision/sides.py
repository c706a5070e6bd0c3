"""Boils samples down to what the rule needs, and converts that to and from a baseline file."""

from collections.abc import Collection
from statistics import fmean

from memcontract.model.baseline import CaseBaseline, SearchBaseline, Setup
from memcontract.model.case import Case
from memcontract.model.results import Finding, Sample, SearchScore
from memcontract.model.verdict import Hit
from .pairs import SearchLog, Side

MOST_TEXTS = 10
LONGEST_TEXT = 240
DIGITS = 6
"""Both sides are rounded alike, or a stored value would differ from the same value drawn again."""


def finding_name(finding: Finding) -> str:
    """Its kind and its assertion, which stay the same from sample to sample: `missing in step 2 at must_include.0`."""
    key = ".".join(map(str, finding.path[2:]))
    return f"{finding.kind} in step {finding.step}" + (f" at {key}" if key else "")


def findings_that_count(sample: Sample, ignoring: Collection[str]) -> list[Finding]:
    return [finding for finding in sample.findings if not finding.excused and finding.kind not in ignoring]


def _is_only_unsure(sample: Sample) -> bool:
    """The judge doubts what the service wrote, and nothing broke off."""
    return sample.history.has_unsure_verdict and not sample.history.error


def has_verdict(sample: Sample) -> bool:
    """A failure in a sample that then broke off does not count: in an outage, only failures would be left."""
    whole = not sample.reason or _is_only_unsure(sample)
    return sample.outcome not in ("error", "skipped") and (whole or sample.is_grave)


def add_sample(side: Side, case: Case, sample: Sample, ignoring: Collection[str] = ()) -> None:
    """`ignoring` names the kinds of finding that do not count."""
    findings = findings_that_count(sample, ignoring)
    side.sighted.update("never" if finding.never else finding.kind for finding in findings)
    if not has_verdict(sample):
        side.errors += 1
        side.unsure += _is_only_unsure(sample)
        return
    passed = not findings
    for finding in findings:
        side.findings.setdefault(finding_name(finding), set()).add(len(side.passes))
    side.pending += passed and any(finding.excused and finding.kind not in ignoring for finding in sample.findings)
    if passed not in side.listings:
        side.listings[passed] = _remembered(case, sample)
    _add_scores(side, sample.searches)
    side.passes.append(int(passed))


def _add_scores(side: Side, scores: Collection[SearchScore]) -> None:
    earlier = len(side.passes)
    values: dict[str, list[float]] = {}
    for score in scores:
        fresh = SearchLog(score.query, score.tags, score.critical, found=[[0] * earlier for _ in score.ranks])
        log = side.searches.setdefault((score.step, score.part), fresh)
        for name, value in score.metrics.items():
            log.metrics.setdefault(name, []).append(round(value, DIGITS))
            values.setdefault(name, []).append(value)
        for found, rank in zip(log.found, score.ranks, strict=False):
            found.append(int(rank is not None))
        hits = tuple(Hit(text=_clipped(text), relevant=rank in score.ranks) for rank, text in enumerate(score.hits, 1))
        log.best = hits if log is fresh else max(log.best, hits, key=_merit)
        log.worst = hits if log is fresh else min(log.worst, hits, key=_merit)
    for log in side.searches.values():
        for found in log.found:
            found.extend([0] * (earlier + 1 - len(found)))  # the sample broke off before this search
    for name, scored in values.items():
        side.metrics.setdefault(name, []).append(round(fmean(scored), DIGITS))


def _merit(hits: tuple[Hit, ...]) -> tuple[int, float]:
    ranks = [rank for rank, hit in enumerate(hits, 1) if hit.relevant]
    return len(ranks), sum(1 / rank for rank in ranks)


def _remembered(case: Case, sample: Sample) -> tuple[str, ...] | None:
    """The users' last listings."""
    users = {action.key: action.user for action in case.actions if action.step.shows == "listing"}
    steps = (record for record in sample.history.steps if record.key in users)
    listings = {users[record.key]: record.memories for record in steps if record.memories is not None}
    if not listings:
        return None
    memories = (memory for listing in listings.values() for memory in listing)
    texts = sorted(_clipped(memory.text) for memory in memories if not memory.owner)
    more = len(texts) - MOST_TEXTS
    return (*texts[:MOST_TEXTS], f"(and {more} more)") if more > 1 else tuple(texts)


def _clipped(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"


def to_baseline(side: Side, fingerprint: str, setup: Setup) -> CaseBaseline:
    searches = (
        SearchBaseline(
            step=step,
            part=part,
            query=log.query,
            metrics={name: round(fmean(values), DIGITS) for name, values in log.metrics.items()},
            found=tuple(map(sum, log.found)),
            hits=log.best[:MOST_TEXTS],
        )
        for (step, part), log in sorted(side.searches.items())
    )
    return CaseBaseline(
        passed=sum(side.passes),
        samples=len(side.passes),
        fingerprint=fingerprint,
        findings={name: len(samples) for name, samples in sorted(side.findings.items())},
        setup=setup,
        remembered=side.remembered(passing=True),
        metrics={name: tuple(sorted(values)) for name, values in side.metrics.items()},
        searches=tuple(searches),
    )


def from_baseline(baseline: CaseBaseline) -> Side:
    def spelt_out(count: int) -> list[int]:
        return [1] * count + [0] * (baseline.samples - count)

    searches = {
        (search.step, search.part): SearchLog(
            search.query,
            metrics={name: [mean] for name, mean in search.metrics.items()},
            found=list(map(spelt_out, search.found)),
            best=search.hits,
        )
        for search in baseline.searches
    }
    metrics = {name: list(values) for name, values in baseline.metrics.items()}
    return Side(
        spelt_out(baseline.passed),
        findings={name: set(range(count)) for name, count in baseline.findings.items()},
        findings_known=baseline.names_its_findings,
        sighted={name.partition(" ")[0] for name in baseline.findings},
        metrics=metrics,
        searches=searches,
        listings={True: baseline.remembered},
    )
