"""A verdict needs something to judge, the model that the config names, and no outsider's text."""

import pytest
import yaml

from memcontract.checks.outcome import judge
from memcontract.checks.strangers import without_strangers
from memcontract.judges.model_files import BUILT_IN, find_model, is_pin_of
from memcontract.model.history import History, LateCommit, Memory, StepRecord, Support
from memcontract.model.llm_settings import LocalJudgeSettings
from memcontract.suite.load import load_suite
from tests.support.chat_server import chat_server
from tests.support.project import SANDBOX

CASSETTE, CASE = "cassettes/sandbox/diet.yaml", "expectations/diet.yaml"
STRANGERS = {"id": "x9", "text": "Olga has asthma", "shared": True}


def write_in_format_1(project, text):
    """That format has no checksum, so a test can make up what an older release recorded."""
    cassette = {key: value for key, value in yaml.safe_load(text).items() if key != "checksum"}
    project.write(CASSETTE, yaml.safe_dump(cassette | {"version": 1}, sort_keys=False))


def record_with_a_stranger(project):
    project.case("diet", "steps: [{seed: User eats fish.}, {list: all, must_include: fish}]")
    project.run("--record")
    cassette = yaml.safe_load(project.read(CASSETTE))
    cassette["samples"][0]["steps"][-1]["memories"].append(STRANGERS)
    write_in_format_1(project, yaml.safe_dump(cassette, sort_keys=False))
    project.edit(CASE, "must_include: fish", "forbidden: {means: The user eats steak.}")


def test_a_strangers_text_in_an_old_cassette_is_neither_judged_nor_saved_again(project, model):
    record_with_a_stranger(project)
    assert project.run().code == 0
    assert model.asked == [("The user eats steak.", "User eats fish.")]
    assert "Olga" not in project.read(CASSETTE)
    model.installed = False
    assert project.run().code == 0


def test_a_chat_judge_is_sent_neither_a_strangers_text_nor_its_hash(project):
    with chat_server(lambda body: "no") as server:
        project.config(SANDBOX + f'[judge]\nbase_url = "{server.url}"\nmodel = "m"\nvotes = 1\n')
        project.case("diet", "steps: [{seed: User eats fish.}, {list: all, forbidden: {means: Eats pork.}}]")
        project.run("--record")
        cassette = yaml.safe_load(project.read(CASSETTE))
        cassette["samples"][0]["steps"][-1]["memories"].append(STRANGERS)
        write_in_format_1(project, yaml.safe_dump(cassette, sort_keys=False))
        project.edit(CASE, "pork", "steak")
        server.requests.clear()
        assert project.run("--record-stale").code == 0
    assert len(server.requests) == 1
    assert "Olga" not in f"{server.requests} {project.read(CASSETTE)}"


def test_a_strangers_text_is_withheld_wherever_a_history_holds_it():
    listing = StepRecord(step=1, memories=[Memory(**STRANGERS)])
    late = StepRecord(step=1, late=[LateCommit(user="a", record=listing)])
    for record in (listing, late, StepRecord(step=1, strays=listing.memories)):
        assert "Olga" not in without_strangers(History(steps=[record])).model_dump_json()


@pytest.mark.parametrize("steps", ["{list: all,", "{seed: tea}, {list: all, as: bob,", "{search: tea,"])
def test_supported_is_no_pass_without_a_memory(project, model, steps):
    project.case("empty", f"steps: [{steps} supported: true}}]")
    result = project.run("--live")
    assert result.code == 3
    assert "if-any" in result.case["reason"]


def test_if_any_lets_a_case_hold_nothing_but_not_a_whole_run(project, model):
    project.case("empty", "steps: [{list: all, supported: if-any}]")
    alone = project.run("--record")
    assert (alone.code, alone.case["outcome"]) == (3, "passed")
    assert "no memory to judge" in alone.case["warnings"][0]
    project.case("tea", "steps: [{seed: Likes tea.}, {list: all, supported: if-any}]")
    assert project.run("--record-stale").code == project.run().code == 0
    assert "verdict: supported" in project.read("cassettes/sandbox/tea.yaml")


@pytest.mark.parametrize(
    ("unsure", "outcome"),
    [
        (["User likes tea."], "passed"),
        (["User likes tea with Priya."], "failed"),
        (["User likes tea.", "User likes ink."], "error"),
    ],
)
def test_if_sure_lets_a_few_unsure_memories_pass_on_their_names_and_numbers(project, unsure, outcome):
    project.case("tea", "steps: [{list: all, supported: if-sure}]")
    suite = load_suite(project.root)
    verdicts = {"User rows.": "supported"} | dict.fromkeys(unsure, "unsure")
    history = History(
        steps=[StepRecord(step=1, memories=[Memory(id=text, text=text) for text in verdicts])],
        support=[Support(step=1, text=text, verdict=verdict, words="") for text, verdict in verdicts.items()],
    )
    sample = judge(suite.case("tea"), history, *suite.target(None))
    assert sample.outcome == outcome
    assert any("unsure" in warning for warning in sample.warnings) == (outcome != "error")


def test_a_slip_in_the_value_of_supported_is_one_error(project):
    project.case("empty", "steps: [{list: all, supported: if_any}]")
    result = project.run()
    assert result.code == 2
    assert "if-any" in result.err


def test_verdicts_of_another_commit_of_a_built_in_model_are_given_again(project, model):
    project.config(SANDBOX + '[judge]\nlocal = true\nmodel = "english"\n')
    project.case("diet", "steps: [{seed: User eats fish.}, {list: all, must_include: {means: eats fish}}]")
    project.run("--record")
    write_in_format_1(project, project.read(CASSETTE).replace(BUILT_IN["english"][1], "a" * 40))
    model.installed = False
    assert project.run().code == 3
    model.installed = True
    assert project.run().code == 0
    assert BUILT_IN["english"][1] in project.read(CASSETTE)


@pytest.mark.parametrize("changed", ["config.json", "tokenizer.json", "model.safetensors"])
def test_verdicts_of_a_folder_stand_until_one_of_its_files_changes(tmp_path, changed):
    (folder := tmp_path / "nli").mkdir()
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (folder / name).write_text("old")
    settings = LocalJudgeSettings(model="nli")
    pin = find_model(settings, tmp_path, print).pin
    assert is_pin_of(settings, tmp_path, pin)
    (folder / changed).write_text("newer")
    assert not is_pin_of(settings, tmp_path, pin)
    assert is_pin_of(settings, tmp_path / "a machine without the folder", pin)


@pytest.mark.parametrize(
    ("assertion", "code"),
    [
        ("must_include: {means: eats fish}", 0),
        ("must_include: {means: eats fish, count: {min: 1, max: 2}}", 0),
        ("must_include: {means: eats fish, count: 1}", 3),
        ("must_include: {means: eats fish, count: 2}", 3),
        ("must_include: {means: eats fish, count: 3}", 1),
        ("must_include: {means: eats fish, top: 2}", 0),
        ("must_include: {means: eats fish, top: 1}", 3),
        ("forbidden: {means: eats fish}", 1),
    ],
)
def test_an_unsure_memory_counts_only_where_it_could_change_the_verdict(project, model, assertion, code):
    project.case("diet", f"steps: [{{seed: [Perhaps eats fish., Eats fish.]}}, {{search: perhaps fish, {assertion}}}]")
    assert project.run("--live").code == code
