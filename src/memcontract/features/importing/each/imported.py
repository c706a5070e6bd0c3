"""What earlier imports have put into a folder, and how a conversation is known again.

A conversation is known by a digest of what is written of it, without the values that were redacted. So the digest
gives away nothing that the transcript does not, and depends neither on the log's ids nor on its order.
"""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from typing import Literal, NamedTuple

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import RECORDING_LIMIT, read_text, write_atomic
from memcontract.suite.documents import inside
from memcontract.suite.load import Suite
from ..log import Session
from .small_talk import is_small_talk

Standing = Literal["new", "imported", "grown"]

_LIST = "imported.txt"
_DIGEST = re.compile(r"[0-9a-f]{12}")
_OPTIONS = "options:"
_HEADING = """\
# The conversations that `import --each` has taken. A case that you remove or rename does not come back.
# To take one again, remove its two files and its line here.
"""


class Digests(NamedTuple):
    case: str
    """Of all the sessions, in any order. It names the case."""
    sessions: frozenset[str]
    """Of each session that says something, by which a user is known after more have come."""
    starts: frozenset[str]
    """Of each session's first message, its first two, and so on."""


def digests_of(sessions: Sequence[Session], without_stand_ins: Callable[[str], str]) -> Digests:
    chains = [(session, chain) for session in sessions if (chain := _chain(session, without_stand_ins))]
    ends = sorted(chain[-1] for _, chain in chains)
    return Digests(
        ends[0] if len(ends) == 1 else hashlib.sha256("".join(ends).encode()).hexdigest()[:12],
        frozenset(chain[-1] for session, chain in chains if not is_small_talk([session])),
        frozenset(digest for _, chain in chains for digest in chain),
    )


def _chain(session: Session, without_stand_ins: Callable[[str], str]) -> list[str]:
    """System prompts are left out, since an app may change its own from one record to the next."""
    state = hashlib.sha256()
    digests = []
    for entry in session.entries:
        if entry.text and not entry.is_instruction:
            text = " ".join(without_stand_ins(entry.text).split())
            state.update(f"{entry.role}: {text}\n".encode("utf-8", "replace"))
            digests.append(state.hexdigest()[:12])
    return digests


class Imported:
    """`options` are those that change what is written of a conversation, and so its digest."""

    def __init__(self, suite: Suite | None, folder: str, options: str) -> None:
        self._options = options
        self._name = f"expectations/{folder}/{_LIST}"
        self._path = suite and inside(suite.root / "expectations", f"{folder}/{_LIST}")
        self._listed = self._read()
        prefix = f"{folder}/".casefold()
        files = [*suite.expectation_files, *suite.transcript_files] if suite else []
        names = (name[len(prefix) :] for name in files if name.casefold().startswith(prefix))
        self._cases = dict.fromkeys(filter(_DIGEST.fullmatch, names), frozenset[str]()) | self._listed
        self.cases = [name for name in suite.case_ids() if name.casefold().startswith(prefix)] if suite else []
        """The ids of the cases that the folder holds now."""
        self.any = bool(self._cases)

    def _read(self) -> dict[str, frozenset[str]]:
        """Each case's digest, with those of its sessions if it has several."""
        if not self._path or not self._path.exists():
            return {}
        lines = [line.strip() for line in read_text(self._path, self._name, RECORDING_LIMIT).split("\n")]
        for number, line in enumerate(lines, 1):
            if line.startswith(_OPTIONS) and line.split()[1:] != self._options.split():
                raise UsageError(
                    f"this folder was imported with `{line.removeprefix(_OPTIONS).strip()}`, not `{self._options}`",
                    "Give the same options. To start again, remove this folder and that of its transcripts.",
                    Location(self._name, number),
                )
        return {
            words[0]: frozenset(words[1:]) for words in map(str.split, lines) if words and _DIGEST.fullmatch(words[0])
        }

    def standings(self, conversations: Collection[Digests]) -> dict[str, Standing]:
        """One has grown if it continues a case. An opening that several share shows nothing: it may be canned."""
        known = self._cases.keys() | set().union(*self._cases.values())
        continued = Counter(digest for each in conversations for digest in each.starts & known)
        standings: dict[str, Standing] = {}
        for each in conversations:
            grown = any(continued[digest] == 1 for digest in each.starts)
            standings[each.case] = "imported" if each.case in self._cases else "grown" if grown else "new"
        return standings

    def add(self, digests: Digests) -> None:
        self._cases[digests.case] = digests.sessions - {digests.case}

    def save(self) -> None:
        if self._path and self._cases != self._listed:
            lines = (" ".join((case, *sorted(sessions))) + "\n" for case, sessions in sorted(self._cases.items()))
            write_atomic(self._path, f"{_HEADING}{_OPTIONS} {self._options}\n{''.join(lines)}")
