"""Sets a conversation's memory calls among its messages, and gives each message the scope that it was written under."""

from dataclasses import replace

from .log import Entry, Fragment, MemoryCall, Scope, Session

WRITES = ("create_memory", "update_memory", "upsert_memory")


def message_parts(parts: list[Fragment]) -> list[Fragment]:
    """What an event says was sent to the service stands in for the conversation only if the log has no other record."""
    events = {id(part) for part in parts if part.memory and part.kind in ("rows", "history")}
    told = any(part.entries or part.reply for part in parts if id(part) not in events)
    return [part for part in parts if id(part) not in events or (part.entries and not told)]


def calls_of(parts: list[Fragment], sessions: list[Session], user: str | None) -> list[MemoryCall]:
    """In order. Where the log has no times, its own order says which turn a call belongs to."""
    times = [entry.at for session in sessions for entry in session.entries if entry.role == "user"]
    speaking = set(map(id, message_parts(parts)))
    calls, said = [], 0
    for part in parts:
        asked = sum(entry.role == "user" for entry in part.entries) if id(part) in speaking else 0
        said = said + asked if part.kind == "rows" else max(said, asked)
        if part.memory:
            turn = min(said, len(times))
            if part.start and any(times):
                turn = max((number for number, at in enumerate(times, 1) if at and at <= part.start), default=0)
            calls.append(part.memory._replace(at=part.start, user=part.user or user, turn=turn))
    timed = all(call.at for call in calls)
    return sorted(calls, key=lambda call: call.at.timestamp() if timed and call.at else call.turn)


def with_scopes(sessions: list[Session], calls: list[MemoryCall]) -> list[Session]:
    """A turn has the scope of the next write. A log that shows no write leaves only its searches to go by."""
    known = [call for call in calls if call.operation in WRITES] or [call for call in calls if call.operation]
    if not any(any(call.scope) for call in known):
        return sessions
    turn = 0

    def scoped(entry: Entry) -> Entry:
        nonlocal turn
        turn += entry.role == "user"
        scope: Scope = next((call for call in known if call.turn >= turn), known[-1]).scope
        return entry._replace(scope=scope)

    return [replace(session, entries=tuple(map(scoped, session.entries))) for session in sessions]
