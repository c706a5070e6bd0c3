"""With a tiny model that is made here, whose only name is "Ada"."""

import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from memcontract.base.errors import UsageError
from memcontract.redaction.names import NameModel

VOCABULARY = ["[UNK]", "[CLS]", "[SEP]", "Ada", "##line", "met"]


@pytest.fixture
def folder(tmp_path):
    layer = "bert.encoder.layer.0"
    weights = {
        "bert.embeddings.word_embeddings.weight": [[1, -1] if word == "Ada" else [-1, 1] for word in VOCABULARY],
        "bert.embeddings.position_embeddings.weight": np.zeros((64, 2)),
        "bert.embeddings.token_type_embeddings.weight": np.zeros((1, 2)),
        "classifier.weight": [[-5, 5], [5, -5]],
        "classifier.bias": [0, 0],
    }
    for name in ("bert.embeddings", f"{layer}.attention.output", f"{layer}.output"):
        weights |= {f"{name}.LayerNorm.weight": [1, 1], f"{name}.LayerNorm.bias": [0, 0]}
    dense = ("attention.output.dense", "intermediate.dense", "output.dense")
    for name in (*dense, *(f"attention.self.{part}" for part in ("query", "key", "value"))):
        weights |= {f"{layer}.{name}.weight": np.zeros((2, 2)), f"{layer}.{name}.bias": [0, 0]}
    save_file({key: np.array(value, np.float32) for key, value in weights.items()}, tmp_path / "model.safetensors")
    sizes = {"max_position_embeddings": 64, "num_attention_heads": 1, "num_hidden_layers": 1}
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "bert", "id2label": {0: "O", 1: "B-PER"}} | sizes))
    (tmp_path / "tokenizer_config.json").write_text('{"do_lower_case": false}')
    (tmp_path / "vocab.txt").write_text("\n".join(VOCABULARY))
    return tmp_path


def test_names_are_whole_words_also_far_into_a_long_text(folder):
    texts = ["Adaline Ada met Ada.", "", "met " * 1500 + "Ada"]
    found = NameModel(str(folder))(texts)
    names = [[text[span.start : span.end] for span in spans] for text, spans in zip(texts, found, strict=True)]
    assert names == [["Adaline Ada", "Ada"], [], ["Ada"]]


def test_a_broken_model_is_refused(folder):
    (folder / "model.safetensors").write_bytes(b"cut")
    with pytest.raises(UsageError, match="cannot load the model"):
        NameModel(str(folder))
