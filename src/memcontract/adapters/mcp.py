"""Any memory server that speaks the Model Context Protocol, with its tools mapped in the config."""

import json
import shutil
import tempfile
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import metadata
from typing import Any
from urllib.parse import quote

from memcontract.base.errors import Problem, Raised, ServiceError, UsageError
from memcontract.base.wording import suggest
from .base import Note, Scope, Settings
from .http_base import checked_address, shortened, without_password
from .library_calls import require
from .mapped.adapter import MappedAdapter
from .mapped.options import PollCall
from .mapped.paging import NOT_FOUND
from .mapped.templates import OPTIONS, as_text, fill, fill_fields, fill_path, pick, variables
from .mcp_connection import Connection, Endpoint, Program, Server
from .mcp_options import McpOptions, ToolCall
from .recipes import starter

OLDEST_SDK = (1, 24)


class McpAdapter(MappedAdapter):
    starter_config = starter("mcp")
    options: McpOptions

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.use(settings.parse_options(McpOptions))
        if bool(self.options.command) == bool(settings.base_url):
            raise UsageError(
                "an MCP target needs one of `options.command` and `base_url`, and not both",
                "Give the command for a server on stdio, or the address for one on HTTP.",
            )
        self._url = "" if self.options.command else checked_address(settings.base_url)
        _require_sdk()
        without = self.capabilities.without - {"release"} | (set() if self.options.command else {"restart"})
        self.capabilities = replace(self.capabilities, ephemeral=self.options.ephemeral, without=without)
        self._store: str | None = None
        self._connections: dict[Program | Endpoint, Connection] = {}
        self._users: dict[Program | Endpoint, set[str]] = {}
        self._met: Server | None = None
        self._lock = threading.Lock()

    @property
    def address(self) -> str:
        return without_password(self._url) if self._url else " ".join(self.options.command)

    def notes(self) -> Sequence[Note]:
        server = self._met.name if self._met else "no server yet"
        return [Note("version", f"{server}, through the SDK `mcp` {metadata.version('mcp')}")]

    def exchange(self, call: ToolCall, values: Mapping[str, Any], *, missing_ok: bool, read: bool) -> Any:
        for earlier in call.before:
            self.exchange(earlier, {**values, OPTIONS: None}, missing_ok=missing_ok, read=False)
        connection = self._connection(values)
        self._met = connection.server()
        arguments = fill_fields(call.arguments, values)
        _check_tool(self._met, call.tool, arguments)
        result = connection.call(call.tool, arguments)
        if result.get("isError"):
            error = " ".join(_texts(result))
        else:
            reply = _reply(result)
            # Many tools put a failure into a normal reply, beside an empty list. A poll's `error` is the run's own.
            if isinstance(call, PollCall) or not (failure := pick(self.options.error, reply)):
                return reply
            error = as_text(failure)
        error = " ".join(error.split())
        if missing_ok and self.options.not_found and self.options.not_found.casefold() in error.casefold():
            return NOT_FOUND
        raise Raised(f"the tool `{call.tool}` answered with an error: {shortened(error) or 'no reason given'}")

    def _connection(self, values: Mapping[str, Any]) -> Connection:
        """Users share a connection, unless its command, environment, path or headers name the user."""
        with self._lock:
            place = self._place(values)
            if place not in self._connections or self._connections[place].ended:
                self._connections[place] = Connection(place)
            if "user_id" in variables(self.options.common_template):
                self._users.setdefault(place, set()).add(values["user_id"])
            return self._connections[place]

    def _place(self, values: Mapping[str, Any]) -> Program | Endpoint:
        options = self.options
        if self._url:
            url = self._url + fill_path(options.path, values) if options.path else str(self.settings.base_url).strip()
            return Endpoint(url, tuple(self.filled_headers(options.headers, values).items()))
        self._store = self._store or tempfile.mkdtemp(prefix="memcontract-mcp-")
        # In a path under the store, an id with a slash must still name one file.
        in_path = {name: quote(value, safe="") if isinstance(value, str) else value for name, value in values.items()}

        def filled(template: Any) -> str:
            is_path = "store" in variables(template)
            return as_text(fill(template, in_path | {"store": self._store} if is_path else values))

        env = tuple((name, filled(template)) for name, template in options.env.items())
        return Program(tuple(map(filled, options.command)), env, self.settings.root)

    def release(self, scope: Scope) -> None:
        super().release(scope)
        with self._lock:
            own = [place for place, users in self._users.items() if users == {scope.user_id}]
        self._disconnect(own)

    def restart(self) -> None:
        self._disconnect([*self._connections])

    def close(self) -> None:
        self._disconnect([*self._connections])
        if self._store:
            shutil.rmtree(self._store, ignore_errors=True)

    def _disconnect(self, places: Sequence[Program | Endpoint]) -> None:
        with self._lock:
            connections = [self._connections.pop(place) for place in places if place in self._connections]
            for place in places:
                self._users.pop(place, None)
        for connection in connections:
            connection.close()
        for connection in connections:
            connection.wait_closed()


def _require_sdk() -> None:
    require("mcp", "mcp")
    version = metadata.version("mcp")
    if tuple(int(part) for part in version.split(".")[:2] if part.isdecimal()) < OLDEST_SDK:
        raise UsageError(
            f"the `mcp` adapter needs the package `mcp` {'.'.join(map(str, OLDEST_SDK))} or later, and met {version}",
            "Upgrade it, or give memcontract an environment of its own; the server need not share it.",
        )


def _check_tool(server: Server, tool: str, arguments: Mapping[str, Any]) -> None:
    """Most servers drop an unknown argument in silence. If that were the user's id, a real user would be written to."""
    if tool not in server.tools:
        problem = Problem(f"{server.name} has no tool `{tool}`", suggest(tool, server.tools))
        raise ServiceError(problem, not_accepted=True)
    schema = server.tools[tool]
    if "properties" in schema and schema.get("additionalProperties", False) is False:
        for name in arguments:
            if name not in schema["properties"]:
                problem = Problem(f"the tool `{tool}` takes no `{name}`", suggest(name, schema["properties"]))
                raise ServiceError(problem, not_accepted=True)


def _texts(result: Mapping[str, Any]) -> list[str]:
    return [block["text"] for block in result.get("content") or () if block.get("type") == "text"]


def _reply(result: Mapping[str, Any]) -> Any:
    """The structured content, or else the JSON in the text. Plain text is offered whole and by lines."""
    structured = result.get("structuredContent")
    # Python's servers wrap a tool's text as {"result": text}.
    wrapped = isinstance(structured, dict) and [*structured] == ["result"] and isinstance(structured["result"], str)
    if structured is not None and not wrapped:
        return structured
    texts = [structured["result"]] if structured is not None else _texts(result)
    try:
        parsed = [json.loads(text) for text in texts]
    except (ValueError, RecursionError):
        text = "\n".join(texts)
        return {"text": text, "lines": [line.strip() for line in text.splitlines() if line.strip()]}
    return parsed[0] if len(parsed) == 1 else parsed
