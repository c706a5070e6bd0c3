"""Finds the words that deny a match, put it in the past, or leave it open."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Literal

from ..normal_forms import Span
from . import cue_words

Kind = Literal["negated", "past", "replaced", "unsettled", "someone else", "longer word", "two readings"]

WINDOW = 240
_NEAR_WORDS = 5
SENTENCE_END = r"(?<!\bmr)(?<!\bdr)(?<!\bst)(?<!\.\w)[.!?](?= |$)|[;|\n。；]"
_CLAUSE_END = (
    rf"{SENTENCE_END}|[()，]|[—–]| - |-+>|→|\b(?:(?<!anything )but|so|while|whereas|because|since|although|though|"
    r"however|(?<!not )yet|(?=after)|when|then|(?<!not )(?<!n['’]t )(?:now|currently)(?! no)|"
    r"aber|sondern|jetzt|mais|maintenant|pero|ahora)\b"
)
_JOINT = r",(?!\d)(?: (?:and|or|nor)\b)?|\b(?:and|or|und|et|who|which|where)\b"
VERB = r"\b(?:is|are|am|has|have|was|were|does|do|will|user|i|he|she|they|just|only|instead)\b"
VERB_FORM = r"\w+(?:s|ed)|met|got|took|made|went|saw|had|bought|found|won|ran|began|became"
_JUST_DENIED = r"(?:\bnot|\bnever|n['’]t)(?: yet| really)? $"
_FROM = (
    r"(?<!works )(?<!work )(?<!working )(?<!commutes )(?<!remotely )from(?! now| next| today)|off|von|desde|из|"
    r"(?:de|(?<=\w[oa] )da|(?<=-se )d[oa]|van)(?= [A-Z\d])"
)
_NEW_VALUE = r"\b(?:to|onto|for|with|by|into|in favou?r of|nach|auf|à|pour|naar|para|в)\b|\w a $"
_RENEWED = rf"{_NEW_VALUE}|\b(?:is|are|{cue_words.PRESENT})\b"
_MOVED_ON = rf"(?:{cue_words.CHANGES})\b.* (?:to|with|by)|{cue_words.PRESENT_VERBS}"


@dataclass(frozen=True)
class Cue:
    kind: Kind
    span: Span
    """Where the telling words stand."""


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def last_match(pattern: str, text: str, start: int, end: int) -> re.Match[str] | None:
    """The last match that lies between two places. It is sought in the longer text, so that it can look ahead."""
    return _last_of(compiled(pattern), text, start, end)


def _last_of(pattern: re.Pattern[str], text: str, start: int, end: int) -> re.Match[str] | None:
    last = None
    for match in pattern.finditer(text, start, end + 30) if start < end else ():
        if match.end() > end:
            break
        last = match
    return last


@cache
def _as_words(words: str) -> re.Pattern[str]:
    return compiled(rf"\b(?=\S)(?:{words})(?:(?<= )|\b)")  # the look-ahead spares trying them all where a word ends


def _last_word(words: str, text: str, start: int, end: int) -> re.Match[str] | None:
    return _last_of(_as_words(words), text, start, end)


def after_last(pattern: str, text: str, index: int) -> int:
    earliest = max(0, index - WINDOW)
    boundary = last_match(pattern, text, earliest, index)
    return boundary.end() if boundary else earliest


def _clause_start(text: str, index: int) -> int:
    """An item of a list belongs to the clause that opens the list: "eats no meat, fish or eggs"."""
    start = after_last(_CLAUSE_END, text, index)
    end = compiled(_CLAUSE_END).search(text, index, index + WINDOW)
    stop = end.start() if end else min(len(text), index + WINDOW)
    joints = list(compiled(_JOINT).finditer(text, start, stop))
    in_list = False
    for joint in reversed(joints):
        in_list |= joint[0].lower().endswith(("and", "or"))
        if joint.end() <= index and not (in_list and _is_item(text[joint.end() : stop])):
            return joint.end()
        stop = joint.start()
    return start


def _is_item(words: str) -> bool:
    first, *rest = words.split() or [""]
    has_verb = compiled(VERB).search(words) or (rest and compiled(VERB_FORM).fullmatch(first))
    return len(rest) <= 1 and not has_verb


def _reaches(cue: re.Match[str], text: str, index: int, stops: str) -> bool:
    """Whether a cue is near enough to a value, or to the list that holds it, with none of `stops` between them."""
    between = text[cue.end() : index]
    return len(compiled(_JOINT).split(between)[0].split()) <= _NEAR_WORDS and not compiled(stops).search(between)


def cue_for(text: str, span: Span) -> Cue | None:
    """What keeps the words at `span` from being a plain statement about the present. None if nothing does."""
    clause = _clause_start(text, span[0])
    denial = _denial(text, clause, span)
    ending = _ending(text, clause, span)
    unsettled = _last_word(cue_words.UNSETTLED, text, clause, span[0])
    is_state = ending and compiled(cue_words.PAST_STATES).fullmatch(text, *ending.span)
    if denial and ending and not is_state and denial.span[1] <= ending.span[0] < span[0]:
        return Cue("unsettled", denial.span)  # "has not left Lyon"
    if ending and not denial and (undone := compiled(_JUST_DENIED).search(text, clause, ending.span[0])):
        return Cue("unsettled", undone.span())  # "has never stopped smoking"
    if not denial and (prefix := compiled(cue_words.WEAKENING_PREFIX).search(text, max(0, span[0] - 12), span[0])):
        return Cue("unsettled", prefix.span())
    if unsettled and not denial and not (ending and ending.span[0] < unsettled.start()):
        return Cue("unsettled", unsettled.span())
    return denial or ending


def _denial(text: str, clause: int, span: Span) -> Cue | None:
    start, end = span
    before = _last_word(cue_words.NEGATIONS, text, clause, start)
    stops = rf"\b(?:{cue_words.NOT_DENIED}|is|are)\b|:|^ (?:like|enjoy) \w+ing (?:in|at) "
    if before and before[0].lower() in ("no", "without"):
        stops += r"| (?:in|at) "  # "has no friends in Lyon"
    if before and _reaches(before, text, start, stops) and not _is_portuguese_in(text, before):
        earlier = _last_word(cue_words.NEGATIONS, text, clause, before.start())
        is_double = earlier and not compiled(cue_words.FRENCH_NEGATION).match(text, earlier.start())
        if is_double and before[0].lower() not in ("nor", "no"):
            return Cue("unsettled", before.span())  # "cannot work without coffee"
        return Cue("negated", before.span())
    prefix = compiled(cue_words.NEGATION_PREFIXES).search(text, clause, start)
    found = prefix or compiled(cue_words.NEGATIONS_AFTER).match(text, end)
    return Cue("negated", found.span()) if found else None


def _is_portuguese_in(text: str, word: re.Match[str]) -> bool:
    return word[0] == "no" and bool(
        compiled(cue_words.BEFORE_PORTUGUESE_IN).search(text, max(0, word.start() - 20), word.start())
    )


def _ending(text: str, clause: int, span: Span) -> Cue | None:
    start, end = span
    ended = _last_word(cue_words.ENDED, text, clause, start)
    if ended and not _last_word(_MOVED_ON, text, ended.end(), start):
        return Cue("past", ended.span())
    nearby = _last_word(cue_words.ENDED_NEARBY, text, clause, start)
    if nearby and _reaches(nearby, text, start, rf"{_RENEWED}|\b(?:in|on|under)\b"):
        return Cue("past", nearby.span())
    if (origin := _origin(text, clause, start)) and _reaches(origin, text, start, _RENEWED):
        return Cue("past", origin.span())
    prefix = compiled(cue_words.ENDED_PREFIXES).search(text, clause, start)
    if found := prefix or compiled(cue_words.ENDED_AFTER).match(text, end):
        return Cue("past", found.span())
    state = _last_word(cue_words.PAST_STATES, text, clause, start)
    if state and _reaches(state, text, start, rf"\b(?:is|are|{cue_words.CHANGES})\b"):
        is_reported = _last_word(cue_words.REPORTING, text, clause, state.start())
        return Cue("unsettled" if is_reported else "past", state.span())
    if found := compiled(cue_words.REPLACED_AFTER).match(text, end):
        return Cue("replaced", found.span())
    other_time = _last_word(cue_words.OTHER_TIMES, text, clause, start)
    return Cue("replaced", other_time.span()) if other_time and _reaches(other_time, text, start, _RENEWED) else None


def _origin(text: str, clause: int, index: int) -> re.Match[str] | None:
    """The word that opens what a change started from: "moved from Lyon", "swapped tea for coffee"."""
    origin = _last_word(_FROM, text, clause, index)
    if origin and _last_word(rf"{cue_words.CHANGES}|now", text, after_last(SENTENCE_END, text, index), origin.start()):
        return origin
    if origin and origin[0].lower() in ("von", "van") and _last_word(cue_words.CHANGES, text, index, index + 60):
        return origin  # German and Dutch end with their verb
    return _last_word(cue_words.REPLACING, text, clause, index)


def may_not_be_taken(text: str, span: Span) -> bool:
    """Whether a value was only tried, sought or asked for, or the step to it came to nothing."""
    approached = _last_word(cue_words.ONLY_APPROACHED, text, _clause_start(text, span[0]), span[0])
    return bool(approached or compiled(cue_words.UNDONE_AFTER).match(text, span[1]))


def is_stressed_as_present(text: str, span: Span) -> bool:
    """Whether a word such as "now" stands in the clause of a value."""
    start = max(0, _clause_start(text, span[0]) - len("currently"))
    follows = compiled(r"(?: \w+)? (?:now|again|these days)(?=[.,;)]|$)").match(text, span[1])
    return bool(follows or _last_word(cue_words.PRESENT, text, start, span[0]))
