"""The steps that neither write nor read."""

from typing import Literal

from pydantic import Field

from memcontract.base.wording import describe_duration
from memcontract.model.actor import Actor
from memcontract.model.base import Duration
from memcontract.model.step import Step


class WaitStep(Step):
    verb = "wait"
    has_user = False
    wait: Duration = Field(description="Let time pass.")

    @property
    def sleeps_for(self) -> float:
        return self.wait

    @property
    def subject(self) -> str:
        return f"{self.wait:g}s"

    def take(self, actor: Actor) -> None:
        actor.sleep(self.wait)


class AdvanceStep(Step):
    verb = "advance"
    has_user = False
    advance: Duration = Field(description="Move the target's clock. Where it has none, up to 2 minutes are waited.")

    @property
    def advances_by(self) -> float:
        return self.advance

    @property
    def subject(self) -> str:
        return describe_duration(self.advance)

    def take(self, actor: Actor) -> None:
        actor.advance(self.advance)


class RestartStep(Step):
    verb = calls = "restart"
    needs_allow = runs_alone = True
    restart: Literal["service"] = Field(
        description="Restart the service while no other case plays. The target must `allow` it."
    )

    def take(self, actor: Actor) -> None:
        actor.restart()
