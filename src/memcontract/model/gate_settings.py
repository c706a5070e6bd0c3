"""The config's `[gate]` table."""

from __future__ import annotations

from pydantic import Field

from memcontract.model.base import Model


class GateSettings(Model):
    margin: float = Field(0.05, gt=0, lt=1, description="The smallest drop in pass rate that matters.")
