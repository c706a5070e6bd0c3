"""A gate's verdict in each format."""

import pytest
from junitparser import Error, Failure, JUnitXml, Skipped

from memcontract.model.results import CaseResult, Finding, RunRecord, Sample
from memcontract.model.verdict import CaseChange, Reason, Tally, Verdict
from memcontract.report import github, junit, markdown, terminal
from memcontract.report.text import plain
from tests.support.print_shop import regress


def gated(verdict, *labels, errors=(), **fields):
    """Every case's first sample failed."""
    findings = [Finding(kind="missing", step=1, message="no hit matches tea")]
    samples = [Sample(outcome="failed", findings=findings), Sample(outcome="passed")]
    cases = [CaseResult(id=label, outcome="failed", findings=findings, samples=samples) for label in labels]
    changes = [CaseChange(id=label, label=label, candidate=Tally(passed=1, samples=2)) for label in labels]
    reason = Reason(verdict=verdict, message="So it is.", remedy="Run `memcontract gate --live`.")
    gate = Verdict(verdict=verdict, reasons=[reason], cases=changes, **fields)
    return RunRecord(target="staging", mode="live", cases=cases, gate=gate, errors=errors)


@pytest.mark.parametrize(
    ("record", "word", "results", "levels"),
    [
        (gated("passed", "flaky", "unchanged"), "passed", [Skipped, None, None], []),
        (gated("regressed", "broken", "flaky"), "regressed", [Failure, Skipped, Failure], ["error", "error"]),
        (gated("regressed", "flaky"), "regressed", [Skipped, Failure], ["error"]),
        (gated("inconclusive", "unconfirmed"), "inconclusive", [Skipped, None], ["warning"]),
        (gated("inconclusive", "unconfirmed", strict=True), "inconclusive", [Error, Error], ["error"]),
        (gated("incomparable", "new", "edited"), "incomparable", [Error, Error, Error], ["error"]),
        (gated("passed", "fixed", errors=["it was redeployed"]), "no verdict", [None, Error], ["error", "error"]),
    ],
)
def test_only_what_the_gate_blocks_on_is_red(record, word, results, levels):
    (suite,) = JUnitXml.fromstring(junit.render([record]).encode())
    assert [type(test.result[0]) if test.result else None for test in suite] == results
    assert [line[2:].split()[0] for line in github.run_annotations(record).splitlines()] == levels
    assert plain([terminal.last_line(record)]).startswith(f"{word.upper()}: ")
    comment = markdown.render([record])
    assert comment.splitlines()[0].endswith(f"memcontract: {word}")
    assert "So it is. Run `memcontract gate --live`." in comment


def test_a_run_that_certifies_nothing_says_so_above_the_gates_reasons():
    comment = markdown.render([gated("passed", "fixed", errors=["it was redeployed"])])
    assert comment.index("it was redeployed") < comment.index("So it is.")


def test_a_real_regression_shows_both_sides(project):
    regress(project)
    result = project.cli("gate", "--live", "--markdown", "gate.md")
    rows = [line.split() for line in result.out.splitlines()]
    assert result.code == 1
    assert "BROKEN press-bed" in result.out
    assert "baseline passed 5/5, candidate passed 0/" in result.out
    assert "Only candidate remembered:\n    Bed two gets three sheets of packing." in result.out
    assert "memcontract gate press-bed --target sandbox --live" in result.out
    assert next(row for row in rows if row[:1] == ["mrr"])[1:5] == ["8", "1.000", "0.000", "1.000"]
    assert "1  * The brayer is kept in the cellar.    The shop opens at seven." in result.out
    assert "The smallest drop that this suite catches" in result.out
    assert "| 1 | \\* The brayer is kept in the cellar. |" in project.read("gate.md")


def test_missing_cassettes_are_told_once_with_the_command_that_records_them(project):
    regress(project)
    out = project.cli("gate").out
    assert "ERROR 10 cases: " in out
    assert "Record it with: memcontract gate --target sandbox --record-stale" in out
    assert "Cases (samples passed)" not in out


def test_one_missing_cassette_gets_the_gates_own_command_and_no_other(project):
    regress(project)
    assert project.cli("gate", "--record").code == 1
    next((project.root / "cassettes" / "sandbox").glob("*.yaml")).unlink()
    out = project.cli("gate").out
    assert "memcontract gate --target sandbox --record-stale" in out
    assert "memcontract run" not in out
    assert "Still needed" not in out
