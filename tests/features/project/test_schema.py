import json
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft7Validator
from pydantic import ValidationError

from memcontract.base.yaml_io import parse_yaml
from memcontract.features.project.schema import schemas
from memcontract.model.base import Plain
from memcontract.model.config import Config
from memcontract.model.transcript import Transcript
from memcontract.steps.syntax import ExpectationsFile
from tests.docs.files import load_yaml

ROOT = Path(__file__).parents[3]
VALIDATORS = {kind: Draft7Validator(schema) for kind, schema in schemas().items()}
FRAMES = {
    "case": ("expectations", ExpectationsFile, "{steps: [{list: all}], %s}"),
    "step": ("expectations", ExpectationsFile, "steps: [{%s}]"),
    "matcher": ("expectations", ExpectationsFile, "steps: [{list: all, must_include: %s}]"),
    "conversation": ("transcript", Transcript, "conversations: {one: %s}"),
    "target": ("config", Config, "[targets.one]\nadapter = 'sandbox'\n%s"),
}
GOOD = {
    "case": ["tags: smoke", "pending: a reason", "pending: [a, {reason: b, step: 1}]", "scope: {properties: {n: 7}}"],
    "step": [
        *("add: a, operations: none", "add: a, operations: {create: 2, delete: {forbidden: tea}}"),
        *("seed: tea", "seed: [tea, 42, {generate: 3}, {text: [tea, {filler: 2KB}]}]", "wait: 2s", "wait: 0.5"),
        *("search: tea, topics: a, relevant: tea, metrics: {mrr: 1}", "search: 1984, ranks_above: [a, {exact: b}]"),
        *("list: all, results: 0, as: ana", "parallel: [{add: a}, {delete: b}]", "repeat: 2, steps: [{add: a}]"),
        "list: all, grounded: yes",
    ],
    "matcher": ["tea", "[1.10, true]", "{text: a, unless: [b, c]}", "{any_of: a, count: 2}", "{date: 2026-03-10}"],
    "conversation": [
        *("[{user: hi}, {Assistant: 7}]", "{at: 2026-03-10, messages: [{role: User, content: hi, name: Ana}]}"),
        "[{user: [hi, {filler: 2KB}, {type: text, text: bye}], at: 2026-03-10T09:00:00Z}]",
        "[{role: assistant, content: null, refusal: null, tool_calls: [{id: a}]}, {user: a, tool_calls: null}]",
    ],
    "target": [
        "watch = 'a'",
        "allow = 'purge'",
        "settle = 2",
        "run_timeout = '1.5 min'",
        "background = {generate = 9}",
    ],
}
BAD = {
    "case": ["tag: smoke", "pending: {step: 1}", "pending: {reason: a, kind: slow}", "targets: {a: {skipp: b}}"],
    "step": [
        *("ad: a", "add: a, search: b", "add: a, operations: some", "add: a, operations: {}", "seed: []"),
        *("search: a, must_includ: b", "search: a, limit: 0", "search: a, within: null", "wait: soon", "list: some"),
    ],
    "matcher": ["{txt: a}", "{}", "{text: a, unless: {top: 1}}", "{any_of: []}", "{text: a, count: {least: 1}}"],
    "conversation": ["[]", "[hi]", "[{usr: hi}]", "[{role: boss, content: hi}]", "{at: May, messages: [{user: hi}]}"],
    "target": ["api_key = 'a'", "allow = ['all']", "run_timeout = 0", "base_url = 1", "search = {limits = 5}"],
}


def verdicts(frame, part):
    """Whether memcontract accepts the file, and whether an editor does."""
    kind, model, text = FRAMES[frame]
    text %= part
    try:
        model.model_validate(tomllib.loads(text) if kind == "config" else parse_yaml(text, kind, Plain))
    except ValidationError:
        loads = False
    else:
        loads = True
    return loads, VALIDATORS[kind].is_valid(tomllib.loads(text) if kind == "config" else load_yaml(text))


@pytest.mark.parametrize(("frame", "part"), [(frame, part) for frame, parts in GOOD.items() for part in parts])
def test_every_shorthand_is_accepted(frame, part):
    assert verdicts(frame, part) == (True, True)


@pytest.mark.parametrize(("frame", "part"), [(frame, part) for frame, parts in BAD.items() for part in parts])
def test_mistakes_are_refused(frame, part):
    assert verdicts(frame, part) == (False, False)


def test_every_file_that_the_project_ships_is_valid():
    for kind, folder in (("expectations", "expectations"), ("transcript", "transcripts")):
        paths = [*(ROOT / folder).rglob("*.yaml"), *(ROOT / "src").rglob(f"{folder}/*.yaml")]
        assert len(paths) > 40
        assert [path for path in paths if not VALIDATORS[kind].is_valid(load_yaml(path.read_text("utf-8")))] == []
    VALIDATORS["config"].validate(tomllib.loads((ROOT / "memcontract.toml").read_text("utf-8")))


def test_the_command_prints_and_writes_valid_schemas(project):
    assert project.cli("schema", "--write", "schemas").code == 0
    for kind, schema in json.loads(project.cli("schema").out).items():
        Draft7Validator.check_schema(schema)
        assert json.loads(project.cli("schema", kind).out) == schema == VALIDATORS[kind].schema
        assert json.loads(project.read(f"schemas/{kind}.schema.json")) == schema
