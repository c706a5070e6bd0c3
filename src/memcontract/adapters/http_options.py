"""The options of the `http` adapter: a request for each call."""

import re
from typing import Any

from pydantic import Field, JsonValue, field_validator

from memcontract.base.errors import Invalid
from memcontract.model.base import Model
from .mapped.options import (
    AddCall,
    Call,
    CommonHeaders,
    DeleteCall,
    Headers,
    ListCall,
    MappedOptions,
    Path,
    PollCall,
    SearchCall,
    SeedCall,
    UpdateCall,
)
from .mapped.templates import parts


class Request(Model):
    request: str = Field(description="The method and the path.")
    query: dict[str, JsonValue] = Field(default_factory=dict)
    headers: Headers = Field(default_factory=dict)
    body: JsonValue = None
    before: tuple["Request", ...] = Field((), description="Requests to send first, such as one that creates the user.")

    @field_validator("request")
    @classmethod
    def _method_and_path(cls, request: str) -> str:
        if not (match := re.fullmatch(r"\s*(GET|POST|PUT|PATCH|DELETE)\s+(/.*?)\s*", request, re.I)):
            raise Invalid("this is not a method and a path", "Write it like POST /users/{{user_id}}/memories.")
        if any(isinstance(part, str) and re.search(r"[?#\s\x00-\x1f\x7f]", part) for part in parts(match[2])):
            raise Invalid("the path has a `?`, a `#` or a space", "Put parameters under `query`.")
        return f"{match[1].upper()} {match[2]}"

    @field_validator("body")
    @classmethod
    def _not_json_text(cls, body: JsonValue) -> JsonValue:
        if isinstance(body, str) and re.match(r'\s*(\[|\{\s*")', body):
            raise Invalid("this body would be sent as one string", 'Write it as a TOML table: {text = "{{text}}"}.')
        return body

    @property
    def template(self) -> Any:
        return [self.request, self.query, self.headers, self.body, [earlier.template for earlier in self.before]]


class _Add(Request, AddCall):
    pass


class _Seed(Request, SeedCall):
    pass


class _Poll(Request, PollCall):
    pass


class _Search(Request, SearchCall):
    pass


class _List(Request, ListCall):
    pass


class _Update(Request, UpdateCall):
    pass


class _Delete(Request, DeleteCall):
    pass


class _AboutUser(Request, Call):
    pass


class HttpOptions(MappedOptions):
    headers: CommonHeaders = Field(default_factory=dict, description="Sent with every call.")
    error: Path = Field("error", description="Where a good reply to a write or a read says that it failed.")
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
        return self.headers
