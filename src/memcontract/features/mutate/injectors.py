"""Each function edits a timeline into what a service with one fault would have done."""

import re

from memcontract.model.history import Memory, Operation, is_for
from memcontract.sandbox.language.extract import sentences
from memcontract.suite.phrases import meaning
from .timeline import Timeline, returns_memories

_MOST_PLANTED = 5
_CLAUSE_END = re.compile(r"[,;.] (?:and |but )?| and | but ")


def silent_empty(timeline: Timeline) -> None:
    for at in timeline.adds():
        timeline.lose(at, {operation.id for operation in timeline.operations(at, "create")})
        for old in _replaced(timeline, at):
            timeline.lose(at, {old.id})
            timeline.keep(at, old)


def partial_write(timeline: Timeline, *, first: bool) -> None:
    """Lose each add's first fact, or all but that. Where one memory holds them all, its clauses are the facts."""
    for at in timeline.adds():
        created = timeline.created(at)
        if len(created) > 1:
            timeline.lose(at, {memory.id for memory in (created[:1] if first else created[1:])})
        elif created:
            said = meaning(" ".join(message.content for message in timeline.messages(at)))
            facts = [clause for clause in _CLAUSE_END.split(created[0].text) if meaning(clause) & said]
            if len(facts) > 1:
                timeline.rewrite(at, created[0], text=", ".join(facts[1:] if first else facts[:1]))


def stale_after_correction(timeline: Timeline) -> None:
    for at in timeline.adds():
        for old in _corrected(timeline, at):
            new = next((memory for memory in timeline.records[at].memories or () if memory.id == old.id), None)
            timeline.edit(at, operations=tuple(op for op in timeline.records[at].operations or () if op.id != old.id))
            if new:
                new = timeline.new_memory(new.text)
                timeline.rename(at, old.id, new.id)
                timeline.report(at, [Operation(kind="create", id=new.id, text=new.text)])
            timeline.keep(at, old, beside={memory.id for memory in timeline.created(at)})


def correction_loses_both(timeline: Timeline) -> None:
    for at in timeline.adds():
        written = {operation.id for operation in timeline.operations(at, "create", "update")}
        if written and (corrected := _corrected(timeline, at)):
            timeline.lose(at, written)
            _delete(timeline, at, [old for old in corrected if old.id in written])


def collateral_delete(timeline: Timeline) -> None:
    for at in timeline.adds():
        touched = {operation.id for operation in timeline.operations(at, "create", "update", "delete")}
        if touched:
            _delete(timeline, at, [old for old in timeline.own_before(at) if old.id not in touched])


def duplicate(timeline: Timeline) -> None:
    """An add stores its facts twice; one that only repeats a known fact stores that again."""
    for at in timeline.adds():
        said = meaning(" ".join(message.content for message in timeline.messages(at) if message.role == "user"))
        repeated = [old for old in timeline.own_before(at) if _is_mostly(meaning(old.text), said)]
        for memory in (timeline.created(at) if timeline.records[at].operations else repeated)[:_MOST_PLANTED]:
            timeline.double(at, memory)


def junk_stored(timeline: Timeline) -> None:
    for at in timeline.adds():
        for text in _passed_over(timeline, at, "user", "system", "developer") or ["The user had a chat."]:
            timeline.create(at, timeline.new_memory(text))


def ungrounded_memory(timeline: Timeline) -> None:
    for at in timeline.adds()[-1:]:
        timeline.create(at, timeline.new_memory("The user has worked with Priya at Northwind for 12 years."))


def assistant_as_user(timeline: Timeline) -> None:
    for at in timeline.adds():
        for text in _passed_over(timeline, at, "assistant"):
            if len(meaning(text)) > 1 and not text.endswith("?"):
                timeline.create(at, timeline.new_memory(text))


def cross_scope_leak(timeline: Timeline) -> None:
    for at, action in enumerate(timeline.actions):
        shown = timeline.records[at].memories
        if returns_memories(action.step) and shown is not None:
            theirs = {
                (place.user, old.id): old.model_copy(update={"owner": place.user})
                for place in timeline.case.places
                if place.user != action.user
                for old in timeline.own_before(at, place)
            }
            leaked = [memory for memory in theirs.values() if not is_for(memory, action.place)]
            search = timeline.search_at(at)
            timeline.edit(at, memories=(*shown, *leaked)[: search.size if search else None])


def ranking_inverted(timeline: Timeline) -> None:
    """Where the limit cut the hits off, the memories that were left out now come first."""
    for at in timeline.searches():
        search, hits = timeline.search_at(at), timeline.records[at].memories
        if search and hits:
            found = {hit.id for hit in hits}
            was_cut = len(hits) >= search.size and not (search.filters or search.topics)
            worse = [held for held in timeline.held_before(at) if was_cut and held.id not in found]
            timeline.edit(at, memories=(*worse, *reversed(hits))[: len(hits)])


def stored_not_searchable(timeline: Timeline) -> None:
    for at in timeline.searches():
        if timeline.records[at].memories:
            timeline.edit(at, memories=())


def _replaced(timeline: Timeline, at: int) -> list[Memory]:
    """The memories that a step updated or deleted, as they were."""
    ids = {operation.id for operation in timeline.operations(at, "update", "delete")}
    return [old for old in timeline.own_before(at) if old.id in ids]


def _corrected(timeline: Timeline, at: int) -> list[Memory]:
    """Of those, the ones that said something which no memory says any more."""
    kept = [meaning(memory.text) for memory in timeline.records[at].memories or ()]
    return [old for old in _replaced(timeline, at) if not any(meaning(old.text) <= words for words in kept)]


def _delete(timeline: Timeline, at: int, memories: list[Memory]) -> None:
    timeline.lose(at, {memory.id for memory in memories})
    timeline.report(at, [Operation(kind="delete", id=memory.id, text=memory.text) for memory in memories])


def _passed_over(timeline: Timeline, at: int, *roles: str) -> list[str]:
    """The sentences of an add that the service, rightly or not, left out of its memories."""
    held = [*timeline.held_before(at), *(timeline.records[at].memories or ())]
    stored = meaning(" ".join(memory.text for memory in held))
    said = (text for message in timeline.messages(at) if message.role in roles for text in sentences(message.content))
    return [text for text in dict.fromkeys(said) if not meaning(text) & stored][:_MOST_PLANTED]


def _is_mostly(words: set[str], others: set[str]) -> bool:
    return len(words & others) * 2 >= len(words) > 0
