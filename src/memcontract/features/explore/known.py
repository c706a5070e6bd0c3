"""The kinds of failure that have been looked into, which exploring goes past."""

from dataclasses import replace

from .discoveries import explains, slug
from .draft import Histories, Signature
from .script import Move, Script


class KnownFailures:
    def __init__(self, histories: Histories) -> None:
        self._histories = histories
        self._known: list[Signature] = []
        self._unsupported: list[Signature] = []

    def add(self, *signatures: Signature, unsupported: bool = False) -> None:
        """`unsupported` is for what the service turns down, which is no bug."""
        self._known += signatures
        self._unsupported += signatures if unsupported else ()

    def explain(self, seen: Signature) -> bool:
        return any(explains(known, seen) for known in self._known)

    def is_unsupported(self, seen: Signature) -> bool:
        return any(explains(unsupported, seen) for unsupported in self._unsupported)

    def without_crashing_searches(self, script: Script) -> Script:
        """One that is known to raise would end the history, and hide whatever comes after it."""
        crashes = [each for each in self._known if each.fault == "crashed" and "search" in map(slug, each.ingredients)]
        if not crashes:
            return script
        kept: tuple[Move, ...] = ()
        for move in script.moves:
            seen = Signature("crashed", self._histories.ingredients(replace(script, moves=(*kept, move))))
            kept += () if any(explains(crash, seen) for crash in crashes) else (move,)
        return replace(script, moves=kept)
