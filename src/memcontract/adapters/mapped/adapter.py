"""Turns a case's steps into the calls that a target's options describe, and reads their replies."""

import json
import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID, uuid5

from memcontract.base.errors import ServiceError, UsageError
from memcontract.model.filters import Condition
from memcontract.model.history import Memory
from memcontract.model.transcript import Message
from memcontract.model.visibility import DIMENSIONS
from ..base import Adapter, Add, Capabilities, Fact, Listing, Query, Run, Scope
from .options import AddCall, Call, MappedOptions, SearchCall
from .paging import NOT_FOUND, all_pages
from .replies import identifier, read_memories, read_operations, read_run
from .templates import OPTIONS, as_text, fill, pick

_OPTIONAL = ("seed", "poll", "update", "delete", "purge", "release")


class MappedAdapter(Adapter):
    """A subclass calls `use` from its constructor, and says in `exchange` how a call is sent."""

    def use(self, options: MappedOptions) -> None:
        self.options = options
        self.capabilities = _capabilities(options)
        self._seeded: dict[str, list[Run]] = {}
        self._places_key = any(options.uses("api_key", call) for call in options.calls)
        if self._places_key and not self.settings.api_key:
            raise UsageError("the options use {{api_key}}, but the target has no key", "Set `api_key_env`.")

    @abstractmethod
    def exchange(self, call: Any, values: Mapping[str, Any], *, missing_ok: bool, read: bool) -> Any:
        """The reply as JSON data, or NOT_FOUND with `missing_ok`. Unless it is to be `read`, it may be a plain `OK`."""

    def add(self, scope: Scope, request: Add) -> Run:
        values = {
            "messages": [_message(message) for message in request.messages],
            "turns": [_turn(scope, message, request) for message in request.messages],
            "text": "\n".join(f"{message.name or message.role}: {message.content}" for message in request.messages),
            "at": request.at.isoformat() if request.at else None,
            "metadata": _metadata(self.options.add, scope, request.metadata),
            "key": request.key,
            **_write_values(scope, request),
        }
        return _as_one([self._write(self.options.add, scope, values)])

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        call = self.options.seed
        assert call is not None
        items = [{"text": f.text, "topic": f.topic, "metadata": _metadata(call, scope, f.metadata)} for f in facts]
        if call.uses("facts"):
            values = {"facts": items, "metadata": _metadata(call, scope, {}), "key": key}
            return _as_one([self._write(call, scope, values | _write_values(scope, facts[0]))])
        # One call a fact. When the seed is sent again after a failed call, it goes on from there.
        runs = self._seeded.setdefault(key, [])
        for item in items[len(runs) :]:
            values = item | {"key": str(uuid5(UUID(key), str(len(runs))))} | _write_values(scope, facts[0])
            runs.append(self._write(call, scope, values))
        return _as_one(self._seeded.pop(key))

    def _write(self, call: AddCall, scope: Scope, values: Mapping[str, Any]) -> Run:
        if not (call.run_id or call.created or call.updated or call.deleted):
            self._command(call, scope, values, missing_ok=False)
            return Run("running" if call.queued else "completed")
        reply = self._send(call, scope, values)
        if call.run_id:
            return Run("running", identifier(pick(call.run_id, reply), "run_id", call.run_id))
        return Run(operations=read_operations(call, reply))

    def poll(self, scope: Scope, run_id: str) -> Run:
        call = self.options.poll
        assert call is not None
        return _as_one([read_run(call, one, self._send(call, scope, {"run_id": one})) for one in json.loads(run_id)])

    def search(self, scope: Scope, query: Query) -> Sequence[Memory]:
        call = self.options.search
        values = {
            "query": query.text,
            "limit": query.limit,
            "retrieval": query.retrieval,
            "topics": [*query.topics] or None,
            "filters": dict(query.filters) or None,
            "conditions": _conditions(call, query) or None,
            "threshold": query.threshold,
            OPTIONS: query.options,
        }
        reply = self._send(call, scope, values, missing_ok=call.missing_ok)
        found = [] if reply is NOT_FOUND else read_memories(call, self.options.paths(call), reply)
        return [memory for memory, current in found if current][: query.limit]

    def list(self, scope: Scope) -> Listing:
        call = self.options.list
        paths = self.options.paths(call)
        listing = all_pages(call, paths, lambda values, missing_ok: self._send(call, scope, values, missing_ok))
        if paths.owner:
            return listing
        # Without an owner's path, the options have had to vouch for the listing.
        owner = {"owner": (self.options.uses("team_id", call) and scope.team_id) or scope.user_id}
        own = [memory if memory.shared else memory.model_copy(update=owner) for memory in listing.memories]
        return Listing(own, listing.complete)

    def update(
        self,
        scope: Scope,
        memory_id: str,
        text: str,
        metadata: Mapping[str, Any] | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        values = {"id": memory_id, "text": text, "metadata": dict(metadata or {}) or None, OPTIONS: options}
        self._command(self.options.update, scope, values, missing_ok=False)

    def delete(self, scope: Scope, memory_id: str) -> None:
        self._command(self.options.delete, scope, {"id": memory_id}, missing_ok=True)

    def purge(self, scope: Scope) -> None:
        self._command(self.options.purge, scope, {}, missing_ok=True)

    def release(self, scope: Scope) -> None:
        if self.options.release:
            self._command(self.options.release, scope, {}, missing_ok=True)

    def _command(self, call: Call | None, scope: Scope, values: Mapping[str, Any], *, missing_ok: bool) -> None:
        assert call is not None
        self.exchange(call, self.scope_values(scope) | dict(values), missing_ok=missing_ok, read=False)

    def _send(self, call: Call, scope: Scope, values: Mapping[str, Any], missing_ok: bool = False) -> Any:
        return self.exchange(call, self.scope_values(scope) | dict(values), missing_ok=missing_ok, read=True)

    def scope_values(self, scope: Scope) -> dict[str, Any]:
        return {
            "user_id": scope.user_id,
            "agent_id": scope.agent_id,
            "session_id": scope.session_id,
            "team_id": scope.team_id,
            "group": scope.group,
            "properties": dict(scope.properties) or None,
            "api_key": self.settings.api_key,
        }

    def filled_headers(self, template: Mapping[str, str], values: Mapping[str, Any]) -> dict[str, str]:
        """The key goes as a bearer token, unless the options place it."""
        key = None if self._places_key else self.settings.api_key
        headers = {"authorization": f"Bearer {key}"} if key else {}
        for name, value in fill(template, values).items():
            text = as_text(value).strip()
            if not (text.isascii() and text.isprintable()):
                raise ServiceError(f"the header {name} would hold a line break or more than ASCII", not_accepted=True)
            headers[name.lower()] = text
        return headers


def _capabilities(options: MappedOptions) -> Capabilities:
    writes = [call for call in (options.add, options.seed) if call]
    stores_metadata = all(call.uses("metadata") or call.uses("facts") for call in writes)
    return Capabilities(
        retrieval=frozenset(options.search.retrieval),
        max_limit=options.search.max_limit,
        topics=options.search.uses("topics"),
        metadata=stores_metadata and bool(options.paths(options.list).metadata),
        filters=options.search.uses("filters") or "eq" in options.search.operators,
        # A template with {{filters}} alone gets them as they are written, in the service's own syntax.
        operators=frozenset(options.search.operators) or (None if options.search.uses("filters") else frozenset()),
        scopes=frozenset(kind for kind in DIMENSIONS if _carries(options, kind)),
        expiry=1.0 if all(call.uses("expires_in") or call.uses("expires_at") for call in writes) else None,
        options=True,
        update_metadata=bool(options.update and options.update.uses("metadata")),
        threshold=options.search.uses("threshold"),
        times=options.add.uses("at"),
        buffers=bool(options.poll and options.poll.in_buffer),
        idempotent_writes=options.idempotent_writes,
        consistent_reads=options.consistent_reads,
        blocking_writes=not (options.add.run_id or options.add.queued),
        global_ids=options.global_ids,
        container=options.container,
        without=frozenset(name for name in _OPTIONAL if not getattr(options, name)),
    )


def _carries(options: MappedOptions, kind: str) -> bool:
    """A session may be only a label on an add. An agent or a team must be named in a search too."""
    calls = (options.add,) if kind == "session" else (options.add, options.seed, options.search)
    return options.uses(f"{kind}_id", *calls)


def _write_values(scope: Scope, write: Add | Fact) -> dict[str, Any]:
    if write.expires_in is None:
        return {OPTIONS: write.options}
    end = (scope.now or datetime.now(UTC)) + timedelta(seconds=write.expires_in)
    return {OPTIONS: write.options, "expires_in": math.ceil(write.expires_in), "expires_at": end.isoformat()}


def _conditions(call: SearchCall, query: Query) -> list[dict[str, Any]]:
    """Plain filters are among them too, unless the call has a place for those."""
    plain = [] if call.uses("filters") else [Condition((name,), "eq", value) for name, value in query.filters.items()]
    words: dict[Any, str] = call.operators
    return [
        {"field": ".".join(condition.path), "operator": words[condition.operator], "value": condition.value}
        for condition in (*plain, *query.conditions)
    ]


def _message(message: Message) -> dict[str, Any]:
    """OpenAI's shape."""
    return message.model_dump(mode="json", exclude_defaults=True, exclude={"at"}) | {"content": message.content}


def _turn(scope: Scope, message: Message, request: Add) -> dict[str, Any]:
    """For a service that files each message under its speaker, since a JMESPath projection cannot reach `user_id`."""
    speaker = scope.user_id if message.role == "user" else f"{scope.user_id}-{message.role}"
    time = message.at or request.at
    return {"role": message.role, "content": message.content, "speaker": speaker, "at": time and time.isoformat()}


def _metadata(call: Call, scope: Scope, metadata: Mapping[str, Any]) -> dict[str, Any] | None:
    """The step's metadata, and whatever of the scope has no place of its own in the call."""
    unplaced = Scope(
        scope.user_id, None if call.uses("group") else scope.group, {} if call.uses("properties") else scope.properties
    )
    return unplaced.as_metadata() | dict(metadata) or None


def _as_one(runs: Sequence[Run]) -> Run:
    """The state of a write that took one call or several."""
    ids = [run.id for run in runs if run.id]
    least_done = min(runs, key=lambda run: ("running", "failed", "in_buffer", "completed").index(run.status))
    reports = [run.operations for run in runs if run.operations is not None]
    operations = [operation for report in reports for operation in report] if len(reports) == len(runs) else None
    return Run(least_done.status, json.dumps(ids) if ids else None, operations, least_done.error)
