"""What the form of a memory's id tells about it."""

import re

RANDOM_ID = r"(?i:\b[0-9a-f]{8}-?[0-9a-f]{4}-?[1467][0-9a-f]{3}-?[89ab][0-9a-f]{3}-?[0-9a-f]{12}\b)"
"""UUIDs of versions 3 and 5 follow from what they name, as hashes do, so another one means another input."""
_SHORTEST_UNIQUE_ID = 16


def is_random(memory_id: str) -> bool:
    """No two memories get such an id, even in a store whose other ids count only within a user."""
    return bool(re.fullmatch(RANDOM_ID, memory_id))


def may_be_reused(memory_id: str) -> bool:
    """A short id may be a row's number, which goes to someone else's memory once ours is deleted or has expired."""
    return len(memory_id) < _SHORTEST_UNIQUE_ID
