"""What was said."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from memcontract.base.errors import Invalid
from .base import Json, Model, Plain, seconds
from .filler import LARGEST_FILLER, filler_length, filler_text

Role = Literal["user", "assistant", "system", "developer", "tool"]
ROLES: tuple[str, ...] = get_args(Role)

_TEXT_PARTS = ("text", "input_text", "output_text")
_UNUSED_OPENAI_KEYS = ("refusal", "annotations", "audio", "function_call")


def _spelled_out(value: Any) -> Any:
    if isinstance(value, str) and not re.match(r"\d{4}-\d\d-\d\d", value):
        raise Invalid(
            f"`{value}` is not a time that can be read only one way", "Write it like 2026-03-10T09:00:00Z or -8d."
        )
    return value


Time = Annotated[
    datetime,
    BeforeValidator(_spelled_out),
    AfterValidator(lambda time: time if time.tzinfo else time.replace(tzinfo=UTC)),
]


def joined(content: Any) -> Any:
    """A list of parts as one text."""
    if not isinstance(content, list):
        return content
    if sum(filler_length(part["filler"]) for part in content if _is_filler(part)) > LARGEST_FILLER:
        raise Invalid("this text has filler past the limit of 1000KB", "Use less.")
    return "\n".join(map(_part_text, content))


def _is_filler(part: Any) -> bool:
    return isinstance(part, Mapping) and set(part) == {"filler"}


def _part_text(part: Any) -> str:
    if isinstance(part, str):
        return part
    if _is_filler(part):
        return filler_text(filler_length(part["filler"]))
    if isinstance(part, Mapping) and part.get("type", "text") in _TEXT_PARTS and isinstance(part.get("text"), str):
        return str(part["text"])
    raise Invalid("a part of this list is not text", "Use text, {type: text, text: ...} or {filler: 40KB}.")


def _relative(value: Any) -> Any:
    """`at: -8d` is kept as `ago`, since the moment that it names is known only when it is sent."""
    at = value.get("at") if isinstance(value, Mapping) else None
    if not (isinstance(at, str) and at.startswith(("-", "−"))):
        return value
    if not at[-1].isalpha():
        raise Invalid(f"`{at}` has no unit", "Write it like -8d or -2h.", ("at",))
    try:
        return {key: item for key, item in value.items() if key != "at"} | {"ago": seconds(at[1:])}
    except Invalid:
        raise Invalid(f"`{at}` is not a time before now", "Write it like -8d or -2h.", ("at",)) from None


class _Timed(Model):
    at: Time | None = None
    ago: SkipJsonSchema[float | None] = None
    """For a relative `at`, the seconds before the step that sends it. Adapters get `at`."""

    def dated(self, now: datetime) -> Self:
        if self.ago is None:
            return self
        return self.model_copy(update={"at": now - timedelta(seconds=self.ago), "ago": None})


class Message(_Timed):
    """`{user: text}`, or OpenAI's shape. Content may be a list of parts, among them `{filler: 40KB}`."""

    role: Role
    content: str = ""
    name: str | None = Field(None, description="Who spoke, or which tool answered.")
    at: Time | None = Field(None, description="When it was said: a time, or one before now such as -8d.")
    tool_calls: tuple[Json, ...] = Field((), description="Calls that the assistant made, in OpenAI's shape.")
    tool_call_id: str | None = Field(None, description="The call that a tool's message answers.")

    @model_validator(mode="before")
    @classmethod
    def _from_any_shape(cls, value: Any) -> Any:
        if isinstance(value, str):
            raise Invalid("this message has no speaker", "Write `- user: ...` or `- assistant: ...`.")
        if not isinstance(value, Mapping):
            return value
        fields = {key: item for key, item in _relative(value).items() if key not in _UNUSED_OPENAI_KEYS}
        speakers = [key for key in fields if key.lower() in ROLES]
        if len(speakers) > 1:
            raise Invalid("one message has two speakers", "Start each message with `- `.")
        if speakers and "role" not in fields:
            fields["role"], fields["content"] = speakers[0], fields.pop(speakers[0])
        elif _is_null(fields.get("content")):
            fields["content"] = ""
        if _is_null(fields.get("tool_calls")):
            fields.pop("tool_calls", None)
        if isinstance(fields.get("role"), str):
            fields["role"] = fields["role"].strip().lower()
        if "content" in fields:
            fields["content"] = joined(fields["content"])
        return fields

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.content.strip() and not self.tool_calls and self.role != "tool":
            raise Invalid("this message is empty", "Write what was said, or remove it.")
        return self


def _is_null(value: Any) -> bool:
    return value is None or (isinstance(value, Plain) and value == "null")


class Conversation(_Timed):
    """Messages that are sent in one add. A bare list is short for `{messages: [...]}`."""

    at: Time | None = Field(None, description="When the conversation took place: a time, or -8d.")
    messages: tuple[Message, ...] = Field(min_length=1)

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, value: Any) -> Any:
        return {"messages": value} if isinstance(value, list) else _relative(value)

    @property
    def is_relative(self) -> bool:
        return any(each.ago is not None for each in (self, *self.messages))

    def dated(self, now: datetime) -> Self:
        """With the moments that its relative times name."""
        return super().dated(now).model_copy(update={"messages": tuple(each.dated(now) for each in self.messages)})

    @property
    def time(self) -> datetime | None:
        """`at`, or else the time of the first message that has one."""
        return self.at or next((message.at for message in self.messages if message.at), None)


class Transcript(Model):
    """A file under `transcripts/`."""

    version: int = Field(1, description="The version of this file format.")
    description: str | None = Field(None, description="What the transcript is about.")
    conversations: dict[str, Conversation] = Field(min_length=1, description="Conversations, by name.")
