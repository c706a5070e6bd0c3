"""A chat that was pasted as text: `User: ...`, with or without times and Markdown."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice

from memcontract.base.errors import UsageError
from ..log import Record, Unreadable
from ..source import Source
from ..vocabulary import NOT_A_SPEAKER, Vocabulary, squeezed
from .line_shapes import (
    ALSO_HEADINGS,
    BREAK,
    DAY,
    DAY_LINE,
    HEADINGS,
    HOUR,
    RULE,
    RUN_TOGETHER,
    SPEAKER,
    TIME,
)
from .skipped import Skipped

_LONGEST_CODE_BLOCK = 2000


@dataclass
class _Message:
    line: int
    fields: dict[str, str]
    lines: list[str] = field(default_factory=list)

    def record(self) -> Record:
        while self.lines and (not self.lines[-1].strip() or RULE.fullmatch(self.lines[-1])):
            self.lines.pop()
        return Record(self.fields | {"content": "\n".join(line.rstrip() for line in self.lines).strip()}, self.line)


def roles_in(lines: Iterable[str], words: Vocabulary) -> set[str]:
    matches = filter(None, map(SPEAKER.fullmatch, lines))
    return {role for match in matches if (role := _role(match, words)) and role != NOT_A_SPEAKER}


def _role(match: re.Match[str], words: Vocabulary) -> str | None:
    return words.role(match["label"]) or (words.role(match["aside"]) if match["aside"] else None)


def read_messages(source: Source, words: Vocabulary, skipped: Skipped) -> Iterator[Record]:
    return _Reader(source, words, skipped).read()


def messages_in(text: str, words: Vocabulary) -> list[dict[str, str]]:
    """Of a chat that is a cell of a table, as help desks export them. Empty for any other text."""
    head = text.split("\n", 50)[:50]
    if not roles_in(head, words):
        labels = [match["label"] for match in map(SPEAKER.fullmatch, head) if match and match["colon"]]
        if len(labels) > max(len(set(labels)), len(head) / 2):
            words.known_role(labels[0])  # speakers take turns here, but none is known
        return []
    source = Source(io.BytesIO(text.encode("utf-8", "replace")), "", "utf-8")
    try:
        records = list(read_messages(source, words, Skipped(source)))
    except UsageError as error:
        raise Unreadable(error.problems[0].cause, error.problems[0].remedy) from None
    return [record.value for record in records]


class _Reader:
    def __init__(self, source: Source, words: Vocabulary, skipped: Skipped) -> None:
        self._source, self._words, self._skipped = source, words, skipped
        head = [SPEAKER.fullmatch(line.rstrip("\n")) for line in islice(source.lines(), 500)]
        speakers = [match for match in head if match and _role(match, words) not in (None, NOT_A_SPEAKER)]
        stamped = [match for match in speakers if match["stamp"]]
        self._title_until = head.index(stamped[0]) if len(stamped) >= len(speakers) / 2 and len(stamped) > 1 else 0
        """Above stamped messages, `Customer: Acme Ltd` is a heading."""
        speakers = [match for match in speakers if head.index(match) >= self._title_until]
        self._model = next((match for match in speakers if _role(match, words) == "user"), next(iter(speakers), None))
        """A line that surely starts a message. Lines in another style are text."""
        sure = {_role(match, words) for match in speakers if squeezed(match["label"]) not in ALSO_HEADINGS}
        self._headings = {word for word in ALSO_HEADINGS if words.role(word) in sure and not words.is_own(word)}
        self._one_sided = not {"user", "assistant"} <= {_role(match, words) for match in speakers}
        self._strangers: set[str] = set()
        self._day = ""
        self._opens_day = False
        self._session = 1

    def read(self) -> Iterator[Record]:
        message: _Message | None = None
        held: list[str] = []
        for number, line, in_code in self._lines():
            match = None if in_code else SPEAKER.fullmatch(line)
            if not in_code and (BREAK.fullmatch(line) or DAY_LINE.fullmatch(line) or (held and not line.strip())):
                held.append(line)
                continue
            starts = match and self._starts_message(match, number)
            # "Session 2" or a date divides the log only if a speaker comes next.
            as_text = [each for each in held if not ((starts or not message) and self._divides(each))]
            held = []
            if message:
                message.lines += as_text
            if match and starts:
                if message:
                    yield message.record()
                message = _Message(number, self._fields(match), [match["text"]])
            elif message:
                quoted = self._model and (self._model["marker"] or "").startswith(">")
                message.lines.append(re.sub(r"^\s*> ?", "", line) if quoted else line)
            elif line.strip() and not RULE.fullmatch(line):
                self._skipped.add("line before the first speaker", number)
        if not message:
            self._source.refuse(
                "found no conversation: this is not JSON, a table with known columns, or lines like `User: ...`",
                "Start each message with its speaker.",
            )
        message.lines += held
        if self._one_sided and RUN_TOGETHER.search(" ".join(message.lines)):
            self._source.refuse("several messages seem to be on one line", "Start each on a new line.", message.line)
        yield message.record()

    def _lines(self) -> Iterator[tuple[int, str, bool]]:
        """Each line, and whether it is in a code block. A fence that is never closed starts none."""
        lines: Iterator[tuple[int, str]] = enumerate((line.rstrip("\n") for line in self._source.lines()), 1)
        started = wrapped = False
        while item := next(lines, None):
            number, line = item
            fence = line.lstrip().startswith("```") and line.count("```") == 1
            if fence and (not started or (wrapped and line.strip() == "```")):
                wrapped = not started  # the whole chat may have been copied with its fence
                continue
            started = started or bool(roles_in([line], self._words))
            yield number, line, False
            if fence or re.search(r":\s*```\w*$", line):
                block = []
                for inner in islice(lines, _LONGEST_CODE_BLOCK):
                    block.append(inner)
                    if inner[1].rstrip().endswith("```") or inner[1].lstrip().startswith("```"):
                        break
                if block and block[-1][1].rstrip().endswith("```"):
                    yield from ((*inner, True) for inner in block)
                else:
                    lines = chain(block, lines)

    def _divides(self, line: str) -> bool:
        if match := BREAK.fullmatch(line):
            self._session += 1
            self._day, self._opens_day = match["stamp"] or "", True
            return True
        match = DAY_LINE.fullmatch(line)
        if match and (self._day or not self._dates_are_text(line)):
            self._day, self._opens_day = match["day"], True
            return True
        return False

    def _dates_are_text(self, line: str) -> bool:
        stamped = self._model and (self._model["stamp"] or re.fullmatch(TIME, self._model["aside"] or ""))
        return not stamped and line.lstrip()[0] not in "-=#"

    def _starts_message(self, match: re.Match[str], number: int) -> bool:
        label, role = match["label"], _role(match, self._words)
        if number <= self._title_until and not match["stamp"]:
            return False
        if role == NOT_A_SPEAKER or squeezed(label) in self._headings or not self._in_style(match, known=bool(role)):
            return False
        if role:
            return True
        if HEADINGS.fullmatch(squeezed(label)) or not (match["stamp"] or (match["text"] and label.istitle())):
            return False
        remedy = f'Say so with --role "{label}=user" (or =assistant, =skip), or that it is no speaker with =text.'
        if match["stamp"] or label in self._strangers or (self._one_sided and self._model):
            if self._skipped.goes_on:
                return True  # as a message of an unknown speaker, which is then a broken record
            self._source.refuse(f"cannot tell whether `{label}:` starts a message, or whose", remedy, number)
        self._strangers.add(label)
        self._skipped.doubts.setdefault("speaker", f"`{label}:` on line {number} was not read as a speaker. {remedy}")
        return False

    def _in_style(self, match: re.Match[str], *, known: bool) -> bool:
        model = self._model
        if not model:
            return bool(match["colon"])
        marker, model_marker = (re.sub(r"[\d\s]", "", each["marker"] or "")[:1] for each in (match, model))
        if (marker and marker != model_marker) or (match["dash"] and not model["dash"]):
            return False
        if not (match["colon"] or match["bracket"]) and (model["colon"] or marker != model_marker):
            return False
        if known:
            return bool(match["colon"] or model["bracket"] or not match["bracket"])
        same = all(bool(match[part]) == bool(model[part]) for part in ("marker", "stamp", "bold", "bracket"))
        return same and not match.string[:1].isspace()

    def _fields(self, match: re.Match[str]) -> dict[str, str]:
        label, aside = match["label"], match["aside"] or ""
        aside_is_time = re.fullmatch(TIME, aside)
        if not self._words.role(label) and self._words.role(aside):
            label, aside = aside, label
        stamp = match["stamp"] or (aside if aside_is_time else "")
        opens_day, self._opens_day = self._opens_day, False
        if self._day and not re.match(DAY, stamp) and (stamp or opens_day):
            stamp = f"{re.sub(f',? ?T?{HOUR}$', '', self._day)} {stamp}" if stamp else self._day
        name = "" if aside_is_time or not aside.istitle() else aside
        return {"role": label, "name": name, "timestamp": stamp, "session": f"{self._session}", "conversation": "1"}
