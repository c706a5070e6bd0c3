"""Any memory server that speaks the Model Context Protocol, with its tools mapped in the config."""

import shutil
import tempfile
import threading
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from memcontract.base.errors import Problem, Raised, ServiceError, UsageError
from memcontract.base.wording import suggest
from .base import Note, Scope, Settings
from .http_base import checked_address, shortened, without_password
from .library_calls import require
from .library_versions import Library
from .mapped.adapter import MappedAdapter
from .mapped.options import PollCall
from .mapped.paging import NOT_FOUND
from .mapped.templates import OPTIONS, as_text, fill, fill_fields, fill_path, pick, variables
from .mcp_connection import Connection, Endpoint, Program, Server
from .mcp_options import McpOptions, ToolCall
from .mcp_replies import data_of, texts_of, usual_failure
from .recipes import starter

SDK = Library(
    "mcp",
    lowest="1.24",
    tested=("1.24", "2.4"),
    too_old="Upgrade it, or give memcontract an environment of its own; the server need not share it.",
)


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
        require("mcp", "mcp")
        SDK.check()
        without = self.capabilities.without - {"release"} | (set() if self.options.command else {"restart"})
        self.capabilities = replace(self.capabilities, ephemeral=self.options.ephemeral, without=without)
        self._store: str | None = None
        self._connections: dict[Program | Endpoint, Connection] = {}
        self._users: dict[Program | Endpoint, set[str]] = {}
        self._last_used: dict[str, Connection] = {}
        """By user. If another user's call finds the program dead, this one must not go on as if nothing had been."""
        self._met: Server | None = None
        self._lock = threading.Lock()

    @property
    def address(self) -> str:
        return without_password(self._url) if self._url else " ".join(self.options.command)

    def notes(self) -> Sequence[Note]:
        server = self._met.name if self._met else "no server yet"
        return [Note("version", f"{server}, through the SDK {SDK}", warning=not SDK.is_tested)]

    def exchange(self, call: ToolCall, values: Mapping[str, Any], *, missing_ok: bool, read: bool) -> Any:
        for earlier in call.before:
            self.exchange(earlier, {**values, OPTIONS: None}, missing_ok=missing_ok, read=False)
        connection = self._connection(values)
        try:
            self._met = connection.server()
            arguments = fill_fields(call.arguments, values)
            _check_tool(self._met, call.tool, arguments)
            result = connection.call(call.tool, arguments)
        except ServiceError:
            if connection.ended:  # this error tells the user of that
                with self._lock:
                    self._last_used.pop(values["user_id"], None)
            raise
        if result.get("isError"):
            error = " ".join(texts_of(result))
        else:
            reply = data_of(result, needed=read)
            # What a poll's reply reports is the run's own failure.
            if isinstance(call, PollCall) or (failure := self._failure_in(reply)) is None:
                return reply
            error = failure
        error = " ".join(error.split())
        if missing_ok and self.options.not_found and self.options.not_found.casefold() in error.casefold():
            return NOT_FOUND
        raise Raised(f"the tool `{call.tool}` answered with an error: {shortened(error) or 'no reason given'}")

    def _failure_in(self, reply: Any) -> str | None:
        if self.options.error is None:
            return usual_failure(reply)
        return as_text(found) if (found := pick(self.options.error, reply)) else None

    def _connection(self, values: Mapping[str, Any]) -> Connection:
        """Users share a connection, unless its command, environment, path or headers name the user."""
        with self._lock:
            place = self._place(values)
            if place not in self._connections or self._connections[place].ended:
                self._connections[place] = Connection(place)
            user = values["user_id"]
            if "user_id" in variables(self.options.common_template):
                self._users.setdefault(place, set()).add(user)
            if self.options.command:
                if (last := self._last_used.pop(user, None)) and last.ended:
                    cause = f"`{self.options.command[0]}` stopped during this case, and may have lost what it held"
                    raise ServiceError(cause, not_accepted=True)
                self._last_used[user] = self._connections[place]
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
            self._last_used.pop(scope.user_id, None)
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
            self._last_used = {user: last for user, last in self._last_used.items() if last not in connections}
        for connection in connections:
            connection.close()
        for connection in connections:
            connection.wait_closed()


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
