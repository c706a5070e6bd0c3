"""Generated suites, a sandbox in a process of its own, and timed commands."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

MEMCONTRACT = (sys.executable, "-m", "memcontract")
SMOKE_CASES = 20

# An installed package has compiled modules, so an editable one must be allowed to keep its own.
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


@dataclass(frozen=True, order=True)
class Timing:
    seconds: float
    megabytes: float


def timed(*command: str, folder: Path, repeats: int = 1, one_core: bool = False, **environment: str) -> Timing:
    """The median run. A command that fails stops the benchmark, since its time would mean nothing."""
    if one_core:
        command = ("taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), *command)
    timings = []
    for _ in range(repeats):
        with tempfile.TemporaryFile() as output:
            started = time.perf_counter()
            process = subprocess.Popen(
                command, cwd=folder, stdout=output, stderr=output, env=_ENVIRONMENT | environment
            )
            _, status, usage = os.wait4(process.pid, 0)
            timings.append(Timing(time.perf_counter() - started, usage.ru_maxrss / 1024))
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode:
                output.seek(0)
                sys.exit(f"{' '.join(command)} exited with {process.returncode}:\n{output.read().decode()[-2000:]}")
    return sorted(timings)[repeats // 2]


def fact(number: int) -> str:
    return f"My locker is number {number}."


def write_suite(folder: Path, cases: int, target: str) -> Path:
    """One add and one search a case. The first few are tagged `smoke`."""
    for name in ("transcripts", "expectations"):
        (folder / name).mkdir(parents=True)
    (folder / "memcontract.toml").write_text(f"[targets.bench]\n{target}\n")
    for number in range(cases):
        (folder / f"transcripts/case-{number}.yaml").write_text(
            f"version: 1\nconversations:\n  locker:\n    - user: {fact(number)}\n    - assistant: Noted.\n"
        )
        (folder / f"expectations/case-{number}.yaml").write_text(
            f"version: 1\ntags: [{'smoke' if number < SMOKE_CASES else 'nightly'}]\nsteps:\n"
            "  - add: locker\n    operations: {create: {min: 1}}\n"
            f"  - search: Which locker is mine?\n    must_include: [number {number}]\n    forbidden: [garage]\n"
        )
    return folder


@contextmanager
def sandbox(folder: Path, run_seconds: float) -> Iterator[str]:
    """The address of a served sandbox whose runs take so long."""
    config = folder / f"sandbox-{run_seconds}.toml"
    config.write_text(f"run_seconds = {run_seconds}\n")
    command = [*MEMCONTRACT, "serve", "--port", "0", "--config", str(config)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def engram_target(url: str) -> str:
    return f'adapter = "engram"\nbase_url = "{url}"'
