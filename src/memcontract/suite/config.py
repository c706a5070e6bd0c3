"""Finds and reads the config."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from memcontract.base.commands import command_line, given_config
from memcontract.base.credential_names import embedded_credentials, names_a_credential
from memcontract.base.errors import KeyPath, Location, Problem, UsageError
from memcontract.base.files import read_text
from memcontract.base.secrets import SECRET_NAME, without_secrets
from memcontract.base.wording import suggest
from memcontract.base.yaml_io import DEEPEST, line_at, pasting_remedy
from memcontract.model.config import Config
from .documents import validate

CONFIG_NAME = "memcontract.toml"

_TARGET_NAME = re.compile(r"\w[\w.-]{0,99}")
_KEY = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|([\w-]+))\s*(\.?)""")


@dataclass(frozen=True)
class ConfigFile:
    path: Path
    text: str

    @property
    def prefix(self) -> KeyPath:
        return ("tool", "memcontract") if self.path.name == "pyproject.toml" else ()

    def locate(self, path: KeyPath) -> Location:
        """The line that sets the longest start of `path`. tomllib keeps no positions."""
        wanted = [key for key in (*self.prefix, *path) if isinstance(key, str)]
        table: list[str] = []
        best, found = 0, None
        for number, line in enumerate(self.text.split("\n"), 1):
            if line.lstrip().startswith("["):
                keys = table = _dotted_key(line.lstrip().lstrip("["))
            else:
                keys = table + _dotted_key(line)
            if len(keys) > best and keys == wanted[: len(keys)]:
                best, found = len(keys), number
        return self.line(found)

    def line(self, number: int | None) -> Location:
        """With any value hidden that could be a key, since errors end up in CI logs."""
        location = line_at(self.text, self.path.name, number)
        shown = location.text or ""
        if secret := SECRET_NAME.search(shown.replace("_env", "____")):
            shown = shown[: secret.end()] + re.sub(r"=.*", "= ...", shown[secret.end() :])
        named = (key for key in re.finditer(r"""([\w-]+)["']?\s*=""", shown) if names_a_credential(key[1]))
        if key := next(named, None):
            shown = shown[: key.end()] + " ..."
        for literal in embedded_credentials(shown, False):
            shown = shown.replace(literal, "...")
        return Location(location.file, location.line, without_secrets(shown) or None)


def _dotted_key(text: str) -> list[str]:
    keys, position = [], 0
    while match := _KEY.match(text, position):
        keys.append(match[1] or match[2] or match[3])
        position = match.end()
        if not match[4]:
            break
    return keys


def find_config(start: Path) -> ConfigFile:
    """The nearest `memcontract.toml`, or `pyproject.toml` with `[tool.memcontract]`, at or above `start`."""
    if start.is_file() and start.suffix == ".toml":
        return ConfigFile(start, read_text(start, start.name))
    if not start.exists():
        raise UsageError(f"there is no {start}", "Name a suite's folder or its config file.")
    for folder in (start, *start.parents):
        for path in (folder / CONFIG_NAME, folder / "pyproject.toml"):
            if path.is_file():
                text = read_text(path, path.name)
                if path.name == CONFIG_NAME or re.search(r"^\s*\[\s*tool\.memcontract\b", text, re.M):
                    return ConfigFile(path, text)
    init = command_line("init", *([str(start)] if given_config() and start.is_dir() else ()))
    raise UsageError(f"there is no {CONFIG_NAME} in {start} or above it", f"Run `{init}` to start a suite.")


def parse_config(file: ConfigFile) -> Config:
    data = _parse_toml(file)
    for key in file.prefix:
        data = data.get(key, {})
    config = validate(Config, data, file.locate)
    problems = [
        Problem(
            f"`{name}` cannot name a target's folder", "Use letters, digits, - and _.", file.locate(("targets", name))
        )
        for name in config.targets
        if not _TARGET_NAME.fullmatch(name)
    ]
    if (default := config.default_target) and default not in config.targets:
        location = file.locate(("default_target",))
        problems.append(Problem(f"there is no target `{default}`", suggest(default, config.targets), location))
    if problems:
        raise UsageError(problems)
    return config


def _parse_toml(file: ConfigFile) -> Any:
    too_deep = UsageError(f"the file is nested past the limit of {DEEPEST} levels", "Flatten it.", file.line(None))
    try:
        data = tomllib.loads(file.text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        cause, _, place = str(error).partition(" (at ")
        match = re.match(r"line (\d+)", place)
        line = int(match[1]) if match else file.text.count("\n") + 1
        raise UsageError(
            f"this is not valid TOML: {cause[:1].lower()}{cause[1:]}",
            pasting_remedy(file.text, line)
            or "Each key stands once, as `key = value`, with text in straight quotes (single ones around a \\).",
            file.line(line),
        ) from None
    level: list[Any] = [data]
    for _ in range(DEEPEST):
        tables = [item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list)]
        level = [item for table in tables for item in table]
    if level:
        raise too_deep
    return data
