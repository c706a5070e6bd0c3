"""Makes one script from a few themes: some writes, then things that could disturb them, then reads of all of it."""

import random
from collections.abc import Callable
from dataclasses import replace

from memcontract.model.visibility import DIMENSIONS, Place
from . import material
from .abilities import Abilities
from .drafting import Drafter
from .material import FIELDS, FORGET, RANGES, VALUES_A_FIELD, Wording
from .script import (
    Advance,
    Comparison,
    Delete,
    Fields,
    List,
    Move,
    Note,
    Parallel,
    Purge,
    Restart,
    Say,
    Script,
    Search,
    Store,
    Update,
    with_label,
)
from .steering import Steering

THEMES = {
    "users": 0.4,
    "related ids": 0.2,
    "odd ids": 0.3,
    "agents": 0.15,
    "sessions": 0.15,
    "teams": 0.15,
    "equal texts": 0.2,
    "odd texts": 0.25,
    "metadata": 0.15,
    "own keys": 0.2,
    "filters": 0.35,
    "thresholds": 0.25,
    "limits": 0.25,
    "update": 0.35,
    "delete": 0.3,
    "purge": 0.3,
    "parallel": 0.2,
}
COSTLY_THEMES = {"crowds": 0.1, "restart": 0.08, "expiry": 0.1, "conversations": 0.2}
"""With `THEMES`, the chance that a history has each."""
USERS = ("ann", "bob", "cy")
_LABELS = {"agent": ("billing", "support"), "session": ("monday", "friday"), "team": ("red", "blue")}
_CROWDS = (("own", 25), ("own", 130), ("any", 60), ("other", 130), ("other", 220))
_LIMITS = (1, 2, 3, 5, 20, 50, 100)
_THRESHOLDS = (0.05, 0.2, 0.4, 0.6, 0.9)
_STYLES = ("quoted", "lines", "non-Latin", "long", "very long")


class ScriptMaker:
    def __init__(self, abilities: Abilities, steering: Steering, dice: random.Random) -> None:
        self._can, self._dice, self._pick, self._on = abilities, dice, steering.pick, set(steering.themes)
        if "odd ids" in self._on and abilities.has("purge"):  # each call that takes an id may treat it its own way
            self._on.add("purge")
        self._subjects = dice.sample(range(len(material.SUBJECTS)), 2)
        self._next_label = dice.randrange(len(material.LABELS))
        self._style = self._pick(_STYLES) if "odd texts" in self._on else "plain"
        self._retrieval = self._pick((None, *abilities.retrieval)) if len(abilities.retrieval) > 1 else None
        self._fields = self._choose_fields()
        self._places = self._choose_places()
        self._main = self._places[0]
        self._drafter = Drafter(abilities, list(USERS))
        self._model = self._drafter.model
        self._moves: list[Move] = []

    def make(self) -> Script:
        for place in self._places:
            self._store(place, self._dice.randint(3, 4) if place == self._main else self._dice.randint(1, 2))
        events: dict[str, Callable[[], None]] = {
            "equal texts": self._repeat,
            "update": self._update,
            "delete": self._delete,
            "purge": lambda: self._do_beside(Purge(Place(self._any_place().user))),
            "parallel": self._together,
            "crowds": self._crowd,
            "restart": lambda: self._do_beside(Restart(self._main)),
            "expiry": self._expire,
            "conversations": lambda: self._do(self._saying()),
        }
        chosen = [event for theme, event in events.items() if theme in self._on]
        if self._on & {"filters", "thresholds", "limits"}:
            chosen.append(self._narrow_searches)
        for event in self._dice.sample(chosen, len(chosen)):
            event()
        for place in self._places:
            self._read_back(place)
        return self._with_ids(Script(tuple(self._moves)))

    def _with_ids(self, script: Script) -> Script:
        if "related ids" in self._on:
            suffixes = self._dice.sample(self._pick(material.RELATED_SUFFIXES), 2)
            return replace(script, related=tuple(zip(USERS, suffixes, strict=False)))
        if "odd ids" in self._on:
            return replace(script, id_suffix=self._pick(material.ODD_SUFFIXES[self._pick([*material.ODD_SUFFIXES])]))
        return script

    def _choose_places(self) -> list[Place]:
        several = self._on & {"users", "related ids", "teams", "own keys", "conversations"}
        places = [Place(user) for user in USERS[: self._dice.choice((2, 2, 2, 2, 3)) if several else 1]]
        for dimension in (each for each in DIMENSIONS if f"{each}s" in self._on):
            one, other = _LABELS[dimension]
            first, *rest = places
            places = [with_label(first, dimension, name) for name in (one, other)]
            places += [with_label(each, dimension, self._dice.choice((one, one, None))) for each in rest]
        return list(dict.fromkeys(places))[:3]

    def _choose_fields(self) -> list[str]:
        names = [self._pick([*FIELDS]) for _ in range(2)] if "metadata" in self._on else []
        if "filters" in self._on:
            usable = [name for name in FIELDS if self._operators(name)]
            names += [self._dice.choice(("colour", "size")), self._pick(usable)]
        return list(dict.fromkeys(names))

    def _operators(self, name: str) -> list[str]:
        inside = "." in name
        usable = (each for each in FIELDS[name].operators if each in self._can.operators)
        return [each for each in usable if not inside or (self._can.nested_filters and each != "is")]

    def _do(self, move: Move) -> None:
        if self._drafter.take(move):
            self._moves.append(move)

    def _do_beside(self, move: Move) -> None:
        """If the move is not the first user's own write, that user searches before and after it."""
        search = self._search(self._main, self._subjects[0])
        is_own = move.place.user == self._main.user and not isinstance(move, Restart)
        for each in [move] if is_own else [search, move, search]:
            self._do(each)

    def _any_place(self) -> Place:
        return self._dice.choice(self._places)

    def _note(self, *, whole: bool = False) -> Note:
        """`whole` is for a text that must stay one memory."""
        self._next_label += 1
        subject = self._subjects[self._dice.random() < 0.25]
        if not self._can.verbatim:  # an extractor would take a second fact on one subject for a correction
            subject = self._next_label % len(material.SUBJECTS)
        wording = Wording(subject, self._next_label, self._dice.choice(("plain", self._style)))
        return Note(replace(wording, style="plain") if whole and wording.may_be_split else wording, self._values())

    def _values(self) -> Fields:
        return tuple((name, self._dice.randrange(VALUES_A_FIELD)) for name in self._fields if self._dice.random() < 0.9)

    def _own_keys(self, chance: float) -> tuple[str, ...]:
        wanted = "own keys" in self._on and self._dice.random() < chance
        return tuple(dict.fromkeys(("user_id", self._pick(material.OWN_KEYS)))) if wanted else ()

    def _store(self, place: Place, count: int) -> None:
        notes = tuple(self._note() for _ in range(count))
        for batch in [notes] if self._dice.random() < 0.8 else [notes[:1], notes[1:]][:count]:
            self._do(Store(place, batch, self._own_keys(0.25)))

    def _stored(self, place: Place) -> Wording | None:
        whole = [each.wording for each in self._model.changeable(place) if not each.wording.may_be_split]
        return self._dice.choice(whole) if whole else None

    def _repeat(self) -> None:
        old, note = self._stored(self._main), self._note()
        if old and not old.is_crowd:
            again = replace(old, style="twin") if old.style == "plain" and self._dice.random() < 0.3 else old
            self._do(Store(self._any_place(), (replace(note, wording=again),)))
        if self._dice.random() < 0.5:
            self._do(Store(self._any_place(), (note, note)))

    def _change(self, place: Place, old: Wording, *, rewrite: bool) -> Move:
        if not rewrite or old.is_crowd:
            return Delete(place, old)
        note, sends = self._note(whole=True), self._can.update_metadata
        note = note if sends and self._dice.random() < 0.5 else replace(note, fields=())
        return Update(place, (note,), self._own_keys(0.8) if sends else (), old=old)

    def _update(self) -> None:
        if old := self._stored(place := self._any_place()):
            self._do(self._change(place, old, rewrite=True))

    def _delete(self) -> None:
        if old := self._stored(place := self._any_place()):
            self._do(Delete(place, old))
            self._store(place, 1)

    def _saying(self) -> Say:
        sayings = [name for name in material.SAYINGS if name != FORGET or self._can.has("requests to forget")]
        return Say(self._any_place(), self._pick(sayings), self._subjects[0])

    def _together(self) -> None:
        places = self._dice.choice(([self._main], self._places))
        count = self._dice.choice((2, 4, 8))
        moves: list[Move] = [Store(self._dice.choice(places), (self._note(),)) for _ in range(count)]
        if self._on & {"update", "delete"} and (old := self._stored(self._main)):
            moves.append(self._change(self._main, old, rewrite="update" in self._on))
        elif "conversations" in self._on:
            moves = [self._saying(), self._saying()]
        if self._can.has("list") and self._dice.random() < 0.3:
            moves.append(List(self._any_place()))
        self._do(Parallel(self._main, tuple(moves)))

    def _crowd(self) -> None:
        """Someone else's crowd is on the subject that the first user searches for."""
        whose, size = self._pick(_CROWDS)
        place = {"own": self._main, "any": self._any_place(), "other": Place(USERS[1])}[whose]
        subject = self._subjects[place == self._main and self._dice.random() < 0.5]
        crowd = Note(Wording(subject, 0, "crowd"), self._values(), size)
        self._do_beside(Store(place, (crowd,)))
        if "purge" in self._on and self._dice.random() < 0.5:
            self._do(Purge(Place(place.user)))

    def _expire(self) -> None:
        self._do(Store(place := self._any_place(), (self._note(),), expires=True))
        for past_expiry in (False, True) if self._can.clock else (True,):
            self._do(Advance(self._main, past_expiry))
            self._read_back(place)

    def _search(self, place: Place, query: Wording | int) -> Search:
        return Search(place, query, retrieval=self._retrieval)

    def _limit(self) -> int | None:
        return min(self._dice.choice(_LIMITS), self._can.max_limit or _LIMITS[-1]) if "limits" in self._on else None

    def _read_back(self, place: Place) -> None:
        if self._can.has("list"):
            self._do(List(place))
        there = [each.wording for each in self._model.required(place, searching=True)]
        for wordings in (there, self._model.gone(place)):
            if single := [wording for wording in wordings if not wording.is_crowd]:
                wording = self._dice.choice((single[-1], self._dice.choice(single)))  # the newest is likeliest wrong
                self._do(replace(self._search(place, wording), limit=self._limit()))

    def _narrow_searches(self) -> None:
        """A plain search, and then the same with filters, thresholds and limits, each of which must agree with it."""
        own = self._stored(self._main)
        by_text = own and not own.is_crowd and ("thresholds" in self._on or self._dice.random() < 0.3)
        plain = self._search(self._main, own if own and by_text else self._subjects[0])
        self._do(replace(plain, limit=self._limit()))
        for _ in range(4 if "filters" in self._on else 0):
            self._do(replace(plain, filters=self._filters(), limit=self._limit()))
        for threshold in self._dice.sample(_THRESHOLDS, 2) if by_text and "thresholds" in self._on else ():
            self._do(replace(plain, threshold=threshold))
        if "limits" in self._on:
            self._do(replace(plain, limit=self._limit()))

    def _filters(self) -> tuple[Comparison, ...]:
        names = [name for name in self._fields if self._operators(name)]
        names = self._dice.sample(names, min(len(names), self._dice.choice((1, 1, 2))))
        chosen = [self._pick([(name, operator) for operator in self._operators(name)]) for name in names]
        name, operator = chosen[0]
        opposite = [each for each in self._operators(name) if each in RANGES and each[0] != operator[0]]
        if operator in RANGES and opposite and self._dice.random() < 0.4:
            chosen.append((name, self._dice.choice(opposite)))
        return tuple(Comparison(name, operator, self._dice.randrange(VALUES_A_FIELD)) for name, operator in chosen)
