"""Records one sample's HTTP exchanges, as the text of `<id>.http.yaml` in vcrpy's format."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import httpx

from memcontract.base.hiding import Hider
from memcontract.base.secrets import Secrets
from memcontract.model.base import digest
from memcontract.model.exchange import OFFLINE_URL
from memcontract.redaction.hidden_http import hidden_body, hidden_reply, hidden_url
from .http_file import HttpFile, dump_http

STEP_HEADER = "x-memcontract-step"
"""Only in the file. It keeps one step's polls from using up another's replies."""

_KEPT_HEADERS = ("content-type", "retry-after", "link")


@dataclass(frozen=True)
class _Exchange:
    step: str
    request: httpx.Request
    response: httpx.Response


class Recorder:
    def __init__(self, base_url: str) -> None:
        url = httpx.URL(base_url)
        spellings = (base_url, str(url), str(url.copy_with(userinfo=b"")))
        self._addresses = dict.fromkeys(spelling.rstrip("/") for spelling in spellings)
        self._exchanges: list[_Exchange] = []

    def handle(
        self, step: str, request: httpx.Request, send: Callable[[httpx.Request], httpx.Response]
    ) -> httpx.Response:
        response = send(request)
        self._exchanges.append(_Exchange(step, request, response))
        return response

    def text(self, fingerprint: str, steady: Callable[[str], str], hider: Hider) -> str | None:
        """The file, with only harmless headers. None if it would be too large to read back.

        `steady` takes out the random part of the sample's names.
        """
        cookies = self._cookies().hider()

        def clean(text: str) -> str:
            for address in self._addresses:
                text = text.replace(address, OFFLINE_URL)
            return cookies.in_data(steady(text))

        interactions = []
        last_reply: dict[str, Any] = {}
        # By step, so that the order of parallel steps does not show in a diff.
        for exchange in sorted(self._exchanges, key=lambda exchange: _step_order(exchange.step)):
            interaction = _interaction(exchange, clean, hider)
            request = digest(interaction["request"])
            if last_reply.get(request) != interaction["response"]:  # playback repeats a request's last reply
                interactions.append(interaction)
            last_reply[request] = interaction["response"]
        return dump_http(HttpFile(fingerprint, interactions))

    def _cookies(self) -> Secrets:
        """The run's own list may have let go of this sample's early cookies."""
        cookies = Secrets()
        for exchange in self._exchanges:
            for header in exchange.response.headers.get_list("set-cookie"):
                cookies.add_cookie(header)
        return cookies


def _step_order(step: str) -> tuple[int, ...]:
    return tuple(int(part) if part.isdecimal() else 0 for part in step.split("."))


def _interaction(exchange: _Exchange, clean: Callable[[str], str], hider: Hider) -> dict[str, Any]:
    request, response = exchange.request, exchange.response
    kept = {name: clean(response.headers[name]) for name in _KEPT_HEADERS if name in response.headers}
    return {
        "request": {
            "method": request.method,
            "uri": hidden_url(clean(str(request.url)), hider),
            "headers": {STEP_HEADER: [exchange.step]},
            "body": hidden_body(clean(request.content.decode("utf-8", "replace")), hider) or None,
        },
        "response": {
            "status": {"code": response.status_code, "message": response.reason_phrase},
            "headers": {name: [hidden_reply(value, hider)] for name, value in kept.items()},
            "body": {"string": hidden_reply(clean(response.text), hider, failed=not response.is_success)},
        },
    }
