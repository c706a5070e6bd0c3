import json

import pytest

from memcontract.adapters import sandbox
from .toy_store import ToyStore


@pytest.fixture
def explore(project, monkeypatch):
    monkeypatch.setattr(sandbox, "SandboxAdapter", ToyStore)

    def explore(histories, *habits):
        settle = "1m" if "lags" in habits else "0s"
        options = f"options.habits = {json.dumps(habits)}"
        project.config(f'[targets.s]\nadapter = "sandbox"\nconcurrency = 2\nsettle = "{settle}"\n{options}\n')
        return project.run("--seed", 1, "--histories", histories, command="explore")

    return explore


def test_a_sound_store_with_awkward_habits_gives_no_alarm(explore):
    result = explore(10, "ties", "merges", "normalises ids", "derives", "lags")
    assert (result.code, result.record["cases"]) == (0, [])
    coverage = result.record["exploration"]
    assert (coverage["histories"], coverage["covered"]["a search"], coverage["doubts"]) == (10, 10, [])


def test_a_store_that_does_not_rank_is_not_asked_to(explore):
    result = explore(6, "does not rank")
    assert result.code == 0 and "does not follow the query" in result.out


@pytest.mark.parametrize(
    ("habit", "histories", "tags"),
    [
        ("caches", 10, {"lost", "earlier-search"}),
        ("remembers deleted texts", 4, {"lost", "equal-texts"}),
        ("casts to numbers", 2, {"crashed", "mixed-types"}),
    ],
)
def test_a_fault_is_named_by_what_it_needs(explore, habit, histories, tags):
    result = explore(histories, habit)
    assert result.code == 1 and any(tags <= set(case["tags"]) for case in result.record["cases"])


def test_a_bug_in_every_operator_is_told_once(explore):
    result = explore(6, "has no operators")
    assert [case["id"] for case in result.record["cases"]] == ["found/lost-eq-filter-search"]
    assert "also failed with: a `ne` filter, a range filter, an `in` filter" in result.out


def test_what_a_store_turns_down_is_neither_a_finding_nor_covered(explore):
    result = explore(6, "turns down operators")
    coverage = result.record["exploration"]
    assert result.code == 0 and coverage["histories"] < 6 and "a range filter" not in coverage["covered"]
    assert any("only equality" in gap["why"] for gap in coverage["not_covered"])


def test_failures_that_keep_coming_and_cannot_be_repeated_are_no_pass(explore, monkeypatch):
    monkeypatch.setattr("memcontract.features.explore.investigating.Investigation.shrink", lambda *_: None)
    result = explore(12, "has no operators")
    assert result.code == 3 and "histories failed in the same way" in result.record["errors"][0]
