"""What the rule works on: for each case, the samples of both sides in the order in which they were drawn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from memcontract.model.gate_settings import GateSettings
from memcontract.model.verdict import Hit, Tally

SearchKey = tuple[int, int]
"""A search's step and part."""
Status = Literal["held", "fell", "doubtful", "open"]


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
    unsure: int = 0
    """Errors that are the judge's doubt about what the service wrote, and so no outage."""
    findings: dict[str, set[int]] = field(default_factory=dict)
    """For each finding that `pending` does not excuse, the samples that had it, by their place in `passes`."""
    findings_known: bool = True
    """False for a baseline that holds failures, and does not say which."""
    sighted: set[str] = field(default_factory=set)
    """The kinds of finding, and `never`, seen in any sample at all, even one that then broke off."""
    metrics: dict[str, list[float]] = field(default_factory=dict)
    """For each metric, the mean over the case's searches in every sample that got as far as scoring them."""
    searches: dict[SearchKey, SearchLog] = field(default_factory=dict)
    listings: dict[bool, tuple[str, ...] | None] = field(default_factory=dict)
    """What was remembered at the end of the first sample that passed, and of the first that failed."""

    def remembered(self, *, passing: bool) -> tuple[str, ...] | None:
        """From a sample that passed, or from one that failed, as far as there is a choice."""
        return self.listings.get(passing, self.listings.get(not passing))

    def without(self, finding: str) -> list[int]:
        """Like `passes`, were this the only finding that counts."""
        had = self.findings.get(finding, set())
        if finding.startswith("rank "):  # a memory that is found too low has not got worse than one that was missing
            had = had | self.findings.get(finding.replace("rank", "missing", 1), set())
        return [int(index not in had) for index in range(len(self.passes))]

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
class Check:
    """What the samples say of one case, or of the one thing in it that `search`, `finding` or `sighted` names."""

    pair: Pair
    status: Status
    p_value: float | None = None
    wanted: int = 0
    search: SearchKey | None = None
    """A critical search that missed a relevant memory."""
    finding: str | None = None
    sighted: str | None = None
    """A kind of finding that blocks at first sight."""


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
    thorough: bool = False
    """A live `--strict` gate: every case gets several samples, and it takes more to clear a suspect."""

    def drawn(self, pair: Pair) -> int:
        count = len(pair.after.passes)
        return min(count, len(pair.before.passes)) if self.paired else count
