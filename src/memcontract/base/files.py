"""Reading text however it was saved, and writing it all or not at all."""

import codecs
import hashlib
import os
import stat
import uuid
from io import FileIO
from pathlib import Path

from .errors import Location, MemcontractError, UsageError

MB = 1_000_000
SUITE_FILE_LIMIT = 10 * MB
RECORDING_LIMIT = 50 * MB

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # begins with UTF-16's mark, so it goes first
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def encoding_of(head: bytes) -> str:
    """The Unicode encoding of a file that starts with `head`."""
    for mark, name in _BOMS:
        if head.startswith(mark):
            return name
    if len(head) >= 2 and (head[0] == 0) != (head[1] == 0):
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8"


def decode(data: bytes, name: str) -> str:
    """Text with `\\n` line endings. A legacy code page is refused, since a wrong guess would change what was said."""
    encoding = encoding_of(data[:4])
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise UsageError(
            f"this is not {encoding.removesuffix('-sig').upper()} text (byte 0x{error.object[error.start]:02x})",
            "Save the file as UTF-8.",
            Location(name, line),
        ) from None
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def read_bytes(path: Path | str, name: str, limit: int = SUITE_FILE_LIMIT) -> bytes:
    """`name` is what messages call the file. For thousands of small files, a `Path` costs more than the reading."""
    try:
        info = os.stat(path)  # noqa: PTH116
        if not stat.S_ISREG(info.st_mode):
            raise UsageError("this is not a regular file", "Name a file.", Location(name))
        if info.st_size > limit:
            raise UsageError(f"the file is over the limit of {limit // MB} MB", "Split it.", Location(name))
        with FileIO(path) as file:
            return file.readall()
    except OSError as error:
        raise UsageError(f"cannot read the file: {error.strerror}", location=Location(name)) from None


def read_text(path: Path | str, name: str, limit: int = SUITE_FILE_LIMIT) -> str:
    return decode(read_bytes(path, name, limit), name)


class WriteError(MemcontractError):
    """A file could not be written. Whatever it held before is still there."""


def text_digest(path: Path) -> str:
    """The same whatever the file's line endings. Stored files hold these, so the recipe must never change."""
    return hashlib.sha256(path.read_bytes().replace(b"\r\n", b"\n").replace(b"\r", b"\n")).hexdigest()


def write_atomic(path: Path, text: str, encoding: str = "utf-8") -> None:
    """Readers, a crash and a full disk all see either the old file or the new one."""
    data = text.encode(encoding, "backslashreplace")
    try:
        old = path.stat().st_mode if path.exists() else None
        if old is not None and not stat.S_ISREG(old) and not stat.S_ISDIR(old):
            path.write_bytes(data)  # /dev/stdout or a pipe, which a rename would destroy
        else:
            _replace(path.resolve() if path.is_symlink() else path, data, old)
    except OSError as error:
        raise WriteError(f"cannot write {path}: {error.strerror}") from None


def _replace(path: Path, data: bytes, old_mode: int | None) -> None:
    if old_mode is None:
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        with draft.open("xb") as out:
            out.write(data)
            out.flush()
            os.fsync(out.fileno())
        if old_mode is not None:
            draft.chmod(stat.S_IMODE(old_mode))
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def write_new(root: Path, files: dict[str, str]) -> None:
    """All of the files or none, and never over one that has appeared meanwhile."""
    claimed: list[Path] = []
    try:
        for name in files:
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).touch(exist_ok=False)
            claimed.append(root / name)
        for name, text in files.items():
            write_atomic(root / name, text)
    except BaseException as error:
        for path in claimed:
            path.unlink(missing_ok=True)
        if isinstance(error, OSError):
            raise WriteError(f"cannot write {error.filename}: {error.strerror}") from None
        raise


def state_folder(root: Path) -> Path:
    """A suite's `.memcontract/`, which keeps itself out of git."""
    folder = root / ".memcontract"
    if not (folder / ".gitignore").exists():
        write_atomic(folder / ".gitignore", "*\n")
    return folder
