"""The workflows, the action and the hook, with the real tools. Needs actionlint on PATH, and a package index."""

import shutil
import subprocess
import sys

import pytest
import yaml

from tests.support.action import ROOT, run_step
from tests.support.print_shop import write_shop

pytestmark = pytest.mark.live


def actionlint(repository):
    assert shutil.which("actionlint"), "put actionlint on PATH"
    return subprocess.run(["actionlint", "-no-color"], cwd=repository, capture_output=True, text=True)


def test_the_workflows_pass_actionlint_against_the_actions_own_inputs(tmp_path):
    shutil.copytree(ROOT / "examples/ci/github", tmp_path / ".github/workflows")
    (tmp_path / "vendor/memcontract").mkdir(parents=True)
    shutil.copy(ROOT / "action.yml", tmp_path / "vendor/memcontract")
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    done = actionlint(tmp_path)
    assert (done.returncode, done.stdout) == (0, "")
    smoke = tmp_path / ".github/workflows/pr-smoke.yml"
    smoke.write_text(smoke.read_text().replace("args:", "arguments:"))
    assert 'input "arguments" is not defined' in actionlint(tmp_path).stdout


def test_the_action_installs_from_its_checkout(project, tmp_path):
    write_shop(project)
    step = run_step(project.root, tmp_path, args="--live")
    assert step.code == 0, step.log
    assert "**2 passed**" in step.summary


def test_the_pre_commit_hook_stops_a_broken_suite(project, tmp_path, monkeypatch):
    """pre-commit validates the manifest, and runs its hook with the memcontract under test."""
    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "cache"))
    pre_commit = [sys.executable, "-m", "pre_commit"]
    subprocess.run([*pre_commit, "validate-manifest", ROOT / ".pre-commit-hooks.yaml"], check=True)
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    hook |= {"language": "system", "entry": f"{sys.prefix}/bin/{hook['entry']}"}
    project.write(".pre-commit-config.yaml", yaml.safe_dump({"repos": [{"repo": "local", "hooks": [hook]}]}))
    write_shop(project)
    project.cli("run", "--record")
    subprocess.run(["git", "init", "-q", project.root], check=True)
    command = [*pre_commit, "run", "--all-files"]
    project.edit("transcripts/ink.yaml", "warm black", "cool grey")
    assert "stale" in subprocess.check_output(command, cwd=project.root, text=True)
    project.edit("expectations/ink.yaml", "must_include", "must_includ")
    assert subprocess.run(command, cwd=project.root).returncode == 1
