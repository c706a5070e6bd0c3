"""Any LangGraph store, which is also where LangMem keeps memories. A scope is a namespace."""

from __future__ import annotations

import builtins
import json
import uuid
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from memcontract.base.errors import Problem, Refused, ServiceError
from memcontract.base.wording import suggest
from memcontract.model.filters import NESTED, OPERATORS
from memcontract.model.history import Memory, Operation
from .base import Adapter, Add, Capabilities, Fact, Listing, Note, Query, Run, Scope, Settings
from .langgraph_namespaces import Layout, Namespace
from .langgraph_options import LangGraphOptions
from .langgraph_stores import check_installed, stores_for
from .library_calls import ExtractionFailed, Extractor, read_all

if TYPE_CHECKING:
    from langgraph.store.base import SearchItem

_PUT_OPTIONS, _SEARCH_OPTIONS = ("index", "ttl"), ("offset", "refresh_ttl")


class LangGraphAdapter(Adapter):
    in_worker = True
    starter_config = """\
base_url = "${DATABASE_URL}"   # postgresql://user@host:5432/db

[targets.NAME.options]
namespace = ["memories", "{user_id}"]   # "{agent_id}" and "{session_id}" can be labels too
# team_namespace = ["teams", "{team_id}", "{user_id}"]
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
        self.libraries = check_installed(options)
        self.stores = stores_for(options, settings)
        self.extract = Extractor(options.extract, settings)
        self.for_users = Layout.for_users(options.namespace)
        self.for_teams = Layout.for_teams(options.team_namespace) if options.team_namespace else self.for_users
        in_memory = options.kind == "memory"
        self.capabilities = Capabilities(
            retrieval=frozenset({"vector"}),
            metadata=True,
            filters=True,
            operators=OPERATORS - {"in"} | ({NESTED} if in_memory else set()),
            scopes=self.for_users.scopes | self.for_teams.scopes & {"team"},
            expiry=1.0 if options.expires or (options.ttl and options.ttl.omit_expired) else None,
            options=True,
            update_metadata=True,
            consistent_reads=True,
            blocking_writes=True,
            global_ids=False,
            ephemeral=in_memory,
        )

    @property
    def address(self) -> str:
        return "/".join([self.stores.address, *self.options.namespace])

    def add(self, scope: Scope, request: Add) -> Run:
        how = _put_options(request)
        ids = {name: getattr(scope, name) for name in ("user_id", "agent_id", "session_id", "team_id")}
        namespace = self._writable(scope)
        may_have_written = False
        try:
            with self.stores.use() as store:
                may_have_written = self.options.extract is not None
                texts = self.extract(request.messages, store=store, namespace=namespace, **ids, **how)
            if texts is None and (ignored := [name for name in how if not self.extract.takes(name)]):
                raise ServiceError(f"`{self.options.extract}` writes by itself, so it must take `{ignored[0]}`")
            run = self._put(scope, [Fact(text=text, metadata=request.metadata) for text in texts or ()], how)
        except ExtractionFailed as error:
            return Run("failed", error=str(error))
        except ServiceError as error:
            error.not_accepted &= not may_have_written
            raise
        # What the user's function did to the store, only the listings can show.
        return Run() if may_have_written else run

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        return self._put(scope, facts, _put_options(facts[0]) if facts else {})

    def _put(self, scope: Scope, facts: Sequence[Fact], how: Mapping[str, Any]) -> Run:
        from langgraph.store.base import PutOp

        namespace, layout = self._writable(scope), self._layout(scope)
        by_key = {str(uuid.uuid4()): fact for fact in facts}
        values = {key: scope.as_metadata() | dict(f.metadata) | self._value(f.text) for key, f in by_key.items()}
        with self.stores.use() as store:
            if len(values) == 1:
                store.put(namespace, *values.popitem(), **how)
            elif values:
                # `put` fills in the store's default TTL. For a batch, that is left to the caller.
                default = (getattr(store, "ttl_config", None) or {}).get("default_ttl")
                more: dict[str, Any] = ({"ttl": default} if default else {}) | dict(how)
                store.batch([PutOp(namespace, key, value, **more) for key, value in values.items()])
        ids = {layout.memory_id(namespace, key): fact for key, fact in by_key.items()}
        return Run(operations=[Operation(kind="create", id=memory_id, text=f.text) for memory_id, f in ids.items()])

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        filters = dict(query.filters)
        for condition in query.conditions:
            field = filters
            for name in condition.path:
                field = field.setdefault(name, {})
            field[f"${condition.operator}"] = condition.value
        more = _known(query.options, _SEARCH_OPTIONS)
        return self._find(scope, query=query.text, filter=filters or None, limit=query.limit, **more)

    def list(self, scope: Scope) -> Listing:
        # Pages by offset could skip items: PostgresStore sorts by a time that a whole batch shares.
        return Listing(*read_all(lambda size: self._find(scope, limit=size, refresh_ttl=False)))

    def update(
        self, scope: Scope, memory_id: str, text: str, metadata: Mapping[str, Any] = {}, options: Mapping[str, Any] = {}
    ) -> None:
        namespace, key = self._layout(scope).locate(scope, memory_id)
        how = _known(options, _PUT_OPTIONS)
        with self.stores.use() as store:
            if item := store.get(namespace, key):
                old = item.value.get(self.options.text_field)
                new = {"content": text} if _is_langmem_memory(old) else text
                store.put(namespace, key, item.value | dict(metadata) | {self.options.text_field: new}, **how)

    def delete(self, scope: Scope, memory_id: str) -> None:
        with self.stores.use() as store:
            store.delete(*self._layout(scope).locate(scope, memory_id))

    def users(self) -> builtins.list[str]:
        depth = self.for_users.owner_position
        prefix = tuple("*" if label.startswith("{") else label for label in self.for_users.labels[:depth])
        with self.stores.use() as store:
            found, _ = read_all(
                lambda size: store.list_namespaces(prefix=prefix or None, max_depth=depth + 1, limit=size)
            )
        return [*dict.fromkeys(namespace[-1] for namespace in found if len(namespace) > depth)]

    def notes(self) -> Sequence[Note]:
        return [library.note() for library in self.libraries]

    def close(self) -> None:
        self.stores.close()

    def _value(self, text: str) -> dict[str, Any]:
        if self.options.langmem:
            return {"kind": "Memory", "content": {"content": text}}
        return {self.options.text_field: text}

    def _layout(self, scope: Scope) -> Layout:
        return self.for_teams if scope.team_id else self.for_users

    def _writable(self, scope: Scope) -> Namespace:
        namespace = self._layout(scope).to_write(scope)
        if any("." in label for label in namespace):
            raise Refused("LangGraph allows no full stop in a namespace, so none in a user's id")
        return namespace

    def _find(self, scope: Scope, **arguments: Any) -> Sequence[Memory]:
        layout = self._layout(scope)
        if any("." in label for label in layout.to_read(scope)):
            return []  # no write to such a namespace is accepted
        with self.stores.use() as store:
            return [self._memory(item, layout) for item in store.search(layout.to_read(scope), **arguments)]

    def _memory(self, item: SearchItem, layout: Layout) -> Memory:
        fields = dict(item.value)
        content = fields.pop(self.options.text_field, item.value)
        content = content["content"] if _is_langmem_memory(content) else content
        return Memory(
            id=layout.memory_id(item.namespace, item.key),
            text=content if isinstance(content, str) else json.dumps(content, ensure_ascii=False, default=str),
            owner=layout.owner(item.namespace),
            metadata=fields if self.options.text_field in item.value else {},
            score=item.score,
        )


def _put_options(write: Add | Fact) -> dict[str, Any]:
    """LangGraph counts a TTL in minutes."""
    return ({} if write.expires_in is None else {"ttl": write.expires_in / 60}) | _known(write.options, _PUT_OPTIONS)


def _known(options: Mapping[str, Any], known: Sequence[str]) -> dict[str, Any]:
    if unknown := [name for name in options if name not in known]:
        problem = Problem(f"this call of a LangGraph store has no option `{unknown[0]}`", suggest(unknown[0], known))
        raise ServiceError(problem, not_accepted=True)
    return dict(options)


def _is_langmem_memory(content: Any) -> bool:
    return isinstance(content, dict) and content.keys() == {"content"}
