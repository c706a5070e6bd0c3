"""Prints each figure beside its goal, and exits 1 if one is missed."""

from __future__ import annotations

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from unittest.mock import patch

import memcontract
from benchmarks.speed.harness import MEMCONTRACT, SMOKE_CASES, engram_target, sandbox, timed, write_suite
from memcontract.sandbox import server as served
from memcontract.sandbox.server import serving

Row = tuple[str, str, str, bool | None]
"""What was measured, the figure, the goal, and whether it is met."""

CASES = 1000
SLEEPING_PEER_CASES = 10
"""The peer sleeps through every recorded poll again, so a thousand would take half an hour."""


def recorded_peer(folder: Path, url: str, cases: int) -> Callable[[], float]:
    """Records the peer's suite. The result times one replay of it."""
    folder.mkdir()
    shutil.copy(Path(__file__).with_name("peer.py"), folder / "test_peer.py")
    command = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider")
    settings = {"PEER_URL": url, "PEER_CASES": str(cases), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    timed(*command, folder=folder, PEER_MODE="once", **settings)
    return lambda: timed(*command, folder=folder, PEER_MODE="none", **settings).seconds


def recorded_suite(folder: Path, url: str) -> Callable[..., float]:
    suite = write_suite(folder, CASES, engram_target(url))
    timed(*MEMCONTRACT, "run", "--record", "--concurrency", "64", folder=suite)
    shutil.rmtree(suite / ".memcontract")
    return lambda one_core=False: timed(*MEMCONTRACT, "run", folder=suite, one_core=one_core).seconds


def beside_the_peer(folder: Path) -> Iterator[Row]:
    with sandbox(folder, 0) as url:
        replay, peer = recorded_suite(folder / "quick", url), recorded_peer(folder / "quick-peer", url, CASES)
    # In turns, since a shared machine's speed drifts from minute to minute.
    turns = ((replay(), replay(one_core=True), peer()) for _ in range(5))
    ours, alone, theirs = map(median, zip(*turns, strict=True))
    ratio = theirs / ours
    yield "replay, runs that end at once", f"{ours:.2f} s; peer {theirs:.1f} s: {ratio:.1f}x", "4.5x", ratio >= 4.5
    yield "  on one core, as the peer is", f"{alone:.2f} s: {theirs / alone:.1f}x", "", None
    with sandbox(folder, 1.2) as url:
        replay = recorded_suite(folder / "slow", url)
        one, many = (recorded_peer(folder / f"slow-peer-{n}", url, n)() for n in (1, 1 + SLEEPING_PEER_CASES))
    ours, each = median(replay() for _ in range(5)), (many - one) / SLEEPING_PEER_CASES
    ratio = each * CASES / ours
    yield "replay, runs of 1.2 s", f"{ours:.2f} s; peer {each:.2f} s a case: {ratio:.0f}x", "100x", ratio >= 100


def live(folder: Path) -> Iterator[Row]:
    cases, concurrency, run_seconds = 128, 32, 2.3
    with sandbox(folder, run_seconds) as url:
        suite = write_suite(folder / "live", cases, engram_target(url))
        command = (*MEMCONTRACT, "run", "--live", "--concurrency", str(concurrency))
        seconds = timed(*command, folder=suite, repeats=3).seconds
    ratio = seconds / (cases / concurrency * run_seconds)
    yield "live, 128 cases, 32 at once", f"{seconds:.2f} s: {ratio:.2f} of the service's own", "1.15", ratio <= 1.15
    polls, requests, connections = count_calls(suite, run_seconds, concurrency)
    yield "  requests a case", f"{requests / cases:.1f}", "", None
    yield "  polls a run, at most", str(polls), "15", polls <= 15
    yield "  connections opened", str(connections), "", None


def count_calls(suite: Path, run_seconds: float, concurrency: int) -> tuple[int, int, int]:
    """Counted by the server, in a run of its own, so that counting costs the timed runs nothing."""
    polls: list[str] = []
    connections: list[int] = []
    with serving({"run_seconds": run_seconds}) as server, patch.object(served, "answer", wraps=served.answer) as answer:
        look_up, accept = server.service.run, server.get_request
        server.service.run = lambda run_id: polls.append(run_id) or look_up(run_id)
        server.get_request = lambda: connections.append(1) or accept()
        (suite / "memcontract.toml").write_text(f"[targets.bench]\n{engram_target(server.url)}\n")
        timed(*MEMCONTRACT, "run", "--live", "--concurrency", str(concurrency), folder=suite)
    return max(map(polls.count, set(polls))), answer.call_count, len(connections)


def scale(folder: Path) -> Iterator[Row]:
    small, large = (write_suite(folder / f"scale-{n}", n, 'adapter = "sandbox"') for n in (CASES, 10 * CASES))
    for suite in (small, large):
        timed(*MEMCONTRACT, "run", "--record", folder=suite)
    few, many = (timed(*MEMCONTRACT, "run", folder=suite, repeats=3) for suite in (small, large))
    growth = many.seconds / few.seconds
    yield "1,000 to 10,000 cases", f"{few.seconds:.2f} s to {many.seconds:.2f} s: {growth:.1f}x", "11x", growth <= 11
    megabytes = timed(*MEMCONTRACT, "run", folder=large, one_core=True).megabytes  # or only one shard would count
    yield "  memory at 10,000, on one core", f"{megabytes:.0f} MB", "500 MB", megabytes < 500
    for name, selection in {"tag": ["--tag", "smoke"], "ids": [f"case-{n}" for n in range(SMOKE_CASES)]}.items():
        seconds = timed(*MEMCONTRACT, "run", *selection, folder=large, repeats=3).seconds
        yield f"20 of 10,000 cases, by {name}", f"{seconds:.2f} s", "2 s", seconds < 2
    yield "--help", f"{timed(*MEMCONTRACT, '--help', folder=large, repeats=5).seconds:.2f} s", "", None


def main() -> int:
    parts = {"peer": beside_the_peer, "live": live, "scale": scale}
    missed = False
    print(f"memcontract {memcontract.__version__}, Python {sys.version.split()[0]}; whole processes, median times")
    with tempfile.TemporaryDirectory() as folder:
        for name in sys.argv[1:] or parts:
            for what, figure, goal, met in parts[name](Path(folder)):
                verdict = "" if met is None else f"goal {goal}: {'met' if met else 'MISSED'}"
                print(f"{what:32}{figure:44}{verdict}", flush=True)
                missed |= met is False
    return int(missed)


sys.exit(main())
