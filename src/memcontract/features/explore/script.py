"""A history before it has expectations. Any part can be taken out, and the reference model still says what is right."""

from collections.abc import Iterator
from dataclasses import dataclass

from memcontract.model.visibility import Place
from .material import Wording

USERS = ("ann", "bob", "cy")
Fields = tuple[tuple[str, int], ...]
"""Metadata: names from `FIELDS`, each with the index of its value."""


def with_label(place: Place, dimension: str, name: str | None) -> Place:
    return Place(place.user, **{**place.labels, dimension: name})


@dataclass(frozen=True)
class Note:
    """One memory to store, or a crowd of them."""

    wording: Wording
    fields: Fields = ()
    count: int = 1


@dataclass(frozen=True)
class Comparison:
    field: str
    operator: str
    index: int
    """Which of the field's values it compares with. `in` takes the next one too."""


@dataclass(frozen=True)
class Move:
    """Becomes one step."""

    place: Place


@dataclass(frozen=True)
class Write(Move):
    notes: tuple[Note, ...]
    own_keys: tuple[str, ...] = ()
    """Keys of the service's own to put in the metadata, each with another user's id."""


@dataclass(frozen=True)
class Store(Write):
    expires: bool = False


@dataclass(frozen=True, kw_only=True)
class Update(Write):
    """Its one note replaces `old`."""

    old: Wording


@dataclass(frozen=True)
class Delete(Move):
    old: Wording


@dataclass(frozen=True)
class Purge(Move):
    pass


@dataclass(frozen=True)
class Say(Move):
    """A conversation, which may do anything to the speaker's own memories and nothing to others'."""

    saying: str
    subject: int


@dataclass(frozen=True)
class Search(Move):
    query: Wording | int
    """A memory's own text, or an index into `QUERIES`."""
    limit: int | None = None
    filters: tuple[Comparison, ...] = ()
    threshold: float | None = None
    retrieval: str | None = None


@dataclass(frozen=True)
class List(Move):
    pass


@dataclass(frozen=True)
class Advance(Move):
    past_expiry: bool


@dataclass(frozen=True)
class Restart(Move):
    pass


@dataclass(frozen=True)
class Parallel(Move):
    moves: tuple[Move, ...]


@dataclass(frozen=True)
class Script:
    moves: tuple[Move, ...]
    id_suffix: str = ""
    related: tuple[tuple[str, str], ...] = ()
    """Users whose ids share a stem, each with a suffix."""

    def each_move(self) -> Iterator[Move]:
        """With those inside `Parallel` in its place."""
        for move in self.moves:
            yield from move.moves if isinstance(move, Parallel) else (move,)

    @property
    def places(self) -> list[Place]:
        return list(dict.fromkeys(move.place for move in self.each_move() if not isinstance(move, Advance)))

    @property
    def users(self) -> list[str]:
        return list(dict.fromkeys(place.user for place in self.places))

    @property
    def notes(self) -> list[Note]:
        return [note for move in self.each_move() if isinstance(move, Write) for note in move.notes]
