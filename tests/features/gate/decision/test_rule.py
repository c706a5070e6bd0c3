import itertools
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.features.gate.decision.conclude import conclude
from memcontract.features.gate.decision.pairs import Pair, Side, Terms
from memcontract.features.gate.decision.rule import assess
from memcontract.features.gate.decision.suspects import MOST_REPEATS
from memcontract.model.gate_settings import GateSettings


def stored(passed, samples=10):
    return [1] * passed + [0] * (samples - passed)


def case(name, before, **more):
    return Pair(name, Side(list(before)), Side(), **more)


def steady(count, **more):
    return [case(f"steady-{index}", stored(10), **more) for index in range(count)]


def play(pairs, script=None, terms=None, other=None):
    """A script gives a case's results as 1 and 0, over and over. Other cases always pass."""
    terms = terms or Terms()
    sides = [("after", script or {})] + [("before", other or {})] * terms.paired
    while wanted := (assessment := assess(pairs, terms)).next_samples():
        for pair, (side, results) in itertools.product(pairs, sides):
            if pair.id in wanted:
                endless = itertools.cycle(map(int, results.get(pair.id, "1")))
                getattr(pair, side).passes = list(itertools.islice(endless, wanted[pair.id]))
    return conclude(assessment)


def entry(verdict, name):
    return next(change for change in verdict.cases if change.id == name)


def test_a_clean_run_takes_one_sample_a_case():
    verdict = play(steady(40))
    assert verdict.verdict == "passed"
    assert {str(change.candidate) for change in verdict.cases} == {"1/1"}
    low, high = verdict.pass_rate.interval
    assert low < 0 == verdict.pass_rate.drop < high
    assert 0.05 < verdict.detectable.overall < 0.15 < 0.7 < verdict.detectable.one_case < 0.9


def test_a_broken_case_is_confirmed_and_named():
    verdict = play(steady(40), {"steady-7": "0"})
    assert (verdict.verdict, verdict.broken, verdict.exit_code) == ("regressed", ("steady-7",), 1)
    assert "steady-7" in verdict.reasons[0].message
    assert str(verdict.cases[0].candidate) == "0/5"
    assert sum(change.candidate.samples for change in verdict.cases) == 44


def test_a_failure_that_does_not_come_back_is_flaky():
    verdict = play(steady(100), {"steady-7": "0111"})
    assert (verdict.verdict, verdict.flaky) == ("passed", ("steady-7",))
    assert str(entry(verdict, "steady-7").candidate) == "2/3"


def test_a_drop_across_the_suite_blocks_though_no_case_is_broken():
    verdict = play(steady(40), {f"steady-{index}": "01" for index in range(8)})
    assert (verdict.verdict, verdict.broken, verdict.pass_rate.regressed) == ("regressed", (), True)
    assert verdict.reasons[0].message == "The pass rate fell from 100.0% to 80.0%."


def test_a_sure_drop_under_the_margin_passes():
    script = {f"steady-{index}": "0111" for index in range(30)}
    assert play(steady(1000), script).verdict == "passed"
    assert play(steady(1000), script, Terms(GateSettings(margin=0.02))).verdict == "regressed"


def test_a_large_drop_without_support_is_inconclusive_and_says_what_would_decide_it():
    verdict = play(steady(2), {"steady-0": "0111"})
    assert (verdict.verdict, verdict.exit_code) == ("inconclusive", 0)
    assert verdict.model_copy(update={"strict": True}).exit_code == 3
    assert "more cases" in verdict.reasons[0].remedy
    assert "--samples" in verdict.reasons[0].remedy


def test_samples_that_are_there_already_are_not_ignored():
    pairs = steady(40, spent=True)
    for pair in pairs:
        pair.after.passes = [1, 0, 0, 1]
    assert conclude(assess(pairs, Terms())).verdict == "regressed"


def test_a_failure_that_was_never_confirmed_is_incomparable():
    pairs = steady(100, spent=True)
    for pair in pairs:
        pair.after.passes = [int(pair.id != "steady-3")]
    verdict = conclude(assess(pairs, Terms()))
    assert (verdict.verdict, verdict.needs) == ("incomparable", {"steady-3": 2})
    assert entry(verdict, "steady-3").label == "unconfirmed"


def test_one_case_that_gives_no_more_samples_does_not_hide_a_drop_in_the_rest():
    stuck = Pair("stuck", Side(stored(10)), Side([1]), spent=True)
    script = {f"steady-{index}": "0010" for index in range(2)}
    assert play([*steady(20), stuck], script).verdict == "regressed"


def test_a_critical_case_is_tested_by_itself():
    def suite(critical):
        return [*steady(40), case("vital", stored(20, 20), critical=critical)]

    assert play(suite(False), {"vital": "10"}).verdict == "passed"
    verdict = play(suite(True), {"vital": "10"})
    assert (verdict.broken, str(entry(verdict, "vital").candidate)) == (("vital",), "10/20")
    quiet = play(suite(True), {"vital": "1" * 19 + "0"})
    assert quiet.verdict == "passed"
    assert 0.25 < quiet.detectable.critical_case < 0.5


def test_a_critical_case_in_doubt_gets_twenty_more_samples():
    verdict = play([*steady(40), case("vital", stored(20, 20), critical=True)], {"vital": "1110"})
    assert (verdict.verdict, str(entry(verdict, "vital").candidate)) == ("inconclusive", "30/40")


def test_a_leak_blocks_at_first_sight_even_in_a_case_that_never_passed():
    leaky = Pair("leaky", Side(stored(0)), Side([0], sighted={"leak"}))
    assessment = assess([leaky, *steady(3)], Terms())
    assert assessment.next_samples() == {}
    assert conclude(assessment).broken == ("leaky",)


def test_on_a_deterministic_target_one_sample_decides():
    pairs = [case("was-good", [1]), case("was-bad", [0]), case("still-bad", [0]), case("good", [1])]
    verdict = play(pairs, {"was-good": "0", "still-bad": "0"}, Terms(deterministic=True))
    assert (verdict.verdict, verdict.broken, verdict.fixed) == ("regressed", ("was-good",), ("was-bad",))
    assert {change.candidate.samples for change in verdict.cases} == {1}
    assert "still-bad" in verdict.warnings[0]


def test_cases_too_flaky_to_protect_anything_are_named_and_not_repeated():
    verdict = play([*steady(100), case("coin", stored(3))], {"coin": "0"})
    assert (verdict.verdict, verdict.too_flaky) == ("passed", ("coin",))
    assert entry(verdict, "coin").candidate.samples == 1


def test_a_case_that_always_fails_on_a_thin_baseline_is_no_pass():
    verdict = play([*steady(100), case("thin", [1])], {"thin": "0"})
    assert (verdict.verdict, verdict.reasons[0].cases) == ("inconclusive", ("thin",))


@pytest.mark.parametrize("deterministic", [False, True])
@pytest.mark.parametrize(
    ("befores", "script"),
    [([], {}), ([0, 0], {"0": "0", "1": "0"}), ([0, 0], {"0": "0"})],
    ids=["no cases", "nothing ever passed", "no drop could show"],
)
def test_no_pass_on_no_evidence(befores, script, deterministic):
    pairs = [case(str(index), stored(passed)) for index, passed in enumerate(befores)]
    assert play(pairs, script, Terms(deterministic=deterministic)).verdict == "incomparable"


def test_pending_samples_are_no_evidence_but_a_new_failure_in_a_pending_case_blocks():
    known = Pair("known", Side(stored(10)), Side([1], pending=1), pending=True)
    assert conclude(assess([known], Terms())).verdict == "incomparable"
    verdict = play([known, *steady(3)])
    assert (verdict.verdict, verdict.pass_rate.cases, entry(verdict, "known").label) == ("passed", 3, "pending")
    assert play([case("known", stored(10), pending=True), *steady(3)], {"known": "0"}).broken == ("known",)


def test_floors_hold_whatever_the_baseline_says():
    def suite():
        return [*steady(8), case("bad", stored(0), tags=("pii",)), case("good", stored(10), tags=("pii",))]

    def verdict(**floors):
        return play(suite(), {"bad": "0"}, Terms(GateSettings(**floors)))

    assert verdict(floor=0.9).verdict == "passed"
    assert verdict(floor=0.95).reasons[0].message == "The pass rate is 90.0%, under its floor of 95.0%."
    by_tag = verdict(tag_floors={"pii": 0.8})
    assert (by_tag.verdict, [(tag.tag, tag.candidate) for tag in by_tag.tags]) == ("regressed", [("pii", 0.5)])


def test_a_floor_missed_by_less_than_noise_is_inconclusive():
    pairs = [case("a", stored(8)), case("b", stored(10))]
    assert play(pairs, {"a": "0111"}, Terms(GateSettings(floor=0.9))).verdict == "inconclusive"


def test_a_shard_draws_ahead_for_the_merged_gate_and_leaves_the_means_alone():
    verdict = play(steady(5), {"steady-0": "0", "steady-1": "0111"}, Terms(shard=True))
    assert verdict.broken == ("steady-0",)
    assert [change.candidate.samples for change in verdict.cases] == [10, 3, 1, 1, 1]


def test_against_another_target_both_are_sampled_just_as_often():
    pairs = [case(name, []) for name in ("broken", "bad-on-both", "good")]
    verdict = play(pairs, {"broken": "0", "bad-on-both": "0"}, Terms(paired=True), {"bad-on-both": "0"})
    assert verdict.broken == ("broken",)
    assert all(change.baseline.samples == change.candidate.samples for change in verdict.cases)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 10), st.floats(0, 1), st.booleans()), min_size=1, max_size=12), st.integers())
def test_the_rule_ends_and_its_samples_give_the_same_verdict_when_stored(suite, seed):
    rng = random.Random(seed)
    pairs = [case(str(index), stored(passed), critical=critical) for index, (passed, _, critical) in enumerate(suite)]
    script = {str(i): "".join(str(int(rng.random() < rate)) for _ in range(40)) for i, (_, rate, _) in enumerate(suite)}
    live = play(pairs, script)
    assert all(len(pair.after.passes) <= 40 + MOST_REPEATS for pair in pairs)
    for pair in pairs:
        pair.spent = True
    again = conclude(assess(pairs, Terms()))
    assert (again.verdict, again.cases) == (live.verdict, live.cases)
    if live.verdict == "passed":
        assert not live.needs
        assert any(change.candidate.passed for change in live.cases)
