"""Run records on disk."""

from __future__ import annotations

import json
from pathlib import Path

from pydantic import ValidationError

from memcontract.errors import Location, UsageError
from memcontract.files import MB, read_text, write_atomic
from memcontract.model.results import RunRecord
from memcontract.model.validation import check_version, explain

_LARGEST = 1000 * MB
_REMEDY = "Name a file that `--json` wrote."


def record_text(record: RunRecord) -> str:
    return record.model_dump_json(exclude_none=True) + "\n"


def write_record(record: RunRecord, path: Path) -> None:
    write_atomic(path, record_text(record))


def read_record(path: Path) -> RunRecord:
    name = str(path)
    try:
        data = json.loads(read_text(path, name, _LARGEST))
    except json.JSONDecodeError as error:
        raise UsageError(f"this is not JSON: {error.msg.lower()}", _REMEDY, Location(name, error.lineno)) from None
    except (RecursionError, ValueError):
        raise UsageError("this is not a run record", _REMEDY, Location(name)) from None
    check_version(data, lambda: Location(name))
    try:
        return RunRecord.model_validate(data)
    except ValidationError as error:
        fault = explain(error, RunRecord)[0]
        raise UsageError(f"this is not a run record: {fault.cause}", _REMEDY, Location(name)) from None
