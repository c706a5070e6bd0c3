"""Usage: chat.py PORT MODEL.gguf. Serves a small chat model as /v1/chat/completions, one request at a time."""

import json
import os
import sys
import threading
import time
from functools import lru_cache
from pathlib import Path

from drafts import Drafts
from endpoint import Json, serve
from llama_cpp import Llama, llama_set_n_threads
from prompt_states import PromptStates

CONTEXT_TOKENS = 10_240  # room for Mem0's instructions, which alone pass the 8,192 that SmolLM2 was trained on
MAX_REPLY_TOKENS = 600  # a small model that starts to repeat itself never stops


class ChatModel:
    def __init__(self, weights: Path) -> None:
        self.drafts = Drafts()
        self.llama = Llama(
            str(weights),
            n_ctx=CONTEXT_TOKENS,
            flash_attn=False,  # on a CPU it writes tokens several times more slowly after a long prompt
            draft_model=self.drafts,
            logits_all=True,  # checking a draft takes the scores of each of its tokens
            verbose=False,
        )
        self.states = PromptStates(self.llama, weights.with_suffix(".prompts"))
        self.turn = threading.Lock()
        self.complete_once = lru_cache(maxsize=2000)(self.complete)

    def answer(self, request: Json) -> Json:
        # At temperature 0 the same request would only give the same reply again.
        complete = self.complete_once if request.get("temperature") == 0 else self.complete
        return complete(json.dumps(request))

    def complete(self, encoded: str) -> Json:
        request = json.loads(encoded)
        limit = request.get("max_completion_tokens") or request.get("max_tokens") or MAX_REPLY_TOKENS
        with self.turn, self.states.resuming(request["messages"][0]):
            started = time.monotonic()
            cores = len(os.sched_getaffinity(0))  # read anew, so that `taskset` works on a running server
            llama_set_n_threads(self.llama.ctx, cores, cores)
            self.drafts.begin()
            reply: Json = self.llama.create_chat_completion(
                request["messages"],
                response_format=llama_format(request.get("response_format")),
                temperature=request.get("temperature", 0.1),
                max_tokens=min(limit, MAX_REPLY_TOKENS),
            )
            print(f"{time.monotonic() - started:.1f} s", reply["usage"], reply["choices"][0]["message"], flush=True)
        return reply


def llama_format(openai_format: Json | None) -> Json | None:
    if openai_format and "json_schema" in openai_format:
        return {"type": "json_object", "schema": openai_format["json_schema"]["schema"]}
    return openai_format


if __name__ == "__main__":
    serve(int(sys.argv[1]), "/v1/chat/completions", ChatModel(Path(sys.argv[2])).answer)
