"""Makes one script from a few themes: some writes, then things that could disturb them, then reads of all of it."""

from dataclasses import replace

from .disturbances import DISTURBANCES
from .material import ODD_SUFFIXES
from .scene import Scene
from .script import Script, Store
from .searches import filters, narrow_searches, odd_query, read_back, search_each_other

THEMES = {
    "users": 0.4,
    "related ids": 0.2,
    "odd ids": 0.3,
    "agents": 0.15,
    "sessions": 0.15,
    "teams": 0.15,
    "equal texts": 0.2,
    "odd texts": 0.3,
    "odd queries": 0.15,
    "many subjects": 0.15,
    "earlier searches": 0.15,
    "metadata": 0.15,
    "own keys": 0.2,
    "filters": 0.35,
    "thresholds": 0.25,
    "limits": 0.25,
    "update": 0.35,
    "delete": 0.3,
    "purge": 0.3,
    "parallel": 0.2,
}
COSTLY_THEMES = {"crowds": 0.1, "restart": 0.08, "expiry": 0.1, "conversations": 0.2}
"""With `THEMES`, the chance that a history has each."""


def make_script(scene: Scene) -> Script:
    themes, dice = scene.themes, scene.dice
    if "earlier searches" in themes:  # of a scope that does not exist yet
        search = scene.search(scene.main, scene.subjects[0])
        scene.do(replace(search, filters=filters(scene)) if "filters" in themes else search)
    if "many subjects" in themes:
        scene.do(Store(scene.main, tuple(scene.note(subject, whole=True) for subject in scene.subjects[2:])))
    for place in scene.places:
        scene.store(place, dice.randint(3, 4) if place == scene.main else dice.randint(1, 2))
    if scene.related:
        search_each_other(scene)
    chosen = [event for theme, event in DISTURBANCES.items() if theme in themes]
    chosen += [narrow_searches] if themes & {"filters", "thresholds", "limits"} else []
    chosen += [odd_query] if "odd queries" in themes else []
    for event in dice.sample(chosen, len(chosen)):
        event(scene)
    for place in scene.places:
        read_back(scene, place)
    return _with_ids(scene, Script(tuple(scene.moves)))


def _with_ids(scene: Scene, script: Script) -> Script:
    if scene.related:
        return replace(script, related=scene.related)
    if "odd ids" in scene.themes:
        return replace(script, id_suffix=scene.pick(ODD_SUFFIXES[scene.pick([*ODD_SUFFIXES])]))
    return script
