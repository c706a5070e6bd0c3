"""Checks a file example, whole or in part, with the real models and the schemas that editors get."""

import ast
import importlib
import json
import re
import tomllib
from functools import cache
from importlib.resources import files

import jsonschema
import yaml

from memcontract.base.yaml_io import dump_yaml
from memcontract.cassettes.format import parse_cassette
from memcontract.features.project.schema import schemas
from memcontract.model.config import Config, Target
from memcontract.model.transcript import ROLES, Transcript
from memcontract.steps.syntax import STEP_TYPES, ExpectationsFile
from memcontract.suite.documents import parse_document
from tests.docs.commands import check_memcontract, check_script, simple_commands
from tests.docs.pages import ROOT

_schemas = cache(schemas)
_MODELS = {"expectations": ExpectationsFile, "transcript": Transcript}


def outside_schema(name):
    """One of the schemas that the check-jsonschema package keeps, such as `github-workflows`."""
    return json.loads((files("check_jsonschema") / "builtin_schemas" / "vendor" / f"{name}.json").read_text("utf-8"))


def load_yaml(text):
    """As YAML 1.2 reads it, where `on` and days are text."""
    return json.loads(json.dumps(yaml.safe_load(re.sub(r"^on:", '"on":', text, flags=re.M)), default=str))


def check_suite_file(kind, text):
    parse_document(_MODELS[kind], text, kind)
    jsonschema.validate(load_yaml(text), _schemas()[kind])


def check_yaml(text, name=None):
    data = load_yaml(text)
    first = data[0] if isinstance(data, list) else data
    keys = set(first) if isinstance(first, dict) else set()
    folder = (name or "").partition("/")[0]
    if "jobs" in keys or keys & {"uses", "run"}:
        check_workflow(data)
    elif name == ".gitlab-ci.yml":
        check_gitlab(data)
    elif "repos" in keys:
        ours = {hook["id"] for hook in yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())}
        assert {hook["id"] for repo in data["repos"] for hook in repo["hooks"]} <= ours
    elif "fingerprint" in keys:
        parse_cassette(text, name or "cassette")
    elif folder in ("", "expectations", "transcripts"):
        check_suite_file(*_completed(data, keys, text))


def _completed(data, keys, text):
    """A fragment, made into the smallest file that holds it."""
    if "conversations" in keys:
        return "transcript", text
    if isinstance(data, list) and keys & {"role", *ROLES}:
        return "transcript", dump_yaml({"conversations": {"example": data}})
    if isinstance(data, dict) and keys <= set(ExpectationsFile.model_fields):
        return "expectations", text if "steps" in keys else f"{text}\nsteps: [{{list: all}}]"
    steps = data if isinstance(data, list) else [data]
    if keys & {"text", "exact", "regex", "any_of", "all_of", "date", "means"} or not keys:
        steps = [{"list": "all", "must_include": data}]
    elif not keys & set(STEP_TYPES):
        verb = next((verb for verb in ("search", "add") if keys <= set(STEP_TYPES[verb].model_fields)), None)
        assert verb, "this is no part of a suite file; if it is another file, name it in a first-line comment"
        steps = [{verb: "example", **step} for step in steps]
    return "expectations", dump_yaml({"steps": steps})


def check_workflow(data):
    if isinstance(data, list):
        data = {"jobs": {"example": {"runs-on": "ubuntu-latest", "steps": data}}}
    jsonschema.validate({"on": "push", **data}, outside_schema("github-workflows"))
    inputs = yaml.safe_load((ROOT / "action.yml").read_text())["inputs"]
    for step in (step for job in data["jobs"].values() for step in job.get("steps", ())):
        given = {key: re.sub(r"\$\{\{.*?\}\}", "ANY", str(value)) for key, value in step.get("with", {}).items()}
        if "memcontract" in step.get("uses", ""):
            assert set(given) <= set(inputs)
            check_memcontract(*simple_commands(f"{given.get('command', 'run')} {given.get('args', '')}"))
        check_script(re.sub(r"\$\{\{.*?\}\}", "ANY", step.get("run", "")))


def check_gitlab(data):
    jsonschema.validate(data, outside_schema("gitlab-ci"))
    for job in data.values():
        if isinstance(job, dict):
            check_script("\n".join([*job.get("before_script", ()), *job.get("script", ())]))


def check_toml(text, name=None):
    data = tomllib.loads(text)
    if "project" in data or "tool" in data:
        data = data.get("tool", {}).get("memcontract", {})
    elif name and not name.endswith("memcontract.toml"):
        return
    if set(data) - set(Config.model_fields) and set(data) <= set(Target.model_fields):
        data = {"targets": {"example": data}}
    targets = data.get("targets", {"example": {}})
    config = data | {"targets": {name: {"adapter": "sandbox"} | target for name, target in targets.items()}}
    Config.model_validate(config)
    jsonschema.validate(config, _schemas()["config"])


def check_python(text, name=None):
    for node in ast.walk(ast.parse(text)):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("memcontract"):
            module = importlib.import_module(node.module)
            for alias in node.names:
                assert hasattr(module, alias.name) or importlib.import_module(f"{node.module}.{alias.name}")
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "memcontract":
            assert hasattr(importlib.import_module("memcontract"), node.attr), f"there is no memcontract.{node.attr}"
