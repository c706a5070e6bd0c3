"""The commands that a report offers."""

from collections.abc import Sequence

from memcontract.base.commands import command_line, record_flag
from memcontract.model.results import RunRecord

_SAME_SOURCE = {"replay": (), "wire": ("--wire",), "rerun": ("--rerun",)}


def rerun_command(case_id: str, record: RunRecord) -> str:
    explored = record.exploration
    if explored and case_id not in explored.saved:  # it has no file to run
        return explored.command
    return _like(record, *_SAME_SOURCE.get(record.mode, ("--live",)), cases=[case_id])


def record_command(case_ids: Sequence[str], record: RunRecord) -> str:
    """One command that records all of these cases."""
    if len(case_ids) == 1 and not record.gate:
        may_reuse_replies = record.model_usage or record.adapter == "python"
        return _like(record, "--record-stale" if may_reuse_replies else "--record", cases=case_ids)
    return _like(record, record_flag(record.mode), cases=record.selection.ids, tags=record.selection.tags)


def _like(record: RunRecord, *mode: str, cases: Sequence[str], tags: Sequence[str] = ()) -> str:
    target, gate = record.target, record.gate
    options = [f"--target={target}"] if target.startswith("-") else ["--target", target]
    options += [*mode, *["--pack"] * record.pack]
    options += ["--against-ref" if gate.against_ref else "--against", gate.against] if gate and gate.against else []
    options += ["--answers"] if gate and gate.answers else []
    return command_line("gate" if gate else "run", *options, cases=cases, tags=tags)
