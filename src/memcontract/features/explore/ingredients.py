"""Names what is in a script. A shrunk script's ingredients say what its failure needs."""

from collections.abc import Iterator

from .material import FIELDS, ODD_SUFFIXES, RANGES, RELATED_SUFFIXES, STYLES, SUBJECTS
from .script import Delete, Move, Parallel, Purge, Restart, Say, Script, Search, Store, Update, Write

_FILTERS = {"is": "an equality filter", "eq": "an `eq` filter", "ne": "a `ne` filter", "in": "an `in` filter"}
_FILTERS |= dict.fromkeys(RANGES, "a range filter")
NARROWING = frozenset({*_FILTERS.values(), "a threshold"})
"""When one of these is at fault, it may both lose hits and let wrong ones through."""
_VERBS = {Update: "an update", Delete: "a delete", Purge: "a purge", Restart: "a restart"}
ODD_INPUTS = frozenset(
    {*ODD_SUFFIXES, "related ids", "long texts", "the service's own keys", "an odd query"}
    | {FIELDS[name].ingredient or "" for name in ("tags", "lent", "shelf.row", "remark", "due-by", "age", "day")}
)
"""A service may call these invalid."""
DECLINABLE = ODD_INPUTS | NARROWING
"""A service is free not to support these, if it says so."""


def ingredients_of(script: Script, *, every_search: bool = False) -> frozenset[str]:
    """Reads change nothing, so only the last one counts, unless `every_search` is set."""
    found: list[str | None] = [*_of_ids(script)]
    found += (dimension + "s" for place in script.places for dimension in place.labels)
    for note in script.notes:
        found.append(STYLES[note.wording.style])
        found += (name for field, _ in note.fields for name in ("metadata", *FIELDS[field].ingredients))
    if len({note.wording for note in script.notes}) < len(script.notes):
        found.append("equal texts")
    if any(isinstance(move, Parallel) for move in script.moves):
        found.append("parallel steps")
    for move in script.each_move():
        found += _of_move(move)
    for move in script.moves if every_search else script.moves[-1:]:
        if isinstance(move, Parallel) and any(isinstance(each, Search) for each in move.moves):
            found.append("a search")
        if isinstance(move, Search):
            found += [*_of_search(move), "an earlier search" if _was_asked_before_a_write(move, script) else None]
    return frozenset(filter(None, found))


def relations_in(script: Script) -> list[str]:
    """How its users' ids look alike. That is no ingredient, since one bug often confuses several kinds."""
    suffixes = {suffix for user, suffix in script.related if user in script.users}
    if any(place.team for place in script.places):  # teammates may read each other's memories anyway
        return []
    return [relation for pair, relation in RELATED_SUFFIXES.items() if suffixes == set(pair)]


def _of_ids(script: Script) -> Iterator[str]:
    related = [suffix for user, suffix in script.related if user in script.users]
    if len(script.users) > 1:
        yield "several users"
    if related:
        yield "related ids"
    yield from (name for name, suffixes in ODD_SUFFIXES.items() if script.id_suffix in suffixes)


def _was_asked_before_a_write(search: Search, script: Script) -> bool:
    """The same search came before one of that user's own changes."""
    asked = (search.place, search.query)
    same = [n for n, move in enumerate(script.moves) if isinstance(move, Search) and (move.place, move.query) == asked]
    between = script.moves[same[0] : same[-1]]
    return any(isinstance(move, Write | Delete | Purge) and move.place.user == search.place.user for move in between)


def _of_move(move: Move) -> Iterator[str | None]:
    yield _VERBS.get(type(move))
    if isinstance(move, Say):
        yield move.saying
    if isinstance(move, Write) and move.own_keys:
        yield "the service's own keys"
    if isinstance(move, Store):
        yield "expiry" if move.expires else None
        yield "one write" if len({note.wording for note in move.notes}) < len(move.notes) else None


def _of_search(search: Search) -> Iterator[str | None]:
    yield "a search"
    yield "an odd query" if isinstance(search.query, int) and search.query >= len(SUBJECTS) else None
    yield "a limit" if search.limit else None
    yield "a threshold" if search.threshold is not None else None
    yield f"{search.retrieval} retrieval" if search.retrieval else None
    yield "combined filters" if len(search.filters) > 1 else None
    for comparison in search.filters:
        yield from (_FILTERS[comparison.operator], *FIELDS[comparison.field].ingredients)
