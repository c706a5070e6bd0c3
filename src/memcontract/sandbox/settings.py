"""The sandbox's options."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Annotated

from pydantic import AfterValidator, Field

from memcontract.base.errors import UsageError
from memcontract.model.base import Duration, Many, Model, Positive, Text
from memcontract.model.validation import suggest

DEFAULT_GROUP = "default"
DEFAULT_TOPIC = "UserKnowledge"


def _known_fault(name: str) -> str:
    from memcontract.sandbox.faults import FAULTS

    if name not in FAULTS:
        raise ValueError(f"there is no fault `{name}`\n{suggest(name, FAULTS)}")
    return name


FaultName = Annotated[str, AfterValidator(_known_fault)]


class Topic(Model):
    keywords: Many[Text] = Field((), description="A fact with one of these words or phrases belongs here.")
    user_scoped: bool = Field(True, description="If false, all users of a group share the topic.")
    exclude: bool = Field(False, description="Facts of this topic are not stored.")


class Buffer(Model):
    """Adds wait at `in_buffer` until a scope has `adds` of them, or the first is `seconds` old."""

    groups: Annotated[Many[Text], Field(min_length=1, description="The groups whose adds are buffered.")]
    adds: Positive = 2
    seconds: Duration | None = None


class SandboxSettings(Model):
    fault: Many[FaultName] = ()
    faults: Many[FaultName] = ()
    fault_cases: Many[Text] = Field((), description="Only these cases' users meet the faults (default: everyone).")
    noise: Annotated[float, Field(ge=0, le=1, description="The chance that an add stores nothing.")] = 0.0
    seed: int | None = Field(None, description="Makes the noise the same in every run.")
    run_seconds: Duration = Field(0.0, description="How long an add takes.")
    topics: dict[str, Topic] = Field(default_factory=dict)
    only_topics: bool = Field(False, description="A fact that fits none of `topics` is not stored.")
    buffer: Buffer | None = None

    @property
    def all_faults(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self.fault + self.faults))

    def with_faults(self, names: Iterable[str]) -> SandboxSettings:
        try:
            return self.model_copy(update={"faults": (*self.faults, *map(_known_fault, names))})
        except ValueError as error:
            cause, _, remedy = str(error).partition("\n")
            raise UsageError(cause, remedy) from None
