"""The options of the `mcp` adapter: how to reach the server, and a tool for each call."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, JsonValue, field_validator, model_validator

from memcontract.base.errors import Invalid
from memcontract.model.base import Model, Text
from .mapped.options import (
    EVERYWHERE,
    AddCall,
    Call,
    CommonHeaders,
    DeleteCall,
    ListCall,
    MappedOptions,
    Path,
    PollCall,
    SearchCall,
    SeedCall,
    UpdateCall,
    check_names,
    common,
)


class ToolCall(Model):
    tool: Text = Field(description="The name of one of the server's tools.")
    arguments: dict[str, JsonValue] = Field(default_factory=dict)
    before: tuple["ToolCall", ...] = Field((), description="Tools to call first, such as one that creates the user.")

    @property
    def template(self) -> Any:
        return [self.arguments, [earlier.template for earlier in self.before]]


class _Add(ToolCall, AddCall):
    pass


class _Seed(ToolCall, SeedCall):
    pass


class _Poll(ToolCall, PollCall):
    pass


class _Search(ToolCall, SearchCall):
    pass


class _List(ToolCall, ListCall):
    pass


class _Update(ToolCall, UpdateCall):
    pass


class _Delete(ToolCall, DeleteCall):
    pass


class _AboutUser(ToolCall, Call):
    pass


class McpOptions(MappedOptions):
    command: tuple[Text, ...] = Field((), description="The program that serves on stdio, and its arguments.")
    env: dict[str, str] = Field(
        default_factory=dict, description="Environment variables for that program, besides basic ones such as `PATH`."
    )
    path: Annotated[str, AfterValidator(common)] = Field("", description="Follows `base_url`, over HTTP.")
    headers: CommonHeaders = Field(default_factory=dict, description="Sent with every call, over HTTP.")
    error: Path | None = Field(
        None, description="Where a normal reply says that the tool failed. Without it, the usual signs are read."
    )
    not_found: Text | None = Field(None, description="Words of the error that a tool gives for what does not exist.")
    ephemeral: bool = Field(
        False, description="All that is stored lies under `{{store}}`, a temporary folder, and so ends with the run."
    )
    add: _Add
    seed: _Seed | None = None
    poll: _Poll | None = None
    search: _Search
    list: _List
    update: _Update | None = None
    delete: _Delete | None = None
    purge: _AboutUser | None = None
    release: _AboutUser | None = Field(None, description="After cleanup, drops what else was kept for the user.")

    @property
    def common_template(self) -> Any:
        return [self.command, self.env, self.path, self.headers]

    @field_validator("command", mode="before")
    @classmethod
    def _one_word_each(cls, command: Any) -> Any:
        if isinstance(command, str):
            raise Invalid("this is a text, and no shell will split it", 'Write it like ["npx", "-y", "my-server"].')
        return command

    @field_validator("command", "env")
    @classmethod
    def _known_variables(cls, template: Any) -> Any:
        check_names(template, (*EVERYWHERE, "store"))
        return template

    @model_validator(mode="after")
    def _one_transport(self) -> Self:
        if self.command and (self.path or self.headers):
            raise Invalid("`path` and `headers` are for HTTP, but `command` is for stdio", "Keep one or the other.")
        if self.env and not self.command:
            raise Invalid("`env` is for the program in `command`, and there is none", "Add `command`, or remove `env`.")
        if self.path and not self.path.startswith("/"):
            raise Invalid("`path` does not start with a slash", "Write it like /mcp/{{user_id}}.")
        return self
