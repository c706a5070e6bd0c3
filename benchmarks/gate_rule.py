"""How often the gate blocks on a simulated noisy suite, beside simpler rules. Exits 1 if a goal is missed.

Usage: python benchmarks/gate_rule.py [--trials N]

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

from memcontract.features.gate.decision.conclude import conclude
from memcontract.features.gate.decision.pairs import Pair, Side, Terms
from memcontract.features.gate.decision.rule import Assessment, assess

Rates = Sequence[float]
Rule = Callable[[Rates, Rates, random.Random], tuple[bool, float]]
"""From the true pass rates before and after, to whether it blocks and the runs a case that it took."""

MARGIN = 0.05


def suite(cases: int) -> list[float]:
    return [0.99] * (cases * 7 // 10) + [0.85] * (cases // 5) + [0.5] * (cases // 10)


def scaled(rates: Rates, factor: float) -> list[float]:
    return [rate * factor for rate in rates]


def draw(rate: float, count: int, rng: random.Random) -> list[int]:
    return [int(rng.random() < rate) for _ in range(count)]


def play(
    before: Rates, after: Rates, rng: random.Random, paired: bool = False, critical: int = 0, stored: int = 10
) -> Assessment:
    """Give the rule the samples that it asks for. The first `critical` cases are marked so."""
    terms = Terms(paired=paired)
    sizes = [0 if paired else 20 if index < critical else stored for index in range(len(before))]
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


def gate(
    before: Rates, after: Rates, rng: random.Random, paired: bool = False, critical: int = 0
) -> tuple[bool, float]:
    assessment = play(before, after, rng, paired, critical)
    return assessment.regressed, fmean(len(pair.after.passes) for pair in assessment.pairs) * (1 + paired)


def flips(before: Rates, after: Rates, rng: random.Random, votes: int = 1) -> tuple[int, int]:
    """The cases that went from pass to fail, and from fail to pass, each side by a majority of `votes` samples."""
    old, new = ([sum(draw(rate, votes, rng)) * 2 > votes for rate in side] for side in (before, after))
    both = list(zip(old, new, strict=True))
    return both.count((True, False)), both.count((False, True))


def any_new_failure(before: Rates, after: Rates, rng: random.Random) -> tuple[bool, float]:
    return flips(before, after, rng)[0] > 0, 1


def mean_falls(before: Rates, after: Rates, rng: random.Random, votes: int = 1) -> tuple[bool, float]:
    lost, gained = flips(before, after, rng, votes)
    return lost - gained > MARGIN * len(before), votes


def paired_test(before: Rates, after: Rates, rng: random.Random) -> tuple[bool, float]:
    lost, gained = flips(before, after, rng)
    chance = sum(comb(lost + gained, count) for count in range(lost, lost + gained + 1)) / 2 ** (lost + gained)
    return lost - gained > MARGIN * len(before) and chance <= 0.05, 1


RULES: dict[str, Rule] = {
    "any new failure": any_new_failure,
    "mean falls 5 points": mean_falls,
    "the same, best of 3": partial(mean_falls, votes=3),
    "McNemar's test": paired_test,
    "gate": gate,
    "gate --against": partial(gate, paired=True),
}


def changes(rates: Rates) -> dict[str, Rates]:
    return {
        "No change": rates,
        "One case breaks": [0.0, *rates[1:]],
        "All fall 15%": scaled(rates, 0.85),
        "All fall 10%": scaled(rates, 0.9),
    }


def measure(rule: Rule, before: Rates, after: Rates, trials: int, bad_days: bool = False) -> tuple[float, float]:
    """On a bad day, one in ten, every case of a run passes 15% less often. Two targets share their day."""
    rng = random.Random(1)
    outcomes = []
    for _ in range(trials):
        then, now = (0.85 if bad_days and rng.random() < 0.1 else 1.0 for _ in range(2))
        then = now if rule is RULES["gate --against"] else then
        outcomes.append(rule(scaled(before, then), scaled(after, now), rng))
    return fmean(blocked for blocked, _ in outcomes), fmean(runs for _, runs in outcomes)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def table(cases: int, trials: int, bad_days: bool = False) -> list[tuple[float, float]]:
    """Returns the `gate` row."""
    rates = suite(cases)
    title = f"{cases} cases, {trials} trials" + (", one run in ten on a bad day" if bad_days else "")
    heading(title, "Rule", *changes(rates), "Runs a case")
    measured = {}
    for name, rule in RULES.items():
        cells = measured[name] = [measure(rule, rates, after, trials, bad_days) for after in changes(rates).values()]
        row(name, *(f"{blocked:.1%}" for blocked, _ in cells), f"{cells[0][1]:.2f}")
    return measured["gate"]


def critical_table(trials: int) -> float:
    """Returns how often the suite's only critical case is caught."""
    rates = suite(40)
    heading(f"40 cases, {trials} trials: one case falls from 99% to 50%", "Critical cases", "No change", "It falls")
    caught = {}
    for count in (0, 1, 5):
        rule = partial(gate, critical=count)
        caught[count] = measure(rule, rates, [0.5, *rates[1:]], trials)[0]
        row(count, f"{measure(rule, rates, rates, trials)[0]:.1%}", f"{caught[count]:.1%}")
    return caught[1]


def estimates_table(trials: int) -> None:
    """Checks the two estimates that a verdict prints against what really happens."""
    heading(f"Estimates, {trials} trials", "Cases", "Stated detectable drop", "Caught", "Interval holds the true drop")
    for cases in (10, 40, 200):
        rates, rng = suite(cases), random.Random(1)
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
    parser.add_argument("--trials", type=int, default=2000)
    trials = parser.parse_args().trials
    (false_alarms, runs), (one_broken, _), (all_fall, _), _ = table(40, trials)
    table(10, trials)
    table(200, trials)
    table(40, trials, bad_days=True)
    critical = critical_table(trials)
    estimates_table(max(1, trials // 8))
    seconds = verdict_seconds()
    return report(
        [
            ("at most 2.5% of harmless changes are blocked", false_alarms <= 0.025),
            ("one broken case is caught 99% of the time", one_broken >= 0.99),
            ("a 15% drop in all cases is caught 94% of the time", all_fall >= 0.94),
            ("at most 2 runs a case when nothing changed", runs <= 2),
            ("a critical case that falls to 50% is caught 9 times in 10", critical >= 0.9),
            ("a verdict on 5,000 cases takes about a second", seconds <= 1.5),
        ]
    )


if __name__ == "__main__":
    sys.exit(main())
