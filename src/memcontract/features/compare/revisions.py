"""Files as they were in a git revision."""

import io
import os
import subprocess
from collections.abc import Callable

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import MB


def _git(*arguments: str, stdin: bytes = b"") -> bytes | None:
    """What git printed. None if it failed."""
    try:
        done = subprocess.run(["git", *arguments], input=stdin, capture_output=True, check=False)
    except OSError:
        raise UsageError("git cannot be run, and a revision needs it", "Install git, or compare two files.") from None
    return None if done.returncode else done.stdout


def _object(name: str) -> str | None:
    found = _git("rev-parse", "--verify", "--quiet", "--end-of-options", name)
    return found.decode().strip() if found else None


def is_revision(name: str) -> bool:
    return _object(f"{name}^{{tree}}") is not None


def from_here(revision: str, path: str) -> str:
    """`REVISION:PATH` may start at the working folder or, as in git, at the top of the repository."""
    if _object(f"{revision}:./{path}") or not _object(f"{revision}:{path}"):
        return path
    return (_git("rev-parse", "--show-cdup") or b"").decode().strip() + path


def files_at(revision: str, path: str, wanted: Callable[[str], bool], limit: int) -> dict[str, bytes] | None:
    """A folder's wanted files by their names in it, or a single file under the name "". None if there is neither."""
    found = _object(f"{revision}:./{path}")
    if not found:
        return None
    listing = _git("ls-tree", "-r", "-z", "--long", "--full-tree", found)
    if listing is None:
        entries = {"": (found, int(_git("cat-file", "-s", found) or 0))}
    else:
        rows = ((os.fsdecode(row.partition(b"\t")[2]), row.split(None, 4)) for row in listing.split(b"\0") if row)
        entries = {name: (row[2].decode(), int(row[3])) for name, row in rows if row[1] == b"blob" and wanted(name)}
    for name, (_, size) in entries.items():
        if size > limit:
            place = Location(f"{revision}:{path}/{name}".rstrip("/"))
            raise UsageError(f"the file is over the limit of {limit // MB} MB", location=place)
    names = "".join(f"{blob}\n" for blob, _ in entries.values())
    stream = io.BytesIO(_git("cat-file", "--batch", stdin=names.encode()) or b"")
    contents = {}
    for name, (_, size) in entries.items():
        stream.readline()
        contents[name] = stream.read(size + 1)[:-1]
    return contents
