import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.reduction.search import Search


def shrink(fails, size=200, allowed=lambda kept: True, **options):
    runs = []

    def run(candidates):
        runs.extend(candidates)
        return [fails(kept) for kept in candidates]

    levels = [[frozenset(range(start, min(size, start + step))) for start in range(0, size, step)] for step in (10, 1)]
    return Search(run, allowed, **{"budget": 1000} | options).shrink(levels), runs


@given(st.frozensets(st.integers(0, 199), min_size=2, max_size=2), st.integers(1, 4))
@settings(max_examples=50)
def test_two_causes_in_two_hundred_take_few_runs(causes, width):
    shrunk, runs = shrink(causes.issubset, width=width)
    assert (shrunk.kept, shrunk.minimal) == (causes, True)
    assert len(runs) == len(set(runs)) <= 60


@given(st.lists(st.frozensets(st.integers(0, 29), min_size=1, max_size=4), min_size=1, max_size=3))
@settings(max_examples=50)
def test_with_several_sufficient_causes_one_is_left_and_nothing_else(causes):
    shrunk, _ = shrink(lambda kept: any(cause <= kept for cause in causes), size=30)
    assert shrunk.kept in causes


@pytest.mark.parametrize(("shows", "by_chance", "least"), [(0.7, 0, 48), (0.4, 0, 45), (0.7, 0.05, 45)])
def test_noise_seldom_changes_the_result(shows, by_chance, least):
    exact = 0
    for seed in range(50):
        dice = random.Random(seed)
        causes = frozenset(dice.sample(range(200), 2))
        shrunk, _ = shrink(lambda kept: dice.random() < (shows if causes <= kept else by_chance), rate=shows)  # noqa: B023
        exact += shrunk.kept == causes
    assert exact >= least


@pytest.mark.parametrize("budget", [0, 1, 7, 20])
def test_the_budget_holds_and_what_is_left_still_fails(budget):
    shrunk, runs = shrink({3, 150}.issubset, budget=budget, rate=0.8)
    assert len(runs) <= budget
    assert {3, 150} <= shrunk.kept and not shrunk.minimal


def test_a_vetoed_candidate_is_never_run():
    shrunk, runs = shrink(lambda kept: True, allowed=lambda kept: 77 in kept)
    assert shrunk.kept == {77}
    assert all(77 in kept for kept in runs)
