"""Which records make up which conversation. A log may hold millions, so this lives in a temporary database.

It holds ids, times and counts, and no message's text. SQLite removes the file's name as soon as it has made it.
"""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import accumulate

from .broken import Broken
from .index_sql import FIRST_BROKEN_RECORDS, GATHER_CONVERSATIONS, STRAYS_TO_THEIR_USERS, TABLES
from .log import Fragment
from .merging import key_of

_BATCH = 5000
_LONGEST_TURN = 16


@dataclass(frozen=True)
class Filter:
    """Which conversations of a log are wanted. They meet all that is given, and are always taken whole."""

    ids: tuple[str, ...] = ()
    users: tuple[str, ...] = ()
    since: datetime | None = None
    until: datetime | None = None
    text: str | None = None


@dataclass(frozen=True)
class Summary:
    id: str
    user: str | None
    start: datetime | None


def _summary(name: str, user: str | None, first: float | None) -> Summary:
    return Summary(name, user, None if first is None else datetime.fromtimestamp(first, UTC))


def _folded(text: str) -> str:
    return " ".join(text.casefold().replace("’", "'").split())


def _storable(text: str | None) -> str | None:
    return text if text is None or text.isascii() else text.encode("utf-8", "replace").decode()


class Index:
    def __init__(self, wanted: Filter) -> None:
        self._wanted = wanted
        self._text = _folded(wanted.text or "")
        self._db = sqlite3.connect("")
        self._db.executescript(TABLES)
        self._rows: list[tuple[object, ...]] = []
        self._asker: str | None = None
        self._previous: tuple[int, str | None, str, str | None] | None = None

    def close(self) -> None:
        self._db.close()

    def add(self, fragment: Fragment, record: int, position: int, group: int) -> None:
        conversation, user = _storable(fragment.conversation), _storable(fragment.user)
        trace = _storable(fragment.trace) or f"record-{record}" + (f".{position + 1}" if position else "")
        if fragment.kind == "rows":
            conversation, trace = self._place_row(conversation, user, trace, group)
        elif fragment.memory and fragment.kind == "history" and not fragment.entries and self._previous:
            conversation, trace = self._previous[1:3]  # it stands beside the messages of its record
        elif conversation and fragment.trace and fragment.kind != "history":
            self._db.execute("INSERT OR REPLACE INTO link VALUES (?, ?)", (trace, conversation))
        elif not conversation and fragment.entries and fragment.kind != "tool":
            self._link_by_history(fragment, trace, user)
        self._previous = group, conversation, trace, user or (self._previous[3] if self._previous else None)
        entries = fragment.entries + fragment.reply
        times = [time.timestamp() for time in (fragment.start, *(entry.at for entry in entries)) if time]
        texts = [fragment.title or "", *(entry.text for entry in entries)] if self._text else ()
        hit = any(self._text in _folded(text) for text in texts)
        speaks = fragment.kind != "tool" and any(entry.text or entry.calls for entry in entries)
        first, last = (min(times), max(times)) if times else (None, None)
        asks = any(entry.role == "user" for entry in entries)
        self._asker = trace if asks else self._asker
        answers = (
            self._asker if fragment.kind == "rows" and user and not (asks or conversation or fragment.memory) else None
        )
        self._rows.append((record, position, conversation, trace, user, first, last, hit, speaks, asks, answers))
        if fragment.memory:
            self._db.execute("INSERT INTO memory_call VALUES (?, ?)", (record, position))
        if len(self._rows) >= _BATCH:
            self._flush()

    def _place_row(self, conversation: str | None, user: str | None, own: str, group: int) -> tuple[str | None, str]:
        """A message that names no conversation belongs to its user's, or else goes with the record before it."""
        if conversation:
            return conversation, ""
        if self._previous and self._previous[0] == group and user in (None, self._previous[3]):
            return self._previous[1], self._previous[2]
        if not user:
            self._db.execute("INSERT OR IGNORE INTO nameless VALUES (?, ?)", (group, own))
        return None, user or own

    def add_broken(self, broken: Broken, group: int) -> None:
        self._db.execute(
            "INSERT INTO broken VALUES (?, ?, ?, ?, ?, ?, ?)", (broken.line, *map(_storable, broken[1:]), group)
        )

    def _link_by_history(self, fragment: Fragment, trace: str, user: str | None) -> None:
        """Without ids, a record continues an earlier one if it begins with all of that one's messages."""
        said = [entry for entry in fragment.entries + fragment.reply if not entry.is_instruction]
        keys = [key_of(entry) for entry in said if entry.text and entry.role != "tool"]
        digests = list(accumulate(keys, lambda digest, key: hash((digest, key)), initial=hash(user)))[1:]
        if not digests:
            return
        own = self._db.execute("SELECT conversation FROM link WHERE trace = ?", (trace,)).fetchone()
        for digest in () if own else reversed(digests[-_LONGEST_TURN:-1]):
            earlier = self._db.execute("SELECT trace FROM ending WHERE digest = ?", (digest,)).fetchone()
            if earlier and earlier[0] != trace:
                self._db.execute("DELETE FROM ending WHERE digest = ?", (digest,))
                self._db.execute("INSERT INTO link VALUES (?, ?)", (trace, earlier[0]))
                own = earlier
                break
        self._db.execute("INSERT OR REPLACE INTO ending VALUES (?, ?)", (digests[-1], own[0] if own else trace))

    def _flush(self) -> None:
        self._db.executemany("INSERT INTO part VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", self._rows)
        self._rows.clear()

    def finish(self) -> tuple[int, int]:
        """How many conversations there are, and how many of them are wanted."""
        self._flush()
        self._db.executescript(GATHER_CONVERSATIONS)
        if self.stray_memory_calls():
            self._db.executescript(STRAYS_TO_THEIR_USERS)
        wanted = self._wanted
        tests: list[tuple[str, tuple[object, ...]]] = [("hit" if self._text else "1", ())]
        for columns, values in ((("conversation", "trace"), wanted.ids), (("user",), wanted.users)):
            if values:
                among = " OR ".join(f"{column} IN ({', '.join('?' * len(values))})" for column in columns)
                tests.append(
                    (
                        f"id IN (SELECT conversation FROM part WHERE {among})",
                        tuple(map(_storable, values)) * len(columns),
                    )
                )
        tests += [
            (test, (time.timestamp(),))
            for test, time in (("last >= ?", wanted.since), ("first <= ?", wanted.until))
            if time
        ]
        self._db.execute(
            f"CREATE TABLE chosen AS SELECT * FROM found WHERE {' AND '.join(test for test, _ in tests)}",
            [value for _, values in tests for value in values],
        )
        total, chosen = self._db.execute("SELECT (SELECT count(*) FROM found), count(*) FROM chosen").fetchone()
        return total, chosen

    def stray_memory_calls(self) -> int:
        """How many belong to no conversation that has a message."""
        query = "SELECT count(*) FROM part NATURAL JOIN memory_call WHERE conversation NOT IN (SELECT id FROM found)"
        return int(self._db.execute(query).fetchone()[0])

    def broken(self) -> dict[str, Broken]:
        """The first broken record of each wanted conversation. A record that names none goes by its line."""
        self._db.execute("CREATE INDEX IF NOT EXISTS found_by_id ON found (id)")
        return {name: Broken(*rest) for name, *rest in self._db.execute(FIRST_BROKEN_RECORDS)}

    def has(self, conversation_id: str) -> bool:
        query = "SELECT 1 FROM part WHERE ? IN (conversation, trace) LIMIT 1"
        return bool(self._db.execute(query, (_storable(conversation_id),)).fetchone())

    def summaries(self, limit: int, *, wanted_only: bool = True) -> list[Summary]:
        """Oldest first."""
        query = f"SELECT id, user, first FROM {'chosen' if wanted_only else 'found'} ORDER BY first, record LIMIT ?"
        return [_summary(*row) for row in self._db.execute(query, (limit,))]

    def all_summaries(self, *, by_user: bool) -> Iterator[Summary]:
        """Of all that are wanted, oldest first. `by_user` puts those of one user together."""
        query = f"SELECT id, user, first FROM chosen ORDER BY {'user, ' * by_user}first, record"
        return (_summary(*row) for row in self._db.execute(query))

    def all_places(self) -> Iterator[tuple[int, int, str]]:
        """As `places`, for all that are wanted, in the order of the log."""
        query = "SELECT record, position, conversation FROM part WHERE conversation IN (SELECT id FROM chosen)"
        return iter(self._db.execute(f"{query} ORDER BY rowid"))

    def places(self, summaries: list[Summary]) -> Iterator[tuple[int, int, str]]:
        """The record, the position in it and the conversation of each of their fragments."""
        query = (
            f"SELECT record, position, conversation FROM part WHERE conversation IN ({', '.join('?' * len(summaries))})"
        )
        return iter(self._db.execute(query, [summary.id for summary in summaries]))
