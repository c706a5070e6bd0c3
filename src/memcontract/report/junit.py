"""JUnit XML that both usual schemas accept: Ant's, and the one of Jenkins' xUnit plugin."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from memcontract.base.errors import Exit
from memcontract.model.results import CaseResult, RunRecord
from memcontract.model.verdict import CaseChange
from . import summary, verdict
from .failure import open_findings
from .states import state_name
from .terminal import failure_text, overview_lines
from .text import clip, plain, visible


@dataclass(frozen=True)
class _Test:
    name: str
    seconds: float = 0.0
    result: str | None = None
    """`failure`, `error` or `skipped`."""
    kind: str = ""
    message: str = ""
    text: str = ""


def render(records: Sequence[RunRecord]) -> str:
    root = Element("testsuites")
    root.extend([_suite(record, number) for number, record in enumerate(records)])
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: visible(str(value)) for name, value in attributes.items()})


def _suite(record: RunRecord, number: int) -> Element:
    tests = list(_tests(record))
    results = Counter(test.result for test in tests)
    name = f"memcontract.{record.target}"
    suite = _child(
        Element("testsuites"),
        "testsuite",
        name=name,
        package="memcontract",
        id=number,
        tests=len(tests),
        failures=results["failure"],
        errors=results["error"],
        skipped=results["skipped"],
        time=f"{record.elapsed:.3f}",
        timestamp=(record.started or datetime.now(UTC)).astimezone(UTC).strftime("%Y-%m-%dT%H:%M:%S"),
        hostname="localhost",
    )
    properties = _child(suite, "properties")
    facts = {"target": record.target, "mode": record.mode, "identity": record.identity, **record.metrics}
    for key, value in facts.items():
        if value is not None:
            _child(properties, "property", name=key, value=value)
    for test in tests:
        element = _child(suite, "testcase", classname=name, name=test.name, time=f"{test.seconds:.3f}")
        if test.result == "skipped":
            _child(element, "skipped", message=clip(test.message))
        elif test.result:
            _child(element, test.result, type=test.kind, message=clip(test.message)).text = test.text
    _child(suite, "system-out").text = plain(overview_lines(record))
    _child(suite, "system-err")
    return suite


def _tests(record: RunRecord) -> Iterator[_Test]:
    """The file holds a failure or an error exactly when the exit code is not 0."""
    failing = {case.id for case in summary.failing_cases(record)}
    changes = summary.case_changes(record)
    tests = [_of_case(case, record, case.id in failing, changes.get(case.id)) for case in record.cases]
    yield from tests
    code, end = record.exit_code, summary.conclusion(record)
    result = {Exit.OK: None, Exit.FAILED: "failure"}.get(code, "error")
    unexplained = result and not any(test.result == result for test in tests)
    if record.gate or record.failures or record.errors or unexplained:
        name = "(gate)" if record.gate else "(suite)"
        yield _Test(name, 0.0, result, end.word, end.why or end.counts, plain(overview_lines(record)))


def _of_case(case: CaseResult, record: RunRecord, failing: bool, change: CaseChange | None) -> _Test:
    test = partial(_Test, case.id, sum(sample.history.elapsed for sample in case.samples))
    findings = open_findings(summary.telling_sample(case, bool(record.gate)))
    state, note = (change.label, change.note or case.reason) if change else (case.outcome, case.reason)
    if failing:
        kind, message = (findings[0].kind, findings[0].message) if findings else (state, note or state)
        return test("failure", kind, message, failure_text(case, record))
    if state in ("passed", "unchanged", "fixed"):
        return test()
    if state in verdict.UNCOMPARED and record.exit_code != Exit.OK:
        return test("error", state, note or state, failure_text(case, record))
    excuses = "; ".join(dict.fromkeys(finding.excused for finding in findings if finding.excused))
    return test("skipped", message=f"{state_name(state)}: {excuses or note or summary.sample_tally(case)}")
