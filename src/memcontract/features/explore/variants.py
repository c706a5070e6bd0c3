"""Scripts of the same size with other ingredients, so that one bug is told once, in its most usual form."""

from collections.abc import Iterator
from dataclasses import replace

from memcontract.model.visibility import Place
from .abilities import Abilities
from .material import FIELDS, ODD_SUFFIXES
from .script import USERS, Comparison, Script, Search
from .simplifying import with_notes, with_places

_USUAL_FIELDS = ("colour", "size")
_USUAL_FIRST = ("is", "eq", "ne", "in")


def commoner(script: Script, abilities: Abilities) -> Iterator[Script]:
    if len(places := script.places) <= len(USERS):
        yield replace(with_places(script, lambda place: Place(USERS[places.index(place)])), related=())
    for suffix in (suffixes[0] for suffixes in ODD_SUFFIXES.values()) if script.related or script.id_suffix else ():
        if suffix == script.id_suffix:
            break
        yield replace(script, related=(), id_suffix=suffix)
    if not (field := _only_field(script)):
        return
    usual = _USUAL_FIELDS[: [*FIELDS].index(field)]  # they come first there
    if not (filters := _last_filters(script)):
        yield from (_renamed(script, name) for name in usual)
        return
    own = filters[0].operator
    earlier = _USUAL_FIRST[: _USUAL_FIRST.index(own)] if own in _USUAL_FIRST else _USUAL_FIRST
    pairs = [*(("colour", each) for each in earlier), *((name, own) for name in usual)]
    for name, operator in dict.fromkeys((*pairs, *((field, each) for each in earlier if len(usual) > 1))):
        yield from _filtered(script, name, operator, abilities)


def rarer(script: Script, abilities: Abilities) -> Iterator[Script]:
    """If one operator fails on ordinary values, the others often fail for the same reason."""
    if _only_field(script) == "colour" and (filters := _last_filters(script)):
        later = _USUAL_FIRST[_USUAL_FIRST.index(filters[0].operator) + 1 :]
        for name, operator in (*(("colour", each) for each in later), ("size", "gte")):
            yield from _filtered(script, name, operator, abilities)


def _last_filters(script: Script) -> tuple[Comparison, ...]:
    last = script.moves[-1]
    return last.filters if isinstance(last, Search) else ()


def _only_field(script: Script) -> str | None:
    """None unless the script has one field of metadata, and at most one comparison."""
    filters = _last_filters(script)
    names = {name for note in script.notes for name, _ in note.fields} | {each.field for each in filters}
    return names.pop() if len(names) == 1 and len(filters) < 2 else None


def _filtered(script: Script, name: str, operator: str, abilities: Abilities) -> Iterator[Script]:
    """With another comparison: to a value that is stored, and to the next one."""
    *before, last = script.moves
    assert isinstance(last, Search)
    stored = next((index for note in script.notes for _, index in note.fields), last.filters[0].index)
    for index in (stored, stored + 1) if operator in abilities.operators_on(name) else ():
        search = replace(last, filters=(Comparison(name, operator, index),))
        yield _renamed(replace(script, moves=(*before, search)), name)


def _renamed(script: Script, name: str) -> Script:
    """For a script with one field of metadata."""
    return with_notes(script, lambda note: replace(note, fields=tuple((name, index) for _, index in note.fields)))
