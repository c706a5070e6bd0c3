"""Retrieval on LoCoMo with the services that services/manage starts, and the gate on shortened embeddings."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

import httpx

METRICS = ("recall@5", "mrr", "ndcg@5")
PARTS = ("pgvector", "mem0", "hindsight", "hindsight-no-graph", "gate")
EMBEDDINGS = os.environ.get("MEMCONTRACT_EMBEDDINGS_URL", "http://127.0.0.1:18401/v1")
POSTGRES = "${MEMCONTRACT_POSTGRES_URL:-postgresql://postgres@127.0.0.1:18400/postgres}"
HINDSIGHT = "${MEMCONTRACT_HINDSIGHT_URL:-http://127.0.0.1:18403}"
MODEL = "all-MiniLM-L6-v2"
CLIENT = httpx.Client(timeout=600)
SHARED = 'deterministic = true\nconcurrency = 1\nrun_timeout = "30m"'
CONFIG = f"""
[targets.pgvector]
adapter = "pgvector"
base_url = "{POSTGRES}"
{SHARED}
options = {{table = "locomo", create_table = true, rollback = true, embeddings = {{function = "retrieval:embed"}}}}

[targets.mem0]
adapter = "mem0"
{SHARED}
[targets.mem0.options.config]
llm = {{provider = "openai", config = {{api_key = "unused", openai_base_url = "{EMBEDDINGS}"}}}}  # seeds ask no model
embedder = {{provider = "openai", config = {{model = "{MODEL}", api_key = "unused", openai_base_url = "{EMBEDDINGS}"}}}}
[targets.mem0.options.config.vector_store]
provider = "pgvector"
config = {{connection_string = "{POSTGRES}", collection_name = "locomo_mem0", embedding_model_dims = 384}}

[targets.hindsight]
adapter = "hindsight"
base_url = "{HINDSIGHT}"
{SHARED}

[targets.hindsight-no-graph]
adapter = "hindsight"
base_url = "{HINDSIGHT}"
{SHARED}
options.bank = {{enable_graph_retrieval = false}}
"""


def embed(texts: list[str]) -> list[list[float]]:
    """Zeros in place of the last dimensions rank as a shorter vector would, and fit the same table."""
    kept = int(os.environ["KEPT_DIMENSIONS"])
    reply = CLIENT.post(f"{EMBEDDINGS}/embeddings", json={"model": MODEL, "input": texts})
    vectors = [item["embedding"] for item in reply.raise_for_status().json()["data"]]
    return [vector[:kept] + [0.0] * (len(vector) - kept) for vector in vectors]


def memcontract(suite: Path, *arguments: object, dimensions: int = 384, allowed: tuple[int, ...] = (0,)) -> None:
    environment = os.environ | {"KEPT_DIMENSIONS": str(dimensions), "PYTHONPATH": str(Path(__file__).resolve().parent)}
    command = [sys.executable, "-m", "memcontract", *map(str, arguments)]
    done = subprocess.run(command, cwd=suite, env=environment, capture_output=True, text=True, check=False)
    if done.returncode not in allowed:
        sys.exit(done.stdout + done.stderr)


def live(suite: Path, command: str, target: str, dimensions: int = 384) -> Any:
    record = suite / f"{command}-{target}-{dimensions}.json"
    memcontract(suite, command, "--live", "--target", target, "--json", record, dimensions=dimensions, allowed=(0, 1))
    return json.loads(record.read_text(encoding="utf-8"))


def cells(metrics: dict[str, float]) -> str:
    return " | ".join(f"{metrics[name]:.3f}" for name in METRICS)


def by_category(suite: Path, target: str) -> None:
    record = live(suite, "run", target)
    searches = [search for case in record["cases"] for search in case["samples"][0]["searches"]]
    counts = Counter(tag for search in searches for tag in search["tags"])
    outcomes = ", ".join(case["outcome"] for case in record["cases"])
    print(f"\n{target}: {outcomes}, in {record['elapsed']:.0f} s\ncategory | questions | {' | '.join(METRICS)}")
    for tag, metrics in record["metrics_by_tag"].items():
        print(f"{'all' if tag == 'locomo' else tag} | {counts[tag]} | {cells(metrics)}", flush=True)


def gate(suite: Path) -> None:
    live(suite, "baseline", "pgvector")
    print(f"\ndimensions | {' | '.join(METRICS)} | verdict")
    for dimensions in (384, 192, 64):
        record = live(suite, "gate", "pgvector", dimensions)
        print(f"{dimensions} | {cells(record['metrics'])} | {record['gate']['verdict']}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="LoCoMo files, or folders of them")
    parser.add_argument("--only", action="append", choices=PARTS)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the suite and its run records")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        suite = (arguments.keep or Path(scratch)).resolve()
        suite.mkdir(parents=True, exist_ok=True)
        (suite / "memcontract.toml").write_text(CONFIG, encoding="utf-8")
        for path in arguments.files:
            for file in sorted(path.glob("*.json")) if path.is_dir() else [path]:
                memcontract(suite, "import", file.resolve(), "--id", f"locomo-{file.stem}")
        for part in arguments.only or PARTS:
            gate(suite) if part == "gate" else by_category(suite, part)


if __name__ == "__main__":
    main()
