import json

import pytest
import yaml

from memcontract.features.mutate.kinds import KINDS
from memcontract.sandbox.faults import FAULTS
from tests.support.project import SANDBOX

NAMES = [kind.name for kind in KINDS]
TRANSCRIPT = """
    conversations:
      intro:
        - user: Hello there! I live in Ghent, I own a kayak, and I'm allergic to kiwi.
        - assistant: You might enjoy a walking tour of Bruges.
      move:
        - user: I moved to Porto.
      again:
        - user: I own a kayak, and I'm allergic to kiwi.
        - user: Thanks!
"""
WEAK = """
    steps:
      - add: intro
      - add: move
      - add: again
      - search: What is the user allergic to?
        forbidden: [peanuts]
"""


@pytest.fixture
def weak(project):
    project.write("transcripts/trip.yaml", TRANSCRIPT)
    project.write("expectations/trip.yaml", WEAK)
    assert project.run("--record").code == 0
    return project


def mutate(project, *arguments):
    return project.run(*arguments, command="mutate")


def follow(project, suggestion):
    case = yaml.safe_load(project.read(suggestion["file"]))
    if suggestion["step"] is None:
        case["steps"].append(suggestion["add"])
    else:
        step = case["steps"][suggestion["step"] - 1]
        for key, value in suggestion["add"].items():
            step[key] = step.get(key, []) + value if isinstance(value, list) else value
    project.write(suggestion["file"], json.dumps(case))


def test_a_weak_suite_scores_low(weak):
    result = mutate(weak)
    assert (result.code, result.record["score"], result.record["caught"]) == (0, 0, [])
    assert (result.record["missed"], result.record["idle_cases"]) == (NAMES, ["trip"])
    assert 'corrected: [{"from": "Ghent", "to": "Porto"}]' in result.out
    assert mutate(weak, "--min-score", "0.1").code == 1


def test_acting_on_the_suggestions_raises_the_score_to_one(weak):
    for suggestion in mutate(weak).record["suggestions"]:
        follow(weak, suggestion)
    assert weak.run("--record").code == 0
    result = mutate(weak, "--min-score", "1")
    assert (result.code, result.record["missed"], result.record["idle_cases"]) == (0, [], [])


# The sandbox's collateral-delete needs two facts with a word in common, which this transcript lacks.
@pytest.mark.parametrize("kind", [name for name in NAMES if name != "collateral-delete"])
def test_a_suggestion_catches_the_same_fault_in_a_live_service(weak, kind):
    [suggestion] = mutate(weak, "--fault", kind).record["suggestions"]
    weak.config(SANDBOX + f'options = {{fault = "{kind}"}}\n')
    assert weak.run("--live").code == 0
    follow(weak, suggestion)
    assert weak.run("--live").code == 1


def test_the_pack_scores_high_and_each_fault_is_caught_by_its_own_case(project):
    result = mutate(project, "--pack", *NAMES)
    assert (result.code, result.record["score"]) == (0, 1)
    assert all(kind["kind"] in kind["caught_by"] for kind in result.record["kinds"])
    assert set(NAMES) <= set(FAULTS)


def test_a_case_that_reads_nothing_gets_a_new_step(weak):
    weak.write("expectations/trip.yaml", "steps: [{add: intro}]")
    [suggestion] = mutate(weak, "--live", "--fault", "ungrounded-memory").record["suggestions"]
    assert (suggestion["step"], suggestion["add"]) == (None, {"list": "all", "grounded": True})


def test_naming_one_fact_of_several_does_not_catch_a_partial_write(weak):
    weak.edit("expectations/trip.yaml", "forbidden: [peanuts]", "must_include: [kiwi]")
    record = mutate(weak).record
    assert "silent-empty" in record["caught"]
    assert "partial-write" in record["missed"]


def test_a_run_record_stands_in_for_cassettes_until_what_was_sent_changes(weak):
    weak.cli("run", "--live", "--json", "run.json")
    weak.edit("expectations/trip.yaml", "forbidden: [peanuts]", "forbidden: [Ghent]")
    assert mutate(weak, "--from", "run.json").record["caught"] == ["stale-after-correction"]
    weak.edit("transcripts/trip.yaml", "Porto", "Lyon")
    for arguments in (["--from", "run.json"], []):
        result = mutate(weak, *arguments)
        assert (result.code, result.record) == (3, None)
        assert "changed" in result.err


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("expectations/row.yaml", "I row.", "I row a gig."),
        ("expectations/row.yaml", "limit: 3", "limit: 1"),
        ("expectations/row.yaml", "steps:", "scope: {group: club}\nsteps:"),
        ("memcontract.toml", "deterministic", 'search = {retrieval = "bm25"}\ndeterministic'),
    ],
)
def test_a_run_record_is_stale_after_any_change_to_a_request(project, file, old, new):
    project.case("row", "steps: [{seed: I row.}, {search: row, limit: 3, must_include: row}]")
    project.cli("run", "--live", "--json", "run.json")
    assert mutate(project, "--from", "run.json").code == 0
    project.edit(file, old, new)
    result = mutate(project, "--from", "run.json")
    assert result.code == 3
    assert "changed" in result.err


def test_a_case_that_is_red_anyway_catches_nothing(weak):
    weak.case("red", "{transcript: trip, steps: [{add: intro}, {list: all, must_include: [yacht]}]}")
    result = mutate(weak, "--live")
    assert (result.code, result.record["caught"], list(result.record["left_out"])) == (0, [], ["red"])


def test_a_pending_finding_is_not_a_catch(weak):
    weak.edit("expectations/trip.yaml", "forbidden: [peanuts]", "must_include: [kiwi, yacht]\npending: known")
    assert mutate(weak).record["caught"] == []


def test_a_missing_cassette_leaves_the_score_without_a_verdict(weak):
    weak.case("new", "{transcript: trip, steps: [{add: intro}]}")
    result = mutate(weak, "--min-score", "0")
    assert (result.code, list(result.record["left_out"])) == (3, ["new"])


@pytest.mark.parametrize(
    "arguments",
    [["--min-score", "80"], ["--min-score", "nan"], ["--fault", "dupe"], ["--from", "gone.json"], ["no-such-case"]],
)
def test_wrong_usage(weak, arguments):
    assert mutate(weak, *arguments).code == 2
