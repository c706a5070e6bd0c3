import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from memcontract.base.errors import Refused
from memcontract.replay.scope_ids import ScopeIds, new_token
from memcontract.sandbox.faults import FAULTS, describe
from memcontract.sandbox.service import Service
from memcontract.sandbox.settings import SandboxSettings
from memcontract.sandbox.store import Item, Owner, Search, Turn, Write

ANA, BO = Owner("ana"), Owner("bo")


def sandbox(**options):
    return Service(SandboxSettings.model_validate(options))


def say(service, owner, text):
    return service.submit(Write(owner, [Turn("user", text)]))


def listed(service, owner):
    return [memory.text for memory in service.listing(owner)]


def found(service, query, **settings):
    return [hit.memory.text for hit in service.search(ANA, Search(query, **settings))]


def user_of(case):
    return Owner(ScopeIds(case, new_token()).id_of("user", "user"))


def test_only_the_users_words_count():
    service = sandbox()
    turns = [Turn("system", "You sell ferry tickets."), Turn("user", "I row."), Turn("assistant", "Try pottery.")]
    service.submit(Write(ANA, turns))
    assert listed(service, ANA) == ["I row."]


def test_a_run_reports_its_net_effect():
    run = say(sandbox(), ANA, "I live in Ghent. Sorry, I meant Porto.")
    assert [(change.kind, change.memory.text) for change in run.changes] == [("create", "I live in Porto.")]


def test_an_old_memory_in_a_large_scope_is_still_corrected():
    service = sandbox()
    service.submit(Write(ANA, items=[Item("My budget is $500."), *(Item(f"Note {n}") for n in range(500))]))
    assert [change.kind for change in say(service, ANA, "My budget is $750.").changes] == ["update"]


def test_users_groups_and_properties_scope_a_memory():
    service = sandbox()
    say(service, Owner("Ana", "shop", {"press": "a"}), "I row.")
    assert listed(service, Owner("ANA", "shop")) == listed(service, Owner("ana", "shop", {"press": "a"})) == ["I row."]
    for other in (Owner("bo", "shop"), ANA, Owner("ana", "shop", {"press": "b"}), Owner(None, "shop")):
        assert listed(service, other) == []
    assert not service.delete(Owner("bo", "shop"), service.memories()[0].id)


def test_ranking():
    service = sandbox()
    texts = ["I keep bees and sell honey at the market.", "Bees scare me.", "I moved to Porto.", "I row."]
    service.submit(Write(ANA, items=[Item(text) for text in texts]))
    assert found(service, "a bee", retrieval="bm25") == [texts[1], texts[0]]
    assert found(service, "selling bees", limit=1) == [texts[0]]
    assert found(service, "home town", retrieval="bm25") == []
    assert found(service, "home town")[0] == texts[2]
    assert len(found(service, "zebra")) == 4
    assert found(service, "rowing", threshold=0.5) == ["I row."]


def test_topics():
    topics = {
        "ink": {"keywords": ["ink"]},
        "gossip": {"keywords": ["rumour"], "exclude": True},
        "house": {"keywords": ["shop opens"], "user_scoped": False},
    }
    talk = "I use black inks. I heard a rumour about ink. The shop opens at nine. I row."
    service, strict = sandbox(topics=topics), sandbox(topics=topics, only_topics=True)
    for each in (service, strict):
        say(each, ANA, talk)
    assert [memory.topic for memory in service.listing(ANA)] == ["ink", "UserKnowledge", "house"]
    assert [memory.topic for memory in strict.listing(ANA)] == ["ink", "house"]
    assert listed(service, BO) == ["The shop opens at nine."]
    assert found(service, "anything", topics={"ink": {}}) == ["I use black inks."]


def test_a_buffer_holds_a_scopes_adds_until_it_is_full():
    service, slow = sandbox(buffer={"groups": ["slow"], "adds": 2}), Owner("ana", "slow")
    first = say(service, slow, "I row.")
    assert (first.status, listed(service, slow)) == ("in_buffer", [])
    assert say(service, Owner("bo", "slow"), "I knit.").status == "in_buffer"
    assert say(service, ANA, "I ski.").status == "completed"
    assert len(say(service, slow, "I keep bees.").changes) == 2
    assert service.run(first.id).status == "completed"


@pytest.mark.parametrize(
    ("options", "waiting"),
    [({"run_seconds": 60}, "running"), ({"buffer": {"groups": "default", "seconds": 60}}, "in_buffer")],
)
def test_time_finishes_a_run(options, waiting, monkeypatch):
    service = sandbox(**options)
    run = say(service, ANA, "I row.")
    assert (service.run(run.id).status, listed(service, ANA)) == (waiting, [])
    later = time.monotonic() + 61
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert (service.run(run.id).status, listed(service, ANA)) == ("completed", ["I row."])


def test_a_refused_write_changes_nothing():
    service = sandbox()
    with pytest.raises(Refused):
        service.submit(Write(ANA, items=[Item("I row."), Item("x" * 16_001)]))
    assert service.memories() == []


def noisy_outcomes(seed, order):
    service = sandbox(noise=0.3, seed=seed)

    def samples(case):
        return case, [bool(say(service, user_of(f"case{case}"), "I row.").changes) for _ in range(20)]

    with ThreadPoolExecutor(8) as pool:
        return dict(pool.map(samples, order))


def test_seeded_noise_is_the_same_in_any_order_and_differs_between_samples():
    outcomes = noisy_outcomes(1, range(20))
    assert outcomes == noisy_outcomes(1, reversed(range(20)))
    assert outcomes != noisy_outcomes(2, range(20))
    assert all(len(set(samples)) == 2 for samples in outcomes.values())
    assert 0.62 < sum(map(sum, outcomes.values())) / 400 < 0.78


@pytest.mark.parametrize("broken", ["Shop/case-1", "a-very-long-name-" * 3, "猫"])
def test_a_fault_can_be_confined_to_one_case(broken):
    service = sandbox(fault="run-failed", fault_cases=[broken])
    statuses = [say(service, user_of(case), "I row.").status for case in (broken, "shop/case-10")]
    assert statuses == ["failed", "completed"]


def test_faults_combine():
    service = sandbox(faults=["duplicate", "listing-truncated"])
    for _ in range(25):
        say(service, ANA, "I row.")
    assert (len(service.memories()), len(listed(service, ANA))) == (25, 20)
    assert say(sandbox(faults=list(FAULTS)), ANA, "I row.").status == "running"


def test_every_fault_has_a_description_of_its_own():
    assert len({describe(name) for name in FAULTS} - {""}) == len(FAULTS)
