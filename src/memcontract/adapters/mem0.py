"""Mem0, the open-source library, with the user's own Mem0 config."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field

from memcontract.base.errors import Problem, Raised, ServiceError, UsageError
from memcontract.model.base import Model, Text
from memcontract.model.filters import OPERATORS
from memcontract.model.history import Memory
from .base import Adapter, Add, Capabilities, Fact, Listing, Note, Query, Run, Scope, Settings
from .library_calls import ExtractionFailed, openai_messages, read_all, require
from .mem0_config import MEM0, has_keyword_search, load_config, store_address
from .mem0_library import Mem0Library
from .mem0_requests import DAY, SCOPES, expiry, metadata_filters, seed_in_parts, step_options, write_options
from .mem0_setup import has_clock, import_mem0

_PURGE_RESETS_THE_STORE = ("0.1.118", "1.0.5")
"""In these releases, `delete_all` for one user ends by emptying the whole collection."""


class Mem0Options(Model):
    config: dict[str, Any] | Text = Field(
        description="What you pass to `Memory.from_config`: a table, a JSON or YAML file, or `module:name`. It may "
        "use `${VAR}`."
    )
    infer: bool = Field(
        True, description="With `false`, every message but the system's is stored as it is, with no model."
    )
    rerank: bool | None = Field(None, description="Whether searches use the config's reranker. Default: as in Mem0.")


class Mem0Adapter(Adapter):
    in_worker = True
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
        self.options = options = settings.parse_options(Mem0Options)
        require("mem0", "mem0")
        MEM0.check()
        main = import_mem0()
        self.config = load_config(options.config, settings)
        self.mem0 = Mem0Library(main.Memory, self.config)
        takes = self.mem0.takes
        if not options.infer and not takes("add", "infer"):
            raise UsageError(f"{MEM0} cannot store a message as it is", "Remove `infer = false`.")
        if options.rerank and not takes("search", "rerank"):
            raise UsageError(f"{MEM0} has no reranker", "Remove `rerank`.")
        self.capabilities = Capabilities(
            retrieval=frozenset({"hybrid" if has_keyword_search(self.config) else "vector"}),
            metadata=True,
            filters=True,
            operators=frozenset() if MEM0.is_between("0", "0.99") else OPERATORS,
            threshold=takes("search", "threshold"),
            scopes=SCOPES,
            expiry=DAY if takes("add", "expiration_date") else None,
            clock=has_clock(main),
            options=True,
            update_metadata=takes("update", "metadata"),
            blocking_writes=True,
            consistent_reads=True,
            without=frozenset(() if takes("add", "infer") else {"seed"}),
        )

    @property
    def address(self) -> str:
        return store_address(self.config)

    def add(self, scope: Scope, request: Add) -> Run:
        verbatim = {} if self.options.infer else {"infer": False}
        try:
            done = self.mem0.add(scope, openai_messages(request.messages), **verbatim | _fields(scope, request))
        except ExtractionFailed as error:
            return Run("failed", error=str(error))
        return Run(operations=done)

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        try:
            with seed_in_parts(scope, self.delete) as created:
                for fact in facts:
                    message = {"role": "user", "content": fact.text}
                    created.extend(self.mem0.add(scope, [message], **_fields(scope, fact) | {"infer": False}) or ())
        except ExtractionFailed as error:
            raise Raised(str(error)) from None
        return Run(operations=created)

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        rerank = self.options.rerank if self.mem0.takes("search", "rerank") else None
        given = {
            name: value for name, value in (("threshold", query.threshold), ("rerank", rerank)) if value is not None
        }
        more = given | step_options(query.options)
        hits = self.mem0.read(scope, "search", query.text, limit=query.limit, filters=metadata_filters(query), **more)
        return [hit.as_memory() for hit in hits]

    def list(self, scope: Scope) -> Listing:
        stored, complete = self.mem0.everything(scope)
        return Listing([item.as_memory() for item in stored], complete)

    def update(
        self, scope: Scope, memory_id: str, text: str, metadata: Mapping[str, Any] = {}, options: Mapping[str, Any] = {}
    ) -> None:
        more = step_options(options) | ({"metadata": dict(metadata)} if metadata else {})
        self.mem0.change(scope, "update", memory_id, text, **more)

    def delete(self, scope: Scope, memory_id: str) -> None:
        self.mem0.change(scope, "delete", memory_id)

    def purge(self, scope: Scope) -> None:
        if MEM0.is_between(*_PURGE_RESETS_THE_STORE):
            owners, complete = read_all(self.mem0.owners)
            if not (complete and all(owner.startswith("memcontract-") for owner in owners)):
                cause = f"`delete_all` of {MEM0} was not called: it would erase the other users of this store"
                raise ServiceError(Problem(cause, "test `purge` on an empty store"), not_accepted=True)
        self.mem0.delete_all(scope)

    def release(self, scope: Scope) -> None:
        # An expired memory is kept, although no listing of current ones shows it.
        if self.mem0.takes("get_all", "show_expired"):
            for item in self.mem0.everything(scope, show_expired=True)[0]:
                if item.expiration_date:
                    self.delete(scope, item.id)

    def notes(self) -> Sequence[Note]:
        notes = [MEM0.note()]
        if MEM0.is_between(*_PURGE_RESETS_THE_STORE):
            notes.append(Note("purge", "in this release, `delete_all` for one user erases every user", warning=True))
        if getattr(getattr(self.config, "graph_store", None), "config", None):
            notes.append(Note("graph", "the graph store's relations are neither judged nor cleaned up", warning=True))
        if "hybrid" not in self.capabilities.retrieval:
            notes.append(Note("search", "by vectors alone: this release and store have no keyword search"))
        return notes

    def close(self) -> None:
        self.mem0.close()


def _fields(scope: Scope, write: Add | Fact) -> dict[str, Any]:
    metadata = scope.as_metadata() | dict(write.metadata)
    return {"metadata": metadata} | expiry(scope, write.expires_in) | write_options(write)
