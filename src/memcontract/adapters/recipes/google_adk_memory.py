"""A memory service of Google's Agent Development Kit, for memcontract. Put your own service in place of this one."""

import uuid
from importlib.metadata import version
from importlib.util import find_spec

if find_spec("google.adk") and version("google-adk").startswith("0."):
    raise ImportError(f"this recipe is written for google-adk 2, and {version('google-adk')} is installed")

from google.adk.events import Event
from google.adk.memory import InMemoryMemoryService
from google.adk.sessions import Session
from google.genai.types import Content, Part

APP = "memcontract"
ROLES = {"user": "user", "assistant": "model"}
service = InMemoryMemoryService()


async def add(user_id: str, messages: list[dict[str, str]]) -> None:
    events = [
        Event(author=message["role"], content=Content(role=role, parts=[Part(text=message["content"])]))
        for message in messages
        if (role := ROLES.get(message["role"]))
    ]
    await service.add_session_to_memory(Session(id=str(uuid.uuid4()), app_name=APP, user_id=user_id, events=events))


async def seed(user_id: str, text: str) -> None:
    # ADK's local services store events as they are. For one that extracts, call its `add_memory` here.
    await add(user_id, [{"role": "user", "content": text}])


async def search(user_id: str, query: str, limit: int) -> list[object]:
    found = await service.search_memory(app_name=APP, user_id=user_id, query=query)
    return found.memories[:limit]
