import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from engram import APIError, AuthenticationError, EngramClient, PreExtractedInput, PreExtractedItem, Topic

from memcontract.base.errors import UsageError
from memcontract.sandbox.server import serving


@pytest.fixture(scope="module")
def client():
    with serving() as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        yield client


def seed(client, user, texts):
    items = [{"content": text, "topic": "UserKnowledge"} for text in texts]
    return client.post("/v1/memories", json={"user_id": user, "input": {"pre_extracted": {"items": items}}})


def test_the_sdk_drives_the_serve_command():
    command = [sys.executable, "-c", "from memcontract.cli import main; main()", "serve", "--port", "0"]
    environment = os.environ | {"SANDBOX_KEY": "EXAMPLE"}
    with subprocess.Popen(
        [*command, "--api-key-env", "SANDBOX_KEY"], stdout=subprocess.PIPE, text=True, env=environment
    ) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            sdk = EngramClient(base_url=url, api_key="EXAMPLE")
            scope = {"user_id": "ana", "group": "shop"}
            run = sdk.memories.add([{"role": "user", "content": "I keep bees."}], properties={"site": "a"}, **scope)
            [created] = sdk.runs.wait(run.run_id).committed_operations.created
            [hit] = sdk.memories.search(query="bee", retrieval_config="bm25", **scope)
            assert (hit.id, hit.content, hit.properties) == (created.memory_id, "I keep bees.", {"site": "a"})
            assert sdk.memories.get(hit.id, **scope).user_id == "ana"
            sdk.memories.delete(hit.id, **scope)
            with pytest.raises(APIError, match="not found"):
                sdk.memories.get(hit.id, **scope)
            with pytest.raises(AuthenticationError):
                EngramClient(base_url=url, api_key="wrong").memories.search(query="bee")
        finally:
            process.send_signal(signal.SIGTERM)
    assert process.returncode == 0


def test_the_sdks_other_inputs_and_topic_filters(client):
    sdk = EngramClient(base_url=str(client.base_url), api_key="EXAMPLE")
    sdk.memories.add("I row.", user_id="sdk", properties={"chat": "1"})
    items = PreExtractedInput(items=[PreExtractedItem(content="Hello!", topic="notes")])
    sdk.memories.add(items, user_id="sdk", properties={"chat": "2"})

    def found(**settings):
        return [hit.content for hit in sdk.memories.search(query="row", user_id="sdk", **settings)]

    assert found() == ["I row.", "Hello!"]
    assert found(properties={"chat": "1"}) == ["I row."]
    assert found(properties={"chat": "1"}, topics=[Topic(name="notes", properties={"chat": None})]) == ["Hello!"]


def test_engrams_limits(client):
    seed(client, "many", [f"Note {number}" for number in range(120)])

    def total(path, **body):
        reply = client.post(f"/v1/memories/{path}", json={"user_id": "many", **body})
        return reply.json()["total"] if reply.is_success else reply.status_code

    assert [total("list"), total("list", limit=100), total("list", limit=101)] == [20, 100, 422]
    assert total("search", query="note") == 10
    limits = [{"retrieval_type": "bm25", "limit": limit} for limit in (0, 100, 101)]
    assert [total("search", query="note", retrieval_config=limit) for limit in limits] == [422, 100, 422]


@pytest.mark.parametrize(
    ("body", "status", "detail"),
    [
        (b"<html>", 400, "Invalid JSON"),
        (b"\xff", 400, "Invalid JSON"),
        (b'{"user_id": "a", "input": {}}', 422, "exactly one"),
        (b'{"user_id": "a", "input": {"conversation": {"messages": []}}}', 422, "messages"),
        (b'{"user": "a", "input": {"string": {"content": ["I row."]}}}', 422, "body.user"),
        (b'{"input": {"string": {"content": ["I row."]}}}', 422, "user_id is required"),
    ],
)
def test_a_bad_request_gets_a_problem_document(client, body, status, detail):
    reply = client.post("/v1/memories", content=body)
    assert (reply.status_code, reply.headers["content-type"]) == (status, "application/problem+json")
    assert detail in reply.json()["detail"]


def test_the_sandboxs_own_routes(client):
    user = "a/b c"
    seed(client, user, ["I row."])
    [memory] = client.post("/v1/memories/list", json={"user_id": user}).json()["memories"]
    assert client.patch(f"/sandbox/memories/{memory['id']}", json={"user_id": "x", "content": "No"}).status_code == 404
    client.patch(f"/sandbox/memories/{memory['id']}", json={"user_id": user, "content": "I ski."})
    assert client.get(f"/v1/memories/{memory['id']}", params={"user_id": user}).json()["content"] == "I ski."
    assert user in client.get("/sandbox/users").json()["users"]
    assert client.delete("/sandbox/users/a%2Fb%20c").status_code == 204
    assert user not in client.get("/sandbox/users").json()["users"]


def test_64_clients_at_once(client):
    def round_trip(number):
        seed(client, f"user{number}", [f"Note {number}"])
        listing = client.post("/v1/memories/list", json={"user_id": f"user{number}"}, timeout=60).json()
        return [memory["content"] for memory in listing["memories"]]

    with ThreadPoolExecutor(64) as pool:
        assert list(pool.map(round_trip, range(64))) == [[f"Note {number}"] for number in range(64)]


def test_a_port_that_is_taken(client):
    with pytest.raises(UsageError, match="cannot listen"), serving(port=client.base_url.port):
        pass
