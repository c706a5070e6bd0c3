"""Reads the result of an MCP tool: the data in it, or the failure that it reports."""

import json
from collections.abc import Mapping
from typing import Any

from memcontract.base.errors import ServiceError
from .mapped.templates import as_text
from .prompt_block import reads_as_an_error


def texts_of(result: Mapping[str, Any]) -> list[str]:
    """A text stands in its block, or in the resource that the block embeds."""
    holders = [block.get("resource") or block for block in result.get("content") or ()]
    return [holder["text"] for holder in holders if isinstance(holder.get("text"), str)]


def data_of(result: Mapping[str, Any], *, needed: bool) -> Any:
    """The structured content, or else the JSON in the text. Plain text is offered whole and by lines."""
    structured = result.get("structuredContent")
    # Python's servers wrap a tool's text as {"result": text}.
    wrapped = isinstance(structured, dict) and [*structured] == ["result"] and isinstance(structured["result"], str)
    if structured is not None and not wrapped:
        return structured
    texts = [structured["result"]] if structured is not None else texts_of(result)
    if needed and not texts and result.get("content"):  # it must not pass for an empty list
        raise ServiceError(f"the tool answered with content of the type `{result['content'][0]['type']}`, and no text")
    try:
        parsed = [json.loads(text) for text in texts]
    except (ValueError, RecursionError):
        text = "\n".join(texts)
        return {"text": text, "lines": [line.strip() for line in text.splitlines() if line.strip()]}
    return parsed[0] if len(parsed) == 1 else parsed


def usual_failure(reply: Any) -> str | None:
    """Many tools catch their own errors, and tell of them in a result that is not marked as one."""
    if isinstance(reply, dict) and [*reply] in (["result"], ["text", "lines"]):
        return usual_failure(reply.get("result", reply.get("text")))
    if isinstance(reply, str):
        return reply if reads_as_an_error(reply) else None
    if not isinstance(reply, dict):
        return None
    if reply.get("error"):
        return as_text(reply["error"])
    if reply.get("success") is False or reply.get("ok") is False or reply.get("status") in ("error", "failed"):
        return as_text(reply.get("message") or "")
    return None
