"""What a script does to its memories between writing them and reading them back."""

from collections.abc import Callable
from dataclasses import replace

from memcontract.model.visibility import Place
from .material import FORGET, SAYINGS, Wording
from .scene import Scene
from .script import USERS, Advance, Delete, List, Move, Note, Parallel, Purge, Restart, Say, Store, Update
from .searches import read_back, search_own_text

_CROWDS = (("own", 25), ("own", 130), ("any", 60), ("other", 130), ("other", 220), ("deleted", 70))
_EXPIRING_CROWD = 70


def _between_searches(scene: Scene, *moves: Move) -> None:
    """The first user's results are compared, unless the moves change what that user may see."""
    search = scene.search(scene.main, scene.subjects[0])
    scene.do(search, *moves, search)


def _around(scene: Scene, move: Move, *wordings: Wording) -> None:
    """The same searches before and after a write, which a cache may answer alike."""
    wanted = "earlier searches" in scene.themes
    searches = [scene.search(move.place, each) for each in wordings if wanted and not each.is_crowd]
    scene.do(*searches, move, *searches)


def _repeat(scene: Scene) -> None:
    old, note = scene.stored(scene.main), scene.note()
    if old and not old.is_crowd:
        again = replace(old, style="twin") if old.style == "plain" and scene.chance(0.3) else old
        scene.do(Store(scene.any_place(), (replace(note, wording=again),)))
    if scene.chance(0.5):
        scene.do(Store(scene.any_place(), (note, note)))


def _rewriting(scene: Scene, place: Place, old: Wording, to: Wording | None = None) -> Update:
    subject = scene.dice.choice(scene.subjects[2:]) if "many subjects" in scene.themes else None
    note, sends = scene.note(subject, whole=True), scene.can.update_metadata
    fields = note.fields if sends and (to == old or scene.chance(0.5)) else ()
    return Update(place, (Note(to or note.wording, fields),), scene.own_keys(0.8) if sends else (), old=old)


def _update(scene: Scene) -> None:
    old = scene.stored(place := scene.any_place())
    if not old or old.is_crowd:
        return
    update = _rewriting(scene, place, old)
    new = update.notes[0].wording
    _around(scene, update, old, new)
    if "many subjects" in scene.themes:
        search_own_text(scene, place, new)
    match scene.pick(("once", "once", "again", "back", "same text", "old text anew", "then deleted")):
        case "again":
            scene.do(_rewriting(scene, place, new))
        case "back":
            scene.do(_rewriting(scene, place, new, to=old))
        case "same text" if scene.can.update_metadata and scene.fields:
            scene.do(_rewriting(scene, place, new, to=new))
        case "old text anew":
            scene.do(Store(place, (Note(old, scene.values()),)))
        case "then deleted" if scene.can.has("delete"):
            scene.do(Delete(place, new))


def _delete(scene: Scene) -> None:
    if not (old := scene.stored(place := scene.any_place())):
        return
    _around(scene, Delete(place, old), old)
    sequel = scene.pick(("a new text", "the deleted text", "emptied"))
    if sequel == "emptied":
        others = dict.fromkeys(each.wording for each in scene.model.changeable(place))
        scene.do(*(Delete(place, each) for each in [*others][:4] if not each.may_be_split))
    _store_after(scene, place, old if sequel == "the deleted text" else None)


def _store_after(scene: Scene, place: Place, old: Wording | None) -> None:
    """A store may still know a removed text as a duplicate, or hand out its id or its place in the index again."""
    note = Note(old, scene.values()) if old and not old.is_crowd else scene.note()
    _around(scene, Store(place, (note,)), note.wording)


def _purge(scene: Scene) -> None:
    old = scene.stored(place := scene.any_place())
    _between_searches(scene, Purge(Place(place.user)))
    if scene.chance(0.3):
        _store_after(scene, place, old if scene.chance(0.5) else None)


def _saying(scene: Scene) -> Say:
    sayings = [name for name in SAYINGS if name != FORGET or scene.can.has("requests to forget")]
    return Say(scene.any_place(), scene.pick(sayings), scene.subjects[0])


def _together(scene: Scene) -> None:
    places, dice, themes = scene.dice.choice(([scene.main], scene.places)), scene.dice, scene.themes
    notes = [scene.note() for _ in range(dice.choice((2, 4, 8)))]
    notes += notes[:1] if "equal texts" in themes else []
    moves: list[Move] = [Store(dice.choice(places), (note,)) for note in notes]
    if themes & {"update", "delete"} and (old := scene.stored(scene.main)) and not old.is_crowd:
        moves.append(_rewriting(scene, scene.main, old) if "update" in themes else Delete(scene.main, old))
    elif "conversations" in themes:
        moves = [_saying(scene), _saying(scene)]
    if scene.can.has("list") and scene.chance(0.3):
        moves.append(List(scene.any_place()))
    if scene.chance(0.3):
        moves += [scene.search(place, scene.subjects[0]) for place in scene.places]
    scene.do(Parallel(scene.main, tuple(moves)))


def _crowd(scene: Scene) -> None:
    """A crowd that the first user must not see, or see any longer, is on the subject that they search for."""
    whose, size = scene.pick([each for each in _CROWDS if each[0] != "deleted" or scene.can.has("delete")])
    place = {"any": scene.any_place(), "other": Place(USERS[1])}.get(whose, scene.main)
    crowd = Wording(scene.subjects[whose != "deleted" and place == scene.main and scene.chance(0.5)], 0, "crowd")
    deletes = [Delete(place, crowd)] if whose == "deleted" else []
    _between_searches(scene, Store(place, (Note(crowd, scene.values(), size),)), *deletes)
    if "purge" in scene.themes and scene.chance(0.5):
        scene.do(Purge(Place(place.user)))


def _expire(scene: Scene) -> None:
    advances = [Advance(scene.main, past) for past in ((False, True) if scene.can.clock else (True,))]
    if scene.can.has("crowds") and scene.pick(("one", "one", "a crowd")) == "a crowd":
        crowd = Note(Wording(scene.subjects[0], 0, "crowd"), count=_EXPIRING_CROWD)
        _between_searches(scene, Store(scene.main, (crowd,), expires=True), advances[-1])
        return
    note = scene.note()
    scene.do(Store(place := scene.any_place(), (note,), expires=True))
    for advance in advances:
        scene.do(advance)
        read_back(scene, place)
    if scene.chance(0.3):
        _store_after(scene, place, note.wording)


DISTURBANCES: dict[str, Callable[[Scene], None]] = {
    "equal texts": _repeat,
    "update": _update,
    "delete": _delete,
    "purge": _purge,
    "parallel": _together,
    "crowds": _crowd,
    "restart": lambda scene: _between_searches(scene, Restart(scene.main)),
    "expiry": _expire,
    "conversations": lambda scene: scene.do(_saying(scene)),
}
"""By theme."""
