"""Chooses conversations that differ from each other. Their words alone decide, so their order in the log does not."""

import hashlib
import heapq
import re
import zlib
from collections.abc import Iterable, Iterator

from memcontract.checks.folding import fold, needs_no_spaces

NEAR_COPY = 0.6
"""Two conversations are near copies if they share more than this part of all the words that their users said."""
MOST_CANDIDATES = 10_000

_BITS = 1 << 14


def word_set(texts: Iterable[str]) -> int:
    """A bit for each word. Numbers, codes and addresses all count as one word, since copies differ in just those."""
    bits = 0
    for word in {word for text in texts for word in _words(text)}:
        bits |= 1 << zlib.crc32(word.encode("utf-8", "replace")) % _BITS
    return bits


def _words(text: str) -> Iterator[str]:
    for token in fold(text).split():
        if any(map(needs_no_spaces, token)):
            yield from (token[start : start + 2] for start in range(max(len(token) - 1, 1)))
        else:
            yield from ["0"] if re.search(r"[\d@]", token) else re.findall(r"[^\W_]+", token)


def _likeness(one: int, other: int) -> float:
    return (one & other).bit_count() / ((one | other).bit_count() or 1)


def rank_of(texts: Iterable[str]) -> bytes:
    """An order that looks random, and is the same on every run."""
    return hashlib.sha256("\0".join(texts).encode("utf-8", "replace")).digest()


class Variety:
    """Gives, each time, the candidate that is least like all that were taken."""

    def __init__(self, candidates: Iterable[tuple[bytes, str, int]], taken: Iterable[int]) -> None:
        """A candidate is its rank, its key and its word set. Of very many, those of the lowest ranks are kept."""
        self._taken = list(taken)
        self._queue = [(0.0, rank, key, words, 0) for rank, key, words in heapq.nsmallest(MOST_CANDIDATES, candidates)]

    def take(self, words: int) -> None:
        self._taken.append(words)

    def has_near_copy(self, words: int) -> bool:
        return any(_likeness(words, other) > NEAR_COPY for other in self._taken)

    def next(self) -> tuple[str, int] | None:
        """A key and its word set. None once only near copies are left."""
        while self._queue and self._queue[0][0] <= NEAR_COPY:
            likeness, rank, key, words, compared = heapq.heappop(self._queue)
            if compared == len(self._taken):
                return key, words
            # Likeness only grows as more are taken, so a candidate is brought up to date only when it comes first.
            likeness = max(likeness, *(_likeness(words, other) for other in self._taken[compared:]))
            heapq.heappush(self._queue, (likeness, rank, key, words, len(self._taken)))
        return None
