"""A log's conversations, or its users, one at a time."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from ..broken import Broken
from ..conversations import LogRequest, log_of
from ..failed_search import from_log
from ..incident import Complaint, Incident
from ..log import Omissions
from ..reader import Found, LogReader
from .small_talk import is_small_talk


@dataclass(frozen=True)
class Unit:
    """What becomes one case."""

    name: str
    """As the log names it, for messages to the user. It is never written."""
    incident: Incident
    ids: tuple[str, ...]
    """The log's ids of its user and its conversations."""
    people: tuple[str, ...]
    """The user's names, where the log has fields for them."""
    named: bool
    """If not, it may be one request of many, and a later one may repeat it."""


@dataclass
class Corpus:
    reader: LogReader
    request: LogRequest
    by_user: bool
    unreadable: dict[str, Broken] = field(default_factory=dict)
    """The first broken record of each conversation that has one."""
    passed_over: Counter[str] = field(default_factory=Counter)
    omissions: Omissions = field(default_factory=Counter)
    notes: dict[str, None] = field(default_factory=dict)

    def units(self) -> Iterator[Unit]:
        self.unreadable = self.reader.index.broken()
        whole = (found for found in self.reader.each(by_user=self.by_user) if self._is_whole(found))
        for name, group in groupby(whole, self._name):
            conversations = list(group)
            incident = self._incident(conversations)
            if not incident.user_texts:
                self.passed_over["no message of a user"] += 1
            elif is_small_talk(incident.sessions):
                self.passed_over["only small talk"] += 1
            else:
                ids = {each for found in conversations for each in (found.summary.id, found.summary.user) if each}
                people = tuple(person for found in conversations for person in found.people)
                yield Unit(name[1], incident, tuple(sorted(ids)), people, name[0] or conversations[0].named)

    def _name(self, found: Found) -> tuple[bool, str]:
        user = found.summary.user if self.by_user else None
        return bool(user), user or found.summary.id

    def _is_whole(self, found: Found) -> bool:
        """What is lost may be the question that shows the next message to be a password."""
        if found.too_large:
            self.unreadable[found.summary.id] = Broken(0, "it is too large for one case", None)
            return False
        return self.request.hints.skip_broken or found.summary.id not in self.unreadable

    def _incident(self, conversations: list[Found]) -> Incident:
        log = log_of(conversations, self.reader, self.request)
        taken = from_log(log, Complaint(), seeds="seeds" not in self.request.without, only_sure_seeds=True)
        self.notes |= dict.fromkeys(taken.remarks)
        self.omissions += taken.omissions
        return taken.incident
