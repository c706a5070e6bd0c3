"""Vectors for texts, from an OpenAI-style endpoint or the user's function."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import httpx
from pydantic import Field, model_validator

from memcontract.base.errors import Invalid, Problem, Refused, ServiceError, UsageError
from memcontract.model.base import Model, Positive, Record, Text
from .base import Settings
from .http_base import parse, read_reply, web_address
from .library_calls import awaited, library_errors, load_function

_PLAIN_TEXT = "How long is a vector?"


class EmbeddingOptions(Model):
    base_url: Text | None = Field(None, description="An OpenAI-style address, up to and including /v1.")
    model: Text | None = Field(None, description="The model's name at that address.")
    api_key_env: Text | None = Field(None, description="The environment variable that holds the API key.")
    dimensions: Positive | None = Field(None, description="For models that can shorten their vectors.")
    batch_size: Positive = Field(32, description="The most texts in one request.")
    function: Text | None = Field(None, description="`module:function`, from a list of texts to a list of vectors.")

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if bool(self.function) == bool(self.base_url) or bool(self.base_url) != bool(self.model):
            raise Invalid("embeddings need one source", "Give `base_url` and `model`, or else `function`.")
        return self


class _Embedding(Record):
    index: int = 0
    embedding: list[float]


class _Embeddings(Record):
    data: list[_Embedding]


class Embedder:
    def __init__(self, options: EmbeddingOptions, settings: Settings) -> None:
        self.options = options
        self.function = load_function(options.function, settings) if options.function else None
        if options.base_url and not web_address(options.base_url):
            raise UsageError("the embeddings' `base_url` is not a web address", "Write it like https://example.com/v1.")
        key = settings.secrets.key(options.api_key_env) if options.api_key_env else None
        # The step's deadline is what limits a call; this only frees a thread that it left behind.
        self.client = httpx.Client(headers={"Authorization": f"Bearer {key}"} if key else None, timeout=600)

    def __call__(self, texts: Sequence[str]) -> list[list[float]]:
        size = self.options.batch_size
        try:
            return [vector for start in range(0, len(texts), size) for vector in self._batch(texts[start:][:size])]
        except ServiceError as error:
            problem = replace(error.problems[0], cause=f"embeddings: {error.problems[0].cause}")
            error.problems, error.args = (problem,), (problem.in_one_line(),)
            error.not_accepted = True  # texts are embedded before anything is written
            raise

    def _batch(self, texts: Sequence[str]) -> list[list[float]]:
        """Raises `Refused` only for a text that is turned down by itself, while a plain one is taken."""
        try:
            return self._vectors(texts)
        except Refused:
            if len(texts) > 1:  # perhaps too many at once
                half = len(texts) // 2
                return self._batch(texts[:half]) + self._batch(texts[half:])
            try:
                self._vectors([_PLAIN_TEXT])
            except Refused as error:
                raise ServiceError(Problem(str(error), "check the options under `embeddings`")) from None
            raise

    def _vectors(self, texts: Sequence[str]) -> list[list[float]]:
        with library_errors():
            raw = awaited(self.function([*texts])) if self.function else self._request(texts)
            vectors = [[float(number) for number in vector] for vector in raw]
        if len(vectors) != len(texts):
            raise ServiceError(f"got {len(vectors)} vectors for {len(texts)} texts")
        return vectors

    def _request(self, texts: Sequence[str]) -> list[list[float]]:
        body = {"input": [*texts]} | self.options.model_dump(include={"model", "dimensions"}, exclude_none=True)
        base = httpx.URL(str(self.options.base_url).strip())  # Azure's has a query, which must stay at the end
        response = self.client.post(base.copy_with(path=f"{base.path.rstrip('/')}/embeddings"), json=body)
        items = parse(_Embeddings, read_reply(response)).data
        return [item.embedding for item in sorted(items, key=lambda item: item.index)]

    def dimensions(self) -> int:
        return len(self([_PLAIN_TEXT])[0])

    def close(self) -> None:
        self.client.close()
