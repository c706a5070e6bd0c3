"""Plays `<id>.http.yaml` to an adapter, through a vcrpy cassette that belongs to the one sample."""

import json
import operator
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import product
from typing import Any
from urllib.parse import unquote

import httpx
from vcr import matchers
from vcr.cassette import Cassette
from vcr.request import Request

from memcontract.base.errors import Problem, ServiceError
from memcontract.base.hiding import HIDDEN, PLACEHOLDER
from memcontract.base.secrets import Secrets
from memcontract.redaction.hidden_http import fits, hidden_body, hidden_url
from .http_file import damaged, parse_http
from .recorder import STEP_HEADER


def _same_step(sent: Request, stored: Request) -> bool:
    return bool(sent.headers[STEP_HEADER] == stored.headers[STEP_HEADER])


def _same_body(sent: Request, stored: Request) -> bool:
    try:
        return bool(sent.body == stored.body or json.loads(sent.body) == json.loads(stored.body))
    except (ValueError, TypeError):
        return False


def _content(request: Request) -> list[Any]:
    """What tells one request from another, as JSON data."""

    def unnamed(text: str) -> str:
        return PLACEHOLDER.sub(HIDDEN, text)

    body = unnamed((request.body or b"").decode("utf-8", "replace"))
    with suppress(ValueError):
        body = json.loads(body)
    path = [unnamed(unquote(part)) for part in request.path.split("/")]
    query = [(key, unnamed(value)) for key, value in request.query]
    return [request.headers[STEP_HEADER], request.method, path, query, body]


class Playback:
    def __init__(self, text: str, name: str, secrets: Secrets | None = None) -> None:
        self._secrets = secrets or Secrets()
        file = parse_http(text, name)
        self.fingerprint = file.fingerprint
        match_on = (_same_step, matchers.method, matchers.path, matchers.query, _same_body)
        self._cassette = Cassette(name, match_on=match_on)
        self._lock = threading.Lock()
        try:
            for item in file.interactions:
                _response(item["response"], self._secrets)
                self._cassette.append(Request(**item["request"]), item["response"])
            self._recorded = [(_content(request), request) for request in self._cassette.requests]
        except (KeyError, TypeError, ValueError, AttributeError):
            raise damaged(name) from None

    def handle(
        self, step: str, request: httpx.Request, send: Callable[[httpx.Request], httpx.Response]
    ) -> httpx.Response:
        recorded = self._as_recorded(step, request)
        with self._lock:
            if recorded in self._cassette:
                return _response(self._cassette.play_response(recorded), self._secrets)
            return _response(self._cassette.responses_of(recorded)[-1], self._secrets)

    def _as_recorded(self, step: str, request: httpx.Request) -> Request:
        """A value from the environment may be hidden in the recording, or unknown now, or both."""
        url, body, hider = str(request.url), request.content.decode("utf-8", "replace"), self._secrets.hider()
        forms = [
            _content(Request(request.method, *form, {STEP_HEADER: step}))
            for form in ((url, body), (hidden_url(url, hider), hidden_body(body, hider)))
        ]
        for same, form in product((operator.eq, fits), forms):
            for content, recorded in self._recorded:
                if same(form, content):
                    return recorded
        call = f"{request.method} {request.url.path}"
        raise ServiceError(Problem(f"the adapter sent a {call} that was not recorded", "record again"))


def _response(stored: dict[str, Any], secrets: Secrets) -> httpx.Response:
    headers = [(name, value) for name, values in stored["headers"].items() for value in values]
    body = secrets.restored(stored["body"]["string"])
    return httpx.Response(stored["status"]["code"], headers=headers, content=body.encode())
