"""All that the rest of the program may ask of a step. The steps themselves are in `steps/`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any, ClassVar, Literal

from pydantic import Field, model_validator

from memcontract.base.errors import KeyPath, Problem
from .actor import Actor, Sent
from .base import Model, Text, no_blanks
from .history import StepRecord
from .matcher import Matcher
from .requests import SearchSettings, Seed
from .visibility import DIMENSIONS

DEFAULT_USER = "user"


class Step(Model):
    """A subclass adds its keys as fields, defines `send` or `take`, and overrides whatever else is not so for it."""

    verb: ClassVar[str]
    """The key that names the step in a file. One of its fields has this name."""
    calls: ClassVar[str | None] = None
    """The adapter's method that it needs. Without that, the case is skipped."""
    writes: ClassVar[bool] = False
    shows: ClassVar[Literal["listing", "hits", "answer"] | None] = None
    """What its record holds. A write ends with a listing."""
    removes: ClassVar[Literal["matches", "everything"] | None] = None
    """What must be gone afterwards."""
    needs_allow: ClassVar[bool] = False
    """It could harm other users, so the target must name its verb under `allow`."""
    runs_alone: ClassVar[bool] = False
    """It would disturb every other call, so no step or case runs beside it."""
    has_user: ClassVar[bool] = True

    user: Text = Field(DEFAULT_USER, alias="as", description="Which of the case's throwaway users acts.")
    agent: Text | None = Field(None, description="A name for the throwaway agent that the step belongs to.")
    session: Text | None = Field(None, description="A name for the throwaway session that the step belongs to.")
    team: Text | None = Field(None, description="A name for the throwaway team that shares the step's memories.")

    @model_validator(mode="before")
    @classmethod
    def _no_blanks(cls, value: Any) -> Any:
        return no_blanks(value)

    def send(self, actor: Actor) -> Sent:
        """Make a write. The replay then waits for reads to show it, and works out what it changed."""
        raise NotImplementedError

    def take(self, actor: Actor) -> StepRecord | None:
        """Take a step that is no write. A read returns what it saw."""
        raise NotImplementedError

    def problems(self, conversations: Mapping[str, object], earlier: Iterable[Step]) -> Iterable[Problem]:
        """Mistakes that show only beside the transcript and this user's earlier steps."""
        return ()

    @property
    def labels(self) -> tuple[str | None, str | None, str | None]:
        return self.agent, self.session, self.team

    @property
    def reads(self) -> bool:
        return bool(self.shows) and not self.writes

    @property
    def subject(self) -> str:
        """What reports show after the verb."""
        return self.selects.describe() if self.selects else str(getattr(self, self.verb))

    @property
    def conversation(self) -> str | None:
        """The name of the conversation that it sends."""
        return None

    @property
    def seeds(self) -> tuple[Seed, ...]:
        return ()

    @property
    def selects(self) -> Matcher | None:
        """Picks the memories that it changes."""
        return None

    @property
    def new_text(self) -> str | None:
        """What some memory must hold afterwards."""
        return None

    @property
    def expected_status(self) -> str | None:
        return None

    @property
    def accepts_refusal(self) -> bool:
        return False

    @property
    def rereads_for(self) -> float | None:
        """For how many seconds it is taken again until its assertions hold."""
        return None

    @property
    def sleeps_for(self) -> float:
        return 0.0

    @property
    def advances_by(self) -> float:
        """How many seconds it moves the target's clock."""
        return 0.0

    @property
    def lifetime(self) -> float | None:
        """After how many seconds the memories that it writes expire."""
        return None

    @property
    def call_options(self) -> Mapping[str, Any]:
        """What goes to the service's call as it is written."""
        return {}

    @property
    def rewrites_metadata(self) -> bool:
        return False

    def sent_data(self) -> Iterator[tuple[str, Any]]:
        """By key, the free-form values that it sends, in which `{{users.NAME}}` may stand."""
        for key in ("metadata", "filters", "options"):
            if value := vars(self).get(key):
                yield key, value
        yield from ((self.verb, seed.metadata) for seed in self.seeds if seed.metadata)

    def search_settings(self, defaults: SearchSettings) -> SearchSettings | None:
        return None

    def claims(self) -> list[str]:
        """The statements that a judge model must look for."""
        return [matcher.means for matcher in self.matchers() if matcher.means]

    @property
    def needs_judge(self) -> bool:
        return bool(self.claims() or vars(self).get("supported"))

    def matchers(self) -> Iterator[Matcher]:
        """Every matcher of this step, nested ones included."""
        return iter(_matchers_in(self))

    def batches(self, path: KeyPath, user: str) -> Iterator[list[tuple[Step, KeyPath, str]]]:
        """The steps that start together, each with its place and its user, who is `user` unless it names another."""
        yield [(self, path, self.user_or(user))]

    def user_or(self, default: str) -> str:
        return self.user if "user" in self.model_fields_set else default

    def inside(self, group: Step) -> Step:
        """With the agent, session and team of `group`, where it names none of its own."""
        inherited = {key: name for key in DIMENSIONS if (name := getattr(group, key)) and not getattr(self, key)}
        return self.model_copy(update=inherited) if inherited else self

    def map(self, change: Callable[[Step, KeyPath], Step], path: KeyPath) -> Step:
        """With `change` applied to this step or, in a group, to those inside it."""
        return change(self, path)


def _matchers_in(holder: Any) -> list[Matcher]:
    found: list[Matcher] = []
    for item in holder if isinstance(holder, tuple) else vars(holder).values():
        if item and (kind := _kind_of(item.__class__)):
            found += item.walk() if kind == "matcher" else _matchers_in(item)
    return found


@cache
def _kind_of(cls: type) -> Literal["matcher", "holder"] | None:
    """By class, since `isinstance` is slow on pydantic's models."""
    if issubclass(cls, Matcher):
        return "matcher"
    return "holder" if issubclass(cls, tuple | Model) and not issubclass(cls, Seed) else None
