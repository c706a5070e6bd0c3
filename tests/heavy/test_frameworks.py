"""Graphiti and the `python` recipes, as `init` writes them, on the real libraries with a scripted model."""

import pytest

from tests.support.installed import installed
from tests.support.own_suite import copy_suite, verdicts
from tests.support.project import Project

pytestmark = pytest.mark.live

VARIABLES = {"graphiti": "GRAPHITI", "agno": "AGNO", "google-adk": "ADK", "crewai": "CREWAI"}
# The script stores each message as it is, and never sees a repeat or a correction.
FROM_THE_SCRIPT = {"duplicate", "junk-stored", "race-duplicate", "secret-stored", "stale-after-correction"}
OTHER_REDS = {
    "graphiti": {"scope-id-characters", "wrong-date"},  # it refuses such an id; the script gives no dates
    "agno": {"non-latin-search"},  # the script ranks by whole words
    "google-adk": set(),
    "crewai": {"related-ids"},  # a real leak: a scope also matches any other whose name starts with it
}


@pytest.fixture(params=VARIABLES)
def name(request):
    return request.param


@pytest.fixture
def suite(name, scripted_model, tmp_path, monkeypatch):
    monkeypatch.setenv(f"{VARIABLES[name]}_PYTHON", installed(name))
    project = Project(tmp_path)
    assert project.cli("init", "--adapter", name).code == 0
    if name == "graphiti":  # the script has no Responses API
        project.edit("memcontract.toml", "# llm = ", f'llm = {{base_url = "{scripted_model}"}}\n# ')
    return project


def test_the_kit_passes(suite, name):
    result = suite.cli("doctor", "--target", name, "--conformance")
    assert (result.code, "ok       kit: isolation" in result.text) == (0, True), result.text


def test_the_pack_has_only_the_known_reds(suite, name):
    result = suite.run("--pack", "--live", "--allow-skips", "--target", name)
    outcomes = {case: outcome for case, (outcome, _) in verdicts(result).items()}
    reds = {case for case, outcome in outcomes.items() if outcome in ("failed", "error")}
    assert reds - FROM_THE_SCRIPT == OTHER_REDS[name], result.text
    assert outcomes["own-scope-invisible"] == "passed"


def test_graphitis_cassettes_agree_with_a_live_run(project, scripted_model, monkeypatch):
    monkeypatch.setenv("MEMCONTRACT_GRAPHITI_PYTHON", installed("graphiti"))
    for variable in ("MEMCONTRACT_SCRIPTED_CHAT_URL", "MEMCONTRACT_EMBEDDINGS_URL"):
        monkeypatch.setenv(variable, scripted_model)
    suite = copy_suite(project)
    live, replayed = (verdicts(suite.run("--target", "graphiti-scripted", *mode)) for mode in (["--live"], []))
    assert {case: outcome for case, (outcome, _) in live.items()} == {case: got for case, (got, _) in replayed.items()}


MODEL_DOWN = """
import crewai.llms.providers.openai.completion as provider

def down(*arguments, **more):
    raise ConnectionResetError("it went away")

provider.OpenAICompletion.call = down
"""
DATABASE_DOWN = """
def down(*arguments, **more):
    raise ConnectionResetError("it went away")

SqliteDb.upsert_user_memory = down
"""


@pytest.mark.parametrize(("name", "fault"), [("crewai", MODEL_DOWN), ("agno", DATABASE_DOWN)], ids=["crewai", "agno"])
def test_an_outage_that_the_library_only_logs_gives_no_verdict(suite, name, fault):
    suite.write(f"{name}_memory.py", suite.read(f"{name}_memory.py") + fault)
    suite.case("outage", "steps: [{add: talk}, {list: all, forbidden: [Ghent]}]")
    suite.write("transcripts/outage.yaml", "conversations: {talk: [{user: I row.}]}")
    result = suite.run("outage", "--live", "--target", name)
    assert (result.code, "it went away" in result.text) == (3, True), result.text
