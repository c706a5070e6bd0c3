"""Reads LoCoMo: long conversations, with questions that name the turns which answer them."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from memcontract.base.errors import Location, UsageError
from memcontract.base.files import RECORDING_LIMIT, encoding_of, read_text
from memcontract.model.base import Many, Text

CATEGORIES = {"1": "multi-hop", "2": "temporal", "3": "open-domain", "4": "single-hop", "5": "adversarial"}

_HEAD_BYTES = 65_536
_OWN_KEYS = re.compile(r'[{,]\s*"(?:speaker_a|dia_id)"\s*:|[{,]\s*"qa"\s*:\s*\[[^\]]*"evidence"\s*:')
_TURN_ID = re.compile(r"D:?0*(\d+):0*(\d+)", re.I)  # the published labels have D:11:26 and D30:05 too
_AS_PUBLISHED = "Use the file as LoCoMo publishes it."


class _Loose(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True, defer_build=True)


class _Turn(_Loose):
    speaker: Text
    dia_id: Text
    text: str
    blip_caption: str | None = None


class _Question(_Loose):
    question: Text
    category: Text
    evidence: Many[str] | None = None


class _Sample(_Loose):
    qa: list[_Question]
    sessions: dict[str, list[_Turn]]


@dataclass(frozen=True)
class Question:
    text: str
    category: str
    evidence: tuple[str, ...]
    """The turns that answer it, as they stand in `Dialogue.turns`."""


@dataclass(frozen=True)
class Dialogue:
    turns: tuple[str, ...]
    """Each with its speaker, its day and its photo's caption."""
    questions: tuple[Question, ...]
    notes: tuple[str, ...]
    """What could not be used."""


def is_locomo(path: Path) -> bool:
    if not path.is_file():  # a pipe can be read only once
        return False
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError:
        return False
    text = head.decode(encoding_of(head), "ignore")
    return text.lstrip().startswith(("{", "[")) and bool(_OWN_KEYS.search(text))


def read_locomo(path: Path) -> list[Dialogue]:
    """A file of one conversation, or a list of them."""
    try:
        data = json.loads(read_text(path, str(path), RECORDING_LIMIT))
    except json.JSONDecodeError as error:
        raise UsageError(f"this is not JSON: {error.msg}", _AS_PUBLISHED, Location(str(path), error.lineno)) from None
    except (RecursionError, ValueError):
        raise UsageError("this JSON is too deep or has too long a number", _AS_PUBLISHED, Location(str(path))) from None
    samples = data if isinstance(data, list) and data else [data]
    dialogues = []
    for number, sample in enumerate(samples, 1):
        try:
            dialogues.append(_dialogue(sample))
        except ValueError as error:
            which = f"conversation {number}: " if len(samples) > 1 else ""
            raise UsageError(which + _cause(error), _AS_PUBLISHED, Location(str(path))) from None
    return dialogues


def _cause(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    place = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in first["loc"] if key != "sessions")
    return f"{place[1:]}: {first['msg'].splitlines()[0].removeprefix('Value error, ').lower()}"


def _dialogue(data: Any) -> Dialogue:
    conversation = data.get("conversation", data) if isinstance(data, dict) else None
    names = [key for key in conversation if re.fullmatch(r"session_\d+", key)] if isinstance(conversation, dict) else []
    if not conversation or not names:
        raise ValueError("this is no LoCoMo conversation: it has no `session_1`")
    names.sort(key=lambda name: int(name.removeprefix("session_")))
    sample = _Sample.model_validate({"qa": data.get("qa", []), "sessions": {key: conversation[key] for key in names}})
    turns: dict[str, str] = {}
    for name, session in sample.sessions.items():
        day = str(conversation.get(f"{name}_date_time") or "").rpartition(" on ")[2].strip()
        for turn in session:
            if (key := next(_turn_ids(turn.dia_id))) in turns:
                raise ValueError(f"two turns have the id {turn.dia_id}")
            turns[key] = _as_memory(turn, day)
    questions, notes = _questions(sample.qa, turns)
    return Dialogue(tuple(dict.fromkeys(turns.values())), questions, notes)


def _as_memory(turn: _Turn, day: str) -> str:
    speaker = f"{turn.speaker} ({day})" if day else turn.speaker
    photo = f" [shares {turn.blip_caption}]" if turn.blip_caption else ""
    return " ".join(f"{speaker}: {turn.text}{photo}".split())


def _turn_ids(label: str) -> Iterator[str]:
    """One label can hold several ids."""
    found = _TURN_ID.findall(label)
    yield from (f"D{session}:{turn}" for session, turn in found)
    if not found:
        yield label


def _questions(qa: list[_Question], turns: dict[str, str]) -> tuple[tuple[Question, ...], tuple[str, ...]]:
    questions, notes = [], []
    for number, entry in enumerate(qa, 1):
        ids = [key for label in entry.evidence or () for key in _turn_ids(label)]
        notes += [f"question {number} names the turn {key}, which is not there" for key in ids if key not in turns]
        if evidence := tuple(dict.fromkeys(turns[key] for key in ids if key in turns)):
            category = CATEGORIES.get(entry.category.removesuffix(".0"), entry.category)
            questions.append(Question(entry.question, category, evidence))
        else:
            notes.append(f"question {number} is left out, since it has no evidence")
    if not questions:
        raise ValueError("no question under `qa` has evidence, so there is nothing to search for")
    return tuple(questions), tuple(notes)
