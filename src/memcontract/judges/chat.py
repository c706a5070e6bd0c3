"""One reply from a chat model."""

import re
import threading
import time
from collections.abc import Mapping, Sequence
from typing import Any

import httpx

from memcontract.adapters.http_base import detail_of, parse, read_reply, web_address
from memcontract.base.errors import NoVerdict, Problem, Refused, ServiceError, UsageError
from memcontract.base.files import MB, RECORDING_LIMIT
from memcontract.base.secrets import Secrets
from memcontract.model.conditions import USUAL_TIMINGS, Timings
from memcontract.model.llm_settings import EndpointSettings
from .chat_replies import Completion, with_plain_error

_HINTS = {
    "temperature": "temperature",
    "max_tokens": "max_tokens",
    "max_completion_tokens": "max_completion_tokens",
    "response_format": "response_format|json_schema",
}
"""The fields that some endpoints refuse, and the words by which a refusal names each."""
_CAPS = ("max_tokens", "max_completion_tokens")
"""The names of the limit on a reply. OpenAI's reasoning models refuse the first; older servers know no other."""
_MOST_TOKENS = {"max_tokens": 1024, "max_completion_tokens": 8192}  # the second also counts a model's reasoning


class Chat:
    """Safe to share between threads. `role` is the config table that messages call it by."""

    def __init__(
        self, role: str, settings: EndpointSettings, secrets: Secrets, timings: Timings = USUAL_TIMINGS
    ) -> None:
        self._role, self._timings = role, timings
        self._settings = settings
        self._secrets = secrets
        self._url = _completions_url(role, secrets.expand(settings.base_url, f"{role}.base_url"))
        self._model = secrets.expand(settings.model, f"{role}.model")
        self._parameters = secrets.expand(settings.parameters)
        key = settings.api_key_env and secrets.key(settings.api_key_env)
        header, scheme = (settings.api_key_header, "") if settings.api_key_header else ("Authorization", "Bearer ")
        self._client = httpx.Client(headers={header: scheme + key} if key else {})
        self._turns = threading.Semaphore(settings.concurrency)
        self._closed = threading.Event()
        self._refused: set[str] = set()

    def reply(self, messages: Sequence[Mapping[str, str]], **wishes: Any) -> str:
        """`wishes` are request fields that are left out where the endpoint refuses them."""
        wishes = {"temperature": 0} | wishes
        try:
            with self._turns:
                choice = parse(Completion, self._insist(messages, wishes)).choices[0]
        except ServiceError as error:
            raise self.failure(f"failed: {error.problems[0].cause}", error.problems[0].remedy) from None
        if choice.finish_reason == "length":
            cap = self._cap()
            raise self.failure("ran out of tokens", cap and f"raise `{cap}` under [{self._role}.parameters]")
        if choice.finish_reason == "model_length":
            raise self.failure("ran out of context", "use a model with a longer one")
        if choice.finish_reason == "content_filter":
            raise self.failure("was stopped by the endpoint's content filter")
        if not choice.text:
            refusal = choice.message.refusal
            raise self.failure(f"refused: {refusal}" if refusal else "gave an empty reply")
        return self._secrets.hider().in_data(choice.text, only_credentials=True)

    def failure(self, what: str, remedy: str | None = None) -> NoVerdict:
        return NoVerdict(self._secrets.scrub(f"the {self._role} model {what}"), remedy)

    def close(self) -> None:
        self._closed.set()
        self._client.close()

    def _cap(self) -> str | None:
        """The name under which a reply's length is limited: the user's, or the first that was not refused."""
        return next((name for name in _CAPS if name in self._parameters), None) or next(
            (name for name in _CAPS if name not in self._refused), None
        )

    def _insist(self, messages: Sequence[Mapping[str, str]], wishes: dict[str, Any]) -> Any:
        deadline = time.monotonic() + self._settings.timeout
        pauses = iter(self._timings.model_retries)
        while True:
            sent = {name: value for name, value in wishes.items() if name not in self._refused}
            if cap := self._cap():
                sent[cap] = _MOST_TOKENS[cap]
            try:
                reply = self._post({"model": self._model, "messages": messages, **sent, **self._parameters}, deadline)
                return read_reply(reply)
            except Refused:
                ours = sent.keys() - self._parameters.keys()
                if not (named := {name for name in ours if re.search(_HINTS[name], detail_of(reply))}):
                    raise
                self._refused |= named
            except ServiceError as error:
                pause = next(pauses, None)
                if not error.transient or pause is None:
                    raise
                pause = max(pause, error.retry_after or 0)
                if time.monotonic() + pause > deadline or self._closed.wait(pause):
                    raise

    def _post(self, body: dict[str, Any], deadline: float) -> httpx.Response:
        late = ServiceError(
            Problem(f"no reply within {self._settings.timeout:g} s", f"raise `timeout` under [{self._role}]")
        )
        if self._closed.is_set():
            raise ServiceError("the run was stopped")
        content = bytearray()
        try:
            left = max(0.001, deadline - time.monotonic())
            with self._client.stream("POST", self._url, json=body, timeout=left) as response:
                for chunk in response.iter_bytes():
                    content += chunk
                    if time.monotonic() > deadline:
                        raise late
                    if len(content) > RECORDING_LIMIT:
                        raise ServiceError(f"the reply is over the limit of {RECORDING_LIMIT // MB} MB")
        except httpx.TimeoutException:
            raise late from None
        except httpx.HTTPError as error:
            raise ServiceError(Problem(f"cannot reach it ({error})", "check `base_url`"), transient=True) from None
        except UnicodeEncodeError:
            raise ServiceError("a text for it is not valid Unicode") from None
        headers = {"Retry-After": response.headers.get("Retry-After", "")}
        whole = httpx.Response(response.status_code, headers=headers, content=bytes(content), request=response.request)
        return with_plain_error(whole)


def _completions_url(role: str, base_url: str) -> httpx.URL:
    if not (url := web_address(base_url)):
        raise UsageError(f"`base_url` under [{role}] is not a web address", "Write it like http://localhost:11434/v1.")
    path = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return url.copy_with(path=path + "/chat/completions")
