"""The reference model: what each read must return, may return and must not. It knows nothing of ranking."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from memcontract.model.filters import Condition, holds
from memcontract.model.requests import DEFAULT_LIMIT
from memcontract.model.visibility import Place, may_see
from .abilities import Abilities
from .material import FIELDS, Wording
from .script import Comparison, Fields, Note, Search

_MOST_PIECES = 20
"""How many memories a service may make of a long text, or of one conversation."""
_SPARE_RANKS = 2
_MOST_DERIVED = 3
"""How many memories a service that derives further ones may hold for each that it was given."""


@dataclass(frozen=True)
class Entry:
    """A memory that the service holds, or may hold."""

    wording: Wording
    place: Place
    fields: Fields = ()
    count: int = 1
    certain: bool = True
    """Otherwise it may be gone, or rewritten."""
    all_fields_known: bool = True
    expires_in: float | None = None


class Reference:
    def __init__(self, abilities: Abilities) -> None:
        self._abilities = abilities
        self._entries: list[Entry] = []
        self._removed: list[Entry] = []
        self._speakers: list[Place] = []

    def store(self, place: Place, note: Note, *, expires: bool = False) -> None:
        lifetime = self._abilities.lifetime if expires else None
        # With no clock to hold still, a memory may expire at any moment of a slow run.
        certain = not expires or self._abilities.clock
        self._add(Entry(note.wording, place, note.fields, note.count, certain, expires_in=lifetime))

    def _add(self, new: Entry) -> None:
        """A service may merge equal texts, and then keep the metadata and expiry of either."""
        twins = [each for each in self._near(new.place) if each.wording == new.wording]
        if twins:
            lasting = all(each.expires_in is None for each in (new, *twins))

            def merged(entry: Entry) -> Entry:
                certain = entry.certain and lasting
                return replace(entry, fields=(), all_fields_known=False, expires_in=None, certain=certain)

            self._change(twins, merged)
            new = merged(new)
        self._entries.append(new)

    def changeable(self, place: Place) -> list[Entry]:
        """What a delete or an update from this place is sure to find."""
        return [each for each in self._entries if each.place == place and each.certain and each.expires_in is None]

    def delete(self, place: Place, wording: Wording) -> list[Entry]:
        """An equal text nearby may be the same memory, or be listed here and so be picked too."""
        equal = [each for each in self._near(place) if each.wording == wording]
        self._remove(own := [each for each in equal if each.place == place])
        self._doubt(equal)
        return own

    def update(self, place: Place, old: Wording, new: Note, *, sends_metadata: bool) -> None:
        """Metadata that is sent may replace the old, or be merged into it. If none is sent, the old must stay."""
        others = [each for each in self._near(place) if each.wording == old and each.place != place]
        for entry in (*self.delete(place, old), *(replace(each, certain=False) for each in others)):
            changed = replace(entry, fields=new.fields, all_fields_known=False) if sends_metadata else entry
            self._add(replace(changed, wording=new.wording))

    def purge(self, user: str) -> None:
        """A team may keep what the user gave it, and may have merged that with a teammate's equal text."""
        own = [each for each in self._entries if each.place.user == user]
        self._remove([each for each in own if not each.place.team])
        self._doubt([e for each in own for e in self._near(each.place) if e.wording == each.wording])

    def say(self, place: Place) -> None:
        self._speakers.append(place)
        self._doubt(self._near(place))

    def advance(self, seconds: float) -> None:
        """Reading may renew a lifetime, so only one advance past all of it is sure to end a memory."""
        expiring = [each for each in self._entries if each.expires_in is not None]
        if seconds >= self._abilities.lifetime + self._abilities.expiry_margin:
            self._remove(expiring)
            return
        self._change(expiring, lambda each: replace(each, expires_in=(each.expires_in or 0) - seconds))
        self._doubt([each for each in self._entries if each.expires_in is not None and each.expires_in <= 0])

    def allowed(self, reader: Place) -> list[Entry]:
        return [each for each in self._entries if self._may_see(reader, each.place)]

    def required(self, reader: Place, *, searching: bool) -> list[Entry]:
        """Only what was written in the same place, or for the same team, is sure to be in a read's reach."""

        def is_in_reach(place: Place) -> bool:
            return place == reader or (searching and place.labels == reader.labels == {"team": reader.team})

        return [each for each in self._entries if each.certain and is_in_reach(each.place)]

    def gone(self, reader: Place) -> list[Wording]:
        there = {each.wording for each in self.allowed(reader)}
        removed = (each.wording for each in self._removed if self._may_see(reader, each.place))
        return [wording for wording in dict.fromkeys(removed) if wording not in there]

    def most(self, wording: Wording, reader: Place) -> int | None:
        """How many memories can hold this text. None where the service decides that."""
        if wording.may_be_split or self._conversations(reader) or self._abilities.derives:
            return None
        return sum(each.count for each in self.allowed(reader) if each.wording == wording)

    def finds_itself(self, search: Search) -> bool:
        """Whether a search for a memory's own text must return it: the limit leaves room for all that is like it."""
        query, reader = search.query, search.place
        if not isinstance(query, Wording) or query.may_be_split or search.threshold is not None:
            return False
        own = [each for each in self.required(reader, searching=True) if each.wording == query]
        qualifies = any(meets(each, search.filters) for each in own)
        return qualifies and (search.limit or DEFAULT_LIMIT) >= self.room_for(query, reader)

    def room_for(self, query: Wording, reader: Place) -> int:
        """The least limit that holds all that is like this text."""

        def is_rival(wording: Wording) -> bool:
            is_alike = wording.subject == query.subject or wording.style == query.style != "plain"
            return is_alike or not self._abilities.has("ranked hits")

        def size(entries: Iterable[Entry]) -> int:
            pieces = (_MOST_PIECES if each.wording.may_be_split else each.count for each in entries)
            each_given = _MOST_DERIVED if self._abilities.derives else 1
            return sum(pieces) * each_given + _MOST_PIECES * self._conversations(reader)

        entries = self.allowed(reader)
        rivals = size(each for each in entries if is_rival(each.wording))
        return min(size(entries) + self._abilities.background, rivals + _SPARE_RANKS)

    def filtered_out(self, search: Search) -> list[Wording]:
        entries = self.allowed(search.place)
        may_pass = {each.wording for each in entries if meets(each, search.filters) is not False}
        unsure = bool(self._conversations(search.place))  # a conversation may have rewritten their metadata
        return [] if unsure else [w for w in dict.fromkeys(each.wording for each in entries) if w not in may_pass]

    def state(self, reader: Place) -> object | None:
        """Equal for two reads only if they may see the same memories. None if it may change by itself."""
        entries = self.allowed(reader)
        steady = all(each.certain and not each.wording.may_be_split for each in entries)
        if not steady or self._conversations(reader):
            return None
        return [replace(each, expires_in=None) for each in entries]

    def _may_see(self, reader: Place, writer: Place) -> bool:
        return reader == writer or may_see(reader, writer, self._abilities.isolates)

    def _conversations(self, reader: Place) -> int:
        return sum(_are_near(reader, speaker) for speaker in self._speakers)

    def _near(self, place: Place) -> list[Entry]:
        return [each for each in self._entries if _are_near(place, each.place)]

    def _change(self, entries: Sequence[Entry], change: Callable[[Entry], Entry]) -> None:
        self._entries = [change(each) if each in entries else each for each in self._entries]

    def _doubt(self, entries: Sequence[Entry]) -> None:
        self._change(entries, lambda each: replace(each, certain=False))

    def _remove(self, entries: Sequence[Entry]) -> None:
        self._removed += entries
        self._entries = [each for each in self._entries if each not in entries]


def _are_near(one: Place, other: Place) -> bool:
    """A write in one may rightly change what was written in the other."""
    return may_see(one, other)


def operand(comparison: Comparison) -> object:
    field, index = FIELDS[comparison.field], comparison.index
    return [field.value(index), field.value(index + 1)] if comparison.operator == "in" else field.value(index)


def meets(entry: Entry, filters: Sequence[Comparison]) -> bool | None:
    """None where services may differ, or the metadata is not known."""
    verdicts = [_meets(entry, comparison) for comparison in filters]
    return False if False in verdicts else None if None in verdicts else True


def _meets(entry: Entry, comparison: Comparison) -> bool | None:
    name, fields, wanted = comparison.field, dict(entry.fields), operand(comparison)
    # To some services a null stands for an absent field or for no filter, and a list for any of its items.
    is_vague = wanted is None or (isinstance(wanted, list) and comparison.operator != "in")
    if comparison.operator == "is" and isinstance(wanted, list):
        return None
    if name not in fields:
        return False if entry.all_fields_known and comparison.operator != "ne" and not is_vague else None
    value = FIELDS[name].value(fields[name])
    if is_vague or (FIELDS[name].is_mixed and type(value) is not type(wanted)):
        return value == wanted or None
    condition = Condition((name,), "eq" if comparison.operator == "is" else comparison.operator, wanted)
    return holds(condition, {name: value})
