"""Keeps the model's state for each long system prompt on disk: reading one takes minutes, loading it a second."""

import ctypes
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import llama_cpp
from endpoint import Json

WORTH_KEEPING = 600  # characters
KEPT_STATES = 6  # each takes 0.2 MB a token


class PromptStates:
    def __init__(self, llama: llama_cpp.Llama, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        self.llama = llama
        self.folder = folder
        self.loaded: Path | None = None

    @contextmanager
    def resuming(self, first_message: Json) -> Iterator[None]:
        """Start from the state left by an earlier prompt with this opening; llama.cpp rereads whatever differs."""
        opening = str(first_message["content"])[:WORTH_KEEPING]
        file = self.folder / hashlib.sha256(opening.encode()).hexdigest()[:16]
        if file != self.loaded and file.exists():
            self._load(file)
        self.loaded = file
        yield
        if len(opening) == WORTH_KEEPING and not file.exists():
            self._save(file)

    def _load(self, file: Path) -> None:
        tokens, count = (llama_cpp.llama_token * self.llama.n_ctx())(), ctypes.c_size_t()
        self.llama.reset()
        if llama_cpp.llama_state_seq_load_file(
            self.llama.ctx, bytes(file), 0, tokens, len(tokens), ctypes.byref(count)
        ):
            self.llama.input_ids[: count.value] = tokens[: count.value]
            self.llama.n_tokens = count.value
            file.touch()
        else:
            file.unlink()

    def _save(self, file: Path) -> None:
        tokens = (llama_cpp.llama_token * self.llama.n_tokens)(*self.llama.eval_tokens)
        unfinished = file.with_suffix(".partial")
        if llama_cpp.llama_state_seq_save_file(self.llama.ctx, bytes(unfinished), 0, tokens, len(tokens)):
            unfinished.replace(file)
        for unused in sorted(self.folder.iterdir(), key=lambda path: -path.stat().st_mtime)[KEPT_STATES:]:
            unused.unlink()
