"""Writes over an expectations file, which a person may have open."""

from pathlib import Path

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.base.files import read_bytes, read_text, write_atomic
from memcontract.model.case import Case


def check_unchanged(root: Path, case: Case) -> None:
    try:
        is_same = read_text(root / case.file, case.file) == case.source
    except UsageError:
        is_same = False
    if not is_same:
        raise NoVerdict(f"{case.file} was edited meanwhile, so it was left as it is")


def save_text(root: Path, file: str, text: str) -> None:
    """With the line endings that the file has, so that a diff shows only the new lines."""
    has_crlf = b"\r\n" in read_bytes(root / file, file)
    write_atomic(root / file, text.replace("\n", "\r\n") if has_crlf else text)
