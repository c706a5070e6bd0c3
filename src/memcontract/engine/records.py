"""Run records on disk, and the reader of all JSON files that memcontract itself wrote."""

import json
import re
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import MB, read_text
from memcontract.model.results import RunRecord
from memcontract.model.validation import check_version, explain

M = TypeVar("M", bound=BaseModel)

_LARGEST = 1000 * MB
_REMEDY = "Name a file that `--json` wrote."


def record_text(record: RunRecord) -> str:
    return record.model_dump_json(exclude_none=True) + "\n"


def read_record(path: Path) -> RunRecord:
    return read_json(path, str(path), _LARGEST, RunRecord, "a run record", _REMEDY)


def read_json(path: Path, name: str, limit: int, model: type[M], what: str, remedy: str) -> M:
    """Messages call the file `name`, and say that it is not `what`."""
    try:
        text = read_text(path, name, limit)
        data = json.loads(text)
    except UsageError as error:
        problem = error.problems[0]
        raise UsageError(problem.cause, remedy, problem.location) from None
    except json.JSONDecodeError as error:
        conflict = re.search(r"^<{7} ", text, re.MULTILINE)
        cause = "this file has an unresolved merge conflict" if conflict else f"this is not JSON: {error.msg.lower()}"
        raise UsageError(cause, remedy, Location(name, error.lineno)) from None
    except (RecursionError, ValueError):
        raise UsageError(f"this is not {what}", remedy, Location(name)) from None
    check_version(data, lambda: Location(name))
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise UsageError(f"this is not {what}: {explain(error, model)[0].cause}", remedy, Location(name)) from None
