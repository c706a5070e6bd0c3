"""What git knows of files: how they were in a revision, and which it ignores."""

import io
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from .errors import Location, UsageError
from .files import MB

_SUBMODULE = b"160000"


def _run(*arguments: str, stdin: bytes = b"", index: Path | None = None) -> subprocess.CompletedProcess[bytes]:
    """With `index`, git leaves the repository's own index alone."""
    environment = os.environ | {"GIT_INDEX_FILE": str(index)} if index else None
    try:
        return subprocess.run(["git", *arguments], input=stdin, capture_output=True, check=False, env=environment)
    except OSError:
        raise UsageError("git cannot be run, and a revision needs it", "Install git.") from None


def _git(*arguments: str, stdin: bytes = b"") -> bytes | None:
    """What git printed. None if it failed."""
    done = _run(*arguments, stdin=stdin)
    return None if done.returncode else done.stdout


def _object(name: str, repository: Path | str = ".") -> str | None:
    found = _git("-C", str(repository), "rev-parse", "--verify", "--quiet", "--end-of-options", name)
    return found.decode().strip() if found else None


def is_revision(name: str) -> bool:
    return _object(f"{name}^{{tree}}") is not None


def from_here(revision: str, path: str) -> str:
    """`REVISION:PATH` may start at the working folder or, as in git, at the top of the repository."""
    if _object(f"{revision}:./{path}") or not _object(f"{revision}:{path}"):
        return path
    return (_git("rev-parse", "--show-cdup") or b"").decode().strip() + path


def repository_of(folder: Path, revision: str) -> Path:
    """The top of the repository that holds `folder`, which must know the revision."""
    if not (top := _git("-C", str(folder), "rev-parse", "--show-toplevel")):
        raise UsageError(f"{folder} is not in a git repository, so it has no revision `{revision}`")
    if not _object(f"{revision}^{{commit}}", folder):
        remedy = "A clone made for CI often has one commit only. Fetch the branch, and name it like origin/main."
        raise UsageError(f"git knows no revision `{revision}`", remedy)
    return Path(os.fsdecode(top.rstrip(b"\r\n"))).resolve()


def is_checked_out(folder: Path, revision: str) -> bool:
    """Whether every file that git tracks is as the revision has it."""
    commit = _object(f"{revision}^{{commit}}", folder) or revision
    return _git("-C", str(folder), "--no-optional-locks", "diff", "--quiet", "--no-ext-diff", commit, "--") is not None


def not_ignored(root: Path, files: Iterable[str]) -> set[str]:
    """Without those that git ignores, such as local settings: another machine would never have them."""
    names = set(files)
    with suppress(UsageError):
        told = _run("-C", str(root), "check-ignore", "--stdin", "-z", stdin=os.fsencode("\0".join(names)))
        names -= set(os.fsdecode(told.stdout).split("\0"))
    return names


def export(repository: Path, revision: str, folder: Path) -> None:
    """Write the revision's files into a new folder, with those of the submodules that are at hand.

    Unlike a worktree, this leaves no trace in the repository. Unlike an archive, it leaves nothing out.
    """
    commit = _object(f"{revision}^{{commit}}", repository)
    if not commit:
        raise UsageError(f"the submodule {repository} lacks the commit {revision}", "Run `git fetch` in it.")
    git = ("-C", str(repository), "-c", "core.splitIndex=false", "-c", f"core.hooksPath={os.devnull}")
    with tempfile.TemporaryDirectory() as scratch:
        for step in (["read-tree", commit], ["checkout-index", "--all", f"--prefix={folder}/"]):
            if (done := _run(*git, *step, index=Path(scratch, "index"))).returncode:
                said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
                raise UsageError(f"git cannot write out `{revision}`: {said}")
    for row in (_git(*git, "ls-tree", "-r", "-z", commit) or b"").split(b"\0"):
        path = os.fsdecode(row.partition(b"\t")[2])
        if row.startswith(_SUBMODULE) and (repository / path / ".git").exists():
            export(repository / path, row.split()[2].decode(), folder / path)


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
