"""The calls that Python programs make."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from memcontract.base.commands import pointing_at
from memcontract.base.errors import UsageError
from memcontract.base.wording import suggest
from memcontract.engine import records
from memcontract.engine.run import run_suite
from memcontract.model.results import Mode, RunRecord, Selection
from memcontract.suite.load import load_suite


def run(
    suite: str | os.PathLike[str] | None = None,
    *,
    ids: Iterable[str] = (),
    tags: Iterable[str] = (),
    target: str | None = None,
    mode: Mode = "replay",
    samples: int = 1,
    concurrency: int | None = None,
    allow_skips: bool = False,
) -> RunRecord:
    """What `memcontract run` does, without printing. `suite` is a folder at or under the config's, or the config.

    Raises `UsageError` for a wrong config, suite or selection. Failures and errors are in the record.
    """
    if mode not in get_args(Mode):
        raise UsageError(f"there is no mode `{mode}`", suggest(mode, get_args(Mode)))
    if samples < 1 or (concurrency is not None and concurrency < 1):
        raise UsageError("`samples` and `concurrency` must be 1 or more")
    start = Path(suite) if suite else None
    with pointing_at(start):
        return run_suite(
            load_suite(start),
            Selection(ids=_names(ids), tags=_names(tags)),
            target=target,
            mode=mode,
            samples=samples,
            concurrency=concurrency,
            allow_skips=allow_skips,
        )


def read_record(path: str | os.PathLike[str]) -> RunRecord:
    """A run record that `--json` wrote."""
    return records.read_record(Path(path))


def _names(names: Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else tuple(names)
