"""What format 2 wrote opens, whole and fresh, in this release. The folder `v2` is never regenerated."""

import json
import shutil
from pathlib import Path

import pytest

import memcontract
from memcontract.cassettes.format import parse_cassette
from memcontract.cassettes.http_file import body_of, parse_http
from tests.support.project import Project

JARS = [f"Jar {number}" for number in range(1, 10)]
AT_THE_END = ["Jar 1", *JARS[2:], "I keep bees."]
LISTINGS = [JARS, ["Cup 1"], [*JARS, "I keep bees."], ["Cup 1", "I own a kayak."], AT_THE_END, AT_THE_END]


@pytest.fixture
def old(tmp_path):
    return Project(shutil.copytree(Path(__file__).parent / "v2", tmp_path / "old"))


@pytest.mark.parametrize("target", ["local", "served"])
def test_the_cassettes_are_fresh_through_their_confirmations(old, target):
    assert old.run("--target", target).code == 0
    (old.root / "cassettes" / target / "confirmed.jsonl").unlink()
    assert "the watch file notes.txt changed" in old.run("--target", target).text


def test_the_baseline_is_still_comparable_and_the_verdict_still_verifies(old):
    assert old.run(command="gate").record["gate"]["verdict"] == "passed"
    assert old.cli("gate", "records/run.json").code == old.cli("verify", "records/verdict.json").code == 0
    assert old.cli("report", "records/verdict.json", "--html", "report.html").code == 0


@pytest.mark.parametrize(
    "file", ["cassettes/local/shelf.yaml", "cassettes/served/shelf.yaml", "records/run.json", "records/verdict.json"]
)
def test_every_listing_is_whole(old, file):
    if file.endswith(".json"):
        history = memcontract.read_record(old.root / file).cases[0].samples[0].history
    else:
        history = parse_cassette(old.read(file), file).samples[0]
    assert [[memory.text for memory in record.memories] for record in history.steps[:6]] == LISTINGS


def test_every_http_reply_is_whole(old):
    interactions = parse_http(old.read("cassettes/served/shelf.http.yaml"), "").interactions
    replies = [json.loads(body_of(each)) for each in interactions if each["request"]["uri"].endswith("/list")]
    listed = [sorted(memory["content"] for memory in reply["memories"]) for reply in replies]
    assert all(sorted(listing) in listed for listing in LISTINGS)


@pytest.mark.parametrize(
    ("file", "version", "command"),
    [
        ("cassettes/local/shelf.yaml", "version: 2", ["run"]),
        ("cassettes/local/confirmed.jsonl", '"version": 2', ["run"]),
        ("cassettes/served/shelf.http.yaml", "version: 2", ["run", "--target", "served", "--wire"]),
        ("records/run.json", '"version":2', ["report", "records/run.json"]),
    ],
)
def test_a_file_from_a_newer_format_says_to_upgrade(old, file, version, command):
    old.edit(file, version, version.replace("2", "99"))
    result = old.cli(*command)
    assert result.code in (2, 3)
    assert "format version 99" in result.text and "Upgrade memcontract" in result.text
