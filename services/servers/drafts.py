"""Guesses the next tokens from the prompt and from earlier replies.

An extraction mostly repeats the conversation and the same JSON keys. The model checks several guessed tokens in little
more time than it writes one, and a wrong guess changes nothing.
"""

from typing import Any

import numpy as np
from llama_cpp.llama_speculative import LlamaDraftModel
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Tokens = NDArray[np.intc]
GUESS_LENGTH = 7  # with the token that is known, this fills two of llama.cpp's four-row tiles
REMEMBERED_TOKENS = 4000


class Drafts(LlamaDraftModel):
    def __init__(self) -> None:
        self.earlier_replies: Tokens = np.empty(0, np.intc)
        self.reply: Tokens = np.empty(0, np.intc)
        self.reply_start: int | None = None

    def begin(self) -> None:
        self.earlier_replies = np.concatenate([self.earlier_replies, self.reply])[-REMEMBERED_TOKENS:]
        self.reply_start = None

    def __call__(self, tokens: Tokens, /, **_: Any) -> Tokens:
        if self.reply_start is None:
            self.reply_start = len(tokens) - 4
        self.reply = tokens[self.reply_start :].copy()
        known = np.concatenate([tokens[: self.reply_start], self.earlier_replies, self.reply])
        for length in (8, 4, 3):
            repeats = np.flatnonzero((sliding_window_view(known[:-1], length) == known[-length:]).all(axis=1))
            if len(repeats):
                return known[repeats[-1] + length :][: GUESS_LENGTH if length >= 4 else 3]
        return known[:0]
