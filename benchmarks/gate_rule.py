"""How often the gate blocks on a simulated noisy suite, beside simpler rules. Exits 1 if a goal is missed.

Usage: python benchmarks/gate_rule.py [--trials N] [--seed N] [--goals]

In the suite, 70% of the cases pass with p = 0.99, 20% with 0.85 and 10% with 0.5. Every trial draws a new baseline.
The rows named `gate` call the functions that `memcontract gate` calls.
"""

from __future__ import annotations

import argparse
import random
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import comb
from statistics import fmean, median
from typing import Any, NamedTuple

from memcontract.features.gate.decision.conclude import conclude
from memcontract.features.gate.decision.pairs import Pair, Side, Terms
from memcontract.features.gate.decision.rule import Assessment, assess


class Outcome(NamedTuple):
    """Of one trial, or the means of many."""

    blocked: float
    runs: float
    """For each case."""
    inconclusive: float = 0


class Trials(NamedTuple):
    many: int
    seed: int


Rates = Sequence[float]
Rule = Callable[[Rates, Rates, random.Random], Outcome]
"""From the true pass rates before and after."""

MARGIN = 0.05


def suite(cases: int) -> list[float]:
    return [0.99] * (cases * 7 // 10) + [0.85] * (cases // 5) + [0.5] * (cases // 10)


def scaled(rates: Rates, factor: float) -> list[float]:
    return [rate * factor for rate in rates]


def draw(rate: float, count: int, rng: random.Random) -> list[int]:
    return [int(rng.random() < rate) for _ in range(count)]


def play(
    before: Rates, after: Rates, rng: random.Random, paired: bool = False, critical: int = 0, strict: bool = False
) -> Assessment:
    """Give the rule the samples that it asks for. The first `critical` cases are marked so."""
    terms = Terms(paired=paired, thorough=strict)
    sizes = [0 if paired else 20 if index < critical else 10 for index in range(len(before))]
    pairs = [
        Pair(str(index), Side(draw(rate, sizes[index], rng)), Side(), critical=index < critical)
        for index, rate in enumerate(before)
    ]
    while wanted := (assessment := assess(pairs, terms)).next_samples():
        for name, count in wanted.items():
            pair = pairs[index := int(name)]
            pair.after.passes += draw(after[index], count - len(pair.after.passes), rng)
            if paired:
                pair.before.passes += draw(before[index], count - len(pair.before.passes), rng)
    return assessment


def gate(before: Rates, after: Rates, rng: random.Random, *, paired: bool = False, **how: Any) -> Outcome:
    assessment = play(before, after, rng, paired, **how)
    runs = fmean(len(pair.after.passes) for pair in assessment.pairs) * (1 + paired)
    return Outcome(assessment.regressed, runs, assessment.doubtful and not assessment.regressed)


def flips(before: Rates, after: Rates, rng: random.Random, votes: int = 1) -> tuple[int, int]:
    """The cases that went from pass to fail, and from fail to pass, each side by a majority of `votes` samples."""
    old, new = ([sum(draw(rate, votes, rng)) * 2 > votes for rate in side] for side in (before, after))
    both = list(zip(old, new, strict=True))
    return both.count((True, False)), both.count((False, True))


def any_new_failure(before: Rates, after: Rates, rng: random.Random) -> Outcome:
    return Outcome(flips(before, after, rng)[0] > 0, 1)


def mean_falls(before: Rates, after: Rates, rng: random.Random, votes: int = 1) -> Outcome:
    lost, gained = flips(before, after, rng, votes)
    return Outcome(lost - gained > MARGIN * len(before), votes)


def paired_test(before: Rates, after: Rates, rng: random.Random) -> Outcome:
    lost, gained = flips(before, after, rng)
    chance = sum(comb(lost + gained, count) for count in range(lost, lost + gained + 1)) / 2 ** (lost + gained)
    return Outcome(lost - gained > MARGIN * len(before) and chance <= 0.05, 1)


RULES: dict[str, Rule] = {
    "any new failure": any_new_failure,
    "mean falls 5 points": mean_falls,
    "the same, best of 3": partial(mean_falls, votes=3),
    "McNemar's test": paired_test,
    "gate": gate,
    "gate --strict": partial(gate, strict=True),
    "gate --against": partial(gate, paired=True),
}


def changes(rates: Rates) -> dict[str, Rates]:
    return {
        "No change": rates,
        "One case breaks": [0.0, *rates[1:]],
        "One falls to 25%": [0.25, *rates[1:]],
        "All fall 15%": scaled(rates, 0.85),
        "All fall 10%": scaled(rates, 0.9),
    }


def measure(rule: Rule, before: Rates, after: Rates, trials: Trials, bad_days: bool = False) -> Outcome:
    """On a bad day, one in ten, every case of a run passes 15% less often. Two targets share their day."""
    rng = random.Random(trials.seed)
    outcomes = []
    for _ in range(trials.many):
        then, now = (0.85 if bad_days and rng.random() < 0.1 else 1.0 for _ in range(2))
        then = now if rule is RULES["gate --against"] else then
        outcomes.append(rule(scaled(before, then), scaled(after, now), rng))
    return Outcome(*map(fmean, zip(*outcomes, strict=True)))


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def table(cases: int, trials: Trials, rules: Iterable[str], bad_days: bool = False) -> dict[str, list[Outcome]]:
    rates = suite(cases)
    title = f"{cases} cases, {trials.many} trials" + (", one run in ten on a bad day" if bad_days else "")
    heading(title, "Rule", *changes(rates), "Inconclusive with no change", "Runs a case")
    measured = {}
    for name in rules:
        cells = [measure(RULES[name], rates, after, trials, bad_days) for after in changes(rates).values()]
        row(name, *(f"{cell.blocked:.1%}" for cell in cells), f"{cells[0].inconclusive:.1%}", f"{cells[0].runs:.2f}")
        measured[name] = cells
    return measured


def critical_table(trials: Trials) -> float:
    """Returns how often the suite's only critical case is caught."""
    rates = suite(40)
    title = f"40 cases, {trials.many} trials: one case falls from 99% to 50%"
    heading(title, "Critical cases", "No change", "It falls")
    caught = {}
    for count in (0, 1, 5):
        rule = partial(gate, critical=count)
        caught[count] = measure(rule, rates, [0.5, *rates[1:]], trials).blocked
        row(count, f"{measure(rule, rates, rates, trials).blocked:.1%}", f"{caught[count]:.1%}")
    return caught[1]


def estimates_table(trials: int, seed: int) -> None:
    """Checks the two estimates that a verdict prints against what really happens."""
    heading(f"Estimates, {trials} trials", "Cases", "Stated detectable drop", "Caught", "Interval holds the true drop")
    for cases in (10, 40, 200):
        rates, rng = suite(cases), random.Random(seed)
        stated = median(conclude(play(rates, rates, rng)).detectable.overall or 1 for _ in range(21))
        verdicts = [conclude(play(rates, scaled(rates, 1 - stated / fmean(rates)), rng)) for _ in range(trials)]
        quiet = [conclude(play(rates, rates, rng)) for _ in range(trials)]
        caught = fmean(verdict.verdict == "regressed" for verdict in verdicts)
        covered = [
            fmean(v.pass_rate.interval[0] <= drop <= v.pass_rate.interval[1] for v in group if v.pass_rate)
            for drop, group in ((0.0, quiet), (stated, verdicts))
        ]
        row(cases, f"{stated:.1%}", f"{caught:.0%}", f"{covered[0]:.0%} with no change, {covered[1]:.0%} at that drop")


def verdict_seconds() -> float:
    """The slowest of a few verdicts on 5,000 cases whose samples are all there."""
    rates, slowest = suite(5000), 0.0
    heading("A verdict on 5,000 cases", "Change", "Verdict", "CPU seconds")
    for name, after in changes(rates).items():
        pairs = play(rates, after, random.Random(1)).pairs
        started = time.process_time()
        verdict = conclude(assess(pairs, Terms()))
        seconds = time.process_time() - started
        row(name, verdict.verdict, f"{seconds:.2f}")
        slowest = max(slowest, seconds)
    return slowest


def report(goals: Iterable[tuple[str, bool]]) -> int:
    print()
    missed = 0
    for goal, met in goals:
        print(f"{'met' if met else 'MISSED'}: {goal}")
        missed += not met
    return int(missed > 0)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=2000, help="for the goals; other tables take a quarter")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--goals", action="store_true", help="only the rows on 40 cases that have goals")
    asked = parser.parse_args()
    trials, fewer = Trials(asked.trials, asked.seed), Trials(max(1, asked.trials // 4), asked.seed)
    plain, strict = table(40, trials, ["gate", "gate --strict"]).values()
    goals = [
        ("at most 1% of harmless changes are blocked", max(plain[0].blocked, strict[0].blocked) <= 0.01),
        ("at most 1.6 runs a case when nothing changed", plain[0].runs <= 1.6),
        ("one broken case is caught 99.5% of the time", plain[1].blocked >= 0.995),
        ("a case that falls to 25% is caught 55% of the time", plain[2].blocked >= 0.55),
        ("and 95% of the time with --strict", strict[2].blocked >= 0.95),
        ("a 15% drop in all cases is caught 97% of the time", plain[3].blocked >= 0.97),
    ]
    if not asked.goals:
        table(40, fewer, [name for name in RULES if name not in ("gate", "gate --strict")])
        table(10, fewer, ["gate", "gate --against"])
        table(200, fewer, ["gate"])
        table(40, fewer, ["gate", "gate --against"], bad_days=True)
        goals.append(("a critical case that falls to 50% is caught 9 times in 10", critical_table(fewer) >= 0.9))
        estimates_table(max(1, asked.trials // 8), asked.seed)
        goals.append(("a verdict on 5,000 cases takes about a second", verdict_seconds() <= 1.5))
    return report(goals)


if __name__ == "__main__":
    sys.exit(main())
