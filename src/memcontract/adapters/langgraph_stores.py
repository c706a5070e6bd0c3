"""The two ways to reach a LangGraph store: the user's own object, or PostgreSQL by its address. Needs LangGraph."""

from __future__ import annotations

import inspect
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from typing import TYPE_CHECKING

from langgraph.store.base import BaseStore
from langgraph.store.memory import InMemoryStore

from memcontract.base.errors import ServiceError
from .base import Settings
from .embeddings import Embedder
from .library_calls import library_errors
from .registry import load_object

if TYPE_CHECKING:
    from langgraph.store.postgres.base import PostgresIndexConfig

    from .postgres import Connection


class OwnStore:
    """A store, or a function that returns one or a context manager for one."""

    def __init__(self, reference: str, settings: Settings) -> None:
        self.address = reference
        self.source = load_object(reference, settings.root)
        self.store: BaseStore | None = None
        self.opened = ExitStack()
        self.lock = threading.Lock()

    @contextmanager
    def use(self) -> Iterator[BaseStore]:
        with library_errors():
            with self.lock:
                store = self.store = self.store or self._open()
            # InMemoryStore walks its dictionaries unguarded, so a write from another case would break a search.
            with self.lock if isinstance(store, InMemoryStore) else nullcontext():
                yield store

    def _open(self) -> BaseStore:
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

    def __init__(self, settings: Settings, embed: Embedder, field: str, *, setup: bool) -> None:
        from .postgres import Database

        self.database = Database(settings, {})
        self.address = self.database.address
        self.embed, self.field, self.setup = embed, field, setup
        self.index: PostgresIndexConfig | None = None
        self.lock = threading.Lock()

    @contextmanager
    def use(self) -> Iterator[BaseStore]:
        from langgraph.store.postgres import PostgresStore

        with library_errors(), self.database.transaction() as connection:
            connection.autocommit = True  # as LangGraph connects; its migrations cannot run inside a transaction
            with self.lock:
                if self.index is None:
                    index: PostgresIndexConfig = {
                        "dims": self.embed.dimensions(),
                        "embed": self.embed,
                        "fields": [self.field],
                    }
                    if self.setup:
                        _claim_setup(connection)
                        PostgresStore(connection, index=index).setup()
                    self.index = index
            yield PostgresStore(connection, index=self.index)

    def close(self) -> None:
        self.embed.close()


def _claim_setup(connection: Connection) -> None:
    """Migrations of two processes collide. Waiting for the lock here would block the other's index builds."""
    if not connection.execute("SELECT WHERE pg_try_advisory_lock(hashtext('memcontract-setup'))").rowcount:
        raise ServiceError("another run is setting up the store", transient=True, not_accepted=True, retry_after=0.5)
