"""Takes a write step from its request to its record."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from memcontract.adapters.base import Add, Fact, Listing
from memcontract.base.errors import NoVerdict
from memcontract.model.case import Action
from memcontract.model.history import STRANGER, Memory, Operation, StepRecord
from memcontract.model.steps import AddStep, DeleteStep, Seed, SeedStep, UpdateStep, WriteStep
from memcontract.model.transcript import Message
from memcontract.replay.reading import settled_listing
from memcontract.replay.sample_context import SampleContext
from memcontract.replay.sending import Sent, follow_buffered, send_add, send_edit, send_purge, send_seeds
from memcontract.replay.settling import differences, operations_of, settle
from memcontract.replay.user import StepContext, User


@dataclass
class Writer:
    """In three parts, so that parallel writes all look before any sends, and all send before any settles."""

    stage: SampleContext
    action: Action
    turn: StepContext
    shared_changes: list[Operation] = field(default_factory=list)
    """What the write did, or may have done, to memories that all users share."""

    def look(self) -> None:
        self.user = self.stage.users[self.action.user]
        self.before = self.user.listing = self.user.listing or settled_listing(self.user, self.turn)
        self.old_texts = dict(self.user.texts)
        self.buffered = [*self.user.buffered]

    def send(self) -> None:
        step = self.action.step
        assert isinstance(step, WriteStep)
        self.sent = sent = self._send(step)
        if sent.status == "refused" and step.status != "refused" and not step.may_refuse:
            raise NoVerdict(sent.detail or "the service refused the write")

    def _send(self, step: WriteStep) -> Sent:
        user, turn = self.user, self.turn
        name = f"{self.action.number}.{self.action.part}"
        buffered = step.status == "in_buffer"
        if isinstance(step, AddStep):
            return send_add(user, turn, self._add(step, self.stage.write_key(name)), stop_at_buffer=buffered)
        if isinstance(step, SeedStep):
            facts = _facts(step.seed, step.topic, step.metadata)
            return send_seeds(user, turn, facts, lambda call: self.stage.write_key(f"{name}/{call}"), buffered)
        if isinstance(step, DeleteStep):
            return send_edit(user, turn, self.before, step.delete, None)
        if isinstance(step, UpdateStep):
            return send_edit(user, turn, self.before, step.update, step.to)
        return send_purge(user, turn)

    def _add(self, step: AddStep, key: str) -> Add:
        conversation = self.stage.case.conversations[step.add]
        messages = list(conversation.messages)
        recalled = [hit.text for hit in self.user.hits if hit.owner != STRANGER and hit.text.strip()]
        if step.with_hits and recalled:
            messages.insert(0, Message(role=step.with_hits, content="\n".join(recalled)))
        if self.user.adapter.capabilities.times:
            return Add(messages=messages, key=key, at=conversation.time, metadata=step.metadata)
        timeless = [message.model_copy(update={"at": None}) for message in messages]
        return Add(messages=timeless, key=key, metadata=step.metadata)

    def catch_up(self) -> StepRecord | None:
        """In place of all three: a record of what the user's buffered writes have committed by now, if anything."""
        self.user = user = self.stage.users[self.action.user]
        self.before, self.old_texts = user.listing or Listing((), complete=False), dict(user.texts)
        self.sent, self.buffered = Sent("completed", []), []
        return self.finish(()) if follow_buffered(user, self.turn, self.sent, [*user.buffered]) else None

    def finish(self, beside: Sequence[Operation]) -> StepRecord:
        sent, user = self.sent, self.user
        follow_buffered(user, self.turn, sent, self.buffered)
        record = StepRecord(step=self.action.number, part=self.action.part, status=sent.status, detail=sent.detail)
        if sent.status in ("failed", "running"):
            return record
        after = settle(user, self.turn, sent, self.old_texts, beside)
        operations = operations_of(user, sent, self.before, after, self.old_texts, beside)
        user.listing = after
        user.note_changes(operations or (), sent.settled_at)
        shared = {memory.id for listing in (self.before, after) for memory in listing.memories if memory.shared}
        self.shared_changes = [operation for operation in operations or () if operation.id in shared]
        if sent.reported is None and self.before.complete and after.complete:
            self.shared_changes += differences(self.before, after, shared=True)
        user.touched.update(operation.id for operation in operations or ())
        shown = visible(user, after)
        changes = None if operations is None else tuple(operations)
        return record.model_copy(update={"operations": changes, "memories": shown, "complete": after.complete})


def visible(user: User, listing: Listing) -> tuple[Memory, ...]:
    """A listing without what the case did not put there: the background, and others' memories in shared topics."""
    return tuple(m for m in listing.memories if m.id in user.touched or not (m.background or m.shared))


def seed_background(stage: SampleContext, name: str, turn: StepContext) -> None:
    user = stage.users[name]
    facts = _facts(stage.service.target.background, None, {})
    sent = send_seeds(user, turn, facts, lambda call: stage.write_key(f"background/{name}/{call}"), False)
    if sent.status != "completed":
        raise NoVerdict(f"the target's `background` could not be stored: {sent.detail or sent.status}")
    listing = settle(user, turn, sent, {}, ())
    user.background = {memory.id: memory.text for memory in listing.memories if not memory.owner and not memory.shared}
    user.note_changes(
        [Operation(kind="create", id=key, text=text) for key, text in user.background.items()], sent.settled_at
    )
    user.listing = None


def _facts(seeds: Iterable[Seed], topic: str | None, metadata: Mapping[str, Any]) -> list[Fact]:
    return [Fact(text=s.text or "", topic=s.topic or topic, metadata={**metadata, **s.metadata}) for s in seeds]
