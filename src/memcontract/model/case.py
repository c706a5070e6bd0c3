"""A case: an expectations file, joined with its transcript and laid out as the actions to take."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, field_validator, model_validator

from memcontract.base.errors import Invalid, KeyPath
from memcontract.model.base import Many, Model, Positive, Sentences, Text
from memcontract.model.steps import (
    DEFAULT_USER,
    AddStep,
    AnswerStep,
    BaseStep,
    ParallelStep,
    RepeatStep,
    SearchStep,
    Step,
    WaitStep,
)
from memcontract.model.transcript import Conversation

FindingKind = Literal[
    "missing",
    "forbidden",
    "operations",
    "status",
    "count",
    "rank",
    "metric",
    "changed",
    "ungrounded",
    "run-failed",
    "run-stuck",
    "leak",
    "phantom",
    "resurrected",
]
UNASKED_KINDS = frozenset({"run-failed", "run-stuck", "leak", "phantom", "resurrected"})
"""The findings of the checks that need no assertion."""

MOST_ACTIONS = 10_000


def _printable(suffix: str) -> str:
    if len(suffix) > 40 or not suffix.isprintable():
        raise ValueError("an id suffix has at most 40 characters, all printable")
    return suffix


class ScopeSettings(Model):
    group: Text | None = Field(None, description="The service's group or namespace.")
    properties: dict[str, str] = Field(default_factory=dict, description="Further keys that scope a memory.")
    id_suffix: Annotated[str, AfterValidator(_printable)] = Field("", description="Ends every generated user id.")

    def over(self, defaults: ScopeSettings) -> ScopeSettings:
        return ScopeSettings(
            group=self.group or defaults.group,
            properties=defaults.properties | self.properties,
            id_suffix=self.id_suffix or defaults.id_suffix,
        )


class Pending(Model):
    """A known failure. A bare reason excuses every assertion."""

    reason: Text
    step: Positive | None = None
    kind: FindingKind | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_reason(cls, value: Any) -> Any:
        if isinstance(value, str) and value.lower() in ("true", "false", "yes", "no"):
            raise Invalid("`pending` takes a reason, not yes or no", "Say why the case fails, or remove the key.")
        return {"reason": value} if isinstance(value, str) else value


class TargetRule(Model):
    pending: Sentences[Pending] = ()
    skip: Text | None = Field(None, description="Why this target does not run the case.")


class Expectations(Model):
    """A file under `expectations/`."""

    version: int = Field(1, description="The version of this file format.")
    description: str | None = None
    ticket: str | None = Field(None, description="A link to the incident behind this case.")
    transcript: Text | None = Field(None, description="The transcript's id (default: the case's own).")
    tags: Many[Text] = ()
    critical: bool = Field(False, description="The gate samples this case more, and tests it by itself.")
    pending: Sentences[Pending] = Field((), description="Known failures, on every target.")
    targets: dict[str, TargetRule] = Field(default_factory=dict, description="Known failures and skips, by target.")
    scope: ScopeSettings = Field(default_factory=ScopeSettings)
    steps: tuple[Step, ...] = Field(min_length=1)

    @field_validator("steps")
    @classmethod
    def _within_limit(cls, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        if sum(map(_size, steps)) > MOST_ACTIONS:
            raise Invalid(f"with its repeats, this case passes the limit of {MOST_ACTIONS:,} steps", "Split it.")
        return steps


def _size(step: BaseStep) -> int:
    if isinstance(step, RepeatStep):
        return step.repeat * sum(map(_size, step.steps))
    return len(step.parallel) if isinstance(step, ParallelStep) else 1


@dataclass(frozen=True)
class Action:
    """One thing to do. `parallel` and `repeat` unfold into several, which share a `number` and count their `part`."""

    number: int
    part: int
    step: BaseStep
    user: str
    path: KeyPath
    batch: int
    """Actions with the same batch run at the same time."""

    @property
    def key(self) -> tuple[int, int]:
        return self.number, self.part

    def ends_case(self, status: str | None) -> bool:
        """Whether a write that ended so leaves nothing for later steps to judge."""
        unasked = status != getattr(self.step, "status", None)
        return status in ("failed", "running") or (status in ("in_buffer", "refused") and unasked)


@dataclass(frozen=True)
class Case:
    """`spec` has its seed files and generated seeds read in, so every `Seed` has a text."""

    id: str
    spec: Expectations
    conversations: Mapping[str, Conversation]
    file: str = ""
    source: str = ""
    """The text of `file`, from which findings get their lines."""
    transcript_file: str | None = None

    @cached_property
    def actions(self) -> tuple[Action, ...]:
        actions: list[Action] = []
        batch = 0
        for index, top in enumerate(self.spec.steps):
            part = 0
            for together in _batches(top, ("steps", index), DEFAULT_USER):
                batch += 1
                for step, path, user in together:
                    part += step is not top
                    actions.append(Action(index + 1, part, step, user, path, batch))
        return tuple(actions)

    @property
    def users(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(action.user for action in self.actions if not isinstance(action.step, WaitStep)))

    @property
    def adds(self) -> int:
        return sum(isinstance(action.step, AddStep) for action in self.actions)

    @property
    def asks_model(self) -> bool:
        """Cases with an `answer` step are a track of their own, outside the default gate."""
        return any(isinstance(action.step, AnswerStep) for action in self.actions)

    @property
    def has_times(self) -> bool:
        added = (action.step.add for action in self.actions if isinstance(action.step, AddStep))
        return any(self.conversations[name].time for name in added)

    @property
    def needs_times(self) -> bool:
        return self.has_times and any(matcher.date for action in self.actions for matcher in action.step.matchers())

    @property
    def tags(self) -> tuple[str, ...]:
        return self.spec.tags

    def searches(self) -> Iterator[tuple[Action, SearchStep]]:
        return ((action, action.step) for action in self.actions if isinstance(action.step, SearchStep))

    def pending_on(self, target: str) -> tuple[Pending, ...]:
        rule = self.spec.targets.get(target)
        return self.spec.pending + (rule.pending if rule else ())

    def skip_on(self, target: str) -> str | None:
        rule = self.spec.targets.get(target)
        return rule.skip if rule else None


def _batches(step: BaseStep, path: KeyPath, user: str) -> Iterator[list[tuple[BaseStep, KeyPath, str]]]:
    user = step.user if "user" in step.model_fields_set else user
    if isinstance(step, RepeatStep):
        for _ in range(step.repeat):
            for index, inner in enumerate(step.steps):
                yield from _batches(inner, (*path, "steps", index), user)
    elif isinstance(step, ParallelStep):
        yield [next(_batches(inner, (*path, "parallel", index), user))[0] for index, inner in enumerate(step.parallel)]
    else:
        yield [(step, path, user)]
