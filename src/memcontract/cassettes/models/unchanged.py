"""Keeps recorded calls where new ones differ only in ids and times, so that recording again changes no file."""

import json
import math
from collections.abc import Sequence
from typing import Any

from .format import Call, unpacked
from .lookup import RecordedCalls
from .replies import Renamer, event_data, streamed_texts
from .varying import Masker

_IDS = ("id", "call_id", "item_id")
_OF_ONE_DELIVERY = (
    *("created", "created_at", "completed_at", "usage", "timings", "system_fingerprint", "service_tier"),
    *("obfuscation", "sequence_number", "signature"),
)
_ROUNDING = 1e-5
_LONGEST_ROW_NUMBER = 6


def same_calls(old: Sequence[Call], new: Sequence[Call], masker: Masker, said: str) -> bool:
    """For the calls of one sample. `old` may hold the embeddings of other samples too."""
    if sum(not call.vector for call in old) != sum(not call.vector for call in new):
        return False
    recorded, matched = RecordedCalls(old, masker), set()
    tool_ids: dict[str, str] = {}  # a later request repeats the id of a tool call
    for call in new:
        request = json.dumps(call.request)
        for now, before in tool_ids.items():
            request = request.replace(json.dumps(now), json.dumps(before))
        if not (found := recorded.find(call.variable, call.path, json.loads(request), said, call.at)):
            return False
        if call.vector:
            one, other = unpacked(call.vector), unpacked(found[0].vector or "")
            if len(one) != len(other) or math.dist(one, other) > _ROUNDING:
                return False
            continue
        old_ids: list[str] = []
        new_ids: list[str] = []
        renamer = Renamer(found[1], said)
        if id(found[0]) in matched or _answer(found[0], renamer, old_ids) != _answer(call, Renamer({}), new_ids):
            return False
        matched.add(id(found[0]))
        tool_ids |= zip(dict.fromkeys(new_ids), dict.fromkeys(old_ids), strict=False)
    return True


def _answer(call: Call, renamer: Renamer, ids: list[str]) -> Any:
    """What the code can make of a reply, however a stream was cut. The provider's own ids go to `ids`."""
    if call.events is None:
        reply = renamer.text(call.reply) if isinstance(call.reply, str) else renamer.reply(call.reply)
        return call.status, _lasting(reply, ids)
    events = [event_data(event) for event in renamer.stream(call.events)]
    texts = []
    for pieces in streamed_texts(events):
        texts.append("".join(holder.pop(key) for holder, key in pieces))
    return texts, {json.dumps(_lasting(event, ids), sort_keys=True) for event in events}


def _lasting(data: Any, ids: list[str]) -> Any:
    if isinstance(data, list):
        return [_lasting(item, ids) for item in data]
    if not isinstance(data, dict):
        return data
    random = [key for key in _IDS if isinstance(data.get(key), str) and len(data[key]) > _LONGEST_ROW_NUMBER]
    ids += [data[key] for key in random]
    kept = (key for key in data if key not in (*random, *_OF_ONE_DELIVERY))
    return {key: data[key] if key == "input" else _lasting(data[key], ids) for key in kept}
