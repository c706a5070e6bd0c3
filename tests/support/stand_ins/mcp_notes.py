"""An MCP server on stdio that keeps notes, and misbehaves on request. It needs no SDK, so it starts fast."""

import json
import os
import sys

OPTIONS = {
    "command": [sys.executable, "-I", "-S", __file__],
    "consistent_reads": True,
    "ephemeral": True,
    "memory": {"owner": "user"},
    "add": {"tool": "remember", "arguments": {"user": "{{user_id}}", "text": "{{messages[0].content}}"}},
    "search": {"tool": "recall", "arguments": {"user": "{{user_id}}", "query": "{{query}}"}, "memories": "notes"},
    "list": {"tool": "recall", "arguments": {"user": "{{user_id}}"}, "memories": "notes"},
    "delete": {"tool": "forget", "arguments": {"id": "{{id}}"}},
}
TOOLS = {"remember": ["user", "text", "reply"], "recall": ["user", "query", "reply"], "forget": ["id"]}
notes = {}


def text(content, **more):
    return {"content": [{"type": "text", "text": content}], **more}


def remember(user, text, reply=None):
    number = max(notes, default=0) + 1
    notes[number] = {"id": number, "user": user, "text": text}
    return reply or {"content": []}


def recall(user, query="", reply=None):
    if query == "crash":
        sys.exit(f"the store is locked by {os.environ.get('STORE_TOKEN')}")
    return reply or text(json.dumps({"notes": [note for note in notes.values() if note["user"] == user]}))


def forget(id):
    return text("Done.") if notes.pop(int(id), None) else text("No such note", isError=True)


def answer(method, params):
    if method == "initialize":
        about = {"name": "notes", "version": str(os.getpid())}
        return {"protocolVersion": "2025-06-18", "capabilities": {"tools": {}}, "serverInfo": about}
    if method == "tools/list":  # a tool a page
        at = int(params.get("cursor") or 0)
        name, arguments = [*TOOLS.items()][at]
        tool = {"name": name, "inputSchema": {"type": "object", "properties": {each: {} for each in arguments}}}
        return {"tools": [tool]} | ({"nextCursor": str(at + 1)} if at + 1 < len(TOOLS) else {})
    return globals()[params["name"]](**params["arguments"]) if method == "tools/call" else None


if __name__ == "__main__":
    for line in sys.stdin:
        if "id" in (request := json.loads(line)):
            result = answer(request["method"], request.get("params") or {})
            outcome = {"result": result} if result else {"error": {"code": -32601, "message": "Method not found"}}
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **outcome}), flush=True)
