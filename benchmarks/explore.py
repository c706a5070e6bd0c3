"""Which publicly reported bugs `explore` finds on their real releases, with no case written.

    services/manage start postgres embeddings
    python -m benchmarks.explore [TARGET...] [--seeds 1 2 3 4 5]

Each target gets two minutes a seed, on a new store, and stops as soon as its known bugs are found. Each found case is
then run on a new store of the same release, where it must fail, and of a release without the bug, where it must pass.
On a busy Linux machine, --cpu counts the two minutes in CPU time, which leaves out the database and the embedder.
Releases are installed as in benchmarks/libraries.py; MCP's memory server needs npm. No chat model is used: for Agno, a
script stands in for one. Exits with 1 unless, for four seeds of five, 11 of the 14 bugs are found.
"""

import argparse
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import memcontract.adapters.recipes as recipes
from benchmarks import libraries
from memcontract.base.files import write_new
from memcontract.features.explore.discoveries import Discovery, sentence
from memcontract.features.explore.explore import Request, explore
from memcontract.features.explore.explorer import Exploration
from memcontract.suite.load import load_suite

SCRIPTED_CHAT = Path(__file__).parents[1] / "services/servers/scripted.py"
_MOST_SLOWDOWN = 5
AGENTIC_MEMORY = """
manager.clear_memories = True  # Agno offers that tool only in the tasks that an agent gives its memory manager


def add(user_id: str, text: str) -> None:
    manager.update_memory_task(text, user_id=user_id)
"""


@dataclass(frozen=True)
class Bug:
    report: str
    target: str
    faults: str
    """The faults, any of which may be how it shows."""
    needs: tuple[str, ...]
    fixed_on: str | None = None

    def among(self, seen: Exploration) -> Discovery | None:
        fitting = (each for each in seen.discoveries if each.signature.fault in self.faults.split())
        return next((each for each in fitting if self._fits(each)), None)

    def _fits(self, discovery: Discovery) -> bool:
        described = {*discovery.signature.ingredients, *discovery.also_with}
        return described | {action.step.verb for action in discovery.case.actions} >= set(self.needs)


BUGS = (
    Bug("mem0#6998", "mem0-2.2.1/faiss", "lost", ("a crowd", "a search", "several users")),
    Bug("mem0#6424", "mem0-2.2.1/faiss", "lost", ("a range filter",)),
    Bug("langgraph#7684", "langgraph-3.2.0/postgres", "lost extra", ("a range filter", "numbers")),
    Bug("langgraph#8300", "langgraph-3.1.0/postgres", "leak", ("related ids",), "langgraph-3.2.0/postgres"),
    Bug("mem0#6277", "mem0-2.0.0/qdrant", "lost leak", ("an update", "the service's own keys"), "mem0-2.2.1/qdrant"),
    Bug("mem0#5734", "mem0-2.0.0/qdrant", "extra", ("a purge", "ids that end in a space"), "mem0-2.2.1/qdrant"),
    Bug("mem0#5121", "mem0-2.2.1/qdrant", "lost", ("equal texts", "metadata")),
    Bug("mem0#4473", "mem0-1.0.1/qdrant", "lost", ("a restart",), "mem0-2.2.1/qdrant"),
    Bug("mem0#4453", "mem0-1.0.1/pgvector", "lost", ("a threshold",), "mem0-2.2.1/pgvector"),
    Bug("mem0#3787", "mem0-1.0.1/faiss", "lost", ("delete", "a search"), "mem0-2.2.1/faiss"),
    Bug("langgraph#8902", "langgraph-3.2.0/sqlite", "extra", ("expiry",)),
    Bug("langgraph#8822", "langgraph-3.2.0/memory", "crashed", ("equal texts",)),
    Bug("agno#9983", "agno-3.0.6", "lost", ("a request to forget", "several users")),
    Bug("servers#1819", "mcp-2026.8.31", "lost crashed", ("parallel steps",)),
)


def installed(target: str, arguments: argparse.Namespace) -> Path:
    """The interpreter that has Agno, or the program of MCP's memory server."""
    (name, version), folder = target.split("-"), (arguments.environments / target).absolute()
    if not (folder / "installed.txt").exists():
        if name == "agno":
            subprocess.run([arguments.python, "-m", "venv", folder], check=True)
            packages = [f"agno[openai,sqlite]=={version}", "greenlet"]  # it imports that without asking for it
            command = [folder / "bin/python", "-m", "pip", "install", "--quiet", *packages]
        else:
            package = f"@modelcontextprotocol/server-memory@{version}"
            command = ["npm", "install", "--prefix", folder, "--no-audit", "--no-fund", "--ignore-scripts", package]
        subprocess.run(command, check=True)
        (folder / "installed.txt").write_text(target)
    return folder / ("bin/python" if name == "agno" else "node_modules/.bin/mcp-server-memory")


@contextmanager
def scripted_chat() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, str(SCRIPTED_CHAT), str(port), libraries.EMBEDDINGS]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as server:
        try:
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


@contextmanager
def suite(target: str, arguments: argparse.Namespace) -> Iterator[Path]:
    with ExitStack() as stack:
        if target in libraries.TARGETS:
            yield stack.enter_context(libraries.suite(target, arguments))
            return
        folder, program = Path(stack.enter_context(tempfile.TemporaryDirectory())), installed(target, arguments)
        if target.startswith("agno"):
            os.environ.update(OPENAI_BASE_URL=stack.enter_context(scripted_chat()), OPENAI_API_KEY="no-key-is-needed")
            recipe = Path(recipes.__file__).with_name("agno_memory.py").read_text()
            (folder / "agno_memory.py").write_text(recipe + AGENTIC_MEMORY)
            config = 'adapter = "python"\n' + recipes.starter("agno").replace("${AGNO_PYTHON:-python3}", str(program))
        else:
            command = '"npx", "-y", "@modelcontextprotocol/server-memory"'
            config = 'adapter = "mcp"\n' + recipes.starter("mcp").replace(command, json.dumps(str(program)))
        (folder / "memcontract.toml").write_text(
            f'[targets.NAME]\nrun_timeout = "5m"\n{config}'.replace("NAME", "library")
        )
        yield folder


def outcome_on(target: str, found: Discovery, arguments: argparse.Namespace) -> str:
    with suite(target, arguments) as folder:
        write_new(folder, found.files)
        libraries.memcontract(folder, "run", "--live", "--json", "record.json")
        return str(json.loads((folder / "record.json").read_text())["cases"][0]["outcome"])


def cpu_seconds() -> float:
    """Of this process and all that it has started. `os.times` leaves out those that still run."""
    parents, used = {}, {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            fields, process = file.read_text().rpartition(")")[2].split(), int(file.parent.name)
            parents[process], used[process] = int(fields[1]), sum(map(int, fields[11:15]))
    family = [os.getpid()]
    for member in family:
        family += [process for process, parent in parents.items() if parent == member]
    return sum(used.get(member, 0) for member in family) / os.sysconf("SC_CLK_TCK")


def try_target(target: str, seed: int, arguments: argparse.Namespace) -> set[Bug]:
    bugs, told_after = [bug for bug in BUGS if bug.target == target], dict[Bug, str]()

    def times() -> str:
        return f"{time.monotonic() - started:.0f} s ({cpu_seconds() - cpu_before:.0f} s of CPU)"

    def is_enough(so_far: Exploration) -> bool:
        told_after.update({bug: times() for bug in bugs if bug not in told_after and bug.among(so_far)})
        return len(told_after) == len(bugs) or (arguments.cpu and cpu_seconds() - cpu_before > arguments.seconds)

    with suite(target, arguments) as folder:
        started, cpu_before = time.monotonic(), cpu_seconds()
        request = Request(seed, seconds=arguments.seconds * (_MOST_SLOWDOWN if arguments.cpu else 1))
        seen = explore(load_suite(folder), request, is_enough=is_enough)
    result = seen.exploration
    if seen.record.errors:
        sys.exit(seen.record.errors[0])
    print(f"{target}, seed {seed}: {result.played} histories in {times()}", flush=True)
    for each in result.discoveries if arguments.save else ():
        write_new(arguments.save / target / str(seed), each.files)
    confirmed = set()
    for bug in bugs:
        if not (found := bug.among(result)):
            print(f"  {bug.report}: missed")
            continue
        outcomes = {each: outcome_on(each, found, arguments) for each in filter(None, (target, bug.fixed_on))}
        confirmed |= {bug} if [*outcomes.values()] == ["failed", "passed"][: len(outcomes)] else set()
        runs = ", ".join(f"{outcome} on {each}" for each, outcome in outcomes.items())
        print(f"  {bug.report}: {len(found.case.spec.steps)} steps after {told_after[bug]}, {runs}")
    for other in (each for each in result.discoveries if all(bug.among(result) is not each for bug in bugs)):
        print(f"  also, in {len(other.case.spec.steps)} steps: {sentence(other.signature)}", flush=True)
    return confirmed


def main() -> None:
    targets = list(dict.fromkeys(bug.target for bug in BUGS))
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("targets", nargs="*", metavar="TARGET")
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--cpu", action="store_true")
    parser.add_argument("--save", type=Path, help="A new folder for the found cases.")
    parser.add_argument("--environments", type=Path, default=Path.home() / ".cache/memcontract-services/releases")
    parser.add_argument("--python", default=sys.executable)
    arguments = parser.parse_args()
    if unknown := [target for target in arguments.targets if target not in targets]:
        parser.error(f"there is no target {unknown[0]}; choose from {', '.join(targets)}")
    chosen = arguments.targets or targets
    found = {seed: {b for t in chosen for b in try_target(t, seed, arguments)} for seed in arguments.seeds}
    print("\n| Report | Release | Found, of the seeds |\n|---|---|---|")
    for bug in (bug for bug in BUGS if bug.target in chosen):
        print(f"| {bug.report} | {bug.target} | {sum(bug in each for each in found.values())} of {len(found)} |")
    print("Bugs found, by seed:", ", ".join(str(len(each)) for each in found.values()))
    sys.exit(not arguments.targets and sum(len(each) >= 11 for each in found.values()) < 0.8 * len(found))


if __name__ == "__main__":
    main()
