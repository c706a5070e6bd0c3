"""Answers the model calls of one sample: from a recording, from the real model, or from the first that has a reply."""

import json
import math
import re
import struct
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from memcontract.base.secrets import map_text
from memcontract.model.base import digest
from memcontract.model.results import ModelUsage
from .format import Call, packed, unpacked
from .lookup import RecordedCalls
from .replies import Renamer, event_data, tokens_in

_STREAM = "text/event-stream"
_OUTAGES = (401, 402, 403, 407, 408, 429)


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes
    headers: dict[str, str] = field(default_factory=lambda: {"content-type": "application/json"})

    @classmethod
    def of(cls, data: Any, status: int = 200) -> "Reply":
        return cls(status, json.dumps(data).encode())

    @classmethod
    def refusal(cls, status: int, message: str) -> "Reply":
        """In a shape that both OpenAI's and Anthropic's SDKs read."""
        return cls.of({"type": "error", "error": {"type": "memcontract", "message": message}}, status)


@dataclass(frozen=True)
class Request:
    variable: str
    path: str
    data: Any
    """The body, without secrets."""
    send: Callable[[Any], Reply] | None
    """Asks the real model, with other data if given some. None in a rerun."""


class SampleCalls:
    def __init__(self, recorded: Sequence[Callable[[], RecordedCalls]], said: str, scrub: Callable[[str], str]) -> None:
        """`recorded` are asked in order, each loaded only when it is needed. `said` is the text of the case."""
        self._recorded, self._said, self._scrub = recorded, said, scrub
        self._lock = threading.RLock()
        self.calls: list[Call] = []
        self.usage = ModelUsage()
        self.problems: dict[str, str] = {}
        """Why a request got no reply. Code may swallow that, so it must be known here. A retry that works clears it."""

    def answer(self, request: Request) -> Reply:
        data = request.data
        if request.path.partition("?")[0].endswith("/embeddings") and isinstance(data, dict) and data.get("input"):
            return self._embeddings(request)
        if found := self._find(request, data):
            self._keep([found[0]], real=False)
            return _replayed(*found)
        reply = self._ask(request, data, None)
        if not _is_outage(reply):
            self._keep([self._stored(request, reply)], real=True)
        return reply

    def _embeddings(self, request: Request) -> Reply:
        given = request.data["input"]
        texts = given if isinstance(given, list) and not isinstance(given[0], int) else [given]
        settings = {key: value for key, value in request.data.items() if key not in ("encoding_format", "user")}
        singles = [settings | {"input": text} for text in texts]
        calls = {index: found[0] for index, one in enumerate(singles) if (found := self._find(request, one))}
        if missing := [index for index in range(len(texts)) if index not in calls]:
            rest = request.data | {"input": [texts[index] for index in missing]} if calls else None
            reply = self._ask(request, singles[missing[0]], rest)
            vectors = _vectors(reply, len(missing))
            if vectors is None:
                if not _is_outage(reply):
                    self.problems[digest(request.data)] = f"the embedder gave no vectors: {self._quoted(reply)}"
                return reply
            share = math.ceil(tokens_in([json.loads(reply.body)]) / len(missing))
            for index, vector in zip(missing, vectors, strict=True):
                calls[index] = self._call(request, singles[index], vector=vector, tokens=share)
            self._keep([calls[index] for index in missing], real=True)
        self._keep([call for index, call in calls.items() if index not in missing], real=False, counts=not missing)
        # Made from what is stored even while recording, so that a rerun ranks by the very same numbers.
        form: Callable[[str], Any] = str if request.data.get("encoding_format") == "base64" else unpacked
        items = [{"object": "embedding", "index": i, "embedding": form(calls[i].vector or "")} for i in sorted(calls)]
        usage = dict.fromkeys(("prompt_tokens", "total_tokens"), sum(call.tokens for call in calls.values()))
        return Reply.of({"object": "list", "data": items, "model": request.data.get("model"), "usage": usage})

    def _find(self, request: Request, data: Any) -> tuple[Call, dict[str, str]] | None:
        with self._lock:
            found = (calls().find(request.variable, request.path, data, self._said) for calls in self._recorded)
            return next(filter(None, found), None)

    def _ask(self, request: Request, wanted: Any, instead: Any) -> Reply:
        name, where = digest(request.data), f"{request.path} at {request.variable}"
        if request.send is None:
            with self._lock:
                near = (each().nearest(request.variable, request.path, wanted, self._said) for each in self._recorded)
                how = next(filter(None, near), None)
            told = f" It differs from the nearest in:\n{how}\n" if how else " "
            self.problems[name] = f"the code sent a request that was never recorded ({where}).{told}It needs a reply"
            return Reply.refusal(400, self.problems[name])  # no SDK retries a 400
        reply = request.send(instead)
        if _is_outage(reply):
            self.problems[name] = f"the model gave no usable answer ({where}): {self._quoted(reply)}"
        else:
            self.problems.pop(name, None)
        return reply

    def _quoted(self, reply: Reply) -> str:
        return f"{reply.status} {' '.join(self._scrub(reply.body.decode('utf-8', 'replace')).split())[:300]}"

    def _stored(self, request: Request, reply: Reply) -> Call:
        text = reply.body.decode("utf-8", "replace")
        if _STREAM in reply.headers.get("content-type", ""):
            events = tuple(filter(None, self._scrub(text).replace("\r\n", "\n").split("\n\n")))
            return self._call(request, request.data, events=events, tokens=tokens_in([*map(event_data, events)]))
        data = map_text(json_or_text(text), self._scrub)
        return self._call(request, request.data, status=reply.status, reply=data, tokens=tokens_in([data]))

    def _call(self, request: Request, data: Any, **reply: Any) -> Call:
        now = datetime.now(UTC).replace(microsecond=0)
        return Call(variable=request.variable, path=request.path, at=now, request=data, **reply)

    def _keep(self, calls: Sequence[Call], *, real: bool, counts: bool = True) -> None:
        tokens = sum(call.tokens for call in calls)
        with self._lock:
            self.calls += calls
            if real:
                self.usage += ModelUsage(calls=1, tokens=tokens)
            else:
                self.usage += ModelUsage(replayed_calls=int(counts), replayed_tokens=tokens)


def json_or_text(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _is_outage(reply: Reply) -> bool:
    """A stream starts with 200 even if it then breaks down."""
    if _STREAM in reply.headers.get("content-type", ""):
        return bool(re.search(rb'^(event: ?(error|response\.failed)\b|data: ?\{\s*"error")', reply.body, re.M))
    return reply.status in _OUTAGES or reply.status >= 500 or 300 <= reply.status < 400


def _vectors(reply: Reply, count: int) -> list[str] | None:
    try:
        items = sorted(json.loads(reply.body)["data"], key=lambda item: item.get("index") or 0)
        return [packed(item["embedding"]) for item in items] if len(items) == count else None
    except (ValueError, LookupError, TypeError, AttributeError, struct.error):
        return None


def _replayed(call: Call, names: dict[str, str]) -> Reply:
    if call.events is not None:
        events = Renamer(names).stream(call.events) if names else call.events
        return Reply(call.status, "".join(f"{event}\n\n" for event in events).encode(), {"content-type": _STREAM})
    if isinstance(call.reply, str):
        return Reply(call.status, Renamer(names).text(call.reply).encode(), {"content-type": "text/plain"})
    return Reply.of(Renamer(names).reply(call.reply), call.status)
