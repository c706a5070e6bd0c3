"""The shapes in which OpenAI-style endpoints send a reply or an error."""

import re
from typing import Any

import httpx
from pydantic import BaseModel, Field

_THOUGHTS = re.compile(r"\A.*?</think>", re.S)  # some chat templates open the tag in the prompt


class _Chunk(BaseModel):
    type: str = "text"
    text: str = ""


class _Message(BaseModel):
    content: str | list[_Chunk] | None = None
    """Mistral's reasoning models send chunks, of thoughts and of text."""
    refusal: str | None = None


class Choice(BaseModel):
    message: _Message = Field(default_factory=_Message)
    finish_reason: str | None = None

    @property
    def text(self) -> str:
        """Without the model's thoughts."""
        content = self.message.content or ""
        if isinstance(content, list):
            content = "".join(chunk.text for chunk in content if chunk.type == "text")
        return _THOUGHTS.sub("", content).strip()


class Completion(BaseModel):
    choices: list[Choice] = Field(min_length=1)


def with_plain_error(response: httpx.Response) -> httpx.Response:
    """An error gets its status and an object for a body. Gemini wraps one in a list, and OpenRouter may send 200."""
    try:
        body = response.json()
    except (ValueError, RecursionError):
        return response
    if not (error := _error_in(_first(body))):
        return response
    status = response.status_code
    if response.is_success:
        code = error.get("code") if isinstance(error, dict) else None
        status = code if isinstance(code, int) and 400 <= code < 600 else 502
    headers = {"Retry-After": response.headers.get("Retry-After", "")}
    return httpx.Response(status, headers=headers, json={"error": error}, request=response.request)


def _first(value: Any) -> Any:
    return value[0] if isinstance(value, list) and value else value


def _error_in(body: Any) -> Any:
    if not isinstance(body, dict):
        return None
    if body.get("error"):
        return body.get("detail") or body.get("message") or body["error"]
    choice = _first(body.get("choices"))
    if not isinstance(choice, dict):
        return None
    return choice.get("error") or (
        "the model stopped with an error" if choice.get("finish_reason") == "error" else None
    )
