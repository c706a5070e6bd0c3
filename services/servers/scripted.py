"""Usage: scripted.py PORT EMBEDDINGS_URL. A stand-in for a chat model, for Graphiti, Agno and CrewAI.

It understands nothing: each message of the user becomes one memory, and no memory repeats or contradicts another.
Asked to search, it ranks by shared words. Embeddings are passed on to the real model, so one address serves for both.
"""

import json
import re
import sys
import urllib.request
from functools import partial
from typing import Any

from endpoint import Json, serve


def answer(request: Json) -> Json:
    messages = request["messages"]
    if wanted := request.get("response_format", {}).get("json_schema", {}).get("name"):
        prompt = "\n".join(message["content"] for message in messages)
        reply = {"content": json.dumps(_structured(wanted, prompt))}
    elif messages[-1]["role"] == "tool":
        reply = {"content": "Done."}
    else:
        said = [message["content"] for message in messages if message["role"] == "user"]
        tools = {tool["function"]["name"] for tool in request.get("tools") or ()}
        reply = {"content": None, "tool_calls": [_tool_call(number, text, tools) for number, text in enumerate(said)]}
    choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", **reply}}
    return {"id": "scripted", "object": "chat.completion", "created": 0, "model": "scripted", "choices": [choice]}


def embed(url: str, request: Json) -> Json:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"{url}/embeddings", json.dumps(request).encode()) as reply:
        return json.load(reply)


def _tool_call(number: int, text: str, tools: set[str]) -> Json:
    """Agno's model stores a memory by calling a tool, and forgets them all by another, if that one is switched on."""
    function = {"name": "add_memory", "arguments": json.dumps({"memory": text})}
    if "clear_memory" in tools and "forget everything" in text.lower():
        function = {"name": "clear_memory", "arguments": "{}"}
    return {"id": f"call_{number}", "type": "function", "function": function}


def _structured(wanted: str, prompt: str) -> dict[str, Any]:
    """The reply of the type that a framework names in `response_format`."""
    match wanted:
        case "ExtractedEntities":
            return {"extracted_entities": [{"name": name, "entity_type_id": 0} for name in ("User", "Fact")]}
        case "ExtractedEdges":
            ends = {"source_entity_name": "User", "target_entity_name": "Fact", "relation_type": "STATES"}
            episode = prompt.partition("<CURRENT_MESSAGE>")[2].partition("</CURRENT_MESSAGE>")[0]
            return {"edges": [ends | {"fact": text} for text in _said(episode)]}
        case "NodeResolutions":
            return {"entity_resolutions": []}
        case "EdgeDuplicate":
            return {"duplicate_facts": [], "contradicted_facts": []}
        case "EdgeTimestamps":
            return {"valid_at": None, "invalid_at": None}
        case "SummarizedEntities":
            return {"summaries": []}
        case "MemorySearchResponse":
            words = _words(prompt.rpartition("following query:")[2])
            memories = re.findall(r"^ID: (.*)\nMemory: (.*)", prompt, flags=re.M)
            shared = {memory_id: len(words & _words(text)) for memory_id, text in memories}
            return {"memory_ids": sorted(filter(shared.get, shared), key=shared.get, reverse=True)}
        case "ExtractedMemories":
            return {"memories": _said(prompt.rpartition("Content:\n")[2].partition("\n\nExtract memory")[0])}
        case "MemoryAnalysis":
            return {"suggested_scope": "/", "categories": [], "importance": 0.5}
        case "ConsolidationPlan":
            return {"actions": [], "insert_new": True}
        case "QueryAnalysis":
            return {"complexity": "simple"}
    raise ValueError(f"no reply is scripted for {wanted}")


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))


def _said(conversation: str) -> list[str]:
    """The user's messages, among lines such as `user: ...` and `assistant: ...`."""
    parts = re.split(r"^(?:[\w .-]+ \()?(user|assistant|system|developer|tool)\)?: ", conversation.strip(), flags=re.M)
    return [text.strip() for role, text in zip(parts[1::2], parts[2::2], strict=True) if role == "user"]


if __name__ == "__main__":
    serve(int(sys.argv[1]), "/v1/chat/completions", answer, {"/v1/embeddings": partial(embed, sys.argv[2])})
