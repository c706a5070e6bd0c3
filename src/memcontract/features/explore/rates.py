"""How often extraction did the right thing, by kind of event and length of the history."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

_Z = 1.96


@dataclass
class Rate:
    """Sums over lives, which are independent of each other as the events of one life are not."""

    lives: int = 0
    right: int = 0
    total: int = 0
    _right_squared: int = 0
    _total_squared: int = 0
    _products: int = 0

    def add_life(self, right: int, total: int) -> None:
        self.lives, self.right, self.total = self.lives + 1, self.right + right, self.total + total
        self._right_squared += right**2
        self._total_squared += total**2
        self._products += right * total

    @property
    def share(self) -> float:
        return self.right / self.total

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, on the number of independent events that would vary as much as these lives do."""
        share, size = self.share, float(self.lives)  # where nothing varies, a life counts as one event
        if self.lives > 1 and 0 < share < 1:
            spread = self._right_squared - 2 * share * self._products + share**2 * self._total_squared
            variance = spread / self.total**2 * self.lives / (self.lives - 1)
            size = min(self.total, share * (1 - share) / variance) if variance > 1e-12 else self.total
        centre = (share + _Z**2 / (2 * size)) / (1 + _Z**2 / size)
        margin = _Z * math.sqrt(share * (1 - share) / size + _Z**2 / (4 * size**2)) / (1 + _Z**2 / size)
        return max(0.0, centre - margin), min(1.0, centre + margin)


class Rates:
    def __init__(self) -> None:
        self.of: defaultdict[tuple[str, int], Rate] = defaultdict(Rate)
        """By the kind of event, and the number of sessions before the read."""

    def add_life(self, outcomes: Iterable[tuple[str, int, bool]]) -> None:
        right, total = Counter[tuple[str, int]](), Counter[tuple[str, int]]()
        for kind, sessions, is_right in outcomes:
            total[kind, sessions] += 1
            right[kind, sessions] += is_right
        for key, count in total.items():
            self.of[key].add_life(right[key], count)
