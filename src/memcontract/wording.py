"""Counts, lists and command lines, as every message writes them."""

from __future__ import annotations

import shlex
from collections.abc import Sequence


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(names: Sequence[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most:,} more" if len(names) > most else "")


def command_line(*words: str) -> str:
    """Quoted, so that it can be pasted into a shell."""
    return shlex.join(["memcontract", *words])


def record_command(case_id: str, target: str, flags: Sequence[str] = ()) -> str:
    """Records one case. A report on many cases finds it in their errors, and gives one command for all instead."""
    return command_line("run", case_id, *flags, "--target", target, "--record")
