"""The config's `[gate]` table."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from memcontract.base.errors import Invalid
from .base import Model, Positive


def _no_percent(value: object) -> object:
    if isinstance(value, bool):
        raise Invalid("this must be a number", "Write a fraction such as 0.05.")
    if (isinstance(value, str) and "%" in value) or (isinstance(value, int | float) and value > 1):
        raise Invalid(f"`{value}` is not a fraction", "Write 5% as 0.05.")
    return value


def _metric_name(name: str) -> str:
    if not re.fullmatch(r"mrr|(precision|recall|ndcg|noise)(@[1-9][0-9]*)?", name):
        raise Invalid(f"`{name}` is not a metric", "Choose from: precision, recall, mrr, ndcg, noise, or `recall@5`.")
    return name


def _a_ratio(value: object) -> object:
    if isinstance(value, bool) or not isinstance(value, int | float) or value < 1:
        raise Invalid(f"`{value}` is not a ratio of at least 1", "To allow 20% more, write 1.2.")
    return value


MaxRatio = Annotated[float, BeforeValidator(_a_ratio), Field(json_schema_extra={"minimum": 1})] | None
Margin = Annotated[float, Field(gt=0, lt=1), BeforeValidator(_no_percent)]
Floor = Annotated[float, Field(ge=0, le=1), BeforeValidator(_no_percent)]


class MaxRatios(Model):
    add_latency: MaxRatio = Field(None, description="For the median time from sending an add until its run ends.")
    add_latency_p95: MaxRatio = Field(None, description="For the 95th percentile of that time.")
    search_latency: MaxRatio = Field(None, description="For the median time of a search.")
    search_latency_p95: MaxRatio = Field(None, description="For the 95th percentile of that time.")
    search_size: MaxRatio = Field(None, description="For the median number of characters that a search returns.")
    search_size_p95: MaxRatio = Field(None, description="For the 95th percentile of that number.")


class GateSettings(Model):
    margin: Margin = Field(0.05, description="The smallest drop in pass rate that matters.")
    significance: Annotated[float, Field(ge=1e-6, le=0.2), BeforeValidator(_no_percent)] = Field(
        0.01, description="The highest chance of a false alarm that each of the gate's tests may have."
    )
    budget: Positive | None = Field(None, description="The most case runs that one live gate may take.")
    floor: Floor | None = Field(None, description="The lowest pass rate to accept, whatever the baseline says.")
    tag_floors: dict[str, Floor] = Field(default_factory=dict, description="The same, for the cases with a tag.")
    metric_margin: Margin = Field(0.05, description="The smallest drop in a retrieval metric's mean that matters.")
    metric_margins: dict[Annotated[str, AfterValidator(_metric_name)], Margin] = Field(
        default_factory=dict, description="The same, for one metric: `mrr`, `recall` or `recall@5`."
    )
    max_ratios: MaxRatios = Field(
        default_factory=MaxRatios,
        description="With `--against`, how many times the other side's latency or result size the candidate may have.",
    )

    def margin_of(self, metric: str) -> float:
        margins = self.metric_margins
        return margins.get(metric, margins.get(metric.partition("@")[0], self.metric_margin))
