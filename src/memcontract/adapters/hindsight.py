"""Hindsight. A scope is a bank."""

import builtins
import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal

import httpx
from pydantic import Field

from memcontract.base.errors import Refused, ServiceError
from memcontract.model.base import Model, Record
from memcontract.model.history import Memory
from memcontract.model.transcript import Message
from .base import Add, Capabilities, Fact, Listing, Query, Run, Scope, Settings
from .http_base import HttpAdapter, parse, read_reply, segment

BANKS = "/v1/default/banks"
PAGE_SIZE = 500
SEED_STRATEGY = "memcontract-seed"
ENCODED_KEYS = "memcontract_json"
"""Hindsight's metadata holds only text. This entry names the values that were sent as JSON."""
FOLLOW_UP_WORK = ("consolidation", "graph_maintenance")


class HindsightOptions(Model):
    bank: dict[str, Any] = Field(default_factory=dict, description="Settings for each throwaway bank.")
    retain: dict[str, Any] = Field(default_factory=dict, description="Further fields of each retained item.")
    recall: dict[str, Any] = Field(default_factory=dict, description="Further fields of each recall.")


class _Accepted(Record):
    operation_id: str = Field(min_length=1)


class _Operation(Record):
    status: Literal["pending", "processing", "completed", "failed", "cancelled", "not_found"]
    task_type: str | None = None
    created_at: datetime | None = None
    error_message: str | None = None


class _Operations(Record):
    operations: list[_Operation] | None


class _Scores(Record):
    final: float | None = None


class _Memory(Record):
    id: str
    text: str
    type: str | None = None
    state: str | None = None
    chunk_id: str | None = None
    metadata: dict[str, Any] | None = None
    occurred_start: datetime | None = None
    scores: _Scores | None = None


class _Page(Record):
    items: list[_Memory] | None
    total: int


class _Recall(Record):
    results: list[_Memory] | None


class _Bank(Record):
    bank_id: str


class _Banks(Record):
    banks: list[_Bank] | None
    total: int = 0


class HindsightAdapter(HttpAdapter):
    capabilities = Capabilities(
        retrieval=frozenset({"hybrid"}),
        metadata=True,
        threshold=True,
        times=True,
        idempotent_writes=True,
        consistent_reads=True,
        container=True,
    )
    starter_config = """\
base_url = "${HINDSIGHT_URL:-http://127.0.0.1:8888}"
# api_key_env = "HINDSIGHT_API_KEY"
run_timeout = "5m"   # Hindsight tries a failing run again for three minutes before it says so

# [targets.NAME.options.bank]   # give the throwaway banks the settings that your real banks have
# retain_mission = "Keep lasting preferences and limits."
"""

    def __init__(self, settings: Settings, client: httpx.Client) -> None:
        super().__init__(settings, client)
        self.options = settings.parse_options(HindsightOptions)

    def add(self, scope: Scope, request: Add) -> Run:
        item = self.options.retain | _item(scope, "\n".join(map(_line, request.messages)), request.metadata)
        if request.at:
            item["timestamp"] = request.at.isoformat()
        return self._retain(scope, [item], request.key, self.options.bank)

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        # In `chunks` mode no model is asked, and a text that fits one chunk becomes one memory.
        verbatim = {SEED_STRATEGY: {"retain_extraction_mode": "chunks"}}
        bank = self.options.bank | {"retain_strategies": self.options.bank.get("retain_strategies", {}) | verbatim}
        items = [
            _item(scope, fact.text, fact.metadata) | {"strategy": SEED_STRATEGY, "document_id": f"{key}-{number}"}
            for number, fact in enumerate(facts)
        ]
        return self._retain(scope, items, key, bank)

    def _retain(self, scope: Scope, items: Sequence[dict[str, Any]], key: str, bank: Mapping[str, Any]) -> Run:
        if bank:
            try:
                self.request("PATCH", f"{_bank(scope)}/config", json={"updates": bank})
            except Refused as error:  # about the target's options, so no verdict on the case
                raise ServiceError(f"the bank's settings were turned down: {error}", not_accepted=True) from None
        body = {"items": items, "async": True, "operation_id": key}
        accepted = parse(_Accepted, self.request("POST", f"{_bank(scope)}/memories", json=body))
        return Run("running", accepted.operation_id)

    def poll(self, scope: Scope, run_id: str) -> Run:
        run = parse(_Operation, self.request("GET", f"{_bank(scope)}/operations/{segment(run_id)}"))
        if run.status == "not_found":
            raise ServiceError("Hindsight no longer knows the operation that it accepted")
        work = [run, *self._follow_ups(scope, run)] if run.status == "completed" else [run]
        for operation in work:
            if operation.status in ("failed", "cancelled"):
                cause = f": {operation.error_message}" if operation.error_message else ""
                return Run("failed", run_id, error=f"{operation.task_type or 'retain'} {operation.status}{cause}")
        unfinished = [operation for operation in work if operation.status != "completed"]
        return Run("running", run_id, error=unfinished[0].error_message) if unfinished else Run("completed", run_id)

    def _follow_ups(self, scope: Scope, run: _Operation) -> Sequence[_Operation]:
        """Hindsight queues these before it completes a retain, or lets one that is already queued do the work."""
        reply = parse(_Operations, self.request("GET", f"{_bank(scope)}/operations", params={"limit": 100}))
        return [
            operation
            for operation in reply.operations or ()
            if operation.task_type in FOLLOW_UP_WORK
            and (operation.status in ("pending", "processing") or not _is_older(operation, run))
        ]

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        # Recall is bounded by tokens, not by a count, so leave room for `limit` long memories.
        room = max(4096, 400 * query.limit)
        body: dict[str, Any] = {"max_tokens": room, **self.options.recall, "query": query.text}
        if query.threshold is not None:
            body["min_scores"] = body.get("min_scores", {}) | {"final": query.threshold}
        reply = self._in_bank(scope, "POST", "/memories/recall", {"results": []}, json=body)
        return [_memory(scope, hit) for hit in parse(_Recall, reply).results or ()][: query.limit]

    def list(self, scope: Scope) -> Listing:
        seen: dict[str, _Memory] = {}
        while True:
            before = len(seen)
            window = {"limit": PAGE_SIZE, "offset": before}
            page = parse(_Page, self._in_bank(scope, "GET", "/memories/list", {"items": [], "total": 0}, params=window))
            seen |= {item.id: item for item in page.items or ()}
            if len(seen) >= page.total or len(seen) == before:
                current = [_memory(scope, item) for item in seen.values() if item.state != "invalidated"]
                return Listing(current, complete=len(seen) >= page.total)

    def delete(self, scope: Scope, memory_id: str) -> None:
        self._curate(scope, memory_id, {"state": "invalidated"})

    def update(self, scope: Scope, memory_id: str, text: str) -> None:
        self._curate(scope, memory_id, {"text": text})

    def _curate(self, scope: Scope, memory_id: str, change: dict[str, str]) -> None:
        path = f"{_bank(scope)}/memories/{segment(memory_id)}"
        try:
            self.request("PATCH", path, json=change, missing_ok=True)
        except Refused:
            # An observation cannot be edited: Hindsight drops it when a fact behind it changes.
            found = self.request("GET", path, missing_ok=True)
            if found is not None and parse(_Memory, found).type != "observation":
                raise

    def purge(self, scope: Scope) -> None:
        self._in_bank(scope, "DELETE", "", None)

    def users(self) -> builtins.list[str]:
        names: dict[str, None] = {}
        while True:
            before = len(names)
            page = parse(_Banks, self.request("GET", BANKS, params={"q": "memcontract-", "offset": before}))
            names |= dict.fromkeys(bank.bank_id for bank in page.banks or ())
            if len(names) >= page.total or len(names) == before:
                return [*names]

    def _in_bank(self, scope: Scope, method: str, path: str, unborn: Any, **content: Any) -> Any:
        """The reply, or `unborn` for a bank that awaits its first write. Any other 404 means a wrong address."""
        response = self.client.request(method, self.base_url + _bank(scope) + path, headers=self.headers(), **content)
        if response.status_code == 404 and "Bank '" in response.text:
            return unborn
        return read_reply(response)


def _bank(scope: Scope) -> str:
    return f"{BANKS}/{segment(scope.user_id)}"


def _is_older(operation: _Operation, run: _Operation) -> bool:
    return bool(operation.created_at and run.created_at and operation.created_at < run.created_at)


def _line(message: Message) -> str:
    calls = [json.dumps(call.get("function", call), ensure_ascii=False) for call in message.tool_calls]
    speaker = f"{message.name} ({message.role})" if message.name else message.role
    return f"{speaker}: {' '.join(filter(None, [message.content, *calls]))}"


def _item(scope: Scope, content: str, metadata: Mapping[str, Any]) -> dict[str, Any]:
    fields = scope.as_metadata() | dict(metadata)
    if encoded := {key: json.dumps(value) for key, value in fields.items() if not isinstance(value, str)}:
        fields |= encoded | {ENCODED_KEYS: json.dumps([*encoded])}
    return {"content": content} | ({"metadata": fields} if fields else {})


def _memory(scope: Scope, item: _Memory) -> Memory:
    metadata = dict(item.metadata or {})
    try:
        metadata |= {key: json.loads(metadata[key]) for key in json.loads(metadata.pop(ENCODED_KEYS, "[]"))}
    except (KeyError, TypeError, ValueError):
        metadata = item.metadata or {}  # changed by the service: show it as it came
    return Memory(
        id=item.id,
        text=item.text,
        owner=_owner(item) or scope.user_id,
        metadata=metadata,
        score=item.scores.final if item.scores else None,
        at=item.occurred_start,
    )


def _owner(item: _Memory) -> str | None:
    """A memory names its bank only inside its chunk id, `bank_document_index`. Observations have none."""
    parts = (item.chunk_id or "").split("_")
    return parts[0].replace("~5F", "_").replace("~7E", "~") if len(parts) == 3 else None
