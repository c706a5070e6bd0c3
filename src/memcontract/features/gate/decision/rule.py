"""The sequential rule.

It keeps no state: every test reads fixed positions in each case's list of samples. So samples that were drawn for one
test serve the others without bias, and a stored list gives the same verdict as the live run that made it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from . import series
from .means import Result, follow_drop, follow_floor
from .pairs import Pair, Terms
from .single import Check, check_critical, confirm_failures


@dataclass(frozen=True)
class Assessment:
    pairs: Sequence[Pair]
    """The cases that have a sample on both sides."""
    unsampled: Sequence[Pair]
    terms: Terms
    checks: Sequence[Check] = ()
    drops: Sequence[Result] = ()
    floors: Sequence[Result] = ()

    @property
    def regressed(self) -> bool:
        return self._leaked or "fell" in self._statuses()

    @property
    def doubtful(self) -> bool:
        return "doubtful" in self._statuses()

    @property
    def _leaked(self) -> bool:
        return any(pair.after.leaked for pair in (*self.pairs, *self.unsampled))

    def _statuses(self) -> set[str]:
        return {check.status for check in self.checks} | {result.status for result in (*self.drops, *self.floors)}

    def next_samples(self) -> dict[str, int]:
        """By case, how many samples there should be after the next round. Empty once there is nothing more to draw."""
        if self._leaked:
            return {}
        for stage in self._stages():
            if wanted := _most((pair, count) for pair, count in stage if not pair.spent):
                return wanted
        return {}

    def lacking(self) -> dict[str, int]:
        """Every sample that the rule is waiting for, whether or not it can be had."""
        return _most(wish for stage in self._stages() for wish in stage)

    def _stages(self) -> Iterator[list[tuple[Pair, int]]]:
        yield [(pair, 1) for pair in self.unsampled]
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
    if unsampled:
        pairs = [pair for pair in pairs if terms.drawn(pair)]
    checks = [*confirm_failures(pairs, terms), *check_critical(pairs, terms)]
    if terms.shard:
        return Assessment(pairs, unsampled, terms, checks)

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
    held = [follow_floor(one, terms, floor) for one, floor in floors if one.rows and not unsampled]
    return Assessment(pairs, unsampled, terms, checks, drops, held)
