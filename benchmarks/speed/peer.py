"""What a team writes without memcontract: pytest, vcrpy, and the vendor's SDK with one shared client."""

import os

import pytest
import vcr
from engram import EngramClient

CASES = int(os.environ["PEER_CASES"])
recorder = vcr.VCR(cassette_library_dir="cassettes", record_mode=os.environ["PEER_MODE"])


@pytest.fixture(scope="session")
def client():
    return EngramClient(api_key="unused", base_url=os.environ["PEER_URL"])


@pytest.mark.parametrize("number", range(CASES))
def test_locker(client, number):
    user = f"user-{number}-of-{CASES}"
    with recorder.use_cassette(f"case-{number}.yaml"):
        said = [
            {"role": "user", "content": f"My locker is number {number}."},
            {"role": "assistant", "content": "Noted."},
        ]
        run = client.runs.wait(client.memories.add(said, user_id=user).run_id)
        texts = [hit.content for hit in client.memories.search(query="Which locker is mine?", user_id=user)]
    assert run.memories_created
    assert any(f"number {number}" in text for text in texts)
    assert not any("garage" in text for text in texts)
