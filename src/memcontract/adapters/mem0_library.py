"""Mem0's class `Memory`, called as the installed release wants it: its arguments and replies changed over time."""

import importlib.util
import inspect
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from memcontract.base.errors import Problem, ServiceError
from memcontract.base.wording import suggest
from memcontract.model.history import Operation
from .base import Scope
from .library_calls import read_all
from .mem0_config import MEM0
from .mem0_failures import mem0_failures
from .mem0_requests import Change, Stored, entity_ids, operations
from .mem0_setup import at_time

_NOBODY = Scope("memcontract-")
_MOST_FROM_SUPABASE = 1000
"""Mem0 lowers a higher limit to this."""


class Mem0Library:
    def __init__(self, memory_class: Any, config: Any) -> None:
        self._class, self._config = memory_class, config
        self._memory: Any = None
        self._opening = threading.Lock()
        self._hint = MEM0.hint

    def takes(self, method: str, parameter: str) -> bool:
        return parameter in self._parameters(method)

    def add(self, scope: Scope, messages: Sequence[Mapping[str, Any]], **more: Any) -> list[Operation] | None:
        """None from a release that does not say what it did. Raises `ExtractionFailed` if Mem0 crashes."""
        said: Any = messages
        if self.takes("add", "data"):  # the first releases take one text
            said = "\n".join(f"{message['role']}: {message['content']}" for message in messages)
        reply = self._call(scope, "add", said, **entity_ids(scope), **more)
        items = reply.get("results") if isinstance(reply, dict) else reply
        if items is None or not all("id" in item for item in items):
            return None
        return operations([Change.model_validate(item) for item in items])

    def read(
        self, scope: Scope, method: str, *query: str, limit: int, filters: Mapping[str, Any] = {}, **more: Any
    ) -> list[Stored]:
        """`method` is `search` or `get_all`."""
        reply = self._call(scope, method, *query, **self._selection(scope, method, limit, filters), **more)
        items: Any = reply.get("results", reply.get("memories")) if isinstance(reply, dict) else reply
        return [Stored.model_validate(item) for item in items]

    def change(self, scope: Scope, method: str, memory_id: str, *text: str, **more: Any) -> None:
        """`method` is `update` or `delete`. Mem0 changes any memory by its id alone, so its owner is checked first."""
        if self._owns(scope, memory_id):
            self._call(scope, method, memory_id, *text, **more)

    def _owns(self, scope: Scope, memory_id: str) -> bool:
        try:
            found = self._call(scope, "get", memory_id)
        except ServiceError as error:
            if error.transient:
                raise
            # On Chroma, some releases raise for a memory that is gone. This check is ours, so it must not fail a step.
            stored, complete = self.everything(scope)
            if not complete:
                raise
            return any(item.id == memory_id and item.belongs_to(scope) for item in stored)
        return bool(found) and Stored.model_validate(found).belongs_to(scope)

    def everything(self, scope: Scope, **more: Any) -> tuple[Sequence[Stored], bool]:
        """The scope's memories, and whether that is surely all of them."""
        store = self._config.vector_store.provider
        if store == "cassandra":  # Mem0 cuts its whole table to the limit, and only then picks out the user
            table, complete = read_all(self.owners)
            return self.read(scope, "get_all", limit=2 * len(table) + 1000, **more), complete
        stored, complete = read_all(lambda size: self.read(scope, "get_all", limit=size, **more))
        return stored, complete and not (store == "supabase" and len(stored) >= _MOST_FROM_SUPABASE)

    def delete_all(self, scope: Scope) -> None:
        self._call(scope, "delete_all", **entity_ids(scope))

    def owners(self, limit: int) -> list[str]:
        """The user of each memory in the whole store."""
        with self._opened(_NOBODY) as memory:
            return [str(row.payload.get("user_id")) for row in memory.vector_store.list(None, limit)[0]]

    def close(self) -> None:
        memory, self._memory = self._memory, None
        if hasattr(memory, "close"):
            memory.close()

    def _selection(self, scope: Scope, method: str, limit: int, filters: Mapping[str, Any]) -> dict[str, Any]:
        if self.takes(method, "top_k"):
            return {"filters": {**filters, **entity_ids(scope)}, "top_k": limit}
        return entity_ids(scope) | {"limit": limit} | ({"filters": dict(filters)} if filters else {})

    def _parameters(self, method: str) -> list[str]:
        found = inspect.signature(getattr(self._class, method)).parameters.values()
        return [parameter.name for parameter in found if parameter.kind is not parameter.VAR_KEYWORD][1:]

    def _call(self, scope: Scope, method: str, *arguments: Any, **keywords: Any) -> Any:
        known = self._parameters(method)
        if unknown := [name for name in keywords if name not in known]:
            cause = f"`{method}` of {MEM0} takes no `{unknown[0]}`"
            raise ServiceError(Problem(cause, suggest(unknown[0], known)), not_accepted=True)
        with self._opened(scope, extracts=method == "add") as memory:
            return getattr(memory, method)(*arguments, **keywords)

    @contextmanager
    def _opened(self, scope: Scope, *, extracts: bool = False) -> Iterator[Any]:
        with self._opening:
            self._memory = memory = self._memory or self._open()
        with mem0_failures(extracts=extracts, hint=self._hint), at_time(scope.now):
            yield memory

    def _open(self) -> Any:
        try:
            with mem0_failures(hint=self._hint):
                memory = self._class(self._config)
                # Some stores create their collection on first use, which several cases must not reach at once.
                memory.get_all(**self._selection(_NOBODY, "get_all", 1, {}))
                if hasattr(self._class, "entity_store") and importlib.util.find_spec("spacy"):
                    # Until it is opened, cleanup would leave a deleted memory's entities behind.
                    memory.entity_store.list(filters=entity_ids(_NOBODY), top_k=1)
        except ServiceError as error:
            raise ServiceError(error.problems[0], transient=error.transient, not_accepted=True) from None
        return memory
