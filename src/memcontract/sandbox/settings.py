"""All of the sandbox's options: those of its pipeline, and the ways in which it is to misbehave."""

from typing import Annotated

from pydantic import AfterValidator, Field

from memcontract.base.errors import Invalid
from memcontract.base.wording import suggest
from memcontract.model.base import Many, Text
from .faults import FAULTS
from .pipeline import Pipeline


def known_fault(name: str) -> str:
    if name not in FAULTS:
        raise Invalid(f"there is no fault `{name}`", suggest(name, FAULTS))
    return name


FaultName = Annotated[str, AfterValidator(known_fault)]


class SandboxSettings(Pipeline):
    fault: Many[FaultName] = Field((), description="One or more faults, by name.")
    faults: Many[FaultName] = Field((), description="Another name for `fault`.")
    fault_cases: Many[Text] = Field(
        (),
        description="Only these cases meet the faults. Ids are told apart by the ASCII letters and digits of their "
        "first 30 characters.",
    )
    noise: Annotated[float, Field(ge=0, le=1, description="The chance that an add stores nothing.")] = 0.0
    seed: int | None = Field(None, description="Makes the noise the same in every run.")

    @property
    def all_faults(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.fault + self.faults))
