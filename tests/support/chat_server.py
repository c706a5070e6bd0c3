"""A scripted OpenAI-style endpoint on loopback."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace


def completion(content, finish_reason="stop"):
    return 200, {"choices": [{"message": {"role": "assistant", "content": content}, "finish_reason": finish_reason}]}


def in_turn(*replies):
    """Gives each reply once, and then the last one again and again."""
    left = list(replies)
    return lambda body: left.pop(0) if len(left) > 1 else left[0]


@contextmanager
def chat_server(script):
    """`script(body)` gives a reply's text, or a status and a body: JSON data, or an iterator of bytes."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
            reply = script(body)
            status, content = completion(reply) if isinstance(reply, str) else reply
            with suppress(ConnectionError):
                self.send_response(status)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                for chunk in [json.dumps(content).encode()] if isinstance(content, dict) else content:
                    self.wfile.write(chunk)

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{server.server_port}/v1", requests=requests)
        finally:
            server.shutdown()
