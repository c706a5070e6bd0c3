import pytest

from memcontract.base.errors import NoVerdict
from tests.support.scripted_model import ScriptedModel

CASE = "steps: [{add: home}, {list: all, supported: true, must_include: [{means: User lives in Lyon.}]}]"
FAULTS = ("--fault", "ungrounded-memory", "--fault", "junk-stored")


@pytest.fixture
def model(project, monkeypatch):
    model = ScriptedModel(monkeypatch)
    project.case("home", CASE, home="I live in Lyon.")
    assert project.run("--record").code == 0
    return model


def test_supported_catches_a_planted_memory_and_the_cassette_stays_as_it_is(project, model):
    cassette = project.read("cassettes/sandbox/home.yaml")
    result = project.run(*FAULTS, command="mutate")
    assert (result.record["score"], result.record["warnings"]) == (1, [])
    assert project.read("cassettes/sandbox/home.yaml") == cassette


def test_without_a_judge_the_score_says_what_it_lacks(project, model):
    model.installed = False
    result = project.run(*FAULTS, command="mutate")
    assert (result.record["score"], "no judge was asked" in result.out) == (0, True)


def test_a_judge_that_fails_gives_no_verdict(project, model):
    def fail(pairs):
        raise NoVerdict("it is out of memory")

    model.scores = fail
    result = project.run(*FAULTS, command="mutate")
    assert (result.code, "out of memory" in result.out) == (3, True)
