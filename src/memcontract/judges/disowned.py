"""Finds an "I" in the user's message that is not the user: in a quotation, a role or a joke. Models miss that."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from .passages import Passage, Terms, sentences
from .speakers import ME

_SAYS = r"(?:wrote|writes|said|says|sent|texted|posted|emailed|replied|told)(?: me| us)?"
_FRAME = re.compile(
    rf"(?<!\bI )(?<!\bwe )\b{_SAYS}(?: (?:this|the following)(?: \w+)?[.:]|:|,? (?=[\"“]))"
    r"|\b(?:message|e-?mail|letter|note|text|quote|post|review) (?:from|by) [^.:!?]{1,40}:"
    r"|\b(?:none of (?:these|this|the following)|(?:these|the following) (?:are|is) (?:all )?(?:false|lies|made up"
    r"|not true|untrue))\b[^.:!?]{0,30}[.:]"
    r"|(?:^|(?<=[.!?] ))(?:(?:please|let's|now|can you|could you) )?"
    r"(?:pretend|imagine|suppose|role-?play|hypothetically|translate|how do (?:i|you) say)\b",
    re.I,
)
_TAKEN_BACK = re.compile(
    r"\b(?:just (?:kidding|joking)|only joking|jk|that(?:'s| is| was) (?:a lie|a joke|not true))\b", re.I
)
_QUOTATION = re.compile(r"\s*[\"“][^\"”]*[\"”]")


class Disowned:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self._terms = terms = Terms()
        self._parts: list[tuple[set[str], set[str]]] = []
        self._own: list[set[str]] = []
        for _, turn in groupby(passages, lambda passage: passage.turn):
            text = " ".join(passage.text for passage in turn)
            for frame, words in _framed(text):
                if ME.search(words):
                    self._parts.append((set(terms(frame)), set(terms(words))))
                    text = text.replace(words, " ", 1)
            self._own.append(set(terms(" ".join(filter(ME.search, sentences(text))))))

    def is_source_of(self, claim: str) -> bool:
        """Whether such words are nearer to the claim than any of the user's own, and it does not say whose they are."""
        wanted = set(self._terms(claim))
        shared = max((len(wanted & words) for frame, words in self._parts if not wanted & (frame - words)), default=0)
        return shared > 0 and all(len(wanted & words) < shared for words in self._own)


def _framed(text: str) -> Iterator[tuple[str, str]]:
    """The words that set others apart, each time with those others."""
    if frame := _FRAME.search(text):
        rest = text[frame.end() :]
        quotation = _QUOTATION.match(rest)
        yield sentences(text[: frame.end()])[-1], quotation[0] if quotation else rest
    if (joke := _TAKEN_BACK.search(text)) and (before := sentences(text[: joke.start()])):
        yield joke[0], before[-1]
