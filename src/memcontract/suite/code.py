"""The project's files that a target's settings lead to: modules, what they import, and config files. Nothing is run."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from memcontract.model.config import Target

_REFERENCE = re.compile(r"(\w+(?:\.\w+)*):[A-Za-z_][\w.]*")
_SETTINGS_FILE = re.compile(r"[^\n\0]{1,200}\.(ya?ml|json|toml|txt|md|sql|j2|jinja2?)", re.I)
_NAMES_A_STORE = re.compile(r"(^|_)(path|db|database|store|log|output)($|_)")


def code_files(root: Path, target: Target) -> list[str]:
    """By path from `root`."""
    texts = [*_texts(target.options, ""), ("adapter", target.adapter)]
    waiting = [file for _, text in texts if (match := _REFERENCE.fullmatch(text)) for file in _module(root, match[1])]
    found: set[Path] = set()
    while waiting:
        if (file := waiting.pop()) not in found:
            found.add(file)
            waiting += _imported(root, file)
    named = (text for key, text in texts if _SETTINGS_FILE.fullmatch(text) and not _NAMES_A_STORE.search(key))
    settings = {Path(text).as_posix() for text in named if not Path(text).is_absolute() and (root / text).is_file()}
    return sorted(settings | {file.relative_to(root).as_posix() for file in found})


def _texts(value: Any, key: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, Mapping):
        for name, item in value.items():
            yield from _texts(item, name)
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, key)


def _module(root: Path, name: str) -> list[Path]:
    return [file for folder in (root, root / "src") for file in _files_on_the_way(folder, name)]


def _files_on_the_way(folder: Path, name: str) -> Iterator[Path]:
    """Importing a module also runs each package above it."""
    for part in filter(str.isidentifier, name.split(".")):
        yield from filter(Path.is_file, (folder / f"{part}.py", folder / part / "__init__.py"))
        if not (folder := folder / part).is_dir():
            return


def _imported(root: Path, file: Path) -> Iterator[Path]:
    """Also by an import inside a function, which one run may never reach."""
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(file.read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError):
        return  # it may be written for a later Python; what it imports when it runs is noted in the cassette
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (found for alias in node.names for found in _module(root, alias.name))
        elif isinstance(node, ast.ImportFrom):
            for name in (f"{node.module or ''}.{alias.name}" for alias in node.names):
                if not node.level:
                    yield from _module(root, name)
                elif node.level <= len(file.relative_to(root).parents):
                    yield from _files_on_the_way(file.parents[node.level - 1], name)
