"""Smaller and plainer versions of a script, to try in its place."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeVar

from memcontract.model.visibility import DIMENSIONS, Place
from .material import SUBJECTS, Wording
from .script import (
    USERS,
    Advance,
    Delete,
    List,
    Move,
    Note,
    Parallel,
    Say,
    Script,
    Search,
    Store,
    Update,
    Write,
    with_label,
)

T = TypeVar("T")
_SMALL_CROWD = 8
_PLAIN_SETTINGS = (("own_keys", ()), ("expires", False), ("retrieval", None), ("limit", None))


def simpler(script: Script, *, lists: bool) -> Iterator[Script]:
    """`lists` says that the target can list."""
    *before, last = script.moves
    yield from _without_moves(script)
    yield _plain_but_for_places(script)
    if isinstance(last, Search) and lists:
        yield replace(script, moves=(*before, List(last.place)))
    yield replace(script, id_suffix="", related=())
    yield from (_without_dimension(script, dimension) for dimension in DIMENSIONS)
    yield with_places(script, lambda place: place._replace(user=USERS[0]))
    yield with_notes(script, lambda note: replace(note, fields=()))
    yield _with_wordings(script, _plain_wording)
    for key, plain in _PLAIN_SETTINGS:
        yield with_moves(script, _setting(key, plain))
    for name in dict.fromkeys(name for note in script.notes for name, _ in note.fields):
        yield _without_field(script, name)
    for index, move in enumerate(script.moves):
        for moves in _in_place_of(move):
            yield replace(script, moves=(*script.moves[:index], *moves, *script.moves[index + 1 :]))
    yield from _joined_stores(script)


def _plain_but_for_places(script: Script) -> Script:
    """Most failures need none of these, and one run can show that."""
    last = script.moves[-1]
    filtered = {each.field for each in last.filters} if isinstance(last, Search) else set()
    script = with_notes(script, lambda note: replace(note, fields=tuple(f for f in note.fields if f[0] in filtered)))
    for key, plain in _PLAIN_SETTINGS:
        script = with_moves(script, _setting(key, plain))
    return replace(_with_wordings(script, _plain_wording), id_suffix="", related=())


def _plain_wording(wording: Wording) -> Wording:
    return wording if wording.is_crowd else replace(wording, style="plain")


def _without_moves(script: Script) -> Iterator[Script]:
    """First without all that seems to have no part in the last step, and then by halves."""
    *before, last = script.moves
    base = _compared_search(before, last)
    writes = [move for move in before if move is base or not isinstance(move, Search | List)]
    guesses = [
        [move for move in writes if move is base or (isinstance(move, Store) and move.place == last.place)],
        [move for move in writes if move is base or isinstance(move, Store)],
        writes,
    ]
    yield from (replace(script, moves=(*moves, last)) for moves in guesses)
    for kind in dict.fromkeys(type(move) for move in before if not isinstance(move, Store | Advance)):
        yield replace(script, moves=(*(move for move in before if not isinstance(move, kind)), last))
    yield from (replace(script, moves=(*moves, last)) for moves in parts_of(tuple(before), least=0))


def _compared_search(before: list[Move], last: Move) -> Move | None:
    if not isinstance(last, Search):
        return None
    same = (each for each in reversed(before) if isinstance(each, Search) and each.query == last.query)
    return next((each for each in same if each.place == last.place and not (each.filters or each.threshold)), None)


def parts_of(items: tuple[T, ...], least: int = 1) -> Iterator[tuple[T, ...]]:
    """Without a half, then without a quarter, and so on down to single items."""
    size = len(items)
    while size and len(items) > least:
        size = (size + 1) // 2
        yield from (items[:start] + items[start + size :] for start in reversed(range(0, len(items), size)))
        size -= size == 1


def _in_place_of(move: Move) -> Iterator[tuple[Move, ...]]:
    if isinstance(move, Parallel):
        writes = tuple(each for each in move.moves if not isinstance(each, Search | List))
        yield from ((*writes, read) for read in move.moves if read not in writes)
        yield move.moves
        yield from ((replace(move, moves=moves),) for moves in parts_of(move.moves, least=2))
    if isinstance(move, Say | Update):
        notes = move.notes if isinstance(move, Update) else (Note(Wording(move.subject, 0)),)
        yield (Store(move.place, notes),)
    if isinstance(move, Search):
        yield (replace(move, threshold=None),)
        if isinstance(move.query, int) and move.query >= len(SUBJECTS):
            yield (replace(move, query=0),)
        yield from ((replace(move, filters=filters),) for filters in parts_of(move.filters, least=0))
    if isinstance(move, Write):
        yield from ((replace(move, own_keys=keys),) for keys in parts_of(move.own_keys))
    if isinstance(move, Store):
        yield from ((replace(move, notes=notes),) for notes in parts_of(move.notes))
        if (crowd := move.notes[0]).wording.is_crowd:
            yield (replace(move, notes=(replace(crowd, wording=Wording(crowd.wording.subject, 0), count=1),)),)
        if crowd.count > _SMALL_CROWD:
            yield (replace(move, notes=(replace(crowd, count=crowd.count // 2),)),)


def _joined_stores(script: Script) -> Iterator[Script]:
    moves = script.moves
    for index, (one, other) in enumerate(pairwise(moves)):
        if isinstance(one, Store) and isinstance(other, Store) and replace(one, notes=other.notes) == other:
            joined = replace(one, notes=one.notes + other.notes)
            if len({note.wording for note in joined.notes}) == len(joined.notes):
                yield replace(script, moves=(*moves[:index], joined, *moves[index + 2 :]))


def _setting(key: str, value: Any) -> Callable[[Move], Move]:
    return lambda move: replace(move, **{key: value}) if hasattr(move, key) else move


def with_moves(script: Script, change: Callable[[Move], Move]) -> Script:
    def changed(move: Move) -> Move:
        return change(replace(move, moves=tuple(map(change, move.moves))) if isinstance(move, Parallel) else move)

    return replace(script, moves=tuple(map(changed, script.moves)))


def with_places(script: Script, change: Callable[[Place], Place]) -> Script:
    changed = {place: change(place) for place in script.places}
    return with_moves(script, lambda move: replace(move, place=changed.get(move.place, move.place)))


def with_notes(script: Script, change: Callable[[Note], Note]) -> Script:
    return with_moves(script, lambda m: replace(m, notes=tuple(map(change, m.notes))) if isinstance(m, Write) else m)


def _with_wordings(script: Script, change: Callable[[Wording], Wording]) -> Script:
    def changed(move: Move) -> Move:
        if isinstance(move, Update | Delete):
            return replace(move, old=change(move.old))
        if isinstance(move, Search) and isinstance(move.query, Wording):
            return replace(move, query=change(move.query))
        return move

    return with_moves(with_notes(script, lambda note: replace(note, wording=change(note.wording))), changed)


def _without_dimension(script: Script, dimension: str) -> Script:
    return with_places(script, lambda place: with_label(place, dimension, None))


def _without_field(script: Script, name: str) -> Script:
    return with_notes(script, lambda note: replace(note, fields=tuple(f for f in note.fields if f[0] != name)))
