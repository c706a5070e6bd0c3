"""What earlier imports have put into a folder, and how a conversation is known again.

A conversation is known by a digest of what is written of it, without the values that were redacted. So the digest
gives away nothing that the transcript does not, and depends neither on the log's ids nor on its order.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import RECORDING_LIMIT, read_text, write_atomic
from memcontract.suite.documents import inside
from memcontract.suite.load import Suite
from ..log import Entry

Digests = tuple[str, ...]
"""Of a conversation's first message, its first two, and so on. The last one names its case."""
Standing = Literal["new", "imported", "grown"]

_LIST = "imported.txt"
_DIGEST = re.compile(r"[0-9a-f]{12}")
_OPTIONS = "options:"
_HEADING = """\
# The conversations that `import --each` has taken. A case that you remove or rename does not come back.
# To take one again, remove its two files and its line here.
"""


def digests_of(entries: Iterable[Entry], without_stand_ins: Callable[[str], str]) -> Digests:
    """System prompts are left out, since an app may change its own from one record to the next."""
    state = hashlib.sha256()
    digests = []
    for entry in entries:
        if entry.text and not entry.is_instruction:
            text = " ".join(without_stand_ins(entry.text).split())
            state.update(f"{entry.role}: {text}\n".encode("utf-8", "replace"))
            digests.append(state.hexdigest()[:12])
    return tuple(digests)


class Imported:
    """`options` are those that change what is written of a conversation, and so its digest."""

    def __init__(self, suite: Suite | None, folder: str, options: str) -> None:
        self._options = options
        self._name = f"expectations/{folder}/{_LIST}"
        self._path = suite and inside(suite.root / "expectations", f"{folder}/{_LIST}")
        self._listed = self._read()
        prefix = f"{folder}/".casefold()
        files = [*suite.expectation_files, *suite.transcript_files] if suite else []
        self._digests = self._listed | {name[len(prefix) :] for name in files if name.casefold().startswith(prefix)}
        self.cases = [name for name in suite.case_ids() if name.casefold().startswith(prefix)] if suite else []
        """The ids of the cases that the folder holds now."""

    def _read(self) -> set[str]:
        if not self._path or not self._path.exists():
            return set()
        lines = [line.strip() for line in read_text(self._path, self._name, RECORDING_LIMIT).split("\n")]
        for number, line in enumerate(lines, 1):
            if line.startswith(_OPTIONS) and line.split()[1:] != self._options.split():
                raise UsageError(
                    f"this folder was imported with `{line.removeprefix(_OPTIONS).strip()}`, not `{self._options}`",
                    "Give the same options, or another --id. Otherwise its conversations would all be taken again.",
                    Location(self._name, number),
                )
        return set(filter(_DIGEST.fullmatch, lines))

    def standings(self, conversations: Mapping[str, Digests]) -> dict[str, Standing]:
        """One has grown if it continues a case. But a case that is still in the log as it was, or that several
        conversations continue, is only a common opening."""
        earlier = self._digests - {digests[-1] for digests in conversations.values()}
        continued = Counter(digest for digests in conversations.values() for digest in earlier.intersection(digests))
        standings: dict[str, Standing] = {}
        for key, digests in conversations.items():
            grown = any(continued[digest] == 1 for digest in digests)
            standings[key] = "imported" if digests[-1] in self._digests else "grown" if grown else "new"
        return standings

    def add(self, digest: str) -> None:
        self._digests.add(digest)

    def save(self) -> None:
        digests = set(filter(_DIGEST.fullmatch, self._digests))
        if self._path and digests != self._listed:
            write_atomic(self._path, f"{_HEADING}{_OPTIONS} {self._options}\n" + "\n".join(sorted(digests)) + "\n")
