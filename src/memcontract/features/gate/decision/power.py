"""How small a drop a suite can catch, and what it would take to decide a doubtful one. All of it is estimated."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import comb, sqrt
from statistics import NormalDist

from memcontract.model.verdict import Detectable
from .exact import fisher
from .means import LOOKS, WORTH_ANOTHER_LOOK
from .pairs import Pair, Terms
from .single import CRITICAL_LOOKS, MOST_REPEATS, critical_level, repeats_to_confirm

POWER = 0.8
_NORMAL = NormalDist()


def _rate(pair: Pair) -> float:
    return sum(pair.before.passes) / len(pair.before.passes)


def repeats_by_case(pairs: Sequence[Pair], terms: Terms) -> dict[str, int | None]:
    """The failed repeats that would show each case to be broken, or None where no number would."""
    if terms.deterministic:
        return {pair.id: 0 if pair.before.passes[0] else None for pair in pairs}
    level = terms.settings.significance / (1 + sum(1 - _rate(pair) for pair in pairs if _rate(pair)))

    def repeats(pair: Pair) -> int | None:
        if not terms.paired:
            return repeats_to_confirm(sum(pair.before.passes), len(pair.before.passes), level)
        counts = range(1, MOST_REPEATS + 1)
        return next((n for n in counts if fisher(round(_rate(pair) * (n + 1)), n + 1, 0, n) <= level), None)

    return {pair.id: repeats(pair) for pair in pairs}


def detectable(pairs: Sequence[Pair], terms: Terms, repeats: dict[str, int | None]) -> Detectable:
    counted = [pair for pair in pairs if not pair.pending]
    protected = [pair for pair in counted if repeats[pair.id] is not None]
    if terms.deterministic or not counted:
        return Detectable(overall=1 / len(counted), one_case=1.0) if protected else Detectable()
    kinds = Counter((_rate(pair), len(pair.before.passes)) for pair in counted)
    mean = sum(map(_rate, counted)) / len(counted)

    def all_fall(drop: float) -> float:
        return _caught_in_mean(
            [(count, rate, n, rate * (1 - drop / mean)) for (rate, n), count in kinds.items()], terms
        )

    def one_falls(pair: Pair, drop: float) -> float:
        rate, samples = _rate(pair), len(pair.before.passes)
        others = [(count, *kind, kind[0]) for kind, count in (kinds - Counter([(rate, samples)])).items()]
        confirmed = (1 - rate + drop) ** (1 + (repeats[pair.id] or 0))
        return max(confirmed, _caught_in_mean([*others, (1, rate, samples, rate - drop)], terms))

    ordinary = max((pair for pair in protected if not pair.critical), key=_rate, default=None)
    critical = max((pair for pair in pairs if pair.critical), key=_rate, default=None)
    level = critical_level(pairs, terms)
    return Detectable(
        overall=_smallest(all_fall, mean) if mean and not terms.shard else None,
        one_case=ordinary and _smallest(lambda drop: one_falls(ordinary, drop), _rate(ordinary)),
        critical_case=critical
        and _smallest(lambda drop: _caught_critical(critical, drop, terms, level), _rate(critical)),
    )


def _smallest(chance: Callable[[float], float], largest: float) -> float | None:
    if chance(largest) < POWER:
        return None
    low, high = 0.0, largest
    for _ in range(12):
        middle = (low + high) / 2
        low, high = (low, middle) if chance(middle) >= POWER else (middle, high)
    return round(high, 3)


def _caught_in_mean(kinds: Sequence[tuple[int, float, int, float]], terms: Terms) -> float:
    """A kind is a number of cases, their rate before, the samples that it comes from, and their rate after."""
    cases = sum(count for count, *_ in kinds)
    drop = sum(count * (before - after) for count, before, _, after in kinds) / cases
    margin, chance = terms.settings.margin, 1.0
    for look in LOOKS:
        spread = alike = 0.0
        for count, before, samples, after in kinds:
            samples = look if terms.paired else samples
            pooled = (before * samples + after * look) / (samples + look)
            spread += count * (before * (1 - before) / samples + after * (1 - after) / look)
            alike += count * pooled * (1 - pooled) * (1 / samples + 1 / look) * (samples + look) / (samples + look - 1)
        if look in WORTH_ANOTHER_LOOK:
            bar = margin * WORTH_ANOTHER_LOOK[look]
        else:
            bar = max(margin, (_critical_z(terms) * sqrt(alike) + 0.5 / look) / cases)
        chance *= _NORMAL.cdf((drop - bar) * cases / sqrt(spread)) if spread > 0 else drop >= bar
    return chance


def _caught_critical(pair: Pair, drop: float, terms: Terms, level: float) -> float:
    after = max(0.0, _rate(pair) - drop)

    def at(look: int) -> float:
        samples = look if terms.paired else len(pair.before.passes)
        low = (
            count for count in range(look + 1) if fisher(round(_rate(pair) * samples), samples, count, look) <= level
        )
        return sum(comb(look, count) * after**count * (1 - after) ** (look - count) for count in low)

    return max(map(at, CRITICAL_LOOKS))


def _critical_z(terms: Terms) -> float:
    return -_NORMAL.inv_cdf(terms.settings.significance / len(LOOKS))


def growth_to_decide(p_value: float, terms: Terms) -> float:
    """How many times the present evidence would give a drop of the same size its support, four times in five."""
    seen = -_NORMAL.inv_cdf(min(max(p_value, 1e-12), 0.25))
    return max(1.5, ((_critical_z(terms) + _NORMAL.inv_cdf(POWER)) / seen) ** 2)
