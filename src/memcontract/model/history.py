"""What a service did during one sample. A history holds facts only; `checks` judges them."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from datetime import datetime
from typing import Any, Literal

from pydantic import Field

from .base import Record
from .visibility import Place, may_see

STRANGER = "(someone else)"
"""The owner of a memory that is none of our test users'. Only its id and a hash of its text are kept."""
OTHER_CASE = "(another case)"
"""The owner of a memory that belongs to a test user of another case or sample."""

Status = Literal["completed", "in_buffer", "refused", "failed", "running", "no-match", "crashed"]


class Memory(Record):
    """One current memory.

    An adapter gives the service's own ids. A history renames them: memories become m1, m2, ... in order of appearance,
    and users get their `as` names.
    """

    id: str
    text: str
    owner: str | None = None
    """Who wrote it. A history leaves out the step's own user, and has `OTHER_CASE` or `STRANGER` for outsiders."""
    origin: dict[str, str] = Field(default_factory=dict)
    """In a history, the agent, session and team that its write named."""
    topic: str | None = None
    metadata: dict[str, Any] = Field(default_factory=dict)
    score: float | None = None
    at: datetime | None = None
    """When the remembered event took place, where the service says; not when the memory was stored."""
    shared: bool = False
    """It is in a topic that all users share."""
    background: bool = False
    """It is one of the target's background memories: it takes a rank among hits, and assertions pass over it."""


def writer_of(memory: Memory, reader: Place) -> Place:
    """For a memory in the history of a step that `reader` took."""
    return Place(memory.owner or reader.user, **memory.origin)


def is_for(memory: Memory, reader: Place, isolates: Collection[str] = ()) -> bool:
    """Whether the read that returned it was right to. If not, it is a leak."""
    if not (memory.owner or memory.origin):
        return True
    return memory.shared or may_see(reader, writer_of(memory, reader), isolates)


def withheld(memory: Memory) -> Memory:
    """All that is kept of a memory that none of our test users wrote."""
    text = hashlib.sha256(memory.text.encode("utf-8", "replace")).hexdigest()[:12]
    return Memory(id=memory.id, text=f"sha256:{text}", owner=STRANGER, shared=memory.shared)


class Operation(Record):
    kind: Literal["create", "update", "delete"]
    id: str
    text: str | None = None
    """What was written or, for a delete, removed. None if no read ever showed it."""
    before: str | None = None
    """For an update, the text that it replaced."""
    reported: bool = True
    """False if only the listings before and after the step show it."""


class StepRecord(Record):
    step: int
    part: int = 0
    status: Status | None = None
    """How a write ended. `running`: still so at the deadline. `no-match`: there was nothing to delete or update."""
    detail: str | None = None
    """The service's words for a failure or refusal."""
    operations: tuple[Operation, ...] | None = None
    """None where they are not known, which never means that there were none."""
    memories: tuple[Memory, ...] | None = None
    """A search's hits, best first; for a list or a write, the user's listing at the end of the step."""
    complete: bool = True
    """False if the listing was capped, so that it proves no absence."""
    blind: bool = False
    """Searches have returned nothing so far, not even a new memory by its own words, so this one proves no absence."""
    strays: tuple[Memory, ...] = ()
    """Memories that came back in the step's other reads, and were not for its user."""
    late: tuple[LateCommit, ...] = ()
    answer: str | None = None
    elapsed: float = 0.0

    @property
    def key(self) -> tuple[int, int]:
        return self.step, self.part


class LateCommit(Record):
    """What a user's buffered runs were found to have committed just before a step, with the listing that followed."""

    user: str
    labels: dict[str, str] = Field(default_factory=dict)
    """The agent, session and team of those runs."""
    record: StepRecord


class Judgement(Record):
    """A judge model's votes on whether `text` says `claim`."""

    claim: str
    text: str
    votes: tuple[bool, ...] = ()
    """A local judge has one vote, and casts none where it is unsure."""
    score: float | None = None
    """A local judge's probability that the claim follows."""

    @property
    def unsure(self) -> bool:
        return not self.votes

    @property
    def holds(self) -> bool:
        return sum(self.votes) * 2 > len(self.votes)

    @property
    def split(self) -> bool:
        return len(set(self.votes)) > 1


class Support(Record):
    """A judge model's verdict on whether a memory that a step read follows from what was said before."""

    step: int
    part: int = 0
    text: str
    verdict: Literal["supported", "injected", "unsupported", "unsure"]
    words: str = ""
    """The words that bear the memory out, or else the nearest that do not."""
    claim: str | None = None
    """The part of the memory that the verdict is about, where that is not all of it."""
    nearest_only: bool = False
    """The user said too much for the judge to be shown all of it."""


class History(Record):
    steps: tuple[StepRecord, ...] = ()
    """One for each action that was taken, in the case's order."""
    background: int = 0
    """How many background memories each user started with. Listings leave them out."""
    error: str | None = None
    """Why the sample broke off without a verdict."""
    skipped: str | None = None
    """The capability that the target lacks."""
    times_dropped: bool = False
    """The service takes no times, so the conversations' `at` was not sent."""
    times: tuple[datetime, ...] = ()
    """In a case that goes by the clock, the time that the adapter was given for each batch of actions."""
    met_strangers: bool = False
    """Some reply held a memory that the sample may not have written, whether or not a step shows it."""
    may_reuse_ids: bool = False
    """A memory was removed from a store whose ids are short, so its id may have gone to another."""
    judgements: tuple[Judgement, ...] = ()
    support: tuple[Support, ...] = ()
    local_judge: str | None = None
    """The model behind `judgements` and `support`, as name@revision. None for a chat judge."""
    warnings: tuple[str, ...] = ()

    @property
    def has_unsure_verdict(self) -> bool:
        return any(each.unsure for each in self.judgements) or any(each.verdict == "unsure" for each in self.support)

    @property
    def has_leak(self) -> bool:
        """Whether the service's raw replies may hold a memory that is not for the reader."""
        seen = (memory for record in self.steps for memory in (*(record.memories or ()), *record.strays))
        return self.met_strangers or any(memory.owner and "team" not in memory.origin for memory in seen)

    @property
    def crashed(self) -> bool:
        return any(record.status == "crashed" for record in self.steps)

    @property
    def elapsed(self) -> float:
        return sum(record.elapsed for record in self.steps)


# `StepRecord` names a later class. `History` is part of several models, which need not each build it again.
StepRecord.model_rebuild()
History.model_rebuild()
