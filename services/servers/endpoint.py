"""JSON routes on loopback, with OpenAI's error shape and a health check."""

import json
from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Json = dict[str, Any]
Answer = Callable[[Json], Json]


def serve(port: int, route: str, answer: Answer, further: Mapping[str, Answer] | None = None) -> None:
    routes = {route: answer, **(further or {})}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path == "/health":
                self.reply(HTTPStatus.OK, {"status": "ready"})
            else:
                self.refuse(HTTPStatus.NOT_FOUND, f"only POST {route} is served")

        def do_POST(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if self.path not in routes:
                self.refuse(HTTPStatus.NOT_FOUND, f"only POST {route} is served")
                return
            try:
                self.reply(HTTPStatus.OK, routes[self.path](json.loads(body)))
            except (KeyError, TypeError, ValueError) as error:
                self.refuse(HTTPStatus.BAD_REQUEST, f"{type(error).__name__}: {error}")

        def refuse(self, status: HTTPStatus, message: str) -> None:
            self.reply(status, {"error": {"type": "invalid_request_error", "message": message}})

        def reply(self, status: HTTPStatus, content: Json) -> None:
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(content).encode())

    class Server(ThreadingHTTPServer):
        request_queue_size = 128

    Server(("127.0.0.1", port), Handler).serve_forever()
