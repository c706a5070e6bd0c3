"""Whose record it is, and of which conversation."""

from typing import Any

from ..log import Fragment
from ..parts import label, mapping
from ..vocabulary import Vocabulary


def fill_ids(fragment: Fragment, record: dict[str, Any], words: Vocabulary, *, said: str | None = None) -> None:
    """Fills in what the fragment lacks from the record's fields or its metadata. `said` is a key that holds text."""
    for place in (record, mapping(record["metadata"])) if "metadata" in record else (record,):
        fields = words.fields(tuple(place))
        conversation, session = _id(place, fields.get("conversation", ())), _id(place, fields.get("session", ()))
        if conversation and session:
            fragment.session = fragment.session or session
        fragment.conversation = fragment.conversation or conversation or session
        user = _id(place, tuple(key for key in fields.get("user", ()) if key != said))
        fragment.people += tuple(filter(None, (label(place[key]) for key in fields.get("person", ()))))
        if user and not words.role(user):
            fragment.user = fragment.user or user


def _id(record: dict[str, Any], keys: tuple[str, ...]) -> str | None:
    for key in keys:
        value = record[key]
        found = label(value.get("id") if isinstance(value, dict) else value)
        if found and found[0] not in "[{" and "\n" not in found:
            return found
    return None
