"""Tells another form of a word, such as a plural, from another word that starts the same."""

import re
from functools import lru_cache

from ..folding import fold
from ..normal_forms import Span
from ..text import word_end
from .cues import Cue

# What may follow a stem that was cut short on purpose, as in `allerg`, `diabet` and `pregnan`.
_ENDING = re.compile(
    r"(?:[aeiouyt]|e?s|e?d|e?n|e?r|ing|ic|al|ian|an|ous|ive|ion|at|ist|is[em]|iz|ity|ie|ly|ment|ness|ful|[ai]ble|"
    r"[ae]n(?:t|ce|cy)|cy|ce|ish|ese|ary|ory|ur){1,3}"
)
_SHORTEST_STEM = 5
# The part before each slash is a common short form of the word.
_SHORT_FORMS = (
    "admin/istrat app/lication config/ur dev/elop doc/tor doc/ument exam/ination gym/nasium info/rmation lab/orator "
    "math/ematic med/ic photo/graph pic/ture postgres/ql "
    "prof/essor repo/sitor tarp/aulin tech/n uni/versit veg/etab vet/erinar"
)
_TWO_READINGS = re.compile(
    r"(?<![\w$€£.,])(?:\d+[MG]|(?:[2458]|10)K)\b(?! ?(?:[$€£]|(?i:euros?|eur|dollars?|usd|pounds?|gbp)\b))"
    r"|\b(?P<hour>\d|1[012]) o['’]clock(?! (?:[ap]m|in the|this|every|each|at night|tonight)\b)"
)
_SINGULARS = {"children": "child", "women": "woman", "wives": "wife", "knives": "knife", "shelves": "shelf"}


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    """`word` is folded. A stemmer keeps the word in hand as its own state, so threads cannot share one."""
    from snowballstemmer.english_stemmer import EnglishStemmer

    return str(EnglishStemmer().stemWord(_SINGULARS.get(word, word))).removesuffix(
        "i"
    )  # "allergy" gives allergi, and "allergic" allerg


def is_form_of(word: str, start: str) -> bool:
    """Whether a folded word that begins with `start` is only a form of it."""
    ending = word[len(start) :]
    if ending in ("", "s") or not word.isascii():  # the endings of other languages are not known
        return True
    if any(f"{start}/{ending}".startswith(short) for short in _SHORT_FORMS.split()):
        return True
    if len(start) >= _SHORTEST_STEM and _ENDING.fullmatch(ending):
        return True
    return stem(word) == stem(start) or (len(start) > 3 and ending in ("r", "er", "ers", "ing", "ed", "e", "es", "y"))


def longer_word(text: str, span: Span) -> Cue | None:
    """The other word that a match ends inside of, as `Java` does in "JavaScript"."""
    end = word_end(text, span[1])
    last = re.search(r"(?<![^\W\d_])[^\W\d_]+$", text[slice(*span)])
    if end == span[1] or not last:
        return None
    start = span[0] + last.start()
    is_name = last[0].istitle() and text[start].isupper() and start > 0
    if is_name and text[span[1] : end] in ("ia", "a", "e", "ie", "ine", "ina"):  # Niger and Nigeria, Daniel and Daniela
        return Cue("longer word", (start, end))
    return None if is_form_of(fold(text[start:end]), fold(last[0])) else Cue("longer word", (start, end))


def two_readings(text: str, span: Span, phrase: str) -> Cue | None:
    """A spelling that was read as the phrase's value, and is as often something else: 3M, 5G, 4K or "7 o'clock"."""
    if not any(map(str.isdigit, text[slice(*span)])):
        return None
    found = _TWO_READINGS.search(text, span[0], min(len(text), span[1] + len(" in the morning")))
    if not found or found.start() >= span[1] or fold(found[0]) in fold(phrase):
        return None
    is_settled = found["hour"] and not re.search(r"\d ?[ap]\.?m|:", phrase, re.I)
    return None if is_settled else Cue("two readings", found.span())
