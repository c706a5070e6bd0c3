"""The embedding model, the chat model and a scripted stand-in for it, each behind an OpenAI-style endpoint."""

import sys
from collections.abc import Mapping
from pathlib import Path

from launcher.service import Service, run

SERVERS = Path(__file__).resolve().parent.parent / "servers"
EMBEDDING_MODEL = "Xenova/all-MiniLM-L6-v2"
CHAT_MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"


class ModelService(Service):
    @property
    def url(self) -> str:
        return f"{super().url}/v1"


class Embeddings(ModelService):
    name = "embeddings"
    port_offset = 1
    packages = ("onnxruntime==1.32.0", "tokenizers==0.23.3", "huggingface_hub==2.8.0")

    def command(self) -> list[object]:
        return [self.home / "bin/python", SERVERS / "embeddings.py", self.port, EMBEDDING_MODEL]


class ScriptedChat(ModelService):
    name = "scripted-chat"
    port_offset = 7
    packages = ()

    def needs(self) -> list[Service]:
        return [Embeddings()]

    def install(self) -> None:
        self.home.mkdir(exist_ok=True)

    def command(self) -> list[object]:
        return [sys.executable, SERVERS / "scripted.py", self.port, Embeddings().url]


class Chat(ModelService):
    """Slow on a CPU: the first start compiles llama.cpp and downloads 3.4 GB, and the first reading of Mem0's
    instructions takes a quarter of an hour of one core.

    It answers one request at a time, writes at most 600 tokens, and repeats its earlier reply to an identical request
    at temperature 0. So cases that share a transcript share one extraction.
    """

    name = "chat"
    port_offset = 2
    packages = ("llama-cpp-python==0.3.38", "gguf==0.19.0", "huggingface_hub==2.8.0")

    @property
    def weights(self) -> Path:
        return self.home / "smollm2-1.7b-q4_0.gguf"

    def environment(self) -> Mapping[str, str]:
        return {
            "CMAKE_ARGS": "-DGGML_NATIVE=ON -DLLAVA_BUILD=OFF",
            "GOMP_SPINCOUNT": "30000",  # a thread that spins for long starves its partner on a busy machine
            **super().environment(),
        }

    def prepare(self) -> None:
        if not self.weights.exists():
            converter = (self.home / "bin/python", SERVERS / "convert_weights.py")
            run(*converter, CHAT_MODEL, self.weights, env=self.environment())

    def command(self) -> list[object]:
        return [self.home / "bin/python", SERVERS / "chat.py", self.port, self.weights]
