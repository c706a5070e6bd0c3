"""Which conversation a record belongs to, if the record cannot be read."""

import json
import re
from typing import Any, NamedTuple

from .formats.ids import fill_ids
from .log import Fragment
from .parts import first, label
from .vocabulary import Vocabulary

_LONGEST_CLUE = 200_000
_FIELD = re.compile(r"""["']([\w. -]{1,40})["']\s*:\s*(?:["']([^"'\\\n]{1,200})["']|(\d{1,30})\s*[,}])""")


class Broken(NamedTuple):
    line: int
    cause: str
    remedy: str | None
    conversation: str | None = None
    trace: str | None = None
    user: str | None = None


def broken_record(line: int, cause: str, remedy: str | None, remains: Any, words: Vocabulary) -> Broken:
    """`remains` is the record's data, or its text if that is no JSON. Ids are looked for at any depth."""
    try:
        text = remains if isinstance(remains, str) else json.dumps(remains, ensure_ascii=False, default=str)
    except (RecursionError, ValueError):
        text = ""
    fields = {key: quoted or number for key, quoted, number in reversed(_FIELD.findall(text, 0, _LONGEST_CLUE))}
    ids = Fragment("rows")
    fill_ids(ids, fields, words)
    trace = label(first(fields, "traceId", "traceID", "trace_id", "id", "uuid"))
    return Broken(line, cause, remedy, ids.conversation, trace, ids.user)
