"""How a sound service writes, reads and deletes. A fault overrides one of these methods."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import Any

from memcontract.base.errors import Refused
from memcontract.model.filters import Condition, holds
from . import ranking
from .language.dates import resolve_dates
from .language.extract import Statement, extract
from .language.reconcile import Plan, reconcile
from .language.words import mentions
from .pipeline import DEFAULT_TOPIC, Pipeline
from .store import Change, Hit, Owner, Run, Search, Store, Stored, Turn, Write, now

LONGEST_MEMORY = 16_000


class Breakdown(Exception):
    """The pipeline broke down."""


class Behaviour:
    """The service calls every method with its lock held."""

    def __init__(self, settings: Pipeline, store: Store) -> None:
        self.settings = settings
        self.store = store

    def accept(self, write: Write) -> None:
        """Called as a write arrives. Raises `Refused`."""
        for item in write.items:
            self.check_length(item.text)
            if not write.owner.user and not self.is_shared(item.topic or DEFAULT_TOPIC):
                raise Refused("user_id is required for a user-scoped topic")
        if write.turns and not write.owner.user and not any(map(self.is_shared, self.settings.topics)):
            raise Refused("user_id is required for a user-scoped topic")

    def check_length(self, text: str) -> None:
        if len(text) > LONGEST_MEMORY:
            raise Refused(f"a memory has at most {LONGEST_MEMORY} characters")

    def duration(self, write: Write) -> float:
        return self.settings.run_seconds if write.turns else 0.0

    def process(self, run: Run) -> list[Change]:
        """Carry out a write, and say what it changed."""
        write = run.write
        changes = [
            self.commit(Change("create", self.new_memory(write, item.text, item.topic or DEFAULT_TOPIC, item.metadata)))
            for item in write.items
        ]
        for statement in self.statements(write):
            topic = self.topic_of(statement.text)
            if topic and (write.owner.user or self.is_shared(topic)):
                changes += map(self.commit, self.changes(write, statement, topic))
        return changes

    def statements(self, write: Write) -> list[Statement]:
        return [statement for turn in write.turns if turn.role == "user" for statement in self.heard(turn)]

    def heard(self, turn: Turn) -> list[Statement]:
        return [self.dated(statement, turn) for statement in extract(turn.text)]

    def dated(self, statement: Statement, turn: Turn) -> Statement:
        # Without a time the words stay as they were said, so that a case gives the same memories on any day.
        return replace(statement, text=resolve_dates(statement.text, turn.at.date())) if turn.at else statement

    def topic_of(self, text: str) -> str | None:
        topics = self.settings.topics
        fitting = [name for name, topic in topics.items() if any(mentions(text, word) for word in topic.keywords)]
        if any(topics[name].exclude for name in fitting):
            return None
        return fitting[0] if fitting else None if self.settings.only_topics else DEFAULT_TOPIC

    def is_shared(self, topic: str) -> bool:
        return topic in self.settings.topics and not self.settings.topics[topic].user_scoped

    def new_memory(self, write: Write, text: str, topic: str, metadata: Mapping[str, Any]) -> Stored:
        owner = replace(write.owner, user=None) if self.is_shared(topic) else write.owner
        expires = owner.time + timedelta(seconds=write.expires_in) if write.expires_in else None
        return Stored(text, owner, topic, {**write.metadata, **metadata}, expires=expires)

    def known(self, write: Write, topic: str) -> list[Stored]:
        """The memories that a new statement may repeat or correct."""
        owner = write.owner
        held = self.store.of(None if self.is_shared(topic) else owner.key)
        return [each for each in held if replace(each.owner, user=owner.user) == owner and self.is_current(each, owner)]

    def plan(self, statement: Statement, known: Sequence[Stored]) -> Plan:
        return reconcile(statement, [memory.text for memory in known])

    def changes(self, write: Write, statement: Statement, topic: str) -> list[Change]:
        known = self.known(write, topic)
        plan = self.plan(statement, known)
        changes = [
            Change("update", self.rewritten(known[index], text, write.metadata))
            if text
            else Change("delete", known[index])
            for index, text in plan.rewrite.items()
        ]
        return changes + ([Change("create", self.new_memory(write, plan.create, topic, {}))] if plan.create else [])

    def rewritten(self, memory: Stored, text: str, metadata: Mapping[str, Any]) -> Stored:
        return replace(memory, text=text, metadata={**memory.metadata, **metadata}, updated=now())

    def commit(self, change: Change) -> Change:
        (self.store.remove if change.kind == "delete" else self.store.put)(change.memory)
        return change

    def visible(self, owner: Owner) -> list[Stored]:
        """What a reader has access to."""
        held = self.of_team(owner) if owner.team else self.of_user(owner) + self.store.of(None)
        here = (memory for memory in held if memory.owner.group == owner.group and self.is_current(memory, owner))
        return [memory for memory in here if self.has_agent(memory, owner) and self.has_session(memory, owner)]

    def of_user(self, owner: Owner) -> list[Stored]:
        return self.store.of(owner.key) if owner.user else []

    def of_team(self, owner: Owner) -> list[Stored]:
        return [memory for memory in self.store if memory.owner.team == owner.team]

    def has_agent(self, memory: Stored, owner: Owner) -> bool:
        return owner.agent in (None, memory.owner.agent)

    def has_session(self, memory: Stored, owner: Owner) -> bool:
        return owner.session in (None, memory.owner.session)

    def is_current(self, memory: Stored, owner: Owner) -> bool:
        return memory.expires is None or owner.time < memory.expires

    def meets(self, condition: Condition, fields: Mapping[str, Any]) -> bool:
        return holds(condition, fields)

    def listing(self, owner: Owner, search: Search) -> list[Stored]:
        return [memory for memory in self.visible(owner) if self.fits(memory, owner, search)]

    def fits(self, memory: Stored, owner: Owner, search: Search) -> bool:
        if search.topics and memory.topic not in search.topics:
            return False
        properties = {**owner.properties, **search.topics.get(memory.topic, {})}
        if any(value not in (None, memory.owner.properties.get(key, value)) for key, value in properties.items()):
            return False
        fields = {**memory.owner.properties, **memory.metadata}
        equal = all(key in fields and fields[key] == value for key, value in search.filters.items())
        return equal and all(self.meets(condition, fields) for condition in search.conditions)

    def searchable(self, owner: Owner, search: Search) -> list[Stored]:
        return [memory for memory in self.visible(owner) if self.fits(memory, owner, search)]

    def scores(self, search: Search, memories: Sequence[Stored]) -> list[float]:
        return ranking.scores(search.text, [memory.text for memory in memories], related=search.retrieval != "bm25")

    def search(self, owner: Owner, search: Search) -> list[Hit]:
        """Like a vector index, all but `bm25` fill the limit with whatever is nearest, however far that is."""
        memories = self.searchable(owner, search)[::-1]
        hits = sorted(map(Hit, memories, self.scores(search, memories)), key=lambda hit: -hit.score)
        hits = [hit for hit in hits if hit.score or search.retrieval != "bm25"]
        return [hit for hit in hits if self.passes(hit.score, search.threshold)][: search.limit]

    def passes(self, score: float, threshold: float | None) -> bool:
        return score >= (threshold or 0)

    def find(self, owner: Owner, memory_id: str) -> Stored | None:
        return next((memory for memory in self.visible(owner) if memory.id == memory_id), None)

    def delete(self, owner: Owner, memory_id: str) -> bool:
        """False if the owner has no such memory."""
        memory = self.store.get(owner.key, memory_id) or self.store.get(None, memory_id)
        if memory and memory.owner.group == owner.group:
            self.commit(Change("delete", memory))
            return True
        return False

    def update(self, memory: Stored, text: str, metadata: Mapping[str, Any]) -> None:
        self.check_length(text)
        self.commit(Change("update", self.rewritten(memory, text, metadata)))

    def purge(self, owner: Owner) -> None:
        for memory in self.store.of(owner.key):
            if (
                self.has_agent(memory, owner)
                and self.has_session(memory, owner)
                and owner.team in (None, memory.owner.team)
            ):
                self.store.remove(memory)

    def on_restart(self) -> None:
        """Memories are durable, so there is nothing to do."""
