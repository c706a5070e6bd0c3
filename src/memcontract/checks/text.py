"""Finds a phrase in a text, however each of them spells case, accents, spaces, hyphens, numbers and units."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from .digit_groups import long_numbers, with_any_grouping
from .folding import fold, has_other_tones, is_mark, needs_no_spaces
from .normal_forms import (
    CACHED_TEXTS,
    MINUS_SIGN,
    NUMBERS,
    UNSCALED,
    VALUES,
    WITH_HYPHENS,
    WORDS,
    Form,
    Span,
    in_original,
    normalise,
)
from .numbers import NUMBER, ordinal_spellings
from .units import Spelling, unit_spellings

_WORD = re.compile(r"[^\W_]+")
_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue"}


@lru_cache(maxsize=CACHED_TEXTS)
def contains(text: str, phrase: str) -> bool:
    if not _forms(phrase):
        return phrase in text
    if not (text.isascii() or phrase.isascii()):
        return bool(_found(text, phrase))
    return bool(_places_by_form(text, phrase))


def find(text: str, phrase: str) -> list[Span]:
    """Where `contains` finds the phrase, as ranges of `text`."""
    return list(_found(text, phrase)) if _forms(phrase) else find_exact(text, phrase)


@lru_cache(maxsize=1024)
def _found(text: str, phrase: str) -> tuple[Span, ...]:
    found: list[Span] = []
    for form, places in _places_by_form(text, phrase):
        starts = {start for start, _ in found}
        found += [span for span in dict.fromkeys(in_original(text, form, places)) if span[0] not in starts]
    return tuple(sorted(span for span in found if not has_other_tones(text[slice(*span)], phrase)))


def find_word(text: str, phrase: str) -> list[Span]:
    """The places of `find` at which a word also ends."""
    return [(start, end) for start, end in find(text, phrase) if word_end(text, end) == end]


def word_end(text: str, index: int) -> int:
    """Where the word ends that has its last character so far before `index`. `C++` and `can't` are one word each."""
    if not (text[index - 1].isalnum() or is_mark(text[index - 1])) or needs_no_spaces(text[index - 1]):
        return index
    while index < len(text) and (text[index].isalnum() or is_mark(text[index])) and not needs_no_spaces(text[index]):
        index += 1
    ending = re.match(r"(?:\+\+|#|['’]t)(?!\w)", text[index : index + 3])
    return index + (ending.end() if ending else 0)


def find_exact(text: str, characters: str) -> list[Span]:
    spans: list[Span] = []
    while characters and (start := text.find(characters, spans[-1][1] if spans else 0)) >= 0:
        spans.append((start, start + len(characters)))
    return spans


def words(text: str) -> list[str]:
    return _WORD.findall(normalise(text))


@lru_cache(maxsize=256)
def _places_by_form(text: str, phrase: str) -> tuple[tuple[Form, list[Span]], ...]:
    """Each form in which the phrase is found, with its ranges in that form."""
    return tuple(_search(text, phrase))


def _search(text: str, phrase: str) -> Iterator[tuple[Form, list[Span]]]:
    if not phrase.isascii() and _needs_its_accent(phrase) and _lower(phrase).strip() not in _lower(text):
        return
    for wording in _wordings(text, phrase):
        for form in _forms(wording):
            normal = normalise(text, form)
            if form is VALUES and normal == normalise(text, NUMBERS):
                continue  # the text has no amount or time
            spellings = _spellings(wording, form)
            if places := [span for each in spellings if each.text in normal for span in _places(normal, each)]:
                yield form, places
    if (pattern := with_any_grouping(phrase)) and (places := list(long_numbers(normalise(text, NUMBERS), pattern))):
        yield NUMBERS, places


def _lower(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


def _needs_its_accent(phrase: str) -> bool:
    """Without it, a very short word is often another one: `thé` and "the"."""
    word = _lower(phrase).strip()
    has_accent = unicodedata.normalize("NFD", word) != word
    return len(word) <= 3 and word.isalpha() and phrase.islower() and has_accent and fold(word).isascii()


def _wordings(text: str, phrase: str) -> Iterator[str]:
    """The phrase, and the other readings of it that this text calls for."""
    yield phrase
    if not (text.isascii() and phrase.isascii()):
        with_umlauts = without = _lower(phrase)
        for umlaut, pair in _UMLAUTS.items():
            with_umlauts, without = with_umlauts.replace(pair, umlaut), without.replace(umlaut, pair)
        yield from (each for each in (with_umlauts, without) if each != _lower(phrase) and each in _lower(text))
    # `1.500` and `2m` are read as money in "1.500 €" and "$2m", and must still be found there.
    if (as_money := _as_money(phrase)) and fold(phrase) in fold(text):
        yield as_money


@lru_cache(maxsize=CACHED_TEXTS)
def _as_money(phrase: str) -> str | None:
    if not re.search(r"\d(?:[ .]\d{3}| ?[mb])", phrase, re.IGNORECASE):
        return None
    readings = (normalise(f"{phrase} €").removesuffix(" €"), normalise(f"€{phrase}").removeprefix("€"))
    return next((reading for reading in readings if reading != normalise(phrase)), None)


@lru_cache(maxsize=CACHED_TEXTS)
def _forms(phrase: str) -> tuple[Form, ...]:
    """The forms in which to compare. None if all of the phrase is invisible."""
    plain = normalise(phrase, WITH_HYPHENS).strip()
    if not plain:
        return ()
    if plain.endswith("-") or (plain.startswith("-") and not re.match(MINUS_SIGN, plain)):
        return (WITH_HYPHENS,)  # in "O-" and "--force" the hyphen joins nothing, so it is meant
    spellings = ordinal_spellings(normalise(phrase, NUMBERS).strip())
    if not any(map(NUMBER.search, spellings)) and plain not in ("noon", "midday", "midnight"):
        return (WORDS,)  # so "million" is still in "two million"
    return NUMBERS, VALUES


@lru_cache(maxsize=CACHED_TEXTS)
def _spellings(phrase: str, form: Form) -> tuple[Spelling, ...]:
    normal = normalise(phrase, form).strip()
    if form is NUMBERS:
        spellings = tuple(each for spelling in ordinal_spellings(normal) for each in unit_spellings(spelling))
        # Alone, `555 000` is one number. In "555 000 1234" it is not, and must still be found.
        as_typed = normalise(phrase, UNSCALED).strip()
        return spellings if as_typed == normal else (*spellings, Spelling(as_typed, ends_word=True))
    return tuple(map(Spelling, ordinal_spellings(normal) if form is VALUES else (normal,)))


def _places(text: str, spelling: Spelling) -> Iterator[Span]:
    phrase = spelling.text
    start = text.find(phrase)
    while start >= 0:
        end = start + len(phrase)
        fits = _starts_word(text, start) and not (spelling.ends_word and text[end : end + 1].isalnum())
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
