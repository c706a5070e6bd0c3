"""A model on loopback that repeats the last message, in OpenAI's and Anthropic's formats, whole or streamed."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def openai_reply(text, stream):
    if not stream:
        return {"choices": [{"index": 0, "message": {"role": "assistant", "content": text}}]}
    return [{"choices": [{"index": 0, "delta": {"content": piece}}]} for piece in pieces(text)]


def anthropic_reply(text, stream):
    message = {"type": "message", "role": "assistant", "content": [], "usage": {"input_tokens": 5, "output_tokens": 1}}
    if not stream:
        return message | {"content": [{"type": "tool_use", "id": "toolu_1", "name": "note", "input": {"echo": text}}]}
    deltas = [{"type": "text_delta", "text": piece} for piece in pieces(text)]
    return [
        {"type": "message_start", "message": message},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        *({"type": "content_block_delta", "index": 0, "delta": delta} for delta in deltas),
        {"type": "content_block_stop", "index": 0},
        {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 9}},
        {"type": "message_stop"},
    ]


def pieces(text):
    return [text[start : start + 7] for start in range(0, len(text), 7)]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if "input" in body:
            reply = {"data": [{"index": 0, "embedding": [0.25, 0.5]}]}
        else:
            vendor = anthropic_reply if self.path.endswith("/messages") else openai_reply
            reply = vendor(body["messages"][-1]["content"], body.get("stream"))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if body.get("stream") else "application/json")
        self.end_headers()
        if isinstance(reply, dict):
            self.wfile.write(json.dumps(reply).encode())
            return
        for event in reply:
            name = f"event: {event['type']}\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\n\n".encode())

    def log_message(self, *args):
        pass


@contextmanager
def sdk_server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
