"""Faults in searching and listing."""

from collections.abc import Sequence

from ..behaviour import Behaviour
from ..store import Owner, Search, Stored

_DEFAULT_PAGE = 20


class RankingInverted(Behaviour):
    """A distance is taken for a similarity, so the best match comes last."""

    def scores(self, search: Search, memories: Sequence[Stored]) -> list[float]:
        return [round(1 - score, 6) for score in super().scores(search, memories)]


class StoredNotSearchable(Behaviour):
    """Memories are stored and listed, but never reach the search index."""

    def searchable(self, owner: Owner, search: Search) -> list[Stored]:
        return []


class ListingTruncated(Behaviour):
    """A listing stops after 20 memories, and gives no sign that there are more."""

    def listing(self, owner: Owner, search: Search) -> list[Stored]:
        return super().listing(owner, search)[:_DEFAULT_PAGE]


FAULTS = (RankingInverted, StoredNotSearchable, ListingTruncated)
