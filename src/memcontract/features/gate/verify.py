"""`verify`: does a gate's verdict vouch for the config as it is now? It reads files, and calls nothing."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from memcontract.base.errors import Exit, Location, Problem, UsageError
from memcontract.base.wording import counted, listed
from memcontract.cassettes.fingerprint import case_fingerprint
from memcontract.engine.records import read_record
from memcontract.engine.setup_details import UNSET, access_details, is_variable
from memcontract.engine.setups import changed_details, current_setup, differences, setup_of
from memcontract.model.base import digest
from memcontract.model.case import Case
from memcontract.model.results import RunRecord
from memcontract.model.verdict import Verdict
from memcontract.report.text import duration
from memcontract.suite.load import Suite

_COMPARED = ("unchanged", "flaky", "fixed", "pending")
_AGAIN = "Run the gate again, with --live."


@dataclass(frozen=True)
class Verification:
    exit_code: Exit
    summary: str
    problems: tuple[Problem, ...] = ()
    warnings: tuple[Problem, ...] = ()


def verify(suite: Suite, path: Path, target: str | None = None, max_age: float | None = None) -> Verification:
    """`target` is the one that the verdict must be about, and `max_age` is in seconds."""
    record = read_record(path)
    if not (gate := record.gate):
        raise UsageError("this record has no verdict", "Name a file that `gate --json` wrote.", Location(str(path)))
    name = suite.target(target or record.target)[0]
    if name != record.target:
        problems = [Problem(f"the verdict is about `{record.target}`, not `{name}`")]
    else:
        problems = [*_not_a_pass(record, gate), *_outdated(suite, record, gate), *_too_old(record, max_age)]
    if problems:
        code = Exit.FAILED if gate.verdict == "regressed" else Exit.NO_VERDICT
        return Verification(code, f"NOT VERIFIED: {path} does not vouch for `{name}` as it is now.", tuple(problems))
    compared = sum(case.label in _COMPARED for case in gate.cases)
    files = f"these `watch` files: {listed(list(record.watch))}" if record.watch else "these options"
    summary = f"VERIFIED: `{name}` passed live in {counted(compared, 'case')} against {gate.against or 'its baseline'}"
    return Verification(Exit.OK, f"{summary}, with {files}.", warnings=tuple(_cautions(record, gate)))


def rule_digests(suite: Suite, target: str, cases: Iterable[Case]) -> dict[str, str]:
    """What decides a verdict besides the samples: a pass under a wider margin says nothing about this one."""
    config = suite.config
    rules = {
        "[gate]": digest(config.gate.model_dump(exclude_defaults=True, exclude={"budget"})),
        "[thresholds]": digest({name: bounds.model_dump() for name, bounds in config.thresholds.items()}),
        "whether there is a [judge]": digest(config.judge is not None),
    }
    for case in cases:
        pending = [entry.model_dump(exclude_defaults=True, exclude={"reason"}) for entry in case.pending_on(target)]
        critical = [case.spec.critical, *(bool(getattr(action.step, "critical", False)) for action in case.actions)]
        floors = sorted(set(case.tags) & set(config.gate.tag_floors))
        marks = [pending, bool(case.skip_on(target)), critical, floors]
        rules[f"`pending`, `skip`, `critical` or a floor's tag in {case.id}"] = digest(marks)
    return rules


def _not_a_pass(record: RunRecord, gate: Verdict) -> Iterator[Problem]:
    if gate.verdict != "passed":
        yield Problem("\n".join([f"the verdict is `{gate.verdict}`", *(reason.message for reason in gate.reasons)]))
    elif record.errors:
        yield Problem(f"the run certifies nothing: {record.errors[0]}", _AGAIN)
    elif not _hangs_together(record, gate):
        yield Problem("the file says `passed`, but its own findings do not bear that out", _AGAIN)
    if record.mode not in ("live", "record"):
        yield Problem("the verdict comes from cassettes, not from the live service", _AGAIN)
    if not record.selection.is_whole or gate.answers or record.pack:
        yield Problem("the verdict is about a part of the suite", "Gate it without ids, --tag, --shard and --answers.")


def _hangs_together(record: RunRecord, gate: Verdict) -> bool:
    drawn = {case.id for case in record.cases if case.samples}
    return (
        {reason.verdict for reason in gate.reasons} == {"passed"}
        and not (gate.broken or gate.needs)
        and not any(sample.is_grave for case in record.cases for sample in case.samples)
        and all(
            case.id in drawn if case.label in _COMPARED else case.label in ("skipped", "removed") for case in gate.cases
        )
        and {case.id for case in record.cases} <= {case.id for case in gate.cases}
        and any(case.candidate and case.candidate.passed for case in gate.cases)
    )


def _outdated(suite: Suite, record: RunRecord, gate: Verdict) -> Iterator[Problem]:
    now = current_setup(suite, record.target, offline=True)
    if not now.watch and "options" not in now.settings:
        cause = f"`{record.target}` has no `watch` files, so no verdict can say which config it tested"
        yield Problem(cause, "List the files that you deploy under `watch`.")
    cases = [case for case in suite.cases(suite.case_ids()) if not case.asks_model]
    changed = [
        *differences([setup_of(record)], now),
        *changed_details(record.access, access_details(suite.target(record.target)[1], offline=True)),
        *changed_details(gate.rules, rule_digests(suite, record.target, cases)),
    ]
    if changed:
        yield Problem(f"changed since the verdict: {listed(list(dict.fromkeys(changed)))}", _AGAIN)
    if record.selection.is_whole and not gate.answers:
        tested = {case.id: case.fingerprint for case in record.cases}
        if untested := [case.id for case in cases if tested.get(case.id) != case_fingerprint(case)]:
            yield Problem(f"cases were added or edited since the verdict: {listed(untested)}", _AGAIN)


def _too_old(record: RunRecord, max_age: float | None) -> Iterator[Problem]:
    if max_age is None:
        return
    if record.started is None:
        yield Problem("the verdict has no date", _AGAIN)
    elif (age := datetime.now(UTC).timestamp() - record.started.timestamp()) > max_age:
        yield Problem(f"the verdict is {duration(age)} old, and --max-age is {duration(max_age)}", _AGAIN)


def _cautions(record: RunRecord, gate: Verdict) -> Iterator[Problem]:
    if not record.watch:
        yield Problem("the target has no `watch` files, so only its settings were checked")
    if not gate.rules:
        yield Problem("the verdict is an older file, so variables and settings such as `sort_key` were not checked")
    recorded = (
        name for name, value in (record.details | record.access).items() if is_variable(name) and value != UNSET
    )
    if unset := [name for name in recorded if not os.environ.get(name.strip("${}"))]:
        yield Problem(f"these variables are not set here, so their values were not checked: {listed(unset)}")
    if skipped := [case.id for case in gate.cases if case.label == "skipped"]:
        yield Problem(f"the gate skipped: {listed(skipped)}")
    yield from (Problem(f"the gate warned: {warning}") for warning in gate.warnings)
