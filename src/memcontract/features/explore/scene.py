"""One script in the making: its users, subjects and fields, and the moves so far."""

import random
from dataclasses import replace

from memcontract.model.visibility import DIMENSIONS, Place
from . import material
from .abilities import Abilities
from .drafting import Drafter
from .material import FIELDS, VALUES_A_FIELD, Wording
from .script import USERS, Fields, Move, Note, Search, Store, with_label
from .steering import Steering

_LABELS = {"agent": ("billing", "support"), "session": ("monday", "friday"), "team": ("red", "blue")}
_NEED_SEVERAL_USERS = {"users", "related ids", "teams", "own keys", "conversations"}
_BRINGS = {"odd ids": "purge", "own keys": "update"}
"""Each call that takes an id, or metadata, may treat an odd one in its own way."""
_ODD_STYLES = [style for style in material.STYLES if style not in ("plain", "twin", "crowd")]


class Scene:
    def __init__(self, abilities: Abilities, steering: Steering, dice: random.Random) -> None:
        self.can, self.dice, self.pick, self.themes = abilities, dice, steering.pick, set(steering.themes)
        self.themes |= {step for theme, step in _BRINGS.items() if theme in self.themes and abilities.has(step)}
        self.subjects = dice.sample(range(len(material.SUBJECTS)), len(material.SUBJECTS))
        """Most memories are on the first, and some on the second."""
        self._next_label = dice.randrange(len(material.LABELS))
        self._style = self.pick(_ODD_STYLES) if "odd texts" in self.themes else "plain"
        self._retrieval = self.pick((None, *abilities.retrieval)) if len(abilities.retrieval) > 1 else None
        self.fields = self._choose_fields()
        self.places = self._choose_places()
        self.main = self.places[0]
        self.related = self._choose_related(steering)
        """The first two users, each with the end of its id, if those look alike."""
        self._drafter = Drafter(abilities, list(USERS))
        self.model = self._drafter.model
        self.moves: list[Move] = []

    def _choose_places(self) -> list[Place]:
        count = self.dice.choice((2, 2, 2, 2, 3)) if self.themes & _NEED_SEVERAL_USERS else 1
        places = [Place(user) for user in USERS[:count]]
        for dimension in (each for each in DIMENSIONS if f"{each}s" in self.themes):
            one, other = _LABELS[dimension]
            first, *rest = places
            places = [with_label(first, dimension, name) for name in (one, other)]
            places += [with_label(each, dimension, self.dice.choice((one, one, None))) for each in rest]
        return list(dict.fromkeys(places))[:3]

    def _choose_related(self, steering: Steering) -> tuple[tuple[str, str], ...]:
        """Until each pair has had its turn, any two users get one: left to chance, a short run would miss most."""
        wanted = "related ids" in self.themes
        if not any(place.user == USERS[1] for place in self.places) or ("odd ids" in self.themes and not wanted):
            return ()
        usable = [pair for pair, relation in material.RELATED_SUFFIXES.items() if self.can.has(relation)]
        # Teammates may read each other's memories, so they would waste a pair's turn.
        untried = None if "teams" in self.themes else steering.first_untried(usable)
        pair = untried or (self.dice.sample(self.pick(usable), 2) if wanted else ())
        return tuple(zip(USERS, pair, strict=False))

    def _choose_fields(self) -> list[str]:
        names = [self.pick([*FIELDS]) for _ in range(2)] if "metadata" in self.themes else []
        if "filters" in self.themes:
            usable = [name for name in FIELDS if self.can.operators_on(name)]
            names += [self.dice.choice(("colour", "size")), self.pick(usable)]
        return list(dict.fromkeys(names))

    def chance(self, share: float) -> bool:
        return self.dice.random() < share

    def do(self, *moves: Move) -> None:
        """A move that has nothing to act on is left out."""
        self.moves += [move for move in moves if self._drafter.take(move)]

    def any_place(self) -> Place:
        return self.dice.choice(self.places)

    def note(self, subject: int | None = None, *, whole: bool = False) -> Note:
        """A new memory. `whole` is for a text that must stay one memory."""
        self._next_label += 1
        if not self.can.verbatim:  # an extractor would take a second fact on one subject for a correction
            subject = self._next_label % len(material.SUBJECTS)
        elif subject is None:
            subject = self.subjects[self.chance(0.25)]
        wording = Wording(subject, self._next_label, self.dice.choice(("plain", self._style)))
        return Note(replace(wording, style="plain") if whole and wording.may_be_split else wording, self.values())

    def values(self) -> Fields:
        return tuple((name, self.dice.randrange(VALUES_A_FIELD)) for name in self.fields if self.chance(0.9))

    def own_keys(self, share: float) -> tuple[str, ...]:
        wanted = "own keys" in self.themes and self.chance(share)
        return tuple(dict.fromkeys(("user_id", self.pick(material.OWN_KEYS)))) if wanted else ()

    def store(self, place: Place, count: int) -> None:
        notes = tuple(self.note() for _ in range(count))
        for batch in [notes] if self.chance(0.8) else [notes[:1], notes[1:]][:count]:
            self.do(Store(place, batch, self.own_keys(0.25)))

    def stored(self, place: Place) -> Wording | None:
        """A memory, or a crowd, that an update or a delete is sure to find."""
        whole = [each.wording for each in self.model.changeable(place) if not each.wording.may_be_split]
        return self.dice.choice(whole) if whole else None

    def search(self, place: Place, query: Wording | int) -> Search:
        return Search(place, query, retrieval=self._retrieval)
