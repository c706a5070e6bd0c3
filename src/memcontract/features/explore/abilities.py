"""What a target can do and allows, which is all that a history may ask of it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from memcontract.adapters.worker.hosted import WorkerAdapter
from memcontract.checks.memory_set import assertable
from memcontract.model.filters import NESTED
from memcontract.model.history import Memory
from memcontract.model.results import Sample
from memcontract.model.visibility import DIMENSIONS, Place
from memcontract.replay.service import Service
from .draft import Draft
from .material import BY_A_SPACE, BY_CASE, FIELDS, PLAIN_WORDINGS, RELATED_SUFFIXES
from .script import USERS, List, Note, Script, Search, Store

_DAY = 86_400.0
_SHORTEST_LIFETIME, _LONGEST_LIFETIME_TO_WAIT = 1.0, 10.0
_NO_FACT = "hm, ok so... zx41?"
_NEED_VERBATIM = ("equal texts", "odd texts", "many subjects", "crowds", "metadata", "own keys", "update", "delete")
_NOT_ALLOWED = 'to try it, add "{}" to the target\'s `allow`'
_NEEDS = {"update": "list", "delete": "list", "filters": "metadata"}


@dataclass(frozen=True)
class Abilities:
    lacks: dict[str, str] = field(default_factory=dict)
    """For each theme that histories must leave out, why."""
    seeds: bool = True
    """Otherwise every memory is stored through `add`."""
    verbatim: bool = True
    """What is stored keeps its words. Otherwise a memory may be reworded, or not kept at all."""
    derives: bool = False
    """It makes further memories out of those that it is given, which take room in a search."""
    operators: frozenset[str] = frozenset()
    nested_filters: bool = False
    update_metadata: bool = False
    retrieval: tuple[str, ...] = ()
    max_limit: int | None = None
    keeps_limit: bool = True
    lifetime: float = _DAY
    expiry_margin: float = _DAY
    """How much later than asked a memory may expire."""
    clock: bool = True
    isolates: tuple[str, ...] = ()
    background: int = 0
    may_ignore: tuple[str, ...] = ()
    """The differences between two ids that the service is free to ignore, if it does so in every read."""
    search_defaults: dict[str, Any] = field(default_factory=dict)
    """What every search sets, so that the target's own defaults hide nothing."""

    def has(self, theme: str) -> bool:
        return theme not in self.lacks

    def operators_on(self, field_name: str) -> list[str]:
        usable = (each for each in FIELDS[field_name].operators if each in self.operators)
        return [each for each in usable if "." not in field_name or (self.nested_filters and each != "is")]

    def without(self, why: str, *themes: str) -> "Abilities":
        lost = {theme: f"it takes `{need}`" for theme, need in _NEEDS.items() if need in themes}
        lost = dict.fromkeys(themes, why) | {theme: why for theme, why in lost.items() if theme not in themes}
        return replace(self, lacks=self.lacks | {theme: why for theme, why in lost.items() if theme not in self.lacks})


def declared(service: Service) -> Abilities:
    """From the adapter and the config. Nothing is sent."""
    adapter, target, can = service.adapter, service.target, service.adapter.capabilities
    step = max(can.expiry or 0.0, _DAY if can.clock else _SHORTEST_LIFETIME)
    abilities = Abilities(
        seeds=adapter.can("seed"),
        operators=(can.operators or frozenset()) - {NESTED} | {"is"},
        nested_filters=NESTED in (can.operators or ()),
        update_metadata=can.update_metadata,
        retrieval=tuple(sorted(can.retrieval)),
        max_limit=can.max_limit,
        keeps_limit=target.adapter != "python",  # a function need not take a limit
        lifetime=step * 10 if can.clock else step,
        expiry_margin=step * 2 if can.clock else step + 1,
        clock=can.clock,
        # A vendor may ignore case by design. In one's own code, only the config can say that it is meant.
        may_ignore=(BY_A_SPACE, *[BY_CASE] * (target.ids_ignore_case is None and target.adapter != "python")),
        isolates=tuple(target.isolates),
        background=len(target.background),
        search_defaults={key: empty for key, empty in (("filters", {}), ("topics", [])) if getattr(target.search, key)},
    )
    offered = {method: adapter.can(method) for method in ("list", "update", "delete", "purge")}
    offered |= {f"{dimension}s": dimension in can.scopes for dimension in DIMENSIONS}
    offered |= {"metadata": can.metadata, "own keys": can.metadata, "filters": can.filters}
    offered |= {"thresholds": can.threshold, "restart": bool(target.restart) or adapter.can("restart")}
    offered["expiry"] = can.expiry is not None and (can.clock or can.expiry <= _LONGEST_LIFETIME_TO_WAIT)
    abilities = abilities.without("the adapter lacks it", *(theme for theme, has in offered.items() if not has))
    if "purge" not in target.allow:  # a service may answer a request to forget by erasing every user
        abilities = abilities.without(_NOT_ALLOWED.format("purge"), "purge", "requests to forget")
    if "restart" not in target.allow:
        what = "your code's process" if isinstance(adapter, WorkerAdapter) and not target.restart else "the service"
        abilities = abilities.without(f"it restarts {what}; {_NOT_ALLOWED.format('restart')}", "restart")
    if target.ids_ignore_case:
        abilities = abilities.without("the target has ids_ignore_case = true", BY_CASE)
    if can.ephemeral and isinstance(adapter, WorkerAdapter) and not target.restart:
        abilities = abilities.without("the store ends with its process", "restart")
    if target.concurrency == 1:
        abilities = abilities.without("the target has concurrency = 1", "parallel")
    return abilities


def _ranks_by_the_query(plain: Sample) -> bool:
    """Each plain memory has the same rank in the search for its own text: the first, unless something is wrong."""
    searches = plain.history.steps[-len(PLAIN_WORDINGS) :]
    ranks = {
        next((rank for rank, hit in enumerate(assertable(record.memories or ())) if wording.name in hit.text), None)
        for wording, record in zip(PLAIN_WORDINGS, searches, strict=False)
    }
    return len(ranks - {None}) <= 1


def without_ignored_differences(abilities: Abilities, play: Callable[[Script], Sample]) -> Abilities:
    """Two ids that every read takes for one user cannot stand for two. If only some reads do, that is a leak."""
    (writer, reader), wording = map(Place, USERS[:2]), PLAIN_WORDINGS[0]
    reads = (Search(writer, wording), Search(reader, wording), *[List(reader)] * abilities.has("list"))
    for pair, relation in RELATED_SUFFIXES.items():
        if relation in abilities.may_ignore:
            script = Script((Store(writer, (Note(wording),)), *reads), related=tuple(zip(USERS, pair, strict=False)))
            records = play(script).history.steps[1:]
            shown = [any(not (m.background or m.shared) for m in record.memories or ()) for record in records]
            if shown and not shown[0]:  # a search that fails even the writer says nothing about ids
                del shown[:2]
            if len(records) == len(reads) and shown and all(shown):
                hint = "; if it should not, set ids_ignore_case = false" * (relation == BY_CASE)
                abilities = abilities.without(f"the service takes them for one user{hint}", relation)
    return abilities


def probed(abilities: Abilities, plain: Sample, play: Callable[[Draft], Sample]) -> Abilities:
    """The plain history and two more show what no adapter declares: what writes store, and what reads return."""
    texts = {memory.text for record in plain.history.steps for memory in assertable(record.memories or ())}
    abilities = replace(abilities, derives=len(texts) > len(PLAIN_WORDINGS))
    if not _ranks_by_the_query(plain):
        why = "the order of its hits does not follow the query"
        abilities = abilities.without(why, "many subjects", "thresholds", "ranked hits")
    read = {"list": "all"} if abilities.has("list") else {"search": _NO_FACT, **abilities.search_defaults}

    def after(write: dict[str, Any]) -> tuple[Memory, ...] | None:
        sample = play(Draft(Script(()), {"steps": [write, read]}, {"said": [{"user": _NO_FACT}]}))
        return sample.history.steps[-1].memories if sample.outcome == "passed" else None

    added = after({"add": "said"})
    if added is None:
        abilities = abilities.without("a plain `add` did not complete", "conversations")
    if not abilities.seeds and not any(memory.text == _NO_FACT for memory in added or ()):
        why = "it has no `seed`, and `add` chooses what to keep; try --conversations"
        abilities = replace(abilities, verbatim=False).without(why, "lost memories", "filters", *_NEED_VERBATIM)
    if abilities.has("metadata"):
        write = {"seed": [_NO_FACT]} if abilities.seeds else {"add": "said"}
        stored = after(write | {"metadata": {"colour": "red"}})
        if stored and not any("colour" in memory.metadata for memory in stored):
            abilities = abilities.without("reads do not return it", "metadata")
    return abilities if abilities.seeds else abilities.without("the adapter has no `seed`", "crowds")
