"""A BERT token classifier in NumPy, so that finding names does not take a deep-learning framework of gigabytes."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

Array = NDArray[Any]


class Bert:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_text("utf-8"))
        if config.get("model_type") != "bert" or config.get("hidden_act", "gelu") != "gelu":
            raise ValueError("it is not a BERT model")
        self.labels: list[str] = [config["id2label"][str(index)] for index in range(len(config["id2label"]))]
        self.longest: int = config["max_position_embeddings"]
        self._heads: int = config["num_attention_heads"]
        self._layers: int = config["num_hidden_layers"]
        self._epsilon: float = config.get("layer_norm_eps", 1e-12)
        stored = load_file(folder / "model.safetensors")
        self._weights = {
            key.removeprefix("bert."): value.astype(np.float32, copy=False) for key, value in stored.items()
        }

    def probabilities(self, texts: list[list[int]]) -> list[Array]:
        """For each text, tokens by labels. All texts pass the dense layers as one matrix, which is far quicker."""
        ends = np.cumsum([len(ids) for ids in texts])[:-1]
        positions = np.concatenate([np.arange(len(ids)) for ids in texts])
        state = self._weights["embeddings.word_embeddings.weight"][np.concatenate(texts)]
        state += self._weights["embeddings.position_embeddings.weight"][positions]
        state = self._norm("embeddings", state + self._weights["embeddings.token_type_embeddings.weight"][0])
        for index in range(self._layers):
            layer = f"encoder.layer.{index}"
            parts = (self._dense(f"{layer}.attention.self.{part}", state) for part in ("query", "key", "value"))
            by_text = zip(*(np.split(part, ends) for part in parts), strict=True)
            attended = np.concatenate([self._attend(*text) for text in by_text])
            state += self._dense(f"{layer}.attention.output.dense", attended)
            state = self._norm(f"{layer}.attention.output", state)
            state += self._dense(f"{layer}.output.dense", _gelu(self._dense(f"{layer}.intermediate.dense", state)))
            state = self._norm(f"{layer}.output", state)
        return np.split(_softmax(self._dense("classifier", state)), ends)

    def _attend(self, *parts: Array) -> Array:
        query, key, value = (part.reshape(len(part), self._heads, -1).swapaxes(0, 1) for part in parts)
        weights = _softmax(query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5)
        return np.asarray((weights @ value).swapaxes(0, 1).reshape(parts[0].shape))

    def _dense(self, name: str, state: Array) -> Array:
        return np.asarray(state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"])

    def _norm(self, name: str, state: Array) -> Array:
        scaled = (state - state.mean(-1, keepdims=True)) / np.sqrt(state.var(-1, keepdims=True) + self._epsilon)
        return np.asarray(scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"])


def _gelu(values: Array) -> Array:
    """The usual approximation by tanh, as NumPy has no error function."""
    return np.asarray(0.5 * values * (1 + np.tanh(0.7978845608 * values * (1 + 0.044715 * values * values))))


def _softmax(values: Array) -> Array:
    grown = np.exp(values - values.max(-1, keepdims=True))
    return np.asarray(grown / grown.sum(-1, keepdims=True))
