"""Older cassettes hold the text of shared memories that their case did not write. It is withheld when they are read."""

from memcontract.model.history import History, StepRecord, withheld


def without_strangers(history: History) -> History:
    """The history itself, if it holds no such text."""
    shared = [memory for record in history.steps for memory in record.memories or () if memory.shared]
    if not shared:
        return history
    records = [*history.steps, *(late.record for record in history.steps for late in record.late)]
    created = {op.id for record in records for op in record.operations or () if op.kind == "create"}
    theirs = [memory for memory in shared if not memory.owner and memory.id not in created]
    if not theirs:
        return history
    ids, texts = {memory.id for memory in theirs}, {memory.text for memory in theirs}

    def cleaned(record: StepRecord) -> StepRecord:
        memories = record.memories and tuple(withheld(m) if m.id in ids else m for m in record.memories)
        blank = {"text": None, "before": None}
        operations = record.operations and tuple(
            o.model_copy(update=blank) if o.id in ids else o for o in record.operations
        )
        return record.model_copy(update={"memories": memories, "operations": operations})

    judgements = tuple(each for each in history.judgements if each.text not in texts)
    return history.model_copy(update={"steps": tuple(map(cleaned, history.steps)), "judgements": judgements})
