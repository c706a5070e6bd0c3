"""Reads a log twice: first to find its conversations, then for the messages of those that are wanted."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import Any

from memcontract.base.files import MB, SUITE_FILE_LIMIT
from .broken import broken_record
from .containers import open_records
from .containers.skipped import Skipped
from .formats import read_record
from .index import Filter, Index, Summary
from .log import Entry, Fragment, MemoryCall, Omissions, Record, Session, Unreadable
from .memory_calls import calls_of, message_parts
from .parts import mapping
from .sessions import sessions_of
from .source import Source
from .spool import Spool
from .times import DateOrder, TimeReader
from .vocabulary import Vocabulary

_MOST_TEXT = 3 * SUITE_FILE_LIMIT


@dataclass(frozen=True)
class Hints:
    """What the user has said about a log that does not explain itself."""

    roles: Mapping[str, str] = field(default_factory=dict)
    fields: Mapping[str, str] = field(default_factory=dict)
    dates: DateOrder | None = None
    skip_broken: bool = False


@dataclass(frozen=True)
class Found:
    summary: Summary
    title: str | None
    sessions: list[Session]
    memory_calls: list[MemoryCall]
    named: bool = True
    """Whether the log gives it an id as a conversation."""
    people: tuple[str, ...] = ()
    too_large: bool = False
    """Its messages were not read."""


def _clipped(entries: list[Entry]) -> list[Entry]:
    return [entry._replace(text=entry.text[:2000]) for entry in entries]


def _with_own_conversation(record: Record) -> Record:
    """Text has no ids, so its breaks alone can tell conversations apart. All of them are taken for one user's."""
    return record._replace(value=record.value | {"conversation": f"session {record.value['session']}", "user_id": "1"})


def _has_transcript(record: Record, words: Vocabulary) -> bool:
    """A field such as `chat` may hold a whole chat as text, or only its id."""
    value = words.get(mapping(record.value), "messages")
    return isinstance(value, str) and ": " in value


class LogReader:
    """After it is made, `total` and `matching` count the conversations, and `read` fetches some.

    `for_each` is for a case of each conversation: a broken record then goes into the index, and the rest are read.
    """

    def __init__(
        self, source: Source, wanted: Filter | None = None, hints: Hints | None = None, *, for_each: bool = False
    ) -> None:
        self._source = source
        self._for_each = for_each
        self._wanted = wanted or Filter()
        self._hints = hints or Hints()
        self.omissions: Omissions = Counter()
        self._survey(self._hints.dates)
        clock = self._words.clock
        if clock.doubtful:
            self.close()
            if len(clock.orders_seen) != 1:
                cause = f"cannot tell whether `{clock.doubtful}` has the day or the month first"
                source.refuse(cause, "Say so with --dates dmy or --dates mdy.", self._doubtful_line)
            self._survey(clock.orders_seen.pop())
        if not self.total:
            broken = min(self.index.broken().values(), default=None, key=lambda each: each.line)
            self.close()
            if broken:
                source.refuse(broken.cause, broken.remedy, broken.line)
            source.refuse(
                f"found no messages in this {self._layout.removeprefix('a ')}",
                "If its fields have unusual names, give them with --field role=NAME --field text=NAME. "
                "A tracer may have to be told to record message content.",
            )

    def close(self) -> None:
        self.index.close()

    @property
    def format(self) -> str:
        return f"{self._formats.most_common(1)[0][0]} in {self._layout}"

    @property
    def doubts(self) -> list[str]:
        return list(self._skipped.doubts.values())

    def _survey(self, dates: DateOrder | None) -> None:
        self._words = Vocabulary(self._hints.roles, self._hints.fields, TimeReader(dates))
        self._skipped = Skipped(self._source, self._hints.skip_broken)
        self._formats: Counter[str] = Counter()
        self._doubtful_line: int | None = None
        self._layout, records = self._records(self._skipped)
        if self._layout == "text":  # its records have the usual field names, whatever --field says
            self._words = Vocabulary(self._hints.roles, None, self._words.clock)
        self.index = Index(self._wanted)
        self._group = 0
        self._skipped.on_broken = self._index_broken if self._for_each else None
        try:
            for number, record in enumerate(records, 1):
                self._group = record.group
                for position, fragment in enumerate(self._fragments(record)):
                    self._formats[fragment.format] += bool(fragment.entries or fragment.reply)
                    self.index.add(fragment, number, position, record.group)
                if self._words.clock.doubtful and not self._doubtful_line:
                    self._doubtful_line = record.line
            self.total, self.matching = self.index.finish()
        except BaseException:
            self.close()
            raise
        self.omissions = self._skipped.counts()
        self.omissions["time of day without a date"] += self._words.clock.times_without_day
        self.omissions["memory call of no conversation"] += self.index.stray_memory_calls()
        self._skipped.on_broken = (lambda *_: None) if self._skipped.goes_on else None  # they are all counted by now

    def _records(self, skipped: Skipped) -> tuple[str, Iterator[Record]]:
        layout, records = open_records(self._source, self._words, skipped)
        return layout, map(_with_own_conversation, records) if layout == "text" and self._for_each else records

    def _index_broken(self, line: int, cause: str, remedy: str | None, remains: Any) -> None:
        self.index.add_broken(broken_record(line, cause, remedy, remains, self._words), self._group)

    def _fragments(self, record: Record) -> list[Fragment]:
        try:
            fragments = read_record(record.value, self._words)
        except Unreadable as error:
            self._skipped.broken(error.cause, error.remedy, record.line, record.value)
        except RecursionError:
            self._skipped.broken("this record is nested too deeply", None, record.line)
        else:
            if not fragments and self._for_each and _has_transcript(record, self._words):
                remedy = "Start each with its speaker, or name the fields with --field."
                self._skipped.broken("found no message in this conversation", remedy, record.line, record.value)
            elif not fragments:
                self._skipped.add("record that holds no message", record.line)
            for fault, part in (fragment.unreadable for fragment in fragments if fragment.unreadable):
                self._skipped.broken(fault.cause, fault.remedy, record.line, part)
            return [fragment for fragment in fragments if not fragment.unreadable]
        return []

    def read(self, summaries: list[Summary], *, preview: bool = False) -> list[Found]:
        """A `preview` cuts long messages short."""
        places: dict[int, dict[int, str]] = {}
        for number, position, conversation in self.index.places(summaries):
            places.setdefault(number, {})[position] = conversation
        parts: dict[str, list[Fragment]] = {summary.id: [] for summary in summaries}
        shared: dict[Entry, Entry] = {}
        size = 0
        _, records = self._records(Skipped(self._source, skip_broken=self._skipped.goes_on))
        for number, record in enumerate(records, 1):
            wanted = places.pop(number, None)
            for position, fragment in enumerate(self._fragments(record) if wanted else ()):
                if wanted and position in wanted:
                    if preview:
                        fragment.entries, fragment.reply = _clipped(fragment.entries), _clipped(fragment.reply)
                    # Calls repeat their history, so one copy of each message keeps a long trace small.
                    size += sum(len(entry.text) for entry in fragment.entries if entry not in shared)
                    fragment.entries = [shared.setdefault(entry, entry) for entry in fragment.entries]
                    parts[wanted[position]].append(fragment)
            if size > _MOST_TEXT and preview:
                break
            if size > _MOST_TEXT:
                cause = f"the chosen messages are over the limit of {SUITE_FILE_LIMIT // MB} MB for a transcript"
                self._source.refuse(cause, "Choose fewer conversations, or cut the log down.", record.line)
            if not places:
                break
        return [self._found(summary, parts[summary.id]) for summary in summaries]

    def each(self, *, by_user: bool) -> Iterator[Found]:
        """Every wanted conversation, with only one in memory at a time."""
        _, records = self._records(Skipped(self._source, skip_broken=self._skipped.goes_on))
        numbered = enumerate(records, 1)
        with closing(Spool[Fragment]()) as spool:
            for wanted, places in groupby(self.index.all_places(), itemgetter(0)):
                fragments = self._fragments(next(record for number, record in numbered if number == wanted))
                for _, position, conversation in places:
                    spool.add(conversation, fragments[position])
            for summary in self.index.all_summaries(by_user=by_user):
                if spool.size(summary.id) > _MOST_TEXT:
                    yield Found(summary, None, [], [], too_large=True)
                else:
                    yield self._found(summary, spool.get(summary.id))

    def _found(self, summary: Summary, parts: list[Fragment]) -> Found:
        sessions = sessions_of(message_parts(parts), summary.user, self.omissions, sort=self._layout != "text")
        title = next((part.title for part in parts if part.title), None)
        people = tuple(dict.fromkeys(name for part in parts for name in part.people))
        named = any(part.conversation for part in parts)
        return Found(summary, title, sessions, calls_of(parts, sessions, summary.user), named, people)
