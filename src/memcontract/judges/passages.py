"""Cuts what was said into passages that a model can take in, and finds those that bear on a claim."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache

import regex
import snowballstemmer

from memcontract.checks.normal_forms import normalise

LONGEST_PASSAGE = 600
"""In bytes of UTF-8, which follow a model's tokens better than characters do."""

_SENTENCE_END = regex.compile(
    r"(?<=[.!?][\"”’)]?)(?<!\b(?:\p{L}|Mrs?|Ms|Dr|St|Prof|No|vs|etc|Inc|Jr|Sr)\.)(?<!(?m:^)\d\d?\.)\s+(?!\p{Ll})"
    r"|(?<=[。！？])|\n(?!\p{Ll})|(?<![\p{L},])\n"
)
_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
_TERM = regex.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")
_COMMON = (
    "a about an and are as at be been but by for from had has have he her him his i in is it its me my of on or our "
    "s she so that the their them they this to user was we were which who with you your"
)
_COMMON_WORDS = frozenset(_COMMON.split())


@dataclass(frozen=True)
class Passage:
    text: str
    turn: int
    name: str | None = None
    """Who spoke, where the transcript says."""
    question: str = ""
    """What the assistant had just asked."""
    at: datetime | None = None


def sentences(text: str) -> list[str]:
    """All of the text, in pieces that are no longer than a passage."""
    return [piece.strip() for each in _SENTENCE_END.split(text) for piece in _short_pieces(each) if piece.strip()]


def _short_pieces(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        end = start + LONGEST_PASSAGE
        while size(text[start:end]) > LONGEST_PASSAGE:
            end -= 20
        if end < len(text) and (space := text.rfind(" ", start + 1, end)) > 0:
            end = space
        yield text[start:end]
        start = end


def size(text: str) -> int:
    return len(text.encode(errors="replace"))


def cut(text: str) -> Iterator[str]:
    """Whole sentences, as many together as fit a passage."""
    passage = ""
    for sentence in sentences(text):
        if passage and size(passage) + size(sentence) >= LONGEST_PASSAGE:
            yield passage
            passage = ""
        passage = f"{passage} {sentence}".lstrip()
    if passage:
        yield passage


class Terms:
    """The stems of a text's telling words. The stemmer has state, so each user of it makes its own."""

    def __init__(self) -> None:
        self._stem = cache(snowballstemmer.stemmer("english").stemWord)

    def __call__(self, text: str) -> list[str]:
        return [self._stem(word) for word in _TERM.findall(normalise(text)) if word not in _COMMON_WORDS]


class PassageIndex:
    """Ranks passages by the words that they share with a claim, rare words first (BM25)."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._count, self._terms = len(passages), Terms()
        counts = [Counter(self._terms(f"{passage.question} {passage.text}")) for passage in passages]
        usual_length = sum(count.total() for count in counts) / max(len(counts), 1)
        self._weights: defaultdict[str, dict[int, float]] = defaultdict(dict)
        for index, count in enumerate(counts):
            for term, times in count.items():
                self._weights[term][index] = times / (times + 0.6 + 0.6 * count.total() / usual_length)

    def has(self, term: str) -> bool:
        return term in self._weights

    def ranked(self, claim: str) -> list[int]:
        """Of passages that are equally near, the latest comes first."""
        scores = [0.0] * self._count
        for term in sorted(set(self._terms(claim)) & self._weights.keys()):
            rarity = math.log(1 + len(scores) / len(self._weights[term]))
            for index, weight in self._weights[term].items():
                scores[index] += rarity * weight
        return sorted(range(len(scores)), key=lambda index: (-scores[index], -index))
