"""What a run tells its listener while it goes on. Events may come from any thread."""

from collections.abc import Callable
from dataclasses import dataclass

from .results import Sample


@dataclass(frozen=True)
class SamplesPlanned:
    """More samples are about to be drawn. A gate sends this once a round."""

    target: str
    count: int
    live: bool
    unit: str = "sample"
    """What the progress line calls one of them."""
    plural: str | None = None


@dataclass(frozen=True)
class StepStarted:
    target: str
    case: str
    step: int
    verb: str


@dataclass(frozen=True)
class SampleFinished:
    target: str
    case: str
    sample: Sample
    counts: bool = True
    """False for one that is not among those planned, such as a try while shrinking."""


@dataclass(frozen=True)
class Notice:
    message: str


Event = SamplesPlanned | StepStarted | SampleFinished | Notice
Listener = Callable[[Event], None]


def ignore(event: Event) -> None:
    """The listener for when nobody watches."""
