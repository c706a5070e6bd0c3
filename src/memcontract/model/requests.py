"""What both a step and a target's defaults can ask of a service: a kind of search, and memories to store."""

from __future__ import annotations

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from .base import Json, Many, Model, Positive, Text
from .filters import checked
from .transcript import joined

DEFAULT_LIMIT = 10
MOST_SEEDS = 100_000

Retrieval = Literal["vector", "bm25", "hybrid"]


class SearchSettings(Model):
    limit: Positive | None = Field(None, description="The most hits to ask for (default 10).")
    retrieval: Retrieval | None = Field(None, description="The kind of search.")
    topics: Many[Text] | None = Field(None, description="Search only these topics.")
    filters: Annotated[Json, AfterValidator(checked)] | None = Field(
        None, description="Metadata that every hit must have: values, or comparisons such as `{gte: 18}`."
    )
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
    about: Text | None = Field(None, description="With `generate`: the subject that they all name.")
    topic: Text | None = Field(None, description="The topic to file it under.")
    metadata: Json = Field(default_factory=dict, description="Metadata to store with it.")

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        return {"text": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(source is not None for source in (self.text, self.file, self.generate)) != 1:
            raise ValueError("a seed needs exactly one of `text`, `file` and `generate`")
        if self.about and not self.generate:
            raise ValueError("`about` goes with `generate`")
        return self
