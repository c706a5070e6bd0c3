"""From a log to an incident: which conversations it holds, and the messages of those that are wanted."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from memcontract.base.errors import Location, UsageError
from memcontract.base.wording import counted, iso_time
from memcontract.checks.text import contains
from memcontract.redaction.redactor import Redactor
from memcontract.report.text import Table, plain
from .index import Filter
from .log import MemoryCall, Omissions, Scope, Session
from .memory_calls import with_scopes
from .reader import Found, Hints, LogReader
from .source import open_source

MOST_CONVERSATIONS = 500
_MOST_SHOWN = 20
_CHOOSE = "--conversation ID, --user ID, --containing TEXT, --since TIME or --until TIME"


@dataclass(frozen=True)
class LogRequest:
    path: Path | None
    """None is standard input."""
    wanted: Filter = field(default_factory=Filter)
    hints: Hints = field(default_factory=Hints)
    encoding: str | None = None
    take_all: bool = False
    without: tuple[str, ...] = ()
    """Roles that production did not send to the memory service, and `seeds` or `scopes`."""
    stop_before: str | None = None


@dataclass(frozen=True)
class Log:
    sessions: tuple[Session, ...]
    format: str
    omissions: Omissions
    doubts: tuple[str, ...]
    asker: str | None
    """The user whose incident it is: the first that was named, or else the one who spoke last."""
    memory_calls: tuple[MemoryCall, ...] = ()
    stopped_at: datetime | None = None
    """When the message of --stop-before was sent."""
    stopped_after: int | None = None
    """How many messages of the user came before that one."""


@contextmanager
def opened(request: LogRequest, *, for_each: bool = False) -> Iterator[LogReader]:
    with (
        open_source(request.path, request.encoding) as source,
        closing(LogReader(source, request.wanted, request.hints, for_each=for_each)) as reader,
    ):
        unknown = [name for name in request.wanted.ids if not reader.index.has(name)]
        if unknown or not reader.matching:
            cause = f"there is no conversation `{unknown[0]}`" if unknown else "no conversation matches"
            listing = plain(_listing(reader, _MOST_SHOWN, wanted_only=False).lines())
            raise UsageError(f"{cause}\n{listing}", f"Choose with {_CHOOSE}.", Location(source.name))
        yield reader


def list_conversations(request: LogRequest) -> Table:
    with opened(request) as reader:
        return _listing(reader, MOST_CONVERSATIONS)


def _listing(reader: LogReader, most: int, *, wanted_only: bool = True) -> Table:
    count = reader.matching if wanted_only else reader.total
    rows = [_row(found) for found in reader.read(reader.index.summaries(most, wanted_only=wanted_only), preview=True)]
    title = counted(count, "conversation") + (f" of {reader.total:,}" if count < reader.total else "")
    title += f", the first {len(rows)} shown" if count > len(rows) else ""
    return Table(title, ("id", "user", "start", "messages", "about"), rows, figures=(3,))


def _row(found: Found) -> tuple[str, ...]:
    entries = [entry for session in found.sessions for entry in session.entries]
    about = (found.title or next((entry.text for entry in entries if entry.role == "user"), ""))[:2000]
    redactor = Redactor()
    redactor.learn([about])
    about = " ".join(redactor.apply(about).split())
    summary = found.summary
    start = iso_time(summary.start) if summary.start else ""
    return summary.id, summary.user or "", start, str(len(entries)), about[:60] + "..." * (len(about) > 60)


def read_log(request: LogRequest) -> Log:
    with opened(request) as reader:
        if reader.matching > 1 and not (request.take_all or request.wanted.ids or request.wanted.users):
            listing = plain(_listing(reader, _MOST_SHOWN).lines())
            raise UsageError(
                f"the log holds several conversations\n{listing}",
                f"Choose with {_CHOOSE}. --each makes a case of each, and --all one case of them all.",
            )
        if reader.matching > MOST_CONVERSATIONS:
            cause = f"{reader.matching:,} conversations are over the limit of {MOST_CONVERSATIONS} for one case"
            raise UsageError(cause, f"Choose fewer with {_CHOOSE}.")
        log = log_of(reader.read(reader.index.summaries(MOST_CONVERSATIONS)), reader, request)
        if not log.sessions:
            raise UsageError("no message is left to import", "Check --without, --stop-before and --role.")
        return log


def log_of(found: list[Found], reader: LogReader, request: LogRequest) -> Log:
    sessions: list[Session] = []
    calls: list[MemoryCall] = []
    for conversation in found:
        own = conversation.memory_calls
        own = [call._replace(scope=Scope()) for call in own] if "scopes" in request.without else own
        calls += [call._replace(turn=call.turn + _turns(sessions)) for call in own]
        sessions += with_scopes(conversation.sessions, own)
    sessions, stopped_at = _until(sessions, request.stop_before, reader.omissions)
    stopped_after = None if request.stop_before is None else _turns(sessions)
    sessions = _without(sessions, request.without, reader.omissions)
    users = [None, *(session.user for session in sessions if session.user)]
    asker = next((user for user in request.wanted.users if user in users), users[-1])
    doubts = tuple(reader.doubts)
    return Log(
        tuple(sessions), reader.format, +reader.omissions, doubts, asker, tuple(calls), stopped_at, stopped_after
    )


def _turns(sessions: list[Session]) -> int:
    return sum(entry.role == "user" for session in sessions for entry in session.entries)


def _until(sessions: list[Session], phrase: str | None, omissions: Omissions) -> tuple[list[Session], datetime | None]:
    if phrase is None:
        return sessions, None
    places = [
        (number, index)
        for number, session in enumerate(sessions)
        for index, entry in enumerate(session.entries)
        if entry.role == "user" and contains(entry.text, phrase)
    ]
    if not places:
        raise UsageError("no message of the user holds the text of --stop-before", "Copy a few words from the log.")
    number, index = places[-1]
    omissions["message after --stop-before"] += sum(len(session.entries) for session in sessions[number:]) - index
    last = sessions[number]
    return [*sessions[:number], Session(last.user, last.entries[:index])], last.entries[index].at


def _without(sessions: list[Session], roles: tuple[str, ...], omissions: Omissions) -> list[Session]:
    kept = []
    for session in sessions:
        entries = [entry._replace(calls=()) if "tool" in roles else entry for entry in session.entries]
        entries = [entry for entry in entries if ("system" if entry.is_instruction else entry.role) not in roles]
        entries = [entry for entry in entries if entry.text or entry.calls or entry.role == "tool"]
        omissions["message under --without"] += len(session.entries) - len(entries)
        kept += [Session(session.user, tuple(entries))] if entries else []
    return kept
