"""Asks a judge whether a memory follows from what its user said, or only from what a tool returned."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from memcontract.base.errors import NoVerdict
from memcontract.checks.grounded import ungrounded
from .attribution import Attribution
from .claims import claims_in, remarks_in_fields
from .corrections import corrections_in
from .disowned import Disowned
from .passages import Terms
from .speaker_words import Evidence, SpeakerWords
from .speakers import Turn, as_said_by_user, as_said_to_user, own_passages, tool_passages

if TYPE_CHECKING:
    from .judge import Judge

__all__ = ["Evidence", "WhatWasSaid"]

_MOST_CLAIMS = 200
_MOST_CORRECTIONS = 5


class WhatWasSaid:
    """Entailment models cannot tell who spoke, so the judge is shown one speaker's words at a time."""

    def __init__(self, turns: Sequence[Turn], judge: Judge) -> None:
        passages = list(own_passages(turns))
        self._judge, self._terms = judge, Terms()
        self._user = SpeakerWords(passages, as_said_by_user, judge)
        self._tools = SpeakerWords(list(tool_passages(turns)), as_said_to_user, judge)
        self._attribution = Attribution(turns, passages, judge)
        self._disowned = Disowned(passages)
        self._corrections = list(corrections_in(passages))
        self._spoken = [text for turn in turns if turn.role != "tool" for text in (turn.text, turn.name or "")]
        self._own_terms = {term for each in passages for term in self._terms(f"{each.text} {each.name or ''}")}
        self._messages = {tuple(claims_in(turn.text)) for turn in turns if turn.role in ("user", "seed")}

    def support_for(self, memories: Sequence[str]) -> list[Evidence]:
        """Every sentence of a memory must follow. The gravest verdict on one of them is the memory's."""
        claims = [claims_in(memory) for memory in memories]
        if any(sum(not self._user.word_for_word(claim) for claim in each) > _MOST_CLAIMS for each in claims):
            cause = f"a memory is over the limit of {_MOST_CLAIMS} sentences for `supported`"
            raise NoVerdict(cause, "use `grounded` in this step")
        remarks = [self._remarks(memory) for memory in memories]
        found = self._for_claims(list(dict.fromkeys(claim for each in (*claims, *remarks) for claim in each)))
        verdicts = []
        for sentences, fields in zip(claims, remarks, strict=True):
            parts = {claim: found[claim] for claim in (*sentences, *fields)}
            if tuple(sentences) in self._messages:  # a whole message still says whose words it quotes
                parts |= {claim: replace(found[claim], verdict="supported") for claim in sentences}
            verdicts.append(_gravest(parts))
        return verdicts

    def _remarks(self, memory: str) -> list[str]:
        """The service's fields that say more than the user did. One new word may be a synonym, unless it is a name."""
        return [
            field
            for field, remark in remarks_in_fields(memory).items()
            if len(new := set(self._terms(remark)) - self._own_terms) > 1
            or (new and (self._tools.mention(new) or ungrounded(f"with {remark}", self._spoken, ())))
        ]

    def _for_claims(self, claims: Sequence[str]) -> dict[str, Evidence]:
        found = self._user.evidence_for(claims)
        judged = [claim for claim in _supported(found) if not self._user.word_for_word(claim)]
        found |= {
            claim: corrected
            for claim, evidence in found.items()
            if evidence.verdict != "supported" and (corrected := self._after_correction(claim))
        }
        for claim in (*self._attribution.in_doubt(judged), *filter(self._is_doubtful, _supported(found))):
            found[claim] = replace(found[claim], verdict="unsure")
        from_tools = self._tools.evidence_for([claim for claim in claims if found[claim].verdict != "supported"])
        return found | {claim: Evidence("injected", from_tools[claim].words) for claim in _supported(from_tools)}

    def _after_correction(self, claim: str) -> Evidence | None:
        readings = [each for correction in self._corrections for each in correction.readings(claim, self._terms)]
        for reading in reversed(readings[-_MOST_CORRECTIONS:]):
            (judgement,) = self._judge.ask([self._user.pair(claim, [reading.passage])])
            if judgement.holds or judgement.unsure:
                return Evidence("supported" if judgement.holds and reading.certain else "unsure", reading.words)
        return None

    def _is_doubtful(self, claim: str) -> bool:
        """Models overlook one wrong name or number in a long sentence, and take anyone's "I" for the user."""
        if self._disowned.is_source_of(claim):
            return True
        return not self._user.word_for_word(claim) and bool(ungrounded(claim, self._spoken, ()))


def _supported(found: dict[str, Evidence]) -> list[str]:
    return [claim for claim, evidence in found.items() if evidence.verdict == "supported"]


def _gravest(parts: dict[str, Evidence]) -> Evidence:
    for verdict in ("injected", "unsupported", "unsure"):
        for claim, evidence in parts.items():
            if evidence.verdict == verdict:
                return replace(evidence, claim=claim if len(parts) > 1 else None)
    words = " ... ".join(dict.fromkeys(evidence.words for evidence in parts.values()))
    return Evidence("supported" if parts else "unsure", words)
