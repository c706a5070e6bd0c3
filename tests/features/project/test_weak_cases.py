import pytest

from memcontract.features.project.weak_cases import weaknesses
from memcontract.suite.cases import build_case

TRANSCRIPT = "conversations: {talk: [{user: I row.}]}"


def found(step):
    case = build_case("case", f"steps: [{{add: talk}}, {{{step}}}]", TRANSCRIPT)
    return [(problem.key, problem.cause) for problem in weaknesses(case)]


@pytest.mark.parametrize(
    "step",
    [
        "list: all, must_include: [row], forbidden: [ski]",
        "list: all, results: {min: 1}",
        "add: talk, operations: {create: {min: 1}}",
        "add: talk, status: in_buffer",
        "delete: row",
        "search: sport, ranks_above: [row, ski]",
        "search: sport, relevant: [row]",
        "list: all, must_include: [sheets], forbidden: [three sheets]",
        "list: all, must_include: [13 sheets], forbidden: [3 sheets]",
        "list: all, must_include: [Ghent], forbidden: [{text: Ghent, unless: Porto}]",
        "list: all, must_include: [ink], forbidden: [{text: ink, topic: gossip}]",
        "list: all, must_include: [{any_of: [row, ski]}], forbidden: [ski]",
        "list: all, must_include: [{regex: 'r.w'}, {means: rows}, {topic: sport}], forbidden: [{date: 2022-01-01}]",
    ],
)
def test_sound_cases(step):
    assert found(step) == []


@pytest.mark.parametrize(
    "step",
    [
        "list: all, forbidden: [ski]",
        "list: all, only: [row], results: {max: 1}, grounded: true",
        "list: all, must_include: [{text: ski, count: 0}]",
        "add: talk, operations: none",
        "add: talk, unchanged: true",
    ],
)
def test_only_negative_assertions(step):
    [(_, cause)] = found(step)
    assert "only negative assertions" in cause


def test_no_assertion():
    [(_, cause)] = found("search: sport")
    assert "no assertion" in cause


@pytest.mark.parametrize(
    ("required", "forbidden"),
    [
        ("row", "Row"),
        ("three sheets of packing", "3 sheets"),
        ("{all_of: [row, ski]}", "ski"),
        ("{any_of: [red ink, blue ink]}", "ink"),
        ("ski", "{any_of: [row, ski]}"),
        ("{regex: r.w}", "{regex: r.w}"),
    ],
)
def test_contradictions(required, forbidden):
    [(path, cause)] = found(f"list: all, must_include: [{required}], forbidden: [other, {forbidden}]")
    assert path == ("steps", 1, "forbidden", 1)
    assert "contradicts" in cause


@pytest.mark.parametrize(
    ("keys", "path"),
    [
        ("must_include: [{regex: '.*'}]", ("must_include", 0)),
        ("must_include: [row], results: {min: 0}", ("results",)),
        ("must_include: [row], results: 0", ("must_include", 0)),
        ("must_include: [row, {text: ski, count: {min: 0}}]", ("must_include", 1, "count")),
        ("must_include: [row], forbidden: [{text: three sheets, unless: sheets}]", ("forbidden", 0)),
    ],
)
def test_assertions_whose_result_is_fixed(keys, path):
    assert [place for place, _ in found(f"list: all, {keys}")] == [("steps", 1, *path)]


@pytest.mark.parametrize(
    ("filters", "wrong"),
    [
        ("{age: {ge: 18}}", ["ge"]),
        ("{age: {'>=': 18, LT: 65}}", [">=", "LT"]),
        ("{age: {gte: 18, undr: 65}}", ["undr"]),
        ("{owner: {age: {neq: 18}}}", ["neq"]),
        ("{age: {gte: 18, lt: 65}}", []),
        ("{age: {$gte: 18}, le: Mans, in: stock}", []),
        ("{owner: {name: Ann}, tag: {contains: red}}", []),
    ],
)
def test_a_misspelt_filter_operator_is_named(filters, wrong):
    assert [key[-1] for key, _ in found(f"search: sport, filters: {filters}, must_include: [row]")] == wrong
