"""How quick a service is, and how much its searches return."""

from collections.abc import Sequence
from math import ceil
from statistics import median
from typing import Literal, Self

from .base import Record

Statistic = Literal["median", "p95"]

NAMES = {
    "add_latency": "add latency",
    "search_latency": "search latency",
    "search_size": "size of a search's results",
    "search_hits": "number of a search's results",
}


class Latency(Record):
    """How long one add or search took, from the attempt that the service accepted."""

    call: Literal["add", "search"]
    seconds: float
    """For an add, until its run was seen to have ended."""
    at_least: float
    """Until the run was last seen going on. Its true end lies between the two."""


class Spread(Record):
    count: int
    median: float
    p95: float

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        return cls(count=len(values), median=round(median(values), 4), p95=percentile(values, 95))


class Ratio(Record):
    """One figure on both sides of `gate --against`."""

    name: str
    statistic: Statistic
    baseline: float
    candidate: float
    limit: float | None = None
    """From `max_ratios`."""
    exceeded: bool = False
    """It is over the limit by more than noise explains, which blocks."""


def percentile(values: Sequence[float], percent: int) -> float:
    """The smallest of the values that at least `percent` of them do not exceed."""
    return sorted(values)[ceil(len(values) * percent / 100) - 1]


def in_words(name: str, value: float) -> str:
    if name.endswith("latency"):
        return f"{value * 1000:.3g} ms" if value < 0.9995 else f"{value:,.2f} s"
    unit = ("character", "characters") if name == "search_size" else ("memory", "memories")
    return f"{value:,.1f}".removesuffix(".0") + f" {unit[value != 1]}"
