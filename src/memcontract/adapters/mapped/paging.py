"""Reads all pages of a listing, and says whether that was everything."""

from collections.abc import Callable
from itertools import count
from typing import Any

from memcontract.model.history import Memory
from ..base import Listing
from .options import ListCall, MemoryPaths
from .replies import read_flag, read_memories, unexpected
from .templates import pick

DEFAULT_PAGE_SIZE = 100
NOT_FOUND = object()

Fetch = Callable[[dict[str, Any], bool], Any]
"""Takes the paging variables and whether a 404 will do; gives the reply, or NOT_FOUND."""


def all_pages(call: ListCall, paths: MemoryPaths, fetch: Fetch) -> Listing:
    size = call.page_size or DEFAULT_PAGE_SIZE
    found: dict[str, tuple[Memory, bool]] = {}
    cursor: Any = None
    offset, total, more = 0, None, None
    for number in count():
        values = {"page_size": size, "offset": offset, "page": call.first_page + number, "cursor": cursor}
        # Many frameworks answer 404 for the page after the last.
        reply = fetch(values, call.missing_ok if number == 0 else call.uses("page") and more is None)
        if reply is NOT_FOUND:
            more = False
            break
        page = read_memories(call, paths, reply)
        known, last_cursor = len(found), cursor
        found.update((memory.id, (memory, current)) for memory, current in page)
        offset, cursor, total = offset + len(page), pick(call.next_cursor, reply), _total(call, reply)
        more = read_flag("list.more", call.more, reply)
        if more is None and total is not None:
            more = len(found) < total
        if call.uses("cursor"):
            goes_on = cursor not in (None, "", last_cursor) and more is not False and (len(found) > known or not page)
            unsure = cursor not in (None, "")
        elif call.uses("offset") or call.uses("page"):
            # A short page is not the end, since the service may give less than it was asked for.
            goes_on, unsure = more is not False and len(found) > known, bool(page)
        else:
            goes_on, unsure = False, len(page) >= size and (call.uses("page_size") or call.page_size is not None)
        if not goes_on:
            more = (unsure or (bool(page) and _points_to_more(reply))) if more is None else more
            break
    complete = not more and (total is None or len(found) >= total)
    return Listing([memory for memory, current in found.values() if current], complete)


def _points_to_more(reply: Any) -> bool:
    """Whether the reply has a usual sign of a further page, which the options do not name or name wrongly."""
    tops = [reply, *reply.values()] if isinstance(reply, dict) else []
    fields = {key.replace("_", "").lower(): top[key] for top in tops if isinstance(top, dict) for key in top}
    flags = [fields[name] for name in ("hasmore", "hasnext", "hasnextpage") if isinstance(fields.get(name), bool)]
    return any(flags or map(fields.get, ("next", "nextcursor", "nextpage", "nextpagetoken", "nexttoken")))


def _total(call: ListCall, reply: Any) -> int | None:
    total = pick(call.total, reply)
    if call.total and (isinstance(total, bool) or not isinstance(total, int)):
        raise unexpected("list.total", call.total, "number")
    return total if call.total else None
