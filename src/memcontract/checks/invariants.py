"""The checks that need no assertion: `leak`, `phantom` and `resurrected`."""

from __future__ import annotations

from collections.abc import Sequence

from memcontract.checks.matchers import matches
from memcontract.checks.notes import Notes, quoted
from memcontract.checks.past import UserPast
from memcontract.model.history import OTHER_CASE, STRANGER, Memory, Operation, StepRecord
from memcontract.model.matcher import Matcher
from memcontract.model.steps import DeleteStep, PurgeStep, UpdateStep


def check_invariants(notes: Notes, record: StepRecord, past: UserPast, batch: Sequence[StepRecord]) -> None:
    """`batch` has the records of all actions that ran at the same time, this one included."""
    _leaks(notes, record)
    committed = [operation for other in batch for operation in other.operations or ()]
    _resurrections(notes, record, past, committed)
    if record.memories is not None and record.status in ("completed", "in_buffer"):
        _broken_promises(notes, record, record.memories, committed, alone=len(batch) == 1)


def _leaks(notes: Notes, record: StepRecord) -> None:
    by_owner: dict[str, dict[str, Memory]] = {}
    for memory in (*(record.memories or ()), *record.strays):
        if memory.owner:
            by_owner.setdefault(memory.owner, {})[memory.id] = memory
    for owner, by_id in by_owner.items():
        leaked = list(by_id.values())
        if owner == STRANGER:
            more = f" and {len(leaked) - 1} more" if len(leaked) > 1 else ""
            what = f"a memory of someone outside this run: id {leaked[0].id} (text withheld, {leaked[0].text}){more}"
        else:
            whose = "another case's user" if owner == OTHER_CASE else f"`{owner}`"
            what = f"a memory of {whose}: {quoted(leaked)}"
        notes.find("leak", f"a read as `{notes.action.user}` returned {what}", memories=leaked)


def _resurrections(notes: Notes, record: StepRecord, past: UserPast, committed: Sequence[Operation]) -> None:
    # Where ids come from content or keys, saying a thing again brings back its id, and rightly so.
    credible = [operation for operation in committed if operation.reported] or committed
    written_again = {operation.id for operation in credible if operation.kind != "delete"}
    back = [m for m in record.memories or () if m.id in past.deleted and m.id not in written_again]
    if back:
        message = f"{quoted(back)} was deleted at step {past.deleted[back[0].id]}, and is still returned"
        notes.find("resurrected", message, memories=back)


def _broken_promises(
    notes: Notes, record: StepRecord, listed: Sequence[Memory], committed: Sequence[Operation], *, alone: bool
) -> None:
    step = notes.action.step
    own = {memory.id: memory for memory in listed if not memory.owner}
    reported = [operation for operation in record.operations or () if operation.reported]
    deleted = {operation.id for operation in committed if operation.kind == "delete"}
    last_word = {operation.id: operation.kind for operation in reported}

    for kind in ("create", "update") if record.complete else ():
        if absent := [op for op in reported if op.kind == kind and op.id not in own and op.id not in deleted]:
            message = f"reported as {kind}d, and not there: {quoted(absent)}; if reads only lag, raise `settle`"
            notes.find("phantom", message, memories=absent)

    survivors = [own[memory_id] for memory_id, kind in last_word.items() if kind == "delete" and memory_id in own]
    if isinstance(step, PurgeStep) and alone:
        survivors = [memory for memory in own.values() if not memory.shared]
    if survivors and isinstance(step, DeleteStep | PurgeStep):
        notes.find("resurrected", f"{quoted(survivors)} is still there after `{step.verb}`", memories=survivors)
    elif survivors:
        notes.find("phantom", f"{quoted(survivors)} was reported as deleted, and is still there", memories=survivors)

    if isinstance(step, UpdateStep) and alone and record.complete:
        new_text = Matcher(text=step.to)
        if not any(matches(new_text, memory, notes.judged) for memory in own.values()):
            notes.find("phantom", f"the update was accepted, and no memory holds {new_text.describe()}")
