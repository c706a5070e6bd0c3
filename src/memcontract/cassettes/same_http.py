"""Whether an old recording of HTTP can stand for a new one."""

import json
import re
from collections import defaultdict
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from .http_file import HttpFile, body_of
from .recorder import STEP_HEADER

_ID = "<id>"
_UUID = re.compile(r"[0-9a-f]{8}-?[0-9a-f-]{16,28}", re.I)
_TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?|\b[12]\d{9}(?:\d{3}|\.\d+)?\b")
_HOLDS_AN_ID = re.compile(r"[/_](?:id|ids|uuid|key|cursor|token)$|[a-z](?:Id|ID|Ids|Cursor|Token)$")
_WORD = re.compile(r"[^\s/?&=\"',\[\]{}:]+")


def same_exchanges(old: HttpFile, new: HttpFile) -> bool:
    """They ask the same things, apart from ids, times and how often they poll.

    What the replies say is in the histories. Here they need only have every field that the new ones have, since the
    adapter may have come to rely on one.
    """
    try:
        before, now = _outline(old), _outline(new)
    except (LookupError, TypeError, AttributeError, RecursionError):
        return False
    return before.keys() == now.keys() and all(now[request] <= before[request] for request in now)


def _outline(file: HttpFile) -> dict[tuple[object, ...], set[str]]:
    """Each request and the status of its last reply, with the fields of that reply."""
    issued: set[str] = set()
    sent: set[str] = set()
    last: dict[tuple[str, ...], tuple[tuple[object, ...], set[str]]] = {}
    for interaction in file.interactions:
        request = interaction["request"]
        step, address, body = request["headers"][STEP_HEADER][0], unquote(request["uri"]), request["body"] or ""
        sent.update(_WORD.findall(f"{address} {body}"))
        values = _values(_data(body_of(interaction)))
        steady = _without_ids(address, issued)
        # What is said of one run depends on the moment at which it was asked for.
        fields = set() if _ID in steady else {_without_ids(path, issued) for path in values}
        asked = step, request["method"], steady, _without_ids(body, issued), interaction["response"]["status"]["code"]
        last[step, request["method"], address, body] = asked, fields
        ids = (value for path, each in values.items() if _HOLDS_AN_ID.search(path) for value in each)
        issued |= set(_WORD.findall(" ".join(map(str, ids)))) - sent
    outline: dict[tuple[object, ...], set[str]] = defaultdict(set)
    for key, fields in last.values():
        outline[key] |= fields
    return outline


def _data(body: str) -> Any:
    with suppress(ValueError):
        return json.loads(body)
    return None


def _values(data: Any) -> dict[str, list[Any]]:
    """By the keys that lead to them, like `/memories/id`."""
    found = defaultdict(list)

    def visit(value: Any, path: str) -> None:
        if isinstance(value, dict):
            for key, item in value.items():
                visit(item, f"{path}/{key}")
        elif isinstance(value, list):
            for item in value:
                visit(item, path)
        elif value is not None:
            found[path].append(value)

    visit(data, "")
    return found


def _without_ids(text: str, issued: set[str]) -> str:
    """`issued` are the ids that the service has given so far."""
    text = _TIME.sub("<time>", _UUID.sub(_ID, text))
    return _WORD.sub(lambda word: _ID if word[0] in issued else word[0], text)
