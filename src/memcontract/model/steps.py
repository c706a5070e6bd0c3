"""The steps of a case, and the assertions that they carry."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, field_validator, model_validator

from memcontract.base.errors import Invalid
from memcontract.model.base import DEFER_BUILD, Duration, Json, Many, Model, Positive, Range, Sentences, Text, no_blanks
from memcontract.model.matcher import Matcher, Relevant, Required
from memcontract.model.transcript import Role, joined

DEFAULT_USER = "user"
DEFAULT_LIMIT = 10
MOST_SEEDS = 100_000

Retrieval = Literal["vector", "bm25", "hybrid"]


class OperationBounds(Range):
    """How many operations of one kind there are, and what they wrote (for a delete, removed)."""

    must_include: Many[Required] = ()
    forbidden: Many[Matcher] = ()


class Operations(Model):
    """What a step may commit. `none` says that nothing may change."""

    create: OperationBounds | None = None
    update: OperationBounds | None = None
    delete: OperationBounds | None = None
    update_or_delete: OperationBounds | None = None
    any: OperationBounds | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_none(cls, value: Any) -> Any:
        if isinstance(value, str) and value.lower() == "none":
            return {"any": 0}
        if isinstance(value, str) or value == {}:
            raise Invalid("these operations assert nothing", "Write `none`, or bounds such as {create: {min: 1}}.")
        return no_blanks(value)


class SearchSettings(Model):
    limit: Positive | None = Field(None, description="The most hits to ask for (default 10).")
    retrieval: Retrieval | None = None
    topics: Many[Text] | None = Field(None, description="Search only these topics.")
    filters: Json | None = Field(None, description="Metadata fields that every hit must have.")
    threshold: float | None = Field(None, description="The lowest score that the service should return.")

    def over(self, defaults: SearchSettings) -> SearchSettings:
        chosen = {name: getattr(self, name) for name in SearchSettings.model_fields}
        return defaults.model_copy(update={name: value for name, value in chosen.items() if value is not None})

    @property
    def size(self) -> int:
        return self.limit or DEFAULT_LIMIT


class Seed(Model):
    """A memory to store as it is. A bare string is short for `{text: ...}`."""

    text: Annotated[Text | None, BeforeValidator(joined)] = None
    file: Text | None = Field(None, description="A file of memories in the suite: one a line, or a YAML or JSON list.")
    generate: Annotated[int, Field(ge=1, le=MOST_SEEDS)] | None = Field(None, description="So many filler memories.")
    topic: Text | None = None
    metadata: Json = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(source is not None for source in (self.text, self.file, self.generate)) != 1:
            raise ValueError("a seed needs exactly one of `text`, `file` and `generate`")
        return self


class BaseStep(Model):
    verb: ClassVar[str]
    user: Text = Field(DEFAULT_USER, alias="as", description="Which of the case's throwaway users acts.")

    @model_validator(mode="before")
    @classmethod
    def _no_blanks(cls, value: Any) -> Any:
        return no_blanks(value)

    def matchers(self) -> Iterator[Matcher]:
        """Every matcher of this step, nested ones included."""
        return _matchers_in(self)


def _matchers_in(value: object) -> Iterator[Matcher]:
    if isinstance(value, Matcher):
        yield from value.walk()
    elif isinstance(value, tuple):
        for item in value:
            yield from _matchers_in(item)
    elif isinstance(value, BaseStep | Operations | OperationBounds):
        for item in vars(value).values():
            if item:
                yield from _matchers_in(item)


class WriteStep(BaseStep):
    status: Literal["completed", "in_buffer", "refused"] = Field("completed", description="How the step must end.")
    may_refuse: bool = Field(False, description="An open refusal is fine too, and ends the case.")
    operations: Operations | None = None
    unchanged: bool = Field(False, description="Every earlier memory of this user survives the step as it was.")


class AddStep(WriteStep):
    verb = "add"
    add: Text = Field(description="The name of a conversation in the transcript.")
    metadata: Json = Field(default_factory=dict)
    with_hits: Role | None = Field(None, description="Put the hits of this user's last search first, in this role.")


class SeedStep(WriteStep):
    verb = "seed"
    seed: Annotated[Sentences[Seed], Field(min_length=1, description="Memories to store without extraction.")]
    topic: Text | None = None
    metadata: Json = Field(default_factory=dict)


class DeleteStep(WriteStep):
    verb = "delete"
    delete: Matcher = Field(description="Delete this user's memories that match.")


class UpdateStep(WriteStep):
    verb = "update"
    update: Matcher = Field(description="Rewrite this user's memories that match.")
    to: Text = Field(description="Their new text.")


class PurgeStep(WriteStep):
    verb = "purge"
    purge: Literal["user"] = Field(description="Call the service's own way of deleting a user.")


class ReadStep(BaseStep):
    must_include: Many[Required] = Field((), description="Each of these matches some memory.")
    forbidden: Many[Matcher] = Field((), description="None of these matches any memory.")
    only: Many[Matcher] | None = Field(None, description="Every memory matches one of these.")
    results: Range | None = Field(None, description="How many memories come back.")
    grounded: bool = Field(False, description="The names and numbers in every memory were really said.")
    within: Duration | None = Field(None, description="Read again until the assertions hold, for this long.")


class SearchStep(ReadStep, SearchSettings):
    verb = "search"
    search: Text = Field(description="The query.")
    ranks_above: tuple[Matcher, Matcher] | None = Field(None, description="The first is found, and before the second.")
    relevant: Many[Relevant] | None = Field(None, description="What a good search finds; [] if nothing should be.")
    metrics: dict[str, Range] = Field(default_factory=dict, description="Bounds such as {recall@5: {min: 0.8}}.")
    tags: Many[Text] = Field((), description="Groups that this search's metrics count towards.")
    critical: bool = Field(False, description="The gate blocks when a relevant memory drops out of these hits.")


class ListStep(ReadStep):
    verb = "list"
    list: Literal["all"] = Field(description="Read every current memory.")
    unchanged: bool = Field(False, description="The memories are those of this user's previous step, no more or less.")


class AnswerStep(BaseStep, SearchSettings):
    verb = "answer"
    answer: Text = Field(description="A question for a model to answer from the search results.")
    must_include: Many[Required] = ()
    forbidden: Many[Matcher] = ()
    means: Text | None = Field(None, description="A statement that a judge model must find in the answer.")


class WaitStep(BaseStep):
    verb = "wait"
    wait: Duration


class RestartStep(BaseStep):
    verb = "restart"
    restart: Literal["service"] = Field(description="Run the target's `restart` command.")


class ParallelStep(BaseStep):
    verb = "parallel"
    parallel: tuple[Step, ...] = Field(min_length=2, max_length=256, description="Steps that start at the same moment.")

    @field_validator("parallel")
    @classmethod
    def _flat(cls, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        for step in steps:
            if isinstance(step, ParallelStep | RepeatStep | RestartStep):
                raise Invalid(f"`{step.verb}` cannot stand inside `parallel`", "Make it a step of its own.")
        return steps


class RepeatStep(BaseStep):
    verb = "repeat"
    repeat: Annotated[int, Field(ge=1, le=1000, description="How often to take `steps`.")]
    steps: tuple[Step, ...] = Field(min_length=1)

    @field_validator("steps")
    @classmethod
    def _flat(cls, steps: tuple[Step, ...]) -> tuple[Step, ...]:
        if any(isinstance(step, RepeatStep) for step in steps):
            raise Invalid("`repeat` cannot stand inside `repeat`", "Use one `repeat` with a larger number.")
        return steps


STEP_TYPES: dict[str, type[BaseStep]] = {
    step.verb: step
    for step in (
        *(AddStep, SeedStep, DeleteStep, UpdateStep, PurgeStep),
        *(SearchStep, ListStep, AnswerStep),
        *(WaitStep, RestartStep, ParallelStep, RepeatStep),
    )
}


def _tag(value: Any) -> str | None:
    if isinstance(value, BaseStep):
        return f"<{value.verb}>"
    verbs = [key for key in value if key in STEP_TYPES] if isinstance(value, Mapping) else []
    return f"<{verbs[0]}>" if len(verbs) == 1 else None


Step = Annotated[
    Annotated[AddStep, Tag("<add>")]
    | Annotated[SeedStep, Tag("<seed>")]
    | Annotated[DeleteStep, Tag("<delete>")]
    | Annotated[UpdateStep, Tag("<update>")]
    | Annotated[PurgeStep, Tag("<purge>")]
    | Annotated[SearchStep, Tag("<search>")]
    | Annotated[ListStep, Tag("<list>")]
    | Annotated[AnswerStep, Tag("<answer>")]
    | Annotated[WaitStep, Tag("<wait>")]
    | Annotated[RestartStep, Tag("<restart>")]
    | Annotated[ParallelStep, Tag("<parallel>")]
    | Annotated[RepeatStep, Tag("<repeat>")],
    Discriminator(_tag, custom_error_type="step_verb", custom_error_message="a step needs exactly one action"),
]

if not DEFER_BUILD:  # these name `Step`, so they would still be built at their first use
    ParallelStep.model_rebuild()
    RepeatStep.model_rebuild()
