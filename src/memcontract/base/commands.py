"""The commands that messages suggest. Each must work as it is, from the folder that the user is in."""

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


def command_line(name: str, *options: str, cases: Sequence[str] = (), tags: Sequence[str] = ()) -> str:
    """Quoted, so that it can be pasted into a shell. `cases` and `tags` say which cases it is about."""
    words = [*(word for tag in tags for word in ("--tag", tag)), *options]
    if (config := given_config()) and name != "init":
        words += ["--config", str(config)]
    looks_like_option = any(case.startswith("-") for case in cases)
    return shlex.join(["memcontract", name, *([*words, "--", *cases] if looks_like_option else [*cases, *words])])


def record_flag(mode: str) -> str:
    return "--record" if mode == "wire" else "--record-stale"  # the latter ignores recorded HTTP
