"""Tells a model's answer from a failure, which may come with any status."""

import json
import re
from typing import Any

from memcontract.model.base import digest

STREAM = "text/event-stream"
_OUTAGES = (401, 402, 403, 407, 408, 409, 429)
_ASKED = ("messages", "input", "prompt", "contents")


def is_outage(status: int, content_type: str, body: bytes) -> bool:
    """Gateways send errors and login pages with 200, and a stream starts with it even if it then breaks down."""
    if status >= 300:
        return not is_refusal(status)
    if STREAM in content_type:
        broke = re.search(rb'^(event: ?(error|response\.failed)\b|data: ?\{(.*[,{])?\s*"error": ?[{"])', body, re.M)
        return bool(broke) or not re.search(rb"^data: ?\{", body, re.M)
    if isinstance(data := json_or_text(body.decode("utf-8", "replace")), dict):
        return bool(data.get("error")) or data.get("choices", True) in ([], None)
    return "html" in content_type or (status == 200 and not body.strip())


def is_refusal(status: int) -> bool:
    """The request itself was turned down, as for an unknown model or setting. Asking again gives the same."""
    return 400 <= status < 500 and status not in _OUTAGES


def question(request: Any) -> str:
    """Names what is asked, apart from the model and its settings. Empty for a request that asks nothing."""
    asked = [request[key] for key in _ASKED if key in request] if isinstance(request, dict) else []
    return digest(asked or request) if request else ""


def json_or_text(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text
