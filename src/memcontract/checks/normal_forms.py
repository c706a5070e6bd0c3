"""The forms in which texts are compared, and the way back from a place in a form to the text as it was written."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from .folding import fold, fold_edits
from .large_numbers import SCALE_WORDS, group_edits, han_edits, scale_edits
from .numbers import NUMBER_WORDS, Edit, digit_edits, sign_edits, word_edits
from .times_of_day import time_edits
from .units import amount_edits

Span = tuple[int, int]
Stage = Callable[[str], Iterable[Edit]]
Form = tuple[Stage, ...]

_SPACES = re.compile(r"\s{2,}|[^\S ]")
MINUS_SIGN = r"(?<![^\s(\[{=:,;~<>'*$€£\u3000-\u9fff])-\.?\d"
_GAPS = re.compile(rf"(?! [^\s-])(?:\s|(?!{MINUS_SIGN})-)+")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=[^\s*./])[^*\n]{1,200}(?<=\S)(\1)(?![\w*])")
_TELLING_MARKS = re.compile(r"[^ -~]|[*-]|  |[.,]\d|\d[ ']\d")
_TELLING_WORDS = NUMBER_WORDS | SCALE_WORDS
_LETTERS = re.compile("[a-z]+")
_DIGIT_OR_TIME = re.compile(r"\d|noon|mid")
CACHED_TEXTS = 16_384


def _emphasis_edits(text: str) -> Iterator[Edit]:
    pairs = _EMPHASIS.finditer(text) if "*" in text else ()
    return ((*match.span(stars), "") for match in pairs for stars in (1, 2))


def _space_edits(text: str) -> Iterator[Edit]:
    return ((match.start(), match.end(), " ") for match in _SPACES.finditer(text))


def _gap_edits(text: str) -> Iterator[Edit]:
    return ((match.start(), match.end(), " ") for match in _GAPS.finditer(text))


WITH_HYPHENS: Form = (_emphasis_edits, _space_edits)
WORDS: Form = (_emphasis_edits, _gap_edits)
NUMBERS: Form = (_emphasis_edits, group_edits, _gap_edits, digit_edits, word_edits, scale_edits, han_edits, sign_edits)
UNSCALED: Form = tuple(stage for stage in NUMBERS if stage not in (group_edits, scale_edits, han_edits))
VALUES: Form = (*NUMBERS, time_edits, amount_edits)


@lru_cache(maxsize=CACHED_TEXTS)
def normalise(text: str, form: Form = NUMBERS) -> str:
    text, stages = (normalise(text, NUMBERS), VALUES[len(NUMBERS) :]) if form is VALUES else (fold(text), form)
    if not (_DIGIT_OR_TIME.search(text) if form is VALUES else _may_change(text)):
        return text
    for stage in stages:
        if edits := list(stage(text)):
            text = _edited(text, edits)
    return text


def _may_change(text: str) -> bool:
    """Most texts have nothing for any stage of `NUMBERS` to edit, which is quicker to see than to run them all."""
    return bool(_TELLING_MARKS.search(text)) or not _TELLING_WORDS.isdisjoint(_LETTERS.findall(text))


def in_original(text: str, form: Form, spans: list[Span]) -> list[Span]:
    """Turn ranges of `normalise(text, form)` into ranges of `text`."""
    if not spans or (text.isascii() and normalise(text, form) == fold(text)):
        return spans
    origins = [(index, index + 1) for index in range(len(text))]
    current = fold(text)
    if not text.isascii():
        origins = _moved(origins, fold_edits(text))
        if len(origins) != len(current):  # characters that fold together in a way that is not foreseen
            return [(0, len(text))]
    for stage in form:
        if edits := list(stage(current)):
            origins, current = _moved(origins, edits), _edited(current, edits)
    return [(origins[start][0], origins[end - 1][1]) for start, end in spans]


def _edited(text: str, edits: Iterable[Edit]) -> str:
    pieces, done = [], 0
    for start, end, new in edits:
        pieces += [text[done:start], new]
        done = end
    return "".join(pieces) + text[done:]


def _moved(origins: list[Span], edits: Iterable[Edit]) -> list[Span]:
    moved, done = [], 0
    for start, end, new in edits:
        moved += origins[done:start] + [(origins[start][0], origins[end - 1][1])] * len(new)
        done = end
    return moved + origins[done:]
