"""Run records on disk, and the reader of all JSON files that memcontract itself wrote."""

import json
import re
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import MB, read_text
from memcontract.model.listings import LONG_LISTING, SHORT_LISTINGS, histories_in, shorten_listings
from memcontract.model.results import RunRecord
from memcontract.model.validation import check_version, explain

M = TypeVar("M", bound=BaseModel)

_LARGEST = 1000 * MB
_REMEDY = "Name a file that `--json` wrote."


def record_text(record: RunRecord) -> str:
    """Format 2 differs only in how it stores long listings, so a record that has none stays in format 1."""
    text = record.model_dump_json(exclude_none=True)
    steps = (step for case in record.cases for sample in case.samples for step in sample.history.steps)
    if any(len(step.memories or ()) >= LONG_LISTING for step in steps):
        data = json.loads(text)
        if sum(map(shorten_listings, histories_in(data))):
            text = json.dumps(data | {"version": SHORT_LISTINGS}, ensure_ascii=False, separators=(",", ":"))
    return text + "\n"


def read_record(path: Path) -> RunRecord:
    name, what = str(path), "a run record"
    data = _json_in(path, name, _LARGEST, what, _REMEDY)
    check_version(data, lambda: Location(name), newest=SHORT_LISTINGS)
    return _validated(data, name, RunRecord, what, _REMEDY)


def read_json(path: Path, name: str, limit: int, model: type[M], what: str, remedy: str) -> M:
    """Messages call the file `name`, and say that it is not `what`."""
    data = _json_in(path, name, limit, what, remedy)
    check_version(data, lambda: Location(name))
    return _validated(data, name, model, what, remedy)


def _json_in(path: Path, name: str, limit: int, what: str, remedy: str) -> Any:
    try:
        text = read_text(path, name, limit)
        return json.loads(text)
    except UsageError as error:
        problem = error.problems[0]
        raise UsageError(problem.cause, remedy, problem.location) from None
    except json.JSONDecodeError as error:
        conflict = re.search(r"^<{7} ", text, re.MULTILINE)
        cause = "this file has an unresolved merge conflict" if conflict else f"this is not JSON: {error.msg.lower()}"
        raise UsageError(cause, remedy, Location(name, error.lineno)) from None
    except (RecursionError, ValueError):
        raise UsageError(f"this is not {what}", remedy, Location(name)) from None


def _validated(data: Any, name: str, model: type[M], what: str, remedy: str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise UsageError(f"this is not {what}: {explain(error, model)[0].cause}", remedy, Location(name)) from None
