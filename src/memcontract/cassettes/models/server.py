"""The loopback address that a worker's code takes for its models."""

import hmac
import json
import os
import secrets as random_secrets
import selectors
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property, partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, unquote, urlencode

import httpx

from memcontract.base.credential_names import may_be_secret, names_a_credential
from memcontract.base.files import RECORDING_LIMIT
from memcontract.base.secrets import Secrets, map_text
from .answering import Reply, Request
from .failures import json_or_text

_OF_ONE_CONNECTION = {"host", "connection", "content-length", "transfer-encoding", "accept-encoding", "keep-alive"}
_PASSED_BACK = ("content-type", "retry-after", "retry-after-ms", "x-should-retry")
_SHORTEST_KEY = 4


class ModelServer(ThreadingHTTPServer):
    """Its addresses hold a random word that only the worker is told, so it serves no other process."""

    daemon_threads = True
    request_queue_size = 512

    def __init__(
        self, real: Mapping[str, str | None], answer: Callable[[Request], Reply], secrets: Secrets, timeout: float
    ) -> None:
        """`real` has the model's address for each variable, or None where no model may be asked."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self._real, self._answer, self._secrets, self._timeout = real, answer, secrets, timeout
        self._scrub = partial(secrets.hider().in_data, only_credentials=True)
        self._password = random_secrets.token_hex(16)
        secrets.add(self._password)
        self.key_variables: set[str] = set()
        self.turned_away = 0
        """How many model calls came without the random word, as from code that keeps only the address's host."""
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    @property
    def addresses(self) -> dict[str, str]:
        return {name: f"http://127.0.0.1:{self.server_port}/{self._password}/{name}" for name in self._real}

    @cached_property
    def _client(self) -> httpx.Client:
        return httpx.Client(timeout=self._timeout)

    def close(self) -> None:
        self.shutdown()
        self.server_close()
        if "_client" in vars(self):
            self._client.close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A worker that is killed drops its connections, which is no news."""

    def serves(self, address: str) -> bool:
        _, password, variable, *rest = [*address.partition("?")[0].split("/"), "", ""]
        is_ours = hmac.compare_digest(password.encode(), self._password.encode())
        return is_ours and variable in self._real and ".." not in map(unquote, rest)

    def reply_to(
        self, method: str, address: str, headers: Mapping[str, str], body: bytes, is_awaited: Callable[[], bool]
    ) -> Reply:
        path, _, query = address.partition("?")
        variable, _, rest = path.split("/", 2)[2].partition("/")
        fields = parse_qsl(query)
        self._note_keys([value for name, value in (*headers.items(), *fields) if may_be_secret(name)])
        public = urlencode(sorted(field for field in fields if not may_be_secret(field[0])))
        data = json_or_text(body.decode("utf-8", "replace"))
        if isinstance(data, dict):  # some gateways take the key in the body
            keys = [name for name, value in data.items() if isinstance(value, str) and names_a_credential(name)]
            self._note_keys([data.pop(name) for name in keys])
        data = map_text(data, self._scrub)
        send = None
        if real := self._real[variable]:
            url = f"{real.rstrip('/')}/{rest}".removesuffix("/") + (query and f"?{query}")
            send = partial(self._send, method, url, headers, body)
        is_first_try = any(name.lower() == "x-stainless-retry-count" and n == "0" for name, n in headers.items())
        return self._answer(
            Request(variable, f"{method} /{rest}" + (public and f"?{public}"), data, send, is_awaited, is_first_try)
        )

    def _note_keys(self, values: list[str]) -> None:
        for key in (value.split()[-1] for value in values if value.strip()):
            if len(key) >= _SHORTEST_KEY:
                self.key_variables.update(name for name, value in os.environ.items() if value.strip() == key)
                self._secrets.add(key)  # a mere word, like `unused`, is hidden in errors and left in prompts

    def _send(self, method: str, url: str, headers: Mapping[str, str], body: bytes, instead: Any) -> Reply:
        content = body if instead is None else json.dumps(instead).encode()
        passed = {name: value for name, value in headers.items() if name.lower() not in _OF_ONE_CONNECTION}
        try:
            response = self._client.request(method, url, headers=passed, content=content)
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            return Reply.refusal(502, self._secrets.scrub(f"{type(error).__name__}: {error}"))
        kept = {name: response.headers[name] for name in _PASSED_BACK if name in response.headers}
        return Reply(response.status_code, response.content, kept)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: ModelServer

    def do_POST(self) -> None:
        if not self.server.serves(self.path):
            self.close_connection = True
            self.server.turned_away += self.command == "POST"
            reply = Reply.refusal(403, "This address serves one process of memcontract.")
        else:
            reply = self.server.reply_to(self.command, self.path, dict(self.headers), self._body(), self._is_open)
        self.send_response(reply.status)
        for name, value in (reply.headers | {"content-length": str(len(reply.body))}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    do_GET = do_PUT = do_DELETE = do_POST

    def _is_open(self) -> bool:
        with suppress(OSError, ValueError), selectors.DefaultSelector() as selector:
            selector.register(self.connection, selectors.EVENT_READ)
            return not selector.select(0) or bool(self.connection.recv(1, socket.MSG_PEEK))
        return False

    def _body(self) -> bytes:
        if "chunked" not in self.headers.get("transfer-encoding", ""):
            return self.rfile.read(min(int(self.headers.get("content-length", 0)), RECORDING_LIMIT))
        chunks = []
        while size := int(self.rfile.readline().partition(b";")[0], 16):
            chunks.append(self.rfile.read(size + 2)[:size])
        self.rfile.readline()
        return b"".join(chunks)

    def log_message(self, format: str, *args: Any) -> None:
        pass
