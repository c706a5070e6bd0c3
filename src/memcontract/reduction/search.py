"""Delta debugging for a test that is slow, runs concurrently, and may show a real failure only some of the time."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)

_BACKGROUND = 8
"""A candidate that has lost the cause is taken to fail this many times less often than the original, by chance."""
_ODDS_TO_ACCEPT = 30
_ODDS_TO_REJECT_EARLY, _ODDS_TO_REJECT_FINALLY = 4, 100
_MOST_TRIES = 25


class OutOfRuns(Exception):
    """The budget is spent, or `run` cannot go on. The search ends with the best that it has."""


@dataclass
class Tally:
    failed: int = 0
    runs: int = 0


@dataclass(frozen=True)
class Shrunk(Generic[T]):
    kept: frozenset[T]
    tally: Tally
    minimal: bool
    """No single piece can be taken away. False if the runs ran out first."""


class Search(Generic[T]):
    """`run` tries candidates at the same time and tells for each whether it failed in the same way.

    `allowed` vetoes a candidate at no cost. `rate` is how often the whole fails: 1 means always, with no repeats.
    """

    def __init__(
        self,
        run: Callable[[list[frozenset[T]]], Sequence[bool]],
        allowed: Callable[[frozenset[T]], bool],
        *,
        budget: int,
        rate: float = 1.0,
        width: int = 4,
        on_smaller: Callable[[frozenset[T]], None] | None = None,
    ) -> None:
        self._run, self._allowed, self._on_smaller = run, allowed, on_smaller
        self._budget, self._rate, self._width = budget, rate, width
        self._tallies: dict[frozenset[T], Tally] = {}
        self._accepted: list[frozenset[T]] = []

    def shrink(self, levels: Sequence[Sequence[frozenset[T]]]) -> Shrunk[T]:
        """Each level cuts the same items into pieces, the coarsest first: users, steps, then messages."""
        self._accepted = [frozenset().union(*levels[0])]
        try:
            while True:
                for pieces in levels:
                    self._halve(pieces)
                while self._remove_any(self._left_of(levels[-1]), _ODDS_TO_REJECT_FINALLY):
                    pass
                if self._holds_up():
                    minimal = True
                    break
        except OutOfRuns:
            minimal = False
        return Shrunk(self._kept, self._tallies.get(self._kept, Tally()), minimal)

    @property
    def _kept(self) -> frozenset[T]:
        return self._accepted[-1]

    def _left_of(self, pieces: Sequence[frozenset[T]]) -> list[frozenset[T]]:
        return [piece & self._kept for piece in pieces if piece & self._kept]

    def _halve(self, pieces: Sequence[frozenset[T]]) -> None:
        size = len(self._left_of(pieces))
        while size > 1:
            left = self._left_of(pieces)
            size = math.ceil(min(size, len(left)) / 2)
            chunks = [frozenset().union(*left[start : start + size]) for start in range(0, len(left), size)]
            self._remove_any(chunks, _ODDS_TO_REJECT_EARLY)

    def _remove_any(self, chunks: list[frozenset[T]], odds: float) -> bool:
        before = self._kept
        while chunks := [chunk for chunk in chunks if self._may_try(self._kept - chunk)]:
            window, chunks = chunks[: self._width], chunks[self._width :]
            verdicts = self._decide([self._kept - chunk for chunk in window], odds)
            spare = [chunk for chunk, fails in zip(window, verdicts, strict=True) if fails]
            if spare:
                without_all = self._kept.difference(*spare)
                self._accept(self._kept - spare[0])
                # Each is spare by itself, but two may each be a cause of its own.
                if len(spare) > 1 and self._may_try(without_all) and self._decide([without_all], odds)[0]:
                    self._accept(without_all)
                else:
                    chunks = spare[1:] + chunks
        return self._kept != before

    def _may_try(self, candidate: frozenset[T]) -> bool:
        return bool(candidate) and self._allowed(candidate)

    def _accept(self, candidate: frozenset[T]) -> None:
        self._accepted.append(candidate)
        if self._on_smaller:
            self._on_smaller(candidate)

    def _holds_up(self) -> bool:
        """Among many candidates one may fail twice by chance. So the last must convince anew, or be undone."""
        undone = False
        while self._rate < 1 and len(self._accepted) > 1:
            earlier = self._tallies.pop(self._kept)
            try:
                convinced = self._decide([self._kept], _ODDS_TO_REJECT_FINALLY)[0]
            finally:
                tally = self._tallies.setdefault(self._kept, Tally())
                tally.failed, tally.runs = tally.failed + earlier.failed, tally.runs + earlier.runs
            if convinced:
                break
            self._tallies[self._accepted.pop()] = Tally(0, _MOST_TRIES)
            undone = True
        return not undone

    def _decide(self, candidates: list[frozenset[T]], odds: float) -> list[bool]:
        tallies = {candidate: self._tallies.setdefault(candidate, Tally()) for candidate in candidates}
        while undecided := [each for each, tally in tallies.items() if self._verdict(tally, odds) is None]:
            batch = undecided[: self._budget]
            if not batch:
                if any(self._verdict(tally, odds) for tally in tallies.values()):
                    break
                raise OutOfRuns
            self._budget -= len(batch)
            for candidate, failed in zip(batch, self._run(batch), strict=True):
                tallies[candidate].failed += failed
                tallies[candidate].runs += 1
        return [bool(self._verdict(tallies[candidate], odds)) for candidate in candidates]

    def _verdict(self, tally: Tally, odds_to_reject: float) -> bool | None:
        """Wald's sequential test: does it fail as often as the original, or only by chance? None asks for a run."""
        if self._rate >= 1:
            return bool(tally.failed) if tally.runs else None
        passing = (1 - self._rate) / (1 - self._rate / _BACKGROUND)
        odds = _BACKGROUND**tally.failed * passing ** (tally.runs - tally.failed)
        if odds >= _ODDS_TO_ACCEPT:
            return True
        return False if odds <= 1 / odds_to_reject or tally.runs >= _MOST_TRIES else None
