"""How an expectations file puts steps together: in a list, in `parallel` and in `repeat`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator, Discriminator, Field, Tag, field_validator

from memcontract.base.errors import Invalid, KeyPath
from memcontract.base.wording import suggest
from memcontract.model.base import DEFER_BUILD
from memcontract.model.case import Expectations
from memcontract.model.step import Step
from .registry import STEPS

MOST_ACTIONS = 10_000


class ParallelStep(Step):
    verb = "parallel"
    runs_alone = True
    parallel: tuple[AnyStep, ...] = Field(
        min_length=2, max_length=256, description="Start these steps at the same moment."
    )

    @field_validator("parallel")
    @classmethod
    def _flat(cls, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        for step in steps:
            if step.runs_alone:
                raise Invalid(f"`{step.verb}` cannot stand inside `parallel`", "Make it a step of its own.")
        return steps

    def batches(self, path: KeyPath, user: str) -> Iterator[list[tuple[Step, KeyPath, str]]]:
        user = self.user_or(user)
        steps = enumerate(step.inside(self) for step in self.parallel)
        yield [next(step.batches((*path, "parallel", index), user))[0] for index, step in steps]

    def map(self, change: Callable[[Step, KeyPath], Step], path: KeyPath) -> Step:
        inner = (step.map(change, (*path, "parallel", index)) for index, step in enumerate(self.parallel))
        return self.model_copy(update={"parallel": tuple(inner)})


class RepeatStep(Step):
    verb = "repeat"
    runs_alone = True
    repeat: Annotated[int, Field(ge=1, le=1000, description="Take its `steps` so many times.")]
    steps: tuple[AnyStep, ...] = Field(min_length=1)

    @field_validator("steps")
    @classmethod
    def _flat(cls, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        if any(step.verb == cls.verb for step in steps):
            raise Invalid("`repeat` cannot stand inside `repeat`", "Use one `repeat` with a larger number.")
        return steps

    def batches(self, path: KeyPath, user: str) -> Iterator[list[tuple[Step, KeyPath, str]]]:
        for _ in range(self.repeat):
            for index, step in enumerate(self.steps):
                yield from step.inside(self).batches((*path, "steps", index), self.user_or(user))

    def map(self, change: Callable[[Step, KeyPath], Step], path: KeyPath) -> Step:
        inner = (step.map(change, (*path, "steps", index)) for index, step in enumerate(self.steps))
        return self.model_copy(update={"steps": tuple(inner)})


STEP_TYPES: dict[str, type[Step]] = {step.verb: step for step in (*STEPS, ParallelStep, RepeatStep)}


def step_type(verb: str) -> type[Step]:
    """For a verb in a run record, which a later release may have written."""
    return STEP_TYPES.get(verb, Step)


def _one_action(value: Any) -> Any:
    keys = list(value) if isinstance(value, dict) else []
    verbs = [key for key in keys if key in STEP_TYPES]
    if len(verbs) == 1 or isinstance(value, Step):
        return value
    if verbs:
        raise Invalid(f"one step has both `{verbs[0]}` and `{verbs[1]}`", "Start each with `- `.", (verbs[1],))
    options = {field.alias or key for step in STEP_TYPES.values() for key, field in step.model_fields.items()}
    if unknown := [key for key in keys if key not in options]:
        raise Invalid(f"unknown step `{unknown[0]}`", suggest(unknown[0], STEP_TYPES), (unknown[0],))
    if keys:
        raise Invalid("this step has no action", "If these keys belong to the step above, remove the `- `.")
    raise Invalid("a step is an action with a value", "Write it like `- add: greeting` or `- list: all`.")


def _tag(value: Any) -> str:
    step = next(STEP_TYPES[key] for key in value if key in STEP_TYPES) if isinstance(value, dict) else type(value)
    return f"[{step.__name__}]"


if TYPE_CHECKING:
    AnyStep = Step
else:
    _EACH = (Annotated[step, Tag(f"[{step.__name__}]")] for step in STEP_TYPES.values())
    AnyStep = Annotated[reduce(or_, _EACH), Discriminator(_tag), BeforeValidator(_one_action)]

if not DEFER_BUILD:  # these name `AnyStep`, so they would still be built at their first use
    ParallelStep.model_rebuild()
    RepeatStep.model_rebuild()


class ExpectationsFile(Expectations):
    """A file under `expectations/`."""

    steps: tuple[AnyStep, ...] = Field(min_length=1)

    @field_validator("steps")
    @classmethod
    def _within_limit(cls, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        if sum(map(_size, steps)) > MOST_ACTIONS:
            raise Invalid(f"with its repeats, this case passes the limit of {MOST_ACTIONS:,} steps", "Split it.")
        return steps


def _size(step: Step) -> int:
    if type(step) is RepeatStep:
        return step.repeat * sum(map(_size, step.steps))
    return len(step.parallel) if type(step) is ParallelStep else 1
