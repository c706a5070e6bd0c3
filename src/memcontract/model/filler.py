"""Generated text for long inputs and bulk seeds. Cassettes depend on it, so its output must never change."""

import re
from functools import lru_cache

from memcontract.base.errors import Invalid

LARGEST_FILLER = 1_000_000

_THINGS = ("The corridor", "The stairwell", "The courtyard", "The archive", "The loading bay", "The attic", "The porch")
_STATES = ("was swept", "was measured", "was aired", "was inspected", "was photographed")
_TIMES = ("before dawn", "around noon", "at dusk")


def _sentence(index: int) -> str:
    return f"{_THINGS[index % len(_THINGS)]} {_STATES[index % len(_STATES)]} {_TIMES[index % len(_TIMES)]}"


def filler_length(size: object) -> int:
    """`2000` or `40KB`, in characters."""
    match = re.fullmatch(r"([0-9]{1,9}) ?(kb?)?", str(size).strip().lower())
    length = int(match[1]) * (1000 if match[2] else 1) if match else 0
    if not 0 < length <= LARGEST_FILLER:
        raise Invalid(f"`{size}` is not a size within the limit of 1000KB", "Write it like 2000 or 40KB.")
    return length


@lru_cache(maxsize=16)
def filler_text(length: int) -> str:
    """Whole sentences about nobody, at least `length` characters of them."""
    sentences: list[str] = []
    while length >= 0:
        sentences.append(_sentence(len(sentences)) + ".")
        length -= len(sentences[-1]) + 1
    return " ".join(sentences)


def filler_memories(count: int, about: str | None = None) -> list[str]:
    """`count` texts that all differ."""
    if about:
        return [f"Note {index + 1} on {about}." for index in range(count)]
    return [f"Logbook entry {index + 1}: {_sentence(index).lower()}." for index in range(count)]
