"""A case: an expectations file, joined with its transcript and laid out as the actions to take."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from memcontract.base.errors import Invalid, KeyPath
from .base import Many, Model, Positive, Sentences, Text
from .matcher import Matcher
from .step import DEFAULT_USER, Step
from .transcript import Conversation
from .visibility import Place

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
    "injected",
    "stale",
    "run-failed",
    "run-stuck",
    "crashed",
    "leak",
    "phantom",
    "resurrected",
]
UNASKED_KINDS = frozenset({"run-failed", "run-stuck", "crashed", "leak", "phantom", "resurrected"})
"""The findings of the checks that need no assertion."""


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


class RelatedUser(Model):
    id_suffix: Annotated[str, AfterValidator(_printable)] = Field("", description="Follows the stem that they share.")


class Pending(Model):
    """A known failure. A bare reason excuses every assertion."""

    reason: Text
    step: Positive | None = None
    kind: FindingKind | None = None
    matcher: Matcher | None = Field(None, description="Only the assertion with this matcher is excused.")
    at_most: Positive | None = Field(None, description="With more such findings than this, none is excused.")
    unsure: Positive | None = Field(
        None,
        description="The judge was unsure of this many more memories. For each one fewer, `at_most` rises by one.",
    )

    @model_validator(mode="before")
    @classmethod
    def _from_reason(cls, value: Any) -> Any:
        if isinstance(value, str) and value.lower() in ("true", "false", "yes", "no"):
            raise Invalid("`pending` takes a reason, not yes or no", "Say why the case fails, or remove the key.")
        return {"reason": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _unsure_raises_a_bound(self) -> Self:
        if self.unsure and not (self.at_most and self.kind == "ungrounded"):
            raise Invalid("`unsure` needs `at_most` and `kind: ungrounded`", "Add them, or remove `unsure`.")
        return self


class TargetRule(Model):
    pending: Sentences[Pending] = ()
    skip: Text | None = Field(None, description="Why this target does not run the case.")


class Expectations(Model):
    """What a file under `expectations/` says. `ExpectationsFile` reads one, since it knows the steps."""

    version: int = Field(1, description="The version of this file format.")
    description: str | None = Field(None, description="What the case is about, for reports.")
    ticket: str | None = Field(None, description="A link to the incident behind this case.")
    transcript: Text | None = Field(None, description="The transcript's id (default: the case's own).")
    tags: Many[Text] = Field((), description="Names for `--tag`, pytest markers and results by tag.")
    critical: bool = Field(False, description="The gate samples this case more, and tests it by itself.")
    pending: Sentences[Pending] = Field((), description="Known failures, on every target.")
    targets: dict[str, TargetRule] = Field(default_factory=dict, description="Known failures and skips, by target.")
    scope: ScopeSettings = Field(
        default_factory=ScopeSettings,
        description="The service's `group` and `properties`, and an `id_suffix` that ends each user id. They override "
        "the target's.",
    )
    users: dict[str, RelatedUser] = Field(default_factory=dict, description="Users whose ids share one random stem.")
    steps: tuple[Step, ...] = Field(min_length=1, description="What to do, and what must hold.")


@dataclass(frozen=True)
class Action:
    """One thing to do. `parallel` and `repeat` unfold into several, which share a `number` and count their `part`."""

    number: int
    part: int
    step: Step
    user: str
    path: KeyPath
    batch: int
    """Actions with the same batch run at the same time."""

    @property
    def key(self) -> tuple[int, int]:
        return self.number, self.part

    @cached_property
    def place(self) -> Place:
        return Place(self.user, *self.step.labels)

    @cached_property
    def matchers(self) -> tuple[Matcher, ...]:
        """Every matcher of its step, nested ones included."""
        return tuple(self.step.matchers())

    def ends_case(self, status: str | None) -> bool:
        """Whether a write that ended so leaves nothing for later steps to judge."""
        unasked = status != self.step.expected_status
        return status in ("failed", "running", "crashed") or (status in ("in_buffer", "refused") and unasked)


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
            for together in top.batches(("steps", index), DEFAULT_USER):
                batch += 1
                for step, path, user in together:
                    part += step is not top
                    actions.append(Action(index + 1, part, step, user, path, batch))
        return tuple(actions)

    @property
    def users(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(action.user for action in self.actions if action.step.has_user))

    @cached_property
    def places(self) -> tuple[Place, ...]:
        return tuple(dict.fromkeys(action.place for action in self.actions if action.step.has_user))

    @property
    def added(self) -> list[str]:
        """The name of the conversation of each add."""
        return [name for action in self.actions if (name := action.step.conversation)]

    @property
    def asks_model(self) -> bool:
        """Cases with an `answer` step are left out of the gate, unless it has `--answers`."""
        return any(action.step.shows == "answer" for action in self.actions)

    @property
    def needs_judge(self) -> bool:
        return any(action.step.needs_judge for action in self.actions)

    @property
    def has_times(self) -> bool:
        return any(self.conversations[name].time or self.conversations[name].is_relative for name in self.added)

    @cached_property
    def goes_by_clock(self) -> bool:
        """What it sends depends on the time at which it runs."""
        relative = any(self.conversations[name].is_relative for name in set(self.added))
        return relative or any(action.step.advances_by or action.step.lifetime for action in self.actions)

    @property
    def needs_times(self) -> bool:
        return self.has_times and any(matcher.date for action in self.actions for matcher in action.matchers)

    @property
    def tags(self) -> tuple[str, ...]:
        return self.spec.tags

    def pending_on(self, target: str) -> tuple[Pending, ...]:
        rule = self.spec.targets.get(target)
        return self.spec.pending + (rule.pending if rule else ())

    def skip_on(self, target: str) -> str | None:
        rule = self.spec.targets.get(target)
        return rule.skip if rule else None
