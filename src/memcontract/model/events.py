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


@dataclass(frozen=True)
class Notice:
    message: str


Event = SamplesPlanned | StepStarted | SampleFinished | Notice
Listener = Callable[[Event], None]


def ignore(event: Event) -> None:
    """The listener for when nobody watches."""
