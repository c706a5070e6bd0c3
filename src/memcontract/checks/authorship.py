"""Tells from a memory's words that it must come from what someone else said. Where it is in doubt, it stays silent."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from memcontract.model.visibility import Place
from .folding import needs_no_spaces
from .text import words

# Grammar, and the words that extractors put into any memory. Neither says who spoke.
_ANYONES = """a about after again all also always am an and another any are as at be because been before being both
but by can could did do does doing don each even ever every for from get gets got had has have having he her here
hers him his how i if in into is it its just ll m many may me might more most much must my never no not now of off
often on once one only or other our out over re s she should so some still such t than that the their them then
there these they this those to too under until up us usually ve very was we were what when where which while who
whose why will with would yes you your user assistant agent person someone customer involving memory memories fact
facts context relevant found none nothing known information previous previously current currently recent recently
new old called named name said says say told mentioned mentions stated asked asks think thinks believes feel feels
know knows like likes liked love loves loved enjoy enjoys enjoyed prefer prefers preferred preference favorite
favourite dislike dislikes hate hates want wants wanted need needs plan plans planning interested use uses used
using own owns live lives lived living based moved work works worked working job go goes going went make makes made
take takes keep keeps eat eats drink drinks drive drives play plays speak speaks year years"""
_ANYONES_WORDS = frozenset(_ANYONES.split())
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|[\n。！？]")
_STEM_LENGTH = 5
_MOST_OF_A_SENTENCE = 0.8


class Authorship:
    def __init__(self, ours: Iterable[str], others: Iterable[tuple[str, Place]]) -> None:
        """`ours` is all that the reader may know of; `others` is all else that was said, and by whom."""
        self._ours = frozenset[str]().union(*map(terms_of, ours))
        self._others = list(others)

    @cached_property
    def _theirs(self) -> frozenset[str]:
        return frozenset[str]().union(*(terms_of(text) for text, _ in self._others))

    @cached_property
    def _sentences_with(self) -> dict[str, list[tuple[str, Place]]]:
        """By each term that only the others used."""
        found: defaultdict[str, list[tuple[str, Place]]] = defaultdict(list)
        for text, place in self._others:
            for sentence in _SENTENCE_END.split(text) if terms_of(text) - self._ours else ():
                for term in terms_of(sentence) - self._ours:
                    found[term].append((sentence, place))
        return found

    def other_speaker(self, text: str, *, own_write: bool) -> Place | None:
        """`own_write` says that the reader's own write made this memory, so one word may be a model's synonym."""
        terms = terms_of(text.split(" | ")[0])  # what follows is the service's own note
        if terms <= self._ours:
            return None
        has_own_words = not (terms & self._ours) <= self._theirs
        for term in sorted(terms - self._ours):
            for sentence, place in self._sentences_with.get(term, ()):
                shared = terms & terms_of(sentence)
                telling = len(shared - self._ours)
                if has_own_words:  # as where a service has merged two memories
                    is_theirs = telling >= 3 and len(shared) >= _MOST_OF_A_SENTENCE * len(terms_of(sentence))
                elif telling == 1:
                    is_theirs = not own_write and shared == terms
                else:
                    is_theirs = len(shared) * 2 >= len(terms)
                if is_theirs or _quotes(text, sentence):
                    return place
        return None


def _quotes(text: str, sentence: str) -> bool:
    quoted = words(sentence)
    return len(quoted) >= 4 and f" {' '.join(quoted)} " in f" {' '.join(words(text))} "


@lru_cache(maxsize=16_384)
def terms_of(text: str) -> frozenset[str]:
    """The words that could tell two speakers apart, cut short so that their endings do not."""
    terms: set[str] = set()
    for word in words(text):
        if not word.isascii() and any(map(needs_no_spaces, word)):
            terms.update(word[start : start + 2] for start in range(max(1, len(word) - 1)))
        elif word not in _ANYONES_WORDS:
            terms.add(word.removesuffix("s")[:_STEM_LENGTH] if word.isalpha() else word)
    return frozenset(terms)
