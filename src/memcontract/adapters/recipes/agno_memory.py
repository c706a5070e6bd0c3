"""Agno's user memories, for memcontract. Put the `MemoryManager` of your own agent in place of this one."""

import logging
import os
import sys
import tempfile

os.environ["AGNO_TELEMETRY"] = "false"

import agno

if int(agno.__version__.split(".")[0]) < 3:
    raise ImportError(f"this recipe is written for agno 3, and {agno.__version__} is installed")

from agno.db.sqlite import SqliteDb
from agno.memory import MemoryManager, UserMemory
from agno.models.message import Message
from agno.models.openai import OpenAIChat


class RaiseDatabaseErrors(logging.Handler):
    """Agno only logs a write that its database fails, so an outage would look like a memory that was not kept."""

    raised: BaseException | None = None

    def emit(self, record: logging.LogRecord) -> None:
        # Within a tool call, Agno catches and logs the same error once more.
        if (error := sys.exc_info()[1]) and (" memory in db" in record.getMessage() or error is self.raised):
            self.raised = error
            raise error


logging.getLogger("agno").addHandler(RaiseDatabaseErrors(logging.WARNING))
folder = tempfile.TemporaryDirectory()
manager = MemoryManager(model=OpenAIChat(), db=SqliteDb(db_file=f"{folder.name}/memories.db"))


def add(user_id: str, messages: list[dict[str, str]]) -> None:
    # An agent gives its memory manager the user's messages alone.
    if said := [Message(role="user", content=message["content"]) for message in messages if message["role"] == "user"]:
        manager.create_user_memories(messages=said, user_id=user_id)


def seed(user_id: str, text: str) -> None:
    manager.add_user_memory(UserMemory(memory=text), user_id=user_id)


def search(user_id: str, query: str, limit: int) -> list[UserMemory]:
    # Agno's default, `last_n`, ignores the query. `agentic` asks the model.
    return manager.search_user_memories(query, limit, retrieval_method="agentic", user_id=user_id)


def update(user_id: str, memory_id: str, text: str) -> None:
    manager.replace_user_memory(memory_id, UserMemory(memory=text), user_id=user_id)
