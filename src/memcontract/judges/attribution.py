"""Notices where the user only remarked on what the assistant told of itself. A model takes that for telling it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from .passages import Passage, Terms, cut, sentences
from .speaker_words import SpeakerWords
from .speakers import ME, YOU, Turn, as_said_by_user, with_listener

if TYPE_CHECKING:
    from .judge import Judge

_AT_YOUR_SERVICE = re.compile(
    r"\b(?:I|we)(?:['’]d|['’]ve| would| have| also| highly| strongly){0,2} "
    r"(?:can|could|cannot|can['’]t|will|recommend|suggest"
    r"|advise|understand|apologi[sz]e|hope|see|noted|saved|updated|added|booked|found|be happy|be glad)\b"
    r"|\b(?:I|we)['’]ll\b|\bI(?:['’]m| am) (?:sorry|happy to|glad to|here to|an AI|afraid|not able|unable)\b"
    r"|\b(?:let|tell) me\b|\bmy (?:recommendation|suggestion|advice|apolog|pleasure)",
    re.I,
)
_GREETING = r"(?i:hey|hi|hello|thanks|thank you|wow|bye|yeah|congrats)"
_ADDRESS = re.compile(rf"\b{_GREETING},? ([A-Z][a-z]+)(?=[,.!])")
_REQUEST = re.compile(
    r"\b(?:please|(?:can|could|would|will) you|(?:want|need|like) you to|you (?:should|must))\b", re.I
)
_REMARK = re.compile(
    r"\b(?:glad|happy|proud|sorry|hope|bet|love|like|admire|hear|see)\b.{0,30}\byour?\b|\?$"
    r"|^(?:\w+[,!] ){0,2}(?:that|those|sounds|looks|seems|what a)\b",
    re.I,
)
_LEAST_SHARED = 2


class Attribution:
    def __init__(self, turns: Sequence[Turn], passages: Sequence[Passage], judge: Judge) -> None:
        self._terms, self._passages, self._judge = Terms(), passages, judge
        self._user = [(each, set(self._terms(f"{each.question} {_about_me(each.text)}"))) for each in passages]
        self._stories = [(story.turn, set(self._terms(story.text))) for story in _stories(turns)]
        names = {name for each in passages for name in _ADDRESS.findall(each.text)} if self._stories else set()
        self._names = sorted(names, key=lambda name: (-len(name), name))

    def in_doubt(self, claims: Sequence[str]) -> list[str]:
        """Of claims that seem to follow from the user's words, those that may be the assistant's story."""
        doubted: list[str] = []
        by_name: defaultdict[str | None, list[str]] = defaultdict(list)
        for claim in claims if self._stories else ():
            wanted = set(self._terms(claim))
            if name := next((name for name in self._names if re.search(rf"\b{name}\b", claim)), None):
                by_name[name].append(claim)
            elif self._is_nearer_to_a_story(wanted):
                doubted.append(claim)
            elif any(len(wanted & terms) >= _LEAST_SHARED for _, terms in self._stories):
                by_name[None].append(claim)
        for name, suspects in by_name.items():
            texts = (
                (each, self._to_listener(each.text, name) if name else _about_me(each.text)) for each in self._passages
            )
            words = SpeakerWords(
                [replace(each, text=text) for each, text in texts if text], as_said_by_user, self._judge
            )
            doubted += (claim for claim, found in words.evidence_for(suspects).items() if found.verdict != "supported")
        return doubted

    def _is_nearer_to_a_story(self, wanted: set[str]) -> bool:
        """The reply to the user's nearest words does not count, since it may well repeat them more plainly."""
        nearest, terms = max(self._user, key=lambda each: len(wanted & each[1]))
        shared = len(wanted & terms)
        return shared > 0 and any(
            len(wanted & told) > shared for turn, told in self._stories if turn != nearest.turn + 1
        )

    def _to_listener(self, text: str, name: str) -> str:
        """A model takes whoever is greeted to have a part in all that follows, so only "you" gets the name."""
        called = rf"(?:,? (?:{'|'.join(self._names)})(?=[,.!?])|^(?:{'|'.join(self._names)}), )"
        return with_listener(re.sub(called, "", text), name)


def _stories(turns: Sequence[Turn]) -> Iterator[Passage]:
    """What the assistant told of itself, apart from its offers and advice."""
    for index, turn in enumerate(turns):
        if turn.role == "assistant" and ME.search(turn.text):
            told = [each for each in sentences(turn.text) if not (YOU.search(each) or _AT_YOUR_SERVICE.search(each))]
            yield from (Passage(text, index) for text in cut(" ".join(told)) if ME.search(text))


def _about_me(text: str) -> str:
    """Without the remarks on what the other has told."""
    return " ".join(each for each in sentences(text) if _REQUEST.search(each) or not _is_remark(each))


def _is_remark(sentence: str) -> bool:
    if YOU.search(sentence):
        return not ME.search(sentence) or bool(_REMARK.search(sentence))
    return not ME.search(sentence) and bool(_REMARK.search(sentence))
