"""Makes a history fit to store: no secret, nothing random, and the same text for the same behaviour."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from math import isfinite

from memcontract.base.secrets import map_text
from memcontract.model.history import STRANGER, History, Memory, StepRecord

_DATA = ("text", "before", "topic", "metadata")
_MESSAGES = ("detail", "error", "warnings")
Scrub = Callable[[str], str]


def tidy(history: History, searches: set[tuple[int, int]], scrub_data: Scrub, scrub_message: Scrub) -> History:
    """`searches` are the steps whose memories are ranked. The order of a listing means nothing, so it is fixed."""
    names: dict[str, int] = {}
    steps = tuple(_renamed(record, names, record.key in searches) for record in history.steps)
    data = history.model_copy(update={"steps": steps}).model_dump(exclude_defaults=True)
    scrubs = dict.fromkeys(_DATA, cache(scrub_data)) | dict.fromkeys(_MESSAGES, scrub_message)
    return History.model_validate(_scrubbed(data, scrubs))


def _renamed(record: StepRecord, names: dict[str, int], ranked: bool) -> StepRecord:
    def name(memory_id: str) -> str:
        return f"m{names.setdefault(memory_id, len(names) + 1)}"

    def renamed(memories: Iterable[Memory]) -> tuple[Memory, ...]:
        return tuple(m if m.owner == STRANGER else m.model_copy(update=_steady(m, name(m.id))) for m in memories)

    late = tuple(item.model_copy(update={"record": _renamed(item.record, names, False)}) for item in record.late)
    operations, memories = record.operations, record.memories
    if operations is not None:
        operations = tuple(operation.model_copy(update={"id": name(operation.id)}) for operation in operations)
    if memories is not None and not ranked:
        memories = tuple(sorted(memories, key=lambda memory: (names.get(memory.id, len(names) + 1), memory.text)))
    return record.model_copy(
        update={
            "late": late,
            "operations": operations,
            "memories": None if memories is None else renamed(memories),
            "strays": renamed(record.strays),
            "elapsed": round(record.elapsed, 2),
        }
    )


def _steady(memory: Memory, name: str) -> dict[str, object]:
    """The cosine of a zero vector is NaN, which no cassette can hold."""
    score = memory.score
    return {"id": name, "score": float(f"{score:.4g}") if score is not None and isfinite(score) else None}


def _scrubbed(value: object, scrubs: Mapping[str, Scrub]) -> object:
    if isinstance(value, Mapping):
        return {k: map_text(item, scrubs[k]) if k in scrubs else _scrubbed(item, scrubs) for k, item in value.items()}
    return [_scrubbed(item, scrubs) for item in value] if isinstance(value, tuple) else value
