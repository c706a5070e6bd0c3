"""Weaviate Engram."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, Literal

import httpx
from pydantic import Field

from memcontract.model.base import Model, Record, Text
from memcontract.model.history import Memory, Operation
from memcontract.model.transcript import Message
from .base import Add, Capabilities, Fact, Listing, Query, Run, Scope, Settings
from .hosted_options import step_fields
from .http_base import HttpAdapter, parse, segment

MOST_RESULTS = 100
"""The cap on a search and on a listing, which has no pages."""


class EngramOptions(Model):
    seed_topic: Text = Field("UserKnowledge", description="The topic of a seed that names none.")
    agent_property: Text = Field("agent_id", description="The scope property that holds a step's agent.")
    session_property: Text = Field("session_id", description="The scope property that holds a step's session.")
    team_property: Text | None = Field(
        None,
        description="The scope property that holds a step's team. It needs a topic that is scoped by it, and not by "
        "user.",
    )


class _Committed(Record):
    memory_id: str


class _Operations(Record):
    created: list[_Committed] | None = None
    updated: list[_Committed] | None = None
    deleted: list[_Committed] | None = None


class _Run(Record):
    run_id: str = Field(min_length=1)
    status: Literal["running", "in_buffer", "completed", "failed"]
    committed_operations: _Operations | None = None
    error: str | None = None


class _Memory(Record):
    id: str
    content: str
    topic: str | None = None
    user_id: str | None = None
    properties: dict[str, Any] | None = None
    score: float | None = None


class _Memories(Record):
    memories: list[_Memory] | None


class EngramAdapter(HttpAdapter):
    default_base_url = "https://api.engram.weaviate.io"
    capabilities = Capabilities(
        retrieval=frozenset({"vector", "bm25", "hybrid"}),
        max_limit=MOST_RESULTS,
        topics=True,
        operators=frozenset(),
        times=True,
        scopes=frozenset({"agent", "session"}),
        options=True,
        buffers=True,
    )
    starter_config = """\
base_url = "${ENGRAM_URL:-https://api.engram.weaviate.io}"
api_key_env = "ENGRAM_API_KEY"
"""

    def __init__(self, settings: Settings, client: httpx.Client) -> None:
        super().__init__(settings, client)
        self.options = settings.parse_options(EngramOptions)
        if self.options.team_property:
            self.capabilities = replace(self.capabilities, scopes=self.capabilities.scopes | {"team"})

    def add(self, scope: Scope, request: Add) -> Run:
        conversation = _given(
            messages=[_message(message) for message in request.messages],
            metadata=dict(request.metadata) or None,
            created_at=_timestamp(request.at),
        )
        return self._write(scope, {"conversation": conversation}, request.options)

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        items = [{"content": fact.text, "topic": fact.topic or self.options.seed_topic} for fact in facts]
        return self._write(scope, {"pre_extracted": {"items": items}}, facts[0].options)

    def _write(self, scope: Scope, content: dict[str, Any], options: Mapping[str, Any]) -> Run:
        body = step_fields(options) | {"input": content} | self._scope_fields(scope)
        run = parse(_Run, self.request("POST", "/v1/memories", json=body))
        # Only a poll says what was committed, so even a run that has ended or paused is followed once.
        return Run("failed", run.run_id, error=run.error) if run.status == "failed" else Run("running", run.run_id)

    def poll(self, scope: Scope, run_id: str) -> Run:
        run = parse(_Run, self.request("GET", f"/v1/runs/{segment(run_id)}"))
        return Run(run.status, run_id, _operations(run.committed_operations), run.error)

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        body = _given(
            query=query.text,
            retrieval_config={"retrieval_type": query.retrieval or "hybrid", "limit": query.limit},
            topics=[*query.topics] or None,
        )
        return self._read(scope, "/v1/memories/search", body | step_fields(query.options))

    def list(self, scope: Scope) -> Listing:
        memories = self._read(scope, "/v1/memories/list", {"limit": MOST_RESULTS})
        return Listing(memories, complete=len(memories) < MOST_RESULTS)

    def _read(self, scope: Scope, path: str, body: dict[str, Any]) -> Sequence[Memory]:
        reply = parse(_Memories, self.request("POST", path, json=body | self._scope_fields(scope)))
        return [self._memory(scope, item) for item in reply.memories or ()]

    def get(self, scope: Scope, memory_id: str) -> Memory | None:
        reply = self.request("GET", f"/v1/memories/{segment(memory_id)}", params=_params(scope), missing_ok=True)
        return None if reply is None else self._memory(scope, parse(_Memory, reply))

    def delete(self, scope: Scope, memory_id: str) -> None:
        self.request("DELETE", f"/v1/memories/{segment(memory_id)}", params=_params(scope), missing_ok=True)

    def _scope_fields(self, scope: Scope) -> dict[str, Any]:
        ids = {
            self.options.agent_property: scope.agent_id,
            self.options.session_property: scope.session_id,
            self.options.team_property: scope.team_id,
        }
        properties = dict(scope.properties) | {name: value for name, value in ids.items() if name and value}
        return _params(scope) | _given(properties=properties or None)

    def _memory(self, scope: Scope, item: _Memory) -> Memory:
        properties = item.properties or {}
        owner = item.user_id or properties.get(self.options.team_property or "") or None
        return Memory(
            id=item.id,
            text=item.content,
            owner=scope.user_id if owner and owner.lower() == scope.user_id.lower() else owner,
            shared=owner is None,
            topic=item.topic,
            metadata=properties,
            score=item.score,
        )


def _given(**fields: Any) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}


def _params(scope: Scope) -> dict[str, Any]:
    return _given(user_id=scope.user_id, group=scope.group)


def _timestamp(time: datetime | None) -> str | None:
    return time.isoformat().replace("+00:00", "Z") if time else None


def _message(message: Message) -> dict[str, Any]:
    return _given(
        role=message.role,
        content=message.content,
        created_at=_timestamp(message.at),
        name=message.name,
        tool_call_id=message.tool_call_id,
        tool_calls=[_tool_call(call) for call in message.tool_calls] or None,
    )


def _tool_call(call: dict[str, Any]) -> dict[str, Any]:
    # Engram refuses keys that it does not know, such as the `index` of a streamed call.
    return _given(
        id=str(call.get("id", "")),
        type=call.get("type", "function"),
        function=call.get("function"),
        custom=call.get("custom"),
    )


def _operations(committed: _Operations | None) -> Sequence[Operation] | None:
    if committed is None:
        return None
    return [
        *(Operation(kind="create", id=entry.memory_id) for entry in committed.created or ()),
        *(Operation(kind="update", id=entry.memory_id) for entry in committed.updated or ()),
        *(Operation(kind="delete", id=entry.memory_id) for entry in committed.deleted or ()),
    ]
