"""The GitHub Action's step, and the CI examples, without a runner. tests/live has the installation and actionlint."""

import re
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


def test_the_nightly_pattern_finds_a_lone_artifact_which_has_no_folder(project, runner):
    project.cli("run", "--live", "--json", "shards/record.json")
    pattern = re.search(r"shards/\S+", (ROOT / "examples/ci/github/nightly-gate.yml").read_text())[0]
    assert run_step(project.root, runner, command="report", args=pattern).code == 0


def needing_its_library(prefix, program):
    """A stand-in for a Python that was moved from where it was built: it starts only if told where its library is."""
    path = prefix / "bin" / "python"
    path.parent.mkdir(parents=True)
    path.write_text(
        f'#!/bin/sh\ncase ":$LD_LIBRARY_PATH:" in *":{prefix}/lib:"*) exec {program} "$@";; esac\nexit 127\n'
    )
    path.chmod(0o755)
    return path


def test_a_python_outside_the_hosted_tool_cache_starts_and_so_does_an_earlier_steps(project, runner):
    programs = runner / "memcontract-environment" / "bin"
    earlier = needing_its_library(runner / "_tool/3.11", (programs / "memcontract").resolve())
    (programs / "memcontract").unlink()
    for name in ("python", "memcontract"):
        (programs / name).symlink_to(earlier)
    python = needing_its_library(runner / "_tool/3.12", sys.executable)
    assert run_step(project.root, runner, python, command="sweep").outputs["exit-code"] == "0"


def test_every_pinned_action_runs_on_node_24():
    first = {"checkout": 5, "setup-python": 6, "upload-artifact": 6, "download-artifact": 7}
    text = "".join(path.read_text() for path in (ROOT / "action.yml", *WORKFLOWS, *(ROOT / "docs").rglob("*.md")))
    pinned = re.findall(r"actions/([\w-]+)@v(\d+)", text)
    assert {name for name, _ in pinned} == set(first)
    assert [(name, major) for name, major in pinned if int(major) < first[name]] == []


def test_every_live_job_ends_with_a_sweep_of_all_targets_that_always_runs():
    jobs = [job for path in WORKFLOWS for job in files.load_yaml(path.read_text())["jobs"].values()]
    endings = [(job["steps"][-1].get("if"), job["steps"][-1].get("with")) for job in jobs if "--live" in str(job)]
    assert endings == [("${{ always() }}", {"command": "sweep"})] * 3
    gitlab = files.load_yaml((ROOT / "examples/ci/gitlab-ci.yml").read_text())
    bases = [gitlab[job["extends"]] for job in gitlab.values() if "--live" in str(job)]
    assert [base.get("after_script") for base in bases] == [["memcontract sweep"]] * 2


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
