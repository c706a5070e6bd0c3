"""A target's `confirmed.jsonl`: which cassettes were found to hold under other files than those that they name.

When a `watch` file is edited and a case behaves as before, its cassette is left alone and a line here says so. Each
line is true by itself, since it names the cassette's data and the files by their digests. So no merge of two branches'
lines can vouch for a mix of files that neither recorded, and a line that is lost only makes a cassette stale.
"""

import json
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from pydantic import Field

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import RECORDING_LIMIT, WriteError, read_text, state_folder, write_atomic
from memcontract.model.base import Record, digest
from memcontract.model.validation import check_version
from .format import VERSION

FILE_NAME = "confirmed.jsonl"


class Deployment(Record):
    """What a case was recorded under, apart from its own steps and the target's settings."""

    identity: str | None = None
    files: dict[str, str] = Field(default_factory=dict)
    """Digests of the `watch` files and of the other files that the target uses, named as parts of a fingerprint."""

    @property
    def name(self) -> str:
        return digest([self.identity, self.files])


_Confirmed = dict[str, list[tuple[str, str]]]
"""For each case, the checksum of a cassette with the name of a deployment. A merge may leave several."""
_Contents = tuple[_Confirmed, dict[str, Deployment]]


class Confirmations:
    def __init__(self, root: Path, target: str) -> None:
        self.file = f"cassettes/{target}/{FILE_NAME}"
        self._root, self._path = root, root / self.file
        self._contents: _Contents | None = None
        self._written: tuple[str, _Contents] | None = None

    def text(self) -> str:
        with suppress(UsageError):
            return read_text(self._path, self.file, RECORDING_LIMIT)
        return ""

    def of(self, case_id: str, checksum: str) -> list[Deployment]:
        """Raises `UnknownFormat` if a later release wrote the file."""
        confirmed, deployments = self._contents = self._contents or _parse(self.text(), self.file)
        return [deployments[name] for each, name in confirmed.get(case_id, ()) if each == checksum]

    def note(self, case_id: str, checksum: str, deployment: Deployment | None) -> None:
        """None is for a cassette that itself names the right deployment."""
        if self.of(case_id, checksum) == ([deployment] if deployment else []):
            return
        from filelock import FileLock  # replaying has no use for it

        try:
            with FileLock(state_folder(self._root) / "confirmed.lock"):  # shards may be recorded side by side
                self._replace(case_id, checksum, deployment)
        except OSError as error:
            raise WriteError(f"cannot write {self._path}: {error.strerror}") from None

    def _replace(self, case_id: str, checksum: str, deployment: Deployment | None) -> None:
        confirmed, deployments = self._on_disk()
        confirmed = {case: entries for case, entries in confirmed.items() if case != case_id}
        if deployment:
            confirmed[case_id] = [(checksum, deployment.name)]
            deployments = deployments | {deployment.name: deployment}
        text = _dump(confirmed, deployments)
        if confirmed:
            write_atomic(self._path, text)
        else:
            self._path.unlink(missing_ok=True)
        self._contents = confirmed, deployments
        self._written = text, self._contents

    def _on_disk(self) -> _Contents:
        """Without the cases whose cassettes are gone."""
        text = self.text()
        if self._written and self._written[0] == text:
            return self._written[1]
        confirmed, deployments = _parse(text, self.file)
        left = {case: each for case, each in confirmed.items() if (self._path.parent / f"{case}.yaml").is_file()}
        return left, deployments


def _dump(confirmed: _Confirmed, deployments: dict[str, Deployment]) -> str:
    used = sorted({name for entries in confirmed.values() for _, name in entries})
    lines = [
        json.dumps({"version": VERSION}),
        *(json.dumps({"deployment": name} | deployments[name].model_dump(exclude_defaults=True)) for name in used),
        *(
            json.dumps({"case": case_id, "checksum": checksum, "under": name})
            for case_id in sorted(confirmed)
            for checksum, name in confirmed[case_id]
        ),
    ]
    return "\n".join(lines) + "\n"


@lru_cache(maxsize=1)  # under pytest, each case opens the file anew
def _parse(text: str, file: str) -> _Contents:
    """A line that cannot be read, such as a conflict marker, says nothing."""
    entries: dict[tuple[str, str, str], None] = {}
    deployments = {}
    for line in text.split("\n"):
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            data = json.loads(line)
            if "version" in data:
                check_version(data, lambda: Location(file), newest=VERSION)
            elif "deployment" in data:
                deployment = Deployment.model_validate(data)
                deployments[deployment.name] = deployment
            else:
                entries[str(data["case"]), str(data["checksum"]), str(data["under"])] = None
    confirmed: _Confirmed = {}
    for case_id, checksum, name in entries:
        if name in deployments:
            confirmed.setdefault(case_id, []).append((checksum, name))
    return confirmed, deployments
