"""Swaps a few words of a memory for those of a correction, and leaves the rest as it was."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

from .analysis import meaning_of
from .lexicon import VERBS
from .words import stems

_TOKEN = re.compile(r"[$€£]?\w+(?:[-'@.:+]\w+)*|[,;]")
_VERB_STEMS = stems(VERBS + " name")


@dataclass(frozen=True)
class _Stretch:
    text: str
    start: int
    end: int
    before: str
    after: str

    @property
    def is_name(self) -> bool:
        return self.start > 0 and self.text[0].isupper()


def substitute(memory: str, correction: str, old: str | None = None) -> str | None:
    """None unless the correction has one stretch of new words, and it is clear which words they replace."""
    novel = _own_stretches(correction, memory)
    if len(novel) != 1:
        return None
    new = novel[0]
    if old:
        found = re.search(rf"(?<!\w){re.escape(old)}(?!\w)", memory, re.IGNORECASE)
        return memory[: found.start()] + new.text + memory[found.end() :] if found else None
    stretches = _own_stretches(memory, correction)
    is_related = bool(meaning_of(correction) & meaning_of(memory))
    for rivals in (
        [each for each in stretches if meaning_of(new.after) and each.after == new.after],
        [each for each in stretches if each.is_name and new.is_name],
        [each for each in stretches if is_related and new.before and each.before == new.before],
        [] if is_related or new.start else [_last_words(each, new) for each in stretches[-1:] if not each.after],
    ):
        if len(rivals) == 1:
            text = new.text if new.start or rivals[0].text[0].isupper() else new.text[0].lower() + new.text[1:]
            return memory[: rivals[0].start] + text + memory[rivals[0].end :]
    return None


def _last_words(stretch: _Stretch, new: _Stretch) -> _Stretch:
    """A bare value with nothing to go by replaces as many words at the memory's end."""
    text = " ".join(stretch.text.split(" ")[-len(new.text.split()) :])
    return replace(stretch, text=text, start=stretch.end - len(text))


def _own_stretches(text: str, other: str) -> list[_Stretch]:
    """The runs of meaningful words that `other` does not have."""
    tokens = list(_TOKEN.finditer(text))
    padded = ["", *(token[0].casefold() for token in tokens), ""]
    common = meaning_of(other)

    def is_own(index: int) -> bool:
        word = tokens[index][0]
        return bool(meaning_of(word) - common - (_VERB_STEMS if word.islower() or not index else frozenset()))

    stretches = []
    for own, run in groupby(range(len(tokens)), is_own):
        indexes = list(run)
        start, end = tokens[indexes[0]].start(), tokens[indexes[-1]].end()
        if own:
            stretches.append(_Stretch(text[start:end], start, end, padded[indexes[0]], padded[indexes[-1] + 2]))
    return stretches
