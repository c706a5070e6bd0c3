"""Two branches edit different files and record. However git's merge is resolved, it is stale until it is recorded."""

import json
import os
import re
import subprocess

import pytest

from tests.support.chat_server import chat_server
from tests.support.own_code import own_code
from tests.support.project import SANDBOX

CASES = ("bees", "tea", "wool")
CONFIRMED = "cassettes/sandbox/confirmed.jsonl"
RESOLUTIONS = {"ours": r"\1", "theirs": r"\2", "both": r"\1\2", "neither": "", "markers": r"\g<0>"}
CONFLICT = re.compile(r"^<{7} .*?\n(.*?)^={7}\n(.*?)^>{7} .*?\n", re.M | re.S)


def git(project, *arguments, check=True):
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", *settings, *arguments]
    return subprocess.run(
        command, cwd=project.root, env=environment, capture_output=True, text=True, check=check
    ).stdout


def commit(project, *recording):
    result = project.cli("run", *(recording or ["--record-stale"]))
    assert result.code == 0, result.text
    git(project, "add", "-A")
    git(project, "commit", "-m", "Record")


def start(project):
    project.write(".gitignore", "record.json\n__pycache__\n")
    git(project, "init", "-b", "start")
    commit(project)


def branch(project, name, edits, *recording):
    git(project, "checkout", "-b", name, "start")
    for file, text in edits.items():
        project.write(file, text)
    commit(project, *recording)


def merge(project, other, resolution="markers"):
    """The files that conflicted."""
    git(project, "merge", "--no-edit", other, check=False)
    conflicts = git(project, "diff", "--name-only", "--diff-filter=U").split()
    for file in conflicts:
        (project.root / file).write_text(CONFLICT.sub(RESOLUTIONS[resolution], project.read(file)))
    assert conflicts or git(project, "branch", "--no-merged") == ""
    return conflicts


def fresh(project):
    return [case["id"] for case in project.run().record["cases"] if case["outcome"] != "error"]


def assert_mended(project):
    assert project.run("--record-stale").code == project.run().code == 0


@pytest.fixture
def suite(project):
    project.config(SANDBOX + 'watch = ["pipeline/*"]')
    for name in "abcde":
        project.write(f"pipeline/{name}", "0")
    for case in CASES:
        project.case(case, f"steps: [{{add: a}}, {{list: all, must_include: [{case}]}}]", a=f"I like {case}.")
    start(project)
    return project


@pytest.mark.parametrize(
    ("resolution", "recorded"),
    [
        *((resolution, (CASES, CASES)) for resolution in ("ours", "theirs", "both", "markers")),
        ("both", (["bees"], ["wool"])),
        ("theirs", (["bees", "tea"], ["tea"])),
    ],
)
def test_at_most_one_file_conflicts_and_the_merge_is_stale(suite, resolution, recorded):
    branch(suite, "one", {"pipeline/a": "1"}, "--record", *recorded[0])
    assert fresh(suite) == list(recorded[0])
    branch(suite, "two", {"pipeline/e": "1"}, "--record", *recorded[1])
    assert merge(suite, "one", resolution) == [CONFIRMED]
    assert fresh(suite) == []
    assert resolution != "markers" or "merge conflict" in suite.cli("lint").text
    assert_mended(suite)
    assert "<<<" not in suite.read(CONFIRMED)


def test_git_can_be_told_to_keep_both_sides(suite):
    suite.write("cassettes/.gitattributes", "confirmed.jsonl merge=union")
    suite.write("pipeline/c", "1")
    commit(suite)
    branch(suite, "one", {"pipeline/a": "1"})
    branch(suite, "two", {"pipeline/e": "1"})
    assert (merge(suite, "one"), fresh(suite)) == ([], [])
    assert_mended(suite)


def test_branches_that_share_an_edit_and_its_recording_add_up(suite):
    branch(suite, "one", {"pipeline/a": "1"}, "--record", "bees")
    branch(suite, "two", {"pipeline/a": "1"}, "--record", "wool")
    merge(suite, "one", "both")
    assert fresh(suite) == ["bees", "wool"]


def test_a_new_case_conflicts_with_nothing_and_is_stale_beside_an_edit(suite):
    branch(suite, "one", {"pipeline/a": "1"})
    branch(suite, "two", {"expectations/new.yaml": "steps: [{seed: Ink}, {list: all, must_include: [Ink]}]"})
    assert (merge(suite, "one"), fresh(suite)) == ([], list(CASES))


@pytest.mark.parametrize("resolution", ["ours", "neither"])
def test_a_cassette_that_both_branches_rewrote_is_stale(suite, resolution):
    """Git joins the lines of the two `watch` files without a conflict, which would name just the merged files."""
    for name, file in (("one", "pipeline/a"), ("two", "pipeline/e")):
        git(suite, "checkout", "start")
        (suite.root / "cassettes/sandbox/tea.yaml").unlink()
        branch(suite, name, {file: "1"})
    assert "cassettes/sandbox/tea.yaml" in merge(suite, "one", resolution)
    assert fresh(suite) == []
    assert_mended(suite)


def test_undoing_an_edit_needs_no_recording_and_leaves_nothing_to_confirm(suite):
    suite.write("pipeline/a", "1")
    assert_mended(suite)
    suite.write("pipeline/a", "0")
    assert fresh(suite) == list(CASES)
    assert (suite.run("--record").code, git(suite, "status", "--short")) == (0, "")


def test_a_file_that_only_a_later_recording_used_goes_on_counting(project, monkeypatch):
    own_code(project, "import os\nif os.environ.get('EXTRA'): __import__('extra')")
    project.write("extra.py", "")
    assert project.run("--record").code == 0
    monkeypatch.setenv("EXTRA", "1")
    assert project.run("--record").code == 0
    project.write("extra.py", "EDITED = True")
    assert "the file extra.py changed" in project.run().text


def test_a_confirmation_is_not_for_another_recording_of_the_case(suite):
    suite.edit("transcripts/tea.yaml", "like", "love")
    suite.write("pipeline/a", "1")
    commit(suite)
    git(suite, "checkout", "HEAD~", "--", "transcripts/tea.yaml")
    assert_mended(suite)
    suite.write("pipeline/a", "2")
    assert_mended(suite)
    git(suite, "checkout", "HEAD~", "--", "cassettes/sandbox/tea.yaml")
    assert fresh(suite) == ["bees", "wool"]


def test_a_new_deployment_that_behaves_the_same_changes_one_file(suite):
    suite.config(SANDBOX + 'watch = ["pipeline/*"]\nidentity = "echo v2"')
    assert suite.run("--record").code == 0
    assert git(suite, "status", "--short", "cassettes").split() == ["??", CONFIRMED]
    assert suite.run().record["identity"] == "v2"
    suite.write("pipeline/a", "1")
    assert "never deployed" in suite.run("--record").text


def test_confirmations_of_a_newer_format_are_refused_and_kept(suite):
    suite.write(CONFIRMED, newer := '{"version": 99}')
    for mode, code in (([], 3), (["--record"], 2)):
        result = suite.run(*mode)
        assert (result.code, "Upgrade memcontract" in result.text) == (code, True)
    assert suite.read(CONFIRMED) == newer


APP = """
import importlib, json, os, urllib.request

def remember(user_id, text):
    prompts, _ = map(importlib.import_module, ["prompts", "storing"])
    body = json.dumps({"model": "m", "messages": [{"role": "user", "content": f"{prompts.KEEP} {user_id}: {text}"}]})
    request = urllib.request.Request(os.environ["MODEL_URL"] + "/chat/completions", body.encode())
    NOTES[user_id].append(json.load(urllib.request.urlopen(request))["choices"][0]["message"]["content"])
"""


def test_files_that_own_code_imports_and_its_model_calls(project):
    def answer(body):
        return 200, {"id": os.urandom(9).hex(), "choices": [{"message": {"content": "Likes oolong"}}]}

    with chat_server(answer) as model:
        own_code(project, APP, target=f"models = {{MODEL_URL = {json.dumps(model.url)}}}")
        project.write("prompts.py", 'KEEP = "Keep"')
        project.write("storing.py", "")
        start(project)
        assert "the file storing.py" in project.read("cassettes/app/tea.yaml")
        branch(project, "one", {"prompts.py": 'KEEP = "Note down"'}, "--record")
        branch(project, "two", {"storing.py": "TIDY = True"}, "--record")
        assert git(project, "diff", "--name-only", "start", "cassettes").split() == ["cassettes/app/confirmed.jsonl"]
        assert merge(project, "one") == []
        assert fresh(project) == []
        model.requests.clear()
        assert_mended(project)
        assert (project.run("--rerun").code, model.requests) == (0, [])
