"""The reads that a script is made of."""

from dataclasses import replace

from memcontract.model.visibility import Place
from .material import FIELDS, QUERIES, RANGES, SUBJECTS, VALUES_A_FIELD, Wording
from .scene import Scene
from .script import Comparison, List

_LIMITS = (1, 2, 3, 5, 20, 50, 100)
_THRESHOLDS = (0.05, 0.2, 0.4, 0.6, 0.9)


def read_back(scene: Scene, place: Place) -> None:
    """List the place, and search for a memory that is there and for one that is gone."""
    if scene.can.has("list"):
        scene.do(List(place))
    there = [each.wording for each in scene.model.required(place, searching=True)]
    for wordings in (there, scene.model.gone(place)):
        if single := [wording for wording in wordings if not wording.is_crowd]:
            wording = scene.dice.choice((single[-1], scene.dice.choice(single)))  # the newest is likeliest wrong
            search_own_text(scene, place, wording)


def search_own_text(scene: Scene, place: Place, wording: Wording) -> None:
    """Among many subjects the limit is tight, or a memory that is indexed under other words would come back too."""
    search = scene.search(place, wording)
    tight = scene.model.room_for(wording, place) if "many subjects" in scene.themes else None
    scene.do(replace(search, limit=min(tight, scene.can.max_limit or tight) if tight else _limit(scene)))


def search_each_other(scene: Scene) -> None:
    """Each of the related users asks for the other's text, which their own words might never match."""
    one, other = (next(place for place in scene.places if place.user == user) for user, _ in scene.related)
    for reader, writer in ((one, other), (other, one)):
        scene.do(*(scene.search(reader, each.wording) for each in scene.model.changeable(writer)[-1:]))


def odd_query(scene: Scene) -> None:
    scene.do(scene.search(scene.any_place(), QUERIES.index(scene.pick(QUERIES[len(SUBJECTS) :]))))


def narrow_searches(scene: Scene) -> None:
    """A plain search, and then the same with filters, thresholds and limits, each of which must agree with it."""
    own, themes = scene.stored(scene.main), scene.themes
    by_text = own and not own.is_crowd and ("thresholds" in themes or scene.chance(0.3))
    plain = scene.search(scene.main, own if own and by_text else scene.subjects[0])
    scene.do(replace(plain, limit=_limit(scene)))
    for _ in range(4 if "filters" in themes else 0):
        scene.do(replace(plain, filters=filters(scene), limit=_limit(scene)))
    for threshold in scene.dice.sample(_THRESHOLDS, 2) if by_text and "thresholds" in themes else ():
        scene.do(replace(plain, threshold=threshold))
    if "limits" in themes:
        scene.do(replace(plain, limit=_limit(scene)))


def filters(scene: Scene) -> tuple[Comparison, ...]:
    operators_on, dice = scene.can.operators_on, scene.dice
    names = [name for name in scene.fields if operators_on(name)]
    names = dice.sample(names, min(len(names), dice.choice((1, 1, 2))))
    chosen = [scene.pick([(name, operator) for operator in operators_on(name)]) for name in names]
    name, operator = chosen[0]
    opposite = [each for each in operators_on(name) if each in RANGES and each[0] != operator[0]]
    if operator in RANGES and opposite and scene.chance(0.4):
        chosen.append((name, dice.choice(opposite)))
    return tuple(Comparison(name, operator, _operand(scene, name)) for name, operator in chosen)


def _operand(scene: Scene, name: str) -> int:
    """Mostly a value that is stored, since a filter that rightly matches nothing shows little."""
    stored = [index for each in scene.model.allowed(scene.main) for field, index in each.fields if field == name]
    index = scene.dice.choice(stored) if stored and scene.chance(0.7) else scene.dice.randrange(VALUES_A_FIELD)
    return index - index % 2 if FIELDS[name].is_mixed else index


def _limit(scene: Scene) -> int | None:
    return min(scene.dice.choice(_LIMITS), scene.can.max_limit or _LIMITS[-1]) if "limits" in scene.themes else None
