"""The built-in sandbox, in this process."""

import builtins
from collections.abc import Mapping, Sequence
from typing import Any

from memcontract.base.errors import ServiceError
from memcontract.model.filters import NESTED, OPERATORS
from memcontract.model.history import Memory, Operation
from memcontract.model.visibility import DIMENSIONS
from memcontract.sandbox import store
from memcontract.sandbox.config import load_settings
from memcontract.sandbox.pipeline import DEFAULT_GROUP
from memcontract.sandbox.service import Service
from .base import Adapter, Add, Capabilities, Fact, Listing, Query, Run, Scope, Settings


class SandboxAdapter(Adapter):
    starter_config = 'deterministic = true\nallow = ["purge", "restart"]\n'

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.service = Service(load_settings(settings.options, settings.root))
        self.capabilities = Capabilities(
            retrieval=frozenset({"vector", "bm25", "hybrid"}),
            topics=True,
            metadata=True,
            filters=True,
            operators=OPERATORS | {NESTED},
            threshold=True,
            scopes=frozenset(DIMENSIONS),
            expiry=0.0,
            clock=True,
            update_metadata=True,
            times=True,
            buffers=True,
            consistent_reads=True,
            ephemeral=True,
        )

    def add(self, scope: Scope, request: Add) -> Run:
        turns = [store.Turn(said.role, said.content, said.at or request.at) for said in request.messages]
        return _run(
            self.service.submit(
                store.Write(_owner(scope), turns, metadata=request.metadata, expires_in=request.expires_in)
            )
        )

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        items = [store.Item(fact.text, fact.topic, fact.metadata) for fact in facts]
        return _run(
            self.service.submit(
                store.Write(_owner(scope), items=items, expires_in=facts[0].expires_in if facts else None)
            )
        )

    def poll(self, scope: Scope, run_id: str) -> Run:
        run = self.service.run(run_id)
        if not run:
            raise ServiceError(f"the sandbox has no run {run_id}")
        return _run(run)

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        search = store.Search(
            query.text,
            query.limit,
            query.retrieval or "hybrid",
            {topic: {} for topic in query.topics},
            query.filters,
            query.threshold,
            query.conditions,
        )
        return [_memory(hit.memory, hit.score) for hit in self.service.search(_owner(scope), search)]

    def list(self, scope: Scope) -> Listing:
        return Listing([_memory(memory) for memory in self.service.listing(_owner(scope))])

    def update(self, scope: Scope, memory_id: str, text: str, metadata: Mapping[str, Any] | None = None) -> None:
        if not self.service.update(_owner(scope), memory_id, text, metadata):
            raise ServiceError(f"the sandbox has no memory {memory_id}", not_accepted=True)

    def delete(self, scope: Scope, memory_id: str) -> None:
        self.service.delete(_owner(scope), memory_id)

    def purge(self, scope: Scope) -> None:
        self.service.purge(_owner(scope))

    def restart(self) -> None:
        self.service.restart()

    def users(self) -> builtins.list[str]:
        return self.service.users()


def _owner(scope: Scope) -> store.Owner:
    return store.Owner(
        scope.user_id,
        scope.group or DEFAULT_GROUP,
        scope.properties,
        scope.agent_id,
        scope.session_id,
        scope.team_id,
        scope.now,
    )


def _memory(memory: store.Stored, score: float | None = None) -> Memory:
    return Memory(
        id=memory.id,
        text=memory.text,
        owner=memory.owner.user,
        topic=memory.topic,
        metadata=dict(memory.metadata),
        score=score,
        shared=memory.owner.user is None,
    )


def _run(run: store.Run) -> Run:
    # Ids alone, as on the wire: a faulty run may have changed a memory whose text is another user's.
    operations = [Operation(kind=change.kind, id=change.memory.id) for change in run.changes]
    return Run(run.status, run.id, operations, run.error)
