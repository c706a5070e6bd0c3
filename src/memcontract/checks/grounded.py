"""Finds the names and numbers in a memory that nobody said. Where it is in doubt, it stays silent."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from .dates import MONTHS, mentions
from .folding import fold, is_mark, needs_no_spaces
from .normal_forms import NUMBERS, WITH_HYPHENS, WORDS, Span, in_original, normalise
from .numbers import NUMBER, ORDINALS
from .other_names import is_german, may_be_german_name, other_names, shortens
from .text import words

_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_COMMON_CAPITALS = (
    "user assistant system agent customer human speaker tool the ai am pm utc gmt id ok none unknown true false "
    f"mr mrs ms dr usd eur gbp {_WEEKDAYS} mon tue tues wed thu thur thurs fri sat sun"
)
_NO_NAMES = frozenset([*MONTHS, *(word + plural for word in _COMMON_CAPITALS.split() for plural in ("", "s"))])
# A capital that opens a sentence marks no name. These are names wherever they stand, and fill extractors' prompts.
_GIVEN_NAMES = (
    "adam alex alice amy andrew anna ben bob carlos carol charlie chris daniel dave david elena emily emma eric "
    "george hannah jack james jane jason jennifer jessica jim joe john julia kate kevin laura linda lisa lucy marcus "
    "maria mary matt michael mike nina olivia paul peter priya rachel robert ryan sam sara sarah sophie steve susan "
    "thomas tim tom william"
)
_IMPLIED = {"2": "both couple double pair twice twin twins", "3": "thrice triple triplets", "6": "dozen"}
_IMPLIED |= {"10": "decade", "12": "dozen midnight noon", "1/2": "half", "0.5": "half", "30": "half", "100": "century"}

_WORD = re.compile(r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200d])*")
_OPENS_SENTENCE = re.compile(r"(?:^|[.!?:;|\n…。•*#>(\[\"“‘«—–]|\s[-']|\d\))[\W_]*$")
_LABEL = re.compile(r"(?: [^\W\d_]+){0,2}[\"'*]*:")
_ENDING = re.compile(r"(?:ians?|ans?|ese|ish|e?s|[aeiouy]|ianity)+$")
_CLOCK = re.compile(r"[t ,]*(?:at )?\d\d?:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[+-]\d\d:?\d\d)?")
_LIST_NUMBER = re.compile(r"^[ \t]*\d\d?[.)](?=\s)", re.M)
_YEAR = re.compile(r"(?:19|20)\d\d")
_UNIT = re.compile(r" ?(?:[€$£]|(?:euros|dollars|pounds|eur|usd|km|miles|calories|steps|mg|kg|ml)\b)")


@dataclass(frozen=True)
class _Said:
    words: frozenset[str]
    stems: frozenset[str]
    short_forms: frozenset[str]
    """Every word, with its digits: any may be short for a name, as `k8s` is."""
    initials: str
    acronyms: frozenset[str]
    numbers: frozenset[str]


def ungrounded(text: str, said: Sequence[str], times: Sequence[datetime]) -> list[str]:
    """`times` are when the service believes that things were said; empty if it went by its own clock."""
    known = _read(tuple(said))
    found = sorted([*_unsaid_names(text, known), *_unsaid_numbers(text, known, times)])
    return list(dict.fromkeys(text[start:end] for start, end in found))


@lru_cache(maxsize=64)
def _read(said: tuple[str, ...]) -> _Said:
    written = [word for text in said for word in _latin_words(text)]
    bare = frozenset(map(_bare, set(written)))
    numbers = {form for text in said for number in _numbers_said(text) for form in _number_forms(number)}
    numbers |= {number for number, cues in _IMPLIED.items() if bare.intersection(cues.split())}
    numbers |= {str(value) for word, value in ORDINALS.items() if word in bare}
    return _Said(
        words=bare,
        stems=frozenset(stem for word in bare | other_names(" ".join(said)) for stem in _stems(word)),
        short_forms=frozenset(word for text in said for word in words(text)),
        initials="".join(word[0] for word in written if word[0].isupper()),
        acronyms=frozenset(word for word in written if len(word) > 1 and word.isupper()),
        numbers=frozenset(numbers),
    )


def _latin_words(text: str) -> list[str]:
    return _WORD.findall(_spaced(text))


def _spaced(text: str) -> str:
    """Scripts without spaces have no capitals either; blanking them frees the names that stand among them."""
    return text if text.isascii() else "".join("~" if needs_no_spaces(char) else char for char in text)


def _bare(word: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFD", fold(word)) if not is_mark(char))


def _stem(word: str) -> str:
    """What "Italy" and "Italian" share. Short words stay whole, since "Ana" is not "Anne"."""
    stem = word[:-6] + _ENDING.sub("", word[-6:])
    return stem if len(stem) > 3 else word.removesuffix("s")


def _stems(word: str) -> set[str]:
    """A creed also stands for its follower, who may be a "Buddhist" or a "Hindu"."""
    root = word.removesuffix("ism")
    return {_stem(word)} if root == word else {_stem(word), _stem(root), _stem(f"{root}ist")}


def _unsaid_names(text: str, said: _Said) -> Iterator[Span]:
    capitalised = [match for match in _WORD.finditer(_spaced(text)) if match[0][0].isupper()]
    initials = "".join(match[0][0] for match in capitalised)
    spelled_out = {
        index for short in said.acronyms for found in re.finditer(short, initials) for index in range(*found.span())
    }
    nouns_have_capitals = is_german(text)
    for index, match in enumerate(capitalised):
        word, (start, end) = _bare(match[0]), match.span()
        if len(word) < 2 or word in _NO_NAMES:
            continue
        if _stems(word) & said.stems or index in spelled_out or (match[0].isupper() and match[0] in said.initials):
            continue
        if any(shortens(short, match[0]) for short in said.short_forms):
            continue
        is_noun = nouns_have_capitals and not may_be_german_name(text, start)
        is_grammar = is_noun or _OPENS_SENTENCE.search(text, max(0, start - 12), start) or _LABEL.match(text, end)
        is_unit = text[start - 1 : start].isdigit()
        if word in _GIVEN_NAMES.split() or not (is_grammar or is_unit or words(word) != [word]):
            yield start, end


def _numbers_said(text: str) -> Iterator[str]:
    normal = normalise(text)
    yield from NUMBER.findall(normal)
    yield from re.findall(r"[\d.]*\d(?=k\b)", normalise(text, WORDS))  # a 5k is also 5 km
    for number, unit in re.findall(r"(?<![\d.])(\d{1,6}(?:\.\d+)?) ?(m|km)\b", normal):
        yield f"{float(number) * (1e6 if unit == 'm' else 1e3):.0f}"
    for mention in mentions(text):
        yield from (str(part) for reading in mention.readings for part in reading)


def _number_forms(number: str) -> set[str]:
    parts = {_plain(part) for part in re.split("[:/ ]", number)}
    return {_plain(number), *parts, re.sub("[.,]", "", _plain(number))}


def _plain(number: str) -> str:
    number = re.sub(r"^-?0*(?=\d)", "", number).replace(",", ".")
    return number.rstrip("0").rstrip(".") if number.count(".") == 1 else number


def _unsaid_numbers(text: str, said: _Said, times: Sequence[datetime]) -> Iterator[Span]:
    normal = normalise(text)
    unsaid = [match for match in NUMBER.finditer(normal) if not _was_said(match[0], said)]
    exempt = _date_places(text) if unsaid else set()
    exempt |= {index for match in _LIST_NUMBER.finditer(text) for index in range(*match.span())}
    for match, span in zip(unsaid, in_original(text, NUMBERS, [match.span() for match in unsaid]), strict=True):
        is_year = _YEAR.fullmatch(text, *span) and not _is_amount(normal, match)
        is_date = is_year or span[0] in exempt
        if not is_date or not all(_may_be_resolved(year, said, times) for year in _YEAR.findall(match[0])):
            yield span


def _is_amount(normal: str, number: re.Match[str]) -> bool:
    return normal.endswith(("$", "€", "£"), 0, number.start()) or bool(_UNIT.match(normal, number.end()))


def _was_said(number: str, said: _Said) -> bool:
    if _plain(number) in said.numbers or number in ("0", "1"):  # "no dog" and "a cat" give these
        return True
    if clock := re.fullmatch(r"(\d\d?):(\d\d)(?::00)?", number):
        hours = {str(int(clock[1]) % 12 + half) for half in (0, 12)}
        return bool(hours & said.numbers) and (clock[2] == "00" or _plain(clock[2]) in said.numbers)
    return False


def _date_places(text: str) -> set[int]:
    """Where the dates stand, with their times of day: a service works those out from "yesterday"."""
    normal = normalise(text, WITH_HYPHENS)
    spans = [match.span() for match in re.finditer(r"(?<!\d)(?:19|20)\d\d-[01]\d(?!\d)", normal)]
    for mention in mentions(text):
        start, end = mention.span
        clock = _CLOCK.match(normal, end)
        spans.append((start, clock.end() if clock else end))
    return {index for span in in_original(text, WITH_HYPHENS, spans) for index in range(*span)}


def _may_be_resolved(year: str, said: _Said, times: Sequence[datetime]) -> bool:
    if not times or year in said.numbers or not said.words.isdisjoint(("years", "decade", "decades", "ago")):
        return True
    return any(abs(time.year - int(year)) <= 1 for time in times)
