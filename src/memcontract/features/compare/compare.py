"""`report --diff`: finds two sets of recordings, pairs their cases, and compares them."""

import os
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from memcontract.base.errors import UsageError
from memcontract.base.files import RECORDING_LIMIT, decode, read_bytes
from memcontract.base.revisions import files_at, from_here, is_revision
from memcontract.base.wording import counted, listed
from memcontract.cassettes.fingerprint import changes
from memcontract.cassettes.format import parse_cassette
from memcontract.engine.records import read_record
from memcontract.engine.results import case_result
from memcontract.model.events import Listener, ignore
from memcontract.model.history import History
from memcontract.model.results import CaseResult, StepSummary
from memcontract.report.failure import step_title
from memcontract.report.states import state_name
from memcontract.steps.syntax import step_type
from memcontract.suite.documents import YAML_SUFFIXES
from memcontract.suite.load import Suite, files_under, load_suite
from .differences import Difference, differences
from .output import CaseDiff, Diff
from .rewrites import Rewrites, local_judge_of

_WHAT_FITS = "Name a run record, a cassette, a folder of cassettes, a git revision, or REVISION:PATH."


@dataclass(frozen=True)
class _Recording:
    histories: Sequence[History]
    inputs: Mapping[str, str] | None = None
    identity: str | None = None
    outcome: str | None = None
    steps: Sequence[StepSummary] = ()


@dataclass(frozen=True)
class _Stored:
    """A cassette. It is parsed only if its bytes differ from the other side's."""

    data: bytes
    name: str = field(compare=False)

    def read(self) -> _Recording:
        cassette = parse_cassette(decode(self.data, self.name), self.name)
        return _Recording(cassette.samples, cassette.fingerprint, cassette.identity)


@dataclass(frozen=True)
class _Side:
    cases: Mapping[str, _Stored | _Recording]
    """A single cassette has the id ""."""
    path: str
    target: str | None = None
    """Of a run record."""


def compare(old: str, new: str | None = None, config: Path | None = None, listener: Listener = ignore) -> Diff:
    """Without `new`, `old` is in git, and is compared with the same files in the working tree."""
    suite = _suite_if_any(config)
    before = _side(old, suite)
    if new is None and os.path.exists(old):  # noqa: PTH110
        raise UsageError(f"there is nothing to compare {old} with", f"Name the new one too, or write HEAD:{old}.")
    after = _side(new, suite) if new is not None else _on_disk(before.path) or _Side({}, before.path)
    was, now = _paired(before, after)
    if not was and not now:
        raise UsageError(f"there is no recording in {old}" + (f" or in {new}" if new else ""), _WHAT_FITS)
    rewrites = Rewrites(local_judge_of(suite, listener))
    found = [_of_case(id, was.get(id), now.get(id), suite, rewrites) for id in sorted({*was, *now})]
    changed = [case for case in found if case]
    return Diff(changed, len(found) - len(changed), rewrites.caveat)


def _suite_if_any(config: Path | None) -> Suite | None:
    try:
        return load_suite(config)
    except UsageError:
        if config:
            raise
        return None


def _is_cassette(name: str) -> bool:
    return name.endswith(".yaml") and not name.endswith(".http.yaml")


def _side(source: str, suite: Suite | None) -> _Side:
    if side := _on_disk(source):
        return side
    revision, colon, path = source.partition(":")
    if not revision or not is_revision(revision):
        raise UsageError(
            f"`{source}` is neither a file nor a git revision", f"{_WHAT_FITS} A shallow clone lacks most."
        )
    if colon:
        path = from_here(revision, path)
    else:
        path = Path(os.path.relpath(suite.root / "cassettes" if suite else "cassettes")).as_posix()
    files = files_at(revision, path, _is_cassette, RECORDING_LIMIT)
    if files is None and colon and not os.path.exists(path):  # noqa: PTH110
        raise UsageError(f"there is no {path} in {revision}", _WHAT_FITS)
    return _of_files(files or {}, path, f"{revision}:{path}")


def _on_disk(source: str) -> _Side | None:
    path = Path(source)
    if not os.path.exists(source):  # noqa: PTH110
        return None
    if path.is_dir():
        names = filter(_is_cassette, files_under(path))
        return _of_files({n: read_bytes(path / n, str(path / n), RECORDING_LIMIT) for n in names}, source, source)
    if path.suffix.lower() in YAML_SUFFIXES:
        return _of_files({"": read_bytes(path, source, RECORDING_LIMIT)}, source, source)
    record = read_record(path)
    return _Side({case.id: _of_result(case, record.identity) for case in record.cases}, source, record.target)


def _of_files(files: Mapping[str, bytes], path: str, label: str) -> _Side:
    if path.endswith(".http.yaml"):
        raise UsageError(f"{label} holds HTTP exchanges", f"Name the history beside it: {path[:-10]}.yaml.")
    if "" in files and not path.lower().endswith(YAML_SUFFIXES):
        raise UsageError(f"{label} is not a cassette", "For a run record in git, save it with `git show` first.")
    stored = {n.removesuffix(".yaml"): _Stored(data, f"{label}/{n}".rstrip("/")) for n, data in files.items()}
    return _Side(stored, path)


def _of_result(case: CaseResult, identity: str | None) -> _Recording:
    histories = [sample.history for sample in case.samples] or [History(error=case.reason)]
    return _Recording(histories, None, identity, case.outcome, case.steps)


def _paired(*sides: _Side) -> list[Mapping[str, _Stored | _Recording]]:
    """A single cassette is compared with the other single one, or with the case of its name."""
    singles = [side for side in sides if "" in side.cases]
    if not singles:  # a run record meets its own target's folder of cassettes
        target = next((side.target for side in sides if side.target), None)
        return [side.cases if side.target else _under(f"{target}/", side) or side.cases for side in sides]
    name = Path(os.path.relpath(singles[-1].path)).with_suffix("").as_posix()
    known = [id for side in sides for id in side.cases if id and f"/{name}".endswith(f"/{id}")]
    id = max(known, key=len, default=name)
    return [{id: case} if (case := side.cases.get("") or side.cases.get(id)) else {} for side in sides]


def _under(folder: str, side: _Side) -> Mapping[str, _Stored | _Recording]:
    return {id.removeprefix(folder): case for id, case in side.cases.items() if id.startswith(folder)}


def _of_case(
    id: str, old: _Stored | _Recording | None, new: _Stored | _Recording | None, suite: Suite | None, rewrites: Rewrites
) -> CaseDiff | None:
    if old == new:
        return None
    if old is None or new is None:
        return CaseDiff(id, ["is newly recorded" if new else "is no longer recorded"])
    before, after = (side.read() if isinstance(side, _Stored) else side for side in (old, new))
    steps = {(step.step, step.part): step for step in after.steps or before.steps or _steps_in_suite(id, suite)}
    listings = {key for key, step in steps.items() if step_type(step.verb).shows == "listing"}
    from_first = partial(differences, before.histories[0], listings=listings)
    found, notes = from_first(after.histories[0], rewrites=rewrites), list(_notes(before, after, from_first))
    if not found and not notes:
        return None
    return CaseDiff(id, [*_causes(before, after), *notes], found, {key: step_title(steps[key]) for key in steps})


def _causes(old: _Recording, new: _Recording) -> Iterator[str]:
    if old.inputs and new.inputs and (changed := changes(old.inputs, new.inputs)):
        yield f"since the old recording, {listed(changed, 4)}"
    if old.identity and new.identity and old.identity != new.identity:
        yield f"the deployment was {old.identity}, and is {new.identity}"


def _notes(old: _Recording, new: _Recording, from_first: Callable[[History], list[Difference]]) -> Iterator[str]:
    if old.outcome and new.outcome and old.outcome != new.outcome:
        yield f"the outcome was {state_name(old.outcome)}, and is {state_name(new.outcome)}"
    if len(old.histories) != len(new.histories):
        yield f"has {counted(len(new.histories), 'sample')} instead of {len(old.histories)}"
    was, now = (Counter(tuple(from_first(h)) for h in side.histories[1:]) for side in (old, new))
    if unlike := min((now - was).total(), (was - now).total()):
        yield f"{unlike} of the later samples changed; the first is compared here"


def _steps_in_suite(name: str, suite: Suite | None) -> Sequence[StepSummary]:
    """A cassette does not say what its steps asked, so titles come from the case, as it is now."""
    parts = name.split("/")
    for id in ("/".join(parts[start:]) for start in range(len(parts))):
        if suite and id in suite.expectation_files:
            try:
                return case_result(suite.case(id), (), "").steps
            except UsageError:
                break
    return ()
