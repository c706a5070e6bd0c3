"""JUnit, Markdown and annotations of a plain run."""

import pytest
from junitparser import Error, Failure, JUnitXml, Skipped

from memcontract.model.results import CaseResult, Finding, RunRecord
from memcontract.report import github, junit, markdown


def record(*outcomes, **fields):
    finding = Finding(kind="missing", step=1, message="no hit matches " + "茶" * 200)
    cases = [
        CaseResult(id=f"case-{n}", outcome=outcome, findings=[finding] * 3 * (outcome == "failed"), file="a.yaml")
        for n, outcome in enumerate(outcomes)
    ]
    return RunRecord(target="staging", mode="live", cases=cases, **fields)


def test_junit_has_a_test_for_each_case(stale_shop):
    stale_shop.cli("run", "--live", "--junit", "junit.xml")
    (suite,) = JUnitXml.fromfile(str(stale_shop.root / "junit.xml"))
    ink, press_bed = suite
    assert (suite.name, suite.tests, suite.failures, suite.errors) == ("memcontract.sandbox", 2, 1, 0)
    assert (ink.name, ink.is_passed, press_bed.name) == ("ink", True, "press-bed")
    assert press_bed.result[0].type == "operations"
    assert "expectations/press-bed.yaml:6" in press_bed.result[0].text


@pytest.mark.parametrize(
    ("run", "results"),
    [
        (record("passed", "pending"), [None, Skipped]),
        (record("failed", "error"), [Failure, Error]),
        (record("passed", "skipped"), [None, Skipped, Error]),
        (record("passed", "skipped", allow_skips=True), [None, Skipped]),
        (record("pending"), [Skipped, Error]),
        (record("passed", failures=["mean mrr is 0.2"]), [None, Failure]),
        (record("passed", errors=["the run was interrupted"]), [None, Error]),
    ],
)
def test_junit_is_red_exactly_when_the_exit_code_is(run, results):
    (suite,) = JUnitXml.fromstring(junit.render([run]).encode())
    assert [type(test.result[0]) if test.result else None for test in suite] == results
    assert bool(suite.failures + suite.errors) == bool(run.exit_code)


def test_markdown_leads_with_the_outcome_and_what_went_wrong(stale_shop):
    lines = stale_shop.cli("run", "--live", "--markdown", "-").out.splitlines()
    assert lines[0] == "### ❌ memcontract: failed"
    assert lines[2].startswith("**1 failed, 1 passed**")
    assert lines[6].startswith("| `press-bed` | memories updated or deleted")
    assert lines[6].endswith("| `expectations/press-bed.yaml:6` |")


def test_markdown_fits_a_comment_and_leaves_nothing_open():
    text = markdown.render([record(*["failed"] * 500)])
    assert 50_000 < len(text.encode()) <= 65_536
    assert text.count("<details") == text.count("</details>") == text.count("```text")
    assert text.endswith("has all of it.*\n")


def test_annotations_name_the_line_from_the_top_of_the_repository(stale_shop, monkeypatch):
    assert "::error" not in stale_shop.cli("run", "--live").text
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(stale_shop.root.parent))
    out = stale_shop.cli("run", "--live").out
    assert "::error file=suite/expectations/press-bed.yaml,line=9,title=press-bed on sandbox%3A forbidden" in out
    assert out.splitlines()[-1].startswith("FAILED")
    assert "::" not in stale_shop.cli("run", "ink", "--live").text
    stale_shop.edit("expectations/ink.yaml", "must_include", "must_includ")
    assert "::error file=suite/expectations/ink.yaml,line=5," in stale_shop.cli("lint").err


def test_annotations_and_the_command_follow_a_suite_named_with_config(stale_shop, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(stale_shop.root.parent))
    stale_shop.root = stale_shop.root.parent
    out = stale_shop.cli("run", "--live", "--config", "suite/memcontract.toml").out
    assert "file=suite/expectations/press-bed.yaml,line=6" in out
    assert "memcontract run press-bed --target sandbox --live --config suite/memcontract.toml" in out


def test_every_case_is_annotated_before_any_is_annotated_twice():
    lines = github.run_annotations(record(*["failed"] * 8)).splitlines()
    assert len(lines) == github.MOST_ANNOTATIONS
    assert all(f"title=case-{n} " in line for n, line in enumerate(lines[1:9]))
