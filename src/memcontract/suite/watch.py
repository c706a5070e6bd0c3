"""Digests of the files that define a service's behaviour."""

import glob
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from memcontract.base.errors import UsageError
from memcontract.base.files import text_digest

_MADE_BY_TOOLS = re.compile(r"__pycache__|\.(git|DS_Store|memcontract|\w+_cache)|\..*\.sw.|\.#.*|.*~")


def watch_digests(root: Path, patterns: Iterable[str]) -> dict[str, str]:
    """By path from `root`. A pattern that matches a folder covers the files under it."""
    digests: dict[str, str] = {}
    for pattern in patterns:
        names = list(_files(root, pattern.replace("\\", "/")))
        if not names:
            raise UsageError(f"the `watch` pattern `{pattern}` matches no file", "Give it from the config's folder.")
        digests |= file_digests(root, names)
    return dict(sorted(digests.items()))


def file_digests(root: Path, names: Iterable[str]) -> dict[str, str]:
    digests = {}
    for name in names:
        try:
            digests[name] = text_digest(root / name)
        except OSError as error:
            raise UsageError(f"cannot read the `watch` file {name}: {error.strerror}") from None
    return digests


def _files(root: Path, pattern: str) -> Iterator[str]:
    # glob.glob, unlike Path.glob, takes absolute patterns, and reads `*` and `**` as a shell does.
    for match in glob.glob(pattern, root_dir=root, recursive=True):  # noqa: PTH207
        for path in _tree(root / match) if (root / match).is_dir() else [root / match]:
            name = Path(os.path.relpath(path, root))
            if path.is_file() and not any(map(_MADE_BY_TOOLS.fullmatch, name.parts)):
                yield name.as_posix()


def _tree(top: Path) -> Iterator[Path]:
    """Every file under `top`, also through links, since an edit behind one changes the service too."""
    seen: set[str] = set()
    for parent, folders, names in os.walk(top, followlinks=True):
        if (real := os.path.realpath(parent)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not _MADE_BY_TOOLS.fullmatch(name))
        yield from (Path(parent, name) for name in names)
