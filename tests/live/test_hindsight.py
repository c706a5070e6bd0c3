import time
import uuid
from urllib.parse import urlsplit

import httpx
import pytest

from memcontract.adapters.base import Add, Fact, Scope, Settings
from memcontract.adapters.hindsight import HindsightAdapter
from memcontract.model.transcript import Message
from memcontract.testing import check_adapter
from tests.support.chat_server import chat_server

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
    monkeypatch.setattr("memcontract.adapters.hindsight_banks.PAGE_SIZE", 4)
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


def test_a_consolidation_whose_model_fails_is_a_failed_run(project, hindsight_url, restart_instance):
    """Texts are stored without the model, so that only consolidation meets its refusals."""
    port = urlsplit(hindsight_url).port + 5
    with chat_server(lambda body: (400, {"error": {"message": "no such model"}})) as model:
        settings = {"PROVIDER": "openai", "BASE_URL": model.url, "API_KEY": "unused", "MODEL": "m", "MAX_RETRIES": "0"}
        environment = {f"HINDSIGHT_API_LLM_{name}": value for name, value in settings.items()}
        restart_instance("hindsight", port, HINDSIGHT_API_SKIP_LLM_VERIFICATION="true", **environment)
        project.config(f'[targets.t]\nadapter = "hindsight"\nbase_url = "http://127.0.0.1:{port}"\nrun_timeout = "3m"')
        project.case("boat", "steps: [{seed: [My boat is Marigold.]}, {list: all, must_include: [Marigold]}]")
        result = project.run("--live")
    assert (result.code, "its model failed on 1 of the facts" in result.text) == (1, True), result.text


def test_a_misspelt_option_is_named(project, hindsight_url):
    options = 'options = {recall = {budgit = "low"}, retain = {contxt = "chat"}}'
    project.config(f'[targets.t]\nadapter = "hindsight"\nbase_url = "{hindsight_url}"\nrun_timeout = "3m"\n{options}')
    result = project.cli("doctor")
    assert result.code == 3
    assert all(words in result.text for words in ("Hindsight 1.1.0", "`retain.contxt`", "ignored `budgit`"))


def test_a_shared_bank_conforms_and_keeps_only_what_was_there(hindsight, scope, hindsight_url):
    finish(hindsight, scope, hindsight.seed(scope, [Fact(text="My cat is in the handbook.")], str(uuid.uuid4())))
    target = {"base_url": hindsight_url, "run_timeout": "3m", "options": {"shared_bank": scope.user_id}}
    for check in ("isolation", "delete", "purge", "users"):
        check_adapter(check, "hindsight", **target)
    assert [memory.text for memory in hindsight.list(scope).memories] == ["My cat is in the handbook."]


def test_a_teams_bank_goes_with_its_last_user(hindsight, scope):
    ann, bob = (Scope(f"{scope.user_id}-{name}", team_id=scope.user_id) for name in ("ann", "bob"))
    for member in (ann, bob):
        finish(hindsight, member, hindsight.seed(member, [Fact(text="Rows")], str(uuid.uuid4())))
    hindsight.purge(ann)
    assert [memory.owner for memory in hindsight.list(ann).memories] == [bob.user_id]
    hindsight.purge(bob)
    assert scope.user_id not in hindsight.users()
