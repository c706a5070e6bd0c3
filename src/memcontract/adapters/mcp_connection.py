"""One session with an MCP server, through the official SDK, for callers in any thread."""

import asyncio
import logging
import tempfile
import threading
from collections.abc import Mapping
from concurrent.futures import CancelledError, Future
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

from memcontract.base.errors import KeyRejected, Problem, ServiceError
from .outages import describe

_CONNECTION_CLOSED = -32000
_LAST_WORDS = 300

# The SDK logs a traceback for each failure that it also raises, and Python prints records that no handler takes.
logging.getLogger("mcp").addHandler(logging.NullHandler())


@dataclass(frozen=True)
class Program:
    """A server on stdio."""

    command: tuple[str, ...]
    env: tuple[tuple[str, str], ...] = field(repr=False)
    folder: Path


@dataclass(frozen=True)
class Endpoint:
    """A server on streamable HTTP."""

    url: str
    headers: tuple[tuple[str, str], ...] = field(repr=False)


@dataclass(frozen=True)
class Server:
    """What a server says of itself."""

    name: str
    tools: Mapping[str, Mapping[str, Any]]
    """The JSON Schema of each tool's arguments."""


class Connection:
    """It opens at once, on an event loop of its own. Once it has ended, make another."""

    def __init__(self, place: Program | Endpoint) -> None:
        self._place = place
        self._server: Future[Server] = Future()
        self._client: Any = None
        self._refusal: int | None = None
        self._failure: BaseException | None = None
        self._stderr = tempfile.TemporaryFile("w+b")  # noqa: SIM115 - `wait_closed` closes it
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._loop = self._runner.get_loop()
        self._task = self._loop.create_task(self._hold_open())
        self._thread = threading.Thread(target=self._run, daemon=True)
        self.ended = False
        self._thread.start()

    def server(self) -> Server:
        try:
            return self._server.result()
        except Exception as error:
            raise self._explained(error, sent=False) from None

    def call(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        """The tool's result, with the protocol's own field names."""
        self.server()
        try:
            sending = asyncio.run_coroutine_threadsafe(self._client.call_tool(tool, arguments), self._loop)
            return _as_data(sending.result())
        except (Exception, CancelledError) as error:
            raise self._explained(self._failure or error, sent=True) from None

    def close(self) -> None:
        self.ended = True
        with suppress(RuntimeError):  # the loop has stopped already
            self._loop.call_soon_threadsafe(self._task.cancel)

    def wait_closed(self) -> None:
        self._thread.join()
        self._stderr.close()

    def _run(self) -> None:
        with self._runner, suppress(asyncio.CancelledError):  # leaving the runner cancels calls that still wait
            self._loop.run_until_complete(self._task)
        self.ended = True
        if not self._server.done():
            self._server.set_exception(self._failure or ConnectionError("the connection was closed"))

    async def _hold_open(self) -> None:
        try:
            async with AsyncExitStack() as stack:
                self._server.set_result(await self._open(stack))
                await asyncio.Event().wait()
        except Exception as error:  # the SDK, and the transport under it, can raise anything
            self._failure = error

    async def _open(self, stack: AsyncExitStack) -> Server:
        sdk: Any = import_module("mcp")
        modern = hasattr(sdk, "Client")  # from 2.0 on, which also reaches servers that have no handshake
        transport = await self._transport(stack, sdk, import_module("httpx2" if modern else "httpx"))
        if modern:
            self._client = await stack.enter_async_context(sdk.Client(transport))
            about = self._client.server_info
        else:
            read, write, *_ = await stack.enter_async_context(transport)
            self._client = await stack.enter_async_context(sdk.ClientSession(read, write))
            about = (await self._client.initialize()).serverInfo
        tools: dict[str, Any] = {}
        cursors = [None]
        for cursor in cursors:
            page = _as_data(await self._client.list_tools(cursor=cursor))
            tools |= {tool["name"]: tool["inputSchema"] for tool in page["tools"]}
            if page.get("nextCursor") not in cursors:
                cursors.append(page["nextCursor"])
        return Server(f"{about.name} {about.version}".strip() if about else "a server that gives no name", tools)

    async def _transport(self, stack: AsyncExitStack, sdk: Any, http: Any) -> Any:
        place = self._place
        if isinstance(place, Program):
            program, *arguments = place.command
            launch = sdk.StdioServerParameters(command=program, args=arguments, env=dict(place.env), cwd=place.folder)
            return sdk.stdio_client(launch, errlog=self._stderr)
        client = http.AsyncClient(
            headers=dict(place.headers),
            timeout=http.Timeout(None, connect=10),  # the step has the deadline
            event_hooks={"response": [self._note_status]},
        )
        streamable = import_module("mcp.client.streamable_http").streamable_http_client
        return streamable(place.url, http_client=await stack.enter_async_context(client))

    async def _note_status(self, response: Any) -> None:
        """The SDK's errors leave the status out."""
        if response.request.method == "POST":
            self._refusal = response.status_code if response.status_code >= 400 else None

    def _explained(self, error: BaseException, *, sent: bool) -> ServiceError:
        while isinstance(error, BaseExceptionGroup):
            error = error.exceptions[0]
        code = getattr(getattr(error, "error", None), "code", None)
        if sent and code not in (None, _CONNECTION_CLOSED) and self._refusal in (None, 400):
            return ServiceError(f"the MCP server answered with an error: {error}")
        if isinstance(self._place, Program):
            self.close()
            return self._about_program(self._place, error, sent)
        if self._refusal in (None, 404):  # a 404 ends a session; other calls in it outlive any other status
            self.close()
        return self._about_endpoint(error, sent)

    def _about_program(self, program: Program, error: BaseException, sent: bool) -> ServiceError:
        if isinstance(error, FileNotFoundError | PermissionError):
            problem = Problem(f"cannot start `{program.command[0]}` ({error.strerror})", "check `options.command`")
            return ServiceError(problem, not_accepted=True)
        when = "during a call" if sent else "before it spoke MCP"
        cause = self._last_words() or describe(error)
        return ServiceError(f"`{program.command[0]}` stopped {when}: {cause}", not_accepted=not sent)

    def _about_endpoint(self, error: BaseException, sent: bool) -> ServiceError:
        if not (status := self._refusal):
            what = "lost the connection to" if sent else "cannot reach"
            problem = Problem(f"{what} the MCP server ({describe(error)})", "check `base_url`, and that it is running")
            return ServiceError(problem, transient=True, not_accepted=not sent)
        answered = f"the MCP server answered {status}"
        if status in (401, 403):
            return KeyRejected(Problem(answered, "check the key that `api_key_env` names"), not_accepted=not sent)
        if status in (408, 429) or status >= 500 or (sent and status == 404):
            return ServiceError(answered, transient=True, not_accepted=not sent)
        return ServiceError(Problem(answered, "check `base_url`, which often ends in /mcp"), not_accepted=not sent)

    def _last_words(self) -> str:
        with suppress(ValueError):  # closed meanwhile
            self._stderr.seek(max(0, self._stderr.seek(0, 2) - 100 * _LAST_WORDS))
            words = self._stderr.read().decode(errors="replace").split()
            # Cut between words, so that a key in the text is either whole, and scrubbed, or gone.
            while len(" ".join(words)) > _LAST_WORDS:
                del words[: max(1, len(words) // 20)]
            return " ".join(words)
        return ""


def _as_data(result: Any) -> dict[str, Any]:
    return dict(result.model_dump(mode="json", by_alias=True))
