"""Agno's user memories, for memcontract. Put the `MemoryManager` of your own agent in place of this one."""

import os
import tempfile

os.environ["AGNO_TELEMETRY"] = "false"

from agno.db.sqlite import SqliteDb
from agno.memory import MemoryManager, UserMemory
from agno.models.message import Message
from agno.models.openai import OpenAIChat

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
