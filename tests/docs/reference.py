"""Writes the manual's reference tables from the code. Usage: python -m tests.docs.reference

A comment such as `<!-- generated: target -->` marks the table that follows it. To change a row, edit the description
of the field or the help of the option, and run this again.
"""

import importlib
import json
import re
from typing import Literal, get_args, get_origin

import click
import yaml

from memcontract.base.files import write_atomic
from memcontract.base.wording import describe_duration
from memcontract.checks.registry import OnList, OnRead, OnSearch, OnWrite
from memcontract.cli import COMMANDS_BY_JOB, cli
from memcontract.model.base import seconds
from memcontract.model.requests import SearchSettings
from memcontract.model.step import Step
from memcontract.steps.syntax import STEP_TYPES
from memcontract.suite.load import PACK
from tests.docs.pages import PAGES, ROOT

_MARKED = re.compile(r"^(<!-- generated: (\S+) -->\n)(?:\|.*\n)*", re.M)
_MODELS = {
    "config": "model.config:Config",
    "target": "model.config:Target",
    "gate": "model.gate_settings:GateSettings",
    "case": "model.case:Expectations",
    "search": "model.requests:SearchSettings",
    "writes": "checks.registry:OnWrite",
    "sandbox": "sandbox.settings:SandboxSettings",
    "engram": "adapters.engram:EngramOptions",
    "graphiti": "adapters.graphiti_setup:GraphitiOptions",
    "hindsight": "adapters.hindsight_options:HindsightOptions",
    "langgraph": "adapters.langgraph_options:LangGraphOptions",
    "mem0": "adapters.mem0:Mem0Options",
    "mem0-platform": "adapters.mem0_platform:Mem0PlatformOptions",
    "pgvector": "adapters.pgvector_options:PgvectorOptions",
    "zep": "adapters.zep:ZepOptions",
}


def regenerated(text):
    return _MARKED.sub(lambda marked: marked[1] + table(marked[2]), text)


def table(name):
    if name in _MODELS:
        module, _, model = _MODELS[name].partition(":")
        rows = _keys(getattr(importlib.import_module(f"memcontract.{module}"), model).model_fields)
    elif name.endswith("-options"):
        rows = _options(name.removesuffix("-options"))
    else:
        rows = {"commands": _commands, "steps": _steps, "reads": _reads, "pack": _pack, "action": _action}[name]()
    head, *body = ("| " + " | ".join(row) + " |\n" for row in rows)
    return head + "|---" * head.count(" |") + "|\n" + "".join(body)


def _code(words):
    return ", ".join(f"`{word}`" for word in words)


def _keys(fields):
    yield "Key", "Meaning"
    for name, field in fields.items():
        if name != "version":
            yield f"`{field.alias or name}`", _meaning(name, field)


def _meaning(name, field):
    assert field.description, f"the key `{name}` needs a description"
    sentences = [field.description]
    choices = _choices(field.annotation)
    if any(f"`{choice}`" not in field.description for choice in choices):
        sentences.append(f"Values: {_code(choices)}.")
    default = None if field.is_required() else field.get_default(call_default_factory=True)
    if default and any(getattr(each, "func", None) is seconds for each in field.metadata):
        default = describe_duration(default)
    if default and isinstance(default, str | int | float | tuple):
        written = default if isinstance(default, str) else json.dumps(default)
        sentences.append(f"Default: `{written}`.")
    return " ".join(sentences)


def _choices(annotation):
    if get_origin(annotation) is Literal:
        return get_args(annotation)
    return [choice for inner in get_args(annotation) for choice in _choices(inner)]


def _steps():
    told_elsewhere = {
        key for model in (Step, SearchSettings, OnWrite, OnSearch, OnList) for key in model.model_fields
    } | {"means", "within"}
    yield "Step", "Does", "Also takes"
    for verb, step in STEP_TYPES.items():
        own = step.model_fields[verb]
        assert own.description, f"the step `{verb}` needs a description"
        written = ": ".join([verb, *_choices(own.annotation)]) if get_origin(own.annotation) is Literal else verb
        yield f"`{written}`", own.description, _code(k for k in step.model_fields if k not in {verb, *told_elsewhere})


def _reads():
    """In the order in which the checks are registered; pydantic keeps their fields in the reverse."""
    yield from _keys(dict(reversed(OnRead.model_fields.items())))
    for model, only in ((OnSearch, "Searches only."), (OnList, "Listings only.")):
        for check in model.__bases__[1:]:
            for name, field in check.model_fields.items():
                yield f"`{name}`", f"{_meaning(name, field)} {only}"


def _commands():
    yield "Command", "Job"
    for commands in COMMANDS_BY_JOB.values():
        yield from ((f"`{name}`", summary) for name, summary in commands.items())


def _options(command):
    """Those of `run`; for another command, those that `run` lacks."""

    def options_of(name):
        return {each.opts[0]: each for each in cli.get_command(None, name).params if isinstance(each, click.Option)}

    shared = {} if command == "run" else options_of("run")
    yield "Option", "Effect"
    for flag, option in options_of(command).items():
        if flag not in shared:
            yield f"`{flag} {option.metavar}`" if option.metavar else f"`{flag}`", option.help


def _pack():
    by_tag = {}
    for path in sorted((PACK / "expectations").glob("*.yaml")):
        _, subject, *_ = yaml.safe_load(path.read_text(encoding="utf-8"))["tags"]
        by_tag.setdefault(subject, []).append(path.stem)
    yield "Tag", "Cases"
    yield from ((f"`{tag}`", _code(cases)) for tag, cases in by_tag.items())


def _action():
    yield "Input", "Meaning"
    for name, given in yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))["inputs"].items():
        yield f"`{name}`", given["description"] + (f" Default: `{given['default']}`." if given["default"] else "")


if __name__ == "__main__":
    for page in PAGES:
        old = page.read_text(encoding="utf-8")
        if (new := regenerated(old)) != old:
            write_atomic(page, new)
            print(f"Wrote {page}")
