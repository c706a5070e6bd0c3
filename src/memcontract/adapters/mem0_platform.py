"""Mem0 Platform, the hosted service."""

import builtins
from collections.abc import Mapping, Sequence
from itertools import count, groupby
from typing import Any, Generic, Literal, TypeVar

import httpx
from pydantic import Field

from memcontract.base.errors import ServiceError
from memcontract.model.base import Record
from memcontract.model.history import Memory, Operation
from memcontract.model.transcript import Message
from .base import Add, Capabilities, Fact, Listing, Note, Query, Run, Scope, Settings
from .hosted_options import HostedOptions
from .http_base import HttpAdapter, parse, segment
from .mem0_requests import DAY, SCOPES, Stored, entity_ids, step_options, write_fields

PAGE_SIZE = 200


class Mem0PlatformOptions(HostedOptions):
    remove_users: bool = Field(False, description="After cleanup, also delete the emptied user's entry.")
    agent_filter: Literal["and", "or"] = Field("and", description="How a search joins its user and its agent.")


class _Item(Record):
    id: str = Field(min_length=1)


class _Memory(Stored, _Item):
    replaced_by: str | None = None


class _Entity(_Item):
    name: str
    type: str


Item = TypeVar("Item", bound=_Item)


class _Page(Record, Generic[Item]):
    count: int
    next: str | None
    results: list[Item]


class _Hits(Record):
    results: list[_Memory]


class _Event(Record):
    status: Literal["PENDING", "RUNNING", "SUCCEEDED", "FAILED"]
    error: str | None = None


class _Accepted(_Event):
    event_id: str = Field(min_length=1)
    results: list[_Item] | None = None


class Mem0PlatformAdapter(HttpAdapter):
    default_base_url = "https://api.mem0.ai"
    capabilities = Capabilities(
        retrieval=frozenset({"hybrid"}),
        max_limit=1000,
        metadata=True,
        filters=True,
        threshold=True,
        times=True,
        operators=frozenset({"eq", "in"}),
        scopes=SCOPES,
        expiry=DAY,
        options=True,
        update_metadata=True,
    )
    starter_config = """\
base_url = "${MEM0_URL:-https://api.mem0.ai}"
api_key_env = "MEM0_API_KEY"
run_timeout = "2m"

[targets.NAME.options]
latest_only = true   # Mem0's own default is false, which also returns corrected facts. Set what your agent uses.
"""

    def __init__(self, settings: Settings, client: httpx.Client) -> None:
        super().__init__(settings, client)
        self.options = settings.parse_options(Mem0PlatformOptions)
        self._current = {"latest_only": True} if self.options.latest_only else {}

    def headers(self) -> dict[str, str]:
        key = self.settings.api_key
        return {"Accept": "application/json"} | ({"Authorization": f"Token {key}"} if key else {})

    def add(self, scope: Scope, request: Add) -> Run:
        spoken = [message for message in request.messages if message.content.strip()] or request.messages
        body: dict[str, Any] = {**self.options.add, "messages": [_message(message) for message in spoken]}
        if request.at:
            body["timestamp"] = int(request.at.timestamp())
        accepted = self._write(scope, body, request)
        # An event's results leave out what the add superseded or merged, so the listings must tell instead.
        return _run([accepted], accepted.event_id)

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        writes = []
        # Metadata belongs to a call. If a later call fails, sending all again is safe: exact repeats are dropped.
        for _, (*alike,) in groupby(facts, lambda fact: dict(fact.metadata)):
            messages = [{"role": "user", "content": fact.text} for fact in alike]
            writes.append(self._write(scope, {"messages": messages, "infer": False}, alike[0]))
        run = _run(writes, ",".join(write.event_id for write in writes))
        if run.status != "completed" or any(write.results is None for write in writes):
            return run
        created = [Operation(kind="create", id=item.id) for write in writes for item in write.results or ()]
        return Run(id=run.id, operations=created)

    def _write(self, scope: Scope, body: dict[str, Any], write: Add | Fact) -> _Accepted:
        return parse(_Accepted, self.request("POST", "/v3/memories/add/", json=body | write_fields(scope, write)))

    def poll(self, scope: Scope, run_id: str) -> Run:
        return _run([self._event(event_id) for event_id in run_id.split(",")], run_id)

    def _event(self, event_id: str) -> _Event:
        reply = self.request("GET", f"/v1/event/{segment(event_id)}/", missing_ok=True)
        if reply is None:
            raise ServiceError("the service does not know the event that it gave for this write", transient=True)
        return parse(_Event, reply)

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        filters = _all_of([*_ids(scope, either=self.options.agent_filter == "or"), *_metadata_clauses(query)])
        body = {**self.options.search, "query": query.text.strip(), "filters": filters, "top_k": query.limit}
        if query.threshold is not None:
            body["threshold"] = query.threshold
        hits = parse(
            _Hits, self.request("POST", "/v3/memories/search/", json=body | self._current | step_options(query.options))
        )
        return self._memories(hits.results)

    def list(self, scope: Scope) -> Listing:
        items, complete = self._stored(scope, self._current)
        return Listing(self._memories(items), complete)

    def _stored(self, scope: Scope, view: dict[str, bool]) -> tuple[Sequence[_Memory], bool]:
        """Of an add with both ids, what the user said gets the user's id alone, and the rest the agent's."""
        body = {"filters": _all_of(_ids(scope, either=True)), **view}
        items, complete = self._all_pages(_Page[_Memory], "POST", "/v3/memories/", body)
        return [item for item in items if not _matches_one_id_only(item, scope)], complete

    def _all_pages(
        self, model: type[_Page[Item]], method: str, path: str, body: Any = None
    ) -> tuple[Sequence[Item], bool]:
        items: dict[str, Item] = {}
        # Pages go by number: following `next` would send the key to whatever address it names.
        for number in count(1):
            page = parse(model, self.request(method, path, json=body, params={"page": number, "page_size": PAGE_SIZE}))
            known = len(items)
            items.update((item.id, item) for item in page.results)
            if not page.next or len(items) == known:
                break
        return [*items.values()], not page.next and len(items) >= page.count

    def _memories(self, items: Sequence[_Memory]) -> Sequence[Memory]:
        return [item.as_memory() for item in items if not (item.replaced_by and self.options.latest_only)]

    def update(
        self, scope: Scope, memory_id: str, text: str, metadata: Mapping[str, Any] = {}, options: Mapping[str, Any] = {}
    ) -> None:
        body = {"text": text} | ({"metadata": dict(metadata)} if metadata else {}) | step_options(options)
        self.request("PUT", f"/v1/memories/{segment(memory_id)}/", json=body)

    def delete(self, scope: Scope, memory_id: str) -> None:
        self.request("DELETE", f"/v1/memories/{segment(memory_id)}/", missing_ok=True)

    def purge(self, scope: Scope) -> None:
        self.request("DELETE", f"/v2/entities/user/{segment(scope.user_id)}/", missing_ok=True)

    def release(self, scope: Scope) -> None:
        # Superseded, merged and expired memories are kept, although no listing of current ones shows them.
        for item in self._stored(scope, {"include_merged": True, "show_expired": True})[0]:
            if item.belongs_to(scope):
                self.delete(scope, item.id)
        if self.options.remove_users:
            self.purge(scope)
            for kind, name in (("agent", scope.agent_id), ("run", scope.session_id)):
                if name:
                    self.request("DELETE", f"/v2/entities/{kind}/{segment(name)}/", missing_ok=True)

    def users(self) -> builtins.list[str]:
        entities, _ = self._all_pages(_Page[_Entity], "GET", "/v1/entities/")
        return [entity.name for entity in entities if entity.type == "user"]

    def notes(self) -> Sequence[Note]:
        text = "true, where Mem0's own default is false: unless your agent passes it too, it also gets corrected facts"
        return [Note("latest_only", text)] if self.options.latest_only else []


def _ids(scope: Scope, *, either: bool) -> list[dict[str, Any]]:
    """The clauses that select a scope. With `either`, the user's id or the agent's is enough."""
    clauses: list[dict[str, Any]] = [{name: value} for name, value in entity_ids(scope).items()]
    return [{"OR": clauses[:2]}, *clauses[2:]] if either and scope.agent_id else clauses


def _matches_one_id_only(item: _Memory, scope: Scope) -> bool:
    """It was seeded with both ids, for this user under another agent or for this agent under another user."""
    both = bool(scope.agent_id and item.user_id and item.agent_id)
    return both and (item.user_id == scope.user_id) != (item.agent_id == scope.agent_id)


def _metadata_clauses(query: Query) -> list[dict[str, Any]]:
    clauses: list[dict[str, Any]] = [{"metadata": {name: value}} for name, value in query.filters.items()]
    for condition in query.conditions:
        values = condition.value if condition.operator == "in" else [condition.value]
        choices = [{"metadata": {condition.path[0]: value}} for value in values]
        clauses.append({"OR": choices} if len(choices) > 1 else choices[0])
    return clauses


def _all_of(clauses: list[dict[str, Any]]) -> dict[str, Any]:
    return {"AND": clauses} if len(clauses) > 1 else clauses[0]


def _message(message: Message) -> dict[str, str]:
    role = "system" if message.role == "developer" else message.role
    return {"role": role, "content": message.content} | ({"name": message.name} if message.name else {})


def _run(events: Sequence[_Event], run_id: str) -> Run:
    if any(event.status in ("PENDING", "RUNNING") for event in events):
        return Run("running", run_id)
    failed = next((event for event in events if event.status == "FAILED"), None)
    return Run("failed", run_id, error=failed.error) if failed else Run("completed", run_id)
