"""What format 1 wrote opens, whole, in this release. The folder `v1` is never regenerated."""

import json
import shutil
from pathlib import Path

import pytest

import memcontract
from memcontract.base.yaml_io import json_scalar, parse_yaml
from memcontract.cassettes.format import dump_cassette, parse_cassette
from memcontract.cassettes.playback import Playback
from memcontract.model.baseline import CaseBaseline
from tests.support.project import Project


@pytest.fixture
def old(tmp_path):
    return Project(shutil.copytree(Path(__file__).parent / "v1", tmp_path / "old"))


def is_within(stored, opened):
    """Whether nothing of `stored` was lost or changed. `opened` may have further keys."""
    if isinstance(stored, str) and isinstance(opened, dict):  # format 1 wrote an unchanged memory as its id
        return stored == opened["id"]
    if isinstance(stored, dict):
        return all(key in opened and is_within(value, opened[key]) for key, value in stored.items())
    if isinstance(stored, list):
        return len(stored) == len(opened) and all(map(is_within, stored, opened))
    return stored == opened


@pytest.mark.parametrize(("target", "writes"), [("local", "passed"), ("served", "skipped")])
def test_the_suite_is_valid_and_its_cassettes_are_fresh(old, target, writes):
    result = old.run("--target", target)
    outcomes = {case["id"]: case["outcome"] for case in result.record["cases"]}
    assert (result.code, outcomes) == (0, {"buffered": "passed", "shop/reads": "pending", "writes": writes})


def test_the_baseline_is_still_comparable_and_the_verdict_still_verifies(old):
    assert old.run(command="gate").record["gate"]["verdict"] == "passed"
    assert old.cli("gate", "records/run.json").code == old.cli("verify", "records/verdict.json").code == 0
    assert old.cli("report", "records/verdict.json", "--html", "report.html").code == 0


def test_nothing_is_lost_on_opening(old):
    for path in old.root.glob("records/*.json"):
        assert is_within(json.loads(path.read_text()), memcontract.read_record(path).model_dump(mode="json"))
    for path in old.root.glob("baselines/**/*.json"):
        opened = CaseBaseline.model_validate_json(path.read_text())
        assert is_within(json.loads(path.read_text()), opened.model_dump(mode="json"))
    for path in old.root.glob("cassettes/**/*.yaml"):
        text = path.read_text()
        if path.name.endswith(".http.yaml"):
            assert Playback(text, path.name).fingerprint
        else:
            stored, opened = parse_yaml(text, "", json_scalar), parse_cassette(text, path.name)
            assert parse_cassette(dump_cassette(opened)[0], path.name).samples == opened.samples
            whole = opened.model_dump(mode="json")
            for sample, history in zip(stored["samples"], opened.samples, strict=True):
                assert sample.pop("elapsed", []) == [record.elapsed for record in history.steps]
            assert is_within(stored, whole)


@pytest.mark.parametrize(
    ("file", "before", "after", "command"),
    [
        ("memcontract.toml", "default_target", "version = 99\ndefault_target", ["run"]),
        ("transcripts/talk.yaml", "version: 1", "version: 99", ["run"]),
        ("expectations/writes.yaml", "version: 1", "version: 99", ["run"]),
        ("cassettes/local/writes.yaml", "version: 1", "version: 99", ["run"]),
        ("baselines/local/writes.json", '"version": 1', '"version": 99', ["gate"]),
        ("records/run.json", '"version":1', '"version":99', ["report", "records/run.json"]),
    ],
)
def test_a_file_from_a_newer_format_says_to_upgrade(old, file, before, after, command):
    old.edit(file, before, after)
    result = old.cli(*command)
    assert result.code in (2, 3)
    assert "format version 99" in result.text
    assert "Upgrade memcontract" in result.text


@pytest.mark.parametrize("version", ["99", '"2.0"'])
def test_a_baseline_of_an_unknown_format_is_never_overwritten(old, version):
    old.edit("baselines/local/writes.json", '"version": 1', f'"version": {version}')
    assert old.cli("baseline", "--live").code == 2
    assert f'"version": {version}' in old.read("baselines/local/writes.json")
