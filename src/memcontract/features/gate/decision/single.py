"""Has one case broken, or one critical search lost a relevant memory?"""

from collections.abc import Sequence
from dataclasses import dataclass

from .exact import fisher
from .means import ROUNDING, Status
from .pairs import Pair, SearchKey, Terms

MOST_REPEATS = 12
RELIABLE = 0.8
"""A case that passed this often is repeated even where its few samples can never support a verdict."""
CRITICAL_LOOKS = (20, 40)
_CRITICAL_DOUBT = (0.15, 0.25)
"""At each of those looks, the drop without support that leaves a critical case in doubt."""


@dataclass(frozen=True)
class Check:
    """What the samples say of one case or, with `search`, of one relevant memory in a critical search."""

    pair: Pair
    status: Status
    p_value: float | None = None
    wanted: int = 0
    search: SearchKey | None = None


def confirm_failures(pairs: Sequence[Pair], terms: Terms) -> list[Check]:
    """One check for everything that failed in its first sample."""
    suspects: list[tuple[Pair, SearchKey | None, Sequence[int], Sequence[int]]] = []
    for pair in pairs:
        if not pair.after.passes[0]:
            suspects.append((pair, None, pair.before.passes, pair.after.passes))
        for key, search in pair.after.searches.items():
            if search.critical and key in pair.before.searches:
                both = zip(pair.before.searches[key].found, search.found, strict=False)
                suspects += [(pair, key, before, after) for before, after in both if not after[0]]
    if terms.deterministic:
        return [Check(pair, "fell" if before[0] else "held", search=key) for pair, key, before, _ in suspects]
    # What never passed can never raise an alarm, so it takes no share of the significance.
    level = terms.settings.significance / max(1, sum(terms.paired or any(before) for *_, before, _ in suspects))
    return [_confirm(pair, key, before, after, terms, level) for pair, key, before, after in suspects]


def _confirm(
    pair: Pair, search: SearchKey | None, before: Sequence[int], after: Sequence[int], terms: Terms, level: float
) -> Check:
    """The first failure only names the suspect, so the test counts the repeats alone."""
    drawn = terms.drawn(pair)
    chance = 1.0
    for repeats in range(MOST_REPEATS + 1):
        if drawn <= repeats:
            if chance <= level and pair.spent:
                break
            return Check(pair, "open", wanted=repeats + 1, search=search)
        if after[repeats]:
            return Check(pair, "held", search=search)
        seen = before[: repeats + 1] if terms.paired else before
        passed, to_come = sum(seen), MOST_REPEATS - repeats if terms.paired else 0
        chance = fisher(passed, len(seen), 0, repeats)
        # The merged gate will have more suspects than a shard, and so a stricter level: a shard takes every repeat.
        if chance <= level and not terms.shard:
            break
        if passed < RELIABLE * len(seen) and fisher(passed + to_come, len(seen) + to_come, 0, MOST_REPEATS) > level:
            return Check(pair, "held", search=search)
    return Check(pair, "fell" if chance <= level else "doubtful", chance, search=search)


def repeats_to_confirm(passed: int, samples: int, level: float) -> int | None:
    """How many failed repeats show that a case with this baseline is broken."""
    return next((count for count in range(1, MOST_REPEATS + 1) if fisher(passed, samples, 0, count) <= level), None)


def critical_level(pairs: Sequence[Pair], terms: Terms) -> float:
    return terms.settings.significance / len(CRITICAL_LOOKS) / max(1, sum(pair.critical for pair in pairs))


def check_critical(pairs: Sequence[Pair], terms: Terms) -> list[Check]:
    critical = [] if terms.deterministic else [pair for pair in pairs if pair.critical]
    level = critical_level(critical, terms)
    return [_check_critical(pair, terms, level) for pair in critical]


def _check_critical(pair: Pair, terms: Terms, level: float) -> Check:
    chance = None
    for look, doubt in zip(CRITICAL_LOOKS, _CRITICAL_DOUBT, strict=True):
        if terms.drawn(pair) < look:
            return Check(pair, "open", chance, wanted=look)
        before = pair.before.passes[:look] if terms.paired else pair.before.passes
        passed = sum(pair.after.passes[:look])
        drop = sum(before) / len(before) - passed / look + ROUNDING
        chance = fisher(sum(before), len(before), passed, look)
        if drop >= terms.settings.margin and chance <= level:
            return Check(pair, "fell", chance)
        if drop < max(doubt, terms.settings.margin):
            return Check(pair, "held", chance)
    return Check(pair, "doubtful", chance)
