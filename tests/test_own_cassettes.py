"""The project's own suite replays, for every target, with none of the services' libraries."""

import subprocess
import sys
import tomllib

import pytest

from tests.support.own_suite import ROOT, copy_suite, verdicts

TARGETS = tomllib.loads((ROOT / "memcontract.toml").read_text(encoding="utf-8"))["targets"]
REAL_SERVICES = ("hindsight", "mem0", "pgvector", "langgraph")


@pytest.fixture
def suite(project):
    return copy_suite(project)


def test_every_target_replays_without_the_extras(suite):
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["mem0", "psycopg", "langgraph", "openai", "numpy"]))  # importing them now fails
from memcontract.cli import invoke
sys.exit(max(invoke(["run", "--target", target]) for target in {[*TARGETS]!r}))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=suite.root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_twenty_cases_run_on_every_real_service(suite):
    runs = [verdicts(suite.run("--target", target)) for target in REAL_SERVICES]
    judged = [{case for case, (outcome, _) in run.items() if outcome in ("passed", "pending")} for run in runs]
    assert len(set.intersection(*judged)) >= 20


@pytest.mark.parametrize("target", ["hindsight", "hindsight-verbatim"])
def test_the_recorded_http_gives_the_same_findings_as_the_histories(suite, target):
    wire, replayed = suite.run("--target", target, "--wire"), suite.run("--target", target)
    assert wire.code == 0, wire.text
    assert wire.findings
    assert verdicts(wire) == verdicts(replayed)
