"""What each version of Hindsight can do, by the OpenAPI description of its release."""

from .base import Note
from .library_versions import is_between, numbers

TESTED = "1.1"
SAFE_RESENDS = (0, 8, 6)
_SINCE = {
    (0, 8, 2): "`delete` and `update`",
    (0, 8, 4): "`threshold` and scores",
    SAFE_RESENDS: "writes that are safe to send again",
}


def is_before(version: str, release: tuple[int, ...]) -> bool:
    return numbers(version) < release


def version_note(version: str) -> Note:
    if is_between(version, TESTED, TESTED):
        return Note("version", f"Hindsight {version}")
    text = f"Hindsight {version} is outside what memcontract was tested on ({TESTED})"
    lacks = [feature for release, feature in _SINCE.items() if is_before(version, release)]
    return Note("version", text + (f". It lacks {'; '.join(lacks)}" if lacks else ""), warning=True)
