import time
import uuid

import httpx
import pytest

from memcontract.adapters.base import Add, Fact, Scope, Settings
from memcontract.adapters.hindsight import HindsightAdapter
from memcontract.model.transcript import Message

pytestmark = pytest.mark.live


@pytest.fixture
def scope():
    return Scope(f"memcontract-live_~-{uuid.uuid4().hex}")


@pytest.fixture
def hindsight(hindsight_url, scope):
    with httpx.Client(timeout=120) as client:
        adapter = HindsightAdapter(Settings(base_url=hindsight_url), client)
        yield adapter
        adapter.purge(scope)


def finish(hindsight, scope, run):
    deadline = time.monotonic() + 120
    while run.status == "running" and time.monotonic() < deadline:
        time.sleep(0.2)
        run = hindsight.poll(scope, run.id)
    assert run.status == "completed"


def test_a_write_sent_twice_is_stored_once(hindsight, scope):
    request = Add(messages=[Message(role="user", content="I row.")], key=str(uuid.uuid4()))
    for _ in range(2):
        finish(hindsight, scope, hindsight.add(scope, request))
    assert [(memory.text, memory.owner) for memory in hindsight.list(scope).memories] == [
        ("user: I row.", scope.user_id)
    ]


def test_a_listing_is_whole_across_pages(hindsight, scope, monkeypatch):
    monkeypatch.setattr("memcontract.adapters.hindsight.PAGE_SIZE", 4)
    facts = [Fact(text=f"Crate {number} is full.", metadata={"crate": number}) for number in range(11)]
    finish(hindsight, scope, hindsight.seed(scope, facts, str(uuid.uuid4())))
    listing = hindsight.list(scope)
    assert listing.complete
    assert sorted(memory.metadata["crate"] for memory in listing.memories) == list(range(11))


def test_a_bank_is_listed_from_its_first_write_until_it_is_purged(hindsight, scope):
    hindsight.list(scope)
    assert scope.user_id not in hindsight.users()
    finish(hindsight, scope, hindsight.seed(scope, [Fact(text="Rows")], str(uuid.uuid4())))
    assert scope.user_id in hindsight.users()
    hindsight.purge(scope)
    assert scope.user_id not in hindsight.users()


def test_an_add_waits_for_its_observation_and_a_delete_takes_that_too(project, consolidating_hindsight_url):
    project.config(
        f'[targets.t]\nadapter = "hindsight"\nbase_url = "{consolidating_hindsight_url}"\nrun_timeout = "3m"'
    )
    steps = """
        steps:
          - {add: boat, operations: {create: {must_include: [{text: Marigold, count: 2}]}}}
          - add: choir
          - delete: Marigold
          - {list: all, must_include: [choir], forbidden: [Marigold]}
    """
    project.case("boat", steps, boat="My boat is called Marigold.", choir="I sing in a choir every week.")
    result = project.run("--live")
    assert result.code == 0, result.text
