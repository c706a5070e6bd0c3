"""Answers the model calls of one sample: from a recording, from the real model, or from the first that has a reply."""

import json
import math
import struct
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from memcontract.base.secrets import map_text
from memcontract.model.base import digest
from memcontract.model.results import ModelUsage
from .failures import STREAM, is_outage, is_refusal, json_or_text, question
from .format import Call, packed, unpacked
from .lookup import RecordedCalls
from .replies import Renamer, event_data, tokens_in


@dataclass(frozen=True)
class Reply:
    status: int
    body: bytes
    headers: dict[str, str] = field(default_factory=lambda: {"content-type": "application/json"})

    @property
    def is_outage(self) -> bool:
        return is_outage(self.status, self.headers.get("content-type", ""), self.body)

    @classmethod
    def of(cls, data: Any, status: int = 200) -> "Reply":
        return cls(status, json.dumps(data).encode())

    @classmethod
    def refusal(cls, status: int, message: str) -> "Reply":
        """In a shape that both OpenAI's and Anthropic's SDKs read."""
        return cls.of({"type": "error", "error": {"type": "memcontract", "message": message}}, status)


@dataclass(frozen=True, eq=False)
class Request:
    variable: str
    path: str
    data: Any
    """The body, without secrets."""
    send: Callable[[Any], Reply] | None
    """Asks the real model, with other data if given some. None in a rerun."""
    is_awaited: Callable[[], bool]
    """False once the code has given up and closed the connection."""
    is_first_try: bool = False
    """The SDK says that this is no retry."""
    at: datetime = field(default_factory=lambda: datetime.now().astimezone().replace(microsecond=0))

    @property
    def where(self) -> str:
        return f"{self.path} at {self.variable}"

    @property
    def given_up(self) -> str:
        remedy = "Give the model more time or, if the work goes on in the background, set `settle`"
        return f"the code went on without the model's answer ({self.where}). {remedy}"


class SampleCalls:
    def __init__(self, recorded: Sequence[Callable[[], RecordedCalls]], said: str, scrub: Callable[[str], str]) -> None:
        """`recorded` are asked in order, each loaded only when it is needed. `said` is the text of the case."""
        self.recorded, self.said, self._scrub = recorded, said, scrub
        self._lock = threading.RLock()
        self.calls: list[Call] = []
        self.usage = ModelUsage()
        self.problems: dict[str, str] = {}
        """Why a request got no reply. Code may swallow that, so it must be known here. A retry that works clears it."""
        self.unclear: list[str] = []
        """The places in replayed replies where a number was not renamed, although it may be the id of a row."""

    def answer(self, request: Request) -> Reply:
        data = request.data
        if request.path.partition("?")[0].endswith("/embeddings") and isinstance(data, dict) and data.get("input"):
            return self._embeddings(request)
        if found := self._find(request, data):
            renamer = Renamer(found[1], self.said)
            reply = _replayed(found[0], renamer if found[1] else None)
            # With the real model at hand, there is no need to guess what a number means or if a refusal still holds.
            if not (request.send and (renamer.unclear or is_refusal(reply.status))):
                self.unclear += renamer.unclear
                self._keep([found[0]], real=False)
                self._note(request, reply)
                return reply
        reply = self._ask(request, data, None)
        if request.send and not reply.is_outage and request.is_awaited():
            self._keep([self._stored(request, reply)], real=True)
        return reply

    def forget_problems(self, request: Request, *, earlier_tries: bool = True) -> None:
        """Those that an answer to this request makes up for: its earlier tries, the refusal of the same question with
        other settings, and the refusal of a mere probe, like one for the list of models."""
        for name in (*[digest(request.data)] * earlier_tries, f"refused {question(request.data)}", "refused "):
            self.problems.pop(name, None)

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
                if reply.status < 300 and not reply.is_outage:
                    self.problems[digest(request.data)] = f"the embedder gave no vectors: {self._quoted(reply)}"
                elif request.send and is_refusal(
                    reply.status
                ):  # a rerun could not repeat it, so nothing makes up for it
                    self.problems[digest(request.data)] = f"the embedder refused a request: {self._quoted(reply)}"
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
            found = (calls().find(request.variable, request.path, data, self.said) for calls in self.recorded)
            return next(filter(None, found), None)

    def _ask(self, request: Request, wanted: Any, instead: Any) -> Reply:
        name, where = digest(request.data), request.where
        if request.send is None:
            with self._lock:
                near = (each().nearest(request.variable, request.path, wanted, self.said) for each in self.recorded)
                how = next(filter(None, near), None)
            told = f" It differs from the nearest in:\n{how}\n" if how else " "
            self.problems[name] = f"the code sent a request that was never recorded ({where}).{told}It needs a reply"
            return Reply.refusal(400, self.problems[name])  # no SDK retries a 400
        self.problems[name] = request.given_up
        reply = request.send(instead)
        if request.is_awaited():
            self.problems.pop(name, None)
            self._note(request, reply)
        return reply

    def _note(self, request: Request, reply: Reply) -> None:
        if reply.is_outage:
            told = f"the model gave no usable answer ({request.where}): {self._quoted(reply)}"
            self.problems[digest(request.data)] = told
        elif is_refusal(reply.status):
            told = f"the model refused a request ({request.where}): {self._quoted(reply)}"
            self.problems[f"refused {question(request.data)}"] = told
        else:
            self.forget_problems(request)

    def _quoted(self, reply: Reply) -> str:
        return f"{reply.status} {' '.join(self._scrub(reply.body.decode('utf-8', 'replace')).split())[:300]}"

    def _stored(self, request: Request, reply: Reply) -> Call:
        text = reply.body.decode("utf-8", "replace")
        if reply.status < 300 and STREAM in reply.headers.get("content-type", ""):
            events = tuple(filter(None, self._scrub(text).replace("\r\n", "\n").split("\n\n")))
            return self._call(request, request.data, events=events, tokens=tokens_in([*map(event_data, events)]))
        data = map_text(json_or_text(text), self._scrub)
        return self._call(request, request.data, status=reply.status, reply=data, tokens=tokens_in([data]))

    def _call(self, request: Request, data: Any, **reply: Any) -> Call:
        return Call(variable=request.variable, path=request.path, at=request.at, request=data, **reply)

    def _keep(self, calls: Sequence[Call], *, real: bool, counts: bool = True) -> None:
        tokens = sum(call.tokens for call in calls)
        with self._lock:
            self.calls += calls
            if real:
                self.usage += ModelUsage(calls=1, tokens=tokens)
            else:
                self.usage += ModelUsage(replayed_calls=int(counts), replayed_tokens=tokens)


def _vectors(reply: Reply, count: int) -> list[str] | None:
    try:
        items = sorted(json.loads(reply.body)["data"], key=lambda item: item.get("index") or 0)
        return [packed(item["embedding"]) for item in items] if len(items) == count else None
    except (ValueError, LookupError, TypeError, AttributeError, struct.error):
        return None


def _replayed(call: Call, renamer: Renamer | None) -> Reply:
    if call.events is not None:
        events = renamer.stream(call.events) if renamer else call.events
        return Reply(call.status, "".join(f"{event}\n\n" for event in events).encode(), {"content-type": STREAM})
    if isinstance(call.reply, str):
        text = renamer.text(call.reply) if renamer else call.reply
        return Reply(call.status, text.encode(), {"content-type": "text/plain"})
    return Reply.of(renamer.reply(call.reply) if renamer else call.reply, call.status)
