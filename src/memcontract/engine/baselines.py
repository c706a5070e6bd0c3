"""One target's baseline on disk."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from memcontract.base.commands import command_line
from memcontract.base.errors import Problem, UnknownFormat, UsageError
from memcontract.base.files import RECORDING_LIMIT, WriteError, read_text, state_folder, write_atomic
from memcontract.model.baseline import CaseBaseline
from memcontract.suite.load import files_under
from .records import read_json

_WIDTH = 100
_COPY = re.compile(r"(?:^|[\W_])(?:copy|bak|backup|old|orig)(?:[\W_]*\d*\)?$| of )|\(\d+\)$", re.I)


class BaselineStore:
    def __init__(self, root: Path, target: str) -> None:
        self.root, self.target = root, target
        self.folder = f"baselines/{target}"

    @cached_property
    def files(self) -> dict[str, str]:
        """By case id, as they were when first asked for."""
        names = (name for name in files_under(self.root / self.folder) if name.endswith(".json"))
        return {unicodedata.normalize("NFC", name.removesuffix(".json")): f"{self.folder}/{name}" for name in names}

    def read_all(self, ids: Iterable[str], *, skip_damaged: bool = False) -> dict[str, CaseBaseline]:
        """The baseline of each of these cases that has one."""
        baselines: dict[str, CaseBaseline] = {}
        problems: list[Problem] = []
        for case_id in (case_id for case_id in ids if case_id in self.files):
            try:
                baselines[case_id] = self._read(case_id)
            except UsageError as error:
                problems += () if skip_damaged and not isinstance(error, UnknownFormat) else error.problems
        if problems:
            raise UsageError(problems)
        return baselines

    def _read(self, case_id: str) -> CaseBaseline:
        file = self.files[case_id]
        again = command_line("baseline", "--target", self.target, "--live", "--accept-drop", cases=[case_id])
        remedy = f"Restore it from git. To replace it with whatever the case does now: `{again}`."
        return read_json(self.root / file, file, RECORDING_LIMIT, CaseBaseline, "a baseline", remedy)

    def _readable(self, case_id: str) -> CaseBaseline | None:
        with suppress(UsageError):
            return self._read(case_id)
        return None

    def of_removed_cases(self, case_ids: Collection[str]) -> dict[str, CaseBaseline]:
        """The files that `baseline` wrote for cases that are gone. Whatever else lies in the folder is not ours."""
        known = set(case_ids)
        spare = {name: old for name in self.files if name not in known and (old := self._readable(name))}
        unnamed = {name for name, old in spare.items() if old.case is None}
        in_use = {old.fingerprint for name in known if unnamed and name in self.files and (old := self._readable(name))}

        def looks_like_a_copy(name: str) -> bool:
            named_so = _COPY.search(name) and any(case_id in name for case_id in known)
            return (
                bool(named_so)
                or spare[name].fingerprint in in_use
                or not (self.root / "expectations" / name).parent.is_dir()
            )

        return {
            name: old
            for name, old in sorted(spare.items())
            if (not looks_like_a_copy(name) if name in unnamed else old.case == name)
        }

    def write(self, case_id: str, baseline: CaseBaseline) -> None:
        if case_id in self.files and self._readable(case_id) == baseline:
            return  # an older file that lacks nothing but its id gives no diff
        named = baseline.model_copy(update={"case": case_id})
        data = {"version": baseline.version} | named.model_dump(mode="json", exclude_defaults=True)
        write_atomic(self.root / self.files.get(case_id, f"{self.folder}/{case_id}.json"), _laid_out(data) + "\n")

    def remove(self, case_id: str) -> None:
        """A file that does not name its case may yet be someone's copy, so it is set aside."""
        if (old := self._readable(case_id)) and old.case is None:
            file = self.files[case_id]
            write_atomic(state_folder(self.root) / "removed" / file, read_text(self.root / file, file, RECORDING_LIMIT))
        try:
            (self.root / self.files[case_id]).unlink(missing_ok=True)
        except OSError as error:
            raise WriteError(f"cannot remove {self.files[case_id]}: {error.strerror}") from None


def _laid_out(value: object, depth: int = 0) -> str:
    """JSON in which whatever fits on a line keeps to one."""
    flat = json.dumps(value, ensure_ascii=False)
    indent = "  " * depth
    if not isinstance(value, dict | list) or (depth and len(flat) + len(indent) <= _WIDTH):
        return flat
    if isinstance(value, list) and not any(isinstance(item, dict | str) for item in value):
        return flat
    if isinstance(value, list):
        items = [_laid_out(item, depth + 1) for item in value]
    else:
        items = [f"{json.dumps(key, ensure_ascii=False)}: {_laid_out(item, depth + 1)}" for key, item in value.items()]
    return f"{flat[0]}\n" + ",\n".join(f"{indent}  {item}" for item in items) + f"\n{indent}{flat[-1]}"
