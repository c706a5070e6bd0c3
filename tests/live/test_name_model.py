"""The default model for names, which is downloaded, against what transformers makes of it."""

import json
from pathlib import Path

import numpy as np
import pytest
from huggingface_hub import hf_hub_download

from memcontract.redaction.bert import Bert
from memcontract.redaction.names import DEFAULT_MODEL, NameModel

pytestmark = pytest.mark.live

# Made with transformers 5.27.1, tokenizers 0.23.3 and torch 2.13.0, from dslim/bert-base-NER at revision
# d1a3e8f13f8c3566299d95fcfc9a8d2382a9affc. `ids` are AutoTokenizer's for the text, and `probabilities` are
# BertForTokenClassification's logits.softmax(-1) for them. `names` are the words whose first piece has 0.3 or more
# for B-PER and I-PER together: what the model says, right or wrong.
REFERENCE = json.loads(Path(__file__).with_name("name_model.json").read_text(encoding="utf-8"))


def test_the_probabilities_are_those_of_transformers():
    hf_hub_download(DEFAULT_MODEL, "config.json")
    bert = Bert(Path(hf_hub_download(DEFAULT_MODEL, "model.safetensors")).parent)
    for ours, each in zip(bert.probabilities([each["ids"] for each in REFERENCE]), REFERENCE, strict=True):
        # Our GELU is an approximation, which costs up to 0.005 here.
        np.testing.assert_allclose(ours, each["probabilities"], atol=0.01, err_msg=each["text"])


def test_the_names_are_those_of_transformers():
    for spans, each in zip(NameModel()([each["text"] for each in REFERENCE]), REFERENCE, strict=True):
        assert [word for span in spans for word in each["text"][span.start : span.end].split()] == each["names"]
