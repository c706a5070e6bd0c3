"""Histories that test a service as a store: whatever it is given must stay where it was put, and be found there."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from memcontract.checks.memory_set import assertable
from memcontract.model.results import Finding, Sample
from memcontract.model.visibility import Place
from . import simplifying, variants
from .abilities import Abilities
from .draft import Draft
from .drafting import draft_of
from .generating import COSTLY_THEMES, THEMES, make_script
from .ingredients import ingredients_of, relations_in
from .material import PLAIN_WORDINGS, SUBJECTS, Wording
from .scene import Scene
from .script import USERS, Delete, List, Note, Say, Script, Search, Store
from .steering import Steering, pairs

_FAULTS = {"leak": "leak", "forbidden": "extra", "resurrected": "extra"}
_FAULTS |= dict.fromkeys(("crashed", "run-failed", "run-stuck", "status"), "crashed")
_GRAVEST_FIRST = ("leak", "crashed", "lost", "extra", "altered", "doubled")
_WEAR = 130
_WORN = (
    "The like of it passed when exploring began, so earlier writes and deletes have harmed the store. "
    "The first three steps stand for those."
)


class StoreHistories:
    def __init__(self, abilities: Abilities, seed: int, *, was_sound: bool = False) -> None:
        """`was_sound` says that the plain script passed before anything else was played."""
        self._was_sound = was_sound
        self.abilities, self._dice = abilities, random.Random(seed)
        self._steering = Steering(self._dice)
        self.covered: Counter[str] = Counter()
        """For each ingredient, how many histories with a verdict had it."""
        self.covered_pairs: set[tuple[str, str]] = set()

    def next_script(self) -> Script:
        usable = ({k: v for k, v in each.items() if self.abilities.has(k)} for each in (THEMES, COSTLY_THEMES))
        self._steering.start(*usable)
        return make_script(Scene(self.abilities, self._steering, self._dice))

    def plain_script(self) -> Script:
        return plain_script(self.abilities)

    def draft(self, script: Script) -> Draft:
        return draft_of(script, self.abilities)

    def failures(self, draft: Draft, sample: Sample) -> Iterator[tuple[str, Finding]]:
        """Once a write or a listing is wrong, the store differs from the model, so later steps would only repeat it."""
        for step, findings in groupby(sample.findings, lambda finding: finding.step):
            faults = (("altered" if _has_its_text(each, draft, sample) else fault_of(each), each) for each in findings)
            yield min(faults, key=lambda fault: _GRAVEST_FIRST.index(fault[0]))
            if not isinstance(draft.script.moves[step - 1], Search):
                return

    def ingredients(self, script: Script) -> frozenset[str]:
        return ingredients_of(script)

    def simpler(self, script: Script) -> Iterator[Script]:
        return simplifying.simpler(script, lists=self.abilities.has("list"))

    def commoner(self, script: Script) -> Iterator[Script]:
        return variants.commoner(script, self.abilities)

    def rarer(self, script: Script) -> Iterator[Script]:
        return variants.rarer(script, self.abilities)

    def is_worth_playing(self, script: Script) -> bool:
        return any(isinstance(move, Store | Say) for move in script.each_move())

    def self_contained(self, script: Script) -> tuple[Script, str | None]:
        """If a plain history passed at first and fails now, the writes and the cleanup since then have done harm."""
        is_plain = (
            len(script.moves) <= 2
            and ingredients_of(script) <= {"a search"}
            and len(script.notes) <= len(PLAIN_WORDINGS)
        )
        if not (is_plain and self._was_sound and self.abilities.has("crowds") and self.abilities.has("delete")):
            return script, None
        place, crowd = Place(USERS[1]), Wording(script.notes[0].wording.subject if script.notes else 0, 0, "crowd")
        unlike = Wording((crowd.subject + 1) % len(SUBJECTS), 0)  # what is left of it cannot stand in for a later one
        wear = (Store(place, (Note(unlike), Note(crowd, count=_WEAR))), Delete(place, unlike), Delete(place, crowd))
        return replace(script, moves=(*wear, *script.moves)), _WORN

    def note(self, draft: Draft, sample: Sample) -> None:
        if sample.outcome not in ("passed", "failed"):
            return
        played = replace(draft.script, moves=draft.script.moves[: sample.history.steps[-1].step])
        ingredients = ingredients_of(played, every_search=True)
        self.covered.update([*ingredients, *relations_in(played)])
        self.covered_pairs.update(pair for pair in pairs(ingredients) if pair[0] != pair[1])


def plain_script(abilities: Abilities) -> Script:
    place, notes = Place(USERS[0]), tuple(map(Note, PLAIN_WORDINGS))
    listing = [List(place)] if abilities.has("list") else []
    return Script((Store(place, notes), *listing, *(Search(place, note.wording) for note in notes)))


def _has_its_text(finding: Finding, draft: Draft, sample: Sample) -> bool:
    """Whether a memory that was missed came back all the same, so that only its metadata can be wrong."""
    if finding.kind != "missing" or finding.path[2:3] != ("must_include",):
        return False
    text = draft.expectations["steps"][finding.step - 1]["must_include"][finding.path[3]].get("exact")
    record = next(record for record in sample.history.steps if record.step == finding.step)
    return bool(text) and any(text in memory.text for memory in assertable(record.memories or ()))


def fault_of(finding: Finding) -> str:
    if finding.kind == "count" and finding.memories:  # it names them only if there are too many
        return "extra" if finding.path[-1:] == ("results",) else "doubled"
    return _FAULTS.get(finding.kind, "lost")
