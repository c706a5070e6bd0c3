"""A small store that is not the sandbox, with habits that are sound but awkward, and with faults of its own."""

import itertools
import random
import re
import threading
import uuid
from dataclasses import dataclass, replace

from memcontract.adapters.base import Adapter, Capabilities, Listing, Run
from memcontract.base.errors import Raised
from memcontract.model.filters import OPERATORS, Condition, holds
from memcontract.model.history import Memory, Operation


@dataclass
class Row:
    memory: Memory
    indexed_as: str
    deleted: bool = False
    searches_to_lag: int = 0


def words(text):
    return set(re.findall(r"\w+", text.lower()))


class ToyStore(Adapter):
    def __init__(self, settings):
        super().__init__(settings)
        self.habits = set(settings.options["habits"])
        self.capabilities = Capabilities(
            metadata=True,
            filters=True,
            operators=OPERATORS,
            threshold=True,
            update_metadata=True,
            consistent_reads="lags" not in self.habits,
            ephemeral=True,
        )
        self.rows, self.cache = {}, {}
        self.dice, self.lock, self.seen_texts = random.Random(1), threading.RLock(), {}

    def _user(self, scope):
        return scope.user_id.strip().lower() if "normalises ids" in self.habits else scope.user_id

    def _rows(self, scope):
        return self.rows.setdefault(self._user(scope), {})

    def add(self, scope, request):
        return self._store(scope, [(message.content, request.metadata) for message in request.messages])

    def seed(self, scope, facts, key):
        return self._store(scope, [(fact.text, fact.metadata) for fact in facts])

    def _store(self, scope, items):
        user, created = self._user(scope), []
        if "derives" in self.habits:
            items = [*items, *((f"Noted: {text.upper()}", metadata) for text, metadata in items)]
        with self.lock:
            for text, metadata in items:
                is_there = any(row.memory.text == text and not row.deleted for row in self._rows(scope).values())
                if "merges" in self.habits and is_there:
                    continue
                if self._takes_for_a_repeat(user, text):
                    continue
                memory = Memory(id=str(uuid.uuid4()), text=text, owner=user, metadata=dict(metadata))
                self._rows(scope)[memory.id] = Row(memory, text, searches_to_lag="lags" in self.habits)
                created.append(Operation(kind="create", id=memory.id, text=text))
        return Run(operations=created)

    def _takes_for_a_repeat(self, user, text):
        earlier = self.seen_texts.setdefault(user, set())
        is_same, starts_alike = text in earlier, any(old != text and old[:100] == text[:100] for old in earlier)
        earlier.add(text)
        return is_same if "remembers deleted texts" in self.habits else starts_alike and "reads 100" in self.habits

    def list(self, scope):
        with self.lock:
            return Listing([row.memory for row in self._rows(scope).values() if not row.deleted])

    def search(self, scope, query):
        if "parses queries" in self.habits and query.text.count("(") > query.text.count(")"):
            raise Raised("syntax error near the end")
        if "turns down operators" in self.habits and query.conditions:
            raise Raised("NotImplementedError: only equality")
        with self.lock:
            if "caches" in self.habits:
                return self.cache.setdefault((self._user(scope), repr(query)), self._search(scope, query))
            return self._search(scope, query)

    def _search(self, scope, query):
        conditions = [*query.conditions, *(Condition((name,), "eq", value) for name, value in query.filters.items())]
        if "has no operators" in self.habits and query.conditions:
            return []
        scored, asked = [], words(query.text)
        for row in self._rows(scope).values():
            self._cast(row, query)
            if row.searches_to_lag:
                row.searches_to_lag -= 1
            elif all(holds(condition, row.memory.metadata) for condition in conditions):
                indexed = words(row.indexed_as)
                score = len(asked & indexed) / len(asked | indexed)
                scored.append((round(score * 4) / 4 if "ties" in self.habits else score, self.dice.random(), row))
        ranked = sorted(scored, key=lambda each: each[:2], reverse=True)
        ranked = scored[::-1] if "does not rank" in self.habits else ranked
        hits = (
            row.memory.model_copy(update={"score": score})
            for score, _, row in (ranked[: query.limit * 4] if "keeps tombstones" in self.habits else ranked)
            for _ in range(2 if "doubles long hits" in self.habits and len(row.memory.text) > 200 else 1)
            if not row.deleted and score >= (query.threshold or 0)
        )
        return [*itertools.islice(hits, query.limit)]

    def _cast(self, row, query):
        for condition in query.conditions if "casts to numbers" in self.habits else ():
            stored = row.memory.metadata.get(condition.path[0])
            if condition.operator[0] in "gl" and not isinstance(condition.value, str) and isinstance(stored, str):
                raise Raised("ValueError: could not convert string to float")

    def update(self, scope, memory_id, text, metadata=None):
        with self.lock:
            row = self._rows(scope)[memory_id]
            memory = row.memory.model_copy(update={"text": text, "metadata": row.memory.metadata | (metadata or {})})
            indexed_as = row.indexed_as if "keeps old vectors" in self.habits else text
            self._rows(scope)[memory_id] = replace(row, memory=memory, indexed_as=indexed_as)

    def delete(self, scope, memory_id):
        with self.lock:
            if row := self._rows(scope).get(memory_id):
                row.deleted = True
