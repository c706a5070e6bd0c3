"""Mem0, the open-source library, with the user's own Mem0 config."""

import importlib.util
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import Field

from memcontract.base.errors import Refused
from memcontract.model.base import Model, Text
from memcontract.model.history import Memory, Operation
from .base import Adapter, Add, Capabilities, Fact, Listing, Query, Run, Scope, Settings
from .library_calls import (
    ExtractionFailed,
    extracting,
    library_errors,
    openai_messages,
    read_all,
    require,
)
from .mem0_config import load_config, store_address


class Mem0Options(Model):
    config: dict[str, Any] | Text = Field(description="Mem0's config: a table, a JSON or YAML file, or `module:name`.")
    infer: bool = Field(True, description="False stores each message as it is, with no model.")
    rerank: bool = Field(False, description="Have searches use the config's reranker.")


class Mem0Adapter(Adapter):
    capabilities = Capabilities(
        retrieval=frozenset({"hybrid"}),
        metadata=True,
        filters=True,
        threshold=True,
        blocking_writes=True,
        consistent_reads=True,
    )
    starter_config = """\
concurrency = 1   # Mem0's default store, a local Qdrant, takes one caller at a time; raise this for a server

# What you pass to Memory.from_config. Or, under [targets.NAME.options]: config = "mem0.yaml"
[targets.NAME.options.config]
llm = {provider = "openai", config = {api_key = "${OPENAI_API_KEY}"}}
embedder = {provider = "openai", config = {api_key = "${OPENAI_API_KEY}"}}
vector_store = {provider = "qdrant", config = {path = ":memory:"}}
"""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.options = settings.parse_options(Mem0Options)
        require("mem0", "mem0")
        self.config = load_config(self.options.config, settings)
        self._memory: Any = None
        self._opening = threading.Lock()

    @property
    def address(self) -> str:
        return store_address(self.config)

    def add(self, scope: Scope, request: Add) -> Run:
        metadata = scope.as_metadata() | dict(request.metadata)
        try:
            with self._mem0() as mem0, extracting():
                messages = openai_messages(request.messages)
                reply = mem0.add(messages, user_id=scope.user_id, metadata=metadata, infer=self.options.infer)
        except ExtractionFailed as error:
            return Run("failed", error=str(error))
        return Run(operations=_created(reply))

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        operations: list[Operation] = []
        try:
            with self._mem0() as mem0:
                for fact in facts:
                    metadata = scope.as_metadata() | dict(fact.metadata)
                    operations += _created(mem0.add(fact.text, user_id=scope.user_id, metadata=metadata, infer=False))
        except Refused:
            # Each fact is a call of its own, so a half-applied seed would be our doing, not Mem0's.
            for operation in operations:
                self.delete(scope, operation.id)
            raise
        return Run(operations=operations)

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        filters = dict(query.filters) | {"user_id": scope.user_id}
        threshold = {} if query.threshold is None else {"threshold": query.threshold}
        with self._mem0() as mem0:
            reply = mem0.search(query.text, filters=filters, top_k=query.limit, rerank=self.options.rerank, **threshold)
            return _memories(reply)

    def list(self, scope: Scope) -> Listing:
        filters = {"user_id": scope.user_id}
        with self._mem0() as mem0:
            return Listing(*read_all(lambda size: _memories(mem0.get_all(filters=filters, top_k=size))))

    def update(self, scope: Scope, memory_id: str, text: str) -> None:
        with self._mem0() as mem0:
            if _owns(mem0, scope, memory_id):
                mem0.update(memory_id, text)

    def delete(self, scope: Scope, memory_id: str) -> None:
        with self._mem0() as mem0:
            if _owns(mem0, scope, memory_id):
                mem0.delete(memory_id)

    def purge(self, scope: Scope) -> None:
        with self._mem0() as mem0:
            mem0.delete_all(user_id=scope.user_id)

    def close(self) -> None:
        if self._memory is not None:
            self._memory.close()
            self._memory = None

    @contextmanager
    def _mem0(self) -> Iterator[Any]:
        with library_errors():
            with self._opening:
                self._memory = memory = self._memory or self._open()
            yield memory

    def _open(self) -> Any:
        memory = importlib.import_module("mem0").Memory(self.config)
        # Some stores create their collection on first use, and fail if several threads get there at once.
        stores = [memory.vector_store]
        if importlib.util.find_spec("spacy"):
            stores.append(memory.entity_store)  # until it is opened, deleting a memory leaves its entities behind
        for store in stores:
            store.list(filters={"user_id": "memcontract-"}, top_k=1)
        return memory


def _owns(mem0: Any, scope: Scope, memory_id: str) -> bool:
    """Mem0 changes any memory by its id alone."""
    return bool((mem0.get(memory_id) or {}).get("user_id") == scope.user_id)


def _created(reply: Mapping[str, Any]) -> list[Operation]:
    """An add only ever creates."""
    return [Operation(kind="create", id=item["id"], text=item["memory"]) for item in reply["results"]]


def _memories(reply: Mapping[str, Any]) -> list[Memory]:
    return [
        Memory(
            id=item["id"],
            text=item["memory"],
            owner=item.get("user_id"),
            metadata=item.get("metadata") or {},
            score=item.get("rerank_score", item.get("score")),
        )
        for item in reply["results"]
    ]
