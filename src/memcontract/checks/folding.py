"""Removes the differences between characters that a reader would not call a difference."""

import re
import unicodedata
from collections.abc import Iterator

from .numbers import Edit

_HYPHENS = "\u058a\u05be\u2010\u2011\u2012\u2013\u2043\u2212\ufe63\uff0d"
_DASHES = "\u2014\u2015\u2e3a\u2e3b\ufe58"
_QUOTES = '"`´ʹʻʼ‘’‚‛“”„‟′″‹›«»＂｀'
_INVISIBLE_MARKS = frozenset(map(chr, (0x34F, *range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))))
# Accents, and the optional vowel marks of Hebrew and Arabic. In other scripts a mark makes another letter, as in й.
_OPTIONAL_MARKS = re.compile(
    "(?<!и)\u0306|[\u0300-\u0305\u0307-\u0337\u0339-\u036f"
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u065f\u0670]"
)
_TONES = frozenset("\u0300\u0301\u0303\u0309\u0323")
_PLAIN_LETTERS = str.maketrans({"ı": "i", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "æ": "ae", "œ": "oe", "ٱ": "ا"})
_NO_SPACES = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "BOPOMOFO", "THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN")


class _Replacements(dict[int, str]):
    """A table for `str.translate` that works each character out when it first turns up."""

    def __missing__(self, code: int) -> str:
        self[code] = _replacement(chr(code))
        return self[code]


def _replacement(char: str) -> str:
    if char in _QUOTES:
        return "'"
    if char in _HYPHENS:
        return "-"
    if char in _DASHES:
        return "--"  # a hyphen that is never a minus sign
    if char.isdecimal():
        return str(int(char))
    if char in _INVISIBLE_MARKS or unicodedata.category(char) == "Cf":
        return ""
    if unicodedata.decomposition(char).startswith("<fraction>"):
        return " " + unicodedata.normalize("NFKC", char).replace("⁄", "/")  # NFKC alone makes 31/2 of 3½
    return "/" if char == "⁄" else char


_REPLACEMENTS = _Replacements()


def fold(text: str) -> str:
    """NFKC without case, accents or invisible characters, and with one kind of hyphen, of quote and of digit."""
    if text.isascii():
        return text.lower().replace('"', "'").replace("`", "'")
    text = unicodedata.normalize("NFKC", text.translate(_REPLACEMENTS)).casefold()
    text = _OPTIONAL_MARKS.sub("", unicodedata.normalize("NFD", text)).translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFKC", text).translate(_REPLACEMENTS)


def fold_edits(text: str) -> Iterator[Edit]:
    """`fold`, a letter and its marks at a time."""
    start = 0
    for index in range(1, len(text) + 1):
        if index == len(text) or not _joins_previous(text[index]):
            yield start, index, fold(text[start:index])
            start = index


def _joins_previous(char: str) -> bool:
    first = fold(char)[:1]
    return not first or is_mark(first) or "\u1160" <= first <= "\u11ff"  # the vowels and finals of Hangul


def has_other_tones(one: str, other: str) -> bool:
    """An accent may be left out, but another in its place makes another word: Vietnamese `bán` is not "bàn"."""
    if one.isascii() or other.isascii():
        return False
    ones, others = _tones_by_letter(one), _tones_by_letter(other)
    return len(ones) == len(others) and any(a and b and a != b for a, b in zip(ones, others, strict=True))


def _tones_by_letter(text: str) -> list[frozenset[str]]:
    letters = re.findall(r"[^\W\d_][\u0300-\u036f]*", unicodedata.normalize("NFD", text))
    return [_TONES.intersection(letter) for letter in letters]


def is_mark(char: str) -> bool:
    return unicodedata.category(char)[0] == "M"


def needs_no_spaces(char: str) -> bool:
    return not char.isascii() and unicodedata.name(char, "").startswith(_NO_SPACES)
