"""The ways to reach a LangGraph store: the user's own object, or one of LangGraph's three, made from the options."""

from __future__ import annotations

import importlib
import inspect
import sqlite3
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial
from typing import TYPE_CHECKING, Any

from memcontract.base.errors import Problem, ServiceError, UsageError
from .base import Settings
from .embeddings import Embedder
from .langgraph_options import LangGraphOptions
from .library_calls import library_errors, require
from .library_versions import Library
from .registry import load_object

if TYPE_CHECKING:
    from langgraph.store.base import BaseStore

    from .postgres import Connection

_CORE = Library("langgraph-checkpoint", lowest="2.0.17", tested=("2.1.2", "4.4.2"))
_STORES = {
    "postgres": Library("langgraph-checkpoint-postgres", lowest="2.0.17", tested=("2.0.25", "3.2.0")),
    "sqlite": Library("langgraph-checkpoint-sqlite", lowest="2.0.8", tested=("2.0.11", "3.1.2")),
}
_MOST_INDEXED_DIMENSIONS = {"vector": 2000, "halfvec": 4000}


def check_installed(options: LangGraphOptions) -> list[Library]:
    """The libraries that these options use. For the user's own store, all that are there."""
    _CORE.check()
    require("langgraph", "langgraph.store.base")
    if options.kind == "sqlite" and not hasattr(sqlite3.Connection, "enable_load_extension"):
        cause = f"SqliteStore's vector search is an extension, which the SQLite of {sys.executable} cannot load"
        raise UsageError(cause, "Name another interpreter as `python`, such as your system's.")
    if options.store:
        return [_CORE, *(library for library in _STORES.values() if library.version)]
    if library := _STORES.get(options.kind):
        library.check()
        require("langgraph", f"langgraph.store.{options.kind}", package=library.package)
        return [_CORE, library]
    return [_CORE]


def stores_for(options: LangGraphOptions, settings: Settings) -> OneStore | PostgresStores:
    if options.embeddings is None:
        return OneStore(str(options.store), load_object(str(options.store), settings.root))
    embed = Embedder(options.embeddings, settings)
    if options.kind == "postgres":
        return PostgresStores(settings, options, embed)
    if options.kind == "memory":
        return OneStore("InMemoryStore", partial(_in_memory, options, embed), embed.close)
    file = str(settings.root / str(options.path))
    return OneStore(f"sqlite:{options.path}", partial(_sqlite, file, options, embed), embed.close)


def _arguments(options: LangGraphOptions, embed: Embedder) -> dict[str, Any]:
    """For the constructor of one of LangGraph's stores."""
    index = {"dims": embed.dimensions(), "embed": embed, "fields": [options.text_field]}
    index |= options.index.model_dump(exclude_none=True) if options.index else {}
    return {"index": index} | ({"ttl": options.ttl.model_dump(exclude_none=True)} if options.ttl else {})


def _in_memory(options: LangGraphOptions, embed: Embedder) -> BaseStore:
    from langgraph.store.memory import InMemoryStore

    return InMemoryStore(**_arguments(options, embed))


@contextmanager
def _sqlite(file: str, options: LangGraphOptions, embed: Embedder) -> Iterator[BaseStore]:
    sqlite = importlib.import_module("langgraph.store.sqlite")
    with sqlite.SqliteStore.from_conn_string(file, **_arguments(options, embed)) as store:
        yield store  # it sets itself up on first use


class OneStore:
    """`source` is a store, or a function that returns one or a context manager for one."""

    def __init__(self, address: str, source: Any, *on_close: Callable[[], None]) -> None:
        self.address, self.source = address, source
        self.store: BaseStore | None = None
        self.opened = ExitStack()
        self.lock = threading.Lock()
        for callback in on_close:
            self.opened.callback(callback)

    @contextmanager
    def use(self) -> Iterator[BaseStore]:
        from langgraph.store.memory import InMemoryStore

        with library_errors():
            with self.lock:
                store = self.store = self.store or self._open()
            # InMemoryStore walks its dictionaries unguarded, so a write from another case would break a search.
            with self.lock if isinstance(store, InMemoryStore) else nullcontext():
                yield store

    def _open(self) -> BaseStore:
        from langgraph.store.base import BaseStore

        found = self.source() if callable(self.source) and not isinstance(self.source, BaseStore) else self.source
        if isinstance(found, AbstractContextManager):
            found = self.opened.enter_context(found)
        if inspect.iscoroutine(found):
            found.close()
        if not isinstance(found, BaseStore):
            raise ServiceError(f"`{self.address}` must give a synchronous LangGraph store", not_accepted=True)
        return found

    def close(self) -> None:
        self.opened.close()


class PostgresStores:
    """LangGraph's PostgresStore, made anew for each call's connection."""

    def __init__(self, settings: Settings, options: LangGraphOptions, embed: Embedder) -> None:
        from .postgres import Database

        self.database = Database(settings, {})
        self.address = self.database.address
        self.options, self.embed = options, embed
        self.arguments: dict[str, Any] | None = None
        self.lock = threading.Lock()

    @contextmanager
    def use(self) -> Iterator[BaseStore]:
        from langgraph.store.postgres import PostgresStore

        with library_errors(), self.database.transaction() as connection:
            connection.autocommit = True  # as LangGraph connects; its migrations cannot run inside a transaction
            with self.lock:
                if self.arguments is None:
                    arguments = _arguments(self.options, self.embed)
                    if self.options.setup:
                        _check_size(arguments["index"])
                        _claim_setup(connection)
                        PostgresStore(connection, **arguments).setup()
                    self.arguments = arguments
            yield PostgresStore(connection, **self.arguments)

    def close(self) -> None:
        self.embed.close()


def _check_size(index: dict[str, Any]) -> None:
    """Otherwise the setup fails half-way, and leaves a table of the wrong type."""
    ann = index.get("ann_index_config", {})
    most = _MOST_INDEXED_DIMENSIONS.get(ann.get("vector_type", "vector"), index["dims"])
    if index["dims"] > most and ann.get("kind") != "flat":
        cause = f"the embeddings have {index['dims']} dimensions, and pgvector indexes at most {most}"
        remedy = 'Set their `dimensions`, or index.ann_index_config = {kind = "flat"} or {vector_type = "halfvec"}.'
        raise ServiceError(Problem(cause, remedy), not_accepted=True)


def _claim_setup(connection: Connection) -> None:
    """Migrations of two processes collide. Waiting for the lock here would block the other's index builds."""
    if not connection.execute("SELECT WHERE pg_try_advisory_lock(hashtext('memcontract-setup'))").rowcount:
        raise ServiceError("another run is setting up the store", transient=True, not_accepted=True, retry_after=0.5)
