"""Any service that speaks JSON over HTTP, described in the config alone."""

import json
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import UUID, uuid5

import httpx

from memcontract.base.errors import ServiceError, UsageError
from memcontract.model.history import Memory
from memcontract.model.transcript import Message
from .base import Add, Capabilities, Fact, Listing, Query, Run, Scope, Settings
from .http_base import HttpAdapter, read_reply
from .http_options import AddCall, Call, HttpOptions
from .http_paging import NOT_FOUND, all_pages
from .http_replies import identifier, read_memories, read_operations, read_run
from .http_starter import STARTER
from .http_template import as_text, fill, fill_path, pick, variables


class TemplateAdapter(HttpAdapter):
    starter_config = STARTER

    def __init__(self, settings: Settings, client: httpx.Client) -> None:
        super().__init__(settings, client)
        self.options = settings.parse_options(HttpOptions)
        self.capabilities = _capabilities(self.options)
        self._seeded: dict[str, list[Run]] = {}
        calls = [call for call in vars(self.options).values() if isinstance(call, Call)]
        self._places_key = "api_key" in variables(self.options.headers) or any(call.uses("api_key") for call in calls)
        if self._places_key and not settings.api_key:
            raise UsageError("the options use {{api_key}}, but the target has no key", "Set `api_key_env`.")

    def add(self, scope: Scope, request: Add) -> Run:
        values = {
            "messages": [_message(message) for message in request.messages],
            "text": "\n".join(f"{message.name or message.role}: {message.content}" for message in request.messages),
            "at": request.at.isoformat() if request.at else None,
            "metadata": _metadata(self.options.add, scope, request.metadata),
            "key": request.key,
        }
        return _as_one([self._write(self.options.add, scope, values)])

    def seed(self, scope: Scope, facts: Sequence[Fact], key: str) -> Run:
        call = self.options.seed
        assert call is not None
        items = [{"text": f.text, "topic": f.topic, "metadata": _metadata(call, scope, f.metadata)} for f in facts]
        if call.uses("facts"):
            values = {"facts": items, "metadata": _metadata(call, scope, {}), "key": key}
            return _as_one([self._write(call, scope, values)])
        # One call a fact. When the seed is sent again after a failed call, it goes on from there.
        runs = self._seeded.setdefault(key, [])
        for item in items[len(runs) :]:
            runs.append(self._write(call, scope, item | {"key": str(uuid5(UUID(key), str(len(runs))))}))
        return _as_one(self._seeded.pop(key))

    def _write(self, call: AddCall, scope: Scope, values: Mapping[str, Any]) -> Run:
        if not (call.run_id or call.created or call.updated or call.deleted):
            self._command(call, scope, values, missing_ok=False)
            return Run()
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
            "threshold": query.threshold,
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
        own = [m if m.shared else m.model_copy(update={"owner": scope.user_id}) for m in listing.memories]
        return Listing(own, listing.complete)

    def update(self, scope: Scope, memory_id: str, text: str) -> None:
        self._command(self.options.update, scope, {"id": memory_id, "text": text}, missing_ok=False)

    def delete(self, scope: Scope, memory_id: str) -> None:
        self._command(self.options.delete, scope, {"id": memory_id}, missing_ok=True)

    def purge(self, scope: Scope) -> None:
        self._command(self.options.purge, scope, {}, missing_ok=True)

    def _command(self, call: Call | None, scope: Scope, values: Mapping[str, Any], *, missing_ok: bool) -> None:
        """A call whose reply may be a plain `OK`."""
        assert call is not None
        response = self._response(call, scope, values)
        if not response.is_success or response.content.lstrip().startswith(b"<"):
            read_reply(response, missing_ok=missing_ok)

    def _send(self, call: Call, scope: Scope, values: Mapping[str, Any], missing_ok: bool = False) -> Any:
        response = self._response(call, scope, values)
        reply = read_reply(response, missing_ok=missing_ok)
        return NOT_FOUND if response.status_code == 404 else reply

    def _response(self, call: Call, scope: Scope, values: Mapping[str, Any]) -> httpx.Response:
        values = {
            "user_id": scope.user_id,
            "group": scope.group,
            "properties": dict(scope.properties) or None,
            "api_key": self.settings.api_key,
            **values,
        }
        headers = httpx.Headers({} if self._places_key else self.headers())
        for name, value in fill(self.options.headers | call.headers, values).items():
            text = as_text(value).strip()
            if not (text.isascii() and text.isprintable()):
                raise ServiceError(f"the header {name} would hold a line break or more than ASCII", not_accepted=True)
            headers[name] = text
        params = {
            name: [*map(as_text, value)] if isinstance(value, list) else as_text(value)
            for name, value in fill(call.query, values).items()
        }
        method, _, path = call.request.partition(" ")
        url = self.base_url + fill_path(path, values)
        return self.client.request(method, url, params=params or None, headers=headers, json=fill(call.body, values))


def _capabilities(options: HttpOptions) -> Capabilities:
    writes = [call for call in (options.add, options.seed) if call]
    stores_metadata = all(call.uses("metadata") or call.uses("facts") for call in writes)
    return Capabilities(
        retrieval=frozenset(options.search.retrieval),
        max_limit=options.search.max_limit,
        topics=options.search.uses("topics"),
        metadata=stores_metadata and bool(options.paths(options.list).metadata),
        filters=options.search.uses("filters"),
        threshold=options.search.uses("threshold"),
        times=options.add.uses("at"),
        buffers=bool(options.poll and options.poll.in_buffer),
        idempotent_writes=options.idempotent_writes,
        consistent_reads=options.consistent_reads,
        blocking_writes=not options.add.run_id,
        global_ids=options.global_ids,
        container=options.container,
        without=frozenset(name for name in ("seed", "poll", "update", "delete", "purge") if not getattr(options, name)),
    )


def _message(message: Message) -> dict[str, Any]:
    """OpenAI's shape."""
    return message.model_dump(mode="json", exclude_defaults=True, exclude={"at"}) | {"content": message.content}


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
