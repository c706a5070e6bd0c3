"""What the earlier steps of a sample established."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from memcontract.model.case import Action, Case
from memcontract.model.history import STRANGER, History, Memory, StepRecord, is_for, writer_of
from memcontract.model.visibility import Place, may_see
from .text import words


class Heard(NamedTuple):
    """Words that the service was given to remember."""

    role: str
    """A message's role; `seed` for a seed or the new text of an update; `recalled` for hits that an add repeats."""
    text: str
    name: str | None
    place: Place
    tool_calls: str = ""
    at: datetime | None = None
    """When the service was told that this was said."""


class Deletion(NamedTuple):
    """What was known of a memory when it was deleted."""

    step: int
    batch: int
    text: str | None
    heard: int
    """How much had been said before that batch."""


@dataclass
class UserState:
    """What is known in one place: a user, under the agent, session and team that a step names."""

    listing: StepRecord | None = None
    """The latest step that ended with a listing."""
    known: dict[str, Memory] = field(default_factory=dict)
    said: list[str] = field(default_factory=list)
    """Every word that was sent from a place that this one may see."""
    times: list[datetime] = field(default_factory=list)
    undated: bool = False
    """The service went by its own clock for something that was said, so any date may follow from it."""


class EarlierSteps:
    def __init__(self, case: Case, history: History) -> None:
        self.case, self.history = case, history
        self.users: defaultdict[Place, UserState] = defaultdict(UserState)
        self.heard: list[Heard] = []
        self.deleted: dict[tuple[str, str], Deletion] = {}
        """By writer and id, the memories that were deleted, until their id shows again."""
        self.succeeded: dict[tuple[str, str, str], Deletion] = {}
        """By writer, id and text, the deleted memories whose id has since shown with another text."""
        self.created: set[tuple[str, str]] = set()
        """The user and id of each memory that one of that user's own writes made or changed."""
        self.updated_in_team: dict[str, str] = {}
        """By id, the team in which a write changed a memory, which may be a teammate's."""
        self.heard_before: dict[tuple[str, str], int] = {}
        """By reader and text, how much of `heard` had been said when a read first showed that text."""
        self.stored_something = False
        self._listed: set[str] = set()
        self._last_hits: dict[str, tuple[Memory, ...]] = {}
        self._heard_by_batch: dict[int, int] = {}

    def deletion(self, action: Action, text: str | None) -> Deletion:
        return Deletion(action.number, action.batch, text, self._heard_by_batch[action.batch])

    def note_request(self, action: Action) -> None:
        """Note what an action says. A read that runs beside it may already show that."""
        step, place = action.step, action.place
        self._heard_by_batch.setdefault(action.batch, len(self.heard))
        if not step.writes:
            return
        heard = [Heard("seed", text, None, place) for text in (step.new_text, *(s.text for s in step.seeds)) if text]
        said, times, undated = [each.text for each in heard], [], False
        if step.conversation:
            conversation = self.case.conversations[step.conversation]
            if action.batch <= len(self.history.times):
                conversation = conversation.dated(self.history.times[action.batch - 1])
            for message in conversation.messages:
                calls = " ".join(map(str, message.tool_calls))
                at = None if self.history.times_dropped else message.at or conversation.time
                heard.append(Heard(message.role, message.content, message.name, place, calls, at))
                said += [message.content, message.name or "", *map(str, message.tool_calls)]
            times = [time for time in (conversation.at, *(message.at for message in conversation.messages)) if time]
            undated = self.history.times_dropped or conversation.time is None
            if getattr(step, "with_hits", None):
                heard += (Heard("recalled", hit.text, None, place) for hit in self._last_hits.get(action.user, ()))
        self.heard += heard
        for user in (self.users[reader] for reader in self.case.places if may_see(reader, place)):
            user.said += said
            user.times += times
            user.undated |= undated

    def note_result(self, action: Action, record: StepRecord) -> None:
        place, user = action.place, self.users[action.place]
        shown = [memory for memory in record.memories or () if is_for(memory, place)]
        self._note_deletes(action, record, {(m.owner or place.user, m.id): m.text for m in shown})
        written = {op.id for op in record.operations or () if op.kind != "delete"}
        self.created.update((place.user, memory_id) for memory_id in written)
        if place.team:
            self.updated_in_team |= {op.id: place.team for op in record.operations or () if op.kind == "update"}
        if action.step.new_text:
            self._note_rewrite(action.step.new_text, place, [memory for memory in shown if memory.id in written])
        for memory in shown:
            self.heard_before.setdefault((place.user, memory.text), len(self.heard))
        user.known |= {memory.id: memory for memory in shown if not memory.shared}
        if action.step.shows == "listing" and record.memories is not None:
            user.listing = record
            self._listed.update(memory.id for memory in shown)
        elif action.step.reads:
            self._last_hits[place.user] = tuple(memory for memory in shown if memory.owner != STRANGER)
        self.stored_something |= record.status == "completed" and bool(record.memories)

    def _note_rewrite(self, text: str, place: Place, rewritten: list[Memory]) -> None:
        """A memory stays in its team, so the new text is for that team even if the `update` names none."""
        for home in dict.fromkeys(writer_of(memory, place) for memory in rewritten):
            if home.team and home.team != place.team:
                self.heard.append(Heard("seed", text, None, home))
                for reader in (reader for reader in self.case.places if may_see(reader, home)):
                    self.users[reader].said.append(text)

    def _note_deletes(self, action: Action, record: StepRecord, still_there: dict[tuple[str, str], str]) -> None:
        place, known = action.place, self.users[action.place].known
        if action.step.writes and not action.step.removes and record.operations is None:
            # Where ids come from content, this write may rightly have brought any of them back.
            self.deleted = {key: each for key, each in self.deleted.items() if key[0] != place.user}
            self.succeeded = {key: each for key, each in self.succeeded.items() if key[0] != place.user}
        written = [operation.text for operation in record.operations or () if operation.kind != "delete"]
        for key in [key for key in self.deleted if key[1] in known and key[1] not in self._listed] if written else ():
            # A hit that no listing has shown may be known by its text alone, which comes back when it is said again.
            if any(_share_most_words(known[key[1]].text, text or "") for text in written):
                del self.deleted[key]
        for op in (op for op in record.operations or () if op.kind == "delete"):
            writer = (known[op.id].owner if op.id in known else None) or place.user
            self.deleted[writer, op.id] = self.deletion(action, op.text)
        if action.step.removes == "everything" and record.status == "completed":
            self.deleted |= {(place.user, m.id): self.deletion(action, m.text) for m in self._purged(place)}
        # What outlived its own deleting step has a finding there; what was just reported needs no second one.
        for key, text in still_there.items():
            self.succeeded.pop((*key, text), None)
            if (deletion := self.deleted.pop(key, None)) and deletion.text and deletion.text != text:
                self.succeeded[(*key, deletion.text)] = deletion

    def _purged(self, place: Place) -> list[Memory]:
        """A purge of the user alone reaches every agent and session. A team may keep what the user gave it."""
        places = [other for other in self.users if other.user == place.user and not other.team]
        reached = [place] if place.labels else places
        return [memory for other in reached for memory in self.users[other].known.values() if not memory.owner]


def _share_most_words(one: str, other: str) -> bool:
    fewer, more = sorted((set(words(one)), set(words(other))), key=len)
    return len(fewer & more) * 2 > len(fewer) or one == other
