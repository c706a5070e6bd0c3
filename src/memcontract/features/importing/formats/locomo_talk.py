"""The sessions of a LoCoMo file as conversations, with the first speaker as the user."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from ..log import Entry, Fragment
from ..parts import as_text, label, objects
from ..vocabulary import Vocabulary

NAME = "LoCoMo sessions"


def read(record: dict[str, Any], words: Vocabulary) -> list[Fragment] | None:
    talk = record["conversation"] if isinstance(record.get("conversation"), dict) else record
    user = label(talk.get("speaker_a"))
    if not user or "speaker_b" not in talk:
        return None
    sample = label(record.get("sample_id")) or user
    fragments = []
    for key in (key for key in talk if re.fullmatch(r"session_\d+", key)):
        start = None
        with suppress(ValueError):
            start = datetime.strptime(str(talk.get(f"{key}_date_time")), "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
        entries = [_entry(turn, user) for turn in objects(talk[key])]
        fragments.append(Fragment("history", entries, conversation=f"{sample}/{key}", user=sample, start=start))
    return fragments


def _entry(turn: dict[str, Any], user: str) -> Entry:
    speaker = label(turn.get("speaker"))
    omitted = ("image",) * ("blip_caption" in turn)
    return Entry(
        "user" if speaker == user else "assistant", as_text(turn.get("text")).strip(), speaker, omitted=omitted
    )
