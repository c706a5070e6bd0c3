"""Finds the recorded call that answers a request."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from itertools import pairwise
from typing import Any

from memcontract.base.secrets import map_text
from .difference import difference
from .format import Call
from .replies import model_texts
from .varying import Masked, Masker, Unlike, align

_IN_ANY_PROMPT = {"the", "and", "for", "that", "with", "are", "you", "user", "fact", "facts", "memory", "memories"}


class RecordedCalls:
    def __init__(self, calls: Iterable[Call], masker: Masker) -> None:
        self._masker, self._calls = masker, [*calls]
        self._by_shape: defaultdict[tuple[str, str, str], list[tuple[Call, Masked]]] = defaultdict(list)
        for call in self._calls:
            masked = masker.mask(call.request)
            self._by_shape[call.variable, call.path, masked.key].append((call, masked))
        self._used: set[int] = set()
        self._storable: dict[str, set[Any]] = {}

    def find(
        self, variable: str, path: str, request: Any, said: str, at: datetime | None = None
    ) -> tuple[Call, dict[str, str]] | None:
        """The call, and what its ids have become. Like requests get their replies in order, and then the last again.

        `at` is when the request was sent, if not now.
        """
        aligned = self._aligned(variable, path, request, said, at)
        found = [(call, names) for call, names in aligned if not isinstance(names, Unlike)]
        if not found:
            return None
        if found[0][0].vector:
            call, names = min(found, key=lambda pair: bool(pair[1]))
        else:
            call, names = next((pair for pair in found if id(pair[0]) not in self._used), found[-1])
        self._used.add(id(call))
        return call, names

    def nearest(self, variable: str, path: str, request: Any, said: str) -> str | None:
        """How the request differs from the nearest recorded one. None if nothing was sent to that address."""
        for _, unlike in self._aligned(variable, path, request, said, None):
            if isinstance(unlike, Unlike):
                return str(unlike)
        others = [pair for key, pairs in self._by_shape.items() if key[:2] == (variable, path) for pair in pairs]
        unused = [pair for pair in others if id(pair[0]) not in self._used]
        shapes = [masked.shape for _, masked in unused or others]
        return difference(self._masker.mask(request).shape, shapes) if shapes else None

    def _aligned(
        self, variable: str, path: str, request: Any, said: str, at: datetime | None
    ) -> list[tuple[Call, dict[str, str] | Unlike]]:
        sent, now = self._masker.mask(request), at or datetime.now().astimezone()
        candidates = self._by_shape.get((variable, path, sent.key), ())
        return [
            (call, align(masked, sent, said, lambda line: self._is_memory(line, said), call.at, now))
            for call, masked in candidates
            if len(masked.parts) == len(sent.parts)
        ]

    def _is_memory(self, line: str, said: str) -> bool:
        """A memory's words came from the case or from a model, or were embedded. An instruction's did not."""
        if said not in self._storable:
            texts = [said, *(text for call in self._calls for text in model_texts(call.reply, call.events))]
            map_text([call.request.get("input") for call in self._calls if call.vector], texts.append)  # type: ignore[arg-type]
            self._storable[said] = {each for words in map(_words, texts) for each in (*words, *pairwise(words))}
        storable, words = self._storable[said], _words(line)
        return any(pair in storable for pair in pairwise(words)) or 2 * sum(w in storable for w in words) >= len(words)


def _words(text: str) -> list[str]:
    """A script with no spaces counts a character at a time. Escapes are undone, since JSON may have them or not."""
    plain = re.sub(r"\\u([0-9a-f]{4})|\\[nt]", lambda match: chr(int(match[1] or "20", 16)), text.casefold())
    return [
        word for word in re.findall(r"[\u0e00-\u0eff\u3040-\u9fff]|[^\W\d_]{3,}", plain) if word not in _IN_ANY_PROMPT
    ]
