"""From the fragments of one conversation to its sessions."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import groupby, pairwise

from .log import Entry, Fragment, Omissions, Session
from .merging import Thread
from .traces import visible_steps

SILENCE = timedelta(hours=1)
"""In a log that names no conversations, a longer pause starts a new session."""


def sessions_of(
    fragments: list[Fragment], user: str | None, omissions: Omissions, *, sort: bool = True
) -> list[Session]:
    named = any(fragment.conversation or fragment.kind != "rows" for fragment in fragments)
    sessions = []
    for _, group in groupby(_in_order(fragments) if sort else fragments, key=lambda fragment: fragment.session):
        thread = Thread(omissions)
        for _, steps in groupby(
            group, key=lambda each: each.trace if each.kind not in ("rows", "history") else id(each)
        ):
            _add(thread, list(steps), omissions)
        entries = list(_paired(_tidy(thread.entries(), omissions)))
        sessions += [Session(user, tuple(part)) for part in ([entries] if named else _at_pauses(entries)) if part]
    omissions.update(kind for fragment in fragments for kind in fragment.omitted)
    return sessions


def _time(fragment: Fragment) -> datetime | None:
    return fragment.start or next((entry.at for entry in fragment.entries if entry.at), None)


def _in_order(fragments: list[Fragment]) -> list[Fragment]:
    """By number or else by time, with the steps of a trace together. A record with no time follows the last."""
    times = [time.timestamp() for time in map(_time, fragments) if time]
    if len({fragment.order for fragment in fragments} - {None}) == len(fragments):
        return sorted(fragments, key=lambda fragment: fragment.order or 0)
    if not times:
        return fragments
    if times[0] > times[-1] and all(earlier >= later for earlier, later in pairwise(times)):
        fragments = fragments[::-1]  # newest first, and so are the records of one minute
    own, last = [], min(times)
    for fragment in fragments:
        last = time.timestamp() if (time := _time(fragment)) else last
        own.append(last)
    began: dict[str | None, float] = {}
    for fragment, moment in zip(fragments, own, strict=True):
        began[fragment.trace] = min(moment, began.get(fragment.trace, moment))
    keys = [
        (moment, "", moment) if each.kind in ("rows", "history") else (began[each.trace], each.trace or "", moment)
        for each, moment in zip(fragments, own, strict=True)
    ]
    return [fragments[index] for index in sorted(range(len(keys)), key=keys.__getitem__)]


def _add(thread: Thread, steps: list[Fragment], omissions: Omissions) -> None:
    if steps[0].kind == "rows":
        thread.add_rows([entry._replace(at=entry.at or steps[0].start) for entry in steps[0].entries])
    elif steps[0].kind == "history":
        thread.add_history(steps[0])
    else:
        for step in visible_steps(steps, omissions):
            (thread.add_tool_run if step.kind == "tool" else thread.add_call)(step)


def _tidy(entries: list[Entry], omissions: Omissions) -> Iterator[Entry]:
    """Joins tool calls to the reply that made them, and drops what has no text."""
    held: Entry | None = None
    for entry in entries:
        omissions.update(entry.omitted)
        if not (entry.text or entry.calls or (entry.role == "tool" and not entry.omitted)):
            omissions["empty message"] += not entry.omitted
        elif held and held.role == entry.role == "assistant" and not entry.text:
            held = held._replace(calls=held.calls + entry.calls)
        else:
            if held:
                yield held
            held = entry
    if held:
        yield held


def _paired(entries: Iterator[Entry]) -> Iterator[Entry]:
    """OpenAI's shape ties each result to its call by an id, which some logs lack."""
    waiting: list[str | None] = []
    for number, entry in enumerate(entries, 1):
        if entry.calls:
            calls = (call._replace(id=call.id or f"call_{number}_{index}") for index, call in enumerate(entry.calls, 1))
            entry = entry._replace(calls=tuple(calls))
            waiting = [call.id for call in entry.calls]
        elif entry.role == "tool" and waiting:
            entry = entry._replace(call_id=entry.call_id or waiting[0])
            waiting = [call_id for call_id in waiting if call_id != entry.call_id]
        yield entry


def _at_pauses(entries: list[Entry]) -> Iterator[list[Entry]]:
    start = 0
    for index, (earlier, later) in enumerate(pairwise(entries), 1):
        if earlier.at and later.at and later.at - earlier.at > SILENCE and later.role != "tool":
            yield entries[start:index]
            start = index
    yield entries[start:]
