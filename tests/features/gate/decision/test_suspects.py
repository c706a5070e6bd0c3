from collections import defaultdict
from math import comb

import pytest

from memcontract.features.gate.decision.conclude import conclude
from memcontract.features.gate.decision.exact import fisher
from memcontract.features.gate.decision.pairs import Pair, Side, Terms
from memcontract.features.gate.decision.rule import assess
from memcontract.features.gate.decision.suspects import MOST_REPEATS, level_among
from .test_rule import case, entry, play, steady, stored

STRICT = Terms(thorough=True)


@pytest.mark.parametrize("results", ["0001", "0010", "0100"])
def test_a_lucky_pass_does_not_clear_a_suspect(results):
    assert play(steady(100), {"steady-7": results}).broken == ("steady-7",)


def test_only_a_thorough_gate_sees_a_case_whose_first_sample_was_lucky():
    assert play(steady(100), {"steady-7": "1000"}).verdict == "passed"
    assert play(steady(100), {"steady-7": "1000"}, STRICT).broken == ("steady-7",)


def test_a_failure_in_any_sample_at_hand_names_a_suspect():
    late = Pair("late", Side(stored(10)), Side([1] + [0] * 19), spent=True)
    assert play([*steady(100), late]).broken == ("late",)


def test_a_thorough_gate_that_cannot_get_its_samples_is_no_pass():
    pairs = [Pair(str(index), Side(stored(10)), Side([1]), spent=True) for index in range(5)]
    assert [conclude(assess(pairs, terms)).verdict for terms in (Terms(), STRICT)] == ["passed", "incomparable"]


def test_a_case_that_halved_is_never_passed_off_as_noise():
    assert play(steady(100), {"steady-7": "01"}).verdict in ("regressed", "inconclusive")


def test_a_case_that_was_always_flaky_is_not_repeated():
    verdict = play([*steady(100), case("coin", stored(6))], {"coin": "0"})
    assert (verdict.verdict, verdict.too_flaky, entry(verdict, "coin").candidate.samples) == ("passed", ("coin",), 1)


def failing(**findings):
    samples = {name: {i for i, had in enumerate(text) if had == "x"} for name, text in findings.items()}
    return Side([0] * len(next(iter(findings.values()))), findings=samples, sighted=set(findings))


@pytest.mark.parametrize(
    ("before", "after", "verdict"),
    [
        ("..........", "xxxxxx", "regressed"),
        ("x.........", "xxxxxxxxxx", "regressed"),
        ("..........", "x..", "passed"),
        ("xxxxxx....", "xxxxxx", "passed"),
    ],
    ids=["new", "rare before", "a one-off", "common before"],
)
def test_a_finding_is_tested_by_itself_in_a_case_that_fails_anyway(before, after, verdict):
    pair = Pair("grey", failing(missing="x" * 10, forbidden=before), failing(missing="x" * len(after), forbidden=after))
    pair.spent = True
    assert play([*steady(100), pair]).verdict == verdict


def test_a_memory_that_was_missing_and_is_now_ranked_low_is_no_new_finding():
    sides = [failing(**{f"{kind} in step 2 at must_include.0": "x"}) for kind in ("missing", "rank")]
    verdicts = [
        play([case("good", [1]), Pair("a", *both)], terms=Terms(deterministic=True)).verdict
        for both in (sides, sides[::-1])
    ]
    assert verdicts == ["passed", "regressed"]


@pytest.mark.parametrize("kind", ["resurrected", "injected"])
def test_another_target_gets_ten_samples_to_show_the_same_grave_finding(kind):
    def sighting(other):
        after = failing(**{kind: "x" + "." * (len(other.passes) - 1)})
        checks = assess([Pair("a", other, after)], Terms(paired=True)).checks
        return [(check.status, check.wanted) for check in checks if check.sighted]

    assert sighting(Side([1])) == [("open", 10)]
    assert sighting(Side([1] * 10)) == [("fell", 10)]
    assert sighting(failing(**{kind: "....x"})) == []


@pytest.mark.parametrize("rate", [0.5, 0.7])
@pytest.mark.parametrize("baseline", [3, 10, 20, 40, 100, None], ids=lambda size: f"{size or 'against'}")
def test_testing_after_every_repeat_keeps_to_the_significance(baseline, rate):
    """The exact chance that a harmless suspect ever reaches its level, even if nothing cleared it first."""
    terms, size = Terms(paired=not baseline), baseline or 1
    level = level_among(1, size, terms)
    step = {1: rate, 0: 1 - rate}
    chances = {(old, 0): comb(size, old) * rate**old * (1 - rate) ** (size - old) for old in range(size + 1)}
    alarm = 0.0
    for repeats in range(1, MOST_REPEATS + 1):
        size += terms.paired
        grown = defaultdict(float)
        for (old, new), chance in chances.items():
            for other, weight in step.items() if terms.paired else [(0, 1)]:
                for own in step:
                    grown[old + other, new + own] += chance * weight * step[own]
        # What is too unlikely to follow further is counted as an alarm.
        chances = {k: c for k, c in grown.items() if c > 1e-8 and fisher(k[0], size, k[1], repeats) > level}
        alarm += sum(grown.values()) - sum(chances.values())
    assert alarm <= terms.settings.significance / 2
