"""One target's baseline on disk."""

import json
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from memcontract.base.commands import command_line
from memcontract.base.errors import Problem, UnknownFormat, UsageError
from memcontract.base.files import RECORDING_LIMIT, write_atomic
from memcontract.model.baseline import CaseBaseline
from memcontract.suite.load import files_under
from .records import read_json

_WIDTH = 100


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
        again = command_line("baseline", "--target", self.target, "--live", cases=[case_id])
        remedy = f"Restore it from git, or store it again: `{again}`."
        return read_json(self.root / file, file, RECORDING_LIMIT, CaseBaseline, "a baseline", remedy)

    def write(self, case_id: str, baseline: CaseBaseline) -> None:
        data = {"version": baseline.version} | baseline.model_dump(mode="json", exclude_defaults=True)
        write_atomic(self.root / self.files.get(case_id, f"{self.folder}/{case_id}.json"), _laid_out(data) + "\n")

    def remove(self, case_id: str) -> None:
        (self.root / self.files[case_id]).unlink(missing_ok=True)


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
