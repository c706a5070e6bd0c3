"""Usage: convert_weights.py MODEL OUT.gguf. Downloads a SmolLM2 checkpoint and writes it with 4-bit weights."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Precision
from gguf.utility import SafetensorsLocal
from huggingface_hub import hf_hub_download

Array = np.ndarray[Any, Any]


def read_json(model: str, name: str) -> Any:
    return json.loads(Path(hf_hub_download(model, name)).read_bytes())


def add_architecture(writer: gguf.GGUFWriter, config: Any) -> None:
    for add, key in (
        (writer.add_block_count, "num_hidden_layers"),
        (writer.add_context_length, "max_position_embeddings"),
        (writer.add_embedding_length, "hidden_size"),
        (writer.add_feed_forward_length, "intermediate_size"),
        (writer.add_head_count, "num_attention_heads"),
        (writer.add_head_count_kv, "num_key_value_heads"),
        (writer.add_layer_norm_rms_eps, "rms_norm_eps"),
        (writer.add_rope_freq_base, "rope_theta"),
    ):
        add(config[key])


def add_vocabulary(writer: gguf.GGUFWriter, model: str) -> None:
    tokenizer = read_json(model, "tokenizer.json")
    by_id = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    kinds = [gguf.TokenType.NORMAL] * len(by_id)
    for added in tokenizer["added_tokens"]:
        kinds[added["id"]] = gguf.TokenType.CONTROL
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([by_id[number] for number in range(len(by_id))])
    writer.add_token_types(kinds)
    writer.add_add_bos_token(False)
    read_json(model, "tokenizer_config.json")  # fetched for SpecialVocab, which reads the folder
    gguf.SpecialVocab(Path(hf_hub_download(model, "config.json")).parent, load_merges=True).add_to_gguf(writer)


def weights(model: str, head_size: int) -> Iterator[tuple[str, Array]]:
    with SafetensorsLocal(Path(hf_hub_download(model, "model.safetensors"))) as tensors:
        for name, tensor in tensors.items():
            if tensor.dtype != "BF16":
                sys.exit(f"expected bfloat16 weights, but {name} is {tensor.dtype}")
            values = gguf.dequantize(np.asarray(tensor.mmap_bytes()), Precision.BF16).reshape(tensor.shape)
            if name.endswith(("q_proj.weight", "k_proj.weight")):
                # llama.cpp wants the two rows of each rotary pair side by side, not half a head apart.
                rows = np.arange(len(values)).reshape(-1, 2, head_size // 2)
                values = values[rows.swapaxes(1, 2).ravel()]
            yield name, values


def main(model: str, out: str) -> None:
    config = read_json(model, "config.json")
    unfinished = Path(out).with_suffix(".partial")
    writer = gguf.GGUFWriter(unfinished, "llama")
    add_architecture(writer, config)
    add_vocabulary(writer, model)
    names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, values in weights(model, config["hidden_size"] // config["num_attention_heads"]):
        # The embedding table is also the output layer, where 4 bits cost the most accuracy.
        precision = Precision.F32 if values.ndim == 1 else Precision.Q8_0 if "embed" in name else Precision.Q4_0
        stored_name = f"{names[name.removesuffix('.weight')]}.weight"
        writer.add_tensor(stored_name, gguf.quantize(values, precision), raw_dtype=precision)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    unfinished.replace(out)


if __name__ == "__main__":
    main(*sys.argv[1:])
