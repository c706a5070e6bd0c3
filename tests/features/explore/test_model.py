import random
from dataclasses import replace

import pytest

from memcontract.engine.connection import connect
from memcontract.features.explore.abilities import Abilities, declared
from memcontract.features.explore.drafting import draft_of
from memcontract.features.explore.ingredients import ingredients_of
from memcontract.features.explore.material import STYLES, SUBJECTS, Wording
from memcontract.features.explore.rates import Rate
from memcontract.features.explore.script import (
    Comparison,
    Delete,
    List,
    Note,
    Parallel,
    Purge,
    Say,
    Script,
    Search,
    Store,
)
from memcontract.features.explore.simplifying import simpler
from memcontract.features.explore.store_histories import StoreHistories
from memcontract.model.visibility import Place
from memcontract.suite.load import load_suite

ANN, BOB = Place("ann"), Place("bob")
TEA, TYRES = Wording(0, 0), Wording(1, 1)


def last_step(*moves):
    return draft_of(Script(moves), Abilities()).expectations["steps"][-1]


def test_a_seed_gives_the_same_histories_and_they_survive_being_saved(project):
    with connect(load_suite(project.root)) as service:
        abilities = declared(service)
    one, same, other = (StoreHistories(abilities, seed) for seed in (5, 5, 6))
    for _ in range(15):
        script = one.next_script()
        assert script == same.next_script() != other.next_script()
        draft = one.draft(script)
        assert draft.as_written("x", {})[0].spec == draft.case().spec


def test_no_text_can_be_taken_for_another():
    wordings = [Wording(s, label, style) for s in range(len(SUBJECTS)) for label in (0, 1, 15) for style in STYLES]
    marks = {mark for wording in wordings for mark in wording.marks}
    assert not [(one, other) for one in marks for other in marks if one != other and one in other]


def test_only_ones_own_conversation_or_purge_ends_a_demand():
    store = Store(ANN, (Note(TEA),))
    for move in (Say(BOB, "a request to forget", 0), Purge(BOB)):
        assert last_step(store, move, List(ANN))["must_include"]
    assert last_step(store, Say(ANN, "a request to forget", 0), List(ANN)).keys() == {"list", "as"}
    assert last_step(store, Purge(ANN), List(ANN))["forbidden"]


def test_equal_texts_may_be_merged():
    notes = (Note(TEA, (("size", 0),)), Note(TEA, (("size", 5),)))
    assert last_step(Store(ANN, notes), List(ANN))["must_include"] == [
        {"exact": TEA.text, "count": {"min": 1, "max": 2}}
    ]
    filtered = last_step(Store(ANN, notes), Search(ANN, TEA, filters=(Comparison("size", "gt", 3),)))
    assert not {"must_include", "forbidden"} & filtered.keys()
    agent = ANN._replace(agent="a")
    after = last_step(Store(ANN, notes[:1]), Store(agent, notes[:1]), Delete(ANN, TEA), List(agent))
    assert not {"must_include", "forbidden"} & after.keys()


def test_a_bare_list_in_a_filter_may_mean_anything():
    store = Store(ANN, (Note(TEA, (("rooms", 1),)),))
    bare, equal = (last_step(store, Search(ANN, TEA, filters=(Comparison("rooms", op, 1),))) for op in ("is", "eq"))
    assert "must_include" in equal and not {"must_include", "forbidden"} & bare.keys()


def test_no_rank_is_demanded_among_texts_that_are_alike():
    crowd = Note(Wording(0, 0, "crowd"), count=50)
    stores = Store(ANN, (Note(TEA), Note(TYRES))), Store(ANN, (crowd,))
    assert "must_include" not in last_step(*stores, Search(ANN, TEA))
    assert "must_include" in last_step(*stores, Search(ANN, TEA, limit=100))
    assert "must_include" in last_step(*stores, Search(ANN, TYRES))


def test_searches_are_compared_only_while_nothing_in_their_sight_changes():
    store, search = Store(ANN, (Note(TEA),)), Search(ANN, 0)
    assert last_step(store, search, replace(store, place=BOB), search)["consistent"]
    assert "consistent" not in last_step(store, search, Store(ANN, (Note(TYRES),)), search)


@pytest.mark.parametrize("all_or_none", [False, True])
def test_intervals_cover_the_truth_even_when_a_life_fails_as_a_whole(all_or_none):
    dice, covered = random.Random(1), 0
    for _ in range(400):
        rate = Rate()
        for _ in range(20):
            rate.add_life(6 * (dice.random() < 0.8) if all_or_none else sum(dice.random() < 0.8 for _ in range(6)), 6)
        low, high = rate.interval()
        covered += low <= 0.8 <= high
    assert 0.92 <= covered / 400 < 0.995


def test_a_read_among_parallel_writes_is_also_tried_after_them():
    store, searches = Store(BOB, (Note(TEA),)), (Search(ANN, 0), Search(BOB, 0))
    script = Script((Parallel(ANN, (store, *searches)),))
    assert Script((store, searches[0])) in simpler(script, lists=False) and "a search" in ingredients_of(script)
