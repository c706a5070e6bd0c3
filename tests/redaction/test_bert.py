"""A tiny BERT with random weights, against what transformers makes of the same files."""

import json

import numpy as np
from safetensors.numpy import save_file

from memcontract.redaction.bert import Bert

WIDTH, INNER, HEADS, LAYERS, PIECES = 12, 20, 3, 2, 16
TEXTS = [[1, 7, 4, 15, 7, 9, 2], [1, 12, 2], [1, 3, 11, 0, 2]]

# For each text alone, BertForTokenClassification.from_pretrained(folder)(torch.tensor([text])).logits.softmax(-1),
# with transformers 5.27.1 and torch 2.13.0 on the folder that `write_model` fills.
EXPECTED = [
    [
        [0.6163, 0.063, 0.3207],
        [0.7518, 0.1139, 0.1343],
        [0.5692, 0.0772, 0.3536],
        [0.6515, 0.238, 0.1105],
        [0.7934, 0.0872, 0.1194],
        [0.5227, 0.2434, 0.2339],
        [0.5419, 0.3163, 0.1419],
    ],
    [[0.548, 0.0795, 0.3724], [0.5733, 0.2225, 0.2043], [0.5186, 0.2395, 0.2419]],
    [
        [0.5937, 0.0873, 0.319],
        [0.556, 0.3166, 0.1274],
        [0.5317, 0.0983, 0.37],
        [0.529, 0.3108, 0.1602],
        [0.6012, 0.2572, 0.1416],
    ],
]


def write_model(folder):
    matrices = {"classifier": (3, WIDTH)}
    norms = ["bert.embeddings"]
    for layer in (f"bert.encoder.layer.{index}" for index in range(LAYERS)):
        for part in ("self.query", "self.key", "self.value", "output.dense"):
            matrices[f"{layer}.attention.{part}"] = (WIDTH, WIDTH)
        matrices |= {f"{layer}.intermediate.dense": (INNER, WIDTH), f"{layer}.output.dense": (WIDTH, INNER)}
        norms += [f"{layer}.attention.output", f"{layer}.output"]
    draw = np.random.RandomState(0).normal  # unlike `default_rng`, it gives the same numbers in every NumPy
    weights = {}
    for name, rows in {"word": PIECES, "position": 8, "token_type": 2}.items():
        weights[f"bert.embeddings.{name}_embeddings.weight"] = draw(0, 1, (rows, WIDTH))
    for name, shape in matrices.items():
        weights |= {f"{name}.weight": draw(0, 0.3, shape), f"{name}.bias": draw(0, 0.1, shape[0])}
    for name in norms:
        weights |= {f"{name}.LayerNorm.weight": draw(1, 0.1, WIDTH), f"{name}.LayerNorm.bias": draw(0, 0.1, WIDTH)}
    save_file({key: value.astype(np.float32) for key, value in weights.items()}, folder / "model.safetensors")
    config = {
        "model_type": "bert",
        "id2label": {0: "O", 1: "B-PER", 2: "I-PER"},
        "vocab_size": PIECES,
        "hidden_size": WIDTH,
        "intermediate_size": INNER,
        "num_attention_heads": HEADS,
        "num_hidden_layers": LAYERS,
        "max_position_embeddings": 8,
    }
    (folder / "config.json").write_text(json.dumps(config))


def test_each_text_of_a_batch_gets_the_probabilities_that_transformers_gives_it_alone(tmp_path):
    write_model(tmp_path)
    for ours, expected in zip(Bert(tmp_path).probabilities(TEXTS), EXPECTED, strict=True):
        np.testing.assert_allclose(ours, expected, atol=5e-4)  # our GELU is an approximation
