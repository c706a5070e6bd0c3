import json

import pytest

from memcontract.checks.outcome import judge
from memcontract.model.config import Target
from memcontract.model.history import History, Memory, StepRecord
from memcontract.suite.cases import build_case

HITS = {
    name: Memory(id=name, text=name, score=score, metadata=metadata)
    for name, score, metadata in (("a", 0.9, {"n": 1}), ("b", 0.5, {"n": 2}), ("c", 0.5, {}), ("d", 0.1, {"n": "2"}))
}
HITS["e"] = Memory(id="e", text="e", metadata={"n": [1, 2]})


@pytest.mark.parametrize(
    ("before", "settings", "now", "kinds"),
    [
        ("abcd", {}, "dcba", []),
        ("abcd", {}, "abc", []),  # an approximate index
        ("abcd", {}, "bcd", ["missing"]),
        ("abcd", {}, "a", ["missing"]),
        ("abcd", {"limit": 1}, "b", []),
        ("abcd", {"filters": {"n": {"gte": 1}}}, "a", ["missing"]),
        ("abcd", {"filters": {"n": 2}}, "b", []),
        ("abcd", {"filters": {"n": {"ne": 1}}}, "b", []),  # services differ on the other two
        ("e", {"filters": {"n": [1, 2]}}, "", []),  # a bare list may stand for any of its items
        ("e", {"filters": {"n": {"eq": [1, 2]}}}, "", ["missing"]),
        ("abcd", {"threshold": 0.6}, "a", []),
        ("abcd", {"threshold": 0.6}, "", []),
        ("abcd", {"threshold": 0.6}, "d", ["rank"]),
        ("bc", {"threshold": 0.5}, "c", []),  # a tie
        ("abcd", {"threshold": 0.6}, "abcd", ["forbidden"]),
    ],
)
def test_a_search_agrees_with_the_last_plain_one(before, settings, now, kinds):
    case = build_case("x", json.dumps({"steps": [{"search": "q"}, {"search": "q", "consistent": True, **settings}]}))
    records = (StepRecord(step=n, memories=[HITS[name] for name in hits]) for n, hits in enumerate((before, now), 1))
    sample = judge(case, History(steps=tuple(records)), "t", Target(adapter="sandbox"))
    assert [finding.kind for finding in sample.findings] == kinds and not sample.reason


def test_it_needs_an_earlier_search(project):
    project.case("x", "steps: [{search: tea, threshold: 0.5}, {search: tea, consistent: true}]")
    assert "no earlier search" in project.cli("lint").text
