"""Looks through what one speaker said for words that bear a claim out."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from .passages import Passage, PassageIndex, Terms, sentences, size
from .speakers import with_question_if_answered
from .worked_out_dates import without_worked_out_dates

if TYPE_CHECKING:
    from .judge import Judge

_AT_ONCE = 900
"""In bytes, the passages that are shown together. So many fit one window of the local judge."""
_READ_WHOLE = 4000
"""In bytes. Of a speaker who said more, only the passages nearest to a claim are shown."""
_MOST_FAR_APART = 6


@dataclass(frozen=True)
class Evidence:
    verdict: Literal["supported", "injected", "unsupported", "unsure"]
    words: str
    """The words that bear the claim out, or else the nearest that do not."""
    claim: str | None = None
    """The part of the memory that the verdict is about, where that is not all of it."""
    nearest_only: bool = False
    """The user said too much for the judge to be shown all of it."""


class SpeakerWords:
    def __init__(self, passages: Sequence[Passage], reported: Callable[[Passage], str], judge: Judge) -> None:
        self._passages, self._reported, self._judge = passages, reported, judge
        self._index, self._terms = PassageIndex(passages), Terms()
        self._sentences = {_bare(each): each for passage in passages for each in sentences(passage.text)}
        self._sizes = [size(reported(passage)) for passage in passages]
        self._is_long = sum(size(passage.text) for passage in passages) > _READ_WHOLE

    def word_for_word(self, claim: str) -> str | None:
        return self._sentences.get(_bare(claim))

    def mention(self, terms: set[str]) -> bool:
        return all(map(self._index.has, terms))

    def evidence_for(self, claims: Sequence[str]) -> dict[str, Evidence]:
        """A model is faster on many pairs at once, so each round asks about every claim that is still open."""
        found: dict[str, Evidence] = {}
        untried: dict[str, list[tuple[int, ...]]] = {}
        for claim in claims:
            if words := self.word_for_word(claim):
                found[claim] = Evidence("supported", words)
            elif ranked := self._index.ranked(claim):
                found[claim] = Evidence("unsupported", self._passages[ranked[0]].text, nearest_only=self._is_long)
                untried[claim] = list(dict.fromkeys(self._selections(claim, ranked)))
            else:
                found[claim] = Evidence("unsupported", "")
        while untried:
            shown = {claim: [self._passages[index] for index in left.pop(0)] for claim, left in untried.items()}
            judgements = self._judge.ask([self.pair(claim, passages) for claim, passages in shown.items()])
            for (claim, passages), judgement in zip(shown.items(), judgements, strict=True):
                if judgement.holds or (judgement.unsure and found[claim].verdict != "unsure"):
                    words = " ... ".join(passage.text for passage in passages)
                    found[claim] = Evidence("supported" if judgement.holds else "unsure", words)
            untried = {claim: left for claim, left in untried.items() if left and found[claim].verdict != "supported"}
        return found

    def pair(self, claim: str, passages: Sequence[Passage]) -> tuple[str, str]:
        """What the judge is asked."""
        wanted = set(self._terms(claim))
        shown = (with_question_if_answered(passage, wanted, self._terms) for passage in passages)
        return without_worked_out_dates(claim, passages, self._terms), " ".join(map(self._reported, shown))

    def _selections(self, claim: str, ranked: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """The passages to show together, likeliest first. A fact may be spread over a turn and those around it."""
        best = ranked[0]
        yield (best,)
        around = (index for index in (best, best - 1, best + 1, best - 2) if 0 <= index < len(ranked))
        yield next(self._groups(around))
        # A model denies what an earlier message contradicts, so a later one that adds a word is also shown alone.
        adding = list(self._adding_words(claim, ranked[:_MOST_FAR_APART]))
        yield from ((index,) for index in adding[1:2] if index > best)
        if self._is_long:
            yield next(self._groups(adding))
        else:
            yield from self._groups(ranked)

    def _adding_words(self, claim: str, ranked: Sequence[int]) -> Iterator[int]:
        """The best passage, and those that have more of the claim's words. Padding makes a model say yes."""
        lacking = set(self._terms(claim))
        for index in ranked:
            if (has := lacking.intersection(self._terms(self._passages[index].text))) or index == ranked[0]:
                lacking -= has
                yield index

    def _groups(self, wanted: Iterable[int]) -> Iterator[tuple[int, ...]]:
        """As many at a time as can be shown together, in the order in which they were said."""
        group: list[int] = []
        for index in wanted:
            if group and sum(self._sizes[each] for each in (*group, index)) > _AT_ONCE:
                yield tuple(sorted(group))
                group = []
            group.append(index)
        yield tuple(sorted(group))


def _bare(sentence: str) -> str:
    return " ".join(sentence.casefold().split()).rstrip(".!。")
