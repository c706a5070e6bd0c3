"""The config's `[judge]` and `[answerer]` tables: a model on this machine, or one behind an OpenAI-style endpoint."""

import re
from typing import Annotated, Any, Literal

from pydantic import Discriminator, Field, Tag, field_validator

from memcontract.base.errors import Invalid
from .base import Duration, Model, Text, VariableName


class EndpointSettings(Model):
    base_url: Text = Field(description="What comes before /chat/completions. May use ${VAR} and ${VAR:-default}.")
    model: Text = Field(description="The model's name at that endpoint.")
    api_key_env: VariableName | None = Field(None, description="The environment variable that holds the API key.")
    api_key_header: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")] | None = Field(
        None, description="The header that holds the bare key, in place of `Authorization: Bearer`."
    )
    timeout: Annotated[Duration, Field(gt=0, description="How long one reply may take, retries included.")] = 120.0
    concurrency: Annotated[int, Field(ge=1, le=512, description="Requests that are open at once.")] = 4
    parameters: dict[str, Any] = Field(default_factory=dict, description="Further fields of every request.")

    @field_validator("parameters")
    @classmethod
    def _not_ours(cls, parameters: dict[str, Any]) -> dict[str, Any]:
        if taken := sorted(parameters.keys() & {"messages", "model", "stream"}):
            raise Invalid(f"`{taken[0]}` cannot be set under `parameters`", "Remove it.")
        return parameters


class JudgeSettings(EndpointSettings):
    local: Literal[False] = Field(False, description="With true, an entailment model on this machine is the judge.")
    votes: Annotated[int, Field(ge=1, le=9, description="The majority of so many verdicts counts.")] = 3

    @field_validator("votes")
    @classmethod
    def _odd(cls, votes: int) -> int:
        if votes % 2 == 0:
            raise Invalid("an even number of votes can end in a tie", "Use 1 for a steady judge, or else 3.")
        return votes


class LocalJudgeSettings(Model):
    local: Literal[True] = Field(True, description="An entailment model on this machine is the judge.")
    model: Text = Field("english", description="`english`, `multilingual`, a name on the Hugging Face hub or a folder.")
    revision: Text | None = Field(None, description="The commit of a model on the hub.")

    @field_validator("revision")
    @classmethod
    def _a_commit(cls, revision: str | None) -> str | None:
        if revision and not re.fullmatch(r"[0-9a-f]{40}", revision):
            raise Invalid("a branch or a tag can move, so it pins no model", "Give all 40 characters of a commit.")
        return revision


def _kind_of_judge(table: Any) -> str:
    is_local = table.get("local") if isinstance(table, dict) else getattr(table, "local", False)
    return "[LocalJudgeSettings]" if is_local else "[JudgeSettings]"


AnyJudgeSettings = Annotated[
    Annotated[JudgeSettings, Tag("[JudgeSettings]")] | Annotated[LocalJudgeSettings, Tag("[LocalJudgeSettings]")],
    Discriminator(_kind_of_judge),
]


class AnswererSettings(EndpointSettings):
    instructions: Text | None = Field(None, description="The system prompt, in place of the built-in one.")
