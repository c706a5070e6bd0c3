"""Reads replies by the paths in the target's options. A path that finds nothing is never read as "none"."""

from typing import Any, Literal

from memcontract.base.errors import Problem, ServiceError
from memcontract.model.history import Memory, Operation
from ..base import Run
from ..http_base import parse
from .options import MemoryPaths, PollCall, ReadCall, Reporting
from .templates import as_text, field_names, pick

_STATUSES: tuple[Literal["completed", "failed", "in_buffer", "running"], ...]
_STATUSES = ("completed", "failed", "in_buffer", "running")


def unexpected(setting: str, path: str, wanted: str) -> ServiceError:
    return ServiceError(
        Problem(f"malformed reply: `{path}` finds no {wanted}", f"check `{setting}` in the target's options")
    )


def identifier(value: Any, setting: str, path: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int) or value == "":
        raise unexpected(setting, path, "id")
    return str(value)


def read_memories(call: ReadCall, paths: MemoryPaths, reply: Any) -> list[tuple[Memory, bool]]:
    """Each memory of a reply, and whether it is current."""
    items = pick(call.memories, reply)
    if not isinstance(items, list):
        raise unexpected("memories", call.memories, "list")
    if not items and _misses_memories(call.memories, paths, reply):
        raise unexpected("memories", call.memories, "memories, although the reply has some")
    return [(_memory(paths, item), read_flag("memory.current", paths.current, item) is not False) for item in items]


def _misses_memories(path: str, paths: MemoryPaths, reply: Any) -> bool:
    """A misspelt key in a projection, in a filter or before `||` gives an empty list, where a plain path gives none."""
    keys: set[str] = set()
    listed: list[Any] = []
    waiting = [(reply, False)]
    while waiting:
        value, in_list = waiting.pop()
        if isinstance(value, dict):
            keys.update(value)
            listed += [value] * in_list
            waiting += [(inner, in_list) for inner in value.values()]
        elif isinstance(value, list):
            waiting += [(inner, True) for inner in value]
    return bool(field_names(path) - keys) and any(_is_a_memory(paths, item) for item in listed)


def _is_a_memory(paths: MemoryPaths, item: Any) -> bool:
    try:
        _memory(paths, item)
    except ServiceError:
        return False
    return True


def read_flag(setting: str, path: str, data: Any) -> bool | None:
    if not path:
        return None
    if not isinstance(flag := pick(path, data), bool):
        raise unexpected(setting, path, "true or false")
    return flag


def _memory(paths: MemoryPaths, item: Any) -> Memory:
    if not isinstance(text := pick(paths.text, item), str):
        raise unexpected("memory.text", paths.text, "text")
    shared = read_flag("memory.shared", paths.shared, item) is True
    fields = {name: pick(getattr(paths, name), item) for name in ("topic", "metadata", "score", "at")}
    fields |= {"id": identifier(pick(paths.id, item), "memory.id", paths.id), "text": text, "shared": shared}
    if paths.owner and not shared:
        fields["owner"] = identifier(pick(paths.owner, item), "memory.owner", paths.owner)
    return parse(Memory, {name: value for name, value in fields.items() if value is not None})


def read_operations(call: Reporting, reply: Any) -> list[Operation] | None:
    operations: list[Operation] | None = None
    for kind in ("create", "update", "delete"):
        setting = f"{kind}d"
        path = getattr(call, setting)
        if (found := pick(path, reply)) is not None:
            ids = [identifier(value, setting, path) for value in (found if isinstance(found, list) else [found])]
            operations = [*(operations or ()), *(Operation(kind=kind, id=memory_id) for memory_id in ids)]
    return operations


def read_run(call: PollCall, run_id: str, reply: Any) -> Run:
    found = pick(call.status, reply)
    if not isinstance(found, str | int):
        raise unexpected("poll.status", call.status, "status")
    word = as_text(found).lower()
    # A word that the config lists wins over the same word among another status's defaults.
    for status in sorted(_STATUSES, key=lambda status: status not in call.model_fields_set):
        if word in getattr(call, status):
            error = pick(call.error, reply) if status == "failed" else None
            return Run(status, run_id, read_operations(call, reply), None if error is None else as_text(error))
    raise ServiceError(
        Problem(f"unknown status `{word[:40]}`", "list it under `poll.running`, `poll.completed` or `poll.failed`")
    )
