"""CrewAI's memory, for memcontract. Put the `Memory` of your own crew in place of this one."""

import logging
import os
import sys
import tempfile
from importlib.metadata import version
from importlib.util import find_spec
from json import JSONDecodeError

if find_spec("crewai") and tuple(map(int, version("crewai").split(".")[:2])) < (1, 10):
    raise ImportError(f"this recipe needs crewai 1.10 or later, and {version('crewai')} is installed")

folder = tempfile.TemporaryDirectory()
os.environ.update(CREWAI_DISABLE_TELEMETRY="true", CREWAI_TRACING_ENABLED="false", CREWAI_DISABLE_VERSION_CHECK="true")
os.environ["CREWAI_STORAGE_DIR"] = folder.name

from crewai import Memory  # noqa: E402 - it reads those variables on import
from pydantic import ValidationError  # noqa: E402


class RaiseOutages(logging.Handler):
    """When its model or store is down, CrewAI only logs that, and then stores the raw conversation or finds nothing."""

    def emit(self, record: logging.LogRecord) -> None:
        if (error := sys.exc_info()[1]) and not isinstance(error, ValidationError | JSONDecodeError):
            raise error


logging.getLogger("crewai.memory").addHandler(RaiseOutages(logging.WARNING))
memory = Memory(storage=folder.name)


def scope_of(user_id: str) -> str:
    return f"/users/{user_id}"


def add(user_id: str, messages: list[dict[str, str]], metadata: dict[str, object]) -> None:
    conversation = "\n".join(f"{message['role']}: {message['content']}" for message in messages)
    for text in memory.extract_memories(conversation):
        memory.remember(text, scope=scope_of(user_id), metadata=metadata, source=user_id)


def seed(user_id: str, text: str, metadata: dict[str, object]) -> None:
    # With a scope, categories and an importance, CrewAI asks its model only whether to merge similar texts.
    memory.remember(text, scope_of(user_id), categories=["fact"], metadata=metadata, importance=0.5, source=user_id)


def search(user_id: str, query: str, limit: int) -> list[dict[str, object]]:
    matches = memory.recall(query, scope=scope_of(user_id), limit=limit)
    return [described(match.record) | {"score": match.score} for match in matches]


def list_all(user_id: str) -> list[dict[str, object]]:
    return [described(record) for record in memory.list_records(scope_of(user_id), limit=1_000_000)]


def update(memory_id: str, text: str) -> None:
    memory.update(memory_id, content=text)


def delete(user_id: str, memory_id: str) -> None:
    memory.forget(scope=scope_of(user_id), record_ids=[memory_id])


def purge(user_id: str) -> None:
    memory.forget(scope=scope_of(user_id))


def described(record) -> dict[str, object]:
    return {"id": record.id, "text": record.content, "metadata": record.metadata, "user_id": record.source}
