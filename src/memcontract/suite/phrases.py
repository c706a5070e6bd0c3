"""The words of a text that tell it from others."""

import re
from collections.abc import Iterable

from memcontract.checks.text import contains
from memcontract.sandbox.language.words import NUMBERS, stems, terms

_VAGUE = stems("under above below before after between during without within around instead well")
_WORD = re.compile(r"\w+(?:[-.,:]\w+)*")


def meaning(text: str) -> set[str]:
    return set(terms(text))


def telling_phrase(text: str, others: Iterable[str], said: str) -> str | None:
    """A short phrase of `text` that none of `others` holds. A name or number that was really said is best."""
    others = list(others)
    found = list(_WORD.finditer(text))
    ranked: list[tuple[bool, bool, int, str]] = []
    for index, word in enumerate(found):
        is_number = word[0][0].isdigit() or word[0].casefold() in NUMBERS
        phrase = text[word.start() : found[index + 1].end()] if is_number and word is not found[-1] else word[0]
        if meaning(word[0]) - _VAGUE and not any(contains(other, phrase) for other in others):
            is_specific = is_number or (index > 0 and phrase[0].isupper())
            ranked.append((contains(said, phrase), is_specific, index, phrase))
    return max(ranked)[-1] if ranked else None
