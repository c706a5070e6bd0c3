"""Hindsight. A user or a team is a bank, or a tag in one shared bank; agents and sessions are tags."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

import httpx

from memcontract.base.errors import Problem, Refused, ServiceError
from memcontract.model.history import Memory
from memcontract.model.transcript import Message
from . import hindsight_replies as replies
from .base import Add, Capabilities, Fact, Listing, Note, Query, Run, Scope, Settings
from .hindsight_banks import HindsightBanks, heeded
from .hindsight_options import HindsightOptions, with_tags
from .hindsight_versions import SAFE_RESENDS, is_before, version_note
from .http_base import parse, segment

SEED_STRATEGY = "memcontract-seed"
FOLLOW_UP_WORK = ("consolidation", "graph_maintenance")


class HindsightAdapter(HindsightBanks):
    capabilities = Capabilities(
        retrieval=frozenset({"hybrid"}),
        metadata=True,
        operators=frozenset(),
        threshold=True,
        scopes=frozenset({"agent", "session", "team"}),
        options=True,
        times=True,
        idempotent_writes=True,
        consistent_reads=True,
        container=True,
    )
    starter_config = """\
base_url = "${HINDSIGHT_URL:-http://127.0.0.1:8888}"
# api_key_env = "HINDSIGHT_API_KEY"
run_timeout = "5m"   # Hindsight tries a failing run again for three minutes before it says so

# options.shared_bank = "memcontract-shared"   # if your users share one bank, and tags keep them apart

# [targets.NAME.options.bank]   # give the throwaway banks the settings that your real banks have
# retain_mission = "Keep lasting preferences and limits."
"""

    def __init__(self, settings: Settings, client: httpx.Client) -> None:
        super().__init__(settings, client)
        self.options = settings.parse_options(HindsightOptions)
        if not self.options.may_configure:  # a seed adds a strategy to the bank's settings
            self.capabilities = replace(self.capabilities, without=frozenset({"seed"}))
        self._in_doubt: set[str] = set()

    def notes(self) -> Sequence[Note]:
        notes = [version_note(self._version())]
        if self.options.retain:  # the server reports an unknown field of a request, but not one of an item
            schemas = self.request("GET", "/openapi.json")["components"]["schemas"]
            unknown = [name for name in self.options.retain if name not in schemas["MemoryItem"]["properties"]]
            notes += [Note("options", f"Hindsight ignores `retain.{name}`", warning=True) for name in unknown]
        return notes

    def _version(self) -> str:
        return parse(replies.Version, self.request("GET", "/version")).api_version

    def add(self, scope: Scope, request: Add) -> Run:
        text = "\n".join(map(_line, request.messages))
        item = self._item(scope, text, request.metadata, self.options.retain | dict(request.options))
        if request.at:
            item["timestamp"] = request.at.isoformat()
        return self._retain(scope, [item], request.key, self.options.bank)

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        # In `chunks` mode no model is asked, and a text that fits one chunk becomes one memory.
        verbatim = {SEED_STRATEGY: {"retain_extraction_mode": "chunks"}}
        bank = self.options.bank | {"retain_strategies": self.options.bank.get("retain_strategies", {}) | verbatim}
        items = [
            {"strategy": SEED_STRATEGY, "document_id": f"{key}-{number}"}
            | self._item(scope, fact.text, fact.metadata, fact.options)
            for number, fact in enumerate(facts)
        ]
        return self._retain(scope, items, key, bank)

    def _item(self, scope: Scope, text: str, metadata: Mapping[str, Any], more: Mapping[str, Any]) -> dict[str, Any]:
        if self.options.shared_bank and "document_id" in more:
            cause = "in a shared bank, a `document_id` from the options would replace another user's document"
            raise ServiceError(Problem(cause, "remove it, or `shared_bank`"), not_accepted=True)
        fields = scope.as_metadata() | dict(metadata)
        if encoded := {key: json.dumps(value) for key, value in fields.items() if not isinstance(value, str)}:
            fields |= encoded | {replies.ENCODED_KEYS: json.dumps([*encoded])}
        item = with_tags(more, self.options.write_tags(scope))
        return item | {"content": text} | ({"metadata": fields} if fields else {})

    def _retain(self, scope: Scope, items: Sequence[dict[str, Any]], key: str, bank: Mapping[str, Any]) -> Run:
        if key in self._in_doubt and is_before(version := self._version(), SAFE_RESENDS):
            raise ServiceError(f"a write got no answer, and Hindsight {version} would store it twice if it were resent")
        path = self._bank(scope)
        if bank:
            try:
                self.request("PATCH", f"{path}/config", json={"updates": bank})
            except Refused as error:  # about the target's options, so no verdict on the case
                raise ServiceError(f"the bank's settings were turned down: {error}", not_accepted=True) from None
        body = {"items": items, "async": True, "operation_id": key}
        try:
            accepted = parse(replies.Accepted, self.request("POST", f"{path}/memories", json=body))
        except ServiceError as error:
            if not error.not_accepted:
                self._in_doubt.add(key)
            raise
        return Run("running", accepted.operation_id)

    def poll(self, scope: Scope, run_id: str) -> Run:
        run = parse(replies.Operation, self.request("GET", f"{self._bank(scope)}/operations/{segment(run_id)}"))
        if run.status == "not_found":
            raise ServiceError("Hindsight no longer knows the operation that it accepted")
        work = [run, *self._follow_ups(scope, run)] if run.status == "completed" else [run]
        for operation in work:
            if operation.status in ("failed", "cancelled"):
                cause = f": {operation.error_message}" if operation.error_message else ""
                return Run("failed", run_id, error=f"{operation.task_type or 'retain'} {operation.status}{cause}")
        if unfinished := [operation for operation in work if operation.status != "completed"]:
            return Run("running", run_id, error=unfinished[0].error_message)
        failure = self._hidden_failure(scope, run)
        return Run("failed" if failure else "completed", run_id, error=failure)

    def _follow_ups(self, scope: Scope, run: replies.Operation) -> Sequence[replies.Operation]:
        """Hindsight queues these before it completes a retain, or lets one that is already queued do the work."""
        reply = self.request("GET", f"{self._bank(scope)}/operations", params={"limit": 100})
        return [
            operation
            for operation in parse(replies.Operations, reply).operations or ()
            if operation.task_type in FOLLOW_UP_WORK
            and (operation.status in ("pending", "processing") or not _is_older(operation.created_at, run))
        ]

    def _hidden_failure(self, scope: Scope, run: replies.Operation) -> str | None:
        """When its model fails, Hindsight still says `completed`, and leaves a mark on the run or on each fact."""
        if errors := run.result_metadata and run.result_metadata.extraction_errors_count:
            return f"retain ended as completed, but extraction failed for {errors} of its parts"
        marks = [item.consolidation_failed_at for item in self._items(scope)[0]]
        failed = sum(not _is_older(mark, run) for mark in marks if mark)
        return f"consolidation ended as completed, but its model failed on {failed} of the facts" if failed else None

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        tags = self.options.read_tags(scope)
        # Recall is bounded by tokens, not by a count, so leave room for `limit` long memories.
        body: dict[str, Any] = {"max_tokens": max(4096, 400 * query.limit)}
        body |= {"tags_match": "all_strict"} if tags else {}
        body |= with_tags(self.options.recall | dict(query.options), tags) | {"query": query.text}
        if query.threshold is not None:
            body["min_scores"] = body.get("min_scores", {}) | {"final": query.threshold}
        reply = self._in_bank(scope, "POST", "/memories/recall", {"results": []}, json=body)
        return [self._memory(scope, hit) for hit in parse(replies.Recall, reply).results or ()][: query.limit]

    def list(self, scope: Scope) -> Listing:
        items, complete = self._items(scope)
        return Listing([self._memory(scope, item) for item in items if item.state != "invalidated"], complete)

    def _memory(self, scope: Scope, item: replies.Item) -> Memory:
        owner = self.options.owner_of(item, scope)
        return Memory(
            id=item.id,
            text=item.text,
            owner=owner,
            shared=owner is None,
            metadata=item.typed_metadata,
            score=item.scores.final if item.scores else None,
            at=item.occurred_start,
        )

    def delete(self, scope: Scope, memory_id: str) -> None:
        self._curate(scope, memory_id, {"state": "invalidated"})

    def update(self, scope: Scope, memory_id: str, text: str, options: Mapping[str, Any] | None = None) -> None:
        self._curate(scope, memory_id, {**(options or {}), "text": text})

    def _curate(self, scope: Scope, memory_id: str, change: dict[str, Any]) -> None:
        path = f"{self._bank(scope)}/memories/{segment(memory_id)}"
        response = self.client.patch(self.base_url + path, headers=self.headers(), json=change)
        if response.status_code == 405 or (response.status_code == 404 and '"Not Found"' in response.text):
            cause = "this Hindsight has no call that edits or invalidates one memory"
            raise ServiceError(Problem(cause, "it needs version 0.8.2 or later"), not_accepted=True)
        try:
            heeded(response, missing_ok=True)
        except Refused:
            # An observation cannot be edited: Hindsight drops it when a fact behind it changes.
            found = self.request("GET", path, missing_ok=True)
            if found is not None and parse(replies.Item, found).type != "observation":
                raise


def _is_older(time: datetime | None, run: replies.Operation) -> bool:
    return bool(time and run.created_at and time < run.created_at)


def _line(message: Message) -> str:
    calls = [json.dumps(call.get("function", call), ensure_ascii=False) for call in message.tool_calls]
    speaker = f"{message.name} ({message.role})" if message.name else message.role
    return f"{speaker}: {' '.join(filter(None, [message.content, *calls]))}"
