"""An incident as the two files of a case."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

from memcontract.base.wording import iso_time
from memcontract.model.base import FORMAT_VERSION
from .log import Entry, Scope, Session

AddPer = Literal["turn", "session", "message"]


@dataclass(frozen=True)
class Complaint:
    """What was wrong: the question that the agent put to its memory, and what should or should not have come back."""

    probe: str | None = None
    must_include: tuple[str, ...] = ()
    forbidden: tuple[str, ...] = ()

    @property
    def phrases(self) -> tuple[str, ...]:
        return self.must_include + self.forbidden


@dataclass(frozen=True)
class Incident:
    sessions: tuple[Session, ...]
    complaint: Complaint
    user: str | None = None
    """Who asks the probe and had the seeds, as the log names them."""
    seeds: tuple[str, ...] = ()
    description: str | None = None
    scope: Scope = Scope()  # noqa: RUF009 (a tuple)
    """Of the probe and the seeds."""

    def entries(self) -> Iterator[Entry]:
        return (entry for session in self.sessions for entry in session.entries)

    @property
    def user_texts(self) -> list[str]:
        return [entry.text for entry in self.entries() if entry.role == "user" and entry.text]

    def with_texts(self, change: Callable[[str], str], change_phrase: Callable[[str], str]) -> Incident:
        """Every text that will be written goes through here, so redaction can miss none."""

        def changed(entry: Entry) -> Entry:
            calls = tuple(
                call._replace(name=change(call.name), arguments=change(call.arguments)) for call in entry.calls
            )
            name = entry.name and (change if entry.role == "tool" else change_phrase)(entry.name)
            return entry._replace(text=change(entry.text), name=name, calls=calls)

        complaint = self.complaint
        return replace(
            self,
            sessions=tuple(Session(each.user, tuple(map(changed, each.entries))) for each in self.sessions),
            seeds=tuple(map(change, self.seeds)),
            description=self.description and change(self.description),
            complaint=Complaint(
                complaint.probe and change(complaint.probe),
                tuple(map(change_phrase, complaint.must_include)),
                tuple(map(change_phrase, complaint.forbidden)),
            ),
        )


def adds_of(incident: Incident, per: AddPer) -> dict[str, Session]:
    """What is sent in each add, by the name of its conversation in the transcript."""
    adds = {}
    for number, session in enumerate(incident.sessions, 1):
        for count, entries in enumerate(_cut(session.entries, per), 1):
            names = [f"session-{number}"] if per == "session" or len(incident.sessions) > 1 else []
            adds["-".join(names if per == "session" else [*names, f"{per}-{count}"])] = Session(session.user, entries)
    return adds


def _cut(entries: tuple[Entry, ...], per: AddPer) -> Iterator[tuple[Entry, ...]]:
    """A turn is what the user said and all that answered it. Instructions and a greeting go with what follows."""
    start = 0
    for index in range(1, len(entries)):
        entry, earlier = entries[index], entries[start:index]
        if per == "message":
            ends = entry.role != "tool" and not earlier[-1].is_instruction
        else:
            upcoming = next((each.role for each in entries[index:] if not each.is_instruction), None)
            answered = earlier[-1].role in ("assistant", "tool") and any(each.role == "user" for each in earlier)
            ends = per == "turn" and upcoming == "user" and answered
        if ends:
            yield earlier
            start = index
    yield entries[start:]


def transcript_of(adds: dict[str, Session]) -> dict[str, Any]:
    conversations = {name: [_message(entry) for entry in add.entries] for name, add in adds.items()}
    return {"version": FORMAT_VERSION, "conversations": conversations}


def _message(entry: Entry) -> dict[str, Any]:
    calls = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
        for call in entry.calls
    ]
    more = {
        "name": entry.name,
        "at": entry.at and iso_time(entry.at),
        "tool_calls": calls,
        "tool_call_id": entry.call_id,
    }
    return {entry.role: entry.text} | {key: value for key, value in more.items() if value}


def writing_steps(incident: Incident, adds: dict[str, Session]) -> list[dict[str, Any]]:
    """The log's ids are never written. The other users of a leak become `other-1`, `other-2`, ..."""
    others = list(dict.fromkeys(add.user for add in adds.values() if add.user not in (incident.user, None)))
    steps = [{"seed": list(incident.seeds)} | scope_keys(incident, incident.scope)] if incident.seeds else []
    for name, add in adds.items():
        user = {"as": f"other-{others.index(add.user) + 1}"} if add.user in others else {}
        steps.append({"add": name} | user | scope_keys(incident, scope_of(add, incident)))
    return steps


def scope_of(add: Session, incident: Incident) -> Scope:
    """A conversation whose memory calls the log lacks is taken to be with the agent that searched."""
    scope = next((entry for entry in add.entries if entry.role == "user"), add.entries[0]).scope
    return scope if any(scope) else Scope(incident.scope.agent)


def scope_keys(incident: Incident, scope: Scope) -> dict[str, Any]:
    """Agents become `agent-1`, `agent-2`, ..., and sessions likewise."""
    scopes = [*(entry.scope for entry in incident.entries()), incident.scope] if any(scope) else []
    keys = {}
    for dimension, name in scope._asdict().items():
        if name:
            names = list(dict.fromkeys(filter(None, (getattr(each, dimension) for each in scopes))))
            keys[dimension] = f"{dimension}-{names.index(name) + 1}"
    return keys


def steps_of(incident: Incident, adds: dict[str, Session]) -> list[dict[str, Any]]:
    complaint = incident.complaint
    read: dict[str, Any] = {"search": complaint.probe} if complaint.probe else {"list": "all"}
    read |= scope_keys(incident, incident.scope)
    read |= {key: list(phrases) for key in ("must_include", "forbidden") if (phrases := getattr(complaint, key))}
    if not complaint.phrases:
        read["results"] = {"min": 1}
    return [*writing_steps(incident, adds), read]
