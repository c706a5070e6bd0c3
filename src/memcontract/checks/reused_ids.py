"""Tells a deleted memory from a new one that got its id, as a table's next row gets the number of a deleted one."""

from typing import Literal

from memcontract.model.case import Action
from memcontract.model.history import Memory, StepRecord
from memcontract.model.visibility import may_see
from .authorship import terms_of
from .context import CheckContext
from .earlier_steps import Deletion
from .matchers import matches

Identity = Literal["deleted", "new", "unknown"]


def identify(seen: CheckContext, memory: Memory, deletion: Deletion) -> Identity:
    """What `memory` is, which has the id of a deleted one."""
    writes = _writes_since(seen, deletion)
    operations = [op for _, record in writes for op in record.operations or () if op.id == memory.id]
    if any(op.reported and op.kind == "create" and op.text in (None, memory.text) for op in operations):
        return "new"
    if not seen.history.may_reuse_ids:
        return "deleted"
    if deletion.text is not None:
        old = Memory(id=memory.id, text=deletion.text)
        rewrites = (a.step.selects for a, _ in writes if a.batch == deletion.batch and a.step.selects)
        is_rewritten = any(op.reported and op.kind == "update" and op.before == old.text for op in operations)
        if is_rewritten or any(matches(matcher, old, seen.judged) for matcher in rewrites):
            return "deleted"  # an update raced the delete, and brought it back
        if identity := _by_words(seen, memory, old.text, deletion):
            return identity

    def may_have_taken_the_id(action: Action, record: StepRecord) -> bool:
        if record.operations is None:
            return True
        # The listings around a write do not show an id that was freed and taken in between.
        is_hidden = action.batch == deletion.batch and not any(op.reported for op in record.operations)
        return is_hidden or any(op.id == memory.id and op.kind == "create" for op in record.operations)

    return "unknown" if any(may_have_taken_the_id(*write) for write in writes) else "deleted"


def _writes_since(seen: CheckContext, deletion: Deletion) -> list[tuple[Action, StepRecord]]:
    """Those beside or after the delete that may have stored something for this reader."""
    records = {record.key: record for record in seen.history.steps}
    since = (a for a in seen.case.actions if deletion.batch <= a.batch <= seen.action.batch and a.key in records)
    storing = (action for action in since if action.step.writes and not action.step.removes)
    return [(action, records[action.key]) for action in storing if may_see(seen.action.place, action.place)]


def _by_words(seen: CheckContext, memory: Memory, old_text: str, deletion: Deletion) -> Identity | None:
    """Compares it with the deleted text, and with what was said beside or after the delete. None if that is no help."""
    said = [each.text for each in seen.earlier.heard]
    before = said[: deletion.heard]
    since = [each.text for each in seen.earlier.heard[deletion.heard :] if may_see(seen.action.place, each.place)]
    if memory.text != old_text and memory.text in since:
        return "new"
    earlier, later = (frozenset[str]().union(*map(terms_of, texts)) for texts in (before, since))
    now, old = terms_of(memory.text), terms_of(old_text)
    only_old = (old & earlier or old) - later  # the service's own wording may be in every memory
    kept, fresh = now & only_old, now & later - old
    if kept and (kept == only_old or (not fresh and len(kept) * 2 > len(only_old))):
        return "deleted"
    shown = (each for record in seen.history.steps if record.step < deletion.step for each in record.memories or ())
    if kept or memory.text == old_text or any((each.id, each.text) == (memory.id, memory.text) for each in shown):
        return None
    created = (op for _, record in _writes_since(seen, deletion) for op in record.operations or ())
    if fresh.difference(*(terms_of(op.text or "") for op in created if op.kind == "create" and op.id != memory.id)):
        return "new"  # it has words that no other new memory accounts for
    return "unknown" if now & earlier - old else None  # work on an earlier write may have ended late
