import pytest
import pytrec_eval
from hypothesis import given
from hypothesis import strategies as st

from memcontract.checks.metrics import mean_metrics, metric_names, metrics_by_tag, score_search
from memcontract.model.case import Case
from memcontract.model.history import Memory
from memcontract.steps.syntax import ExpectationsFile

documents = st.sampled_from([f"doc {number}" for number in range(12)])


def score(relevant, texts, limit=5, **step):
    case = Case("c", ExpectationsFile(tags=["all"], steps=[{"search": "q", "relevant": relevant, **step}]), {})
    hits = [Memory(id=f"m{index}", text=text) for index, text in enumerate(texts)]
    return score_search(case.actions[0].step, case, case.actions[0], hits, limit, {})


@given(st.dictionaries(documents, st.integers(1, 4), min_size=1), st.lists(documents, unique=True), st.integers(1, 10))
def test_agrees_with_trec_eval(grades, ranking, limit):
    names = {f"precision@{limit}": f"P_{limit}", f"recall@{limit}": f"recall_{limit}"}
    names |= {"mrr": "recip_rank", f"ndcg@{limit}": f"ndcg_cut_{limit}"}
    run = {document: -float(rank) for rank, document in enumerate(ranking[:limit] or ["nothing"])}
    evaluator = pytrec_eval.RelevanceEvaluator({"q": grades}, {*names.values(), "set_P"})
    theirs = evaluator.evaluate({"q": run})["q"]

    ours = score([{"text": text, "grade": grade} for text, grade in grades.items()], ranking, limit).metrics

    assert ours.pop(f"noise@{limit}") == pytest.approx(1 - theirs["set_P"] if ranking else 0)
    assert ours == pytest.approx({name: theirs[measure] for name, measure in names.items()})


@given(
    st.lists(st.tuples(documents, st.integers(1, 4)), min_size=1),
    st.lists(st.lists(documents, max_size=4).map(", ".join)),
    st.integers(1, 6),
)
def test_metrics_stay_within_bounds_when_hits_and_matchers_overlap(relevant, texts, limit):
    metrics = score([{"text": text, "grade": grade} for text, grade in relevant], texts, limit).metrics
    assert tuple(metrics) == metric_names(limit)
    assert all(0 <= value <= 1 for value in metrics.values())


def test_a_duplicate_earns_nothing_but_is_no_noise():
    found = score(["oboe", "bees"], ["tea", "oboe", "the oboe again", "rain"])
    assert found.ranks == (2, None)
    expected = {"precision@5": 0.2, "recall@5": 0.5, "mrr": 0.5, "ndcg@5": 0.386853, "noise@5": 0.5}
    assert found.metrics == pytest.approx(expected, abs=1e-6)


def test_one_memory_with_every_fact_is_a_perfect_ranking():
    metrics = score(["oboe", {"text": "bees", "grade": 3}], ["oboe and bees"]).metrics
    assert (metrics["recall@5"], metrics["ndcg@5"]) == (1, 1)


def test_an_out_of_domain_query_is_judged_by_what_it_returns():
    assert score([], []).metrics == {"noise@5": 0}
    assert score([], ["tea"]).metrics == {"noise@5": 1}


def test_means_leave_out_searches_that_lack_a_metric():
    scores = [score(["tea"], ["tea"], tags=["exact"]), score(["tea"], ["rain"]), score([], ["tea"], tags=["off"])]
    assert mean_metrics(scores)["recall@5"] == 0.5
    assert mean_metrics(scores)["noise@5"] == pytest.approx(2 / 3)
    by_tag = metrics_by_tag(scores)
    assert (by_tag["exact"]["mrr"], by_tag["all"]["mrr"], by_tag["off"]) == (1, 0.5, {"noise@5": 1})
    assert mean_metrics([]) == {}
