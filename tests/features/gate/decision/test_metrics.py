import itertools
import random

import pytest

from memcontract.checks.metrics import score_search
from memcontract.features.gate.decision.conclude import conclude
from memcontract.features.gate.decision.pairs import Pair, Side, Terms
from memcontract.features.gate.decision.rule import assess
from memcontract.features.gate.decision.sides import add_sample, from_baseline, to_baseline
from memcontract.model.baseline import CaseBaseline, Setup
from memcontract.model.case import Case
from memcontract.model.gate_settings import GateSettings
from memcontract.model.history import Memory
from memcontract.model.results import Sample
from memcontract.steps.syntax import ExpectationsFile


def corpus(searches, critical=()):
    steps = [
        {
            "search": f"query {n}",
            "relevant": ["wanted"],
            "critical": n in critical,
            "tags": ["odd" if n % 2 else "even"],
        }
        for n in range(searches)
    ]
    return Case("corpus", ExpectationsFile.model_validate({"steps": steps}), {})


def sample(case, ranks):
    """Each search finds its memory at the given rank among three hits; 0 is a miss."""
    scores = []
    for action, rank in zip(case.actions, ranks, strict=False):
        hits = [Memory(id=str(place), text="wanted" if place == rank else f"other {place}") for place in (1, 2, 3)]
        scores.append(score_search(action.step, case, action, hits, 3, {}))
    return Sample(outcome="passed", searches=tuple(scores))


def play(case, before, after, terms=None, stored=10):
    """`before` and `after` give the ranks of one sample each time they are called."""
    terms = terms or Terms()
    side = Side()
    for _ in range(1 if terms.deterministic else stored):
        add_sample(side, case, sample(case, before()))
    baseline = CaseBaseline.model_validate_json(to_baseline(side, "print", Setup()).model_dump_json())
    pair = Pair(case.id, from_baseline(baseline), Side())
    while (assessment := assess([pair], terms)).next_samples():
        add_sample(pair.after, case, sample(case, after()))
    return conclude(assessment)


def means(verdict, tag=None):
    return {change.name: change for change in verdict.metrics if change.tag == tag}


@pytest.mark.parametrize("deterministic", [False, True])
def test_a_lower_ranking_blocks_though_every_case_passes(deterministic):
    verdict = play(corpus(4), lambda: [1, 1, 1, 1], lambda: [1, 3, 1, 3], Terms(deterministic=deterministic))
    assert (verdict.verdict, verdict.broken) == ("regressed", ())
    assert {name for name, change in means(verdict).items() if change.regressed} == {"mrr", "ndcg@3"}
    assert means(verdict)["mrr"].drop == pytest.approx(1 / 3, abs=1e-5)
    assert (means(verdict, "even")["mrr"].drop, means(verdict, "odd")["ndcg@3"].drop) == (0, 0.5)
    ranking = verdict.rankings[0]
    assert (ranking.query, ranking.metrics_before["mrr"], len(verdict.rankings)) == ("query 1", 1, 2)
    assert [hit.relevant for hit in (*ranking.before, *ranking.after)] == [True, False, False, False, False, True]


@pytest.mark.parametrize("deterministic", [False, True])
def test_the_same_rankings_pass_on_one_sample(deterministic):
    verdict = play(corpus(3), lambda: [1, 3, 0], lambda: [1, 3, 0], Terms(deterministic=deterministic))
    assert (verdict.verdict, verdict.rankings, verdict.cases[0].candidate.samples) == ("passed", (), 1)
    assert {change.drop for change in verdict.metrics} == {0}


def test_more_noise_is_a_drop_and_less_is_not():
    settings = GateSettings(metric_margin=0.9, metric_margins={"noise": 0.1})
    worse = play(corpus(2), lambda: [1, 1], lambda: [1, 0], Terms(settings, deterministic=True))
    assert [reason.message for reason in worse.reasons] == ["The mean noise@3 rose from 0.667 to 0.833."]
    assert means(worse)["noise@3"].drop > 0
    assert play(corpus(2), lambda: [1, 0], lambda: [1, 1], Terms(settings, deterministic=True)).verdict == "passed"


def test_a_mean_must_fall_by_more_than_its_margin():
    def verdict(misses):
        return play(corpus(20), lambda: [1] * 20, lambda: [0] * misses + [1] * (20 - misses), Terms(deterministic=True))

    assert (verdict(1).verdict, verdict(2).verdict) == ("passed", "regressed")


@pytest.mark.parametrize("deterministic", [False, True])
def test_a_critical_search_that_loses_its_memory_blocks_by_itself(deterministic):
    def verdict(critical, rank):
        terms = Terms(deterministic=deterministic)
        return play(corpus(40, critical), lambda: [1] * 40, lambda: [1, rank] + [1] * 38, terms)

    assert (verdict((), 0).verdict, verdict([1], 3).verdict) == ("passed", "passed")
    lost = verdict([1], 0)
    assert (lost.broken, lost.rankings[0].lost, lost.rankings[0].step) == (("corpus",), True, 2)


def test_a_critical_search_that_misses_once_is_noise():
    ranks = itertools.chain([0], itertools.repeat(1))
    assert play(corpus(40, [0]), lambda: [1] * 40, lambda: [next(ranks)] + [1] * 39).verdict == "passed"


def test_noise_that_hits_all_searches_of_a_case_at_once_is_not_taken_for_many_drops():
    rng, case = random.Random(0), corpus(12)

    def ranks():
        return [0 if rng.random() < 0.2 else 1] * 12

    assert [play(case, ranks, ranks).verdict for _ in range(25)].count("regressed") == 0


def test_thresholds_bound_the_candidates_means():
    def verdict(*bounds):
        return play(corpus(2), lambda: [1, 0], lambda: [1, 0], Terms(bounds=bounds))

    assert verdict(("recall@3", 0.5, None), ("noise@3", None, 0.9)).verdict == "passed"
    assert [reason.message for reason in verdict(("recall@3", 0.8, None), ("noise@3", None, 0.5)).reasons] == [
        "The mean recall@3 is 0.500, under its floor of 0.800.",
        "The mean noise@3 is 0.833, over its limit of 0.500.",
    ]


@pytest.mark.parametrize(("stored", "samples"), [(10, 8), (5, 9), (3, 21)])
def test_one_case_of_many_searches_blocks_on_a_small_baseline_too(stored, samples):
    verdict = play(corpus(10), lambda: [1] * 10, lambda: [1, 0] * 5, stored=stored)
    assert (verdict.verdict, verdict.cases[0].candidate.samples) == ("regressed", samples)


@pytest.mark.parametrize("deterministic", [False, True])
def test_searches_that_find_nothing_on_either_side_are_no_pass(deterministic):
    verdict = play(corpus(3), lambda: [0, 0, 0], lambda: [0, 0, 0], Terms(deterministic=deterministic))
    assert (verdict.verdict, verdict.reasons[0].message[:33]) == ("incomparable", "No search found a relevant memory")
    assert any("protect nothing: corpus" in warning for warning in verdict.warnings)


def test_the_way_to_accept_a_drop_is_told_once():
    verdict = play(corpus(2), lambda: [1, 1], lambda: [1, 0])
    assert [bool(reason.remedy) for reason in verdict.reasons] == [True, False, False, False, False]
