import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from memcontract.features.gate.decision.exact import fisher, stratified

quick = settings(max_examples=60, deadline=None, derandomize=True)


def tallies(most):
    return st.integers(1, most).flatmap(lambda samples: st.tuples(st.integers(0, samples), st.just(samples)))


def spelt_out(passed, samples):
    return [1] * passed + [0] * (samples - passed)


def scipy_stratified(tables):
    chances = np.ones(1)
    for (passed_before, before), (passed_after, after) in tables:
        law = stats.hypergeom.pmf(np.arange(after + 1), before + after, passed_before + passed_after, after)
        chances = np.convolve(chances, law)
    return chances[: sum(after[0] for _, after in tables) + 1].sum()


@quick
@given(tallies(200), tallies(60))
def test_fisher_agrees_with_scipy(before, after):
    table = [[after[0], after[1] - after[0]], [before[0], before[1] - before[0]]]
    assert fisher(*before, *after) == pytest.approx(stats.fisher_exact(table, alternative="less").pvalue, rel=1e-9)


@quick
@given(st.lists(st.tuples(tallies(20), tallies(8)), min_size=1, max_size=25))
def test_stratified_test_of_passes_agrees_with_scipy(tables):
    chance = stratified((spelt_out(*before), spelt_out(*after)) for before, after in tables)
    assert chance == pytest.approx(scipy_stratified(tables), abs=1e-11)


def test_thousands_of_strata_keep_their_precision():
    tables = [((10, 10), (1, 2))] * 150 + [((9, 10), (2, 2))] * 680 + [((5, 10), (1, 2))] * 500
    chance = stratified((spelt_out(*before), spelt_out(*after)) for before, after in tables)
    assert 0.001 < chance < 0.5
    assert chance == pytest.approx(scipy_stratified(tables), rel=1e-8)


scores = st.lists(st.integers(0, 32), min_size=2, max_size=5)


@quick
@given(scores, scores)
def test_one_stratum_of_scores_agrees_with_scipys_permutation_test(before, after):
    expected = stats.permutation_test(
        (after, before), lambda a, _, axis: a.sum(axis), alternative="less", n_resamples=np.inf
    )
    assert stratified([(before, after)]) == pytest.approx(expected.pvalue)


@settings(quick, max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 32), st.integers(0, 32)), min_size=2, max_size=8))
def test_one_score_a_side_is_scipys_paired_permutation_test(pairs):
    before, after = zip(*pairs, strict=True)
    expected = stats.permutation_test(
        (after, before), lambda a, _, axis: a.sum(axis), permutation_type="samples", alternative="less"
    )
    assert stratified(([old], [new]) for old, new in pairs) == pytest.approx(expected.pvalue)


def test_nothing_to_compare_is_no_evidence():
    assert stratified([]) == stratified([([1, 1], [1]), ([0], [0]), ([1], [])]) == 1
