"""`memcontract.toml`."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from memcontract.base.errors import Invalid
from .base import Duration, Many, Model, Positive, Range, Text, VariableName
from .case import ScopeSettings
from .gate_settings import GateSettings
from .llm_settings import AnswererSettings, AnyJudgeSettings, JudgeSettings
from .requests import SearchSettings, Seed


def _compiles(pattern: str) -> str:
    try:
        matches_nothing = re.fullmatch(pattern, "")
    except re.error as error:
        raise Invalid(f"`{pattern}` is not a regular expression: {error}", "Put it in single quotes.") from None
    if matches_nothing:
        raise Invalid(f"`{pattern}` matches the empty text", "Use + in place of *.")
    return pattern


Regex = Annotated[str, AfterValidator(_compiles)]
Command = Text | tuple[str, ...]


class Target(Model):
    """One deployment of a memory service."""

    adapter: Text = Field(description="A built-in name, an entry point, or `pkg.module:Class`.")
    base_url: Text | None = Field(None, description="May use ${VAR} and ${VAR:-default}.")
    api_key_env: VariableName | None = Field(None, description="The environment variable that holds the API key.")
    python: Text | None = Field(None, description="The interpreter that runs the target's code (default: ours).")
    models: dict[VariableName, Text] = Field(
        default_factory=dict, description="For each variable that the code reads a model's address from, the real one."
    )
    varying: Many[Regex] = Field((), description="Patterns for what differs from run to run in requests to models.")
    watch: Many[Text] = Field((), description="Patterns for the files that define the service's behaviour.")
    identity: Command | None = Field(None, description="A command that prints what is really deployed.")
    restart: Command | None = Field(None, description="A command that restarts the service.")
    allow: Many[Literal["purge", "restart", "shared-topics"]] = ()
    concurrency: Annotated[int, Field(ge=1, le=512, description="Cases that run at once.")] = 8
    rate_limit: Annotated[float, Field(gt=0)] | None = Field(None, description="The most calls a second.")
    run_timeout: Annotated[Duration, Field(gt=0, description="How long a step may take.")] = 60.0
    settle: Duration = Field(5.0, description="How long reads may lag behind a finished run.")
    quiet: Annotated[Duration, Field(gt=0)] | None = Field(
        None, description="A write that gives no run to follow has ended once the listing stays the same for so long."
    )
    isolates: Many[Literal["agent", "session"]] = Field((), description="What is kept apart within one user's memory.")
    deterministic: bool = Field(False, description="The same input always gives the same memories.")
    scope: ScopeSettings = Field(default_factory=ScopeSettings, description="Defaults for every case.")
    search: SearchSettings = Field(default_factory=SearchSettings, description="Defaults for every search.")
    background: Many[Seed] = Field((), description="Memories that every scope starts with.")
    options: dict[str, Any] = Field(default_factory=dict, description="The adapter's own settings.")


class Config(Model):
    version: Positive = Field(1, description="The version of this file format.")
    default_target: Text | None = None
    targets: dict[str, Target] = Field(min_length=1)
    thresholds: dict[str, Range] = Field(default_factory=dict, description="Bounds on the suite's mean metrics.")
    gate: GateSettings = Field(default_factory=GateSettings)
    judge: AnyJudgeSettings | None = Field(None, description="The model behind `means` and `supported`.")
    answerer: AnswererSettings | None = Field(None, description="The model behind `answer` (default: the judge).")

    @property
    def chat_judge(self) -> JudgeSettings | None:
        return self.judge if isinstance(self.judge, JudgeSettings) else None
