"""Assertions on a write: how it ended, and what it committed."""

from __future__ import annotations

from collections.abc import Sequence

from memcontract.checks.matchers import nearest
from memcontract.checks.memory_set import CAPPED, MemorySet, assertable
from memcontract.checks.notes import Notes, quoted
from memcontract.checks.past import Past
from memcontract.model.case import Action
from memcontract.model.history import Memory, Operation, StepRecord
from memcontract.model.steps import OperationBounds, WriteStep

_KINDS = {
    "create": ("create",),
    "update": ("update",),
    "delete": ("delete",),
    "update_or_delete": ("update", "delete"),
    "any": ("create", "update", "delete"),
}
_NOUNS = {"create": "created", "update": "updated", "delete": "deleted", "update_or_delete": "updated or deleted"}


def check_write(notes: Notes, step: WriteStep, record: StepRecord, past: Past) -> None:
    if not _check_status(notes, step, record, past):
        return
    operations = record.operations
    if operations is None:
        if step.operations or step.unchanged or record.status == "refused":
            notes.doubt(f"the service reported no operations, and {CAPPED}")
        return
    if record.status == "refused":
        if operations:
            message = f"the write was refused, and still changed {quoted(operations)}"
            notes.find("changed", message, ("status",), operations)
        return
    if step.operations and _shares_listings(notes.action, past) and not all(op.reported for op in operations):
        notes.doubt("the service does not say which parallel write did what; assert on a `list` after them")
        return
    known = past.users[notes.action.user].seen | {memory.id: memory for memory in record.memories or ()}
    for name, kinds in _KINDS.items():
        if bounds := getattr(step.operations, name, None):
            _check_operations(notes, name, bounds, [op for op in operations if op.kind in kinds], known)
    if step.unchanged:
        _check_unchanged(notes, operations)


def _shares_listings(action: Action, past: Past) -> bool:
    beside = (other for other in past.case.actions if other.batch == action.batch and other is not action)
    return any(other.user == action.user and isinstance(other.step, WriteStep) for other in beside)


def _check_status(notes: Notes, step: WriteStep, record: StepRecord, past: Past) -> bool:
    """Whether the write got far enough for its operations to be judged."""
    detail = f": {record.detail}" if record.detail else ""
    if record.status == "no-match":
        matcher = getattr(step, step.verb)
        closest = nearest(matcher, assertable(record.memories or ()))
        message = f"nothing to {step.verb}: no memory of this user matches {matcher.describe()}"
        notes.find("missing", message, (step.verb,), nearest=closest.text if closest else None)
    elif record.status == "refused" and step.status != "refused":
        if not (step.may_refuse and past.stored_something):
            notes.doubt(f"the write was refused, with no earlier one to show that the service works{detail}")
        return True
    elif record.status == step.status:
        return True
    else:
        hint = "; if this pipeline buffers, write `status: in_buffer`" if record.status == "in_buffer" else ""
        notes.find("status", f"expected the status {step.status}, got {record.status}{hint}", ("status",))
        return record.status == "completed"
    return False


def _check_operations(
    notes: Notes, name: str, bounds: OperationBounds, operations: Sequence[Operation], known: dict[str, Memory]
) -> None:
    path = ("operations", name)
    noun = _NOUNS.get(name, "changed")
    if not bounds.holds(len(operations)):
        shown = f": {quoted(operations)}" if operations else ""
        message = f"memories {noun}: expected {bounds.describe()}, got {len(operations)}{shown}"
        notes.find("operations", message, path, operations)
    elif sum(op.kind != "delete" or op.text is not None for op in operations) < (bounds.min or 0):
        notes.doubt("the service reports deleting a memory that no listing showed, which proves nothing")
    texts = [
        known.get(op.id, Memory(id=op.id, text="")).model_copy(update={"text": op.text, "background": False})
        for op in operations
        if op.text is not None
    ]
    gap = f"no read showed the text of every {noun} memory" if len(texts) < len(operations) else None
    reading = MemorySet(notes, texts, f"{noun} memory", gap, path, kind="operations")
    reading.must_include(bounds.must_include)
    reading.forbidden(bounds.forbidden)


def _check_unchanged(notes: Notes, operations: Sequence[Operation]) -> None:
    new = {operation.id for operation in operations if operation.kind == "create"}
    for operation in operations:
        if operation.id in new or (operation.text is not None and operation.text == operation.before):
            continue
        if operation.kind == "delete":
            message = f"the earlier memory {quoted([operation])} was deleted"
        else:
            was = f' "{operation.before}"' if operation.before else ""
            message = f"the earlier memory{was} became {quoted([operation])}"
        notes.find("changed", message, ("unchanged",), [operation])
