"""Every model call repeats the conversation so far. This puts each message down once, in order."""

import json
from collections.abc import Hashable
from datetime import datetime
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import takewhile

from .containers.loose_json import unpacked
from .log import Entry, Fragment, Omissions, ToolCall

Key = tuple[Hashable, ...]


@lru_cache(maxsize=8192)
def _canonical(text: str) -> str:
    value = unpacked(text)
    return " ".join(value.split()) if isinstance(value, str) else json.dumps(value, sort_keys=True)


def key_of(entry: Entry) -> Key:
    """What stays the same when a message is repeated."""
    if entry.calls:
        call = entry.calls[0]
        return ("call", call.id) if call.id else ("call", call.name, _canonical(call.arguments))
    if entry.role == "tool" and entry.call_id:
        return "result", entry.call_id
    return entry.role, _canonical(entry.text), None if entry.text else entry.omitted


def _pieces(entries: list[Entry]) -> list[Entry]:
    """Text and each tool call by itself, since a reply and its copy in the next call group them differently."""
    pieces = []
    for entry in entries:
        if entry.text or entry.omitted or entry.role == "tool":
            pieces.append(entry._replace(calls=()) if entry.calls else entry)
        pieces += [Entry("assistant", name=entry.name, at=entry.at, calls=(call,)) for call in entry.calls]
    return pieces


class Thread:
    """One conversation, as it grows call by call."""

    def __init__(self, omissions: Omissions) -> None:
        self._omissions = omissions
        self._said: list[Entry] = []
        self._instructions: dict[str, tuple[int, Entry]] = {}
        self._last: Fragment | None = None
        self._from_runs = 0
        """How many of the last messages are results that only a tool's own record has shown so far."""

    def entries(self) -> list[Entry]:
        entries = list(self._said)
        for place, instruction in reversed(self._instructions.values()):
            entries.insert(place, instruction)
        return entries

    def add_rows(self, entries: list[Entry]) -> None:
        self._said += entries
        self._from_runs = 0

    def add_history(self, record: Fragment) -> None:
        """A whole conversation is taken as it stands. Its time is that of its start."""
        if self._said or self._instructions or record.reply:
            before = len(self._said)
            self.add_call(record)
            self._omissions["record that only repeats earlier ones"] += len(self._said) == before
        elif record.entries:
            opening, *rest = record.entries
            timed = any(entry.at for entry in record.entries)
            pieces = _pieces([opening if timed else _timed(opening, record.start), *rest])
            self._omissions["empty message"] += sum(not _pieces([entry]) for entry in record.entries)
            for piece in pieces:
                if piece.is_instruction:
                    self._instructions.setdefault(piece.text, (len(self._said), piece))
                else:
                    self._said.append(piece)

    def add_call(self, call: Fragment) -> None:
        given = _pieces(call.entries)
        body = [entry for entry in given if not entry.is_instruction]
        if self._from_runs and sum(1 for _ in takewhile(_is_result, reversed(body))) >= self._from_runs:
            del self._said[-self._from_runs :]  # what the model was shown is the better record
        self._from_runs = 0
        new = self._new_in(body, call)
        place = len(self._said)
        for entry in given:
            if entry.is_instruction:
                self._instructions.setdefault(entry.text, (place, entry))
            elif any(entry is each for each in new):
                place += 1
        # Only what follows the last answer was said at the time of this call.
        current = max((index + 1 for index, entry in enumerate(new) if entry.role == "assistant"), default=0)
        self._said += [_timed(entry, call.start if index >= current else None) for index, entry in enumerate(new)]
        self._add_reply(call, repeated=not new)
        self._last = call

    def add_tool_run(self, run: Fragment) -> None:
        """Its result may be in no later call, or that call's record may have lost it."""
        ran, turn = run.entries[0].calls[0], self._turn()
        answered = {entry.call_id for entry in turn if entry.call_id}
        asked = [call for entry in turn for call in entry.calls]
        call_id = run.reply[0].call_id if run.reply else None
        open_calls = (call for call in asked if call.id not in answered)
        call = max(open_calls, key=lambda call: _likeness(call, ran, call_id), default=None)
        if call and any(_likeness(call, ran, call_id)):
            self._said += [_timed(result._replace(call_id=call.id, name=call.name), run.end) for result in run.reply]
            self._from_runs += len(run.reply)
        elif run.reply and not any(any(_likeness(call, ran, call_id)) for call in asked):
            self._omissions["tool run that no model call asked for"] += 1

    def _add_reply(self, call: Fragment, *, repeated: bool) -> None:
        reply = [entry for entry in _pieces(call.reply) if not entry.is_instruction]
        if any(entry.role == "user" for entry in reply):  # the whole state of a graph
            reply = self._new_in(reply, call)
        turn = {key_of(entry) for entry in self._turn()} if repeated else set()
        self._said += [_timed(entry, call.end or call.start) for entry in reply if key_of(entry) not in turn]

    def _turn(self) -> list[Entry]:
        return self._said[_turn_start(self._said) :]

    def _new_in(self, body: list[Entry], call: Fragment) -> list[Entry]:
        known, keys = list(map(key_of, self._said)), list(map(key_of, body))
        if not any(entry.role == "assistant" for entry in body) and not self._is_same_turn(call):
            # The app may put a standing message before the user's, in every call.
            return [entry for entry, key in zip(body, keys, strict=True) if entry is body[-1] or key not in known]
        for overlap in range(min(len(known), len(keys)), 0, -1):
            if keys[overlap - 1] == known[-1] and keys[:overlap] == known[-overlap:]:
                return body[overlap:]
        # The history was trimmed, summarised or edited on its way back to the model.
        after_known, after = _last_match(known, keys)
        new = body[after:]
        if new and new[0].role == "assistant" and new[0].text and _has_answer(self._said[after_known:]):
            new = new[1:]  # the answer that is known already, in the form that the app gave it
        turn = {key_of(entry) for entry in self._turn() if entry.calls or _is_result(entry)}
        late = [entry for entry in body[_turn_start(body) : after] if _is_result(entry)]
        return [entry for entry in late + new if key_of(entry) not in turn]

    def _is_same_turn(self, call: Fragment) -> bool:
        """A call without history repeats a message only as a retry or from inside another call. Else "yes" is new."""
        last = self._last
        if not _has_answer(self._turn()):
            return True
        if not last or last.trace != call.trace:
            return False
        nested = bool(last.end and call.start and call.start < last.end)
        return nested or last.start == call.start or last.reply == call.reply


def _last_match(known: list[Key], keys: list[Key]) -> tuple[int, int]:
    """Where the last messages that both lists share end, in each. Of two equal stretches the later is taken."""
    block = SequenceMatcher(None, known[::-1], keys[::-1], autojunk=False).get_matching_blocks()[0]
    return (len(known) - block.a, len(keys) - block.b) if block.size else (len(known), 0)


def _turn_start(entries: list[Entry]) -> int:
    return next((index for index in reversed(range(len(entries))) if entries[index].role == "user"), 0)


def _is_result(entry: Entry) -> bool:
    return entry.role == "tool"


def _has_answer(entries: list[Entry]) -> bool:
    return any(entry.role == "assistant" and entry.text for entry in entries)


def _likeness(call: ToolCall, ran: ToolCall, call_id: str | None) -> tuple[bool, bool, bool]:
    named = call.name in ran.name
    return (
        bool(call_id) and call.id == call_id,
        named and _canonical(call.arguments) == _canonical(ran.arguments),
        named,
    )


def _timed(entry: Entry, time: datetime | None) -> Entry:
    return entry if entry.at or not time else entry._replace(at=time)
