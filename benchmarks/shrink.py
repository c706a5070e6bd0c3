"""How many runs `shrink` takes to find the two messages that matter among 200, and how often it succeeds.

    python benchmarks/shrink.py [TRIES]

The sandbox keeps an old value beside its correction. Each try puts the two at random places in 100 turns. In the noisy
row, a run meets the fault with a chance of 70%, and else a sandbox that works. Exits with 1 if a goal is missed.
"""

import random
import sys
import tempfile
from concurrent.futures import Future
from pathlib import Path
from statistics import median
from unittest.mock import patch

from memcontract.base.errors import NoVerdict
from memcontract.engine.sampler import Sampler
from memcontract.features.importing.incident import Complaint, Incident
from memcontract.features.importing.log import Entry, Session
from memcontract.features.importing.new_case import NewCase, draft_case
from memcontract.features.shrink.shrink import shrink_case
from memcontract.model.case import Case
from memcontract.reduction.subset import subset
from memcontract.suite.load import Suite, load_suite

CAUSES = ["Bed two gets three sheets of packing.", "Change that: bed two gets four sheets of packing."]
CONFIG = """
[targets.steady]
adapter = "sandbox"
deterministic = true
options = {fault = "stale-after-correction"}
[targets.unknown]
adapter = "sandbox"
options = {fault = "stale-after-correction"}
[targets.sound]
adapter = "sandbox"
"""
ROWS = (
    ("always, `deterministic`", "steady", 1.0, 150, 1.0),
    ("always", "unknown", 1.0, 150, 1.0),
    ("in 70% of runs", "unknown", 0.7, 300, 0.9),
)


def incident(dice: random.Random) -> Case:
    said = [f"Guest{number} ordered cards{number}." for number in range(100)]
    for place, cause in zip(sorted(dice.sample(range(100), 2)), CAUSES, strict=True):
        said[place] = cause
    entries = tuple(entry for text in said for entry in (Entry("user", text), Entry("assistant", "Noted.")))
    complaint = Complaint("How many sheets of packing does bed two get?", ("four sheets",), ("three sheets",))
    return draft_case(Incident((Session(None, entries),), complaint), NewCase("packing")).case


def attempt(suite: Suite, target: str, chance: float, budget: int, seed: int) -> tuple[bool, int]:
    dice = random.Random(seed)
    case, submit = incident(dice), Sampler.submit
    with Sampler(suite, "sound", "live") as sound:

        def sometimes_sound(sampler: Sampler, candidate: Case, keep: bool = True) -> Future:
            return submit(sampler if dice.random() < chance else sound, candidate, keep)

        with patch.object(Sampler, "submit", sometimes_sound):
            try:
                result = shrink_case(suite, case, target, budget=budget)
            except NoVerdict:
                return False, budget
    left = subset(result.case, result.kept).case.conversations.values()
    return sorted(message.content for each in left for message in each.messages) == CAUSES, result.runs


def main() -> None:
    tries = int(sys.argv[1]) if len(sys.argv) > 1 else 10
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "memcontract.toml").write_text(CONFIG)
        suite = load_suite(Path(folder))
        for name, target, chance, budget, goal in ROWS:
            exact, runs = zip(*(attempt(suite, target, chance, budget, seed) for seed in range(tries)), strict=True)
            print(f"fails {name}: exact in {sum(exact)} of {tries}; runs: median {median(runs):g}, most {max(runs)}")
            missed |= sum(exact) < goal * tries
    sys.exit(missed)


if __name__ == "__main__":
    main()
