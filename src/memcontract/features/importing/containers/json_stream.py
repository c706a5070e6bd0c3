"""JSON and JSON Lines, a value at a time. A top-level array is never held whole."""

import json
import re
from collections.abc import Iterator
from typing import Any

from memcontract.base.files import MB
from ..log import Record, Unreadable
from ..source import RECORD_LIMIT, Source
from .loose_json import DECODER, RepeatedKey, decode_loosely
from .skipped import Skipped

_BLANK = re.compile(r"(?:[\s\x1e]+|(?://|#|```)[^\n]*|/\*.*?\*/)*+", re.S)
_OPENING = re.compile(r"""\{|\[\s*(?:[\[{\]/"]|\Z)""")
_OPENING_IN_LINE = re.compile(r"""\[?\s*\{(?=["']|\s*$|\s+["'])|\[\s*$""")
_STAMP = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z|[+-]\d\d:?\d\d)?")
_WRAPPER = re.compile(r"""\{(?:\s*"\w+"\s*:\s*(?:"[^"]*"|[\w.]+|\{[^{}]*\})\s*,)*\s*"\w+"\s*:\s*(?=\[)""")
_CUT_OFF = "Export or copy the log again."


class _TooLarge(Unreadable):
    pass


class JsonStream:
    def __init__(self, source: Source, skipped: Skipped) -> None:
        self._source, self._skipped = source, skipped
        self._chunks = source.chunks()
        self._text = ""
        self._position = 0
        self._line = 1
        self._ended = False
        self._arrays = 0

    def records(self) -> Iterator[Record]:
        while character := self._peek():
            line, text = self._line, self._text
            try:
                if character == ",":
                    self._move(self._position + 1)
                elif character == '"' and text.startswith(('"{', '"['), self._position):
                    yield Record(self._value(), line)
                elif not _OPENING.match(text, self._position):
                    yield from self._after_prefix()
                elif character == "[":
                    yield from self._items()
                else:
                    yield from self._object()
            except Unreadable as error:
                end = self._line_end()
                self._skipped.broken(error.cause, error.remedy, self._line, self._text[self._position : end])
                self._move(end)

    def _object(self) -> Iterator[Record]:
        line = self._line
        wrapper = _WRAPPER.match(self._text, self._position)
        opening = wrapper[0] if wrapper else ""
        try:
            yield Record(self._value(RECORD_LIMIT // 5 if opening else RECORD_LIMIT), line)
        except _TooLarge:
            if not opening:
                raise
            # {"data": [ ... a gigabyte ... ]}
            self._move(self._position + len(opening))
            self._peek()
            yield from self._items()
            while self._peek() in (",", ":"):
                self._move(self._position + 1)
                if self._peek() == "[":
                    yield from self._items()
                else:
                    self._value()
            if self._peek() != "}":
                raise Unreadable(f"the JSON that starts on line {line} is cut off", _CUT_OFF) from None
            self._move(self._position + 1)

    def _items(self) -> Iterator[Record]:
        self._arrays += 1
        opened = self._line
        self._move(self._position + 1)
        while (character := self._peek()) != "]":
            if not character:
                raise Unreadable(f"the log is cut off: the list that starts on line {opened} never ends", _CUT_OFF)
            if character == ",":
                self._move(self._position + 1)
            else:
                line = self._line
                yield Record(self._value(), line, self._arrays)
        self._move(self._position + 1)

    def _after_prefix(self) -> Iterator[Record]:
        """Loggers put a time and a level before their JSON, and other lines between."""
        end = self._line_end()
        rest = self._text[self._position : end]
        opening = _OPENING_IN_LINE.search(rest)
        prefix = rest[: opening.start()] if opening else rest
        if re.search(r'"\s*:|^[\]}]', prefix) or (not opening and prefix.rstrip(", ").endswith('"}')):
            raise Unreadable("this line is the end of some JSON whose start is missing", _CUT_OFF)
        if not opening:
            self._skipped.add("line that is not JSON", self._line)
            self._move(end)
            return
        self._move(self._position + opening.start())
        self._peek()
        line, value = self._line, self._value()
        stamp = _STAMP.search(prefix)
        yield Record({"when": stamp[0]} | value if stamp and isinstance(value, dict) else value, line)

    def _value(self, limit: int = RECORD_LIMIT) -> Any:
        while True:
            try:
                value, end = self._decode()
            except json.JSONDecodeError as error:
                ran_out = error.msg.startswith("Unterminated") or error.pos > len(self._text) - 8
                held = len(self._text) - self._position
                # Loose JSON fails early however much of it is still to come, so that too gets more text first.
                if self._ended or (not ran_out and held > MB):
                    raise self._explain(error, ran_out) from None
                if held > limit:
                    raise _TooLarge(f"this JSON value is over the limit of {RECORD_LIMIT // MB} MB") from None
                self._fill(min(held * 2, limit + 1) + 1)
            else:
                self._move(end)
                return value

    def _decode(self) -> tuple[Any, int]:
        try:
            try:
                return DECODER.raw_decode(self._text, self._position)
            except json.JSONDecodeError as error:
                hopeless = error.msg.startswith("Unterminated") or error.pos >= len(self._text)
                if not hopeless and (found := decode_loosely(self._text, self._position)):
                    return found
                raise
        except RepeatedKey as error:
            raise Unreadable(f"an object here has two values for `{str(error)[:40]}`", "Remove one.") from None
        except RecursionError:
            raise Unreadable("this JSON is nested too deeply") from None
        except ValueError as error:
            if isinstance(error, json.JSONDecodeError):
                raise
            raise Unreadable("a number here has too many digits") from None

    def _explain(self, error: json.JSONDecodeError, ran_out: bool) -> Unreadable:
        line = self._line + self._text.count("\n", self._position, error.pos)
        next_record = self._text.startswith("\n{", self._line_end()) and line > self._line
        if next_record or (ran_out and (error.msg.startswith("Unterminated") or not self._text[error.pos :].strip())):
            return Unreadable("the JSON that starts on this line is cut off", _CUT_OFF)
        if self._text[error.pos : error.pos + 1] in "“”‘’„":
            return Unreadable(f"this JSON has curly quotes (line {line})", 'Replace them with straight ones (").')
        column = f", column {error.colno}" if line > self._line or self._position == error.pos - error.colno + 1 else ""
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
        return Unreadable(f"the JSON is broken or cut off at line {line}{column}: {cause}", "Correct it there.")

    def _peek(self) -> str:
        """The next character that is neither white space nor comment; empty at the end."""
        ahead = self._source.chunk_size // 4
        while True:
            if len(self._text) - self._position < ahead and not self._ended:
                self._fill(ahead)
            blank = _BLANK.match(self._text, self._position)
            end = blank.end() if blank else self._position
            if end < len(self._text) - 64 or self._ended:
                self._move(end)
                return self._text[end : end + 1]
            if end - self._position > RECORD_LIMIT:
                self._source.refuse(f"a blank stretch is over the limit of {RECORD_LIMIT // MB} MB", None, self._line)
            self._fill((len(self._text) - self._position) * 2)

    def _line_end(self) -> int:
        while (end := self._text.find("\n", self._position)) < 0 and not self._ended:
            if len(self._text) - self._position > RECORD_LIMIT:
                self._source.refuse(f"the line is over the limit of {RECORD_LIMIT // MB} MB", None, self._line)
            self._fill((len(self._text) - self._position) * 2 + 1)
        return len(self._text) if end < 0 else end

    def _move(self, position: int) -> None:
        self._line += self._text.count("\n", self._position, position)
        self._position = position

    def _fill(self, wanted: int) -> None:
        pieces = [self._text[self._position :]]
        size = len(pieces[0])
        for chunk in self._chunks:
            pieces.append(chunk)
            size += len(chunk)
            if size >= wanted:
                break
        else:
            self._ended = True
        self._text, self._position = "".join(pieces), 0
