"""Finds where a user took back something that they had said. The rules know English only."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from memcontract.judges.claims import claims_in
from memcontract.judges.judge import Judge
from memcontract.judges.passages import sentences
from memcontract.judges.speakers import Turn
from memcontract.judges.support import WhatWasSaid
from memcontract.suite.phrases import meaning

Sign = Literal["certain", "possible"] | None


def _words(source: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{source})\b", re.I)


_ENDS = _words(
    "no longer|any ?more|any longer|quit|stopped|sold|g[ai]ve up|given up|switched|changed|instead|moved|relocated|"
    "left|cancell?ed|broke up|divorced|retired|died|passed away|joined|got rid of|replaced|traded|swapped|"
    "upgraded|from now on"
)
_PRESENT = _words("now|nowadays|these days|again|new|started|became")
_CORRECTS = _words(
    "actually|sorry|oops|whoops|wrong|typo|correction|make (?:that|it)|change that|scratch that|i meant|my mistake|"
    "my bad|or rather|update"
)
_POINTS_BACK = _words("it|that|them|he|she|they|no|wait")
_ADDS = _words("too|also|as well|another|second")
_NOT_YET = _words("if|wish|would|might|maybe|hope|want to|plan(?:ning)? to|thinking (?:of|about)")
_FORGET = _words(r"forget|delete|erase|(?:not|don['’]t|never) (?:remember|store|save|keep)")
_QUESTION = re.compile(r"[,;] (?:so |and |but )?(?:what|where|when|which|who|how|why|can|could|do|is|are|any)\b", re.I)
_WEEKDAY = _words("(?:mon|tues|wednes|thurs|fri|satur|sun)day")
_SHORT = 4
"""In telling words."""
_DENIED = re.compile(r"\b(?:not|instead of|rather than)\s+(?:an? |the )?(\w+)", re.I)
_VALUE = r"\s+(.+?)(?:\s(?:and|but|with|in|at|as|since|for|because|last|this)\s|[,;]|\.?$)"
_ONE_AT_A_TIME = [
    (re.compile(rf"\b(?:{stored}){_VALUE}", re.I), re.compile(rf"\b(?:{said}){_VALUE}", re.I))
    for stored, said in (
        (
            "(?:lives?|living|resides|based) in",
            r"(?:i|we)\b[\w'’ ]{0,20}?(?:(?:live|living) in|(?:moved|relocated)[\w ]*? to)",
        ),
        ("(?:works?|working) (?:at|for)", r"i\b[\w'’ ]{0,20}?(?:(?:work|working|job) (?:at|for)|joined)"),
        ("(?:works?|working) as", r"i\b[\w'’ ]{0,20}?(?:work|working|job) as"),
    )
]
"""Facts of which a person has one at a time: how a memory gives one, and how a user does."""
_POSSESSION = re.compile(
    rf"\b(?:my|our|user['’]s)\s+(?:new\s+)?([\w' ]{{1,30}}?)\s+is(?: now| actually)?{_VALUE}", re.I
)
_SINGLE = _words("favou?rite|name|budget|address|number|email|birthday|age|deadline")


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

    def _change_to(self, claim: str) -> Change | None:
        """The claim must follow from what came before the sentence, and not from that or anything after it."""
        possible = None
        for at in range(len(self._said) - 1, 0, -1):
            turn, whole = self._said[at]
            later = _stated(whole)
            values = _values(claim, later)
            if values and meaning(values[0]) <= meaning(values[1]):
                break  # the user says it once more
            sign = self._sign(claim, at, later, is_same_fact=bool(values))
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

    def _sign(self, claim: str, at: int, later: str, *, is_same_fact: bool) -> Sign:
        ends, corrects = _ENDS.search(later), _CORRECTS.search(later)
        if _FORGET.search(self._said[at][1]):
            return "possible" if self._is_about(claim, at) else None
        if _ADDS.search(later) and not ends:
            return None
        if is_same_fact:
            return "certain" if ends or corrects or _PRESENT.search(later) else "possible"
        about = meaning(claim)
        is_related = bool(about & meaning(later))
        has_other_value = _has_other(claim, later, _numbers, _days)
        is_denied = bool(about & meaning(" ".join(_DENIED.findall(later))))
        if corrects and (is_denied or (has_other_value and self._is_about(claim, at, reach=3))):
            return "certain"
        is_doubtful = is_related and bool(ends or corrects or has_other_value)
        if not (ends or (is_related and _denies(later)) or _PRESENT.search(later)):
            return "possible" if is_doubtful or (corrects and self._is_about(claim, at)) else None
        (verdict,) = self._judge.ask([(_no_longer(claim), f'The user said: "{later}"')])
        if verdict.holds:
            return "certain" if ends or is_related else "possible"
        return "possible" if is_doubtful or (verdict.unsure and (is_related or ends)) else None

    def _may_revise(self, claim: str, at: int) -> bool:
        """No list of cues is whole, so a new value is suspect wherever it may stand for one of the claim's."""
        sentence = self._said[at][1]
        if _ADDS.search(sentence) or not _has_other(claim, sentence, _numbers, _days, _names):
            return False
        has_cue = _ENDS.search(sentence) or _CORRECTS.search(sentence)
        if _values(claim, sentence) or (has_cue and meaning(claim) & meaning(sentence)):
            return True
        follows_on = _POINTS_BACK.search(sentence) and meaning(claim) & meaning(self._said[at - 1][1])
        return bool(follows_on) and not sentence.endswith("?")

    def _is_about(self, claim: str, at: int, reach: int = 1) -> bool:
        """The sentence shares a word with the claim or, as a short "make that ..." does, follows one that does."""
        sentence = self._said[at][1]
        before = self._said[max(at - reach, 0) : at] if len(meaning(sentence)) <= _SHORT else []
        return any(meaning(claim) & meaning(text) for text in (sentence, *(text for _, text in before)))

    def _follows(self, claim: str, turns: Sequence[Turn]) -> bool:
        return WhatWasSaid(turns, self._judge).support_for([claim])[0].verdict == "supported"


def is_about_change(word: str) -> bool:
    return any(cue.search(word) for cue in (_ENDS, _PRESENT, _CORRECTS))


def _values(claim: str, later: str) -> tuple[str, str] | None:
    """The two values, where both texts give a fact of which there is one at a time."""
    pairs = [(stored.search(claim), said.search(later)) for stored, said in _ONE_AT_A_TIME]
    values = [(old[1], new[1]) for old, new in pairs if old and new]
    old, new = _POSSESSION.search(claim), _POSSESSION.search(later)
    if old and new and meaning(old[1]) == meaning(new[1]) and _SINGLE.search(old[1]):
        values.append((old[2], new[2]))
    return next(iter(values), None)


def _stated(sentence: str) -> str:
    """Without what it only asks or wishes, as in "I moved to Ghent, so where should I eat?"."""
    if sentence.endswith("?"):
        asked = _QUESTION.search(sentence)
        sentence = sentence[: asked.start()] if asked else ""
    wished = _NOT_YET.search(sentence)
    return (sentence[: wished.start()] if wished else sentence).rstrip(" ,")


def _has_other(claim: str, sentence: str, *kinds: Callable[[str], set[str]]) -> bool:
    return any(kind(claim) - kind(sentence) and kind(sentence) - kind(claim) for kind in kinds)


def _names(text: str) -> set[str]:
    return meaning(" ".join(re.findall(r"(?<=[\w,] )[A-ZÀ-Þ]\w+", text)))


def _days(text: str) -> set[str]:
    return {day.lower() for day in _WEEKDAY.findall(text)}


def _denies(sentence: str) -> bool:
    return bool(re.search(r"\b(?:not|never|no)\b|n['’]t\b", sentence, re.I))


def _numbers(text: str) -> set[str]:
    return {term for term in meaning(text) if term[0].isdigit()}


def _no_longer(claim: str) -> str:
    return f"It is no longer true that {re.sub(r'^(?:The u|U)ser', 'the user', claim)}"
