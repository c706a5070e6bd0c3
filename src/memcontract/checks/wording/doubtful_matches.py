"""Warns where a keyword match decided a verdict that a reader might not share, and gives the line to write instead."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memcontract.base.errors import Problem
from memcontract.base.yaml_io import inline_yaml
from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher, Unwanted
from ..matchers import Judged, matches, remembered, spans, wanted_parts
from ..text import contains, word_end
from . import cue_words
from .cues import Cue
from .direction import read
from .near_misses import NearMiss, near_miss
from .sightings import Sighting, sightings
from .slips import pieces

_HOW = {
    "negated": "where it is negated",
    "past": "where it is in the past",
    "someone else": "where it is about someone else",
    "longer word": "inside a longer word",
    "unsettled": "where it is uncertain",
    "two readings": "in a spelling that may mean something else",
}
_LONGEST_QUOTE = 120
_ASKS_FOR_PLANS = r"\b(?:plan|consider|think|might|hop(?:e|ing)|dream|future|risk|worr|option|idea)"


@dataclass(frozen=True)
class Shown:
    """What one group of assertions is about."""

    memories: Sequence[Memory]
    judged: Judged
    query: str
    matchers: Sequence[Matcher]
    """All that the step has, nested ones included."""


def doubts_about(matcher: Matcher, shown: Shown, *, forbidden: bool) -> Iterator[Problem]:
    found = [memory for memory in shown.memories if matches(matcher, memory, shown.judged)]
    if found and not (isinstance(matcher, Unwanted) and matcher.never):
        yield from _weak_matches(matcher, found, shown, forbidden)
    elif not found:
        yield from _wrong_direction(matcher, shown) if forbidden else ()
        yield from _near_misses(matcher, shown, forbidden)


def _weak_matches(matcher: Matcher, found: Sequence[Memory], shown: Shown, forbidden: bool) -> Iterator[Problem]:
    """One plain match settles the verdict, so the others are then of no interest."""
    weak = []
    for memory in found:

        def is_plain(sighting: Sighting, text: str = memory.text) -> bool:
            return not _weakness(sighting, text, shown, forbidden)

        seen = sightings(matcher, memory, shown.judged, is_plain)
        if any(map(is_plain, seen)):
            return
        weak.append((memory.text, seen[0]))
    text, sighting = weak[0]
    cue, part = _weakness(sighting, text, shown, forbidden), sighting.matcher
    assert cue and sighting.span
    form = "text" if part.text else "word"
    phrase = getattr(part, form)
    start, end = min(cue.span[0], sighting.span[0]), word_end(text, max(cue.span[1], sighting.span[1]))
    words = text[start:end].strip(" ,(")
    meant: object
    if cue.kind == "longer word":
        instead, meant = {"word": phrase}, words
    elif cue.kind == "two readings":
        instead, meant = {form: phrase, "unless": {"exact": words}}, words
    elif cue.kind == "someone else":
        who = text[slice(*cue.span)]
        instead, meant = {form: phrase, "unless": who}, {"all_of": [who, phrase]}
    else:
        instead, meant = {form: phrase, "unless": words}, words
    yield Problem(
        f"{part.describe()} is found only {_HOW[cue.kind]}: {_quote(text, start)}",
        f"Write {inline_yaml(instead)}, or {inline_yaml(meant)} if that is what you mean.",
    )


def _weakness(sighting: Sighting, text: str, shown: Shown, forbidden: bool) -> Cue | None:
    """The cue that puts a match in doubt, unless the step shows that its author has thought of it."""
    part = sighting.matcher
    if not (phrase := part.text or part.word):
        return None
    for cue in (sighting.cue, sighting.subject):
        if not cue or cue.kind not in _HOW:
            continue
        if cue.kind in ("longer word", "two readings"):
            return cue
        if cue.kind == "unsettled" and not _is_hedge(text, cue, shown.query):
            continue
        if cue.kind == "negated" and not forbidden and _is_restriction(text, cue, sighting):
            continue
        words = text[slice(*cue.span)].strip(" ,(-")
        guarded = (each.unless for each in shown.matchers if each.unless and (each.text or each.word) == phrase)
        others = [each for each in shown.matchers if each.text and each is not part and not each.unless]
        is_asked_for = cue.kind == "someone else" and contains(shown.query, words)
        is_named = any(_covers(other, text, cue.span) for other in others if not _is_exception(other, shown))
        if not (is_asked_for or is_named or (not forbidden and not part.unless and any(guarded))):
            return cue
    return None


def _is_hedge(text: str, cue: Cue, query: str) -> bool:
    """A plan or a wish is often the very thing to remember, and so is a doubt if the query asks for one."""
    start, end = cue.span
    is_hedge = re.compile(cue_words.HEDGES, re.I).match(text, start) and not re.search(_ASKS_FOR_PLANS, query, re.I)
    return bool(is_hedge or re.fullmatch(cue_words.WEAKENING_PREFIX, text[start:end], re.I))


def _is_restriction(text: str, cue: Cue, sighting: Sighting) -> bool:
    """Whoever asks for `peanut` wants to find "cannot eat peanuts"."""
    start = sighting.span[0] if sighting.span else 0
    is_unable = re.compile(cue_words.INABILITY, re.I).search(text, max(0, cue.span[0] - len("must ")), start)
    return bool(is_unable or re.match(cue_words.DIET_FREE, text[start:], re.I))


def _is_exception(matcher: Matcher, shown: Shown) -> bool:
    return any(matcher is inner for each in shown.matchers if each.unless for inner in each.unless.walk())


def _covers(matcher: Matcher, text: str, cue: tuple[int, int]) -> bool:
    offset = max(0, cue[0] - _LONGEST_QUOTE)
    found = spans(matcher, text[offset : cue[1] + _LONGEST_QUOTE])
    return any(offset + start < cue[1] and cue[0] < offset + end for start, end in found)


def _wrong_direction(matcher: Matcher, shown: Shown) -> Iterator[Problem]:
    """`{text: old, unless: new}` also excuses a memory that has the two the wrong way round."""
    if not (matcher.text and matcher.unless):
        return
    for exception in matcher.unless.any_of or (matcher.unless,):
        for memory in shown.memories if exception.text else ():
            if not (contains(memory.text, matcher.text) and matches(exception, memory, shown.judged)):
                continue
            reading = read(Matcher(text=matcher.text), exception, memory, shown.judged, memory.text)
            if (reading.old, reading.new) == ("current", "over"):
                yield Problem(
                    f'`unless` excuses {_quote(memory.text, 0)}, which gives "{matcher.text}" as current',
                    f"Write corrected: {inline_yaml({'from': matcher.text, 'to': exception.text})}.",
                )
                return


def _near_misses(matcher: Matcher, shown: Shown, forbidden: bool) -> Iterator[Problem]:
    """Only where the matcher as a whole would have matched, had this one part been written the other way."""
    for part in (each for each in wanted_parts(matcher) if each.text or each.word or each.regex):
        for memory in shown.memories:
            near = _near(part, memory.text, forbidden)
            if near and matches(_swapped(matcher, part, Matcher.model_validate(near.matcher)), memory, shown.judged):
                own = part.text or ({"word": part.word} if part.word else {"regex": part.regex})
                line = near.matcher if part.regex else {"any_of": [own, near.matcher]}
                if (entries := pieces(part.text or "")) and near.matcher in entries:
                    line = {"any_of": entries} if entries[1:] else entries[0]
                quote = _quote(memory.text, max(0, memory.text.find(near.written)))
                yield Problem(f"{part.describe()} just misses {quote}", f"If that counts, write {inline_yaml(line)}.")
                return


def _near(part: Matcher, text: str, forbidden: bool) -> NearMiss | None:
    if part.regex:  # one that sets flags of its own has thought of case
        in_any_case = Matcher.model_construct(regex=f"(?i){part.regex}")
        is_near = forbidden and not part.regex.startswith("(?") and spans(in_any_case, text)
        return NearMiss("", {"regex": in_any_case.regex}) if is_near else None
    phrase = part.text or part.word or ""
    listed = next((piece for piece in pieces(phrase) if forbidden and contains(remembered(text), piece)), None)
    return NearMiss(listed, listed) if listed else near_miss(text, phrase)


def _swapped(matcher: Matcher, part: Matcher, other: Matcher) -> Matcher:
    if matcher is part:
        return other.model_copy(update={key: getattr(part, key) for key in ("unless", "topic", "metadata")})
    key = "any_of" if matcher.any_of else "all_of"
    inner = tuple(_swapped(each, part, other) for each in getattr(matcher, key) or ())
    return matcher.model_copy(update={key: inner}) if inner else matcher


def _quote(text: str, near: int) -> str:
    start = max(0, near - _LONGEST_QUOTE // 2) if len(text) > _LONGEST_QUOTE else 0
    shown = " ".join(text[start : start + _LONGEST_QUOTE].split())
    return f'"{"..." if start else ""}{shown}{"..." if start + _LONGEST_QUOTE < len(text) else ""}"'
