"""The steps that look at what a user has stored."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from pydantic import Field

from memcontract.base.errors import Problem
from memcontract.checks.consistent import is_same_search
from memcontract.checks.registry import OnAnswer, OnList, OnSearch
from memcontract.model.actor import Actor
from memcontract.model.base import Duration, Text
from memcontract.model.history import StepRecord
from memcontract.model.requests import SearchSettings
from memcontract.model.step import Step
from .options import StepWithOptions


class RereadingStep(Step):
    within: Duration | None = Field(None, description="Read again until the assertions hold, for this long.")

    @property
    def rereads_for(self) -> float | None:
        return self.within


class QueryStep(StepWithOptions, SearchSettings):
    """Searches for the text that stands after its verb."""

    calls = "search"

    def search_settings(self, defaults: SearchSettings) -> SearchSettings:
        return self.over(defaults)

    def take(self, actor: Actor) -> StepRecord:
        return actor.search(self.subject, self)


class SearchStep(QueryStep, RereadingStep, OnSearch):
    verb = "search"
    shows = "hits"
    search: Text = Field(description="Search for this text.")

    def problems(self, conversations: Mapping[str, object], earlier: Iterable[Step]) -> Iterator[Problem]:
        if self.metrics and self.relevant is None:
            yield Problem("`metrics` needs `relevant`", "List what a good search finds.", key=("metrics",))
        if self.consistent and not any(is_same_search(self, step) for step in earlier):
            remedy = "Put one first, with the same query, agent, session, team and `retrieval`."
            yield Problem("this user has no earlier search to compare with", remedy, key=("consistent",))


class ListStep(RereadingStep, OnList):
    verb = calls = "list"
    shows = "listing"
    list: Literal["all"] = Field(description="Read every current memory.")

    def take(self, actor: Actor) -> StepRecord:
        return actor.list()

    def problems(self, conversations: Mapping[str, object], earlier: Iterable[Step]) -> Iterator[Problem]:
        if any(required.top for required in self.must_include):
            yield Problem("a listing has no ranks, so `top` means nothing", "Use a search.", key=("must_include",))
        if self.unchanged and not any(step.shows == "listing" and step.labels == self.labels for step in earlier):
            remedy = "Put a write first, with the same agent, session and team."
            yield Problem("this user has no earlier step to compare with", remedy, key=("unchanged",))


class AnswerStep(QueryStep, OnAnswer):
    verb = "answer"
    shows = "answer"
    answer: Text = Field(description="Have a model answer this question from a search.")

    def claims(self) -> list[str]:
        return [self.means, *super().claims()] if self.means else super().claims()
