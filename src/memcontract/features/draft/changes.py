"""Finds where a user took back something that they had said.

A certain change makes a memory stale. A possible one only keeps it from being required, which costs little.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from memcontract.judges.claims import claims_in
from memcontract.judges.judge import Judge
from memcontract.judges.passages import sentences
from memcontract.judges.speakers import Turn
from memcontract.judges.subjects import about_user
from memcontract.judges.support import WhatWasSaid
from memcontract.suite.phrases import meaning
from . import cues

Sign = Literal["certain", "possible"] | None
_SHORT = 4
"""In telling words."""


@dataclass(frozen=True)
class Change:
    later: str
    """The sentence in which the user takes the fact back."""
    is_certain: bool
    old: str
    new: str
    """The parts of the memory and of `later` that hold the two values."""


class UserStatements:
    def __init__(self, turns: Sequence[Turn], judge: Judge) -> None:
        self._turns, self._judge = turns, judge
        own = ((index, turn) for index, turn in enumerate(turns) if turn.role in ("user", "seed"))
        self._said = [(index, each) for index, turn in own for each in sentences(turn.text)]

    def change_to(self, memory: str) -> Change | None:
        found = [change for claim in claims_in(memory) if (change := self._change_to(claim))]
        return max(found, key=lambda change: change.is_certain, default=None)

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
        possible = None
        for at in range(len(self._said) - 1, 0, -1):
            turn, whole = self._said[at]
            later = cues.stated(whole)
            values = cues.rival_values(claim, later)
            if values and meaning(values[0]) <= meaning(values[1]):
                break  # the user says it once more
            sign = self._sign_of_rival(claim, later, values) if values else self._sign(claim, at, later)
            if not (sign or self._may_revise(claim, at)):
                continue
            if self._follows(claim, [Turn("user", text) for _, text in self._said[at:]]):
                break
            same_turn = (Turn("user", text) for index, text in self._said[:at] if index == turn)
            if self._follows(claim, [*self._turns[:turn], *same_turn]):
                change = Change(whole, sign == "certain", *(values or (claim, later)))
                if change.is_certain:
                    return change
                possible = possible or change
        return possible

    def _sign_of_rival(self, claim: str, later: str, values: tuple[str, str]) -> Sign:
        if cues.ADDS.search(later) and not cues.ENDS.search(later):
            return None
        is_same_kind = values[0][0].isupper() == values[1][0].isupper()  # unlike in "I moved to a new laptop"
        is_certain = is_same_kind and cues.is_about_change(later) and self._follows(claim.replace(*values), self._turns)
        return "certain" if is_certain else "possible"

    def _sign(self, claim: str, at: int, later: str) -> Sign:
        ends, corrects = cues.ENDS.search(later), cues.CORRECTS.search(later)
        if cues.ADDS.search(later) and not ends:
            return None
        about = meaning(claim)
        is_related = bool(about & meaning(later))
        has_other_value = cues.has_other(claim, later, cues.numbers, cues.weekdays)
        gives_value = has_other_value and not cues.counts_something_else(claim, later)
        is_denied = bool(about & meaning(" ".join(cues.DENIED_WORD.findall(later))))
        if corrects and (is_denied or (gives_value and self._is_about(claim, at, reach=3))):
            return "certain"
        is_doubtful = is_related and bool(ends or corrects or has_other_value)
        if not (ends or (is_related and cues.DENIES.search(later)) or cues.PRESENT.search(later)):
            return "possible" if is_doubtful or (corrects and self._is_about(claim, at)) else None
        over = f"It is no longer true that {re.sub(r'^(?:The u|U)ser', 'the user', claim)}"
        (verdict,) = self._judge.ask([(over, f'The user said: "{later}"')])
        if verdict.holds:
            return "certain" if is_related and cues.SPEAKER.search(later) else "possible"
        return "possible" if is_doubtful or (verdict.unsure and (is_related or ends)) else None

    def _may_revise(self, claim: str, at: int) -> bool:
        """No list of cues is whole, so whatever reaches back to the claim with a denial or a new value is suspect."""
        (turn, sentence), about = self._said[at], meaning(claim)
        comes_next = bool(about & meaning(self._said[at - 1][1]))
        points_back = comes_next and cues.POINTS_BACK.search(sentence) and not sentence.endswith("?")
        is_answer = turn > 0 and self._turns[turn - 1].role == "assistant" and "?" in self._turns[turn - 1].text
        if comes_next and (cues.RETRACTS.search(sentence) or (cues.OPENS_WITH_NO.match(sentence) and not is_answer)):
            return True
        if (points_back and cues.ENDS.search(sentence)) or (cues.FORGET.search(sentence) and self._is_about(claim, at)):
            return True
        if cues.ADDS.search(sentence) or not cues.has_other(claim, sentence, cues.numbers, cues.weekdays, cues.names):
            return False
        has_cue = cues.ENDS.search(sentence) or cues.CORRECTS.search(sentence)
        return bool(points_back or cues.rival_values(claim, sentence) or (has_cue and about & meaning(sentence)))

    def _is_about(self, claim: str, at: int, reach: int = 1) -> bool:
        """The sentence shares a word with the claim or, as a short "make that ..." does, follows one that does."""
        sentence = self._said[at][1]
        before = self._said[max(at - reach, 0) : at] if len(meaning(sentence)) <= _SHORT else []
        return any(meaning(claim) & meaning(text) for text in (sentence, *(text for _, text in before)))

    def _follows(self, claim: str, turns: Sequence[Turn]) -> bool:
        return WhatWasSaid(turns, self._judge).support_for([claim])[0].verdict == "supported"
