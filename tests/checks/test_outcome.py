"""Assertions and outcomes, on histories written by hand."""

import pytest

from memcontract.checks.outcome import judge
from memcontract.model.config import Target
from memcontract.model.history import STRANGER, History
from memcontract.suite.cases import build_case

TRANSCRIPT = "conversations: {a: [user: I keep 3 bees in Ghent.]}"


def memories(*texts):
    return [{"id": f"m{index}", "text": text} for index, text in enumerate(texts)]


def judged(expectations, *records, **history):
    steps = [{"step": number, **record} for number, record in enumerate(records, 1)]
    case = build_case("c", expectations, TRANSCRIPT)
    return judge(case, History.model_validate({"steps": steps, **history}), "t", Target(adapter="sandbox"))


def verdict(sample):
    return [finding.kind for finding in sample.findings] or sample.outcome


@pytest.mark.parametrize(
    ("assertion", "expected"),
    [
        ("must_include: [porto, ghent]", "passed"),
        ("must_include: [lisbon]", ["missing"]),
        ("must_include: [{all_of: [porto, bees]}]", ["missing"]),
        ("must_include: [{text: live, count: 2}]", "passed"),
        ("must_include: [{text: live, count: {max: 1}}]", ["count"]),
        ("must_include: [{text: lisbon, count: {max: 1}}]", ["missing"]),
        ("must_include: [{text: lisbon, count: 0}]", "passed"),
        ("must_include: [{text: porto, top: 2}]", "passed"),
        ("must_include: [{text: porto, top: 1}]", ["rank"]),
        ("forbidden: [ghent, lisbon]", ["forbidden"]),
        ("forbidden: [{text: ghent, unless: live}]", "passed"),
        ("only: [live, bees]", "passed"),
        ("only: [live]", ["forbidden"]),
        ("only: []", ["forbidden"]),
        ("results: 3", "passed"),
        ("results: {max: 2}", ["count"]),
        ("ranks_above: [ghent, porto]", "passed"),
        ("ranks_above: [porto, ghent]", ["rank"]),
        ("ranks_above: [porto, lisbon]", "passed"),
        ("ranks_above: [lisbon, porto]", ["rank"]),
        ("ranks_above: [live, ghent]", "passed"),
        ("relevant: [porto], metrics: {mrr: {min: 0.5}}", "passed"),
        ("relevant: [bees], metrics: {mrr: {min: 0.5}}", ["metric"]),
        ("must_include: [{means: lives in Porto}]", "error"),
        ("must_include: [{means: lives in Porto}, lisbon]", ["missing"]),
    ],
)
def test_read_assertions(assertion, expected):
    hits = memories("I live in Ghent.", "I live in Porto.", "I keep bees.")
    assert verdict(judged(f"steps: [{{search: q, {assertion}}}]", {"memories": hits})) == expected


@pytest.mark.parametrize(
    ("assertion", "expected"),
    [
        ("must_include: [bees]", "passed"),
        ("must_include: [wasps]", "error"),
        ("forbidden: [bees]", ["forbidden"]),
        ("forbidden: [wasps]", "error"),
        ("only: [bees]", "error"),
        ("results: {min: 1}", "passed"),
        ("results: {min: 2}", "error"),
        ("results: {max: 5}", "error"),
        ("results: 0", ["count"]),
        ("must_include: [{text: bees, count: 1}]", "error"),
    ],
)
def test_a_capped_listing_proves_presence_only(assertion, expected):
    listing = {"memories": memories("I keep bees."), "complete": False}
    assert verdict(judged(f"steps: [{{list: all, {assertion}}}]", listing)) == expected


CHANGES = {
    "status": "completed",
    "memories": memories("I keep bees."),
    "operations": [{"kind": "create", "id": "m0", "text": "I keep bees."}, {"kind": "delete", "id": "old"}],
}


@pytest.mark.parametrize(
    ("assertion", "expected"),
    [
        ("operations: {create: 1, update: 0, update_or_delete: {max: 1}, any: {min: 1, max: 2}}", "passed"),
        ("operations: {update_or_delete: {min: 1}}", "error"),
        ("operations: none", ["operations"]),
        ("operations: {create: {must_include: bees}}", "passed"),
        ("operations: {create: {must_include: wasps}}", ["operations"]),
        ("operations: {create: {forbidden: bees}}", ["operations"]),
        ("operations: {delete: {forbidden: bees}}", "error"),
        ("status: in_buffer", ["status"]),
        ("unchanged: true", ["changed"]),
    ],
)
def test_write_assertions(assertion, expected):
    assert verdict(judged(f"steps: [{{add: a, {assertion}}}]", CHANGES)) == expected


def test_not_reported_is_never_read_as_none():
    record = {"status": "completed", "memories": [], "complete": False}
    assert judged("steps: [{add: a, operations: none}]", record).outcome == "error"


@pytest.mark.parametrize(("complete", "expected"), [(True, ["phantom"]), (False, "passed")])
def test_only_a_complete_listing_shows_a_phantom(complete, expected):
    assert verdict(judged("steps: [{add: a}]", CHANGES | {"memories": [], "complete": complete})) == expected


def test_a_reported_delete_that_did_not_happen_is_a_phantom():
    record = CHANGES | {"operations": [{"kind": "delete", "id": "m0"}]}
    assert verdict(judged("steps: [{add: a}]", record)) == ["phantom"]


def test_saying_a_deleted_thing_again_is_no_resurrection():
    gone = {"status": "completed", "memories": [], "operations": [{"kind": "delete", "id": "m0"}]}
    assert judged("steps: [{add: a}, {delete: bees}, {add: a}]", CHANGES, gone, CHANGES).outcome == "passed"
    listed = {"memories": CHANGES["memories"]}
    assert verdict(judged("steps: [{add: a}, {delete: bees}, {list: all}]", CHANGES, gone, listed)) == ["resurrected"]


@pytest.mark.parametrize(
    ("text", "expected"), [("User keeps three bees in Ghent.", "passed"), ("Has 9 bees.", ["ungrounded"])]
)
def test_grounded(text, expected):
    assert (
        verdict(judged("steps: [{add: a}, {list: all, grounded: true}]", CHANGES, {"memories": memories(text)}))
        == expected
    )


@pytest.mark.parametrize("records", [(), (CHANGES,), (CHANGES, {}), ({}, {"memories": []})])
def test_a_history_that_lacks_evidence_never_passes(records):
    assert judged("steps: [{add: a}, {list: all, forbidden: x}]", *records).outcome == "error"


MISS = "steps: [{search: q, must_include: [wasps]}, {search: q, forbidden: [bees]}]\n"


@pytest.mark.parametrize(
    ("pending", "outcome"),
    [
        ("pending: known", "pending"),
        ("pending: {reason: known, step: 1}", "failed"),
        ("pending: {reason: known, kind: missing}", "failed"),
        ("pending: [{reason: a, step: 1, kind: missing}, {reason: b, step: 2, kind: forbidden}]", "pending"),
        ("targets: {t: {pending: known}}", "pending"),
        ("targets: {other: {pending: known}}", "failed"),
    ],
)
def test_pending_excuses_the_known_failure_alone(pending, outcome):
    hits = {"memories": memories("I keep bees.")}
    assert judged(MISS + pending, hits, hits).outcome == outcome


def test_a_bare_reason_excuses_neither_a_leak_nor_an_error():
    leak = {"memories": [{"id": "x", "text": "sha256:0", "owner": STRANGER}]}
    assert judged(MISS + "pending: known", leak, leak).outcome == "failed"
    assert judged(MISS + "pending: known", {"memories": []}, error="step 2: 500").outcome == "error"


def test_a_pending_case_that_passes_says_so():
    sample = judged("steps: [{list: all, results: 0}]\npending: was flaky", {"memories": []})
    assert sample.outcome == "passed"
    assert "now passes" in sample.warnings[0]


def test_a_scope_no_larger_than_the_limit_gets_a_warning():
    steps = "steps: [{add: a}, {search: q, limit: 3, relevant: [bees]}]"
    hits = {"memories": CHANGES["memories"]}
    assert "any ranking" in judged(steps, CHANGES, hits).warnings[0]
    assert judged(steps, CHANGES, hits, background=3).warnings == ()


@pytest.mark.parametrize(("dropped", "outcome"), [(False, "failed"), (True, "passed")])
def test_a_date_is_ungrounded_only_if_the_service_was_told_the_time(dropped, outcome):
    transcript = "conversations: {a: {at: 2022-03-10, messages: [user: I got bees yesterday.]}}"
    case = build_case("c", "steps: [{add: a}, {list: all, grounded: true}]", transcript)
    steps = [{"step": 1, **CHANGES}, {"step": 2, "memories": memories("Got bees on 2026-12-24.")}]
    history = History.model_validate({"steps": steps, "times_dropped": dropped})
    assert judge(case, history, "t", Target(adapter="sandbox")).outcome == outcome


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        ("search: q, forbidden: tea", "error"),
        ("search: q, only: []", "error"),
        ("search: q, results: 0", "error"),
        ("search: q, grounded: true", "error"),
        ("answer: q, forbidden: tea", "error"),
        ("search: q, must_include: tea", ["missing"]),
        ("search: q, forbidden: [], grounded: false", "passed"),
    ],
)
def test_a_search_that_never_finds_anything_proves_no_absence(step, expected):
    record = {"memories": [], "blind": True, "answer": "I don't know."}
    assert verdict(judged(f"steps: [{{{step}}}]", record)) == expected
