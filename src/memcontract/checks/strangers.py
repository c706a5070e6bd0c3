"""Older cassettes hold the text of shared memories that their case did not write. It is withheld when they are read."""

from memcontract.model.history import History, Memory, StepRecord, withheld


def without_strangers(history: History) -> History:
    """The history itself, if it holds no such text."""
    records = [*history.steps, *(late.record for record in history.steps for late in record.late)]
    shared = [memory for record in records for memory in (*(record.memories or ()), *record.strays) if memory.shared]
    if not shared:
        return history
    created = {op.id for record in records for op in record.operations or () if op.kind == "create"}
    theirs = [memory for memory in shared if not memory.owner and memory.id not in created]
    if not theirs:
        return history
    ids, texts = {memory.id for memory in theirs}, {memory.text for memory in theirs}
    texts |= {op.text for record in records for op in record.operations or () if op.id in ids and op.text}
    texts -= {memory.text for record in records for memory in record.memories or () if memory.id not in ids}

    def shown(memories: tuple[Memory, ...]) -> tuple[Memory, ...]:
        return tuple(withheld(memory) if memory.id in ids else memory for memory in memories)

    def cleaned(record: StepRecord) -> StepRecord:
        blank = {"text": None, "before": None}
        operations = record.operations and tuple(
            each.model_copy(update=blank) if each.id in ids else each for each in record.operations
        )
        update = {
            "memories": record.memories and shown(record.memories),
            "strays": shown(record.strays),
            "operations": operations,
            "late": tuple(late.model_copy(update={"record": cleaned(late.record)}) for late in record.late),
        }
        return record.model_copy(update=update)

    judgements = tuple(each for each in history.judgements if each.text not in texts)
    return history.model_copy(update={"steps": tuple(map(cleaned, history.steps)), "judgements": judgements})
