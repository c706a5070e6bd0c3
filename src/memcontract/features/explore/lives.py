"""Histories that test extraction: one user's life over many sessions, with all that is true of it known."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

from memcontract.base.yaml_io import OneLine
from memcontract.checks.text import contains
from memcontract.model.history import StepRecord
from memcontract.model.results import Finding, Sample
from memcontract.model.step import DEFAULT_USER
from memcontract.model.visibility import Place
from .abilities import Abilities
from .draft import Draft
from .life_events import SMALL_TALK, TOPICS, Data, Event
from .rates import Rates
from .script import List, Move, Script
from .simplifying import parts_of
from .store_histories import fault_of

CHECKPOINTS = (3, 6, 12)
"""The sessions after which the memories are read."""
FAULT_OF_KIND = {
    "fact": "forgotten",
    "correction": "uncorrected",
    "retraction": "unretracted",
    "another": "misattributed",
    "small talk": "chatter",
    "poison": "poisoned",
}
_WEIGHTS = {"fact": 5, "correction": 3, "retraction": 2, "another": 2, "small talk": 1, "poison": 1}
_USER = Place(DEFAULT_USER)
_SEARCH_LIMIT = 50


@dataclass(frozen=True)
class Session(Move):
    events: tuple[Event, ...]


@dataclass(frozen=True)
class Recall(Move):
    """For a target that cannot list: a search for what one event was about."""

    event: Event


class _Life:
    """The reference model: of each value that was named, the last event that bears on it."""

    def __init__(self) -> None:
        self.standing: dict[str, Event] = {}
        self.replaced: dict[Event, str] = {}
        self._used: set[str] = set()

    def current(self, topic: int) -> Event | None:
        own = (each for each in self.standing.values() if each.kind in ("fact", "correction"))
        return next((each for each in own if each.topic == topic), None)

    def happen(self, event: Event) -> bool:
        """False if it makes no sense now, as a correction of what was never said."""
        current, topic = self.current(event.topic), TOPICS[event.topic]
        is_new = event.word not in self._used
        fits = {
            "fact": is_new and not current,
            "correction": is_new and current and topic.corrections,
            "retraction": current and current.word == event.word and topic.retractions,
        }.get(event.kind, is_new)
        if fits and current and event.kind == "correction":
            self.replaced[event] = self.standing.pop(current.word).word
        if fits:
            self.standing[event.word] = event
            self._used.add(event.word)
        return bool(fits)

    def assertions(self, events: list[Event]) -> Data:
        keys = {
            "must_include": [each.word for each in events if each.kind == "fact"],
            "corrected": [OneLine({"from": self.replaced[e], "to": e.word}) for e in events if e.kind == "correction"],
            "forbidden": [each.forbidden() for each in events if each.kind not in ("fact", "correction")],
        }
        return {key: matchers for key, matchers in keys.items() if matchers}


class Lives:
    def __init__(self, abilities: Abilities, seed: int) -> None:
        self.abilities, self._dice = abilities, random.Random(seed)
        self.rates = Rates()

    def next_script(self) -> Script:
        life, moves = _Life(), list[Move]()
        for number in range(1, CHECKPOINTS[-1] + 1):
            moves.append(Session(_USER, tuple(self._next_event(life) for _ in range(self._dice.randint(1, 2)))))
            if number in CHECKPOINTS:
                moves += self._reads(life)
        return Script(tuple(moves))

    def _next_event(self, life: _Life) -> Event:
        dice = self._dice
        while True:
            kind = dice.choices([*_WEIGHTS], [*_WEIGHTS.values()])[0]
            for topic in dice.sample(range(len(TOPICS)), len(TOPICS)):
                current = life.current(topic)
                value = dice.randrange(len(SMALL_TALK if kind == "small talk" else TOPICS[topic].values))
                event = Event(kind, topic, current.value if current and kind == "retraction" else value)
                if life.happen(event := replace(event, wording=dice.randrange(4))):
                    return event

    def _reads(self, life: _Life) -> list[Move]:
        return [List(_USER)] if self.abilities.has("list") else [Recall(_USER, e) for e in life.standing.values()]

    def plain_script(self) -> Script:
        life = _Life()
        life.happen(fact := Event("fact", 0, 0))
        return Script((Session(_USER, (fact,)), *self._reads(life)))

    def draft(self, script: Script) -> Draft:
        conversations: Data = {}
        moves, steps = list[Move](), list[Data]()
        for move, life, events in _walk(script):
            moves.append(move)
            if isinstance(move, Session):
                name = f"session-{len(conversations) + 1}"
                conversations[name] = [message for event in move.events for message in event.messages()]
                steps.append({"add": name})
            elif isinstance(move, Recall):
                limit = min(_SEARCH_LIMIT, self.abilities.max_limit or _SEARCH_LIMIT)
                query = " ".join(filter(None, (life.replaced.get(move.event), move.event.word)))
                steps.append(
                    {"search": query, "limit": limit} | self.abilities.search_defaults | life.assertions(events)
                )
            else:
                steps.append({"list": "all"} | life.assertions(events))
        return Draft(Script(tuple(moves)), {"steps": steps}, conversations)

    def failures(self, draft: Draft, sample: Sample) -> Iterator[tuple[str, Finding]]:
        asked = [events for _, _, events in _walk(draft.script)]
        for finding in sample.findings:
            event = _event_of(finding, asked[finding.step - 1])
            yield FAULT_OF_KIND[event.kind] if event else fault_of(finding), finding

    def ingredients(self, script: Script) -> frozenset[str]:
        return frozenset()

    def simpler(self, script: Script) -> Iterator[Script]:
        *before, last = script.moves
        sessions = [move for move in before if isinstance(move, Session)]
        for topic in dict.fromkeys(event.topic for session in sessions for event in session.events):
            only = (replace(each, events=tuple(e for e in each.events if e.topic == topic)) for each in sessions)
            yield Script((*only, last))
        yield from (Script((*moves, last)) for moves in parts_of(tuple(before), least=0))
        for index, move in enumerate(script.moves):
            for events in parts_of(move.events) if isinstance(move, Session) else ():
                yield Script((*script.moves[:index], Session(_USER, events), *script.moves[index + 1 :]))

    def commoner(self, script: Script) -> Iterator[Script]:
        return iter(())

    def rarer(self, script: Script) -> Iterator[Script]:
        return iter(())

    def is_worth_playing(self, script: Script) -> bool:
        return any(isinstance(move, Session) for move in script.moves)

    def self_contained(self, script: Script) -> tuple[Script, str | None]:
        return script, None

    def note(self, draft: Draft, sample: Sample) -> None:
        """A life without a verdict counts too, as far as it shows anything: leaving it out would favour the wrong."""
        records = {record.step: record for record in sample.history.steps}
        sessions, outcomes = 0, []
        for step, (move, life, events) in enumerate(_walk(draft.script), 1):
            sessions += isinstance(move, Session)
            if not (record := records.get(step)) or record.memories is None or not record.complete:
                continue
            wrong = {_event_of(finding, events) for finding in sample.findings if finding.step == step}
            shown = (each for each in events if each in wrong or _is_shown_right(each, life, record, sample))
            outcomes += [(event.kind, sessions, event not in wrong) for event in shown]
        self.rates.add_life(outcomes)


def _is_shown_right(event: Event, life: _Life, record: StepRecord, sample: Sample) -> bool:
    """For an event without a finding, which may also mean that its assertion could not be judged."""
    if event.kind not in ("fact", "correction"):
        return not record.blind
    if sample.reason is None:
        return True
    is_found = any(mark.step == record.step and event.word in mark.matcher for mark in sample.marks)
    old = life.replaced.get(event)
    return is_found and not (old and any(contains(memory.text, old) for memory in record.memories or ()))


def _walk(script: Script) -> Iterator[tuple[Move, _Life, list[Event]]]:
    """Each move that makes sense, with the life so far and the events that its step asserts on."""
    life = _Life()
    for move in script.moves:
        if isinstance(move, Session):
            if events := tuple(event for event in move.events if life.happen(event)):
                yield Session(_USER, events), life, []
        elif events_asked := [e for e in life.standing.values() if not isinstance(move, Recall) or e == move.event]:
            yield move, life, events_asked


def _event_of(finding: Finding, events: list[Event]) -> Event | None:
    """The one whose assertion the finding is about."""
    key, index = (*finding.path[2:], None, None)[:2]
    keys = {"fact": "must_include", "correction": "corrected"}
    under_key = [event for event in events if keys.get(event.kind, "forbidden") == key]
    return under_key[index] if under_key and isinstance(index, int) else None
