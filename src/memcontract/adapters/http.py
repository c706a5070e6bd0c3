"""Any service that speaks JSON over HTTP, described in the config alone."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import httpx

from memcontract.base.errors import Problem, ServiceError
from .base import Settings
from .http_base import HttpAdapter, read_reply, shortened
from .http_options import HttpOptions, Request
from .mapped.adapter import MappedAdapter
from .mapped.options import AddCall, ListCall, SearchCall, SeedCall, UpdateCall
from .mapped.paging import NOT_FOUND
from .mapped.templates import OPTIONS, as_text, fill, fill_fields, fill_path, pick
from .recipes import starter

_ALL_IS_WELL = ("", "0", "200", "ok", "none", "null", "false", "success")


class TemplateAdapter(HttpAdapter, MappedAdapter):
    starter_config = starter("http")
    options: HttpOptions

    def __init__(self, settings: Settings, client: httpx.Client) -> None:
        super().__init__(settings, client)
        self.use(settings.parse_options(HttpOptions))

    def exchange(self, call: Request, values: Mapping[str, Any], *, missing_ok: bool, read: bool) -> Any:
        for earlier in call.before:
            self.exchange(earlier, {**values, OPTIONS: None}, missing_ok=missing_ok, read=False)
        response = self._response(call, values)
        # A poll's error is the run's own, and a delete's may only say that the memory was gone already.
        may_report = response.is_success and isinstance(call, AddCall | SeedCall | UpdateCall | SearchCall | ListCall)
        if response.is_success and not read and not response.content.lstrip().startswith(b"<"):
            if may_report:
                with suppress(ValueError, RecursionError):  # it may be a plain `OK`
                    self._raise_reported_error(response, response.json())
            return None
        reply = read_reply(response, missing_ok=missing_ok)
        if may_report and response.content.strip():
            self._raise_reported_error(response, reply)
        return NOT_FOUND if response.status_code == 404 else reply

    def _response(self, call: Request, values: Mapping[str, Any]) -> httpx.Response:
        headers = self.filled_headers(self.options.headers | call.headers, values)
        # A step's options go into the body, or into the query of a request that has none.
        query = (fill_fields if call.body is None else fill)(call.query, values)
        body = None if call.body is None else fill_fields(call.body, values)
        params = {
            name: [*map(as_text, value)] if isinstance(value, list) else as_text(value) for name, value in query.items()
        }
        method, _, path = call.request.partition(" ")
        url = self.base_url + fill_path(path, values)
        return self.client.request(method, url, params=params or None, headers=headers, json=body)

    def _raise_reported_error(self, response: httpx.Response, reply: Any) -> None:
        """An empty list beside an error must not pass for "no memories"."""
        if _tells_of_a_failure(error := pick(self.options.error, reply)):
            call = f"{response.request.method} {response.request.url.path}"
            cause = f"{call} answered {response.status_code} with an error: {shortened(as_text(error))}"
            raise ServiceError(Problem(cause, 'if that is no failure, set error = "" in the options'))


def _tells_of_a_failure(error: Any) -> bool:
    """Some services fill the field in every reply, with the likes of `{"code": 0}`."""
    if isinstance(error, dict):
        return any(map(_tells_of_a_failure, [error["code"]] if error.get("code") is not None else error.values()))
    return bool(error) and as_text(error).strip().casefold() not in _ALL_IS_WELL
