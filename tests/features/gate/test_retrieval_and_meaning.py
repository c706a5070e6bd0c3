"""Retrieval metrics, `means` and `answer`, from the command line to the exit code."""

import json

import pytest

from tests.features.importing.test_locomo import QA, TALK
from tests.judges.test_meaning import sensible
from tests.support.chat_server import chat_server, in_turn
from tests.support.project import SANDBOX

INVERTED = 'options = {fault = "ranking-inverted"}\n'
CORPUS = """
steps:
  - seed: [{file: corpus.txt}, {generate: 20}]
  - {search: oboe, limit: 3, tags: exact, relevant: oboe}
  - {search: kayak, limit: 3, tags: exact, relevant: [{text: kayak, grade: 2}, paddle], CRITICAL}
  - {search: quasar, limit: 3, retrieval: bm25, tags: out-of-domain, relevant: []}
"""
MEANS = "steps: [{seed: [Eats no meat., Plays oboe.]}, {search: diet, must_include: {means: is vegetarian}}]"
ANSWER = "steps: [{seed: Eats no meat.}, {answer: Steak for dinner, must_include: meat, means: is vegetarian}]"


@pytest.fixture
def corpus(project):
    project.write("corpus.txt", "Plays the oboe.\nOwns a kayak.\n")
    project.case("corpus", CORPUS.replace(", CRITICAL", ""))
    return project


def judge_table(server):
    return f'[judge]\nbase_url = "{server.url}"\nmodel = "m"\n'


def test_metrics_come_by_search_by_tag_and_overall(corpus):
    result = corpus.run("--live")
    assert result.code == 0
    searches = result.case["samples"][0]["searches"]
    assert [(search["query"], search["ranks"]) for search in searches] == [
        ("oboe", [1]),
        ("kayak", [1, None]),
        ("quasar", []),
    ]
    assert result.record["metrics"]["recall@3"] == result.record["metrics_by_tag"]["exact"]["recall@3"] == 0.75
    assert result.record["metrics_by_tag"]["out-of-domain"] == {"noise@3": 0}


@pytest.mark.parametrize(("bound", "code"), [('"recall@3" = {min = 0.75}', 0), ('"recall@3" = {min = 0.8}', 1)])
def test_thresholds_bound_the_means(corpus, bound, code):
    corpus.config(f"{SANDBOX}[thresholds]\n{bound}\n")
    assert corpus.run("--live").code == code


def test_a_threshold_on_a_metric_that_no_search_has_is_no_pass(corpus):
    corpus.config(f'{SANDBOX}[thresholds]\n"recall@5" = {{min = 0.9}}\n')
    result = corpus.run("--live")
    assert result.code != 0
    assert "recall@5" in result.text


def test_background_memories_end_the_small_scope_warning(project):
    project.case("small", "steps: [{seed: Plays the oboe.}, {search: oboe, limit: 3, relevant: oboe}]")
    assert "any ranking" in project.run("--live").text
    project.config(SANDBOX + "background = {generate = 10}\n")
    result = project.run("--live")
    assert (result.code, "any ranking" in result.text) == (0, False)


@pytest.mark.parametrize("target", [SANDBOX, SANDBOX.replace("true", "false")], ids=["deterministic", "sampled"])
def test_the_gate_blocks_a_worse_ranking_and_shows_it(corpus, target):
    corpus.config(target)
    assert corpus.cli("baseline", "--live").code == 0
    assert corpus.run("--live", command="gate").record["gate"]["verdict"] == "passed"
    corpus.config(target + INVERTED)
    result = corpus.run("--live", command="gate")
    assert (result.code, result.record["gate"]["verdict"]) == (1, "regressed")
    assert "Plays the oboe." in result.text


def test_a_critical_search_blocks_whatever_the_margin(corpus):
    corpus.case("corpus", CORPUS.replace("CRITICAL", "critical: true"))
    corpus.case(
        "other", "steps: [{seed: Keeps bees.}, {repeat: 40, steps: [{search: bees, limit: 3, relevant: bees}]}]"
    )
    assert corpus.cli("baseline", "--live").code == 0
    corpus.config(SANDBOX + INVERTED)
    result = corpus.run("--live", command="gate")
    assert (result.code, result.record["gate"]["broken"]) == (1, ["corpus"])


@pytest.mark.parametrize("expectations", [MEANS, ANSWER])
def test_what_models_said_replays_offline(project, expectations):
    project.case("diet", expectations)
    with chat_server(sensible) as server:
        project.config(SANDBOX + judge_table(server))
        assert project.run("--record").code == 0
        asked = len(server.requests)
        assert project.run().code == 0
        project.edit("expectations/diet.yaml", "is vegetarian", "is vegan")
        assert project.run().code == 3
        assert len(server.requests) == asked


def test_a_new_prompt_makes_recorded_answers_stale(project):
    project.case("diet", ANSWER)
    with chat_server(sensible) as server:
        config = SANDBOX + judge_table(server) + judge_table(server).replace("judge", "answerer")
        project.config(config)
        assert project.run("--record").code == 0
    project.config(config + 'instructions = "Be rude."\n')
    assert project.run().code == 3


def test_disagreement_is_shown(project):
    project.case("diet", "steps: [{seed: Eats no meat.}, {list: all, must_include: {means: is vegetarian}}]")
    with chat_server(in_turn("no", "yes", "yes", "no")) as server:
        project.config(SANDBOX + judge_table(server))
        result = project.run("--live")
    assert result.code == 0
    assert "2 of 3" in result.text


def test_answer_cases_stay_out_of_the_default_gate(corpus):
    corpus.case("diet", ANSWER)
    with chat_server(in_turn("It depends.")) as server:
        corpus.config(SANDBOX + judge_table(server))
        assert corpus.cli("baseline", "--live").code == 0
        assert corpus.cli("gate", "--live").code == 0
        assert not server.requests
        assert corpus.run("diet", "--live").findings == [("missing", 2)]


def test_an_imported_locomo_file_runs(project):
    log = project.write("talk.json", json.dumps(TALK | {"qa": QA}))
    assert project.cli("import", log, "--id", "talk").code == 0
    result = project.run("--live")
    assert result.code == 0
    assert result.record["metrics_by_tag"]["multi-hop"]["recall@5"] == 1
