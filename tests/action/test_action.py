"""The GitHub Action's step, and the CI examples, without a runner. tests/live has the installation and actionlint."""

import sys
from pathlib import Path

import jsonschema
import pytest

from tests.docs import files
from tests.docs.pages import ROOT
from tests.support.action import run_step
from tests.support.print_shop import configure, write_shop

WORKFLOWS = sorted((ROOT / "examples/ci/github").glob("*.yml"))
REPORTS = ["junit.xml", "record.json", "report.html", "summary.md"]


@pytest.fixture
def runner(project, tmp_path):
    """A runner's scratch folder, in which an earlier step has installed memcontract."""
    programs = tmp_path / "runner" / "memcontract-environment" / "bin"
    programs.mkdir(parents=True)
    (programs / "memcontract").symlink_to(Path(sys.executable).with_name("memcontract"))
    write_shop(project)
    return tmp_path / "runner"


def test_a_failure_is_annotated_summarised_and_handed_on(project, runner):
    configure(project, "stale-after-correction")
    step = run_step(project.root, runner, args="'press-*' --live")
    assert (step.code, step.outputs["exit-code"]) == (1, "1")
    assert "::error file=expectations/press-bed.yaml,line=6," in step.log
    assert step.summary.startswith("### ❌ memcontract: failed")
    assert sorted(path.name for path in Path(step.outputs["reports"]).iterdir()) == REPORTS


def test_record_files_are_found_by_pattern(project, runner):
    for shard in (1, 2):
        project.cli("run", "--live", "--shard", f"{shard}/2", "--json", f"shards/{shard}/record.json")
    step = run_step(project.root, runner, command="report", args="shards/*/record.json")
    assert step.code == 0
    assert "**2 passed**" in step.summary


@pytest.mark.parametrize("args", ["ink; touch made $(touch made)", "'unclosed"])
def test_arguments_are_never_shell_code(project, runner, args):
    step = run_step(project.root, runner, args=args)
    assert (step.code, step.outputs["reports"], step.summary) == (2, "", "")
    assert "::error" in step.log
    assert not (project.root / "made").exists()


def test_the_action_and_the_examples_fit_their_schemas_and_our_commands():
    jsonschema.validate(files.load_yaml((ROOT / "action.yml").read_text()), files.outside_schema("github-actions"))
    files.check_gitlab(files.load_yaml((ROOT / "examples/ci/gitlab-ci.yml").read_text()))
    assert len(WORKFLOWS) == 3
    for workflow in WORKFLOWS:
        files.check_workflow(files.load_yaml(workflow.read_text()))


def test_the_pull_request_workflow_needs_no_secret():
    assert "secrets." not in (ROOT / "examples/ci/github/pr-smoke.yml").read_text()
