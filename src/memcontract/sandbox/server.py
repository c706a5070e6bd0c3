"""The sandbox on loopback."""

import hmac
import json
import socket
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from memcontract.base.errors import UsageError
from memcontract.base.files import MB
from .routes import Reply, answer, problem
from .service import Service
from .settings import SandboxSettings

HOST = "127.0.0.1"
LARGEST_REQUEST = 10 * MB


class Server(ThreadingTCPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port
    daemon_threads = True
    request_queue_size = 256

    def __init__(self, service: Service, port: int, api_key: str | None) -> None:
        self.service = service
        self.api_key = api_key
        self.connections: set[socket.socket] = set()
        super().__init__((HOST, port), _Handler)

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}"

    def server_close(self) -> None:
        super().server_close()
        for connection in self.connections.copy():
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Server

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        try:
            with suppress(ConnectionError):
                super().handle()
        finally:
            self.server.connections.discard(self.connection)

    def _respond(self) -> None:
        reply = self._reply()
        body = b"" if reply.body is None else json.dumps(reply.body).encode()
        self.send_response(reply.status)
        if body:
            self.send_header("Content-Type", "application/json" if reply.status < 400 else "application/problem+json")
            self.send_header("Content-Length", str(len(body)))
        if self.close_connection:
            self.send_header("Connection", "close")
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = _respond

    def _reply(self) -> Reply:
        length = self.headers.get("Content-Length", "0")
        if "Transfer-Encoding" in self.headers or not (length.isdecimal() and len(length) < 20):
            self.close_connection = True
            return problem(411, "the request needs a Content-Length")
        if int(length) > LARGEST_REQUEST:
            self.close_connection = True
            return problem(413, f"the request is over the limit of {LARGEST_REQUEST // MB} MB")
        body = self.rfile.read(int(length))
        key, given = self.server.api_key, self.headers.get("Authorization", "")
        if key and not hmac.compare_digest(given.encode(), f"Bearer {key}".encode()):
            return problem(401, "the API key is missing or wrong")
        return answer(self.server.service, self.command, self.path, body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests hold what users said, so they are not logged."""


@contextmanager
def serving(
    settings: SandboxSettings | Mapping[str, Any] | None = None, port: int = 0, api_key: str | None = None
) -> Iterator[Server]:
    """Serve from a background thread. Port 0 picks a free one; without `api_key` any key will do."""
    service = Service(SandboxSettings.model_validate(settings or {}))
    try:
        server = Server(service, port, api_key)
    except OSError as error:
        raise UsageError(
            f"cannot listen on {HOST}:{port}: {error.strerror}", "Choose another --port, or 0 for any free one."
        ) from None
    with server:
        threading.Thread(target=server.serve_forever, args=(0.05,), name="sandbox", daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
