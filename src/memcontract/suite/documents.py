"""One file's text becomes one model, or problems that each know their line."""

from collections.abc import Callable
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from memcontract.base.errors import KeyPath, Location, UsageError
from memcontract.base.yaml_io import locate, parse_yaml
from memcontract.model.base import Plain
from memcontract.model.validation import check_version, explain

Document = TypeVar("Document", bound=BaseModel)

YAML_SUFFIXES = (".yaml", ".yml")


def validate(model: type[Document], data: Any, place: Callable[[KeyPath], Location]) -> Document:
    if data is None:
        raise UsageError("the file is empty", "Write it, or remove it.", place(()))
    check_version(data, partial(place, ("version",)))
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problems = [problem.at(place(problem.key)) for problem in explain(error, model)]
        raise UsageError(sorted(problems, key=lambda each: (each.location and each.location.line) or 0)) from None


def parse_document(model: type[Document], text: str, name: str) -> Document:
    return validate(model, parse_yaml(text, name, Plain), partial(locate, text, name))


def inside(folder: Path, name: str) -> Path:
    """The path of `name` under `folder`, which it cannot leave by `..` or by a link."""
    relative = PurePosixPath(name.replace("\\", "/"))
    path = folder / relative
    if relative.is_absolute() or ".." in relative.parts or not name.isprintable() or _leads_out(folder, path):
        raise UsageError(f"`{name}` reaches outside the suite", f"Name a file under {folder.name}/.")
    return path


def _leads_out(folder: Path, path: Path) -> bool:
    try:
        linked = path.parent != folder or path.is_symlink()
        return linked and not path.resolve().is_relative_to(folder.resolve())
    except (OSError, RuntimeError):
        return True
