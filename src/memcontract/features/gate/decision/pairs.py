"""What the rule works on: for each case, the samples of both sides in the order in which they were drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from memcontract.model.gate_settings import GateSettings
from memcontract.model.verdict import Hit, Tally

SearchKey = tuple[int, int]
"""A search's step and part."""


@dataclass(slots=True)
class SearchLog:
    query: str
    tags: tuple[str, ...] = ()
    critical: bool = False
    metrics: dict[str, list[float]] = field(default_factory=dict)
    found: list[list[int]] = field(default_factory=list)
    """For each `relevant` matcher and each sample, 1 if a hit earned it."""
    best: tuple[Hit, ...] = ()
    worst: tuple[Hit, ...] = ()


@dataclass(slots=True)
class Side:
    """The samples of one case that have a verdict."""

    passes: list[int] = field(default_factory=list)
    """1 where nothing failed, or nothing but what `pending` excuses."""
    pending: int = 0
    errors: int = 0
    leaked: bool = False
    metrics: dict[str, list[float]] = field(default_factory=dict)
    """For each metric, the mean over the case's searches in every sample that got as far as scoring them."""
    searches: dict[SearchKey, SearchLog] = field(default_factory=dict)
    listings: dict[bool, tuple[str, ...] | None] = field(default_factory=dict)
    """What was remembered at the end of the first sample that passed, and of the first that failed."""

    def remembered(self, *, passing: bool) -> tuple[str, ...] | None:
        """From a sample that passed, or from one that failed, as far as there is a choice."""
        return self.listings.get(passing, self.listings.get(not passing))

    @property
    def passed_outright(self) -> bool:
        """Whether some sample passed with nothing for `pending` to excuse."""
        return sum(self.passes) > self.pending

    @property
    def tally(self) -> Tally:
        return Tally(passed=sum(self.passes), samples=len(self.passes), errors=self.errors)


@dataclass(slots=True)
class Pair:
    """A case that can be compared."""

    id: str
    before: Side
    after: Side
    tags: tuple[str, ...] = ()
    critical: bool = False
    pending: bool = False
    """It has a known failure, so it is watched for new ones but stays out of the pass rate."""
    spent: bool = False
    """No more samples can be had."""


@dataclass(frozen=True)
class Terms:
    """How to compare."""

    settings: GateSettings = field(default_factory=GateSettings)
    deterministic: bool = False
    paired: bool = False
    """`before` is another target that is sampled along with `after`, rather than a stored baseline."""
    shard: bool = False
    """These cases are one shard, which confirms its own failures and leaves all means to the merged gate."""
    bounds: Sequence[tuple[str, float | None, float | None]] = ()
    """The config's `[thresholds]`: a metric, with the lowest and highest mean to accept."""

    def drawn(self, pair: Pair) -> int:
        count = len(pair.after.passes)
        return min(count, len(pair.before.passes)) if self.paired else count
