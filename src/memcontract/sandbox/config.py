"""Reads the sandbox's settings from a target's options and the file that they may name."""

import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from memcontract.base.errors import KeyPath, Location, Problem, UsageError
from memcontract.base.files import read_text
from memcontract.base.yaml_io import line_at
from memcontract.model.validation import about_option, explain
from .settings import SandboxSettings


def load_settings(options: Mapping[str, Any], root: Path) -> SandboxSettings:
    """`options` win over the keys of the file that their `config` names."""
    own = dict(options)
    name = own.pop("config", "")
    if not isinstance(name, str):
        problem = Problem("this must be the name of a file", 'Write it like config = "pipeline.toml".', key=("config",))
        raise UsageError([about_option(problem)])
    text = read_text(root / name, name) if name else ""
    try:
        return SandboxSettings.model_validate(_parse(text, name) | own)
    except ValidationError as error:
        raise UsageError(
            about_option(problem)
            if problem.key and problem.key[0] in own
            else problem.at(_place(text, name, problem.key))
            for problem in explain(error, SandboxSettings)
        ) from None


class _TextLoader(yaml.BaseLoader):
    """Leaves every scalar as text, so that a keyword such as `no` or `007` stays as typed."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        first = {key.value: key for key, _ in reversed(node.value)}
        for key, _ in node.value:
            if first[key.value] is not key:
                raise yaml.MarkedYAMLError(problem=f"the key `{key.value}` is repeated", problem_mark=key.start_mark)
        return mapping


def _parse(text: str, name: str) -> dict[str, Any]:
    suffix = Path(name).suffix.lower()
    try:
        if suffix in (".yaml", ".yml"):
            data = yaml.load(text, _TextLoader)
        else:
            data = json.loads(text) if suffix == ".json" else tomllib.loads(text)
    except (ValueError, yaml.YAMLError, RecursionError) as error:
        lines = re.findall(r"line (\d+)", str(error))
        cause = getattr(error, "problem", None) or str(error).partition("\n")[0]
        raise UsageError(
            f"cannot read the sandbox's settings: {cause}",
            "The file is TOML, unless its name ends in .yaml, .yml or .json.",
            line_at(text, name, int(lines[-1]) if lines else None),
        ) from None
    if not isinstance(data or {}, dict):
        raise UsageError("the sandbox's settings must be keys with values", location=Location(name))
    return data or {}


def _place(text: str, name: str, path: KeyPath) -> Location:
    """The line at which the keys of `path` have all appeared, in their order."""
    at = 0
    for key in path:
        if isinstance(key, str) and (
            found := re.compile(rf"(?m)^[^#\n]*?(?<!\w){re.escape(key)}(?!\w)").search(text, at)
        ):
            at = found.start()
    return line_at(text, name, text.count("\n", 0, at) + 1)
