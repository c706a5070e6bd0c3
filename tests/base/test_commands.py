import ast
import re
import shlex
from pathlib import Path

import pytest

import memcontract
from memcontract.cli import cli
from tests.support.project import SANDBOX, Project
from tests.support.proxy import Reply
from tests.support.remote import TEA

PASSES = "steps: [{seed: I row.}, {list: all, must_include: row}]"


@pytest.mark.parametrize("cases", [["one"], ["one", "two"]])
@pytest.mark.parametrize("command", ["run", "gate", "baseline"])
def test_following_the_advice_from_outside_the_suite_turns_it_green(project, command, cases):
    for case in cases:
        project.case(case, PASSES)
    outside = Project(project.root.parent)
    for _ in range(3):
        result = outside.cli(command, "--config", "suite")
        if result.code == 0:
            break
        advice = re.search(r"memcontract ((?:run|gate|baseline) [^`\n]*--(?:record|live)[^`\n]*)", result.text)
        assert outside.cli(*shlex.split(advice[1])).code != 2
    assert result.code == 0


def test_one_commands_config_does_not_reach_the_next(project):
    project.case("one", PASSES)
    assert "--config" in project.cli("run", "--config", ".").text
    assert project.cli("run", "--config", ".", "--shard", "0/0").code == 2
    assert "--config" not in project.cli("run").text


def advice(result, command):
    """The arguments of the first such command that the output suggests."""
    return shlex.split(re.search(rf"memcontract ({command}\b[^`\n]*)", result.text)[1])


@pytest.mark.parametrize("command", ["run", "gate"])
def test_the_command_that_records_many_cases_keeps_to_the_selection(project, command):
    for case, tags in {"one": "smoke", "two": "smoke", "costly": "nightly"}.items():
        project.case(case, f"tags: [{tags}]\n{PASSES}")
    assert project.cli("baseline", "--live").code == 0
    assert project.cli(*advice(project.cli(command, "--tag", "smoke"), command)).code == 0
    assert sorted(path.stem for path in project.root.glob("cassettes/*/*")) == ["one", "two"]


@pytest.mark.parametrize("command", ["run", "gate", "baseline"])
def test_the_advice_mends_recorded_http_that_is_missing_beside_fresh_histories(remote, command):
    project = remote.project
    remote.target("deterministic = true")
    project.case("more", TEA, tea="My favourite tea is oolong.")
    assert project.cli("baseline", "--record").code == 0
    for path in project.root.glob("cassettes/t/*.http.yaml"):
        path.unlink()
    result = project.cli(command, "--wire")
    assert result.text.count("Record it with") == 1
    assert project.cli(*advice(result, command)).code == 0
    assert project.cli(command, "--wire").code == 0


def test_the_advice_of_import_and_shrink_works_from_outside_the_suite(project):
    project.config(SANDBOX + 'options = {fault = "silent-empty"}\n')
    outside = Project(project.root.parent)
    outside.write("chat.txt", "User: I like tea.\nAssistant: Good.\nUser: I live in Ghent.\nAssistant: Nice.\n")
    imported = outside.cli("import", "chat.txt", "--id", "x", "--must-include", "Ghent", "--live", "--config", "suite")
    shrunk = outside.cli(*advice(imported, "shrink"))
    assert outside.cli(*advice(shrunk, "run")).code == 1
    assert (project.root / "cassettes/sandbox/x.yaml").exists()


def test_a_warning_from_a_worker_thread_suggests_a_sweep_that_works_from_outside(remote):
    outside = Project(remote.project.root.parent)
    remote.proxy.rule = lambda call: Reply(403) if call.method == "DELETE" else None
    result = outside.cli("run", "--live", "--config", "suite")
    remote.proxy.rule = lambda call: None
    assert remote.held()
    assert (outside.cli(*advice(result, "sweep")).code, remote.held()) == (0, [])


@pytest.mark.parametrize("command", ["baseline", "gate"])
def test_the_run_that_should_show_why_nothing_passed_does_so(project, command):
    project.config(SANDBOX + SANDBOX.replace("targets.sandbox", "targets.other"))
    project.case("one", PASSES.replace("include: row", "include: sail"))
    outside, where = Project(project.root.parent), ["--target", "other", "--live", "--config", "suite"]
    outside.cli("baseline", *where)
    result = outside.cli(command, *where)
    shown = outside.cli(*shlex.split(re.search("`memcontract (run [^`]*)` shows why", result.text)[1]))
    assert (shown.code, 'no memory matches "sail"' in shown.text) == (1, True)


def test_the_advice_for_a_folder_with_no_suite_starts_one_there(tmp_path):
    (tmp_path / "my tests").mkdir()
    here = Project(tmp_path)
    assert here.cli(*advice(here.cli("run", "--config", "my tests"), "init")).code == 0
    assert here.cli("run", "--config", "my tests").code == 0


def test_a_program_that_names_its_suite_gets_advice_that_names_it_too(project):
    project.case("one", PASSES)
    reason = memcontract.run(project.root).cases[0].reason
    assert Project(project.root.parent).cli(*shlex.split(reason.partition("with: memcontract ")[2])).code == 0


def test_no_message_spells_a_command_out_by_itself():
    """One that does not come from `command_line` would lack the user's `--config`. Help texts and `init` may."""
    source = Path(memcontract.__file__).parent
    spelt = re.compile(rf"memcontract ({'|'.join(cli.list_commands(None))})\b")
    found = set()
    for path in source.rglob("*.py"):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        constants = {node for node in ast.walk(tree) if isinstance(node, ast.Constant)} - docstrings
        if any(spelt.search(str(node.value)) and "Example" not in node.value for node in constants):
            found.add(path.relative_to(source).as_posix())
    assert found == {"cli/init.py"}
