"""The config's `[judge]` and `[answerer]` tables: models behind an OpenAI-style endpoint."""

from __future__ import annotations

from memcontract.model.base import Duration, Model, Text


class EndpointSettings(Model):
    base_url: Text
    model: Text
    api_key_env: Text | None = None
    timeout: Duration = 120.0


class JudgeSettings(EndpointSettings):
    pass


class AnswererSettings(EndpointSettings):
    pass
