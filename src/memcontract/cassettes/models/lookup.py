"""Finds the recorded call that answers a request."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

from .difference import difference
from .format import Call
from .varying import Masked, Masker, Unlike, align


class RecordedCalls:
    def __init__(self, calls: Iterable[Call], masker: Masker) -> None:
        self._masker = masker
        self._by_shape: defaultdict[tuple[str, str, str], list[tuple[Call, Masked]]] = defaultdict(list)
        for call in calls:
            masked = masker.mask(call.request)
            self._by_shape[call.variable, call.path, masked.key].append((call, masked))
        self._used: set[int] = set()

    def find(self, variable: str, path: str, request: Any, said: str) -> tuple[Call, dict[str, str]] | None:
        """The call, and what its ids have become. Like requests get their replies in order, and then the last again."""
        found = [pair for pair in self._aligned(variable, path, request, said) if not isinstance(pair[1], Unlike)]
        if not found:
            return None
        if found[0][0].vector:
            call, names = min(found, key=lambda pair: bool(pair[1]))
        else:
            call, names = next((pair for pair in found if id(pair[0]) not in self._used), found[-1])
        self._used.add(id(call))
        assert not isinstance(names, Unlike)
        return call, names

    def nearest(self, variable: str, path: str, request: Any, said: str) -> str | None:
        """How the request differs from the nearest recorded one. None if nothing was sent to that address."""
        for _, unlike in self._aligned(variable, path, request, said):
            if isinstance(unlike, Unlike):
                return f"[-{unlike.recorded}-] {{+{unlike.sent}+}}"
        others = [pair for key, pairs in self._by_shape.items() if key[:2] == (variable, path) for pair in pairs]
        unused = [pair for pair in others if id(pair[0]) not in self._used]
        shapes = [masked.shape for _, masked in unused or others]
        return difference(self._masker.mask(request).shape, shapes) if shapes else None

    def _aligned(self, variable: str, path: str, request: Any, said: str) -> list[tuple[Call, dict[str, str] | Unlike]]:
        sent, now = self._masker.mask(request), datetime.now(UTC)
        candidates = self._by_shape.get((variable, path, sent.key), ())
        return [
            (call, align(masked, sent, said, now - call.at.astimezone(UTC)))
            for call, masked in candidates
            if len(masked.parts) == len(sent.parts)
        ]
