"""The samples of a baseline that is under way, saved one by one so that `--resume` loses none."""

from pathlib import Path

from pydantic import ValidationError

from memcontract.base.files import WriteError, state_folder
from memcontract.cassettes.fingerprint import case_fingerprint
from memcontract.model.base import FORMAT_VERSION, Record, digest
from memcontract.model.baseline import Setup
from memcontract.model.case import Case
from memcontract.model.results import Sample


class _Entry(Record):
    version: int = FORMAT_VERSION
    origin: str
    """A digest of all that the sample depends on."""
    sample: Sample


class Journal:
    """One file for each case, so that baselines of other slices and shards can be under way at the same time."""

    def __init__(self, root: Path, target: str, setup: Setup) -> None:
        self._root, self._target = root, target
        self._setup = setup.model_dump(mode="json", exclude=None if setup.details else {"details"})
        self._origins: dict[str, str] = {}

    def _path(self, case: Case) -> Path:
        return self._root / ".memcontract" / "baseline" / self._target / f"{case.id}.jsonl"

    def _origin(self, case: Case) -> str:
        if case.id not in self._origins:
            self._origins[case.id] = digest([self._setup, case_fingerprint(case), case.pending_on(self._target)])
        return self._origins[case.id]

    def resume(self, case: Case) -> list[Sample]:
        """The saved samples that are still of this case and this setup."""
        path, samples = self._path(case), []
        for line in path.read_bytes().splitlines() if path.is_file() else ():
            try:
                entry = _Entry.model_validate_json(line)
            except ValidationError:
                continue  # a kill can cut the last line short
            if entry.version == FORMAT_VERSION and entry.origin == self._origin(case):
                samples.append(entry.sample)
        return samples

    def add(self, case: Case, sample: Sample) -> None:
        line = _Entry(origin=self._origin(case), sample=sample).model_dump_json(exclude_none=True)
        path = self._path(case)
        state_folder(self._root)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as out:
                out.write(f"\n{line}")  # the break comes first, in case the line before was cut short
        except OSError as error:
            raise WriteError(f"cannot write {path}: {error.strerror}") from None

    def discard(self, case: Case) -> None:
        self._path(case).unlink(missing_ok=True)
