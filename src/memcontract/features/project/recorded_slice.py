"""Which cases a team means to have cassettes for. Many record only a slice, and run the rest live."""

from collections.abc import Collection, Sequence
from pathlib import PurePosixPath

from memcontract.model.case import Case


def meant_to_be_recorded(cases: Sequence[Case], recorded: Collection[str]) -> list[Case]:
    """Those that have a cassette, and any that belongs to the same slice, going by tags and folders."""
    have = [case for case in cases if case.id in recorded]
    if not have:
        return []
    if shared := set.intersection(*map(_groups, have)):
        return [case for case in cases if shared <= _groups(case)]
    with_gaps = {group for case in cases if case.id not in recorded for group in _groups(case)}
    is_whole_groups = all(_groups(case) - with_gaps for case in have)
    return have if is_whole_groups or 2 * len(have) <= len(cases) else list(cases)


def _groups(case: Case) -> set[str]:
    return {*case.tags, *(f"{folder}/" for folder in PurePosixPath(case.id).parents[:-1])}
