"""One reply from a chat model."""

import re
import threading
import time
from collections.abc import Mapping, Sequence
from typing import Any

import httpx
from pydantic import BaseModel, Field

from memcontract.adapters.http_base import detail_of, parse, read_reply, web_address
from memcontract.base.errors import NoVerdict, Problem, Refused, ServiceError, UsageError
from memcontract.base.files import MB, RECORDING_LIMIT
from memcontract.base.secrets import Secrets
from memcontract.model.conditions import USUAL_TIMINGS, Timings
from memcontract.model.llm_settings import EndpointSettings

_THOUGHTS = re.compile(r"\A\s*<think>.*?</think>", re.S)
_HINTS = {"temperature": "temperature", "max_tokens": "max_tokens", "response_format": "response_format|json_schema"}
"""The fields that some endpoints refuse, and the words by which a refusal names each."""


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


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
        self._client = httpx.Client(headers={"Authorization": f"Bearer {key}"} if key else {})
        self._turns = threading.Semaphore(settings.concurrency)
        self._closed = threading.Event()
        self._refused: set[str] = set()

    def reply(self, messages: Sequence[Mapping[str, str]], **wishes: Any) -> str:
        """`wishes` are request fields that are left out where the endpoint refuses them."""
        wishes = {"temperature": 0, "max_tokens": 1024} | wishes
        if "max_completion_tokens" in self._parameters:
            del wishes["max_tokens"]
        try:
            with self._turns:
                choice = parse(_Completion, self._insist(messages, wishes)).choices[0]
        except ServiceError as error:
            raise self.failure(f"failed: {error.problems[0].cause}", error.problems[0].remedy) from None
        if choice.finish_reason == "length":
            raise self.failure("ran out of tokens", f"raise `max_tokens` under [{self._role}.parameters]")
        text = _THOUGHTS.sub("", choice.message.content or "").strip()
        if not text:
            raise self.failure("gave an empty reply")
        return self._secrets.scrub(text)

    def failure(self, what: str, remedy: str | None = None) -> NoVerdict:
        return NoVerdict(self._secrets.scrub(f"the {self._role} model {what}"), remedy)

    def close(self) -> None:
        self._closed.set()
        self._client.close()

    def _insist(self, messages: Sequence[Mapping[str, str]], wishes: dict[str, Any]) -> Any:
        deadline = time.monotonic() + self._settings.timeout
        pauses = iter(self._timings.model_retries)
        while True:
            sent = {name: value for name, value in wishes.items() if name not in self._refused}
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
        return httpx.Response(response.status_code, headers=headers, content=bytes(content), request=response.request)


def _completions_url(role: str, base_url: str) -> httpx.URL:
    if not (url := web_address(base_url)):
        raise UsageError(f"`base_url` under [{role}] is not a web address", "Write it like http://localhost:11434/v1.")
    path = url.path.rstrip("/").removesuffix("/chat/completions") or "/v1"
    return url.copy_with(path=path + "/chat/completions")
