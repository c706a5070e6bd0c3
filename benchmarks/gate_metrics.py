"""How often the gate blocks on simulated retrieval metrics. Exits 1 if a goal is missed.

Usage: python benchmarks/gate_metrics.py [--trials N]

Every search has one relevant memory and five hits, which hold it three times in four. Each sample draws its ranks
anew, and every trial a new baseline. All five metrics are gated, by the functions that `memcontract gate` calls.
"""

from __future__ import annotations

import argparse
import random
import sys
from collections import Counter
from dataclasses import dataclass
from math import log2
from statistics import fmean

from gate_rule import heading, report, row

from memcontract.features.gate.decision.pairs import Pair, SearchLog, Side, Terms
from memcontract.features.gate.decision.rule import assess

RANKS = {1: 0.45, 2: 0.15, 3: 0.08, 4: 0.04, 5: 0.03}
"""The chance that the relevant memory has each rank."""
RECALL = sum(RANKS.values())
FALLS = (0.0, 0.1, 0.2)
NAMES = ("precision@5", "recall@5", "mrr", "ndcg@5", "noise@5")


@dataclass(frozen=True)
class Suite:
    cases: int
    searches: int
    """In each case."""
    stored: int = 10
    """Samples a case in the baseline; 0 for `--against`."""
    unlucky: float = 0.0
    """The share of samples whose extraction loses a third of the case's memories, which moves all its searches."""


SUITES = {
    "1 case of 300 searches": Suite(1, 300),
    "the same, `--against`": Suite(1, 300, stored=0),
    "the same, baseline of 5 samples": Suite(1, 300, stored=5),
    "the same, baseline of 3 samples": Suite(1, 300, stored=3),
    "the same, unlucky extractions": Suite(1, 300, unlucky=0.1),
    "10 cases of 30 searches": Suite(10, 30),
    "the same 10, unlucky extractions": Suite(10, 30, unlucky=0.1),
    "10 cases of 3 searches": Suite(10, 3),
}


def draw(side: Side, count: int, suite: Suite, recall: float, rng: random.Random) -> None:
    """Bring the side up to `count` samples."""
    while len(side.passes) < count:
        kept = recall / RECALL * (2 / 3 if rng.random() < suite.unlucky else 1)
        chances = [*(chance * kept for chance in RANKS.values()), 1 - RECALL * kept]
        ranks = Counter(rng.choices([*RANKS, 0], chances, k=suite.searches))
        shares = {rank: ranks[rank] / suite.searches for rank in RANKS}
        found = sum(shares.values())
        mrr = sum(share / rank for rank, share in shares.items())
        ndcg = sum(share / log2(rank + 1) for rank, share in shares.items())
        for name, value in zip(NAMES, (found / 5, found, mrr, ndcg, 1 - found / 5), strict=True):
            side.metrics.setdefault(name, []).append(value)
        side.passes.append(1)


def trial(suite: Suite, fall: float, rng: random.Random) -> tuple[bool, float]:
    """Whether the gate blocks, and the candidate's runs a case."""
    searches = dict.fromkeys(
        ((step, 0) for step in range(suite.searches)), SearchLog("", metrics={n: [] for n in NAMES})
    )
    pairs = {str(case): Pair(str(case), Side(), Side(searches=searches)) for case in range(suite.cases)}
    terms = Terms(paired=not suite.stored)
    while wanted := (assessment := assess(list(pairs.values()), terms)).next_samples():
        for case, count in wanted.items():
            draw(pairs[case].before, suite.stored or count, suite, RECALL, rng)
            draw(pairs[case].after, count, suite, RECALL - fall, rng)
    return assessment.regressed, fmean(len(pair.after.passes) for pair in pairs.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1000)
    trials = parser.parse_args().trials
    heading(
        f"{trials} trials with no change, and a tenth as many of each fall",
        "Suite",
        "No change",
        *(f"Recall falls {fall}" for fall in FALLS[1:]),
        "Runs",
    )
    blocked = {}
    for name, suite in SUITES.items():
        rng = random.Random(1)
        cells = [[trial(suite, fall, rng) for _ in range(max(1, trials // 10) if fall else trials)] for fall in FALLS]
        blocked[suite] = [fmean(blocks for blocks, _ in cell) for cell in cells]
        row(name, *(f"{share:.1%}" for share in blocked[suite]), f"{fmean(runs for _, runs in cells[0]):.2f}")
    large = [shares for suite, shares in blocked.items() if suite.cases * suite.searches >= 300 and not suite.unlucky]
    return report(
        [
            ("at most 1% of harmless changes are blocked", all(shares[0] <= 0.01 for shares in blocked.values())),
            ("on 300 searches, a fall of 0.2 is caught 99% of the time", all(shares[2] >= 0.99 for shares in large)),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
