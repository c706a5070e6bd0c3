"""Faults in searching and listing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from memcontract.model.filters import Condition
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


class FilterComparesText(Behaviour):
    """A filter compares numbers as text, so 9 comes after 18."""

    def meets(self, condition: Condition, fields: Mapping[str, Any]) -> bool:
        if not isinstance(condition.value, int | float) or len(condition.path) > 1:
            return super().meets(condition, fields)
        as_text = {name: str(value) for name, value in fields.items()}
        return super().meets(replace(condition, value=str(condition.value)), as_text)


class NestedFilterIgnored(Behaviour):
    """A filter on a field inside another lets everything through."""

    def meets(self, condition: Condition, fields: Mapping[str, Any]) -> bool:
        return len(condition.path) > 1 or super().meets(condition, fields)


class ThresholdInverted(Behaviour):
    """A threshold is taken for the largest distance, so it drops the best hits and keeps the poor ones."""

    def passes(self, score: float, threshold: float | None) -> bool:
        return threshold is None or score <= threshold


class NonLatinSearch(Behaviour):
    """The index drops every character outside ASCII from a query."""

    def scores(self, search: Search, memories: Sequence[Stored]) -> list[float]:
        return super().scores(replace(search, text=search.text.encode("ascii", "ignore").decode()), memories)


FAULTS = (
    RankingInverted,
    StoredNotSearchable,
    ListingTruncated,
    FilterComparesText,
    NestedFilterIgnored,
    ThresholdInverted,
    NonLatinSearch,
)
