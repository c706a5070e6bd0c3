import pytest

from memcontract.features.compare.differences import differences
from memcontract.features.compare.rewrites import Rewrites, local_judge_of
from memcontract.model.events import ignore
from memcontract.model.history import History, Memory, StepRecord
from tests.support.scripted_model import ScriptedModel

TEA, BIKE, SHOP = "I drink green tea every morning.", "I own a tandem.", "The shop opens at seven."


def history(*steps, **fields):
    return History(steps=[StepRecord(step=number, **step) for number, step in enumerate(steps, 1)], **fields)


def read(*texts, **fields):
    return {"memories": [Memory(id=f"m{n}", text=text, **fields) for n, text in enumerate(texts)]}


def write(*texts, **fields):
    return {"status": "completed", **read(*texts, **fields)}


def told(old, new):
    return [(d.step and d.step[0], d.words, d.after or d.before) for d in differences(old, new)]


def test_ids_scores_timings_and_the_order_of_a_listing_do_not_count():
    new = history(write(BIKE, TEA), read(TEA, score=0.4) | {"elapsed": 3})
    assert differences(history(write(TEA, BIKE), read(TEA, score=0.5)), new) == []


def test_a_rewording_is_told_once():
    reworded = "I drink green tea each morning."
    old, new = (history(write(tea), write(tea, BIKE), read(tea, BIKE)) for tea in (TEA, reworded))
    assert told(old, new) == [(1, "now has another text, perhaps another fact:", reworded)]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ([write(TEA), write(TEA)], [write(), write()], [(1, "no longer remembers:", TEA)]),
        ([write(TEA), write(TEA)], [write(TEA), write()], [(2, "now forgets:", TEA)]),
        ([write(TEA), write()], [write(TEA), write(TEA)], [(2, "still remembers:", TEA)]),
        ([write(TEA)], [write(TEA, TEA)], [(1, "has one copy more of:", TEA)]),
        ([write(TEA)], [write(TEA, topic="diet")], [(1, "now files under diet instead of no topic:", TEA)]),
        ([write(TEA)], [write(TEA, metadata={"by": 1})], [(1, "has other metadata (by) for:", TEA)]),
        ([read(TEA, BIKE)], [read(SHOP, TEA, BIKE)], [(1, "now returns as number 1:", SHOP)]),
        ([read(TEA, BIKE)], [read(TEA)], [(1, "no longer returns (it was number 2):", BIKE)]),
        (
            [read(TEA, BIKE)],
            [read(BIKE, TEA)],
            [(1, "moves from number 2 to 1:", BIKE), (1, "moves from number 1 to 2:", TEA)],
        ),
        (
            [write(), read()],
            [{"status": "failed", "detail": "no model"}],
            [(1, "now: the run failed: no model; before: completed", None), (2, "is no longer taken", None)],
        ),
    ],
)
def test_each_kind_of_difference(old, new, expected):
    assert told(history(*old), history(*new)) == expected


def test_a_listing_has_no_ranks_and_repeats_nothing():
    old, new = history(write(TEA, BIKE), read(TEA, BIKE)), history(write(TEA, BIKE, SHOP), read(SHOP, BIKE, TEA))
    assert [difference.words for difference in differences(old, new, {(2, 0)})] == ["now remembers:"]


def test_a_history_that_broke_off_says_so():
    assert told(history(), history(error="401")) == [(None, "now: 401; before: it runs to its end", None)]


@pytest.mark.parametrize(
    ("new", "words"),
    [
        ("Lives in Lyon", "now words it differently:"),
        ("In Lyon is the user's live", "now words it differently:"),
        ("User lives in Paris.", "now gives another fact:"),
        ("User lives in Lyon with Bo.", "now says more:"),
        ("User lives.", "now says less:"),
        ("User perhaps lives in Lyon.", "now has another text, perhaps another fact:"),
    ],
)
def test_the_judge_tells_a_changed_fact_from_new_wording(monkeypatch, new, words):
    ScriptedModel(monkeypatch)
    was, now = (history(write(text, BIKE), read(text)) for text in ("User lives in Lyon.", new))
    found = differences(was, now, rewrites=Rewrites(local_judge_of(None, ignore)))
    assert [(each.words, each.after) for each in found] == [(words, new)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("User lives in Lyon.", "User lives in Paris."),
        ("User works at Acme.", "User worked at Acme."),
        ("Takes .5 mg of melatonin", "Takes 5 mg of melatonin"),
        ("User visited Rome | When: 2021-05-01", "User visited Rome | When: 2024-09-12"),
    ],
)
def test_another_value_is_never_called_new_wording_even_if_the_judge_overlooks_it(monkeypatch, old, new):
    ScriptedModel(monkeypatch).scores = lambda pairs: ((index, 0.99) for index in range(len(pairs)))
    ((_, _, words),) = Rewrites(local_judge_of(None, ignore)).between([old], [new])
    assert words == "now has another text, perhaps another fact:"
