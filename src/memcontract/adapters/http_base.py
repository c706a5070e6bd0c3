"""What all adapters that speak HTTP share: the client, and the meaning of status codes."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, ClassVar, TypeVar
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError

from memcontract.base.errors import KeyRejected, Problem, Raised, Refused, ServiceError, UsageError
from .base import Adapter, Settings

Reply = TypeVar("Reply", bound=BaseModel)

_REFUSALS = (400, 413, 422)
_LONGEST_DETAIL = 300


class HttpAdapter(Adapter):
    """Send everything through `request` or `self.client`: that is what gets recorded, limited and replayed."""

    default_base_url: ClassVar[str | None] = None

    def __init__(self, settings: Settings, client: httpx.Client) -> None:
        super().__init__(settings)
        self.client = client
        self.base_url = checked_address(settings.base_url or self.default_base_url)

    @property
    def address(self) -> str:
        return without_password(self.base_url)

    def headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.settings.api_key}"} if self.settings.api_key else {}

    def request(
        self,
        method: str,
        path: str,
        *,
        json: Any = None,
        params: Mapping[str, Any] | None = None,
        headers: Mapping[str, str] | None = None,
        missing_ok: bool = False,
    ) -> Any:
        """The reply's JSON. None for an empty reply, and with `missing_ok` for a 404 that is not a web page."""
        response = self.client.request(
            method, self.base_url + path, json=json, params=params, headers=self.headers() | dict(headers or {})
        )
        return read_reply(response, missing_ok=missing_ok)


def checked_address(base_url: str | None) -> str:
    if not base_url:
        raise UsageError("the target has no `base_url`", "Set it to the service's address.")
    if not (url := web_address(base_url)) or url.query or url.fragment:
        raise UsageError("`base_url` is not a web address", "Write it like https://memory.example.com, with no query.")
    return base_url.strip().rstrip("/")


def without_password(url: str) -> str:
    return str(httpx.URL(url).copy_with(userinfo=b""))


def web_address(text: str) -> httpx.URL | None:
    try:
        url = httpx.URL(text.strip())
    except httpx.InvalidURL:
        return None
    return url if url.host and url.scheme in ("http", "https") else None


def segment(value: str) -> str:
    """`value` as one part of a URL's path."""
    return value.replace(".", "%2E") if value in (".", "..") else quote(value, safe="")


def parse(model: type[Reply], data: Any) -> Reply:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise ServiceError(malformed(error)) from None


def malformed(error: ValidationError) -> str:
    """Names the field but no value, which could be a stranger's memory."""
    first = error.errors(include_input=False)[0]
    return f"malformed reply: {'.'.join(map(str, first['loc'])) or 'the body'}: {first['msg'].lower()}"


def read_reply(response: httpx.Response, *, missing_ok: bool = False) -> Any:
    """The JSON of a good reply; for any other, the error that tells the replay whether to try again."""
    status = response.status_code
    call = f"{response.request.method} {response.request.url.path}"
    is_page = response.content.lstrip()[:1] == b"<"
    if status == 404 and missing_ok and not is_page:
        return None
    if response.is_success:
        try:
            return json.loads(response.content) if response.content.strip() else None
        except (ValueError, RecursionError):
            kind = "a web page" if is_page else "something"
            raise ServiceError(Problem(f"{call} answered with {kind} that is not JSON", "check `base_url`")) from None
    message = f"{call} answered {status}{detail_of(response)}"
    if status in (401, 403):
        raise KeyRejected(Problem(message, "check the key that `api_key_env` names"), not_accepted=True)
    if status in _REFUSALS:
        raise Refused(message)
    if status == 429:
        raise ServiceError(message, transient=True, not_accepted=True, retry_after=_retry_after(response) or 0.0)
    if status >= 500 or status == 408:
        raise (Raised if status == 500 else ServiceError)(message, transient=True, retry_after=_retry_after(response))
    if 300 <= status < 400:
        raise ServiceError(
            Problem(f"{message}, a redirect that is not followed", "set `base_url` to the final address")
        )
    raise ServiceError(message, not_accepted=status != 409)


def detail_of(response: httpx.Response) -> str:
    """The service's own words on a failure, after a colon; or nothing."""
    try:
        body = response.json()
    except (ValueError, RecursionError):
        return ""
    for key in ("detail", "message", "error") if isinstance(body, dict) else ():
        if detail := body.get(key):
            return ": " + shortened(detail if isinstance(detail, str) else json.dumps(detail, ensure_ascii=False))
    return ""


def shortened(detail: str) -> str:
    """Cut between words, so that a key in the text is either whole, and scrubbed, or gone."""
    return detail if len(detail) <= _LONGEST_DETAIL else detail[:_LONGEST_DETAIL].rpartition(" ")[0] + " ..."


def _retry_after(response: httpx.Response) -> float | None:
    value = response.headers.get("Retry-After", "").strip()
    if value.isascii() and value.replace(".", "", 1).isdigit():
        return float(value)
    try:
        return max(0.0, (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds())
    except (TypeError, ValueError):
        return None
