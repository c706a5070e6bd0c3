"""The result of `mutate`, for a terminal."""

import json
from collections.abc import Iterator

from memcontract.base.wording import counted, listed
from memcontract.report.console import print_lines
from memcontract.report.text import Line, Table, clip, line
from .result import KindResult, MutationReport, Suggestion

_MOST_SHOWN = 20


def print_mutation(report: MutationReport, err: bool = False) -> None:
    print_lines(_lines(report), err)


def _lines(report: MutationReport) -> Iterator[Line]:
    rows = [
        [
            kind.kind,
            "caught" if kind.caught_by else "MISSED",
            f"{len(kind.caught_by):,} of {len(kind.injected):,}",
            listed(kind.caught_by, 2),
        ]
        for kind in report.kinds
    ]
    title = f"Faults injected into the histories of {report.target}"
    yield from Table(title, ["fault", "result", "cases red", "caught by"], rows, figures=[2]).lines()
    for kind in report.kinds:
        if not kind.caught_by:
            yield from _missed(kind, report)
    if report.idle_cases:
        yield line()
        yield line(f"{counted(len(report.idle_cases), 'case')} caught nothing: {listed(report.idle_cases)}", "yellow")
        for suggestion in report.suggestions:
            if suggestion.kind in report.caught:
                yield from _suggestion(suggestion, f"To catch {suggestion.kind}, in")
    if any(suggestion.step for suggestion in report.suggestions):
        yield line()
        yield line("Where a step has such a key already, add the entries to its list.", "dim")
    if report.untried_cases:
        yield line()
        yield line(f"None of these faults has a place in: {listed(report.untried_cases)}", "dim")
    if report.left_out:
        yield line()
        yield line("Left out, because a fault shows only in a case that passes without it:", "yellow")
        yield from (line(f"  {case}: {clip(why)}") for case, why in list(report.left_out.items())[:_MOST_SHOWN])
        if len(report.left_out) > _MOST_SHOWN:
            yield line(f"  and {len(report.left_out) - _MOST_SHOWN:,} more")
    yield line()
    yield from (line(f"warning: {warning}", "yellow") for warning in report.warnings)
    yield from (line(f"error: {error}", "bold red") for error in report.errors)
    summary = f"Score {report.score:.2f}: {len(report.caught)} of {counted(len(report.kinds), 'fault')} caught"
    if report.is_too_low:
        summary += f", which is below the minimum of {report.min_score:g}"
    yield line(summary, "bold red" if report.exit_code else "bold yellow" if report.missed else "bold green")


def _missed(kind: KindResult, report: MutationReport) -> Iterator[Line]:
    yield line()
    yield ("missed ", "bold red"), (kind.kind, "bold"), (f": {kind.symptom}", None)
    if suggestion := next((each for each in report.suggestions if each.kind == kind.kind), None):
        yield from _suggestion(suggestion, "In")
    else:
        yield line(f"  {'' if kind.injected else 'No recorded case gives this fault a chance. '}{kind.advice}")


def _suggestion(suggestion: Suggestion, opening: str) -> Iterator[Line]:
    where = f"add to step {suggestion.step}" if suggestion.step else "add this last step and record the case again"
    yield line(f"  {opening} {suggestion.file}, {where}:")
    for index, (key, value) in enumerate(suggestion.add.items()):
        dash = "- " if suggestion.step is None and not index else "  "
        written = value if isinstance(value, str) and value.isalnum() else json.dumps(value, ensure_ascii=False)
        yield line(f"    {dash}{key}: {written}", "cyan")
