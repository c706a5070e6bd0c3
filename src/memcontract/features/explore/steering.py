"""Chooses what each history is about, and leans toward the pairs of choices that were tried least."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations_with_replacement
from typing import TypeVar

T = TypeVar("T")

_CANDIDATES = 4


class Steering:
    """It never looks at a result, so a seed gives the same histories whatever the service does."""

    def __init__(self, dice: random.Random) -> None:
        self._dice = dice
        self._tried: Counter[tuple[str, str]] = Counter()
        self._due: dict[str, float] = {}
        self._given: list[object] = []
        self.themes: list[str] = []

    def start(self, chances: Mapping[str, float], costly: Mapping[str, float]) -> None:
        """Choose the next history's themes. Costly ones come at even intervals, or their rarity would favour them."""
        for theme, share in costly.items():
            self._due[theme] = self._due.get(theme, self._dice.random()) % 1 + share * self._dice.uniform(0.5, 1.5)
        fixed = [theme for theme in costly if self._due[theme] >= 1]
        self.themes = max((fixed + self._draw(chances) for _ in range(_CANDIDATES)), key=self._novelty)
        self._tried.update(pairs(self.themes))

    def pick(self, options: Sequence[T]) -> T:
        """An option that has seldom met this history's themes."""

        def met(option: T) -> list[tuple[str, str]]:
            return [(repr(option), theme) for theme in ("", *self.themes)]

        shuffled = self._dice.sample(list(options), len(options))
        chosen = max(shuffled, key=lambda option: sum(1 / (1 + self._tried[pair]) ** 2 for pair in met(option)))
        self._tried.update(met(chosen))
        return chosen

    def first_untried(self, options: Sequence[T]) -> T | None:
        """Gives each option once, in order, and from then on None."""
        for option in options:
            if option not in self._given:
                self._given.append(option)
                return option
        return None

    def _draw(self, chances: Mapping[str, float]) -> list[str]:
        return [theme for theme, chance in chances.items() if self._dice.random() < chance]

    def _novelty(self, themes: list[str]) -> float:
        """A mean, so that histories with few themes have their turn: one bug can hide another."""
        each = [1 / (1 + self._tried[pair]) for pair in pairs(themes)]
        return sum(each) / (len(each) + 1)


def pairs(names: Iterable[str]) -> list[tuple[str, str]]:
    return list(combinations_with_replacement(sorted(names), 2))
