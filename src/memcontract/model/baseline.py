"""A file under `baselines/`: how one case did on one target. It holds no date, so the same result gives no diff."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from .base import FORMAT_VERSION, Count, Record
from .verdict import Hit

MOST_SAMPLES = 1000

Share = Annotated[float, Field(ge=0, le=1, allow_inf_nan=False)]


class SearchBaseline(Record):
    step: int
    part: int = 0
    query: str
    metrics: dict[str, Share]
    """Means over the samples."""
    found: tuple[Count, ...] = ()
    """For each `relevant` matcher, the samples in which a hit earned it."""
    hits: tuple[Hit, ...] = ()
    """The best of the samples' rankings."""


class Setup(Record):
    """What was under test when samples were drawn."""

    settings: dict[str, Any] = Field(default_factory=dict)
    watch: dict[str, str] = Field(default_factory=dict)
    identity: str | None = None
    details: dict[str, str] = Field(default_factory=dict)
    """Digests of what else shapes behaviour, such as the variables in the options. Older files have none."""


class CaseBaseline(Record):
    version: int = FORMAT_VERSION
    case: str | None = None
    """Its id, which tells the file from a copy that someone keeps under another name. Older files have none."""
    passed: Count
    """Samples in which nothing failed, or nothing but what `pending` excuses."""
    samples: Annotated[int, Field(ge=1, le=MOST_SAMPLES)]
    fingerprint: str
    findings: dict[str, Count] = Field(default_factory=dict)
    """For each finding, the samples that had it."""
    setup: Setup = Field(default_factory=Setup)
    remembered: tuple[str, ...] | None = None
    metrics: dict[str, Annotated[tuple[Share, ...], Field(min_length=1)]] = Field(default_factory=dict)
    """For each metric, every sample's mean over the case's searches."""
    searches: tuple[SearchBaseline, ...] = ()

    @property
    def names_its_findings(self) -> bool:
        """An older file only counts its failures."""
        return bool(self.findings) or self.passed == self.samples

    @model_validator(mode="after")
    def _within_samples(self) -> Self:
        counts = [self.passed, *map(len, self.metrics.values()), *(n for s in self.searches for n in s.found)]
        counts += self.findings.values()
        if max(counts) > self.samples:
            raise ValueError(f"a count of {max(counts)} is more than the {self.samples} samples")
        return self
