"""What `init --adapter` writes works as it is, once its variables are set."""

import json

import pytest

from tests.support.chat_server import chat_server, completion
from tests.support.project import Project
from tests.support.wire import KEY

pytestmark = pytest.mark.live

OPENAI_DIMENSIONS = 1536


def openai(body):
    """Mem0's defaults need a chat model and OpenAI's size of vector, so both are scripted."""
    if "input" in body:
        vectors = [{"index": index, "embedding": [1.0] * OPENAI_DIMENSIONS} for index, _ in enumerate(body["input"])]
        return 200, {"data": vectors}
    return completion(json.dumps({"memory": [{"text": "User's boat is called Marigold"}]}))


@pytest.mark.filterwarnings("ignore:Payload indexes have no effect")
@pytest.mark.parametrize("adapter", ["hindsight", "mem0", "pgvector", "langgraph"])
def test_it_records_and_replays(adapter, tmp_path, monkeypatch, database_url, embeddings_url, hindsight_url):
    project = Project(tmp_path)
    assert project.cli("init", "--adapter", adapter).code == 0
    with chat_server(openai) as scripted, monkeypatch.context() as live:
        live.setenv("OPENAI_BASE_URL", scripted.url if adapter == "mem0" else embeddings_url)
        live.setenv("OPENAI_API_KEY", KEY)
        live.setenv("DATABASE_URL", database_url)
        live.setenv("HINDSIGHT_URL", hindsight_url)
        recorded = project.run("privacy", "--target", adapter, "--record")
    assert recorded.code == 0, recorded.text
    assert (project.ledger(), KEY in project.everything_on_disk()) == ([], False)
    assert project.run("privacy", "--target", adapter).code == 0
