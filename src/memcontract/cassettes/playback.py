"""Plays `<id>.http.yaml` to an adapter, through a vcrpy cassette that belongs to the one sample."""

import json
import threading
from collections.abc import Callable
from typing import Any

import httpx
from vcr import matchers
from vcr.cassette import Cassette
from vcr.errors import UnhandledHTTPRequestError
from vcr.request import Request

from memcontract.base.errors import Location, Problem, ServiceError, UsageError
from memcontract.base.files import RECORDING_LIMIT
from memcontract.base.yaml_io import json_scalar, parse_yaml
from .recorder import STEP_HEADER


def _same_step(sent: Request, stored: Request) -> bool:
    return bool(sent.headers[STEP_HEADER] == stored.headers[STEP_HEADER])


def _same_body(sent: Request, stored: Request) -> bool:
    try:
        return bool(sent.body == stored.body or json.loads(sent.body) == json.loads(stored.body))
    except (ValueError, TypeError):
        return False


class Playback:
    def __init__(self, text: str, name: str) -> None:
        # Read by our own loader, which builds no objects and keeps to the limits, whatever vcrpy's version does.
        data = parse_yaml(text, name, json_scalar, RECORDING_LIMIT)
        match_on = (_same_step, matchers.method, matchers.path, matchers.query, _same_body)
        self._cassette = Cassette(name, match_on=match_on)
        self._lock = threading.Lock()
        try:
            self.fingerprint: str = data["fingerprint"]
            for item in data["interactions"]:
                _response(item["response"])
                self._cassette.append(Request(**item["request"]), item["response"])
        except (KeyError, TypeError, ValueError, AttributeError):
            raise UsageError("the HTTP cassette is damaged, or is not one", location=Location(name)) from None

    def handle(
        self, step: str, request: httpx.Request, send: Callable[[httpx.Request], httpx.Response]
    ) -> httpx.Response:
        sent = Request(request.method, str(request.url), request.content or None, {STEP_HEADER: step})
        with self._lock:
            if sent in self._cassette:
                return _response(self._cassette.play_response(sent))
            try:
                return _response(self._cassette.responses_of(sent)[-1])
            except UnhandledHTTPRequestError:
                call = f"{request.method} {request.url.path}"
                raise ServiceError(
                    Problem(f"the adapter sent a {call} that was not recorded", "record again")
                ) from None


def _response(stored: dict[str, Any]) -> httpx.Response:
    headers = [(name, value) for name, values in stored["headers"].items() for value in values]
    return httpx.Response(stored["status"]["code"], headers=headers, content=stored["body"]["string"].encode())
