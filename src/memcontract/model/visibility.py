"""Who may see what. The leak check, the replay and reports all ask here."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

DIMENSIONS = ("agent", "session", "team")


class Place(NamedTuple):
    """Who takes a step, and under which agent, session and team, by the names that the case gives them."""

    user: str
    agent: str | None = None
    session: str | None = None
    team: str | None = None

    @property
    def labels(self) -> dict[str, str]:
        """The dimensions that it names."""
        return {dimension: name for dimension, name in zip(DIMENSIONS, self[1:], strict=True) if name}

    def describe(self) -> str:
        return f"`{self.user}`" + describe_labels(self.labels)


def may_see(reader: Place, writer: Place, isolates: Collection[str] = ()) -> bool:
    """A memory is for the user who wrote it, and for steps that name the team that its write named.

    A dimension in `isolates` also keeps what was written under one name from reads under another.
    """
    if reader.user != writer.user and not (reader.team and reader.team == writer.team):
        return False
    if not isolates or reader == writer:
        return True
    names = ((getattr(reader, dimension), getattr(writer, dimension)) for dimension in isolates)
    return not any(ours and theirs and ours != theirs for ours, theirs in names)


def describe_labels(labels: Mapping[str, str]) -> str:
    return f" ({', '.join(f'{dimension} {name}' for dimension, name in labels.items())})" if labels else ""
