"""`mutate`: judge a suite's histories again, with faults in them."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from memcontract.base.errors import NoVerdict, UsageError
from memcontract.base.wording import suggest
from memcontract.cassettes.fingerprint import case_parts, requests_fingerprint
from memcontract.checks.outcome import judge
from memcontract.engine.records import read_record
from memcontract.engine.results import case_result
from memcontract.engine.run import run_suite
from memcontract.model.case import Case
from memcontract.model.events import Listener, ignore
from memcontract.model.history import History
from memcontract.model.results import CaseResult, RunRecord, Selection
from memcontract.suite.load import Suite
from .judging import MutantJudge
from .kinds import KINDS, Kind
from .result import MutationReport
from .score import score
from .trial import PassingCase

_NO_LISTING = (
    "the target cannot list memories, so most faults of an add cannot be injected, whatever the cases say. "
    "Give it a `list`, or choose the other faults with --fault."
)


def mutate(
    suite: Suite,
    selection: Selection | None = None,
    *,
    target: str | None = None,
    record_file: Path | None = None,
    live: bool = False,
    faults: Sequence[str] = (),
    min_score: float | None = None,
    listener: Listener = ignore,
) -> MutationReport:
    """The histories come from `record_file`, from one live run, or else from the cassettes."""
    kinds = _chosen(faults)
    if record_file:
        record = read_record(record_file)
        if target not in (None, record.target):
            raise UsageError(f"{record_file} is a run of `{record.target}`, not of `{target}`", "Leave out --target.")
        suite = Suite(suite.config_file, pack=suite.pack or record.pack)
        selection = record.selection if selection in (None, Selection()) else selection
    else:
        record = run_suite(suite, selection, target=target, mode="live" if live else "replay", listener=listener)
    with closing(MutantJudge(suite, listener, online=live)) as verdicts:
        passing_cases, left_out, unjudged = _sort_cases(suite, suite.select(selection), record, verdicts)
        if not passing_cases:
            case, reason = next(iter(left_out.items()))
            raise NoVerdict(f"no case passes without a fault, so there is nothing to inject one into\n{case}: {reason}")
        report = score(passing_cases, kinds, record.target, listener)
    errors = [f"{unjudged} of the cases had no verdict, so the score covers only the others"] if unjudged else []
    errors += [*verdicts.errors, *record.errors]
    warnings = [*verdicts.warnings, *([_NO_LISTING] if all(map(_hides_writes, passing_cases)) else [])]
    news = {"min_score": min_score, "left_out": left_out, "errors": tuple(errors), "warnings": tuple(warnings)}
    return report.model_copy(update=news)


def _hides_writes(passing: PassingCase) -> bool:
    writes = [record for record in passing.history.steps if record.status == "completed"]
    return bool(writes) and not any(record.complete or record.memories for record in writes)


def _chosen(names: Sequence[str]) -> list[Kind]:
    known = [kind.name for kind in KINDS]
    for name in names:
        if name not in known:
            raise UsageError(f"`mutate` has no fault `{name}`", suggest(name, known))
    return [kind for kind in KINDS if not names or kind.name in names]


def _sort_cases(
    suite: Suite, cases: Sequence[Case], record: RunRecord, verdicts: MutantJudge
) -> tuple[list[PassingCase], dict[str, str], int]:
    """The cases that can show a fault; why each of the others cannot; and how many of those had an error."""
    name, target = suite.target(record.target)
    results = {result.id: result for result in record.cases}
    passing_cases, left_out, unjudged = [], {}, 0
    for case in cases:
        requests = requests_fingerprint(case_parts(case, target, suite.config))
        histories = _histories(case, results.get(case.id), requests)
        samples = [judge(case, verdicts.added_to(case, history), name, target) for history in histories]
        if usable := next((sample for sample in samples if sample.outcome in ("passed", "pending")), None):
            passing_cases.append(PassingCase(case, usable.history, name, target, verdicts))
        else:
            first = samples[0]
            left_out[case.id] = f"{first.outcome}: {first.reason or first.findings[0].message}"
            unjudged += first.outcome == "error"
    return passing_cases, left_out, unjudged


def _histories(case: Case, result: CaseResult | None, requests: str) -> list[History]:
    """Assertions may have been edited since the run, but not what was sent."""
    if not result or not result.samples:
        return [History(error=(result and result.reason) or "the run record has no sample of it")]
    if result.requests not in ("", requests) or result.steps != case_result(case, (), "").steps:
        return [History(error="its steps or messages have changed since the run record was written")]
    return [sample.history for sample in result.samples]
