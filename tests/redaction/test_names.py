"""With a tiny model that is made here. It takes the pieces in `NAMES` for names, whatever is around them."""

import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from memcontract.base.errors import UsageError
from memcontract.redaction.names import NameModel

NAMES = ["Ada", "Rene", "zoe", "noé", "प्रिया", "王", "李明"]
OTHERS = ["[UNK]", "[CLS]", "[SEP]", "##line", "##\u0301", "met", "प"]


@pytest.fixture
def find(tmp_path):
    """find(*texts, **tokenizer_config) gives the names in each text."""

    def find(*texts, names=NAMES, **settings):
        write_model(tmp_path, names, settings or {"do_lower_case": False})
        found = NameModel(str(tmp_path))(texts)
        return [[text[span.start : span.end] for span in spans] for text, spans in zip(texts, found, strict=True)]

    return find


def write_model(folder, names, settings):
    vocabulary = list(dict.fromkeys([*OTHERS, *names]))
    layer = "bert.encoder.layer.0"
    weights = {
        "bert.embeddings.word_embeddings.weight": [[1, -1] if piece in names else [-1, 1] for piece in vocabulary],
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
    save_file({key: np.array(value, np.float32) for key, value in weights.items()}, folder / "model.safetensors")
    sizes = {"max_position_embeddings": 64, "num_attention_heads": 1, "num_hidden_layers": 1}
    (folder / "config.json").write_text(json.dumps({"model_type": "bert", "id2label": {0: "O", 1: "B-PER"}} | sizes))
    (folder / "tokenizer_config.json").write_text(json.dumps(settings))
    (folder / "vocab.txt").write_text("\n".join(vocabulary) + "\n", encoding="utf-8")


def test_names_are_whole_words_also_far_into_a_long_text(find):
    assert find("Adaline Ada met Ada.", "", "met " * 1500 + "Ada") == [["Adaline Ada", "Ada"], [], ["Ada"]]


@pytest.mark.parametrize(
    "name",
    ["A\u00adda\u00adline", "A\u200bda", "Rene\u0301", "प्रिया", "A\udce9da", "A\ufffdda"],
    ids=["soft hyphens", "zero-width space", "combining accent", "Devanagari", "lone surrogate", "lost character"],
)
def test_a_name_is_covered_whole(find, name):
    assert find(name, f"met {name}, met") == [[name], [name]]


@pytest.mark.parametrize(
    "other",
    ["😀", "❤\ufe0f", "👩🏽\u200d💻", "→", "\U00020000", " \U0001d400 ", " \ud83d ", " \u00ad ", " İß ", "\r\n"],
    ids=ascii,
)
def test_other_characters_neither_hide_a_name_nor_shift_it(find, other):
    text = f"{other}Ada{other}met{other}Rene{other}"
    assert find(text) == [["Ada", "Rene"]]
    assert find(text, names=["ada", "rene"], do_lower_case=True) == [["Ada", "Rene"]]


def test_a_control_token_in_a_text_stays_text(find):
    assert find("[CLS] met [SEP]", names=["[CLS]", "[SEP]"]) == [[]]
    assert find("[CLS] met [SEP]", names=["CLS", "SEP"]) == [["CLS", "SEP"]]


def test_a_word_of_over_a_hundred_characters_is_unknown_as_in_training(find):
    assert find("Ada" + "line" * 24, "Ada" + "line" * 25) == [["Ada" + "line" * 24], []]


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ({"model_max_length": 8}, ["Zoe", "zoë", "王"]),
        ({"do_lower_case": True, "strip_accents": None}, ["Zoe", "zoë", "王"]),
        ({"do_lower_case": True, "strip_accents": False}, ["Zoe", "Noé", "王"]),
        ({"do_lower_case": False}, ["王"]),
        ({"do_lower_case": False, "strip_accents": True}, ["zoë", "René", "王"]),
        ({"do_lower_case": False, "tokenize_chinese_chars": False}, ["李明"]),
    ],
    ids=str,
)
def test_the_tokenizers_settings_are_honoured(find, settings, names):
    assert find("Zoe, zoë, Noé, René, 明王明, 李明", **settings) == [names]


@pytest.mark.parametrize(
    ("file", "content"),
    [("model.safetensors", b"cut"), ("vocab.txt", b"[CLS]\n[SEP]\nAda"), ("tokenizer_config.json", b"[]")],
)
def test_a_broken_model_is_refused(tmp_path, file, content):
    write_model(tmp_path, NAMES, {})
    (tmp_path / file).write_bytes(content)
    with pytest.raises(UsageError, match="cannot load the model"):
        NameModel(str(tmp_path))
