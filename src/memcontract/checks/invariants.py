"""More checks that need no assertion: `resurrected`, `phantom`, `run-failed` and `run-stuck`."""

from memcontract.model.history import Memory, Operation, is_for
from memcontract.model.matcher import Matcher
from .context import CheckContext, quoted
from .earlier_steps import Deletion
from .matchers import matches
from .reused_ids import identify


def no_resurrection(seen: CheckContext) -> None:
    deleted, succeeded = seen.earlier.deleted, seen.earlier.succeeded
    if not (deleted or succeeded):
        return
    committed = _committed(seen)
    # Where ids come from content or keys, saying a thing again brings back its id, and rightly so.
    credible = [operation for operation in committed if operation.reported] or committed
    written_again = {operation.id for operation in credible if operation.kind != "delete"}
    reader = seen.action.place
    back: dict[str, Memory] = {}
    steps: list[int] = []
    for memory in (m for m in seen.record.memories or () if is_for(m, reader) and m.id not in written_again):
        key = memory.owner or reader.user, memory.id
        deletion = succeeded.get((*key, memory.text)) or deleted.get(key)
        if deletion and _is_the_deleted_one(seen, memory, deletion):
            back[memory.id] = memory
            steps.append(deletion.step)
    if memories := [*back.values()]:
        seen.find(
            "resurrected", f"{quoted(memories)} was deleted at step {steps[0]}, and is still returned", (), memories
        )


def _is_the_deleted_one(seen: CheckContext, memory: Memory, deletion: Deletion) -> bool:
    identity = identify(seen, memory, deletion)
    if identity == "unknown":
        seen.doubt(
            f"{quoted([memory])} has the id of a memory that was deleted at step {deletion.step}, "
            "and may be that one or a new one that got its id"
        )
    return identity == "deleted"


def _survived(seen: CheckContext, memory: Memory, delete: Operation) -> bool:
    """Whether the memory that is listed after a delete is the one that it deleted."""
    if len(seen.batch) == 1 and seen.step.removes:  # nothing could have taken its id
        return True
    # Older cassettes give a delete the text that its id had afterwards.
    known = seen.user.known.get(memory.id)
    text = known.text if known and delete.text == memory.text else delete.text
    return _is_the_deleted_one(seen, memory, seen.earlier.deletion(seen.action, text))


def no_phantom(seen: CheckContext) -> None:
    """The listing after a write bears out what the service said of it."""
    step, record, alone = seen.step, seen.record, len(seen.batch) == 1
    if record.memories is None or record.status not in ("completed", "in_buffer"):
        return
    own = {memory.id: memory for memory in record.memories if is_for(memory, seen.action.place)}
    reported = [operation for operation in record.operations or () if operation.reported]
    deleted = {operation.id for operation in _committed(seen) if operation.kind == "delete"}
    may_have_expired = step.lifetime is not None and record.elapsed >= step.lifetime
    last_word = {operation.id: operation for operation in reported}

    for kind in ("create", "update") if record.complete and not may_have_expired else ():
        if absent := [op for op in reported if op.kind == kind and op.id not in own and op.id not in deleted]:
            message = f"reported as {kind}d, and not there: {quoted(absent)}; if reads only lag, raise `settle`"
            seen.find("phantom", message, memories=absent)

    undone = (op for op in last_word.values() if op.kind == "delete" and op.id in own)
    survivors = [own[op.id] for op in undone if _survived(seen, own[op.id], op)]
    if step.removes == "everything" and alone:
        survivors = [memory for memory in own.values() if not (memory.shared or memory.owner)]
    if survivors and step.removes:
        seen.find("resurrected", f"{quoted(survivors)} is still there after `{step.verb}`", memories=survivors)
    elif survivors:
        seen.find("phantom", f"{quoted(survivors)} was reported as deleted, and is still there", memories=survivors)

    if step.new_text and alone and record.complete:
        new_text = Matcher(text=step.new_text)
        holders = [memory for memory in own.values() if matches(new_text, memory, seen.judged)]
        if record.operations == ():  # nothing changed, so an old text that merely holds the new one is no sign
            holders = [memory for memory in holders if memory.text.split(" | ")[0].strip() == step.new_text.strip()]
        if not holders:
            seen.find("phantom", f"the update was accepted, and no memory came to hold {new_text.describe()}")


def got_a_result(seen: CheckContext) -> None:
    """No assertion is tried on a step that has nothing to show, since many would hold on nothing."""
    step, record = seen.step, seen.record
    if record.status == "failed":
        seen.find("run-failed", "the run failed" + (f": {record.detail}" if record.detail else ""))
    elif record.status == "running":
        seen.find("run-stuck", "the run was still going at `run_timeout`")
    elif record.status == "crashed":
        seen.find("crashed", f"the service raised on every try, while a plain request worked: {record.detail}")
    elif step.writes and record.status is None:
        seen.doubt("the write was not seen to end")
    elif step.reads and record.memories is None:
        seen.doubt("the read gave no answer")
    elif step.shows == "answer" and record.answer is None:
        seen.doubt("no answer was recorded")
    else:
        return
    seen.stop()


def _committed(seen: CheckContext) -> list[Operation]:
    return [operation for record in seen.batch for operation in record.operations or ()]
