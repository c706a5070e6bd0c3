"""Hindsight, storing text as it is or extracting with the chat model."""

from collections.abc import Mapping
from pathlib import Path

from launcher.models import CHAT_MODEL, EMBEDDING_MODEL, Chat
from launcher.postgres import Postgres
from launcher.service import HOST, Service, cache_folder


class Hindsight(Service):
    name = "hindsight"
    port_offset = 3
    packages = ("hindsight-api-slim[local-onnx]==1.1.0", "openai<3")

    @property
    def home(self) -> Path:
        return cache_folder() / Hindsight.name

    @property
    def database(self) -> str:
        # Workers take jobs from the database, so instances that shared one would run each other's.
        return f"hindsight_{self.port}"

    def needs(self) -> list[Service]:
        return [Postgres()]

    def settings(self) -> dict[str, str]:
        return {
            "DATABASE_URL": Postgres().database_url(self.database),
            "LLM_PROVIDER": "none",
            "RERANKER_PROVIDER": "rrf",
            "EMBEDDINGS_PROVIDER": "onnx",
            "EMBEDDINGS_ONNX_MODEL_ID": EMBEDDING_MODEL,
            "EMBEDDINGS_ONNX_QUERY_PREFIX": "",
            "EMBEDDINGS_ONNX_PASSAGE_PREFIX": "",
        }

    def environment(self) -> Mapping[str, str]:
        return {
            **{f"HINDSIGHT_API_{key}": value for key, value in self.settings().items()},
            **super().environment(),
            "HINDSIGHT_API_HOST": HOST,
            "HINDSIGHT_API_PORT": str(self.port),
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",  # or it downloads a price list at every start
        }

    def prepare(self) -> None:
        Postgres().create_database(self.database)

    def command(self) -> list[object]:
        return [self.home / "bin/hindsight-api"]


class HindsightWithChat(Hindsight):
    name = "hindsight-chat"
    port_offset = 4

    def needs(self) -> list[Service]:
        return [Postgres(), Chat()]

    def settings(self) -> dict[str, str]:
        return super().settings() | {
            "LLM_PROVIDER": "openai",
            "LLM_BASE_URL": Chat().url,
            "LLM_API_KEY": "unused",
            "LLM_MODEL": CHAT_MODEL,
            "LLM_STRICT_SCHEMA": "true",  # so small a model writes valid JSON only under a grammar
            "LLM_TEMPERATURE_RETAIN": "0",  # so that a new recording differs only if the service does
            "LLM_MAX_CONCURRENT": "1",
            "LLM_TIMEOUT": "900",
            "RETAIN_MAX_COMPLETION_TOKENS": "900",
            "RETAIN_CHUNK_SIZE": "800",
            "RETAIN_EXTRACT_CAUSAL_LINKS": "false",
            "ENABLE_OBSERVATIONS": "false",
            "SKIP_LLM_VERIFICATION": "true",
        }
