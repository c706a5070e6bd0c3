"""Mem0's own REST server, which a team hosts itself."""

import builtins
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

import httpx
from pydantic import Field, RootModel

from memcontract.base.errors import Problem, Refused, ServiceError
from memcontract.base.wording import suggest
from memcontract.model.base import Model, Record
from memcontract.model.filters import OPERATORS
from memcontract.model.history import Memory, Operation
from .base import Add, Capabilities, Fact, Listing, Note, Query, Run, Scope, Settings
from .http_base import HttpAdapter, parse, read_reply, segment
from .mem0_requests import (
    DAY,
    SCOPES,
    Change,
    Stored,
    entity_ids,
    expiry,
    metadata_filters,
    operations,
    seed_in_parts,
    step_options,
    write_fields,
)

_MOST_LISTED = 1000
_MOST_SCANNED = 10_000
_NEWEST_FIELDS = (
    ("MemoryCreate", "infer"),
    ("MemoryCreate", "expiration_date"),
    ("SearchRequest", "top_k"),
    ("SearchRequest", "threshold"),
    ("MemoryUpdate", "metadata"),
)
_LIBRARY_LIMITS = (20, 100)
"""Where a listing ends on an older server, which ignores `top_k`."""


class Mem0ServerOptions(Model):
    infer: bool = Field(True, description="False stores each message as it is, with no model.")


class _Memories(Record):
    results: list[Stored]


class _Changes(Record):
    results: list[Change]


class _Description(Record):
    info: dict[str, Any]
    components: dict[str, dict[str, Any]]

    def fields_of(self, schema: str) -> list[str]:
        return [*self.components.get("schemas", {}).get(schema, {}).get("properties", {})]


class _Entity(Record):
    id: str
    type: str
    total_memories: int = 0


class Mem0ServerAdapter(HttpAdapter):
    capabilities = Capabilities(
        retrieval=frozenset({"hybrid"}),
        metadata=True,
        filters=True,
        operators=OPERATORS,
        threshold=True,
        scopes=SCOPES,
        expiry=DAY,
        options=True,
        update_metadata=True,
        blocking_writes=True,
        consistent_reads=True,
    )
    starter_config = """\
base_url = "${MEM0_SERVER_URL:-http://127.0.0.1:8888}"
api_key_env = "MEM0_API_KEY"   # remove this line if the server runs with AUTH_DISABLED
"""

    def __init__(self, settings: Settings, client: httpx.Client) -> None:
        super().__init__(settings, client)
        self.options = settings.parse_options(Mem0ServerOptions)

    def headers(self) -> dict[str, str]:
        return {"X-API-Key": self.settings.api_key} if self.settings.api_key else {}

    def add(self, scope: Scope, request: Add) -> Run:
        messages = [{"role": message.role, "content": message.content} for message in request.messages]
        return Run(operations=self._write(scope, request, {"messages": messages, "infer": self.options.infer}))

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        with seed_in_parts(scope, self.delete) as created:
            for _, (*alike,) in groupby(facts, lambda fact: dict(fact.metadata)):  # metadata belongs to a call
                messages = [{"role": "user", "content": fact.text} for fact in alike]
                created.extend(self._write(scope, alike[0], {"messages": messages, "infer": False}))
        return Run(operations=created)

    def _write(self, scope: Scope, write: Add | Fact, body: dict[str, Any]) -> builtins.list[Operation]:
        body = body | write_fields(scope, write)
        self._require_fields("MemoryCreate", [*expiry(scope, write.expires_in), *write.options])
        response = self.client.post(f"{self.base_url}/memories", json=body, headers=self.headers())
        if response.status_code == 502 and b'"provider_bad_request"' in response.content:
            raise Refused("POST /memories answered 502: the server's model or embedder turned the content down")
        done = operations(parse(_Changes, read_reply(response)).results)
        said = [message["content"] for message in body["messages"] if message["role"] != "system"]
        if body["infer"] is False and [operation.text for operation in done] != said:
            self._require_fields("MemoryCreate", ["infer"], not_accepted=False)
        return done

    def _require_fields(self, schema: str, names: Iterable[str], *, not_accepted: bool = True) -> None:
        """The server drops a field that it does not know without a word, so a case would test something else."""
        if not (names := [*names]) or not (reply := self.request("GET", "/openapi.json", missing_ok=True)):
            return
        known = parse(_Description, reply).fields_of(schema)
        if unknown := [name for name in names if name not in known]:
            is_newer = (schema, unknown[0]) in _NEWEST_FIELDS
            remedy = "upgrade the server" if is_newer else suggest(unknown[0], known)
            raise ServiceError(Problem(f"this Mem0 server ignores `{unknown[0]}`", remedy), not_accepted=not_accepted)

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        body = {"query": query.text, "filters": metadata_filters(query) | entity_ids(scope), "top_k": query.limit}
        more = ({} if query.threshold is None else {"threshold": query.threshold}) | step_options(query.options)
        self._require_fields("SearchRequest", more)
        hits = parse(_Memories, self.request("POST", "/search", json=body | more))
        return [hit.as_memory() for hit in hits.results]

    def list(self, scope: Scope) -> Listing:
        stored = self._stored(scope, top_k=_MOST_LISTED)
        if len(stored) in _LIBRARY_LIMITS and len(self._stored(scope, top_k=1)) > 1:
            cause = "this release of Mem0's server ignores `top_k`, so its listing may be cut short"
            raise ServiceError(Problem(cause, "upgrade the server"))
        return Listing([item.as_memory() for item in stored], len(stored) < _MOST_LISTED)

    def _stored(self, scope: Scope, **params: int) -> Sequence[Stored]:
        return parse(_Memories, self.request("GET", "/memories", params=entity_ids(scope) | params)).results

    def get(self, scope: Scope, memory_id: str) -> Memory | None:
        reply = self.request("GET", f"/memories/{segment(memory_id)}", missing_ok=True)
        return parse(Stored, reply).as_memory() if reply else None

    def update(
        self, scope: Scope, memory_id: str, text: str, metadata: Mapping[str, Any] = {}, options: Mapping[str, Any] = {}
    ) -> None:
        more = ({"metadata": dict(metadata)} if metadata else {}) | step_options(options)
        self._require_fields("MemoryUpdate", more)
        self.request("PUT", f"/memories/{segment(memory_id)}", json={"text": text} | more)

    def delete(self, scope: Scope, memory_id: str) -> None:
        self.request("DELETE", f"/memories/{segment(memory_id)}", missing_ok=True)

    def purge(self, scope: Scope) -> None:
        self.request("DELETE", "/memories", params=entity_ids(scope))

    def release(self, scope: Scope) -> None:
        # An expired memory is kept, although no listing of current ones shows it.
        for item in self._stored(scope, top_k=_MOST_LISTED, show_expired=True):
            if item.expiration_date and item.belongs_to(scope):
                self.delete(scope, item.id)

    def users(self) -> builtins.list[str]:
        entities = parse(RootModel[builtins.list[_Entity]], self.request("GET", "/entities")).root
        users = [entity for entity in entities if entity.type == "user"]
        if sum(user.total_memories for user in users) >= _MOST_SCANNED:
            cause = f"the server names only the users of its first {_MOST_SCANNED:,} memories, and has at least as many"
            raise ServiceError(Problem(cause, "sweep by the ledger, without `--older-than`"))
        return [user.id for user in users]

    def notes(self) -> Sequence[Note]:
        """The server calls every release 1.0.0, so the fields that it takes have to tell its age."""
        described = parse(_Description, self.request("GET", "/openapi.json"))
        missing = [name for schema, name in _NEWEST_FIELDS if name not in described.fields_of(schema)]
        version = f"API {described.info.get('version')}; the server does not say which mem0ai it runs"
        if missing:
            version += f". It is older than what was tested, and would ignore: {', '.join(missing)}"
        return [Note("version", version, warning=bool(missing))]
