"""Assertions on a write: how it ended, and what it committed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from pydantic import Field, model_validator

from memcontract.base.errors import Invalid
from memcontract.model.base import Many, Model, Range, no_blanks
from memcontract.model.history import Memory, Operation
from memcontract.model.matcher import Required, Unwanted
from memcontract.model.visibility import may_see
from .context import Check, CheckContext, quoted
from .matchers import nearest
from .memory_set import CAPPED, MemorySet, assertable

OPERATION_KINDS = {
    "create": ("create",),
    "update": ("update",),
    "delete": ("delete",),
    "update_or_delete": ("update", "delete"),
    "any": ("create", "update", "delete"),
}
_NOUNS = {"create": "created", "update": "updated", "delete": "deleted", "update_or_delete": "updated or deleted"}
_UNKNOWN = f"the service reported no operations, and {CAPPED}"


class OperationBounds(Range):
    """How many operations of one kind there are, and what they wrote (for a delete, removed)."""

    must_include: Many[Required] = ()
    forbidden: Many[Unwanted] = ()


class Operations(Model):
    """What a step may commit. `none` says that nothing may change."""

    create: OperationBounds | None = None
    update: OperationBounds | None = None
    delete: OperationBounds | None = None
    update_or_delete: OperationBounds | None = None
    any: OperationBounds | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_none(cls, value: Any) -> Any:
        if isinstance(value, str) and value.lower() == "none":
            return {"any": 0}
        if isinstance(value, str) or value == {}:
            raise Invalid("these operations assert nothing", "Write `none`, or bounds such as {create: {min: 1}}.")
        return no_blanks(value)


class Ending(Check):
    steers = "always"
    status: Literal["completed", "in_buffer", "refused"] = Field("completed", description="How the step must end.")
    may_refuse: bool = Field(False, description="A refusal (400, 413 or 422) is fine too, and ends the case.")

    def check(self, seen: CheckContext) -> None:
        step, record, status = seen.step, seen.record, seen.record.status
        if status == "no-match" and step.selects:
            closest = nearest(step.selects, assertable(record.memories or ()))
            message = f"nothing to {step.verb}: no memory of this user matches {step.selects.describe()}"
            seen.find("missing", message, (step.verb,), nearest=closest.text if closest else None)
            seen.stop()
        elif status == "refused":
            self._check_refusal(seen)
        elif status != self.status:
            hint = "; if this pipeline buffers, write `status: in_buffer`" if status == "in_buffer" else ""
            seen.find("status", f"expected the status {self.status}, got {status}{hint}", ("status",))
            if status != "completed":
                seen.stop()

    def _check_refusal(self, seen: CheckContext) -> None:
        detail, operations = f": {seen.record.detail}" if seen.record.detail else "", seen.record.operations
        if self.status != "refused" and not (self.may_refuse and seen.earlier.stored_something):
            seen.doubt(f"the write was refused, with no earlier one to show that the service works{detail}")
        if operations is None:
            seen.doubt(_UNKNOWN)
        elif operations:
            message = f"the write was refused, and still changed {quoted(operations)}"
            seen.find("changed", message, ("status",), operations)
        seen.stop()

    def needs_a_memory(self) -> bool:
        return self.status != "completed"


class Committed(Check):
    operations: Operations | None = Field(None, description="Bounds on what the step creates, updates and deletes.")
    unchanged: bool = Field(False, description="Every earlier memory of this user survives the step as it was.")

    def check(self, seen: CheckContext) -> None:
        if not (self.operations or self.unchanged):
            return
        if (operations := seen.record.operations) is None:
            seen.doubt(_UNKNOWN)
        elif self.operations and _shares_listings(seen) and not all(op.reported for op in operations):
            seen.doubt("the service does not say which parallel write did what; assert on a `list` after them")
        else:
            for name, kinds in OPERATION_KINDS.items():
                if bounds := getattr(self.operations, name, None):
                    _check_operations(seen, name, bounds, [op for op in operations if op.kind in kinds])
            if self.unchanged:
                _check_unchanged(seen, operations)

    def needs_a_memory(self) -> bool:
        given = (bounds for _, bounds in self.operations or () if bounds)
        return any(bounds.min or any(required.is_demanded for required in bounds.must_include) for bounds in given)


def _shares_listings(seen: CheckContext) -> bool:
    action = seen.action
    beside = (other for other in seen.case.actions if other.batch == action.batch and other is not action)
    return any(other.step.writes and may_see(action.place, other.place) for other in beside)


def _check_operations(seen: CheckContext, name: str, bounds: OperationBounds, operations: Sequence[Operation]) -> None:
    path = ("operations", name)
    noun = _NOUNS.get(name, "changed")
    user, deleted = seen.action.place.user, seen.earlier.deleted
    # A deleted text that is stored again may get its old id.
    held = {key: memory for key, memory in seen.user.known.items() if (memory.owner or user, key) not in deleted}
    idle = [operation for operation in operations if _changed_nothing(operation, held)]
    done = [operation for operation in operations if operation not in idle]
    if not bounds.holds(len(operations)):
        shown = f": {quoted(operations)}" if operations else ""
        message = f"memories {noun}: expected {bounds.describe()}, got {len(operations)}{shown}"
        seen.find("operations", message, path, operations)
    elif (changed := len({operation.id for operation in done})) < (bounds.min or 0):
        why = f"{quoted(idle)} is as it was before" if idle else "it names one memory twice"
        message = f"memories {noun}: expected {bounds.describe()}, got {changed}; the service reports more, but {why}"
        seen.find("operations", message, path, idle)
    elif sum(map(_was_seen, done)) < (bounds.min or 0):
        seen.doubt("the service reports changing a memory that no listing showed before, which proves nothing")
    if bounds.must_include or bounds.forbidden:
        _check_texts(seen, name, bounds, operations, idle)


def _check_texts(
    seen: CheckContext, name: str, bounds: OperationBounds, operations: Sequence[Operation], idle: Sequence[Operation]
) -> None:
    path, noun = ("operations", name), _NOUNS.get(name, "changed")
    known = seen.user.known | {memory.id: memory for memory in seen.record.memories or ()}
    texts = [
        known.get(op.id, Memory(id=op.id, text="")).model_copy(update={"text": op.text, "background": False})
        for op in operations
        if op.text is not None
    ]
    gap = f"no read showed the text of every {noun} memory" if len(texts) < len(operations) else None
    written = MemorySet(seen, texts, f"{noun} memory", gap, path, kind="operations")
    idle_ids = {operation.id for operation in idle}
    replace(written, ranked=[text for text in texts if text.id not in idle_ids]).must_include(bounds.must_include)
    written.forbidden(bounds.forbidden)


def _changed_nothing(operation: Operation, earlier: dict[str, Memory]) -> bool:
    """A service may report an update, or a creation, of a memory that then reads as it did."""
    before = operation.before or (earlier[operation.id].text if operation.id in earlier else None)
    return operation.kind != "delete" and operation.text is not None and operation.text == before


def _was_seen(operation: Operation) -> bool:
    return (
        operation.kind == "create" or (operation.text if operation.kind == "delete" else operation.before) is not None
    )


def _check_unchanged(seen: CheckContext, operations: Sequence[Operation]) -> None:
    new = {operation.id for operation in operations if operation.kind == "create"}
    for operation in operations:
        if operation.id in new or (operation.text is not None and operation.text == operation.before):
            continue
        if operation.kind == "delete":
            message = f"the earlier memory {quoted([operation])} was deleted"
        else:
            was = f' "{operation.before}"' if operation.before else ""
            message = f"the earlier memory{was} became {quoted([operation])}"
        seen.find("changed", message, ("unchanged",), [operation])
