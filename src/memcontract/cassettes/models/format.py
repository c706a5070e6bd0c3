"""The text of `<id>.models.json`: what each sample asked of models, and their replies."""

import base64
import json
import struct
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from pydantic import Field, ValidationError

from memcontract.base.errors import Location, UsageError
from memcontract.base.secrets import map_text
from memcontract.model.base import FORMAT_VERSION, Record, digest
from memcontract.model.results import ModelUsage
from memcontract.model.validation import check_version

SUFFIX = ".models.json"

_LONG_TEXT = 400
_REFERENCE = "$text"


class Call(Record):
    """One request and its reply. An embedding is a call of its own, however it was batched."""

    variable: str
    """The one in the target's `models` table that gave the address."""
    path: str
    """With the method, like `POST /chat/completions`."""
    at: datetime
    request: Any
    status: int = 200
    reply: Any = None
    """JSON data, or else the body's text."""
    events: tuple[str, ...] | None = None
    """The reply, if it was a stream."""
    vector: str | None = None
    """The reply, if it was an embedding: 32-bit floats in base64, as OpenAI sends them."""
    tokens: int = 0


class Recording(Record):
    version: int = FORMAT_VERSION
    key_variables: tuple[str, ...] = ()
    """The names of the variables that the code took its keys from. A rerun gives them a dummy value."""
    usage: tuple[ModelUsage, ...] = ()
    """What each sample would cost if all its calls were real."""
    on_start: tuple[Call, ...] = ()
    """What the code asked while it was loading, before any sample."""
    samples: tuple[tuple[Call, ...], ...] = Field(min_length=1)
    embeddings: tuple[Call, ...] = ()


def packed(vector: str | Sequence[float]) -> str:
    return vector if isinstance(vector, str) else base64.b64encode(struct.pack(f"<{len(vector)}f", *vector)).decode()


def unpacked(vector: str) -> list[float]:
    return [number for (number,) in struct.iter_unpack("<f", base64.b64decode(vector))]


def dump_recording(recording: Recording) -> str:
    """A long text, such as a system prompt, is written once and by the line, so that a PR shows what changed in it."""
    texts: dict[str, list[str]] = {}

    def shortened(text: str) -> Any:
        if len(text) < _LONG_TEXT:
            return text
        texts[name := digest(text)] = text.split("\n")
        return {_REFERENCE: name}

    data: dict[str, Any] = {"version": FORMAT_VERSION} | recording.model_dump(exclude_defaults=True)
    for calls in (*data["samples"], data.get("on_start", ()), data.get("embeddings", ())):
        for call in calls:
            call |= {"request": map_text(call["request"], shortened), "at": call["at"].isoformat(timespec="seconds")}
    text = json.dumps(data | {"texts": texts}, indent=1, ensure_ascii=False) + "\n"
    return text.encode("utf-8", "backslashreplace").decode()  # half a character becomes the escape that JSON has for it


def parse_recording(text: str, name: str) -> Recording:
    try:
        data = json.loads(text)
        check_version(data, lambda: Location(name))
        texts = {key: "\n".join(lines) for key, lines in data["texts"].items()}
        whole = json.loads(text, object_hook=lambda item: texts[item[_REFERENCE]] if _REFERENCE in item else item)
        recording = Recording.model_validate(whole)
        for call in recording.embeddings:
            unpacked(call.vector or "?")[0]
        return recording
    except json.JSONDecodeError as error:
        raise UsageError(f"the recording is damaged: {error.msg}", location=Location(name, error.lineno)) from None
    except (ValidationError, ValueError, LookupError, TypeError, AttributeError, RecursionError, struct.error):
        raise UsageError("the recording is damaged, or is not one", location=Location(name)) from None
