"""Matchers: descriptions of one memory. `checks.matchers` applies them."""

from __future__ import annotations

import datetime
import json
import math
import re
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import Field, ModelWrapValidatorHandler, field_validator, model_validator

from memcontract.base.errors import Invalid
from memcontract.base.yaml_io import Folded
from .base import Json, Many, Model, Plain, Positive, Range, Text, no_blanks, not_a_list_of_lines

FORMS = ("text", "word", "exact", "regex", "any_of", "all_of", "date", "means")
_SHORTEST_WRAPPED_LINE = 40
"""A long phrase may be wrapped. A line that ends sooner than this was perhaps meant as an entry of its own."""


def _short_wrapped(value: Any) -> Folded | None:
    for words in map(value.get, ("text", "word", "exact", "regex")) if isinstance(value, dict) else (value,):
        if isinstance(words, Folded) and len(words.lines[0]) < _SHORTEST_WRAPPED_LINE:
            return words
    return None


def _longest(pattern: str | None) -> int:
    return max((int(count) for count in re.findall(r"(?<!\))\{(\d+)", pattern or "")), default=1)


class Matcher(Model):
    """Describes one memory. A bare string is short for `{text: ...}`."""

    text: Text | None = Field(None, description="Words that the memory holds, ignoring case, spacing and number style.")
    word: Text | None = Field(None, description="Like `text`, but the match must also end where a word ends.")
    exact: Text | None = Field(None, description="Characters that the memory holds exactly as written here.")
    regex: Text | None = Field(None, description="A regular expression that is searched for in the memory.")
    any_of: Annotated[Many[Matcher], Field(min_length=1)] | None = Field(None, description="One of these matches.")
    all_of: Annotated[Many[Matcher], Field(min_length=1)] | None = Field(None, description="All match one memory.")
    date: datetime.date | None = Field(None, description="A day (YYYY-MM-DD) that the memory names in any spelling.")
    means: Text | None = Field(None, description="A statement that a judge model finds in the memory.")
    unless: Matcher | None = Field(None, description="A memory that also matches this does not count.")
    topic: Text | None = Field(None, description="The memory is filed under this topic.")
    metadata: Json | None = Field(None, description="The memory has these metadata fields.")

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        text = value.get("text") if isinstance(value, dict) else value
        if isinstance(text, Plain) and text[0] in "“‘„":
            raise Invalid("curly quotes are not YAML's quotes, so they would be searched for", "Use straight ones.")
        return {"text": value} if isinstance(value, str) else no_blanks(value)

    @model_validator(mode="wrap")
    @classmethod
    def _keep_lines(cls, value: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        """Nobody wraps a phrase after each word, so that is an error. Other short lines get a warning."""
        words = _short_wrapped(value)
        if words and not any(" " in line.lstrip("-*• ") for line in words.lines):
            not_a_list_of_lines(words)
        matcher = handler(value)
        if words:
            vars(matcher)["short_lines"] = tuple(words.lines)  # a private attribute would slow every matcher down
        return matcher

    @property
    def short_lines(self) -> tuple[str, ...]:
        """The lines that YAML joined into this matcher's words, if they may have been meant as several entries."""
        return tuple(vars(self).get("short_lines", ()))

    @field_validator("unless", mode="before")
    @classmethod
    def _any_exception(cls, value: Any) -> Any:
        not_a_list_of_lines(value)
        return {"any_of": value} if isinstance(value, list) else value

    @field_validator("regex")
    @classmethod
    def _compiles(cls, pattern: str | None) -> str | None:
        import regex

        if "\b" in (pattern or ""):
            raise Invalid("inside double quotes \\b is a backspace, not a word's edge", "Use single quotes.")
        # The library unrolls counted repeats, so nested ones can use up all memory.
        if (
            math.prod(max(1, int(n)) for n in re.findall(r"(?<=\))\{(\d+)", pattern or "")) * _longest(pattern)
            > 100_000
        ):
            raise Invalid("this regular expression's counted repeats pass the limit of 100,000", "Use + or *.")
        try:
            regex.compile(pattern or "")
        except (regex.error, RecursionError, OverflowError) as error:
            raise Invalid(f"this is not a regular expression: {error}", "For plain words, use `text`.") from None
        return pattern

    @model_validator(mode="after")
    def _one_form(self) -> Self:
        forms = [form for form in FORMS if getattr(self, form) is not None]
        if len(forms) > 1:
            raise Invalid(f"a matcher has both `{forms[0]}` and `{forms[1]}`", "Join them with `all_of` or `any_of`.")
        if not forms and not self.topic and not self.metadata:
            raise Invalid("this matcher describes nothing", f"Give one of: {', '.join(FORMS)}.")
        return self

    def walk(self) -> Iterator[Matcher]:
        """This matcher and all that are nested in it."""
        yield self
        for inner in (*(self.any_of or ()), *(self.all_of or ()), *([self.unless] if self.unless else ())):
            yield from inner.walk()

    def describe(self) -> str:
        parts = [self._describe_form()]
        if self.topic:
            parts.append(f'in topic "{self.topic}"')
        if self.metadata:
            parts.append(f"with metadata {json.dumps(self.metadata, ensure_ascii=False)}")
        if self.unless:
            parts.append(f"unless {self.unless.describe()}")
        return " ".join(parts)

    def _describe_form(self) -> str:
        if group := self.any_of or self.all_of:
            return "(" + (" or " if self.any_of else " and ").join(inner.describe() for inner in group) + ")"
        if self.text:
            return f'"{self.text}"'
        if self.word:
            return f'the word "{self.word}"'
        if self.exact:
            return f'exactly "{self.exact}"'
        if self.regex:
            return f"/{self.regex}/"
        if self.means:
            return f'the meaning "{self.means}"'
        return f"the date {self.date}" if self.date else "anything"


class Required(Matcher):
    """A matcher under `must_include`."""

    count: Range | None = Field(None, description="How many memories match; at least one unless `min` says otherwise.")
    top: Positive | None = Field(None, description="A match is among the first this many hits.")
    # Left out of digests: it changes what a miss means, not what is sent or what passes.
    control: bool = Field(False, exclude=True, description="It only shows that the case works: a miss is no verdict.")

    @property
    def is_demanded(self) -> bool:
        """Whether at least one memory must match."""
        return not (self.count and 0 in (self.count.min, self.count.max))


class Unwanted(Matcher):
    """A matcher under `forbidden`."""

    # Left out of digests: it changes the weight of a failure, not what is sent or what passes.
    never: bool = Field(False, exclude=True, description="One sighting in any sample fails the case and the gate.")


class Relevant(Matcher):
    """A matcher under `relevant`."""

    grade: Positive = Field(1, description="The gain of the first hit that matches.")


# Each step that a suite uses is built by itself. Built now, these are not built again for every one of them.
Matcher.model_rebuild()
Required.model_rebuild()
Unwanted.model_rebuild()
