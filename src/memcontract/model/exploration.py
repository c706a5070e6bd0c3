"""What `explore` covered, as its run record holds it."""

from pydantic import Field

from .base import Record


class ExtractionRate(Record):
    name: str
    """Such as "facts kept"."""
    sessions: int
    """How many came before the read."""
    right: int
    total: int
    low: float
    high: float
    """With `low`, the 95% interval of the share that was right."""


class Gap(Record):
    what: str
    why: str


class Coverage(Record):
    seed: int
    histories: int
    """Those that gave a verdict."""
    command: str = ""
    """Plays the same histories again, and saves what they find."""
    saved: tuple[str, ...] = ()
    """The ids of the record's cases that have files in the suite."""
    covered: dict[str, int] = Field(default_factory=dict)
    """For each ingredient, how many of them had it. The commonest comes first."""
    pairs: int = 0
    """How many pairs of ingredients met in one history."""
    not_covered: tuple[Gap, ...] = ()
    doubts: tuple[str, ...] = ()
    """Sentences on histories without a verdict, and on failures that did not come back."""
    rates: tuple[ExtractionRate, ...] = ()
    """Only `--conversations` has these, and it has no `covered`."""
