"""The config's `[judge]` and `[answerer]` tables: models behind an OpenAI-style endpoint."""

from typing import Annotated, Any

from pydantic import Field, field_validator

from memcontract.base.errors import Invalid
from .base import Duration, Model, Text, VariableName


class EndpointSettings(Model):
    base_url: Text = Field(description="What comes before /chat/completions. May use ${VAR} and ${VAR:-default}.")
    model: Text = Field(description="The model's name at that endpoint.")
    api_key_env: VariableName | None = Field(None, description="The environment variable that holds the API key.")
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
    votes: Annotated[int, Field(ge=1, le=9, description="The majority of so many verdicts counts.")] = 3

    @field_validator("votes")
    @classmethod
    def _odd(cls, votes: int) -> int:
        if votes % 2 == 0:
            raise Invalid("an even number of votes can end in a tie", "Use 1 for a steady judge, or else 3.")
        return votes


class AnswererSettings(EndpointSettings):
    instructions: Text | None = Field(None, description="The system prompt, in place of the built-in one.")
