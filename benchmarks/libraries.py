"""The pack and the conformance kit on releases of Mem0 and LangGraph with several stores each, and on pgvector.

    services/manage start postgres embeddings
    python -m benchmarks.libraries bugs              # publicly reported bugs, each beside a setting without it
    python -m benchmarks.libraries pack [TARGET...]  # what fails or errs in the pack
    python -m benchmarks.libraries kit [TARGET...]

A target is a release and a store, such as mem0-1.0.1/faiss. No chat model is used. Each release is installed once, in
a folder of its own under --environments. LangGraph's SQLite store needs a --python whose SQLite can load extensions.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg

POSTGRES = os.environ.get("MEMCONTRACT_POSTGRES_URL", "postgresql://postgres@127.0.0.1:18400/postgres")
EMBEDDINGS = os.environ.get("MEMCONTRACT_EMBEDDINGS_URL", "http://127.0.0.1:18401/v1")

MEM0 = {
    f"mem0-{v}": [f"mem0ai=={v}", "chromadb", "faiss-cpu"] for v in ("0.1.118", "1.0.1", "1.0.11", "2.0.0", "2.2.1")
}
LANGGRAPH = {
    f"langgraph-{postgres}": [
        f"langgraph-checkpoint=={core}",
        f"langgraph-checkpoint-postgres=={postgres}",
        f"langgraph-checkpoint-sqlite=={sqlite}",
    ]
    for core, postgres, sqlite in (
        ("2.1.2", "2.0.25", "2.0.11"),
        ("4.4.2", "3.1.0", "3.1.0"),
        ("4.4.2", "3.2.0", "3.1.2"),
    )
}
TARGETS = [f"{release}/{store}" for release in MEM0 for store in ("qdrant", "chroma", "faiss", "pgvector")]
TARGETS += [f"{release}/{store}" for release in LANGGRAPH for store in ("memory", "sqlite", "postgres")]
TARGETS.append("pgvector/table")

BUGS = (  # the report, the pack's case, a target with the bug, and one without
    ("langgraph#8300", "related-ids", "langgraph-3.1.0/postgres", "langgraph-3.2.0/postgres"),
    ("mem0#6277", "update-changes-owner", "mem0-2.0.0/qdrant", "mem0-2.2.1/qdrant"),
    ("langgraph#8902", "expired-still-served", "langgraph-3.2.0/sqlite", "langgraph-3.2.0/postgres"),
    ("langgraph#7684", "filter-compares-text", "langgraph-3.2.0/postgres", "langgraph-3.2.0/memory"),
    ("mem0#6424", "filter-compares-text", "mem0-2.2.1/faiss", "mem0-2.2.1/qdrant"),
    ("mem0#4473", "lost-on-restart", "mem0-1.0.1/qdrant", "mem0-2.2.1/qdrant"),
    ("mem0#4453", "threshold-inverted", "mem0-1.0.1/pgvector", "mem0-2.2.1/pgvector"),
)


def installed(release: str, arguments: argparse.Namespace) -> Path:
    folder: Path = arguments.environments / release
    if not (folder / "installed.txt").exists():
        packages = [*(MEM0 | LANGGRAPH)[release], "psycopg[binary,pool]"]
        subprocess.run([arguments.python, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/python", "-m", "pip", "install", "--quiet", *packages], check=True)
        (folder / "installed.txt").write_text("\n".join(packages))
    return folder.absolute()


def mem0_target(store: str, database: str) -> dict[str, Any]:
    model = {"provider": "openai", "config": {"api_key": "unused", "openai_base_url": EMBEDDINGS}}
    place: dict[str, Any] = {"connection_string": database} if store == "pgvector" else {"path": "./store"}
    place |= {} if store == "chroma" else {"embedding_model_dims": 384}
    config = {"llm": model, "embedder": model, "vector_store": {"provider": store, "config": place}}
    # One case at a time: local stores take one caller, and the `delete_all` of some releases empties the store.
    return {"adapter": "mem0", "concurrency": 1, "options": {"infer": False, "config": config}}


def langgraph_target(store: str, database: str) -> dict[str, Any]:
    options = {
        "kind": store,
        "setup": True,
        "embeddings": {"base_url": EMBEDDINGS, "model": "all-MiniLM-L6-v2"},
        "namespace": ["memories", "{user_id}", "{agent_id}", "{session_id}"],
        "team_namespace": ["teams", "{team_id}", "{user_id}"],
    }
    options |= {"path": "store.db"} if store == "sqlite" else {}
    options |= {} if store == "memory" else {"ttl": {"omit_expired": True, "refresh_on_read": False}}
    return {"adapter": "langgraph", "base_url": database, "options": options}


def pgvector_target(database: str) -> dict[str, Any]:
    columns = {name: name for name in ("metadata", "agent", "session", "team", "expires_at")}
    embeddings = {"base_url": EMBEDDINGS, "model": "all-MiniLM-L6-v2"}
    options = {"table": "memories", "create_table": True, "columns": columns, "embeddings": embeddings}
    return {"adapter": "pgvector", "base_url": database, "options": options}


def toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {toml(inner)}" for key, inner in value.items()) + "}"
    return json.dumps(value)


@contextmanager
def suite(target: str, arguments: argparse.Namespace) -> Iterator[Path]:
    """A folder whose config has this one target, with a database of its own."""
    (release, store), name = target.split("/"), f"libraries_{uuid.uuid4().hex}"
    database = f"{POSTGRES.rpartition('/')[0]}/{name}"
    if release == "pgvector":
        settings = pgvector_target(database)
    else:
        settings = (mem0_target if release in MEM0 else langgraph_target)(store, database)
        settings["python"] = str(installed(release, arguments))
    settings |= {"allow": ["purge", "restart"], "run_timeout": "5m"}
    with psycopg.connect(POSTGRES, autocommit=True) as server, tempfile.TemporaryDirectory() as folder:
        server.execute(f"CREATE DATABASE {name}")
        try:
            Path(folder, "memcontract.toml").write_text(f"targets.library = {toml(settings)}\n")
            yield Path(folder)
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def memcontract(folder: Path, *words: str) -> str:
    done = subprocess.run([sys.executable, "-m", "memcontract", *words], cwd=folder, capture_output=True, text=True)
    if not done.stdout or "Traceback" in done.stderr:
        sys.exit(done.stderr)
    return done.stdout


def run_pack(target: str, arguments: argparse.Namespace, *ids: str) -> list[dict[str, Any]]:
    with suite(target, arguments) as folder:
        memcontract(folder, "run", "--pack", *ids, "--live", "--allow-skips", "--json", "record.json")
        cases: list[dict[str, Any]] = json.loads((folder / "record.json").read_text())["cases"]
    return cases


def told(case: dict[str, Any]) -> str:
    why = case["findings"][0]["message"] if case["findings"] else case.get("reason") or ""
    return f"{case['outcome']:8}{why[:170]}"


def show_bugs(arguments: argparse.Namespace) -> bool:
    as_expected = True
    for report, case_id, *targets in BUGS:
        for target, expected in zip(targets, ("failed", "passed"), strict=True):
            (case,) = run_pack(target, arguments, case_id)
            as_expected &= case["outcome"] == expected
            print(f"{report:16}{target:26}{told(case)}", flush=True)
    return as_expected


def show_pack(target: str, arguments: argparse.Namespace) -> None:
    cases = run_pack(target, arguments)
    outcomes = [case["outcome"] for case in cases]
    print(f"{target}: {', '.join(f'{outcomes.count(word)} {word}' for word in sorted(set(outcomes)))}")
    print(*(f"  {case['id']:32}{told(case)}" for case in cases if case["outcome"] != "passed"), sep="\n", flush=True)


def show_kit(target: str, arguments: argparse.Namespace) -> None:
    with suite(target, arguments) as folder:
        print(f"{target}\n{memcontract(folder, 'doctor', '--conformance')}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["bugs", "pack", "kit"])
    parser.add_argument("targets", nargs="*", metavar="TARGET")
    parser.add_argument("--environments", type=Path, default=Path.home() / ".cache/memcontract-services/releases")
    parser.add_argument("--python", default=sys.executable)
    arguments = parser.parse_args()
    if unknown := [target for target in arguments.targets if target not in TARGETS]:
        parser.error(f"there is no target {unknown[0]}; choose from {', '.join(TARGETS)}")
    if arguments.what == "bugs":
        sys.exit(0 if show_bugs(arguments) else "not every case was red with its bug and green without")
    for target in arguments.targets or TARGETS:
        (show_pack if arguments.what == "pack" else show_kit)(target, arguments)


if __name__ == "__main__":
    main()
