"""Vectors for texts, from an OpenAI-style endpoint or the user's function."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

import httpx
from pydantic import Field, model_validator

from memcontract.base.errors import Invalid, ServiceError
from memcontract.model.base import Model, Positive, Record, Text
from .base import Settings
from .http_base import parse, read_reply
from .library_calls import awaited, library_errors, load_function


class EmbeddingOptions(Model):
    base_url: Text | None = Field(None, description="An OpenAI-style address, up to and including /v1.")
    model: Text | None = None
    api_key_env: Text | None = None
    dimensions: Positive | None = Field(None, description="For models that can shorten their vectors.")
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
        key = settings.secrets.key(options.api_key_env) if options.api_key_env else None
        # The step's deadline is what limits a call; this only frees a thread that it left behind.
        self.client = httpx.Client(headers={"Authorization": f"Bearer {key}"} if key else None, timeout=600)

    def __call__(self, texts: Sequence[str]) -> list[list[float]]:
        if not texts:
            return []
        try:
            with library_errors():
                raw = awaited(self.function([*texts])) if self.function else self._request(texts)
                vectors = [[float(number) for number in vector] for vector in raw]
        except ServiceError as error:
            problem = replace(error.problems[0], cause=f"embeddings: {error.problems[0].cause}")
            error.problems, error.args = (problem,), (problem.in_one_line(),)
            error.not_accepted = True  # texts are embedded before anything is written
            raise
        if len(vectors) != len(texts):
            raise ServiceError(f"embeddings: got {len(vectors)} vectors for {len(texts)} texts", not_accepted=True)
        return vectors

    def _request(self, texts: Sequence[str]) -> list[list[float]]:
        body = {"input": [*texts]} | self.options.model_dump(include={"model", "dimensions"}, exclude_none=True)
        response = self.client.post(f"{str(self.options.base_url).rstrip('/')}/embeddings", json=body)
        items = parse(_Embeddings, read_reply(response)).data
        return [item.embedding for item in sorted(items, key=lambda item: item.index)]

    def dimensions(self) -> int:
        return len(self(["How long is a vector?"])[0])

    def close(self) -> None:
        self.client.close()
