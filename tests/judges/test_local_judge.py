import sys

import pytest

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.base.files import WriteError
from memcontract.judges import local_judge
from memcontract.judges.local_judge import LocalJudge
from memcontract.judges.model_files import BUILT_IN, find_model
from memcontract.model.llm_settings import LocalJudgeSettings
from tests.support.chat_server import chat_server
from tests.support.project import SANDBOX

CASSETTE, CASE = "cassettes/sandbox/diet.yaml", "expectations/diet.yaml"


def diet(project, assertion="must_include: {means: The user eats fish.}", seed="User eats fish and rice."):
    project.case("diet", f"steps:\n  - seed: ['{seed}']\n  - list: all\n    {assertion}\n")


@pytest.fixture
def recorded(project, model):
    diet(project)
    assert project.run("--record").code == 0
    model.loads = 0
    return project


@pytest.mark.parametrize("installed", [True, False])
def test_a_cassette_names_its_model_and_replays_without_it(recorded, model, installed):
    model.installed, before = installed, recorded.read(CASSETTE)
    assert "local_judge: " + "@".join(BUILT_IN["english"]) in before
    assert (recorded.run().code, model.loads, recorded.read(CASSETTE)) == (0, 0, before)


@pytest.mark.parametrize("mode", [(), ("--wire",), ("--record-stale",)])
def test_a_reworded_claim_is_judged_from_the_cassette_and_saved(remote, model, mode):
    project = remote.project
    project.edit("expectations/tea.yaml", "[espresso]", "[{means: espresso}]")
    assert project.run("--record", "--samples", "2").code == 0
    remote.proxy.calls.clear()
    project.edit("expectations/tea.yaml", "espresso", "Favourite tea is oolong")
    result = project.run(*mode)
    assert (result.findings, remote.proxy.calls) == ([("forbidden", 2)], [])
    assert "cassettes/t/tea.yaml" in result.err
    assert "espresso" not in project.read("cassettes/t/tea.yaml")
    model.installed = False
    assert project.run("--samples", "2").findings == project.run("--wire").findings == [("forbidden", 2)]


def test_a_missing_verdict_without_the_extra_is_an_error_that_names_it(recorded, model):
    model.installed = False
    diet(recorded, "forbidden: {means: The user eats steak.}")
    result = recorded.run()
    assert result.code == 3
    assert "`judge` extra" in result.case["reason"]
    assert recorded.run("--live").code == 2


def test_a_model_that_cannot_be_had_leaves_the_other_cases_their_verdicts(recorded, monkeypatch):
    def offline(*_):
        raise UsageError("cannot download the judge")

    recorded.case("plain", "steps: [{seed: tea}, {list: all, must_include: tea}]")
    recorded.run("plain", "--record")
    diet(recorded, "forbidden: {means: The user eats steak.}")
    monkeypatch.setattr(local_judge, "find_model", offline)
    assert [case["outcome"] for case in recorded.run().record["cases"]] == ["error", "passed"]


def test_verdicts_that_cannot_be_saved_still_count(recorded, monkeypatch):
    def read_only(*_):
        raise WriteError("the folder is read-only")

    monkeypatch.setattr("memcontract.cassettes.store.write_atomic", read_only)
    diet(recorded, "must_include: {means: The user eats rice.}")
    result = recorded.run()
    assert result.code == 0
    assert "were not saved" in result.err


@pytest.mark.parametrize(
    "assertion",
    [
        "must_include: {means: eats fish}",
        "forbidden: {means: eats fish}",
        "only: {means: eats fish}",
        "must_include: {text: fish, unless: {means: eats fish}}",
        "must_include: {means: eats fish, count: 0}",
    ],
)
def test_unsure_is_never_a_pass_and_its_recording_is_kept(project, model, assertion):
    diet(project, assertion, "User perhaps eats fish.")
    for mode in (["--record"], []):
        result = project.run(*mode)
        assert result.code == 3
        assert "the judge is unsure" in result.case["reason"]


def test_another_local_model_judges_the_cassette_again(recorded, model):
    recorded.config(SANDBOX + '[judge]\nlocal = true\nmodel = "multilingual"\n')
    model.installed = False
    assert recorded.run().code == 3
    model.installed = True
    assert (recorded.run().code, model.loads) == (0, 1)
    assert BUILT_IN["multilingual"][0] in recorded.read(CASSETTE)


def test_a_chat_judge_is_asked_for_a_reworded_claim_only_when_recording(project, model):
    with chat_server(lambda body: "no") as server:
        project.config(SANDBOX + f'[judge]\nbase_url = "{server.url}"\nmodel = "m"\n')
        diet(project, "forbidden: {means: eats steak}")
        assert project.run("--record").code == 0
        server.requests.clear()
        project.edit(CASE, "steak", "pork")
        assert (project.run().code, server.requests) == (3, [])
        assert project.run("--record-stale").code == project.run().code == 0
    project.config()
    assert (project.run().code, model.loads) == (0, 0)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("local = true\nvotes = 3", "unknown key `votes`"),
        ("local = false", "`base_url` is missing"),
        ('local = true\nrevision = "main"', "pins no model"),
    ],
)
def test_a_wrong_judge_table_is_refused_with_its_line(project, table, message):
    project.config(f"{SANDBOX}[judge]\n{table}\n")
    diet(project)
    result = project.run()
    assert result.code == 2
    assert message in result.err
    assert "memcontract.toml:" in result.err


def test_a_local_judge_is_no_answerer(project, model):
    project.config(SANDBOX + "[judge]\nlocal = true\n")
    project.case("ask", "steps: [{seed: tea}, {answer: Which drink, means: tea}]")
    assert "[answerer]" in project.run("--live").err


def test_a_services_suffix_is_not_shown_to_the_model(project, model):
    diet(project, seed="User eats fish | When: 2026-03-10 | Involving: user")
    assert project.run("--live").code == 0
    assert model.asked == [("The user eats fish.", "User eats fish")]


def test_what_the_model_cannot_read_gets_no_verdict(model, tmp_path):
    told = []
    judge = LocalJudge(LocalJudgeSettings(), tmp_path, told.append)
    assert judge.ask([("The user eats fish.", "用户吃鱼")])[0].unsure
    assert "multilingual" in told[0].message
    assert judge.ask([("", " \n")])[0].votes == (False,)
    with pytest.raises(NoVerdict, match="limit of 100,000 characters"):
        judge.ask([("tea", "tea " * 30_000)])
    assert model.loads == 0


def test_a_broken_install_is_named(monkeypatch, tmp_path):
    for name in ("config.json", "tokenizer.json", "model.safetensors"):
        (tmp_path / name).write_text("{}")
    monkeypatch.setattr(local_judge, "is_installed", lambda: True)
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(UsageError, match=r"(?s)cannot load the judge.*`judge` extra"):
        LocalJudge(LocalJudgeSettings(model="."), tmp_path).ask([("tea", "tea")])


def test_a_folder_is_pinned_by_its_weights(tmp_path):
    (folder := tmp_path / "nli").mkdir()
    settings, pins = LocalJudgeSettings(model="nli"), set()
    with pytest.raises(UsageError, match="holds no model"):
        find_model(settings, tmp_path, print)
    for weights in ("old", "new", "new"):
        for name in ("config.json", "tokenizer.json", "model.safetensors"):
            (folder / name).write_text(weights)
        pins.add(find_model(settings, tmp_path, print).pin)
    assert len(pins) == 2


def test_a_download_is_announced_and_a_broken_one_is_taken_up_again(monkeypatch, tmp_path):
    (folder := tmp_path / "0123abc").mkdir()
    (folder / "config.json").touch()

    def snapshot_download(name, *, revision, local_files_only, **_):
        assert (name, revision) == BUILT_IN["english"]
        for file in () if local_files_only else ("tokenizer.json", "model.safetensors"):
            (folder / file).touch()
        return str(folder)

    monkeypatch.setattr("huggingface_hub.snapshot_download", snapshot_download)
    told = []
    for _ in range(2):
        assert find_model(LocalJudgeSettings(), tmp_path, told.append).pin.endswith("@0123abc")
    assert [notice.message.split()[0] for notice in told] == ["Downloading"]
