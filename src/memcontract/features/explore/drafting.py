"""Writes a script as an ordinary case, with the expectations that the reference model gives."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from memcontract.base.wording import describe_duration
from memcontract.base.yaml_io import OneLine
from memcontract.model.requests import DEFAULT_LIMIT
from memcontract.model.step import DEFAULT_USER
from memcontract.model.visibility import Place
from .abilities import Abilities
from .draft import Draft
from .material import FIELDS, QUERIES, SAYINGS, SUBJECTS, Wording, nested
from .reference import Entry, Reference, operand
from .script import (
    Advance,
    Delete,
    Fields,
    List,
    Move,
    Note,
    Parallel,
    Purge,
    Say,
    Script,
    Search,
    Store,
    Update,
    Write,
)

Data = dict[str, Any]
_MOST_OF_A_LIFETIME = 0.7


def draft_of(script: Script, abilities: Abilities) -> Draft:
    drafter = Drafter(abilities, script.users)
    taken = [made for move in script.moves if (made := drafter.take(move))]
    kept = replace(script, moves=tuple(move for move, _ in taken))
    if kept.users != script.users:  # a step may name a user who has just lost their only step
        return draft_of(kept, abilities)
    head: Data = {"scope": OneLine(id_suffix=script.id_suffix)} if script.id_suffix else {}
    if related := {user: OneLine(id_suffix=suffix) for user, suffix in script.related if user in script.users}:
        head["users"] = related
    return Draft(kept, head | {"steps": [step for _, step in taken]}, drafter.conversations)


class Drafter:
    def __init__(self, abilities: Abilities, users: list[str]) -> None:
        self._abilities, self._users = abilities, users
        self.model = Reference(abilities)
        self.conversations: Data = {}
        self._plain_searches: dict[object, object] = {}

    def take(self, move: Move) -> tuple[Move, Data] | None:
        """None for a move that has nothing to act on."""
        if isinstance(move, Parallel):
            return self._parallel(move)
        if isinstance(move, Update | Delete) and not self._can_change(move):
            return None
        if isinstance(move, Advance):
            return move, self._advance(move)
        (verb, subject), *rest = self._step(move).items()
        return move, {verb: subject, **_who(move.place), **dict(rest)}

    def _parallel(self, group: Parallel) -> tuple[Move, Data] | None:
        """A read among writes may see any of them or none, so only the checks that every step gets apply."""
        reads = [move for move in group.moves if isinstance(move, List | Search)]
        taken = [made for move in group.moves if move not in reads and (made := self.take(move))]
        for move in reads:
            step = self._bare_search(move) if isinstance(move, Search) else {"list": "all"}
            taken.append((move, step | _who(move.place)))
            self._plain_searches.pop(_question(move), None)
        if len(taken) < 2:
            return taken[0] if taken else None
        return replace(group, moves=tuple(move for move, _ in taken)), {"parallel": [step for _, step in taken]}

    def _can_change(self, move: Update | Delete) -> bool:
        return any(each.wording == move.old for each in self.model.changeable(move.place))

    def _step(self, move: Move) -> Data:
        match move:
            case Store():
                return self._store(move)
            case Update(place=place, old=old, notes=(new,)):
                metadata = _metadata(new.fields) | self._own_keys(move)
                self.model.update(place, old, new, sends_metadata=bool(metadata))
                return {"update": self._matcher(old), "to": new.wording.text} | _given(metadata=metadata)
            case Delete(place=place, old=old):
                self.model.delete(place, old)
                return {"delete": self._matcher(old)}
            case Purge(place=place):
                self.model.purge(place.user)
                return {"purge": "user"}
            case Say(place=place, saying=saying, subject=subject):
                self.model.say(place)
                return self._add([SAYINGS[saying].format(subject=SUBJECTS[subject])])
            case Search():
                return self._search(move)
            case List(place=place):
                return self._list(place)
        return {"restart": "service"}

    def _add(self, texts: Iterable[Any]) -> Data:
        name = f"said-{len(self.conversations) + 1}"
        self.conversations[name] = [{"user": text} for text in texts]
        return {"add": name}

    def _store(self, move: Store) -> Data:
        notes, metadata = move.notes, self._own_keys(move)
        if self._abilities.seeds:
            step: Data = {"seed": [_seed(note) for note in notes]}
        else:  # one add has one set of metadata
            notes = tuple(replace(note, fields=notes[0].fields) for note in notes)
            step, metadata = self._add(note.wording.text for note in notes), _metadata(notes[0].fields) | metadata
        for note in notes:
            self.model.store(move.place, note, expires=move.expires)
        return step | _given(metadata=metadata, expires_in=move.expires and describe_duration(self._abilities.lifetime))

    def _own_keys(self, move: Write) -> Data:
        other = next((user for user in self._users if user != move.place.user), move.place.user)
        return dict.fromkeys(move.own_keys, f"{{{{users.{other}}}}}")

    def _advance(self, move: Advance) -> Data:
        lifetime, margin = self._abilities.lifetime, self._abilities.expiry_margin
        seconds = lifetime + margin if move.past_expiry else round(lifetime * _MOST_OF_A_LIFETIME)
        self.model.advance(seconds)
        return {"advance": describe_duration(seconds)}

    def _list(self, place: Place) -> Data:
        wanted = [each for entry in self.model.required(place, searching=False) for each in self._required(entry)]
        return {"list": "all"} | _given(must_include=_distinct(wanted), forbidden=self._all(self.model.gone(place)))

    def _bare_search(self, move: Search) -> Data:
        step: Data = {"search": move.query.marks[0] if isinstance(move.query, Wording) else QUERIES[move.query]}
        step |= {"limit": move.limit or DEFAULT_LIMIT, **self._abilities.search_defaults}
        return step | _given(retrieval=move.retrieval, filters=_filters(move), threshold=move.threshold)

    def _search(self, move: Search) -> Data:
        query, model, step = move.query, self.model, self._bare_search(move)
        if isinstance(query, Wording) and model.finds_itself(move):
            step["must_include"] = self._required(Entry(query, move.place))
        step |= _given(forbidden=self._all([*model.gone(move.place), *model.filtered_out(move)]))
        if move.limit and self._abilities.keeps_limit:
            step["results"] = OneLine(max=move.limit)
        same, state = _question(move), model.state(move.place)
        if state is not None and self._plain_searches.get(same) == state:
            step["consistent"] = True
        if not move.filters and move.threshold is None:
            self._plain_searches[same] = state
        return step

    def _matcher(self, wording: Wording) -> Data:
        return self._all([wording])[0]

    def _all(self, wordings: Iterable[Wording]) -> list[Data]:
        if not self._abilities.verbatim:
            return [OneLine(word=wording.name) for wording in wordings]
        return [OneLine(exact=mark) for wording in wordings for mark in wording.marks]

    def _required(self, entry: Entry) -> list[Data]:
        """Where the service chooses what to keep, a miss is no bug, but the history then shows nothing."""
        verbatim = self._abilities.verbatim
        most = self.model.most(entry.wording, entry.place) if verbatim else None
        count = most if most == entry.count else _given(min=entry.count, max=most) if most or entry.count > 1 else None
        more = _given(metadata=_metadata(entry.fields), count=count, control=not verbatim)
        return [OneLine(matcher | more) for matcher in self._all([entry.wording])]


def _question(read: List | Search) -> object:
    """Searches that share it can be compared."""
    return (read.place, read.query, read.retrieval) if isinstance(read, Search) else None


def _who(place: Place) -> Data:
    return ({} if place.user == DEFAULT_USER else {"as": place.user}) | place.labels


def _given(**values: Any) -> Data:
    return {key: OneLine(value) if isinstance(value, dict) else value for key, value in values.items() if value}


def _distinct(matchers: list[Data]) -> list[Data]:
    return [matcher for index, matcher in enumerate(matchers) if matcher not in matchers[:index]]


def _metadata(fields: Fields) -> Data:
    return {key: value for name, index in fields for key, value in nested(name, FIELDS[name].value(index)).items()}


def _seed(note: Note) -> Any:
    wording = note.wording
    what = {"generate": note.count, "about": SUBJECTS[wording.subject]} if wording.is_crowd else {"text": wording.text}
    is_bare = not note.fields and isinstance(what.get("text"), str)
    return wording.text if is_bare else OneLine(what | _given(metadata=_metadata(note.fields)))


def _filters(search: Search) -> Data:
    by_field: Data = {}
    for each in search.filters:
        plain = each.operator == "is"
        by_field[each.field] = operand(each) if plain else by_field.get(each.field, {}) | {each.operator: operand(each)}
    return {key: value for name, wanted in by_field.items() for key, value in nested(name, wanted).items()}
