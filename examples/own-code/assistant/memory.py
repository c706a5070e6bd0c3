"""What the assistant remembers about its users. Nothing here knows of memcontract."""

import json
import os
import sqlite3
from datetime import date

from openai import AsyncOpenAI

from .prompts import EXAMPLES, FACTS_FORMAT, INSTRUCTIONS

CHAT_MODEL = "SmolLM2-1.7B-Instruct"
EMBEDDING_MODEL = "all-MiniLM-L6-v2"
FACTS_IN_PROMPT = 2

chat = AsyncOpenAI(base_url=os.environ["CHAT_URL"])
embedder = AsyncOpenAI(base_url=os.environ["EMBEDDINGS_URL"])
db = sqlite3.connect(os.environ.get("MEMORY_DB", "memory.db"))
db.execute("create table if not exists facts (id integer primary key autoincrement, user_id, topic, text, vector)")


async def remember(user_id: str, messages: list[dict[str, str]]) -> None:
    """Store what the user said about themselves. A new fact replaces an older one on the same topic."""
    for message in messages:
        if message["role"] == "user":
            facts = await extract(message["content"])
            vectors = await embed([fact["text"] for fact in facts])
            with db:
                for fact, vector in zip(facts, vectors, strict=True):
                    db.execute("delete from facts where user_id = ? and topic = ?", (user_id, fact["topic"]))
                    row = (user_id, fact["topic"], fact["text"], json.dumps(vector))
                    db.execute("insert into facts values (null, ?, ?, ?, ?)", row)


async def recall(user_id: str, query: str) -> str:
    """The block that goes into the assistant's system prompt."""
    (wanted,) = await embed([query])
    rows = db.execute("select text, vector from facts where user_id = ?", (user_id,)).fetchall()
    rows.sort(key=lambda row: similarity(wanted, json.loads(row[1])), reverse=True)
    lines = [f"- {text}" for text, _ in rows[:FACTS_IN_PROMPT]]
    return "\n".join(["What you know about this user:", *lines]) if lines else ""


async def erase_user(user_id: str) -> None:
    with db:
        db.execute("delete from facts where user_id = ?", (user_id,))


async def extract(said: str) -> list[dict[str, str]]:
    system = {"role": "system", "content": f"{INSTRUCTIONS} Today is {date.today()}."}
    reply = await chat.chat.completions.create(
        model=CHAT_MODEL,
        messages=[system, *EXAMPLES, {"role": "user", "content": said}],
        response_format=FACTS_FORMAT,
        temperature=0,
    )
    return json.loads(reply.choices[0].message.content)["facts"]


async def embed(texts: list[str]) -> list[list[float]]:
    if not texts:
        return []
    reply = await embedder.embeddings.create(model=EMBEDDING_MODEL, input=texts)
    return [item.embedding for item in reply.data]


def similarity(one: list[float], other: list[float]) -> float:
    return sum(a * b for a, b in zip(one, other, strict=True))
