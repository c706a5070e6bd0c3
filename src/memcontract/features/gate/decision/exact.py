"""Exact one-sided tests. Each gives the chance of an `after` this low or lower, were both sides alike."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb

_NEGLIGIBLE = 1e-16

_Distribution = tuple[int, Sequence[float]]
"""The lowest total, and the chances of it and of each total above it."""


@lru_cache(maxsize=65536)
def fisher(passed_before: int, before: int, passed_after: int, after: int) -> float:
    """Fisher's exact test."""
    passed, failed = passed_before + passed_after, before + after - passed_before - passed_after
    ways = sum(comb(passed, count) * comb(failed, after - count) for count in range(passed_after + 1))
    return ways / comb(before + after, after)


def stratified(strata: Iterable[tuple[Sequence[int], Sequence[int]]]) -> float:
    """A permutation test of the sum of all `after` scores, in which scores change sides within their stratum only.

    With scores of 0 and 1, this is the exact form of the Cochran-Mantel-Haenszel test.
    """
    observed = 0
    kinds: Counter[tuple[tuple[int, ...], int]] = Counter()
    for before, after in strata:
        pooled = tuple(sorted((*before, *after)))
        if before and after and pooled[0] != pooled[-1]:
            observed += sum(after)
            kinds[pooled, len(after)] += 1
    parts = [_repeated(_sum_of_drawn(*kind), count) for kind, count in kinds.items()]
    if not parts:
        return 1.0
    while len(parts) > 1:
        # Pairing the narrowest first keeps the work near linear in the number of strata.
        parts.sort(key=lambda part: len(part[1]))
        parts = [*map(_added, parts[::2], parts[1::2]), *parts[len(parts) // 2 * 2 :]]
    lowest, chances = parts[0]
    return min(1.0, sum(chances[: max(0, observed - lowest + 1)]))


@lru_cache(maxsize=4096)
def _sum_of_drawn(scores: tuple[int, ...], drawn: int) -> _Distribution:
    """The sum of `drawn` of the scores, taken at random without replacement."""
    ways = {(0, 0): 1}
    left = len(scores)
    for score, copies in Counter(scores).items():
        left -= copies
        grown: defaultdict[tuple[int, int], int] = defaultdict(int)
        for (taken, total), count in ways.items():
            for more in range(max(0, drawn - taken - left), min(copies, drawn - taken) + 1):
                grown[taken + more, total + more * score] += count * comb(copies, more)
        ways = grown
    lowest, highest, whole = min(ways)[1], max(ways)[1], comb(len(scores), drawn)
    return lowest, [ways.get((drawn, total), 0) / whole for total in range(lowest, highest + 1)]


def _repeated(part: _Distribution, times: int) -> _Distribution:
    if times == 1:
        return part
    half = _repeated(part, times // 2)
    twice = _added(half, half)
    return _added(twice, part) if times % 2 else twice


def _added(one: _Distribution, other: _Distribution) -> _Distribution:
    short, long = sorted((one[1], other[1]), key=len)
    chances = [0.0] * (len(short) + len(long) - 1)
    for start, weight in enumerate(short):
        if weight:
            span = slice(start, start + len(long))
            chances[span] = [old + weight * new for old, new in zip(chances[span], long, strict=True)]
    kept = [index for index, chance in enumerate(chances) if chance > _NEGLIGIBLE]
    return one[0] + other[0] + kept[0], chances[kept[0] : kept[-1] + 1]
