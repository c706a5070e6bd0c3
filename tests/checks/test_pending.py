import pytest

STEPS = "steps: [{seed: I row.}, {list: all, must_include: [row, sail, allergy], forbidden: {text: row, never: true}}]"


def run(project, pending, steps=STEPS):
    project.config()
    project.case("c", f"pending: {pending}\n{steps}")
    return project.run("--live")


def unexcused(result):
    return [finding["matcher"] for finding in result.case["findings"] if "excused" not in finding]


def test_an_entry_that_names_its_matcher_excuses_no_other(project):
    assert unexcused(run(project, "{reason: known, step: 2, matcher: sail}")) == ['"allergy"', '"row"']


@pytest.mark.parametrize(("entry", "left"), [("", ['"row"']), (", kind: forbidden", ['"sail"', '"allergy"'])])
def test_a_never_matcher_is_excused_only_by_name_or_kind(project, entry, left):
    assert unexcused(run(project, f"{{reason: known{entry}}}")) == left


@pytest.mark.parametrize(("missing", "warns"), [("[sail, allergy]", True), ("[sail]", False)])
def test_a_broad_entry_that_excuses_several_findings_warns(project, missing, warns):
    result = run(project, "known", f"steps: [{{seed: I row.}}, {{list: all, must_include: {missing}}}]")
    assert (result.case["outcome"], "excuses 2 findings" in result.text) == ("pending", warns)


def test_a_matcher_that_the_step_does_not_have_is_a_mistake(project):
    result = run(project, "{reason: known, step: 2, matcher: sale}")
    assert (result.code, 'c.yaml:1: step 2 has no matcher "sale"' in result.text) == (2, True)
