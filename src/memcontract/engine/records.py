"""Run records on disk."""

from pathlib import Path

from memcontract.base.files import MB, write_atomic
from memcontract.model.results import RunRecord

from .json_files import read_json

_LARGEST = 1000 * MB
_REMEDY = "Name a file that `--json` wrote."


def record_text(record: RunRecord) -> str:
    return record.model_dump_json(exclude_none=True) + "\n"


def write_record(record: RunRecord, path: Path) -> None:
    write_atomic(path, record_text(record))


def read_record(path: Path) -> RunRecord:
    return read_json(path, str(path), _LARGEST, RunRecord, "a run record", _REMEDY)
