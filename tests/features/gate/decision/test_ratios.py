"""The rule for `max_ratios`, on made-up times."""

import random

import pytest

from memcontract.features.gate.decision.means import LOOKS
from memcontract.features.gate.decision.pairs import Terms
from memcontract.features.gate.decision.ratios import compare_figures
from memcontract.model.figures import Latency, Spread, in_words
from memcontract.model.gate_settings import GateSettings
from memcontract.model.results import CaseResult, Sample


def sample(seconds, at_least=None, outcome="passed"):
    latency = Latency(call="add", seconds=seconds, at_least=seconds if at_least is None else at_least)
    return Sample(outcome=outcome, latencies=(latency,))


def cases(samples_by_case):
    return [CaseResult(id=str(n), outcome="passed", samples=samples) for n, samples in enumerate(samples_by_case)]


def verdicts(before, after, **limits):
    terms = Terms(GateSettings(max_ratios=limits), paired=True)
    return [each.reason.verdict for each in compare_figures(cases(before), cases(after), terms) if each.reason]


def blocks(chance, case_count, slowed, **limits):
    """One gate, look after look, on cases of unlike length whose times vary by about a third."""
    usual = [chance.lognormvariate(0, 1) for _ in range(case_count)]
    before, after = (
        [[sample(change(time * chance.lognormvariate(0, 0.3))) for _ in range(LOOKS[-1])] for time in usual]
        for change in (float, slowed)
    )
    for look in LOOKS:
        found = verdicts([each[:look] for each in before], [each[:look] for each in after], **limits)
        if found != ["inconclusive"]:
            break
    return found == ["regressed"]


@pytest.mark.parametrize("key", ["add_latency", "add_latency_p95"])
def test_a_candidate_just_at_the_limit_is_seldom_blocked(key):
    chance = random.Random(1)
    assert sum(blocks(chance, 10, lambda time: time * 1.5, **{key: 1.5}) for _ in range(100)) <= 2


@pytest.mark.parametrize("case_count", [1, 5, 40])
def test_one_that_is_far_slower_is_blocked_however_few_the_cases(case_count):
    chance = random.Random(2)
    assert all(blocks(chance, case_count, lambda time: time * 5, add_latency=1.5) for _ in range(10))


def test_a_longer_tail_blocks_by_the_95th_percentile_alone():
    before = [[sample(1.0)] * 8] * 20
    after = [[sample(1.0)] * 7 + [sample(9.0)]] * 20
    assert verdicts(before, after, add_latency=1.5) == []
    assert verdicts(before, after, add_latency_p95=1.5) == ["regressed"]


def test_cases_that_stayed_as_they_were_do_not_outvote_a_median_that_rose():
    before = [[sample(1.0)] * 8] * 11
    after = [[sample(9.0)] * 8] * 6 + before[:5]
    assert verdicts(before, after, add_latency=1.5) == ["regressed"]


def test_one_slow_call_is_not_enough():
    assert verdicts([[sample(1.0)]], [[sample(60.0)]], add_latency=1.5) == ["inconclusive"]


def test_a_run_that_was_only_seen_one_poll_later_does_not_block():
    before, after = [[sample(0.05, 0.0)] * 8] * 20, [[sample(0.15, 0.05)] * 8] * 20
    assert verdicts(before, after, add_latency=1.5) == ["inconclusive"]


def test_a_few_milliseconds_are_no_difference():
    assert verdicts([[sample(0.001)] * 8] * 20, [[sample(0.008)] * 8] * 20, add_latency=1.5) == []


def test_a_limit_on_what_was_never_measured_is_no_pass():
    assert verdicts([[sample(1.0)]], [[sample(1.0, outcome="error")]], add_latency=1.5) == ["inconclusive"]
    assert verdicts([[sample(1.0)]], [[sample(1.0)]], search_size=1.5) == ["inconclusive"]


@pytest.mark.parametrize("count", [1, 2, 19, 20, 21, 100])
def test_the_95th_percentile_is_the_least_value_that_covers_95_in_100(count):
    values = random.Random(count).sample(range(1000), count)
    p95 = Spread.of(values).p95
    assert sum(value < p95 for value in values) < 0.95 * count <= sum(value <= p95 for value in values)


def test_figures_in_words():
    assert [in_words("add_latency", time) for time in (0.0004, 0.25, 0.9996, 75)] == [
        "0.4 ms",
        "250 ms",
        "1.00 s",
        "75.00 s",
    ]
    assert (in_words("search_size", 1200.0), in_words("search_hits", 1)) == ("1,200 characters", "1 memory")
