"""The key `options`, which the steps that hand something to the service share."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field

from memcontract.model.base import Json
from memcontract.model.step import Step


class StepWithOptions(Step):
    options: Json = Field(default_factory=dict, description="Passed to the service's call as it is.")

    @property
    def call_options(self) -> Mapping[str, Any]:
        return self.options
