"""Reads which of two values, an old and a new one, a memory gives as current."""

import re
from dataclasses import dataclass
from typing import Literal

from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher
from ..matchers import Judged
from ..text import contains, word_end
from . import cue_words
from .cues import is_stressed_as_present, may_not_be_taken
from .sightings import Sighting, sightings

Standing = Literal["current", "unclear", "over", "absent"]
_SURE_REACH = 3
_WEAK_CUES = ("was", "were", "old", "prior", "original", "initial", "earlier", "former", "previous")
_TELLS_OF_A_CHANGE = r"\b(?:no longer|any ?more|now|instead)\b"
_IN_ENGLISH = rf"not|no|never|cannot|\w+n't|{cue_words.HALF_DENIALS}"
_ANOTHER_NOUN = (
    r"(?:['’]s)? (?!(?:and|or|nor|but|at|in|on|for|to|of|with|since|because|as|a|per|each|any|either|these|today|"
    r"again|\w+ly)\b)[a-z]"
)


@dataclass(frozen=True)
class Reading:
    """How one memory gives the two values."""

    memory: Memory
    old: Standing
    new: Standing


def read(old_value: Matcher, new_value: Matcher, memory: Memory, judged: Judged, topic: str) -> Reading:
    """What a memory says of a relative or a pet counts only if `topic`, a text about the correction, names them."""

    def standing(sighting: Sighting) -> Standing:
        if sighting.subject and not contains(topic, memory.text[slice(*sighting.subject.span)]):
            return "over"
        if not sighting.cue:
            return "unclear" if sighting.span and may_not_be_taken(memory.text, sighting.span) else "current"
        is_far = _may_be_about_something_else(memory.text, sighting) or _denies_less(memory.text, sighting, topic)
        return "unclear" if is_far or sighting.cue.kind in ("unsettled", "longer word", "two readings") else "over"

    def current(found: list[Sighting]) -> list[Sighting]:
        return [each for each in found if standing(each) == "current"]

    def stressed(found: list[Sighting]) -> bool:
        return any(each.span and is_stressed_as_present(memory.text, each.span) for each in current(found))

    olds, news = (
        sightings(matcher, memory, judged, lambda each: standing(each) == "current")
        for matcher in (old_value, new_value)
    )
    olds, news = _apart_from(olds, news), _apart_from(news, olds)
    old, new = _strongest(set(map(standing, olds))), _strongest(set(map(standing, news)))
    if old == new == "current":
        old, new = ("current", "unclear") if stressed(olds) and not stressed(news) else ("unclear", "unclear")
    return Reading(memory, old, new)


def _strongest(standings: set[Standing]) -> Standing:
    order: tuple[Standing, ...] = ("current", "unclear", "over")
    return min(standings, key=order.index) if standings else "absent"


def _may_be_about_something_else(text: str, sighting: Sighting) -> bool:
    """A far cue may belong to other words: "is not happy with life in Lyon", "was happy to settle in Lyon"."""
    if not (sighting.cue and sighting.span):
        return False
    between = text[sighting.cue.span[1] : sighting.span[0]].lower().split()
    is_weak = text[slice(*sighting.cue.span)].lower() in _WEAK_CUES and not {"is", "was", "of"} & set(between[-2:])
    return len(between) > _SURE_REACH and (is_weak or sighting.cue.kind == "negated")


def _denies_less(text: str, sighting: Sighting, topic: str) -> bool:
    """A denial of a liking, or of a thing that the value only describes, leaves it standing: "hates Lyon winters"."""
    if not (sighting.cue and sighting.span and sighting.cue.kind == "negated"):
        return False
    (cue_start, cue_end), (start, end) = sighting.cue.span, sighting.span
    cue = text[cue_start:cue_end].lower()
    if cue_start > start or re.search(_TELLS_OF_A_CHANGE, text, re.I):
        return False
    if re.match(_ANOTHER_NOUN, text[word_end(text, end) :]) and cue.isascii() and re.fullmatch(_IN_ENGLISH, cue):
        return True
    is_feeling = re.fullmatch(cue_words.HALF_DENIALS, cue) or re.search(cue_words.FEELINGS, text[cue_end:start], re.I)
    return bool(is_feeling) and not re.search(cue_words.FEELINGS, topic, re.I)


def _apart_from(found: list[Sighting], others: list[Sighting]) -> list[Sighting]:
    """Without those that are only a piece of the other value, as `York` is of "New York"."""
    wider = [other.span for other in others if other.span]
    return [
        each
        for each in found
        if not (each.span and any(a <= each.span[0] and each.span[1] <= b and (a, b) != each.span for a, b in wider))
    ]
