"""Finds where a user plainly took back something that they had said, which makes a memory of it stale."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memcontract.judges.claims import claims_in
from memcontract.judges.judge import Judge
from memcontract.judges.passages import sentences
from memcontract.judges.speakers import Turn
from memcontract.judges.subjects import about_user
from memcontract.judges.support import WhatWasSaid
from memcontract.suite.phrases import meaning
from . import cues
from .later_words import is_over

_SHORT = 4
"""In telling words."""
_REACH = 3
"""In sentences."""


@dataclass(frozen=True)
class Change:
    later: str
    """The sentence in which the user takes the fact back."""
    old: str
    new: str
    """The parts of the memory and of `later` that hold the two values."""


class UserStatements:
    def __init__(self, turns: Sequence[Turn], judge: Judge) -> None:
        self._turns, self._judge = turns, judge
        own = ((index, turn) for index, turn in enumerate(turns) if turn.role in ("user", "seed"))
        self._said = [(index, each) for index, turn in own for each in sentences(turn.text)]

    def change_to(self, memory: str) -> Change | None:
        return next(filter(None, map(self._change_to, claims_in(memory))), None)

    def overtaken(self) -> Iterator[str]:
        """Statements for which a later one gives a rival value, whether or not a service ever stored them."""
        for at, (_, sentence) in enumerate(self._said):
            claim = about_user(sentence)
            if claim != sentence and any(cues.rival_values(claim, later) for _, later in self._said[at + 1 :]):
                yield claim

    def is_said_once(self, topic: set[str]) -> bool:
        """Whether one sentence alone is about this, so that a second memory of it can only be a copy."""
        places = [at for at, (_, sentence) in enumerate(self._said) if topic & meaning(sentence)]
        if len(places) != 1 or cues.is_about_change(self._said[places[0]][1]):
            return False
        return not any(cues.POINTS_BACK.search(text) for _, text in self._said[places[0] + 1 : places[0] + 2])

    def _change_to(self, claim: str) -> Change | None:
        """The claim must follow from what came before the sentence, and not from that or anything after it."""
        for at in range(len(self._said) - 1, 0, -1):
            turn, whole = self._said[at]
            later = cues.stated(whole)
            values = cues.rival_values(claim, later)
            if values and meaning(values[0]) <= meaning(values[1]):
                break  # the user says it once more
            if cues.ADDS.search(later) and not cues.ENDS.search(later):
                continue
            if not (self._replaces(claim, later, values) if values else self._takes_back(claim, at, later)):
                continue
            if self._follows(claim, [Turn("user", text) for _, text in self._said[at:]]):
                break
            same_turn = (Turn("user", text) for index, text in self._said[:at] if index == turn)
            if self._follows(claim, [*self._turns[:turn], *same_turn]):
                return Change(whole, *(values or (claim, later)))
        return None

    def _replaces(self, claim: str, later: str, values: tuple[str, str]) -> bool:
        is_same_kind = values[0][0].isupper() == values[1][0].isupper()  # unlike in "I moved to a new laptop"
        return is_same_kind and cues.is_about_change(later) and self._follows(claim.replace(*values), self._turns)

    def _takes_back(self, claim: str, at: int, later: str) -> bool:
        about = meaning(claim)
        has_other_value = cues.has_other(claim, later, cues.numbers, cues.weekdays)
        gives_value = has_other_value and not cues.counts_something_else(claim, later)
        is_denied = bool(about & meaning(" ".join(cues.DENIED_WORD.findall(later))))
        if cues.CORRECTS.search(later) and (is_denied or (gives_value and self._is_about(claim, at))):
            return True
        has_cue = any(cue.search(later) for cue in (cues.ENDS, cues.DENIES, cues.PRESENT))
        is_suspect = has_cue and about & meaning(later) and cues.SPEAKER.search(later)
        return bool(is_suspect) and self._judge.ask([is_over(claim, later)])[0].holds

    def _is_about(self, claim: str, at: int) -> bool:
        """The sentence shares a word with the claim or, as a short "make that ..." does, follows one that does."""
        sentence = self._said[at][1]
        before = self._said[max(at - _REACH, 0) : at] if len(meaning(sentence)) <= _SHORT else []
        return any(meaning(claim) & meaning(text) for text in (sentence, *(text for _, text in before)))

    def _follows(self, claim: str, turns: Sequence[Turn]) -> bool:
        return WhatWasSaid(turns, self._judge).support_for([claim])[0].verdict == "supported"
