"""Finds a phrase in a text, however each of them spells case, spaces, hyphens, quotes, numbers and units."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from .folding import fold, fold_edits, is_mark, needs_no_spaces
from .numbers import NUMBER, Edit, digit_edits, ordinal_spellings, sign_edits, word_edits
from .units import Spelling, unit_spellings

Span = tuple[int, int]
Stage = Callable[[str], Iterable[Edit]]
Form = tuple[Stage, ...]

_SPACES = re.compile(r"\s{2,}|[^\S ]")
_SIGN = r"(?<![^\s(\[{=:,;~<>'*$€£\u3000-\u9fff])-\.?\d"
_GAPS = re.compile(rf"(?! [^\s-])(?:\s|(?!{_SIGN})-)+")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3})(?=[^\s*./])[^*\n]{1,200}(?<=\S)(\1)(?![\w*])")
_WORD = re.compile(r"[^\W_]+")
_CACHED_TEXTS = 16_384


def _emphasis_edits(text: str) -> Iterator[Edit]:
    pairs = _EMPHASIS.finditer(text) if "*" in text else ()
    return ((*match.span(stars), "") for match in pairs for stars in (1, 2))


def _space_edits(text: str) -> Iterator[Edit]:
    return ((match.start(), match.end(), " ") for match in _SPACES.finditer(text))


def _gap_edits(text: str) -> Iterator[Edit]:
    return ((match.start(), match.end(), " ") for match in _GAPS.finditer(text))


WITH_HYPHENS: Form = (_emphasis_edits, _space_edits)
WORDS: Form = (_emphasis_edits, _gap_edits)
NUMBERS: Form = (*WORDS, digit_edits, word_edits, sign_edits)


@lru_cache(maxsize=_CACHED_TEXTS)
def normalise(text: str, form: Form = NUMBERS) -> str:
    text = fold(text)
    for stage in form:
        text = _edited(text, stage(text))
    return text


def contains(text: str, phrase: str) -> bool:
    form, spellings = _prepared(phrase)
    if not spellings:
        return phrase in text
    normal = normalise(text, form)
    return any(spelling.text in normal and next(_places(normal, spelling), None) for spelling in spellings)


def find(text: str, phrase: str) -> list[Span]:
    """Where `contains` finds the phrase, as ranges of `text`."""
    form, spellings = _prepared(phrase)
    if not spellings:
        return find_exact(text, phrase)
    normal = normalise(text, form)
    return in_original(text, form, [span for spelling in spellings for span in _places(normal, spelling)])


def find_exact(text: str, characters: str) -> list[Span]:
    return [match.span() for match in re.finditer(re.escape(characters), text)]


def words(text: str) -> list[str]:
    return _WORD.findall(normalise(text))


def in_original(text: str, form: Form, spans: list[Span]) -> list[Span]:
    """Turn ranges of `normalise(text, form)` into ranges of `text`."""
    if not spans:
        return []
    origins = [(index, index + 1) for index in range(len(text))]
    current = fold(text)
    if not text.isascii():
        origins = _moved(origins, fold_edits(text))
        if len(origins) != len(current):  # characters that fold together in a way that is not foreseen
            return [(0, len(text))]
    for stage in form:
        edits = list(stage(current))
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


@lru_cache(maxsize=_CACHED_TEXTS)
def _prepared(phrase: str) -> tuple[Form, tuple[Spelling, ...]]:
    """The form in which to compare, and the phrase's spellings in it. It has none if all of it is invisible."""
    plain = normalise(phrase, WITH_HYPHENS).strip()
    if not plain:
        return WORDS, ()
    if plain.endswith("-") or (plain.startswith("-") and not re.match(_SIGN, plain)):
        return WITH_HYPHENS, (Spelling(plain),)  # in "O-" and "--force" the hyphen joins nothing, so it is meant
    spellings = ordinal_spellings(normalise(phrase).strip())
    if any(map(NUMBER.search, spellings)):
        return NUMBERS, tuple(each for spelling in spellings for each in unit_spellings(spelling))
    return WORDS, (Spelling(normalise(phrase, WORDS).strip()),)  # so that "million" is still there in "two million"


def _places(text: str, spelling: Spelling) -> Iterator[Span]:
    phrase = spelling.text
    start = text.find(phrase)
    while start >= 0:
        end = start + len(phrase)
        after = text[end : end + 1]
        fits = _starts_word(text, start) and not _is_accent(after) and not (spelling.ends_word and after.isalnum())
        if fits and not _cuts_number(text, start) and not (_cuts_number(text, end) and not _on_the_hour(text, end)):
            yield start, end
        start = text.find(phrase, start + 1)


def _starts_word(text: str, index: int) -> bool:
    if index == 0:
        return True
    before, first = text[index - 1], text[index]
    if not (before.isalnum() or is_mark(before)) or not (first.isalnum() or is_mark(first)):
        return True
    if needs_no_spaces(before) or needs_no_spaces(first):
        return True
    if before.isdigit() and first.isalpha():  # the unit in "50mg", but no part of a code such as "a50mg"
        while index and text[index - 1].isdigit():
            index -= 1
        return _starts_word(text, index)
    return first.isascii() and "가" <= before <= "힣"  # Korean sets foreign words and digits without a space


def _is_accent(char: str) -> bool:
    return "\u0300" <= char <= "\u036f"


def _cuts_number(text: str, index: int) -> bool:
    if not 0 < index < len(text) or not (text[index - 1].isdigit() or text[index].isdigit()):
        return False
    starts, ends = _numbers(text)
    last = bisect_left(starts, index) - 1
    return last >= 0 and index < ends[last]


def _on_the_hour(text: str, index: int) -> bool:
    """`at 3` is all of "at 3:00", and `9:30` all of "9:30:00"."""
    return bool(re.match(r"(?::00){1,2}(?![.:]?\d)", text[index : index + 8]))


@lru_cache(maxsize=1024)
def _numbers(text: str) -> tuple[list[int], list[int]]:
    found = list(NUMBER.finditer(text))
    return [match.start() for match in found], [match.end() for match in found]
