"""Puts this run's ids into what a model said. `7` may be a row's id, but also a child's age."""

import re
from collections.abc import Iterator, Mapping

from memcontract.base.credential_names import name_words
from .varying import ACTION, NAMED_ID, ROW

_ID_KEY = re.compile(r"(?:^| )(?:ids?|index|indexes|indices|idx|refs?)$|^\W*$")
_QUANTITY_KEY = re.compile(
    r"\b(?:score|confidence|importance|priority|salience|weight|rating|count|num|total|age|amount|price|quantity|value"
    r"|year|days|ttl)s?\b"
)
_ROWS_KEY = re.compile(rf"\b(?:{ACTION}|{ROW}|relevant|related|ranking|ranked|order|target|old|existing)\b")
_NUMBERS = r"[#\[(]?(\d+(?:[\])]?(?:, ?| and )[#\[(]?\d+)*)\b(?![.,:]\d)"
_LINE = r"(?m:^)[ \t]*(?:[-*|] )?"
_NAMED = [re.compile(NAMED_ID), re.compile(r"\A\W*(\d+(?:[^\w.]+\d+)*)\W*\Z")]
_CERTAIN = [
    re.compile(r"\[(\d+(?:, ?\d+)*)\]"),
    re.compile(rf"{_LINE}#?(\d+)(?:: |\t| \| )|{_LINE}#(\d+)\b"),
    re.compile(rf"(?i){_LINE}\(?(\d+)[.)]? (?:- )?(?:{ACTION})\W*(?m:$)"),
    re.compile(rf"\b(?:{ACTION.upper()})[:=]? ?{_NUMBERS}"),
    re.compile(rf"(?i)\b(?:{ACTION})[:=]? ?{_NUMBERS}(?![ ,-]*\w)"),
    re.compile(rf"(?i)\b(?:(?:{ROW}|ids)[:=]? ?|(?:{ACTION}):? (?=#)){_NUMBERS}"),
]
_POSSIBLE = [re.compile(rf"(?i)(?:\b(?:{ACTION})[:=]? ?|(?=#)){_NUMBERS}"), re.compile(rf"{_LINE}\(?(\d+)[.)] ")]
_JSON_VALUE = re.compile(r'"((?:[^"\\]|\\.)*)"(\s*:)?|(?<![\w.-])\d+(?![\w.])')
_SHORTEST_UNMISTAKABLE = 7


class TextRenamer:
    def __init__(self, names: Mapping[str, str], said: str = "") -> None:
        """What the case `said` is never changed."""
        self._names, self._said = names, said.casefold()
        long = [name for name in names if len(name) >= _SHORTEST_UNMISTAKABLE]
        words = [rf"(?<!\w){re.escape(name)}(?!\w)" for name in names if name not in long and not name.isdigit()]
        anywhere = [*map(re.escape, sorted(long, key=len, reverse=True)), *words]
        self._anywhere = re.compile("|".join(anywhere) or r"(?!)")
        self.unclear: list[str] = []
        """Each place where a number was left as it is, although it may be the id of a row."""

    def text(self, text: str) -> str:
        start = re.search(r'\{\s*"|\[\s*["{]|\A\s*\[', text)
        if not start:
            return self._prose(text)
        end = max(text.rfind("}", start.end()), text.rfind("]", start.end())) + 1 or len(text)
        return self._prose(text[: start.start()]) + self._json(text[start.start() : end]) + self._prose(text[end:])

    def _json(self, text: str) -> str:
        """As text, since a model's JSON may be broken, and the code under test must see it as it was."""
        key = ""

        def renamed(match: re.Match[str]) -> str:
            nonlocal key
            value, colon = match[0] if match[1] is None else match[1], match[2] or ""
            key = value if colon else key
            words = "" if colon else name_words(key)
            holds_rows = _ID_KEY.search(words) or (_ROWS_KEY.search(words) and not _QUANTITY_KEY.search(words))
            if value.isdigit() and len(value) < _SHORTEST_UNMISTAKABLE and not holds_rows:
                if value in self._names and not _QUANTITY_KEY.search(words):
                    self.unclear.append(f'"{key}": {value}')
                return match[0]
            is_sentence = not holds_rows or len(value.split()) > 2
            new = self._names.get(value) or self._prose(value, in_json=is_sentence)
            return new if match[1] is None else f'"{new}"{colon}'

        return _JSON_VALUE.sub(renamed, text)

    def _prose(self, text: str, in_json: bool = False) -> str:
        """A sentence in JSON is a memory or a reason, since the commands stand around it."""
        found = {match.span() for match in self._anywhere.finditer(text)}
        for pattern in _NAMED[:1] if in_json else (*_NAMED, *_CERTAIN):
            found.update(span for span, _ in self._numbers(pattern, text))
        for pattern in () if in_json else _POSSIBLE:
            self.unclear += [place for span, place in self._numbers(pattern, text) if span not in found]
        pieces, done = [], 0
        for start, end in sorted(found, key=lambda span: (span[0], -span[1])):
            if start >= done:
                pieces += [text[done:start], self._names[text[start:end]]]
                done = end
        return "".join([*pieces, text[done:]])

    def _numbers(self, pattern: re.Pattern[str], text: str) -> Iterator[tuple[tuple[int, int], str]]:
        """Those that the pattern finds and that have changed, each with the words that it stands in."""
        for match in pattern.finditer(text):
            place = (match[0] + re.match(r"(?: ?\w+)?", text[match.end() :])[0]).strip()  # type: ignore[index]
            if not (re.search(r"[^\W\d]", place) and re.search(rf"{re.escape(place.casefold())}\b", self._said)):
                numbers = re.compile(r"\b\d+\b").finditer(text, *match.span(match.lastindex or 0))
                yield from ((number.span(), place) for number in numbers if number[0] in self._names)
