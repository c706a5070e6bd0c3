"""Zep, through its v4 API. A scope is a user, and a memory is an edge of that user's graph."""

import builtins
import hashlib
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from itertools import islice
from typing import Any, Generic, Literal, TypeVar
from uuid import UUID, uuid4

import httpx
from pydantic import AwareDatetime, Field

from memcontract.base.errors import ServiceError
from memcontract.model.base import Record
from memcontract.model.filters import OPERATORS
from memcontract.model.history import Memory
from memcontract.model.transcript import Message
from .base import Add, Capabilities, Fact, Listing, Note, Query, Run, Scope, Settings
from .hosted_options import HostedOptions, MoreFields, latest_only_notes, step_fields
from .http_base import HttpAdapter, parse, read_reply, segment

MOST_MESSAGES = 30
PAGE_SIZE = 100


class _Item(Record):
    uuid: str = Field(min_length=1)


class _User(_Item):
    user_id: str | None = None
    graph_uuid: str | None = None

    @property
    def graph(self) -> str:
        return f"/graphs/{segment(self.graph_uuid or self.uuid)}"


class _Edge(_Item):
    fact: str
    user_uuid: str | None = None
    graph_uuid: str | None = None
    score: float | None = None
    valid_at: AwareDatetime | None = None
    invalid_at: AwareDatetime | None = None
    expired_at: AwareDatetime | None = None

    @property
    def current(self) -> bool:
        return self.expired_at is None and (self.invalid_at is None or self.invalid_at > datetime.now(UTC))


Item = TypeVar("Item", bound=_Item)


class _Page(Record, Generic[Item]):
    items: list[Item] | None = None
    next_cursor: str | None = None


class _Failure(Record):
    message: str | None = None


class _Task(_Item):
    status: Literal["pending", "processing", "succeeded", "partial", "failed"]
    error: _Failure | None = None


class _Accepted(Record):
    task: _Item | None = None


class ZepOptions(HostedOptions):
    user: MoreFields = Field(default_factory=dict, description="Further fields for the creation of each user.")


class ZepAdapter(HttpAdapter):
    default_base_url = "https://api.getzep.com/api/v4"
    capabilities = Capabilities(
        retrieval=frozenset({"hybrid"}),
        max_limit=50,
        filters=True,
        operators=OPERATORS,
        times=True,
        scopes=frozenset({"session"}),
        options=True,
        idempotent_writes=True,
        container=True,
    )
    starter_config = """\
base_url = "${ZEP_URL:-https://api.getzep.com/api/v4}"
api_key_env = "ZEP_API_KEY"
run_timeout = "5m"

[targets.NAME.options]
latest_only = true   # Zep itself returns superseded facts too: set false unless your code leaves them out
"""

    def __init__(self, settings: Settings, client: httpx.Client) -> None:
        super().__init__(settings, client)
        self.options = settings.parse_options(ZepOptions)
        self._threads: dict[tuple[str, str], str] = {}

    def notes(self) -> Sequence[Note]:
        return latest_only_notes(self.options, "Zep")

    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Api-Key {self.settings.api_key}"} if self.settings.api_key else {}

    def add(self, scope: Scope, request: Add) -> Run:
        user = self._user_for_writing(scope, request.key)
        thread = self._thread(user, scope.session_id, request.key)
        spoken = [message for message in request.messages if message.content.strip()] or request.messages
        messages = [_message(message, request) for message in spoken]
        further, tasks = self.options.add | step_fields(request.options), []
        for start in range(0, len(messages), MOST_MESSAGES):
            body = further | {"messages": messages[start : start + MOST_MESSAGES]}
            reply = self._send("POST", f"/threads/{segment(thread)}/messages", body, key=f"{request.key} {start}")
            tasks.append(parse(_Accepted, reply).task)
        return _started(tasks)

    def _thread(self, user: _User, session_id: str | None, key: str) -> str:
        """A session's adds go to one thread, and any other add to a new one."""
        if session_id and (known := self._threads.get((user.uuid, session_id))):
            return known
        # Two first adds of a session at once send the same key, and so get the same thread.
        key = f"{user.uuid} {session_id}" if session_id else key
        thread = parse(_Item, self._send("POST", "/threads", {"user_uuid": user.uuid}, key=f"{key} thread")).uuid
        return self._threads.setdefault((user.uuid, session_id), thread) if session_id else thread

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        body = {"edges": [_edge(fact) for fact in facts], "deduplicate": False} | step_fields(facts[0].options)
        reply = self._send("POST", f"{self._user_for_writing(scope, key).graph}/edges", body, key=key)
        return _started([parse(_Accepted, reply).task])

    def poll(self, scope: Scope, run_id: str) -> Run:
        tasks = [self._task(uuid) for uuid in run_id.split(",")]
        if any(task.status in ("pending", "processing") for task in tasks):
            return Run("running", run_id)
        for task in tasks:
            if task.status != "succeeded":
                reason = task.error.message if task.error else None
                return Run("failed", run_id, error=reason or f"the task ended as `{task.status}`")
        return Run("completed", run_id)

    def _task(self, uuid: str) -> _Task:
        reply = self.request("GET", f"/tasks/{segment(uuid)}", missing_ok=True)
        if reply is None:
            raise ServiceError("the service does not know the task that it gave for this write", transient=True)
        return parse(_Task, reply)

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        body = {**self.options.search, **step_fields(query.options, frozenset({"filters"})), "query": query.text}
        if predicates := _predicates(query):
            body["filters"] = body.get("filters", {}) | {"metadata_filters": {"type": "and", "filters": predicates}}
        return [*islice(self._memories(scope, "search/edges", body, query.limit), query.limit)]

    def list(self, scope: Scope) -> Listing:
        return Listing([*self._memories(scope, "edges/list", {}, PAGE_SIZE)])

    def _memories(self, scope: Scope, route: str, body: dict[str, Any], page_size: int) -> Iterator[Memory]:
        if user := self._user(scope):
            for edge in self._items(_Page[_Edge], f"{user.graph}/{route}", body, page_size):
                if edge.current or not self.options.latest_only:
                    owner = _stranger(edge, user) or scope.user_id
                    yield Memory(id=edge.uuid, text=edge.fact, owner=owner, score=edge.score, at=edge.valid_at)

    def update(self, scope: Scope, memory_id: str, text: str, options: Mapping[str, Any] | None = None) -> None:
        if not (user := self._user(scope)):
            raise ServiceError("the user of the memory to update is gone", not_accepted=True)
        self._send("PATCH", f"{user.graph}/edges/{segment(memory_id)}", step_fields(options or {}) | {"fact": text})

    def delete(self, scope: Scope, memory_id: str) -> None:
        if user := self._user(scope):
            self._send("DELETE", f"{user.graph}/edges/{segment(memory_id)}", missing_ok=True)

    def purge(self, scope: Scope) -> None:
        if user := self._user(scope):
            self._send("DELETE", f"/users/{segment(user.uuid)}", missing_ok=True)

    def users(self) -> builtins.list[str]:
        found = self._items(_Page[_User], "/users/list", {"search": "memcontract-"}, PAGE_SIZE)
        return [user.user_id for user in found if user.user_id]

    def _user(self, scope: Scope) -> _User | None:
        reply = self._send("POST", "/users/lookup", {"user_id": scope.user_id}, missing_ok=True)
        return None if reply is None else _checked(parse(_User, reply), scope)

    def _user_for_writing(self, scope: Scope, key: str) -> _User:
        if user := self._user(scope):
            return user
        # Of two first writes at once, one gets a 409 here, and finds the user when it is sent again.
        body = self.options.user | {"user_id": scope.user_id}
        body |= {"metadata": dict(scope.as_metadata())} if scope.as_metadata() else {}
        return _checked(parse(_User, self._send("POST", "/users", body, key=f"{key} user")), scope)

    def _items(self, model: type[_Page[Item]], path: str, body: dict[str, Any], page_size: int) -> Iterator[Item]:
        params: dict[str, Any] = {"page_size": page_size}
        cursors: set[str] = set()
        while True:
            # A graph can vanish before its user does, but not between two pages without leaving them incomplete.
            reply = self._send("POST", path, body, params=params, missing_ok=not cursors and path.startswith("/graphs"))
            page = parse(model, {} if reply is None else reply)
            yield from page.items or ()
            if not page.next_cursor:
                return
            if page.next_cursor in cursors:
                raise ServiceError("malformed reply: the pages go round in a circle")
            cursors.add(page.next_cursor)
            params["cursor"] = page.next_cursor

    def _send(
        self,
        method: str,
        path: str,
        body: Any = None,
        *,
        key: str | None = None,
        params: dict[str, Any] | None = None,
        missing_ok: bool = False,
    ) -> Any:
        """As in the SDK, each call has an idempotency key, and a conflict is worth another try."""
        token = UUID(bytes=hashlib.sha256(key.encode()).digest()[:16], version=4) if key else uuid4()
        headers = self.headers() | {"Idempotency-Key": str(token)}
        response = self.client.request(method, self.base_url + path, json=body, params=params, headers=headers)
        try:
            reply = read_reply(response, missing_ok=missing_ok)
        except ServiceError as error:
            error.transient |= response.status_code == 409
            raise
        if reply is None and method == "POST" and response.is_success:
            raise ServiceError(f"malformed reply: POST {response.request.url.path} answered with nothing")
        return reply


def _predicates(query: Query) -> list[dict[str, Any]]:
    """Zep compares them with the metadata of the messages that a fact came from."""
    comparisons = [(name, "eq", value) for name, value in query.filters.items()]
    comparisons += [(condition.path[0], condition.operator, condition.value) for condition in query.conditions]
    return [{"property_name": name, "operator": operator, "value": value} for name, operator, value in comparisons]


def _started(tasks: Sequence[_Item | None]) -> Run:
    """Zep may leave a task out, and then there is nothing to follow."""
    ids = [task.uuid for task in tasks if task]
    return Run("running", ",".join(ids) if len(ids) == len(tasks) else None)


def _checked(user: _User, scope: Scope) -> _User:
    """Cleanup deletes this user with all that it holds, so it must be ours."""
    if user.user_id != scope.user_id:
        raise ServiceError("malformed reply: the service answered with another user than the one asked for")
    return user


def _stranger(edge: _Edge, user: _User) -> str | None:
    if edge.user_uuid:
        return edge.user_uuid if edge.user_uuid != user.uuid else None
    return edge.graph_uuid if user.graph_uuid and edge.graph_uuid not in (user.graph_uuid, user.uuid) else None


def _message(message: Message, request: Add) -> dict[str, Any]:
    time = message.at or request.at
    optional = {"name": message.name, "metadata": dict(request.metadata), "reference_time": time and time.isoformat()}
    role = "system" if message.role == "developer" else message.role
    return {"role": role, "content": message.content} | {name: value for name, value in optional.items() if value}


def _edge(fact: Fact) -> dict[str, Any]:
    edge = {"fact": fact.text, "fact_name": "STATES", "source_node": {"name": "User"}, "target_node": {"name": "Fact"}}
    return edge | ({"metadata": dict(fact.metadata)} if fact.metadata else {})
