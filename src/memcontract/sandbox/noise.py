"""Chance failures that repeat from run to run, although user ids are random and cases run at once."""

import random
import re
from collections import Counter

_RANDOM_PART = re.compile(r"-[0-9a-f]{16,}")


class Noise:
    """Each user gets a stream of draws of their own, chosen by their case and how many samples of it came before."""

    def __init__(self, chance: float, seed: int | None) -> None:
        self._chance = chance
        self._seed = random.getrandbits(64) if seed is None else seed
        self._samples: Counter[str] = Counter()
        self._streams: dict[str, random.Random] = {}

    def strikes(self, user: str) -> bool:
        if not self._chance:
            return False
        if user not in self._streams:
            role = _RANDOM_PART.sub("", user)
            self._samples[role] += 1
            self._streams[user] = random.Random(f"{self._seed} {role} {self._samples[role]}")
        return self._streams[user].random() < self._chance
