"""Writes over an expectations file, which a person may have open."""

import re
from pathlib import Path

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.base.files import encoding_of, read_bytes, read_text, write_atomic
from memcontract.model.case import Case

_MARK = "\ufeff"
_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
"""The first one's mark begins with the third one's."""


def check_unchanged(root: Path, case: Case) -> None:
    try:
        is_same = read_text(root / case.file, case.file) == case.source
    except UsageError:
        is_same = False
    if not is_same:
        raise NoVerdict(f"{case.file} was edited meanwhile, so it was left as it is")


def save_text(root: Path, file: str, text: str) -> None:
    """With the encoding, mark and usual line ending that the file has, so that a diff shows only the new lines."""
    data = read_bytes(root / file, file)
    marked = (name for name in ("utf-8", *_WIDE) if data.startswith(_MARK.encode(name)))
    encoding = next(marked, None) or encoding_of(data[:4])
    old = data.decode(encoding, "replace")
    ending = max(("\n", "\r\n", "\r"), key=re.findall(r"\r\n?|\n", old).count)
    write_atomic(root / file, _MARK * old.startswith(_MARK) + text.replace("\n", ending), encoding)
