"""The `http` adapter, by config alone, against the built-in adapter on real Hindsight."""

import shutil
import tomllib
from collections import Counter
from pathlib import Path

import pytest

import memcontract
from memcontract.testing import CHECKS
from tests.support.conformance import applies

pytestmark = pytest.mark.live

ROOT = Path(__file__).parents[2]
EXAMPLE = (ROOT / "examples" / "http-hindsight" / "memcontract.toml").read_text(encoding="utf-8")
TARGET = tomllib.loads(EXAMPLE)["targets"]["hindsight-http"]
UNCLAIMED = {"users", "update-metadata", "operators", "agents", "sessions", "teams", "expiry"}
BUILT_IN = '[targets.built-in]\nadapter = "hindsight"\nbase_url = "${HINDSIGHT_URL}"\nrun_timeout = "5m"\n'


@pytest.fixture(autouse=True)
def _address(hindsight_url, monkeypatch):
    monkeypatch.setenv("HINDSIGHT_URL", hindsight_url)


def test_the_projects_suite_gives_the_same_findings(tmp_path):
    for folder in ("transcripts", "expectations"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    # The cases say what they expect of the project's own targets, so those names must exist.
    project = (ROOT / "memcontract.toml").read_text(encoding="utf-8")
    (tmp_path / "memcontract.toml").write_text(f"{project}\n{EXAMPLE}\n{BUILT_IN}", encoding="utf-8")

    def results(target):
        record = memcontract.run(tmp_path, target=target, mode="live")
        return {case.id: (case.outcome, [(f.kind, f.step, f.path) for f in case.findings]) for case in record.cases}

    by_config, built_in = results("hindsight-http"), results("built-in")
    assert by_config == built_in
    outcomes = [outcome for outcome, _ in built_in.values()]
    # Without a model Hindsight keeps all that is said, so some cases fail: both kinds of result are compared.
    print(Counter(outcomes))
    assert outcomes.count("passed") >= 5
    assert outcomes.count("failed") >= 1
    assert "error" not in outcomes
    assert not [*(tmp_path / ".memcontract" / "ledger").glob("*.json")]


@pytest.mark.parametrize("check", [check for check in CHECKS if check != "metadata"])
def test_it_conforms(check):
    assert applies(check, many=110, **TARGET) == (check not in UNCLAIMED)


def test_the_kit_finds_that_hindsight_takes_only_text_as_metadata():
    # The built-in adapter encodes and decodes other values, which a template cannot.
    with pytest.raises(AssertionError, match=r"422.*valid string"):
        applies("metadata", **TARGET)
