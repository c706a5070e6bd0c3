"""What the stand-ins for HTTP services share. They keep state and speak a wire format; they extract nothing."""

import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

import httpx

from tests.support.wire import body


class StandIn:
    authorization = ("Authorization", "")
    routes = ()
    """(method, pattern of the path, name of the method that answers)"""

    def __init__(self):
        self.requests = []
        self.lock = threading.RLock()

    def __call__(self, request):
        with self.lock:
            self.requests.append(request)
            header, value = self.authorization
            if request.headers.get(header) != value:
                return httpx.Response(401, json={"detail": "invalid key"})
            return self.answer(request)

    def answer(self, request):
        path = request.url.raw_path.decode().partition("?")[0]
        for method, pattern, name in self.routes:
            if method == request.method and (match := re.fullmatch(pattern.replace("*", "([^/]+)"), path)):
                try:
                    reply = getattr(self, name)(body(request), request.url.params, *map(unquote, match.groups()))
                except Rejected as rejected:
                    return httpx.Response(rejected.args[0], json={"error": {"message": rejected.args[1]}})
                return httpx.Response(200, json=reply)
        return httpx.Response(405)

    def client(self):
        return httpx.Client(transport=httpx.MockTransport(self))

    @contextmanager
    def serving(self):
        """Its address on loopback."""
        server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        server.stand_in = self
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
            server.server_close()


class Rejected(Exception):
    """A status and a message."""


def require(condition, status=400, message="invalid request"):
    if not condition:
        raise Rejected(status, message)


def find(table, key):
    require(key in table, 404, "not found")
    return table[key]


def ranked(items, field, query):
    """The items that share a word with the query, best first, with a score."""
    words = set(re.findall(r"\w+", query.lower()))
    scored = [
        item | {"score": len(words & set(re.findall(r"\w+", item[field].lower()))) / len(words)} for item in items
    ]
    return sorted((item for item in scored if item["score"]), key=lambda item: -item["score"])


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle_any(self):
        content = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        request = httpx.Request(
            self.command, f"http://127.0.0.1{self.path}", headers=self.headers.items(), content=content
        )
        response = self.server.stand_in(request)
        self.send_response(response.status_code)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(response.content)))
        self.end_headers()
        self.wfile.write(response.content)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = handle_any

    def log_message(self, *args):
        pass
