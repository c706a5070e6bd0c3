"""Annotations, which GitHub shows on the expectation's own line of a pull request."""

import os
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from pathlib import Path

from memcontract.base.commands import given_config
from memcontract.base.errors import Exit, Location, Problem
from memcontract.base.wording import listed
from memcontract.model.results import CaseResult, RunRecord
from . import summary, verdict
from .failure import open_findings
from .text import clip, for_log, step_number

MOST_ANNOTATIONS = 10
"""GitHub drops a step's errors, and its warnings, past this number."""

_IN_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_IN_PROPERTY = str.maketrans({"%": "%25", ":": "%3A", ",": "%2C"})


def _from_repository_root(file: str) -> str:
    """A suite's files are named from its own root, which is at or above the working folder, or `--config`."""
    here = Path.cwd() / (given_config() or "")
    found = next((folder / file for folder in (here, *here.parents) if os.path.isfile(folder / file)), None)  # noqa: PTH113
    workspace = Path(os.environ.get("GITHUB_WORKSPACE") or "").resolve()
    if found and (path := Path(os.path.normpath(found))).is_relative_to(workspace):
        return path.relative_to(workspace).as_posix()
    return file


def _annotation(level: str, title: str, message: Sequence[str], place: Location | None = None) -> str:
    properties = {"file": _from_repository_root(place.file), "line": place.line} if place and place.file else {}
    pairs = [(key, for_log(str(value))) for key, value in {**properties, "title": title}.items() if value]
    head = ",".join(f"{key}={value.translate(_IN_PROPERTY)}" for key, value in pairs)
    body = "\n".join(for_log(clip(text, 600)) for text in message if text)
    return f"::{level} {head}::{body.translate(_IN_MESSAGE)}\n"


def problem_annotations(problems: Sequence[Problem], level: str) -> str:
    return "".join(
        _annotation(level, "memcontract", [*problem.cause.split("\n"), problem.remedy or ""], problem.location)
        for problem in problems[:MOST_ANNOTATIONS]
    )


def _of_case(case: CaseResult, record: RunRecord) -> Iterator[str]:
    for finding in open_findings(summary.telling_sample(case, bool(record.gate))):
        title = f"{case.id} on {record.target}: {finding.kind} at step {step_number(finding.step, finding.part)}"
        nearest = f"Nearest miss: {finding.nearest}" if finding.nearest else ""
        message = [finding.message, nearest, summary.sample_tally(case)]
        yield _annotation("error", title, message, finding.location or Location(case.file))
    for ranking in record.gate.rankings if record.gate else ():
        if ranking.lost and ranking.case == case.id:
            title = f"{case.id} on {record.target}: ranking"
            yield _annotation(
                "error", title, [verdict.ranking_title(ranking), verdict.ranking_moves(ranking)], Location(case.file, 1)
            )


def _of_errors(record: RunRecord) -> Iterator[str]:
    files = {case.id: case.file for case in record.cases}
    for remark in summary.remarks(record):
        if remark.kind in ("failure", "error"):
            title = f"{listed(remark.cases, 3) or 'The suite'} on {record.target}: {remark.kind}"
            place = Location(files[remark.cases[0]], 1) if remark.cases else None
            yield _annotation("error", title, remark.text.split("\n"), place)


def run_annotations(record: RunRecord) -> str:
    end = summary.conclusion(record)
    if end.tone == "good":
        return ""
    level = "warning" if record.exit_code == Exit.OK else "error"
    remedy = record.gate.reasons[0].remedy if record.gate and record.gate.reasons else None
    outcome = _annotation(level, f"memcontract: {end.word}", [end.why, remedy or "", f"{end.counts} ({end.context})"])
    if level == "warning":
        return outcome
    # Every case gets its first finding shown before any gets a second.
    by_case = [_of_case(case, record) for case in summary.failing_cases(record)[:MOST_ANNOTATIONS]]
    in_turn = filter(None, chain.from_iterable(zip_longest(*by_case, _of_errors(record))))
    return outcome + "".join(islice(in_turn, MOST_ANNOTATIONS - 1))
