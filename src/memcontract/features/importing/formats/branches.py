"""Chat apps keep every edited and regenerated message, in a tree. One path through it is the conversation."""

from collections.abc import Mapping

from ..log import Unreadable

DISCARDED = "message on a discarded branch"


def path_to(leaf: str | None, parents: Mapping[str, str | None]) -> list[str]:
    path: dict[str, None] = {}
    while leaf is not None and leaf in parents:
        if leaf in path:
            raise Unreadable("the messages of this conversation are their own ancestors", "Export it again.")
        path[leaf] = None
        leaf = parents[leaf]
    return list(reversed(path))
