"""Tells whether two requests are the same but for what differs from run to run: ids and the time."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from dateutil import parser

from memcontract.base.secrets import map_text

_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?"
_WEEKDAY = r"(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:day|sday|nesday|rsday|urday)?"
_CLOCK = r"\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[AaPp][Mm])?(?:Z|[+-]\d\d:?\d\d| UTC| GMT)?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"\d{{4}}[-/]\d\d[-/]\d\d|\d\d?[/.]\d\d?[/.]\d{{4}}|{_MONTH} {_DAY},? \d{{4}}|(?:{_DAY} )?{_MONTH},? \d{{4}}"
_TIME = rf"(?<![\w.])(?:(?:{_WEEKDAY},? )?(?:{_DATE})(?:(?:T|,? | at ){_CLOCK})?|[12]\d{{9}}(?:\d{{3}}|\.\d+)?)(?!\d)"
_RANDOM = (
    r"(?i:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{16,})"
    r"|\b0[0-9A-HJKMNP-TV-Z]{25}\b|\b(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{8,15}\b"
)
_KEY = r"[A-Za-z_-]*\d[\w-]*"
ROW_IDS = (
    rf"(?:\b|_)(?:id|ID|Id)\\?[\"']?(?: ?[:=] ?| )\\?[\"']?({_KEY})",
    rf"\[({_KEY})\]",
    r"[\[,] ?(\d+)(?=(?:, ?\d+)*\])",
    r"\((\d+), ['\"]",
    r"(?<![\w&])#(\d+)\b",
    r"(?m:^)[ \t]*(?:[-*|] )?\(?(\d+)(?:[:.)] |\t| \| )",
)
"""The ways in which prompts show the id of a row: `id: 7`, `[7, 8]`, `(7, '...')`, `#7`, and a line's `7: `."""
_BUILT_IN = [("id", _RANDOM), ("time", _TIME), *(("id", pattern) for pattern in ROW_IDS)]
_NAMES_THE_CALLER = ("user", "metadata", "safety_identifier", "prompt_cache_key")
_CONTEXT = 6


@dataclass(frozen=True)
class Part:
    kind: str
    """`id`, `time`, or `varying` for a pattern of the user's."""
    value: str
    phrases: tuple[str, ...]
    """What to look for in the case: a long id, or else the value with the text on one side, since it may recur."""


@dataclass(frozen=True)
class Masked:
    """A request with a placeholder for each part that may vary, and those parts in order."""

    shape: Any
    parts: tuple[Part, ...]

    @property
    def key(self) -> str:
        return json.dumps(self.shape, sort_keys=True)


class Masker:
    def __init__(self, patterns: Sequence[str] = ()) -> None:
        """In a pattern with a group, the first group is what varies."""
        kinds = [*(("varying", pattern) for pattern in patterns), *_BUILT_IN]
        self._patterns = [(kind, re.compile(pattern)) for kind, pattern in kinds]
        self._known: dict[str, tuple[str, list[Part]]] = {}

    def mask(self, request: Any) -> Masked:
        parts: list[Part] = []

        def masked(text: str) -> str:
            if text not in self._known:  # the same long instructions come with every request
                self._known[text] = self._mask_text(text)
            parts.extend(self._known[text][1])
            return self._known[text][0]

        if not isinstance(request, dict):
            return Masked(map_text(request, masked), tuple(parts))
        # A model's name often ends in a date, and means another model when that changes.
        kept = {key: value for key, value in request.items() if key not in _NAMES_THE_CALLER}
        ordered = json.loads(json.dumps(kept, sort_keys=True))
        shape = {key: value if key == "model" else map_text(value, masked) for key, value in ordered.items()}
        return Masked(shape, tuple(parts))

    def _mask_text(self, text: str) -> tuple[str, list[Part]]:
        pieces, parts, done = [], [], 0
        for start, end, kind in sorted(self._spans(text)):
            value = text[start:end]
            around = (text[max(0, start - _CONTEXT) : end], text[start : end + _CONTEXT])
            beside = tuple(phrase for phrase in around if len(phrase) == len(value) + _CONTEXT)
            phrases = (value,) if kind == "id" and len(value) > _CONTEXT else beside
            pieces += [text[done:start], f"<{kind}>"]
            parts.append(Part(kind, value, phrases))
            done = end
        return "".join([*pieces, text[done:]]), parts

    def _spans(self, text: str) -> Iterator[tuple[int, int, str]]:
        """Where two overlap, the earlier pattern wins."""
        taken = bytearray(len(text))
        for kind, pattern in self._patterns:
            for match in pattern.finditer(text):
                start, end = match.span(1 if pattern.groups else 0)
                if end > start and not any(taken[start:end]):
                    taken[start:end] = b"\1" * (end - start)
                    yield start, end, kind


@dataclass(frozen=True)
class Unlike:
    """Two parts in the same place that cannot stand for each other."""

    recorded: str
    sent: str


def align(recorded: Masked, sent: Masked, said: str, age: timedelta) -> dict[str, str] | Unlike:
    """For two requests of one shape: what each recorded value has become, where it has changed.

    What the case itself `said` never varies, and a time varies only by the `age` of the recording. Two ids must stay
    two, and one must stay one.
    """
    ids: dict[str, str] = {}
    others: dict[str, str] = {}
    for old, new in zip(recorded.parts, sent.parts, strict=True):
        if old.value == new.value:
            continue
        if new.kind != "varying" and any(phrase in said for phrase in (*old.phrases, *new.phrases)):
            return Unlike(old.value, new.value)
        if new.kind == "id":
            fits = ids.setdefault(old.value, new.value) == new.value and [*ids.values()].count(new.value) == 1
        else:
            others.setdefault(old.value, new.value)
            fits = new.kind == "varying" or _moved_by(old.value, new.value, age)
        if not fits:
            return Unlike(old.value, new.value)
    return others | ids


def _moved_by(old: str, new: str, age: timedelta) -> bool:
    has_day = not re.fullmatch(rf"{_MONTH},? \d{{4}}", new)
    slack = timedelta(days=1.5 if has_day else 32)  # a date is cut off at midnight, in any time zone
    try:
        return any(abs(_time(new, first) - _time(old, first) - age) <= slack for first in (False, True))
    except (ValueError, OverflowError):
        return False


def _time(text: str, day_first: bool) -> datetime:
    if re.fullmatch(r"\d{10,}(\.\d+)?", text):
        return datetime.fromtimestamp(int(text[:10]), UTC).replace(tzinfo=None)
    return parser.parse(text, default=datetime(2000, 1, 1), dayfirst=day_first, ignoretz=True)
