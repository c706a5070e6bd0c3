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

    adapter: Text = Field(
        description="A built-in adapter's name, an entry point in `memcontract.adapters`, or `pkg.module:Class`."
    )
    base_url: Text | None = Field(None, description="The service's address, if it is not the adapter's default.")
    api_key_env: VariableName | None = Field(
        None, description="The environment variable that holds the API key. Never put the key in a file."
    )
    python: Text | None = Field(
        None, description="The interpreter that runs your code or a library, if it is not memcontract's."
    )
    models: dict[VariableName, Text] = Field(
        default_factory=dict,
        description="Records model calls. It maps each variable from which your code reads a model's address to the "
        "real address.",
    )
    varying: Many[Regex] = Field((), description="Patterns for what differs from run to run in requests to models.")
    watch: Many[Text] = Field(
        (),
        description="Patterns (`*`, `**`, folders) for the files that define the service's behaviour. An edit makes "
        "cassettes stale, and a pattern that matches nothing is an error.",
    )
    identity: Command | None = Field(None, description="A command that prints what is really deployed.")
    restart: Command | None = Field(None, description="The command behind the `restart` step.")
    allow: Many[Literal["purge", "restart", "shared-topics"]] = Field(
        (), description="Permits what could harm other users."
    )
    concurrency: Annotated[int, Field(ge=1, le=512, description="How many cases run at once.")] = 8
    rate_limit: Annotated[float, Field(gt=0)] | None = Field(
        None, description="The most calls a second, for one process."
    )
    run_timeout: Annotated[Duration, Field(gt=0, description="How long the service may take over one step.")] = 60.0
    settle: Duration = Field(5.0, description="How long reads may lag behind a finished write.")
    quiet: Annotated[Duration, Field(gt=0)] | None = Field(
        None,
        description="Where a write gives no job to follow, it has ended once the listing stays the same for so long. "
        "Make it longer than the slowest extraction.",
    )
    isolates: Many[Literal["agent", "session"]] = Field((), description="What is kept apart within one user's memory.")
    ids_ignore_case: bool | None = Field(
        None, description="Whether `Ann` and `ann` are meant to be one user, for `explore`."
    )
    deterministic: bool = Field(
        False, description="The same input always gives the same memories, so one sample decides the gate."
    )
    scope: ScopeSettings = Field(
        default_factory=ScopeSettings, description="`group`, `properties` and `id_suffix` for every case."
    )
    search: SearchSettings = Field(
        default_factory=SearchSettings,
        description="Settings for every search, such as `limit`. Use those that your agent uses.",
    )
    background: Many[Seed] = Field(
        (),
        description="Seeds that every user starts with. They take ranks among the hits, but listings and assertions "
        "pass over them.",
    )
    options: dict[str, Any] = Field(default_factory=dict, description="The adapter's own settings.")


class Config(Model):
    version: Positive = Field(1, description="The version of this file format.")
    default_target: Text | None = Field(None, description="The target to use without `--target`.")
    targets: dict[str, Target] = Field(min_length=1, description="The services to test, by name.")
    thresholds: dict[str, Range] = Field(
        default_factory=dict, description="Bounds on the suite's mean retrieval metrics."
    )
    gate: GateSettings = Field(default_factory=GateSettings, description="How the gate decides.")
    judge: AnyJudgeSettings | None = Field(None, description="The model behind `means` and `supported`.")
    answerer: AnswererSettings | None = Field(None, description="The model behind `answer` (default: the judge).")

    @property
    def chat_judge(self) -> JudgeSettings | None:
        return self.judge if isinstance(self.judge, JudgeSettings) else None
