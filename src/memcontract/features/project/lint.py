"""`lint`: everything that can be found wrong with a suite without a service."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain

from memcontract.adapters.registry import reference_of
from memcontract.base.commands import command_line
from memcontract.base.errors import Location, NoVerdict, Problem, UsageError
from memcontract.base.files import read_text
from memcontract.base.wording import counted, listed, suggest
from memcontract.base.yaml_io import locate
from memcontract.cassettes.store import CassetteStore
from memcontract.checks.strangers import without_strangers
from memcontract.checks.wording.review import wording_problems
from memcontract.engine.baselines import BaselineStore
from memcontract.engine.sources import cassette_store
from memcontract.model.case import Case
from memcontract.model.history import History
from memcontract.model.transcript import Transcript
from memcontract.redaction.suite_files import secrets_in
from memcontract.suite.cases import metric_problems, place_in
from memcontract.suite.load import PACK, Suite, files_under, id_of
from .recorded_slice import meant_to_be_recorded
from .weak_cases import weaknesses


@dataclass
class Lint:
    cases: int = 0
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def lint(suite: Suite, target: str | None = None) -> Lint:
    found = Lint(len(suite.case_ids()))
    names = [suite.target(target)[0]] if target else list(suite.config.targets)
    cases = _read_everything(suite, found)
    for name in names:
        try:
            _lint_target(suite, name, cases, found)
        except UsageError as error:
            found.errors += error.at(suite.config_file.locate(("targets", name, "adapter")))
    for case in cases:
        found.warnings += [problem.at(place_in(case, problem.key)) for problem in weaknesses(case)]
        found.warnings += _wording(case, History())
        found.warnings += _unknown_targets(suite, case)
    if len(cases) == found.cases:  # a case that cannot be read may be the one that uses a file
        found.warnings += _unused_transcripts(suite, cases)
    found.warnings += [*_stray_files(suite), *_secrets(suite)]
    found.errors, found.warnings = list(dict.fromkeys(found.errors)), list(dict.fromkeys(found.warnings))
    return found


def _read_everything(suite: Suite, found: Lint) -> list[Case]:
    cases = []
    if not suite.case_ids():
        found.errors.append(Problem("there is no case in expectations/", "Write one as <id>.yaml."))
    for case_id in suite.case_ids():
        try:
            cases.append(suite.case(case_id))
        except UsageError as error:
            found.errors += error.problems
    for name in suite.transcript_files:
        try:
            suite.transcript(name)
        except UsageError as error:
            found.errors += error.problems
    return cases


def _lint_target(suite: Suite, name: str, cases: Sequence[Case], found: Lint) -> None:
    target = suite.target(name)[1]
    reference_of(target.adapter)
    found.errors += [problem for case in cases for problem in metric_problems(case, target)]
    _lint_baselines(BaselineStore(suite.root, name), cases, found)
    cassettes = cassette_store(suite, name)
    if not (suite.root / "cassettes" / name).is_dir():
        return  # this target is only ever run live
    taken = [case for case in cases if not case.skip_on(name)]
    taken = meant_to_be_recorded(taken, {case.id for case in taken if (suite.root / cassettes.file(case.id)).exists()})
    for case in taken:
        if isinstance(unusable := cassettes.fresh(case), NoVerdict):
            found.warnings.append(unusable.problems[0].at(Location(cassettes.file(case.id))))
        else:
            found.warnings += [problem for history in cassettes.histories(case) for problem in _wording(case, history)]
    found.warnings += _older_cassettes(cassettes, taken)
    if re.search("^<{7} ", cassettes.confirmations.text(), re.M):
        remedy = "Delete the marker lines, and keep either side or both."
        place = Location(cassettes.confirmations.file)
        found.warnings.append(Problem("this file has an unresolved merge conflict", remedy, place))


def _older_cassettes(cassettes: CassetteStore, cases: Sequence[Case]) -> Iterator[Problem]:
    """They are fresh, but lack what a newer check needs."""

    def again(ids: Sequence[str]) -> str:
        record = command_line("run", "--target", cassettes.name, "--record", cases=ids if len(ids) <= 5 else ())
        return f"Record again: {record}"

    if unnoted := {case.id: parts for case in cases if (parts := cassettes.unnoted(case))}:
        parts = list(dict.fromkeys(chain.from_iterable(unnoted.values())))
        cause = f"{counted(len(unnoted), 'older cassette')} would stay fresh after a change to {listed(parts)}"
        yield Problem(cause, again(list(unnoted)), Location(cassettes.file(next(iter(unnoted)))))
    for case in cases:
        if any(without_strangers(history) is not history for history in cassettes.histories(case)):
            cause = "this cassette holds the text of a shared memory that its case did not write"
            yield Problem(cause, again([case.id]), Location(cassettes.file(case.id)))


def _wording(case: Case, history: History) -> list[Problem]:
    return [problem.at(place_in(case, problem.key)) for problem in wording_problems(case, history)]


def _lint_baselines(store: BaselineStore, cases: Sequence[Case], found: Lint) -> None:
    for case in cases:
        try:
            baseline = store.read_all([case.id]).get(case.id)
        except UsageError as error:
            found.errors += error.problems
            continue
        if baseline and not baseline.names_its_findings and not case.skip_on(store.target):
            again = command_line("baseline", "--target", store.target, "--live", cases=[case.id])
            cause = "this baseline does not say how its samples failed, so the gate cannot see a new finding"
            found.warnings.append(Problem(cause, f"Store it again: {again}", Location(store.files[case.id])))


def _unknown_targets(suite: Suite, case: Case) -> Iterator[Problem]:
    for name in case.spec.targets:
        if name not in suite.config.targets:
            remedy = suggest(name, suite.config.targets)
            yield Problem(f"the config has no target `{name}`", remedy, place_in(case, ("targets", name)))


def _unused_transcripts(suite: Suite, cases: Sequence[Case]) -> Iterator[Problem]:
    used = {case.transcript_file for case in cases}
    added = {(case.transcript_file, name) for case in cases for name in case.added}
    for name, (file, *_) in suite.transcript_files.items():
        if file not in used:
            yield Problem("orphan: no case adds anything from this transcript", "Use it, or remove it.", Location(file))
            continue
        for conversation in suite.transcript(name)[1].conversations:
            if (file, conversation) not in added:
                place = locate(read_text(suite.root / file, file), file, ("conversations", conversation))
                yield Problem(f"the conversation `{conversation}` is never added", "Add it, or remove it.", place)


def _stray_files(suite: Suite) -> Iterator[Problem]:
    for folder in ("expectations", "transcripts"):
        for file in files_under(suite.root / folder):
            if not id_of(file) and (".yaml." in file.lower() or ".yml." in file.lower() or "." not in file):
                yield Problem(
                    "this file is not read", "To use it, end its name in .yaml.", Location(f"{folder}/{file}")
                )
    known = {*suite.case_ids(), *(id_of(file) for file in files_under(PACK / "expectations"))}
    for folder in ("cassettes", "baselines"):
        for file in files_under(suite.root / folder):
            target, _, rest = file.partition("/")
            case_id = (id_of(rest) or "").removesuffix(".http") or (
                id_of(rest.replace(".models.json", ".json").replace(".json", ".yaml")) or ""
            )
            if case_id and (target not in suite.config.targets or case_id not in known):
                owner = f"case `{case_id}`" if target in suite.config.targets else f"target `{target}`"
                yield Problem(
                    f"orphan: there is no {owner}",
                    "Move it or remove it.",
                    Location(f"{folder}/{file}"),
                )


def _secrets(suite: Suite) -> Iterator[Problem]:
    transcripts: dict[str, Transcript] = {}
    for name in suite.transcript_files:
        with suppress(UsageError):
            transcripts.update([suite.transcript(name)])
    indexes = (suite.expectation_files, suite.transcript_files)
    for file in [
        suite.config_file.path.name,
        *(file for index in indexes for files in index.values() for file in files),
    ]:
        with suppress(UsageError):  # a file that cannot be read is an error already
            yield from secrets_in(read_text(suite.root / file, file), file, transcripts.get(file))
