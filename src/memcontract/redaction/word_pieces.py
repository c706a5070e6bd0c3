"""BERT's way of cutting text into the pieces of its vocabulary."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

_HAN = "\u3400-\u9fff"
_WORD = re.compile(rf"[^\W_{_HAN}]+|\S")
_LONGEST_WORD = 100


class Word(NamedTuple):
    start: int
    end: int
    ids: list[int]


class WordPieces:
    def __init__(self, vocabulary: list[str], lowercase: bool) -> None:
        self._ids = {piece: index for index, piece in enumerate(vocabulary)}
        self._lowercase = lowercase
        self.opening, self.closing, self._unknown = self._ids["[CLS]"], self._ids["[SEP]"], self._ids["[UNK]"]

    def words(self, text: str) -> list[Word]:
        return [Word(*match.span(), self._pieces(match[0])) for match in _WORD.finditer(text)]

    def _pieces(self, word: str) -> list[int]:
        """The longest known piece first, over and over."""
        if self._lowercase:
            word = "".join(
                each for each in unicodedata.normalize("NFD", word.lower()) if not unicodedata.combining(each)
            )
        ids, start = [], 0
        while start < len(word) <= _LONGEST_WORD:
            prefix = "##" if start else ""
            end = next((end for end in range(len(word), start, -1) if prefix + word[start:end] in self._ids), None)
            if end is None:
                return [self._unknown]
            ids.append(self._ids[prefix + word[start:end]])
            start = end
        return ids or [self._unknown]
