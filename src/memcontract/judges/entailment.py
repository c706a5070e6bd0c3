"""Runs an entailment model with transformers. This is the only module that needs the `judge` extra."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import logging

from memcontract.base.errors import NoVerdict, UsageError

_LONGEST_CLAIM = 250
_WINDOW, _OVERLAP = 250, 80
_TOKENS_AT_ONCE = 1024
"""All in tokens. A claim and a window of text fit the 512 that such models take, and a batch keeps memory low."""


class EntailmentModel:
    def __init__(self, folder: Path) -> None:
        logging.disable_progress_bar()
        # A "[SEP]" in a memory must stay text.
        self._tokenizer = AutoTokenizer.from_pretrained(folder, split_special_tokens=True, trust_remote_code=False)
        self._model = AutoModelForSequenceClassification.from_pretrained(
            folder, dtype="auto", use_safetensors=True, trust_remote_code=False
        )
        _compute_in_full_floats(self._model)
        labels = {str(label).lower(): index for index, label in self._model.config.id2label.items()}
        if "entailment" not in labels:
            raise UsageError("the judge's model has no label `entailment`", "Choose one that is trained for NLI.")
        self._labels = labels
        self.can_deny = "contradiction" in labels

    def scores(self, pairs: Sequence[tuple[str, str]]) -> Iterator[tuple[int, float]]:
        """A pair's index and the probability that its claim follows from its text: one for each window of the text."""
        return self._probabilities(pairs, self._labels["entailment"])

    def denials(self, pairs: Sequence[tuple[str, str]]) -> Iterator[tuple[int, float]]:
        """The same for the probability that the text contradicts the claim."""
        return self._probabilities(pairs, self._labels["contradiction"])

    def _probabilities(self, pairs: Sequence[tuple[str, str]], label: int) -> Iterator[tuple[int, float]]:
        windows = [(index, window) for index, pair in enumerate(pairs) for window in self._windows(*pair)]
        windows.sort(key=lambda each: -len(each[1]["input_ids"]))  # like lengths need little padding
        while windows:
            size = max(1, _TOKENS_AT_ONCE // len(windows[0][1]["input_ids"]))
            batch, windows = windows[:size], windows[size:]
            with torch.inference_mode():
                inputs = self._tokenizer.pad([window for _, window in batch], return_tensors="pt")
                scores = self._model(**inputs).logits.softmax(-1)[:, label].tolist()
            yield from zip((index for index, _ in batch), scores, strict=True)

    def _windows(self, claim: str, text: str) -> Iterator[dict[str, Any]]:
        if len(self._offsets(claim)) > _LONGEST_CLAIM:
            raise NoVerdict(f'the claim "{claim[:60]}..." is over the limit of {_LONGEST_CLAIM} tokens', "shorten it")
        offsets = self._offsets(text)
        for start in range(0, max(len(offsets) - _OVERLAP, 1), _WINDOW - _OVERLAP):
            tokens = offsets[start : start + _WINDOW]
            yield dict(self._tokenizer(text[tokens[0][0] : tokens[-1][1]] if tokens else "", claim))

    def _offsets(self, text: str) -> list[tuple[int, int]]:
        encoded = self._tokenizer(text, add_special_tokens=False, return_offsets_mapping=True, verbose=False)
        return list(encoded["offset_mapping"])


def _compute_in_full_floats(model: Any) -> None:
    """Half floats are very slow on a CPU. The table of words, most of a multilingual model, is only looked up."""
    table = model.get_input_embeddings()
    as_stored, table.weight = table.weight, None
    model.float()
    table.weight = as_stored
    table.register_forward_hook(lambda _table, _words, vectors: vectors.float())
