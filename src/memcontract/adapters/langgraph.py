"""Any LangGraph store, which is also where LangMem keeps memories. A scope is a namespace."""

from __future__ import annotations

import builtins
import json
import uuid
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import quote, unquote

from pydantic import Field, model_validator

from memcontract.base.errors import Invalid, Refused, ServiceError
from memcontract.model.base import Many, Model, Text
from memcontract.model.history import Memory, Operation
from .base import Adapter, Add, Capabilities, Fact, Listing, Query, Run, Scope, Settings
from .embeddings import Embedder, EmbeddingOptions
from .library_calls import ExtractionFailed, Extractor, read_all, require

if TYPE_CHECKING:
    from langgraph.store.base import SearchItem

USER_LABELS = ("{user_id}", "{langgraph_user_id}")


class LangGraphOptions(Model):
    store: Text | None = Field(None, description="`module:name` of a store, or of a function that gives one.")
    embeddings: EmbeddingOptions | None = Field(None, description="For a PostgresStore at `base_url`.")
    setup: bool = Field(False, description="Create that PostgresStore's tables if they are missing.")
    namespace: Many[Text] = ("memories", "{user_id}")
    text_field: Text = Field("content", description="The key of a stored value that holds the memory.")
    langmem: bool = Field(False, description="Store seeds in the shape that LangMem's store manager needs.")
    extract: Text | None = Field(None, description="`module:function` that returns texts, or stores memories itself.")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if (self.store is None) == (self.embeddings is None):
            raise Invalid("one store is needed", "Give `store`, or else `embeddings` and a PostgreSQL `base_url`.")
        if sum(label in USER_LABELS for label in self.namespace) != 1:
            raise Invalid("`namespace` must keep users apart", 'Make exactly one of its labels "{user_id}".')
        if any("." in label for label in self.namespace):
            raise Invalid("LangGraph allows no full stop in a label of `namespace`", "Make it two labels.")
        if self.langmem and self.text_field != "content":
            raise Invalid("LangMem keeps a memory under `content`", "Remove `text_field`, or `langmem`.")
        return self


class LangGraphAdapter(Adapter):
    capabilities = Capabilities(
        retrieval=frozenset({"vector"}),
        metadata=True,
        filters=True,
        consistent_reads=True,
        blocking_writes=True,
        global_ids=False,
    )
    starter_config = """\
base_url = "${DATABASE_URL}"   # postgresql://user@host:5432/db

[targets.NAME.options]
namespace = ["memories", "{user_id}"]
setup = true   # create LangGraph's tables if they are missing
# store = "my_agent.memory:store"       # any other store, in place of base_url, setup and embeddings
# extract = "my_agent.memory:extract"   # without it, each of the user's messages is stored as it is
# langmem = true                        # if that function calls LangMem's store manager

[targets.NAME.options.embeddings]
base_url = "${OPENAI_BASE_URL:-https://api.openai.com/v1}"
model = "text-embedding-3-small"
api_key_env = "OPENAI_API_KEY"
"""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.options = options = settings.parse_options(LangGraphOptions)
        require("langgraph", "langgraph.store.base", *([] if options.store else ["langgraph.store.postgres"]))
        from .langgraph_stores import OwnStore, PostgresStores

        self.stores = (
            PostgresStores(settings, Embedder(options.embeddings, settings), options.text_field, setup=options.setup)
            if options.embeddings
            else OwnStore(str(options.store), settings)
        )
        self.extract = Extractor(options.extract, settings)
        self.user_position = next(place for place, label in enumerate(options.namespace) if label in USER_LABELS)

    @property
    def address(self) -> str:
        return "/".join([self.stores.address, *self.options.namespace])

    def add(self, scope: Scope, request: Add) -> Run:
        namespace = self._writable(scope)
        may_have_written = False
        try:
            with self.stores.use() as store:
                may_have_written = self.options.extract is not None
                texts = self.extract(request.messages, store=store, namespace=namespace, user_id=scope.user_id)
            run = self.seed(scope, [Fact(text=text, metadata=request.metadata) for text in texts or ()], request.key)
        except ExtractionFailed as error:
            return Run("failed", error=str(error))
        except ServiceError as error:
            error.not_accepted &= not may_have_written
            raise
        # What the user's function did to the store, only the listings can show.
        return Run() if may_have_written else run

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        from langgraph.store.base import PutOp
        from langgraph.store.memory import InMemoryStore

        namespace = self._writable(scope)
        values = [scope.as_metadata() | dict(fact.metadata) | self._value(fact.text) for fact in facts]
        puts = [PutOp(namespace, str(uuid.uuid4()), value) for value in values]
        with self.stores.use() as store:
            # InMemoryStore embeds a batch's equal texts once, and then finds too few vectors.
            for batch in [[put] for put in puts] if isinstance(store, InMemoryStore) else [puts]:
                store.batch(batch)
        return Run(
            operations=[
                Operation(kind="create", id=put.key, text=fact.text) for put, fact in zip(puts, facts, strict=True)
            ]
        )

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        return self._find(scope, query=query.text, filter=dict(query.filters) or None, limit=query.limit)

    def list(self, scope: Scope) -> Listing:
        # Pages by offset could skip items: PostgresStore sorts by a time that a whole batch shares.
        return Listing(*read_all(lambda size: self._find(scope, limit=size, refresh_ttl=False)))

    def update(self, scope: Scope, memory_id: str, text: str) -> None:
        namespace, key = self._locate(scope, memory_id)
        with self.stores.use() as store:
            if item := store.get(namespace, key):
                old = item.value.get(self.options.text_field)
                new = {"content": text} if _is_langmem_memory(old) else text
                store.put(namespace, key, item.value | {self.options.text_field: new})

    def delete(self, scope: Scope, memory_id: str) -> None:
        with self.stores.use() as store:
            store.delete(*self._locate(scope, memory_id))

    def users(self) -> builtins.list[str]:
        prefix = self.options.namespace[: self.user_position]
        with self.stores.use() as store:
            found, _ = read_all(
                lambda size: store.list_namespaces(prefix=prefix or None, max_depth=len(prefix) + 1, limit=size)
            )
        return [namespace[-1] for namespace in found if len(namespace) > len(prefix)]

    def close(self) -> None:
        self.stores.close()

    def _value(self, text: str) -> dict[str, Any]:
        if self.options.langmem:
            return {"kind": "Memory", "content": {"content": text}}
        return {self.options.text_field: text}

    def _namespace(self, scope: Scope) -> tuple[str, ...]:
        return tuple(scope.user_id if label in USER_LABELS else label for label in self.options.namespace)

    def _writable(self, scope: Scope) -> tuple[str, ...]:
        if "." in scope.user_id:
            raise Refused("LangGraph allows no full stop in a namespace, so none in a user's id")
        return self._namespace(scope)

    def _locate(self, scope: Scope, memory_id: str) -> tuple[tuple[str, ...], str]:
        *below, key = map(unquote, memory_id.split("/"))
        return (*self._namespace(scope), *below), key

    def _find(self, scope: Scope, **arguments: Any) -> Sequence[Memory]:
        if "." in scope.user_id:
            return []  # no write to such a namespace is accepted
        with self.stores.use() as store:
            return [self._memory(item) for item in store.search(self._namespace(scope), **arguments)]

    def _memory(self, item: SearchItem) -> Memory:
        fields = dict(item.value)
        content = fields.pop(self.options.text_field, item.value)
        content = content["content"] if _is_langmem_memory(content) else content
        # A search also returns the namespaces below the one asked for, and a key is unique only within its own.
        path = (*item.namespace[len(self.options.namespace) :], item.key)
        return Memory(
            id="/".join(quote(part, safe="") for part in path),
            text=content if isinstance(content, str) else json.dumps(content, ensure_ascii=False, default=str),
            owner=item.namespace[self.user_position],
            metadata=fields if self.options.text_field in item.value else {},
            score=item.score,
        )


def _is_langmem_memory(content: Any) -> bool:
    return isinstance(content, dict) and content.keys() == {"content"}
