"""Has a `critical` case fallen? Each is sampled and tested by itself."""

from collections.abc import Sequence

from .exact import fisher
from .means import ROUNDING
from .pairs import Check, Pair, Terms

CRITICAL_LOOKS = (20, 40)
_CRITICAL_DOUBT = (0.15, 0.25)
"""At each of those looks, the drop without support that leaves a critical case in doubt."""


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
