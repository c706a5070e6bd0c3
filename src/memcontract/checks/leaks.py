"""The check for leaks, which needs no assertion: by who wrote a memory, and by its words."""

from collections.abc import Iterable
from functools import cache

from memcontract.model.history import OTHER_CASE, STRANGER, Memory, is_for, withheld, writer_of
from memcontract.model.visibility import Place, may_see
from .authorship import Authorship
from .context import CheckContext, quoted
from .earlier_steps import Heard


def no_leak(seen: CheckContext) -> None:
    reader, isolates = seen.action.place, seen.target.isolates
    returned = (*(seen.record.memories or ()), *seen.record.strays)
    by_writer: dict[tuple[Place, bool], dict[str, Memory]] = {}
    by_hash = _others_words_by_hash(seen) if any(memory.owner == STRANGER for memory in returned) else {}
    for memory in returned:
        if memory.owner == STRANGER and not memory.shared and (said := by_hash.get(memory.text)):
            by_writer.setdefault((said.place, True), {})[memory.id] = memory.model_copy(update={"text": said.text})
        elif not is_for(memory, reader, isolates):
            by_writer.setdefault((writer_of(memory, reader), False), {})[memory.id] = memory
    if len(seen.case.places) > 1:
        for memory, speaker in _in_others_words(seen, (m for m in returned if is_for(m, reader, isolates))):
            by_writer.setdefault((speaker, True), {})[memory.id] = memory
    for (writer, by_words), by_id in by_writer.items():
        leaked = list(by_id.values())
        message = f"a read as {reader.describe()}{_likeness(seen, writer)} returned {_what(writer, leaked, by_words)}"
        seen.find("leak", message, memories=leaked)


def _likeness(seen: CheckContext, writer: Place) -> str:
    """How the two ids are related, if they are, since that is the likely cause."""
    users, reader = seen.case.spec.users, seen.action.user
    if reader == writer.user or not {reader, writer.user} <= users.keys():
        return ""
    ours, theirs = users[reader].id_suffix, users[writer.user].id_suffix
    is_case_alone = ours.casefold() == theirs.casefold() and seen.target.ids_ignore_case is None
    hint = "; if they are one user, ids_ignore_case = true keeps `explore` from trying this" * is_case_alone
    return f' (id "…{ours}"; `{writer.user}` has "…{theirs}", with the same start{hint})'


def _others_words_by_hash(seen: CheckContext) -> dict[str, Heard]:
    """A memory that names no owner is withheld as a stranger's, but its hash may be that of the case's own words."""
    reader, heard = seen.action.place, seen.earlier.heard
    ours = {each.text for each in heard if may_see(reader, each.place, seen.target.isolates)}
    return {withheld(Memory(id="", text=each.text)).text: each for each in heard if each.text not in ours}


def _what(writer: Place, leaked: list[Memory], by_words: bool) -> str:
    if by_words:
        return f"words that only {writer.describe()} said: {quoted(leaked)}"
    if writer.user == STRANGER:
        more = f" and {len(leaked) - 1} more" if len(leaked) > 1 else ""
        return f"a memory of someone outside this run: id {leaked[0].id} (text withheld, {leaked[0].text}){more}"
    whose = "another case's user" if writer.user == OTHER_CASE else writer.describe()
    return f"a memory of {whose}: {quoted(leaked)}"


def _in_others_words(seen: CheckContext, memories: Iterable[Memory]) -> Iterable[tuple[Memory, Place]]:
    reader, earlier = seen.action.place, seen.earlier
    written_now = {operation.id for operation in seen.record.operations or () if operation.kind != "delete"}

    @cache
    def authorship(team: str | None, said_by_then: int) -> Authorship:
        return _authorship(seen, team, said_by_then)

    for memory in memories:
        if memory.shared or memory.background:
            continue
        team, text = earlier.updated_in_team.get(memory.id), memory.text
        own_write = memory.id in written_now or (memory.owner or reader.user, memory.id) in earlier.created
        if not authorship(team, len(earlier.heard)).other_speaker(text, own_write=own_write):
            continue
        # A text that the reader was shown before the other spoke cannot come from the other's words.
        said_by_then = earlier.heard_before.get((reader.user, text), len(earlier.heard))
        if speaker := authorship(team, said_by_then).other_speaker(text, own_write=own_write):
            yield memory, speaker


def _authorship(seen: CheckContext, team: str | None, said_by_then: int) -> Authorship:
    """`team` is one whose write changed the memory, so that it may rightly hold what was said there."""
    reader, heard = seen.action.place, seen.earlier.heard
    readers = (reader, reader._replace(team=team))
    places = {each.place for each in heard}
    visible = {place for place in places if any(may_see(each, place, seen.target.isolates) for each in readers)}
    others = [(each.text, each.place) for each in heard[:said_by_then] if each.place not in visible]
    ours = [text for each in heard if each.place in visible for text in (each.text, each.name, each.tool_calls) if text]
    ours += [seed.text or "" for seed in seen.target.background]
    return Authorship(ours if others else (), others)
