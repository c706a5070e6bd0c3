"""Command lines for remedies."""

from __future__ import annotations

import shlex

from memcontract.model.results import Selection


def command_line(*words: str) -> str:
    return shlex.join(["memcontract", *words])


def selecting(selection: Selection, answers: bool = False) -> list[str]:
    """The arguments that select the same cases, but for the shard."""
    tags = [word for tag in selection.tags for word in ("--tag", tag)]
    return [*selection.ids, *tags, *(["--answers"] if answers else [])]
