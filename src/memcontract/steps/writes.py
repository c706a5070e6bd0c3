"""The steps that change what a user has stored."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Literal

from pydantic import Field

from memcontract.base.errors import Problem
from memcontract.base.wording import suggest
from memcontract.checks.registry import OnWrite
from memcontract.model.actor import Actor, Sent
from memcontract.model.base import Duration, Json, Sentences, Text
from memcontract.model.history import Operation
from memcontract.model.matcher import Matcher
from memcontract.model.requests import Seed
from memcontract.model.step import Step
from memcontract.model.transcript import Role
from .options import StepWithOptions


class WriteStep(Step, OnWrite):
    writes = True
    shows = "listing"

    @property
    def expected_status(self) -> str:
        return self.status

    @property
    def accepts_refusal(self) -> bool:
        return self.status == "refused" or self.may_refuse


class StoringStep(WriteStep, StepWithOptions):
    expires_in: Annotated[Duration, Field(gt=0)] | None = Field(None, description="When its memories expire.")

    @property
    def lifetime(self) -> float | None:
        return self.expires_in


class AddStep(StoringStep):
    verb = calls = "add"
    add: Text = Field(description="Send the conversation of this name, and wait for its extraction.")
    metadata: Json = Field(default_factory=dict, description="Metadata to send with it.")
    with_hits: Role | None = Field(None, description="Put the hits of this user's last search first, in this role.")

    @property
    def conversation(self) -> str:
        return self.add

    def send(self, actor: Actor) -> Sent:
        return actor.add(self.add, self.metadata, self.with_hits)

    def problems(self, conversations: Mapping[str, object], earlier: Iterable[Step]) -> Iterator[Problem]:
        if self.add not in conversations:
            cause = f"the transcript has no conversation `{self.add}`"
            yield Problem(cause, suggest(self.add, conversations), key=("add",))
        if self.with_hits and not any(step.shows == "hits" for step in earlier):
            yield Problem("this user has not searched yet", "Put a `search` step first.", key=("with_hits",))


class SeedStep(StoringStep):
    verb = calls = "seed"
    seed: Annotated[Sentences[Seed], Field(min_length=1, description="Store these memories without extraction.")]
    topic: Text | None = Field(None, description="The topic to file them under.")
    metadata: Json = Field(default_factory=dict, description="Metadata to store with them.")

    @property
    def seeds(self) -> tuple[Seed, ...]:
        return self.seed

    @property
    def subject(self) -> str:
        return "1 memory" if len(self.seed) == 1 else f"{len(self.seed)} memories"

    def send(self, actor: Actor) -> Sent:
        return actor.seed(self.seed, self.topic, self.metadata)


class DeleteStep(WriteStep):
    verb = calls = "delete"
    removes = "matches"
    delete: Matcher = Field(description="Delete this user's memories that match. It fails if none does.")

    @property
    def selects(self) -> Matcher:
        return self.delete

    def send(self, actor: Actor) -> Sent:
        deleted = [Operation(kind="delete", id=memory.id) for memory in actor.own_memories(self.delete)]
        for operation in deleted:
            actor.call("delete", operation.id, harmless_twice=True)
        return Sent("completed" if deleted else "no-match", deleted)


class UpdateStep(WriteStep, StepWithOptions):
    verb = calls = "update"
    update: Matcher = Field(description="Rewrite this user's memories that match.")
    to: Text = Field(description="Their new text.")
    metadata: Json = Field(default_factory=dict, description="Metadata to send with the new text.")

    @property
    def selects(self) -> Matcher:
        return self.update

    @property
    def new_text(self) -> str:
        return self.to

    @property
    def subject(self) -> str:
        return f'{self.update.describe()} to "{self.to}"'

    @property
    def rewrites_metadata(self) -> bool:
        return bool(self.metadata)

    def send(self, actor: Actor) -> Sent:
        for memory in (chosen := actor.own_memories(self.update)):
            actor.call("update", memory.id, self.to, harmless_twice=False, metadata=self.metadata, options=self.options)
        return Sent("completed") if chosen else Sent("no-match", [])


class PurgeStep(WriteStep):
    verb = calls = "purge"
    removes = "everything"
    needs_allow = True
    purge: Literal["user"] = Field(
        description="Call the service's own way of deleting a user. The target must `allow` it."
    )

    def send(self, actor: Actor) -> Sent:
        actor.call("purge", harmless_twice=True)
        return Sent("completed")
