"""The checks that need no assertion: `leak`, `resurrected`, `phantom`, `run-failed` and `run-stuck`."""

from memcontract.model.history import OTHER_CASE, STRANGER, Memory, Operation
from memcontract.model.matcher import Matcher
from .context import CheckContext, quoted
from .matchers import matches


def no_leak(seen: CheckContext) -> None:
    by_owner: dict[str, dict[str, Memory]] = {}
    for memory in (*(seen.record.memories or ()), *seen.record.strays):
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
        seen.find("leak", f"a read as `{seen.action.user}` returned {what}", memories=leaked)


def no_resurrection(seen: CheckContext) -> None:
    if not (deleted := seen.user.deleted):
        return
    committed = _committed(seen)
    # Where ids come from content or keys, saying a thing again brings back its id, and rightly so.
    credible = [operation for operation in committed if operation.reported] or committed
    written_again = {operation.id for operation in credible if operation.kind != "delete"}
    back = [m for m in seen.record.memories or () if m.id in deleted and m.id not in written_again]
    if back:
        message = f"{quoted(back)} was deleted at step {deleted[back[0].id]}, and is still returned"
        seen.find("resurrected", message, memories=back)


def no_phantom(seen: CheckContext) -> None:
    """The listing after a write bears out what the service said of it."""
    step, record, alone = seen.step, seen.record, len(seen.batch) == 1
    if record.memories is None or record.status not in ("completed", "in_buffer"):
        return
    own = {memory.id: memory for memory in record.memories if not memory.owner}
    reported = [operation for operation in record.operations or () if operation.reported]
    deleted = {operation.id for operation in _committed(seen) if operation.kind == "delete"}
    last_word = {operation.id: operation.kind for operation in reported}

    for kind in ("create", "update") if record.complete else ():
        if absent := [op for op in reported if op.kind == kind and op.id not in own and op.id not in deleted]:
            message = f"reported as {kind}d, and not there: {quoted(absent)}; if reads only lag, raise `settle`"
            seen.find("phantom", message, memories=absent)

    survivors = [own[memory_id] for memory_id, kind in last_word.items() if kind == "delete" and memory_id in own]
    if step.removes == "everything" and alone:
        survivors = [memory for memory in own.values() if not memory.shared]
    if survivors and step.removes:
        seen.find("resurrected", f"{quoted(survivors)} is still there after `{step.verb}`", memories=survivors)
    elif survivors:
        seen.find("phantom", f"{quoted(survivors)} was reported as deleted, and is still there", memories=survivors)

    if step.new_text and alone and record.complete:
        new_text = Matcher(text=step.new_text)
        if not any(matches(new_text, memory, seen.judged) for memory in own.values()):
            seen.find("phantom", f"the update was accepted, and no memory holds {new_text.describe()}")


def got_a_result(seen: CheckContext) -> None:
    """No assertion is tried on a step that has nothing to show, since many would hold on nothing."""
    step, record = seen.step, seen.record
    if record.status == "failed":
        seen.find("run-failed", "the run failed" + (f": {record.detail}" if record.detail else ""))
    elif record.status == "running":
        seen.find("run-stuck", "the run was still going at `run_timeout`")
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
