"""The sequential rule.

It keeps no state: every test reads fixed positions in each case's list of samples. So samples that were drawn for one
test serve the others without bias, and a stored list gives the same verdict as the live run that made it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from . import series
from .critical import check_critical
from .grave import ALWAYS_GRAVE, check_sightings
from .means import Result, follow_drop, follow_floor
from .pairs import Check, Pair, Terms
from .suspects import follow_suspects

THOROUGH_SAMPLES = 4
"""Of every case. One that passes a quarter of the time gets through them once in 256 gates."""


@dataclass(frozen=True)
class Assessment:
    pairs: Sequence[Pair]
    """The cases that have a sample on both sides."""
    unsampled: Sequence[Pair]
    terms: Terms
    checks: Sequence[Check] = ()

    @cached_property
    def _means(self) -> tuple[list[Result], list[Result]]:
        """Worked out on demand, since a round that only repeats suspects does not need them."""
        return ([], []) if self.terms.shard else _follow_means(self.pairs, self.terms, complete=not self.unsampled)

    @property
    def drops(self) -> Sequence[Result]:
        return self._means[0]

    @property
    def floors(self) -> Sequence[Result]:
        return self._means[1]

    @property
    def regressed(self) -> bool:
        return "fell" in self._statuses()

    @property
    def doubtful(self) -> bool:
        return "doubtful" in self._statuses()

    def _statuses(self) -> set[str]:
        return {check.status for check in self.checks} | {result.status for result in (*self.drops, *self.floors)}

    def next_samples(self) -> dict[str, int]:
        """By case, how many samples there should be after the next round. Empty once there is nothing more to draw."""
        if any(check.sighted in ALWAYS_GRAVE for check in self.checks):
            return {}
        for stage in self._stages():
            if wanted := _most((pair, count) for pair, count in stage if not pair.spent):
                return wanted
        return {}

    def lacking(self) -> dict[str, int]:
        """Every sample that the rule is waiting for, whether or not it can be had."""
        return _most(wish for stage in self._stages() for wish in stage)

    def _stages(self) -> Iterator[list[tuple[Pair, int]]]:
        least = THOROUGH_SAMPLES if self.terms.thorough and not self.terms.deterministic else 1
        yield [(pair, least) for pair in (*self.unsampled, *self.pairs) if self.terms.drawn(pair) < least]
        # Failures are followed up even when the verdict is plain, since the report has to name what broke.
        yield [(check.pair, check.wanted) for check in self.checks if check.status == "open"]
        if not self.regressed:
            waiting = (result for result in (*self.drops, *self.floors) if result.status == "open")
            wishes = ((row.pair, result.wanted) for result in waiting for row in result.series.rows)
            yield [(pair, count) for pair, count in wishes if self.terms.drawn(pair) < count]


def _most(wishes: Iterator[tuple[Pair, int]]) -> dict[str, int]:
    wanted: dict[str, int] = {}
    for pair, count in wishes:
        wanted[pair.id] = max(count, wanted.get(pair.id, 0))
    return wanted


def assess(pairs: Sequence[Pair], terms: Terms) -> Assessment:
    unsampled = [pair for pair in pairs if not terms.drawn(pair)]
    checks = list(check_sightings(pairs, terms))
    if unsampled:
        pairs = [pair for pair in pairs if terms.drawn(pair)]
    checks += [*follow_suspects(pairs, terms), *check_critical(pairs, terms)]
    return Assessment(pairs, unsampled, terms, checks)


def _follow_means(pairs: Sequence[Pair], terms: Terms, complete: bool) -> tuple[list[Result], list[Result]]:
    """The drops, and the floors."""
    settings = terms.settings
    rate, metrics = series.pass_rate(pairs), series.metrics(pairs)
    drops = [follow_drop(rate, terms, settings.margin, settings.significance)] if rate.rows else []
    drops += [
        follow_drop(one, terms, settings.margin_of(one.name), settings.significance / len(metrics)) for one in metrics
    ]

    floors = [(series.pass_rate(pairs, tag), floor) for tag, floor in settings.tag_floors.items()]
    if settings.floor is not None:
        floors.insert(0, (rate, settings.floor))
    for name, lowest, highest in terms.bounds:
        for one in (one for one in metrics if one.name == name):
            if lowest is not None:
                floors.append((series.flip(one) if one.flipped else one, lowest))
            if highest is not None:
                floors.append((one if one.flipped else series.flip(one), 1 - highest))
    # A bound on the mean of all cases says nothing about the mean of some.
    return drops, [follow_floor(one, terms, floor) for one, floor in floors if one.rows and complete]
