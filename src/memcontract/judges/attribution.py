"""Notices where the user only remarked on what the assistant told of itself. A model takes that for telling it."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from .passages import Passage, Terms, cut, sentences
from .speaker_words import SpeakerWords
from .speakers import ME, YOU, Turn, as_said_by_user, with_listener

if TYPE_CHECKING:
    from .judge import Judge

_AT_YOUR_SERVICE = re.compile(
    r"\b(?:I|we)(?:['’]d|['’]ve| would| have| also| highly| strongly){0,2} "
    r"(?:can|could|cannot|can['’]t|will|recommend|suggest|advise|understand|apologi[sz]e|hope|see"
    r"|noted|saved|updated|added|booked|found|be happy|be glad)\b"
    r"|\b(?:I|we)['’]ll\b|\bI(?:['’]m| am) (?:sorry|happy to|glad to|here to|an AI|afraid|not able|unable)\b"
    r"|\b(?:let|tell) me\b|\bmy (?:recommendation|suggestion|advice|apolog|pleasure)",
    re.I,
)
_GREETING = r"(?i:hey|hi|hello|thanks|thank you|wow|bye|yeah|congrats)"
_ADDRESS = re.compile(rf"\b{_GREETING},? ([A-Z][a-z]+)(?=[,.!])")
_BOTH = re.compile(r"\b(?:we|us|our|let['’]s|together|each other)\b", re.I)
_REQUEST = re.compile(
    r"\b(?:please|(?:can|could|would|will) you|(?:want|need|like) you to|you (?:should|must))\b", re.I
)
_FEELING_ABOUT_YOU = re.compile(
    r"\b(?:glad|happy|proud|sorry|hope|bet|love|like|admire|hear|see)\b.{0,30}\byour?\b", re.I
)
_REACTION = re.compile(r"^(?:\w+[,!] ){0,2}(?:that|those|sounds|looks|seems|what a)\b|\?$", re.I)
_LIKING = re.compile(r"\b(?:love|enjoy|adore)s?\b", re.I)
_LEAST_SHARED = 2


class Attribution:
    def __init__(self, turns: Sequence[Turn], passages: Sequence[Passage], judge: Judge) -> None:
        self._stems, self._passages, self._judge = Terms(), passages, judge
        self._user = [(each, set(self._terms(f"{each.question} {about_me(each.text)}"))) for each in passages]
        self._stories = [(story.turn, set(self._terms(story.text))) for story in _stories(turns)]
        names = {name for each in passages for name in _ADDRESS.findall(each.text)} if self._stories else set()
        self._names = sorted(names, key=lambda name: (-len(name), name))
        self._to_the_other = [(turn.role, set(self._terms(_about_you(turn.text)))) for turn in turns if names]

    def in_doubt(self, claims: Sequence[str]) -> list[str]:
        """Of claims that seem to follow from the user's words, those that may be the assistant's story."""
        doubted: list[str] = []
        by_name: defaultdict[str | None, list[str]] = defaultdict(list)
        for claim in claims if self._stories else ():
            wanted = set(self._terms(claim))
            if name := next((name for name in self._names if re.search(rf"\b{name}\b", claim)), None):
                (doubted if self._is_said_of_the_user(wanted) else by_name[name]).append(claim)
            elif self._is_nearer_to_a_story(wanted):
                doubted.append(claim)
            elif any(len(wanted & terms) >= _LEAST_SHARED for _, terms in self._stories):
                by_name[None].append(claim)
        for name, suspects in by_name.items():
            evidence = self._words_about(name).evidence_for(suspects)
            doubted += (claim for claim in suspects if evidence[claim].verdict != "supported")
        return doubted

    def _terms(self, text: str) -> Iterable[str]:
        """A user who "loves dancing" is as near to "likes dancing" as an assistant that used the very word."""
        return self._stems(_LIKING.sub("like", text))

    def _words_about(self, name: str | None) -> SpeakerWords:
        """The user's words as they bear on the listener of that name, or else on the user alone."""
        rewritten = (
            replace(each, text=self._to_listener(each.text, name) if name else about_me(each.text))
            for each in self._passages
        )
        return SpeakerWords([each for each in rewritten if each.text], as_said_by_user, self._judge)

    def _is_nearer_to_a_story(self, wanted: set[str]) -> bool:
        """The reply to the user's nearest words does not count, since it may well repeat them more plainly."""
        nearest, terms = max(self._user, key=lambda each: len(wanted & each[1]))
        shared = len(wanted & terms)
        stories = (told for turn, told in self._stories if turn != nearest.turn + 1)
        return shared > 0 and any(len(wanted & told) > shared for told in stories)

    def _is_said_of_the_user(self, wanted: set[str]) -> bool:
        """Whether a claim about the listener is nearer to what the assistant said about the user."""
        wanted = wanted.difference(*map(self._terms, self._names))
        by_user, by_assistant = (
            max((len(wanted & terms) for speaker, terms in self._to_the_other if speaker == role), default=0)
            for role in ("user", "assistant")
        )
        return by_assistant > by_user

    def _to_listener(self, text: str, name: str) -> str:
        """The sentences about the listener, by name. Greetings go, since a model gives whoever is greeted a part."""
        names = "|".join(self._names)
        return with_listener(_about_you(re.sub(rf",? (?:{names})(?=[,.!?])|^(?:{names}), ", "", text)), name)


def _stories(turns: Sequence[Turn]) -> Iterator[Passage]:
    """What the assistant told of itself, apart from its offers and advice."""
    for index, turn in enumerate(turns):
        if turn.role == "assistant" and ME.search(turn.text):
            told = [each for each in sentences(turn.text) if not (YOU.search(each) or _AT_YOUR_SERVICE.search(each))]
            yield from (Passage(text, index) for text in cut(" ".join(told)) if ME.search(text))


def _about_you(text: str) -> str:
    return " ".join(each for each in sentences(text) if YOU.search(each) or _BOTH.search(each))


def about_me(text: str) -> str:
    """Without the remarks on what the other has told. A message with such a remark and no "I" is all remark."""
    remarks = [each for each in sentences(text) if _is_remark(each) and not _REQUEST.search(each)]
    rest = " ".join(each for each in sentences(text) if each not in remarks)
    is_all_remark = any(not each.endswith("?") for each in remarks) and not (ME.search(rest) or _REQUEST.search(rest))
    return "" if is_all_remark else rest


def _is_remark(sentence: str) -> bool:
    if ME.search(sentence):
        return bool(_FEELING_ABOUT_YOU.search(sentence))
    return bool(YOU.search(sentence) or _REACTION.search(sentence))
