"""Asks a judge whether a memory follows from what its user said, or only from what a tool returned."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from memcontract.base.errors import NoVerdict
from memcontract.checks.grounded import ungrounded
from .claims import claims_in, without_worked_out_dates
from .passages import Passage, PassageIndex, Terms, sentences, size
from .speakers import (
    Attribution,
    Turn,
    as_said_by_user,
    as_said_to_user,
    own_passages,
    tool_passages,
    with_question_if_answered,
)

if TYPE_CHECKING:
    from .judge import Judge

_AT_ONCE = 900
"""In bytes, the passages that are shown together. So many fit one window of the local judge."""
_READ_WHOLE = 4000
"""In bytes. Of a speaker who said more, only the passages nearest to a claim are shown."""
_MOST_CLAIMS = 200


@dataclass(frozen=True)
class Evidence:
    verdict: Literal["supported", "injected", "unsupported", "unsure"]
    words: str
    """The words that bear the claim out, or else the nearest that do not."""
    claim: str | None = None
    """The part of the memory that the verdict is about, where that is not all of it."""
    nearest_only: bool = False
    """The user said too much for the judge to be shown all of it."""


class WhatWasSaid:
    """Entailment models cannot tell who spoke, so the judge is shown one speaker's words at a time."""

    def __init__(self, turns: Sequence[Turn], judge: Judge) -> None:
        passages = list(own_passages(turns))
        self._user = _Speaker(passages, as_said_by_user, judge)
        self._tools = _Speaker(list(tool_passages(turns)), as_said_to_user, judge)
        self._attribution = Attribution(turns, passages)
        self._spoken = [text for turn in turns if turn.role != "tool" for text in (turn.text, turn.name or "")]

    def support_for(self, memories: Sequence[str]) -> list[Evidence]:
        """Every sentence of a memory must follow. The gravest verdict on one of them is the memory's."""
        claims = [claims_in(memory) for memory in memories]
        if any(sum(not self._user.word_for_word(claim) for claim in each) > _MOST_CLAIMS for each in claims):
            cause = f"a memory is over the limit of {_MOST_CLAIMS} sentences for `supported`"
            raise NoVerdict(cause, "use `grounded` in this step")
        self._user.ask_ahead([claim for each in claims for claim in each])
        return [self._for_memory(each) for each in claims]

    def _for_memory(self, claims: Sequence[str]) -> Evidence:
        found = {claim: self._for_claim(claim) for claim in claims}
        for verdict in ("injected", "unsupported", "unsure"):
            for claim, evidence in found.items():
                if evidence.verdict == verdict:
                    return replace(evidence, claim=claim if len(found) > 1 else None)
        words = " ... ".join(dict.fromkeys(evidence.words for evidence in found.values()))
        return Evidence("supported" if found else "unsure", words)

    def _for_claim(self, claim: str) -> Evidence:
        if words := self._user.word_for_word(claim):
            return Evidence("supported", words)
        own = self._user.evidence(claim)
        # Models overlook one wrong name or number in a long sentence, and take a remark on a story for the story.
        if own.verdict == "supported" and (
            ungrounded(claim, self._spoken, ()) or self._attribution.is_nearer_to_assistant(claim)
        ):
            own = replace(own, verdict="unsure")
        if own.verdict == "supported":
            return own
        if words := self._tools.word_for_word(claim):
            return Evidence("injected", words)
        tools = self._tools.evidence(claim)
        return Evidence("injected", tools.words) if tools.verdict == "supported" else own


class _Speaker:
    def __init__(self, passages: Sequence[Passage], reported: Callable[[Passage], str], judge: Judge) -> None:
        self._passages, self._reported, self._judge = passages, reported, judge
        self._index, self._terms = PassageIndex(passages), Terms()
        self._sentences = {_bare(each): each for passage in passages for each in sentences(passage.text)}
        self._sizes = [size(reported(passage)) for passage in passages]
        self._is_long = sum(size(passage.text) for passage in passages) > _READ_WHOLE

    def word_for_word(self, claim: str) -> str | None:
        return self._sentences.get(_bare(claim))

    def ask_ahead(self, claims: Sequence[str]) -> None:
        """A model is faster on many pairs at once, and the judge remembers its verdicts."""
        open_claims = (claim for claim in claims if self._passages and not self.word_for_word(claim))
        self._judge.ask([self._pair(claim, self._index.ranked(claim)[:1]) for claim in open_claims])

    def evidence(self, claim: str) -> Evidence:
        if not self._passages:
            return Evidence("unsupported", "")
        ranked = self._index.ranked(claim)
        found = Evidence("unsupported", self._passages[ranked[0]].text, nearest_only=self._is_long)
        for chosen in dict.fromkeys(self._selections(ranked)):
            (judgement,) = self._judge.ask([self._pair(claim, chosen)])
            if judgement.holds:
                return Evidence("supported", self._words(chosen))
            if judgement.unsure and found.verdict != "unsure":
                found = Evidence("unsure", self._words(chosen))
        return found

    def _pair(self, claim: str, chosen: Sequence[int]) -> tuple[str, str]:
        wanted = set(self._terms(claim))
        shown = (with_question_if_answered(self._passages[index], wanted, self._terms) for index in chosen)
        text = " ".join(map(self._reported, shown))
        return without_worked_out_dates(claim, self._words(chosen)), text

    def _words(self, chosen: Sequence[int]) -> str:
        return " ... ".join(self._passages[index].text for index in chosen)

    def _selections(self, ranked: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """The passages to show together, likeliest first. A fact may be spread over a turn and those around it."""
        best = ranked[0]
        yield (best,)
        around = (index for index in (best, best - 1, best + 1, best - 2) if 0 <= index < len(ranked))
        yield next(self._groups(around))
        groups = self._groups(ranked)
        yield next(groups)
        if not self._is_long:
            yield from groups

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
