"""Shows how a request that was never recorded differs from the nearest one that was."""

import json
import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any

_AROUND = 5
_MOST_CHANGES = 5
_MOST_WORDS = 40
_MOST_COMPARED = 20_000


def difference(sent: Any, recorded: Sequence[Any]) -> str:
    """Words that are gone are shown as [-so-] and new ones as {+so+}, a change a line."""
    new = dict(_leaves(sent, ""))
    words = _words(new)
    old = max((dict(_leaves(each, "")) for each in recorded), key=lambda each: _likeness(_words(each), words))
    changes = [
        f"{place}: {change}"
        for place in {**old, **new}
        if old.get(place) != new.get(place)
        for change in _changes(old.get(place, ""), new.get(place, ""))
    ]
    more = [f"and {len(changes) - _MOST_CHANGES} more"] if len(changes) > _MOST_CHANGES else []
    return "\n".join([*changes[:_MOST_CHANGES], *more])


def _leaves(value: Any, place: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and value:
        for key, item in value.items():
            yield from _leaves(item, f"{place}.{key}".removeprefix("."))
    elif isinstance(value, list) and value:
        for index, item in enumerate(value):
            yield from _leaves(item, f"{place}[{index}]")
    else:
        yield place or "body", value if isinstance(value, str) and value else json.dumps(value)


def _words(leaves: dict[str, str]) -> set[str]:
    return {word for text in leaves.values() for word in text.split()}


def _likeness(old: set[str], new: set[str]) -> float:
    return len(old & new) / (len(old | new) or 1)


def _changes(old_text: str, new_text: str) -> Iterator[str]:
    old, new = old_text.split(), new_text.split()
    if old == new:  # only the spaces differ, so they are shown too
        old, new = ([json.dumps(piece)[1:-1] for piece in re.split(r"(\s+)", text)] for text in (old_text, new_text))
    # Comparing word by word is slow, so it starts near the first change and does not go on for ever.
    same = next((index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
    old, new = (words[max(0, same - _AROUND) :][:_MOST_COMPARED] for words in (old, new))
    for group in SequenceMatcher(None, old, new, autojunk=len(new) > 500).get_grouped_opcodes(_AROUND):
        pieces = []
        for kind, old_start, old_end, new_start, new_end in group:
            gone, come = _clipped(old[old_start:old_end]), _clipped(new[new_start:new_end])
            pieces += [gone] if kind == "equal" else [gone and f"[-{gone}-]", come and f"{{+{come}+}}"]
        yield " ".join(filter(None, pieces))


def _clipped(words: Sequence[str]) -> str:
    return " ".join([*(word[:80] for word in words[:_MOST_WORDS]), *["..."] * (len(words) > _MOST_WORDS)])
