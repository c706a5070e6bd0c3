"""How small a drop a suite can catch, and what it would take to decide a doubtful one. All of it is estimated."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import comb, sqrt
from statistics import NormalDist

from memcontract.model.verdict import Detectable
from .critical import CRITICAL_LOOKS, critical_level
from .exact import fisher
from .means import LOOKS, worth_another_look
from .pairs import Pair, Terms
from .rule import THOROUGH_SAMPLES
from .suspects import MOST_REPEATS, TELLING_REPEATS, level_among, passes_to_clear, repeats_to_confirm, worth_repeating

POWER = 0.8
_NORMAL = NormalDist()


def _rate(pair: Pair) -> float:
    return sum(pair.before.passes) / len(pair.before.passes)


def _is_repeated(pair: Pair, terms: Terms) -> bool:
    samples = TELLING_REPEATS + 1 if terms.paired else len(pair.before.passes)
    return worth_repeating(round(_rate(pair) * samples), samples, terms)


def _expected_suspects(pairs: Sequence[Pair], terms: Terms) -> float:
    return 1 + sum(1 - _rate(pair) for pair in pairs if _is_repeated(pair, terms))


def repeats_by_case(pairs: Sequence[Pair], terms: Terms) -> dict[str, int | None]:
    """The failed repeats that would show each case to be broken, or None where no number would."""
    if terms.deterministic:
        return {pair.id: 0 if pair.before.passes[0] else None for pair in pairs}
    suspects = _expected_suspects(pairs, terms)

    def repeats(pair: Pair) -> int | None:
        if not _is_repeated(pair, terms):
            return None
        level = level_among(suspects, len(pair.before.passes), terms)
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
    suspects = _expected_suspects(pairs, terms)
    kinds = Counter((_rate(pair), len(pair.before.passes)) for pair in counted)
    mean = sum(map(_rate, counted)) / len(counted)

    def all_fall(drop: float) -> float:
        return _caught_in_mean(
            [(count, rate, n, rate * (1 - drop / mean)) for (rate, n), count in kinds.items()], terms
        )

    def one_falls(pair: Pair, drop: float) -> float:
        rate, samples = _rate(pair), len(pair.before.passes)
        others = [(count, *kind, kind[0]) for kind, count in (kinds - Counter([(rate, samples)])).items()]
        confirmed = _caught_alone(pair, rate - drop, terms, suspects)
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
        if (bar := worth_another_look(look, margin, None if terms.paired else cases)) is None:
            bar = max(margin, (_critical_z(terms) * sqrt(alike) + 0.5 / look) / cases)
        chance *= _NORMAL.cdf((drop - bar) * cases / sqrt(spread)) if spread > 0 else drop >= bar
    return chance


def _caught_alone(pair: Pair, after: float, terms: Terms, suspects: float) -> float:
    """It must fail in its first samples, and then not pass often enough in a row to be cleared."""
    named = 1 - after ** (THOROUGH_SAMPLES if terms.thorough else 1)
    kept = 1 - after ** passes_to_clear(terms)
    return (
        named
        * kept
        * _supported(pair, after, MOST_REPEATS, terms, level_among(suspects, len(pair.before.passes), terms))
    )


def _caught_critical(pair: Pair, drop: float, terms: Terms, level: float) -> float:
    return max(_supported(pair, _rate(pair) - drop, look, terms, level) for look in CRITICAL_LOOKS)


def _supported(pair: Pair, after: float, look: int, terms: Terms, level: float) -> float:
    """The chance that so many samples at the rate `after` give Fisher's test its support."""
    after, samples = max(0.0, after), look if terms.paired else len(pair.before.passes)
    low = (count for count in range(look + 1) if fisher(round(_rate(pair) * samples), samples, count, look) <= level)
    return sum(comb(look, count) * after**count * (1 - after) ** (look - count) for count in low)


def _critical_z(terms: Terms) -> float:
    return -_NORMAL.inv_cdf(terms.settings.significance / len(LOOKS))


def growth_to_decide(p_value: float, terms: Terms) -> float:
    """How many times the present evidence would give a drop of the same size its support, four times in five."""
    seen = -_NORMAL.inv_cdf(min(max(p_value, 1e-12), 0.25))
    return max(1.5, ((_critical_z(terms) + _NORMAL.inv_cdf(POWER)) / seen) ** 2)
