"""Finds what a phrase just fails to match: another form of its words, a compound, or a number that reads two ways."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from datetime import date
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from ..dates import mentions
from ..folding import fold
from ..matchers import remembered
from ..normal_forms import CACHED_TEXTS, Span, normalise
from ..text import find
from .cues import cue_for
from .other_terms import other_terms
from .word_forms import stem

_WORD = re.compile(r"\w+(?:[.,]\d+)*")
_PIECE_OF_A_TIME = re.compile(r"[\d\W]{1,3}")
_GAP = r"[\s-]|(?<!\d)\."
_SMALL_WORDS = {"a", "an", "the", "to", "of", "in", "at", "on", "for", "is", "are", "has", "s", "user", "my", "their"}
_NEGATING_STARTS = ("non", "un", "in", "im", "dis", "anti", "nicht")
_US_ENDINGS = {"our": "or", "tre": "ter", "ise": "ize"}
_BRITISH_ENDING = re.compile(rf"(?<=\w\w)(?:{'|'.join(_US_ENDINGS)})")
_US_SPELLINGS = (("grey", "gray"), ("tyre", "tire"), ("mum", "mom"), ("ae", "e"))
_SOUND_ALIKE = ("aeiouy", "csz", "ckq", "fv", "vw", "gj", "dt")
"""A misspelling swaps such letters. Any other swap makes another word, as "cancel" is to `cancer`."""
_SHORTEST_PART = 5
_SHORTEST_MISSPELT = 6
_MOST_WORDS_BETWEEN = 3
_MOST_PLACES = 20


class NearMiss(NamedTuple):
    written: str
    """The memory's own words."""
    matcher: Any
    """A matcher that finds them, as it would stand in a file."""


def near_miss(text: str, phrase: str) -> NearMiss | None:
    """For a phrase that is not found in `text`. What the text denies or puts in the past is no near miss."""
    kept = remembered(text)
    if day := _same_day(kept, phrase):
        return NearMiss(day.isoformat(), {"date": day.isoformat()})
    if kept != text and not _PIECE_OF_A_TIME.fullmatch(normalise(phrase)):
        for start, end in find(text, phrase):  # so it stands only in what the service appended
            return NearMiss(text[start:end], {"exact": text[start:end]})
    for finder in (_other_forms, _run_together, _other_numbers, other_terms):
        for start, end in islice(finder(kept, phrase), _MOST_PLACES):
            if kept[start:end] == phrase:
                continue  # it is a piece of a longer number, which a later finder gives whole
            cue = cue_for(kept, (start, end))
            if not (cue and cue.kind in ("negated", "past")) and not _is_past_of(kept[start:end], phrase):
                return NearMiss(kept[start:end], kept[start:end])
    return None


def _is_past_of(written: str, phrase: str) -> bool:
    """Whoever forbids `lives in Lyon` means to allow "lived in Lyon"."""
    said, wanted = fold(written).split(), fold(phrase).split()
    return len(wanted) > 1 and wanted[0].endswith("s") and said[0].endswith("ed")


@lru_cache(maxsize=CACHED_TEXTS)
def _telling_words(phrase: str) -> tuple[str, ...]:
    return tuple(word for word in _WORD.findall(_american(fold(phrase))) if word not in _SMALL_WORDS)


def _american(text: str) -> str:
    text = _BRITISH_ENDING.sub(lambda match: _US_ENDINGS[match[0]], text)
    for british, american in _US_SPELLINGS:
        text = text.replace(british, american)
    return text


@lru_cache(maxsize=CACHED_TEXTS)
def _plain(text: str) -> str:
    return _american(fold(text))


def _other_forms(text: str, phrase: str) -> Iterator[Span]:
    """All of the phrase's words stand close together, in some form and some order."""
    wanted, plain = _telling_words(phrase), _plain(text)
    if not wanted or not all(word[:3] in plain for word in wanted):
        return
    found = [(match, _plain(match[0])) for match in _WORD.finditer(text)]
    places = [[at for at, (_, word) in enumerate(found) if _is_like(word, each)] for each in wanted]
    for first in sorted({at for each in places for at in each}):
        if any(not each or each[-1] < first for each in places):
            return
        last = max(each[bisect_left(each, first)] for each in places)
        if last - first < len(_WORD.findall(phrase)) + _MOST_WORDS_BETWEEN:
            start, end = found[first][0].start(), found[last][0].end()
            if _keeps_its_sense(text[start:end], phrase):
                yield start, end


def _keeps_its_sense(written: str, phrase: str) -> bool:
    """Nothing in between ends a clause or denies, and no sign is lost: `O-` is not "O+"."""
    breaks = r"[,;.] |\b(?:not|no|never|and|but|from|to(?= [A-Z\d]))\b|n['’]t"
    has_signs = re.search(r"[^\w\s'’-]|(?<!\w)-|-(?!\w)", phrase)
    return not has_signs and not re.search(breaks, written)


@lru_cache(maxsize=CACHED_TEXTS)
def _is_like(word: str, wanted: str) -> bool:
    if word == wanted:
        return True
    if word[:3] != wanted[:3] or not (word.isalpha() and wanted.isalpha()):
        return False
    if stem(word) == stem(wanted):
        return True
    edits = [each for each in SequenceMatcher(None, word, wanted).get_opcodes() if each[0] != "equal"]
    if len(wanted) < _SHORTEST_MISSPELT or sum(max(b - a, d - c) for _, a, b, c, d in edits) != 1:
        return False
    ((kind, at, _, wanted_at, _),) = edits
    return kind != "replace" or any({word[at], wanted[wanted_at]} <= set(alike) for alike in _SOUND_ALIKE)


@lru_cache(maxsize=1024)
def _without_gaps(text: str) -> str:
    return re.sub(_GAP, "", fold(text))


def _run_together(text: str, phrase: str) -> Iterator[Span]:
    """The phrase ends a compound, or one side has a gap that the other lacks: `Allergie`, `wifi`, `AB 123`."""
    letters = _without_gaps(phrase)
    if len(letters) < 3 or not letters.isalnum() or letters.isdigit():
        return
    if letters not in _without_gaps(text):
        return
    found = list(re.finditer(r"[^\W_]+(?:[\u064b-\u0652]+[^\W_]*)*", text))
    for at, match in enumerate(found):
        word = fold(match[0])
        before, part, after = word.partition(letters)
        takes_prefixes = "\u05d0" <= letters[0] <= "\u06ff"  # Hebrew and Arabic join "the" and "in" to a word
        is_compound = len(letters) >= _SHORTEST_PART and len(before) >= 3 and before not in _NEGATING_STARTS
        if part and (takes_prefixes or (is_compound and after in ("", "s", "n", "e", "en", "es"))):
            yield match.span()
        for last in found[at : at + 4] if letters.startswith(word[: len(letters)]) else ():
            written = fold(text[match.start() : last.end()])
            is_telling = (len(letters) > 3 or "." in phrase + written) and not re.search(r"\d[\s-]+\d", phrase)
            if is_telling and re.sub(_GAP, "", written) in (letters, f"{letters}s"):
                yield match.start(), last.end()


def _places(pattern: str, text: str) -> Iterator[Span]:
    return (match.span() for match in re.finditer(pattern, text))


def _other_numbers(text: str, phrase: str) -> Iterator[Span]:
    """`1.500` may be 1500, `2.50` may be 2.5, `5k` may be 5 km, and a phone number may lack its country code."""
    if not any(map(str.isdigit, phrase)):
        return
    if phrase.endswith(("k", "K")) and phrase[-2:-1].isdigit():
        yield from find(text, f"{phrase}m")
    if phrase[-1].isdigit():  # in "seat is 12K" and "option 2 k-means" the letter may be no scale
        letter = r"(?:K\b(?! ?(?:[$€£]|(?i:eur)))| [kKmMbB]\b)"
        for start, end in _places(rf"(?<![\w$€£.,])(?i:{re.escape(phrase)}){letter}", text):
            yield from [] if re.search(r"[$€£]\d+K$", text[start:end]) else [(start, end)]
    if re.match(r"[1-9]\d\d \D|[1-9]\d\d$", phrase):  # "12 500 euros" may be two numbers
        yield from _places(rf"(?<![\d.,])\d{{1,3}} {re.escape(phrase)}(?! ?\d)", text)
    if (as_weight := re.sub(r"(?<=\d) ?pounds?\b", " lb", phrase)) != phrase:
        yield from find(text, as_weight)
    if not re.search(r"\d", text) or not (number := re.search(r"\+?\d[\d.,() -]*\d", phrase)):
        return
    digits = re.sub(r"\D", "", number[0])
    readings = []
    if re.fullmatch(r"\d{1,3}(?:[., ]?\d{3})+", number[0]) and digits[0] != "0":
        readings += [digits, *(f"{int(digits[:18]):,}".replace(",", mark) for mark in ". ")]
    if re.fullmatch(r"\d+\.\d+", number[0]):
        readings += [number[0].rstrip("0").rstrip("."), f"{number[0]}0"]
    for reading in readings:
        if reading != number[0]:
            yield from find(text, phrase.replace(number[0], reading))
    if number[0] == digits and len(digits) >= 4:
        spelled_out = rf"(?<![\d.,])(?<!\d[ -]){'[ -]?'.join(digits)}(?![ .,-]?\d)"
        yield from _places(spelled_out, text)
    if len(digits) >= 9 and re.match(r"[+0]", number[0]):
        for match in re.finditer(r"[+(]?\d[\d.() -]{7,30}\d", text):
            if re.sub(r"\D", "", match[0]).endswith(digits[-9:]):
                yield match.span()


def _same_day(text: str, phrase: str) -> date | None:
    """The day, if the phrase is a whole date that the text spells in another way."""
    if not re.search(r"\d{4}", phrase):
        return None
    for wanted in mentions(phrase):
        for found in mentions(text) if len(wanted.readings) == 1 and len(wanted.year) == 4 else ():
            if found.readings == wanted.readings and found.year == wanted.year:
                try:
                    return date(int(wanted.year), *next(iter(wanted.readings)))
                except ValueError:
                    return None
    return None
