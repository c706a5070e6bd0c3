"""Reads the JSON files that memcontract itself wrote: run records and baselines."""

import json
import re
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import read_text
from memcontract.model.validation import check_version, explain

M = TypeVar("M", bound=BaseModel)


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
