"""The commands that messages suggest. Each must work as it is, from the folder that the user is in."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

_CONFIG: ContextVar[Path | None] = ContextVar("config", default=None)


@contextmanager
def pointing_at(config: Path | None) -> Iterator[None]:
    """For as long as this lasts, suggested commands carry `--config`."""
    token = _CONFIG.set(config)
    try:
        yield
    finally:
        _CONFIG.reset(token)


def given_config() -> Path | None:
    return _CONFIG.get()


def command_line(*words: str) -> str:
    """Quoted, so that it can be pasted into a shell."""
    config = ["--config", str(path)] if (path := given_config()) else []
    end = words.index("--") if "--" in words else len(words)
    return shlex.join(["memcontract", *words[:end], *config, *words[end:]])


def record_command(case_id: str, target: str, flags: Sequence[str] = ()) -> str:
    """Records one case. A report on many cases finds it in their errors, and gives one command for all instead."""
    return command_line("run", case_id, *flags, "--target", target, "--record")
