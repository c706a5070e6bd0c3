"""Usage: embeddings.py PORT MODEL. Serves a sentence encoder's ONNX export as /v1/embeddings."""

import sys
from functools import lru_cache

import numpy as np
import onnxruntime
from endpoint import Json, serve
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MAX_TOKENS = 256  # the length that MiniLM's authors cut at


def main(port: str, model: str) -> None:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # requests come in parallel already
    encoder = onnxruntime.InferenceSession(hf_hub_download(model, "onnx/model.onnx"), options)
    tokenizer = Tokenizer.from_file(hf_hub_download(model, "tokenizer.json"))
    tokenizer.enable_truncation(MAX_TOKENS)
    tokenizer.no_padding()

    @lru_cache(maxsize=10_000)
    def embed(text: str) -> tuple[list[float], int]:
        tokens = tokenizer.encode(text)
        inputs = {"input_ids": tokens.ids, "attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
        states = encoder.run(["last_hidden_state"], {name: np.array([row]) for name, row in inputs.items()})[0]
        pooled = states.sum(axis=(0, 1))
        return (pooled / np.linalg.norm(pooled)).tolist(), len(tokens)

    def answer(request: Json) -> Json:
        given = request["input"]
        results = [embed(text) for text in (given if isinstance(given, list) else [given])]
        used = sum(count for _, count in results)
        return {
            "object": "list",
            "model": model,
            "data": [
                {"object": "embedding", "index": index, "embedding": vector}
                for index, (vector, _) in enumerate(results)
            ],
            "usage": {"prompt_tokens": used, "total_tokens": used},
        }

    serve(int(port), "/v1/embeddings", answer)


if __name__ == "__main__":
    main(*sys.argv[1:])
