"""Tells whether two requests are the same but for what differs from run to run: ids and the time."""

import json
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from memcontract.base.secrets import map_text
from .times import TIME, moved_with_the_clock

_RANDOM = (
    r"(?i:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{16,})"
    r"|\b0[0-9A-HJKMNP-TV-Z]{25}\b|\b(?=\d*[a-f])(?=[a-f]*\d)[0-9a-f]{8,15}\b"
)
_KEY = r"[A-Za-z_-]*\d[\w-]*"
NAMED_ID = rf"(?:\b|_)(?:id|ID|Id)\\?[\"']?(?: ?[:=] ?| )\\?[\"']?({_KEY})"
ACTION = (
    r"(?:delet|updat|remov|replac|supersed|merg|duplicat|invalidat|archiv|ignor|obsolet|outdat)(?:e[sd]?|ions?|als?)"
    r"|(?:forget|keep|drop|contradict|retract|conflict|link|select|discard|edit)(?:s|ed)?|stale|noop"
)
ROW = r"memory|memories|facts?|rows?|notes?|entry|entries"
_BARE_IDS = (
    rf"\[({_KEY})\]",
    r"[\[,] ?(\d+)(?=(?:, ?\d+){0,200}\])",
    r"\((\d+), ['\"]",
    r"(?<![\w&])#(\d+)\b",
    r"(?m:^)[ \t]*(?:[-*|] )?\(?(\d+)(?:[:.)] |\t| \| )",
    rf'(?i:"(?:{ACTION}|{ROW})": ?"?|\b(?:{ROW}) )(\d+)\b(?![ .:-]?\w)',
    rf"\b(?:{ACTION.upper()}) (\d+)\b",
)
"""The other ways to show a row's id, which instructions use too: `[7, 8]`, `(7, '...')`, `#7`, a line's `7: `, and
those of an earlier reply that is repeated, like `"forget": 7`, `memory 7` or `DELETE 7`."""
_BUILT_IN = [("id", _RANDOM), ("time", TIME), ("id", NAMED_ID), *(("id", pattern) for pattern in _BARE_IDS)]
_LIST_OF_IDS = re.compile(r"(?i)(?:\b|_)(?:ids?|rows?|remove|delete|update)d?\W+(?:\d+, ?)*$")
_HEADING = re.compile(r"(?m)^#+ .*|:[ \t*]*$")
_NAMES_THE_CALLER = ("user", "metadata", "safety_identifier", "prompt_cache_key")
_CONTEXT = 6
_LONGEST_ROW = 400


@dataclass(frozen=True)
class Part:
    kind: str
    """`id`, `time`, or `varying` for a pattern of the user's."""
    value: str
    phrases: tuple[str, ...]
    """What to look for in the case: a long id, or else the value with the text on one side, since it may recur."""
    rest: str
    """The rest of its line, or the next line too if this one has no more words."""
    line: str | None = None
    """Given for a bare number, which is a row's id only if a memory stands beside it."""
    among: Hashable = None
    """Short ids with the same value here are of one list. Elsewhere the number may be an example's, or a rule's."""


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
        ordered = json.loads(json.dumps(kept, sort_keys=True), object_hook=_with_tool_input_as_text)
        shape = {key: value if key == "model" else map_text(value, masked) for key, value in ordered.items()}
        return Masked(shape, tuple(parts))

    def _mask_text(self, text: str) -> tuple[str, list[Part]]:
        pieces, parts, done, section = [], [], 0, 0
        for start, end, kind, pattern in sorted(self._spans(text)):
            value = text[start:end]
            around = (text[max(0, start - _CONTEXT) : end], text[start : end + _CONTEXT])
            beside = tuple(phrase for phrase in around if len(phrase) == len(value) + _CONTEXT)
            is_long = kind == "id" and len(value) > _CONTEXT
            before = text[max(0, start - _LONGEST_ROW) : start].rpartition("\n")[2]
            rest, following, *_ = *text[end : end + _LONGEST_ROW].split("\n"), ""
            rest += "" if re.search(r"[^\W\d]{2}", rest) else f" {following}"
            is_bare = pattern in _BARE_IDS and not is_long and not _LIST_OF_IDS.search(before)
            section += any("\n" in text[done + m.end() : start] for m in _HEADING.finditer(text[done:start]))
            in_a_sentence = len(re.match(r"\D*", before)[0].split()) > 2  # type: ignore[index]
            among = None if is_long else (hash(text), section, pattern, in_a_sentence)
            pieces += [text[done:start], f"<{kind}>"]
            parts.append(
                Part(kind, value, (value,) if is_long else beside, rest, before + rest if is_bare else None, among)
            )
            done = end
        return "".join([*pieces, text[done:]]), parts

    def _spans(self, text: str) -> Iterator[tuple[int, int, str, str]]:
        """Where two overlap, the earlier pattern wins."""
        taken = bytearray(len(text))
        for kind, pattern in self._patterns:
            for match in pattern.finditer(text):
                start, end = match.span(1 if pattern.groups else 0)
                if end > start and not any(taken[start:end]):
                    taken[start:end] = b"\1" * (end - start)
                    yield start, end, kind, pattern.pattern


def _with_tool_input_as_text(item: dict[str, Any]) -> dict[str, Any]:
    """Anthropic's format has a tool's arguments as data, where OpenAI's has a text. Only texts are masked."""
    is_call = item.get("type") == "tool_use" and "input" in item
    return item | {"input": json.dumps(item["input"], ensure_ascii=False)} if is_call else item


@dataclass(frozen=True)
class Unlike:
    """Two parts in the same place that cannot stand for each other."""

    recorded: Part
    sent: Part

    def __str__(self) -> str:
        rest = " ".join(self.sent.rest.split(" ")[:6])[:80]
        return f"[-{self.recorded.value}-] {{+{self.sent.value}+}}{rest}".rstrip()


def align(
    recorded: Masked, sent: Masked, said: str, is_memory: Callable[[str], bool], then: datetime, now: datetime
) -> dict[str, str] | Unlike:
    """For two requests of one shape: what each recorded value has become, where it has changed.

    What the case itself `said` never varies, and a time varies only as the clock has. Two ids must stay two, and one
    must stay one.
    """
    pairs = [*zip(recorded.parts, sent.parts, strict=True)]
    changed = [(old, new) for old, new in pairs if old.value != new.value]
    rows = {old.value for old, _ in changed if old.kind == "id" and (old.line is None or is_memory(old.line))}
    for old, new in changed:
        if new.kind == "varying":
            continue
        fits = old.value in rows if new.kind == "id" else moved_with_the_clock(old.value, new.value, then, now)
        if not fits or any(phrase in said for phrase in (*old.phrases, *new.phrases)):
            return Unlike(old, new)
    forwards: dict[Any, str] = {}
    backwards: dict[Any, str] = {}
    for old, new in [(old, new) for old, new in pairs if new.kind == "id"]:
        for group in (old.among, *["changed"] * (old.value != new.value)):
            became = forwards.setdefault((group, old.value), new.value)
            if (backwards.setdefault((group, new.value), old.value), became) != (old.value, new.value):
                return Unlike(old, new)
    others = {old.value: new.value for old, new in reversed(changed)}
    return others | {old.value: new.value for old, new in changed if new.kind == "id"}
