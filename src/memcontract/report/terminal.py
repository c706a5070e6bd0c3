"""A run, for the person at the terminal or in the CI log. The last line is the outcome."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from memcontract.base.wording import counted, listed
from memcontract.model.results import CaseResult, RunRecord
from . import console, summary, verdict
from .commands import rerun_command
from .failure import case_lines, open_findings
from .figures import figures_sentences
from .states import KNOWN_FAILURES, state_name
from .tables import matrix, tables
from .text import Line, Span, clip, line, lines, plain

_ROLL_CALL = 40
"""Up to so many cases, each gets a line of its own."""
_MOST_STORIES = 20
_MOST_BRIEF = 100
_MOST_REMARKS = 25
_TONES = {"good": "green", "bad": "red", "unsure": "yellow"}
_COLOURS = {
    "passed": "green",
    "failed": "red",
    "failure": "red",
    "skipped": "cyan",
    "pending": "magenta",
    "note": "cyan",
}


def print_runs(records: Sequence[RunRecord], err: bool = False) -> None:
    """One record for each target. The last lines are their outcomes."""
    grid = matrix(records)
    if not grid:
        return console.print_lines(run_lines(records[0]), err)
    bodies = ([line(f"== {record.target} ==", "bold"), *list(run_lines(record, False))[:-2]] for record in records)
    return console.print_lines([*_spaced(*bodies, grid.head(_ROLL_CALL).lines()), *map(last_line, records)], err)


def failure_text(case: CaseResult, record: RunRecord) -> str:
    """Why one case did not pass, as plain text."""
    return plain(_story(case, record))


def run_lines(record: RunRecord, roll_call: bool = True) -> Iterator[Line]:
    failing = summary.failing_cases(record)
    stories = (_failure(case, record) for case in failing[:_MOST_STORIES])
    yield from _spaced(_roll_call(record) if roll_call else (), *stories, _brief(failing[_MOST_STORIES:], record))
    yield from overview_lines(record)


def overview_lines(record: RunRecord) -> Iterator[Line]:
    """All that follows the failed cases."""
    grids = [table.head(_MOST_REMARKS).lines() for table in tables(record, with_figures=False)]
    figures = () if record.gate and record.gate.ratios else figures_sentences(record)
    yield from _spaced(*grids, [line(text, "dim") for text in figures], _remarks(record), _reasons(record))
    yield last_line(record)


def _spaced(*blocks: Iterable[Line]) -> Iterator[Line]:
    for block in map(list, blocks):
        if block:
            yield from block
            yield line()


def last_line(record: RunRecord) -> Line:
    end = summary.conclusion(record)
    said, aside = (end.why, f"{end.counts}; {end.context}") if end.why else (end.counts, end.context)
    return (end.word.upper(), f"bold {_TONES[end.tone]}"), (f": {said} ", None), (f"({aside})", "dim")


def _roll_call(record: RunRecord) -> Iterator[Line]:
    cases = record.cases if len(record.cases) <= _ROLL_CALL and not record.gate else ()
    width = max([8, *(len(state_name(case.outcome)) + 1 for case in cases)])
    for case in cases:
        tally = summary.sample_tally(case)
        yield (
            (state_name(case.outcome).ljust(width), _COLOURS.get(case.outcome, "yellow")),
            (case.id, None),
            (tally and f"  {tally}", "dim"),
        )


def _story(case: CaseResult, record: RunRecord) -> Iterator[Line]:
    gate = record.gate
    yield from _spaced(case_lines(case, summary.telling_sample(case, bool(gate))))
    if gate and (change := next((change for change in gate.cases if change.id == case.id), None)):
        names = verdict.sides(gate, record.target)
        said = [line(text) for text in (verdict.comparison(change, names), change.note) if text]
        yield from _spaced([*said, *verdict.remembered_lines(change, names)])
    yield ("Run it again: ", "dim"), (rerun_command(case.id, record), None)


def _reasons(record: RunRecord) -> Iterator[Line]:
    reasons = record.gate.reasons if record.gate else ()
    if len(reasons) > 1 or any(reason.remedy for reason in reasons):  # else the last line says it all
        for reason in reasons:
            yield from lines(reason.message, "bold")
            yield from lines(reason.remedy, indent="  ") if reason.remedy else ()


def _heading(record: RunRecord) -> Span:
    return "BROKEN " if record.gate else "FAILED ", "bold red"


def _failure(case: CaseResult, record: RunRecord) -> Iterator[Line]:
    tally = "" if record.gate else summary.sample_tally(case)
    yield _heading(record), (case.id, "bold"), (tally and f"  {tally}", "dim")
    for spans in _story(case, record):
        yield (("  ", None), *spans) if any(text for text, _ in spans) else spans


def _brief(cases: list[CaseResult], record: RunRecord) -> Iterator[Line]:
    for case in cases[:_MOST_BRIEF]:
        findings = open_findings(summary.telling_sample(case, bool(record.gate)))
        yield _heading(record), (case.id, "bold"), (f": {clip(findings[0].message, 160)}" if findings else "", None)
    if len(cases) > _MOST_BRIEF:
        yield line(f"and {counted(len(cases) - _MOST_BRIEF, 'more failed case')}; --html FILE shows them all", "dim")


def _remarks(record: RunRecord) -> Iterator[Line]:
    for kind, group in groupby(summary.remarks(record), lambda remark: remark.kind):
        remarks = list(group)
        label = (f"{state_name(kind).upper()} ", f"bold {_COLOURS.get(kind, 'yellow')}")
        for remark in remarks[:_MOST_REMARKS]:
            rest = lines(clip(remark.text, 2000), indent="  ")
            if remark.cases:
                many = f"{len(remark.cases):,} cases: " if len(remark.cases) > 3 else ""
                yield label, (many + listed(remark.cases), "bold")
            else:
                yield label, (rest.pop(0)[0][0].lstrip(), None)
            yield from rest
        if len(remarks) > _MOST_REMARKS:
            yield label, (f"and {len(remarks) - _MOST_REMARKS:,} more; --html FILE shows them all", "dim")
        if kind == "pending":
            yield line(KNOWN_FAILURES, "dim")
