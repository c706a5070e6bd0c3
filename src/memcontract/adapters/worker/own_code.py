"""In the worker: tells the project's code from libraries, imports it from its source, and notes the files it uses."""

import asyncio
import importlib
import linecache
import os
import re
import sys
from collections.abc import Iterable
from functools import cache
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType
from typing import Any

from memcontract.base.errors import UsageError

_OURS = Path(__file__).resolve().parents[2]
_STANDARD_LIBRARY = Path(os.__file__).resolve().parent
_INSTALLED = re.compile(r".*[/\\](?:site|dist)-packages(?:[/\\]|$)")
_PROMPTS_AND_SETTINGS = (".txt", ".md", ".j2", ".jinja", ".jinja2", ".prompt", ".sql", ".yaml", ".yml", ".toml")
_MOST_FRAMES = 12


class OwnCode:
    def __init__(self) -> None:
        self._root = Path.cwd().resolve()
        self._repository = next((p for p in (self._root, *self._root.parents) if (p / ".git").exists()), self._root)
        self._packages: set[str] = set()
        self._new_files: list[str] = []
        self._written: set[str] = set()
        self._original: Path | None = None
        self._borrowed: Path | None = None

    def install(self, checkout: list[str] | None) -> None:
        """With a checkout, an editable install or a `PYTHONPATH` that leads into the original leads into the copy."""
        if checkout:
            self._repository, self._original = copy, original = Path(checkout[0]), Path(checkout[1])
            for index, folder in enumerate(map(_real, sys.path)):
                if (
                    folder.is_relative_to(original)
                    and not folder.is_relative_to(copy)
                    and _is_project_file(str(folder))
                ):
                    sys.path[index] = str(copy / folder.relative_to(original))
        sys.path[:0] = [str(folder) for folder in (self._root, self._root / "src") if folder.is_dir()]
        cached_code = SourceFileLoader.get_code

        def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
            # Cached bytecode is known by the second and size of its source, so a quick edit could go unseen.
            if not _is_project_file(loader.path):
                return cached_code(loader, name)
            self._note(loader.path)
            return loader.source_to_code(loader.get_data(loader.path), loader.path)

        SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
        sys.addaudithook(self._on_audit)

    def load(self, reference: str) -> Any:
        """What `module:name` points at."""
        module, _, attributes = reference.partition(":")
        self._packages.add(module.partition(".")[0])
        found: Any = importlib.import_module(module)
        for attribute in attributes.split("."):
            found = getattr(found, attribute)
        return found

    def is_own(self, frame: FrameType) -> bool:
        """An installed package counts too, if the config names something in it."""
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        return _is_project_file(frame.f_code.co_filename) or package in self._packages

    def is_in(self, stack: Iterable[FrameType]) -> bool:
        return any(map(self.is_own, stack))

    def called_from_own(self, frame: FrameType | None) -> bool:
        """Whether the project's code is the nearest caller, apart from the standard library."""
        while frame and _is_standard(frame.f_code.co_filename):
            frame = frame.f_back
        return bool(frame and self.is_own(frame))

    def show(self, stack: Iterable[tuple[FrameType, int]]) -> str:
        """A traceback of the project's frames and the innermost one. It may be stored, so no path is absolute."""
        frames = [(frame, line) for frame, line in stack if not _is_machinery(frame.f_code.co_filename)]
        shown = [entry for entry in frames if self.is_own(entry[0]) or entry is frames[-1]]
        lines = []
        for frame, line in shown[-_MOST_FRAMES:]:
            file = frame.f_code.co_filename
            lines += [f'  File "{self._short(file)}", line {line}, in {frame.f_code.co_name}']
            lines += [f"    {text}"] if (text := linecache.getline(file, line).strip()) else []
        return "\n".join(lines)

    def take_new_files(self) -> list[str]:
        files, self._new_files = self._new_files, []
        return [self._short(file) for file in files if file not in self._written]

    def check_checkout(self) -> None:
        """Otherwise a branch would be compared with itself."""
        if self._borrowed:
            raise UsageError(
                f"the other revision's code imported {self._borrowed} from the working tree",
                "Put the folder that holds that package in PYTHONPATH, so that it can be pointed at the revision.",
            )

    def _on_audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("open", "os.rename"):
            file = arguments[event == "os.rename"]
            if isinstance(file, str | Path) and str(file).endswith(_PROMPTS_AND_SETTINGS):
                if event == "os.rename" or arguments[2] & (os.O_WRONLY | os.O_RDWR):
                    self._written.add(str(_real(file)))
                elif _is_project_file(str(file)) and Path(file).is_file():
                    self._note(str(file))

    def _note(self, file: str) -> None:
        path = _real(file)
        if path.is_relative_to(self._repository):
            self._new_files.append(str(path))
        elif self._original and path.suffix == ".py" and path.is_relative_to(self._original):
            self._borrowed = path.relative_to(self._original)

    def _short(self, file: str) -> str:
        if _is_project_file(file) and _real(file).is_relative_to(self._repository):
            return Path(os.path.relpath(_real(file), self._root)).as_posix()
        return _INSTALLED.sub("", file) if _INSTALLED.match(file) else Path(file).name


def frames_of(running: Any) -> list[FrameType]:
    """Where a task or a coroutine waits, or the callers of a thread's frame; outermost first."""
    frames: list[FrameType] = []
    if isinstance(running, FrameType):
        frame: FrameType | None = running
        while frame:
            frames, frame = [frame, *frames], frame.f_back
        return frames
    awaited: Any = running.get_coro() if isinstance(running, asyncio.Task) else running
    while frame := getattr(awaited, "cr_frame", None):
        frames, awaited = [*frames, frame], awaited.cr_await
    return frames


def _real(file: "str | Path") -> Path:
    return Path(os.path.realpath(file))


@cache
def _is_standard(file: str) -> bool:
    return file.startswith("<") or (not _INSTALLED.match(file) and _real(file).is_relative_to(_STANDARD_LIBRARY))


@cache
def _is_machinery(file: str) -> bool:
    return file.startswith("<frozen") or _real(file).is_relative_to(_OURS) or Path(file).parent.name == "importlib"


@cache
def _is_project_file(file: str) -> bool:
    return not (_INSTALLED.match(file) or _is_standard(file) or _real(file).is_relative_to(_OURS))
