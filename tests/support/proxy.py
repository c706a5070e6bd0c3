"""A loopback proxy in front of the sandbox, whose replies a test can bend."""

import json
import socket
import struct
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


@dataclass
class Reply:
    status: int = 200
    body: object = None
    """Bytes go as they are, and anything else as JSON."""
    headers: dict = field(default_factory=dict)
    delivery: str = "whole"
    """Or `reset`, `cut`, `drip`, `endless`."""


@dataclass
class Call:
    method: str
    path: str
    headers: dict
    content: bytes
    upstream: str

    @property
    def kind(self):
        if self.method != "POST":
            return "poll" if "/runs/" in self.path else self.method.lower()
        return {"search": "search", "list": "list"}.get(self.path.rpartition("/")[2], "add")

    @property
    def json(self):
        return json.loads(self.content)

    def forward(self):
        connection = HTTPConnection(urlsplit(self.upstream).netloc)
        try:
            path = self.path[self.path.index("/v1/") :]
            connection.request(self.method, path, self.content, self.headers)
            response = connection.getresponse()
            content = response.read()
            return Reply(response.status, json.loads(content) if content else None)
        finally:
            connection.close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            super().handle()

    def respond(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        call = Call(self.command, self.path, dict(self.headers), content, self.server.upstream)
        self.server.calls.append(call)
        self.deliver(self.server.rule(call) or call.forward())

    do_GET = do_POST = do_DELETE = respond

    def deliver(self, reply):
        self.close_connection = reply.delivery != "whole"
        if reply.delivery == "reset":
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
            return
        body = reply.body
        body = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        if reply.delivery == "drip":
            body = b" " * 600 + body
        self.send_response(reply.status)
        length = {} if reply.delivery == "endless" else {"Content-Length": len(body) + (reply.delivery == "cut")}
        for name, value in (length | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        if reply.delivery == "drip":
            for byte in body:
                self.wfile.write(bytes([byte]))
                time.sleep(0.05)
        elif reply.delivery == "endless":
            for _ in range(60):
                self.wfile.write(b" " * 1_000_000)
        else:
            self.wfile.write(body[: len(body) // 2] if reply.delivery == "cut" else body)

    def log_message(self, *arguments):
        pass


class Proxy(ThreadingHTTPServer):
    """`rule(call)` returns a Reply, or None to pass the call on."""

    request_queue_size = 128

    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream, self.calls = upstream, []
        self.rule = lambda call: None
        self.url = f"http://127.0.0.1:{self.server_address[1]}"

    def count(self, kind):
        return sum(call.kind == kind for call in self.calls)

    def on(self, kind, reply, times=None):
        """Answer calls of one kind with `reply(call)`: always, or the first few times."""
        seen = []

        def rule(call):
            if call.kind == kind and (times is None or len(seen) < times):
                seen.append(call)
                return reply(call)
            return None

        self.rule = rule


@contextmanager
def proxying(upstream, tls=None):
    with Proxy(upstream) as proxy:
        if tls:
            proxy.socket = tls.wrap_socket(proxy.socket, server_side=True)
            proxy.url = proxy.url.replace("http:", "https:")
        threading.Thread(target=proxy.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.shutdown()
