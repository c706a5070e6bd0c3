"""Digests of the files that define a service's behaviour."""

from __future__ import annotations

import glob
import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from memcontract.errors import UsageError

_MADE_BY_TOOLS = ("__pycache__",)


def watch_digests(root: Path, patterns: Iterable[str]) -> dict[str, str]:
    """By path from `root`. A pattern that matches a folder covers the files under it."""
    digests = {}
    for pattern in patterns:
        names = list(_files(root, pattern.replace("\\", "/")))
        if not names:
            raise UsageError(f"the `watch` pattern `{pattern}` matches no file", "Give it from the config's folder.")
        for name in names:
            try:
                data = (root / name).read_bytes()
            except OSError as error:
                raise UsageError(f"cannot read the `watch` file {name}: {error.strerror}") from None
            digests[name] = hashlib.sha256(data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")).hexdigest()
    return dict(sorted(digests.items()))


def _files(root: Path, pattern: str) -> Iterator[str]:
    # glob.glob, unlike Path.glob, passes over hidden files such as editors' swap files, and takes `..`.
    for match in glob.glob(pattern, root_dir=root, recursive=True):  # noqa: PTH207
        under = glob.glob(f"{glob.escape(match)}/**", root_dir=root, recursive=True)  # noqa: PTH207
        for name in under or [match]:
            path = root / name
            if path.is_file() and not set(Path(name).parts).intersection(_MADE_BY_TOOLS):
                yield Path(os.path.relpath(path, root)).as_posix()
