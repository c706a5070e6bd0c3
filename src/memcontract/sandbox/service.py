"""The sandbox service: runs, buffers and noise around a behaviour.

It has no thread of its own. Each call first finishes the runs that have fallen due.
"""

import re
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from memcontract.base.latest import Latest
from .behaviour import Behaviour, Breakdown
from .faults import with_faults
from .noise import Noise
from .settings import SandboxSettings
from .store import Change, Hit, Owner, Run, Search, Store, Stored, Write, now

_EVERYTHING = Search("")
_MOST_RUNS = 5_000


class Service:
    """Safe to call from many threads."""

    def __init__(self, settings: SandboxSettings | None = None) -> None:
        self._lock = threading.Lock()
        self._store = Store()
        self._runs: Latest[str, Run] = Latest(_MOST_RUNS)
        self._open: list[Run] = []
        self.configure(settings or SandboxSettings())

    def configure(self, settings: SandboxSettings) -> None:
        """Take new settings and keep the memories, as a deployment would."""
        with self._lock:
            self.settings = settings
            self._sound = Behaviour(settings, self._store)
            self._faulty = with_faults(settings.all_faults)(settings, self._store)
            self._noise = Noise(settings.noise, settings.seed)
            self._faulty_users = tuple(map(_user_prefix, settings.fault_cases))

    def submit(self, write: Write) -> Run:
        with self._serving(write.owner) as behaviour:
            behaviour.accept(write)
            duration = behaviour.duration(write)
            if write.turns and self._noise.strikes(write.owner.key or ""):
                write = replace(write, turns=[replace(turn, text="") for turn in write.turns])
            run = Run(write, time.monotonic() + duration)
            self._runs[run.id] = run
            self._open.append(run)
            self._advance()
            return replace(run)

    def run(self, run_id: str) -> Run | None:
        with self._serving(Owner(None)):
            return replace(self._runs[run_id]) if run_id in self._runs else None

    def search(self, owner: Owner, search: Search) -> list[Hit]:
        with self._serving(owner) as behaviour:
            return behaviour.search(owner, search)

    def listing(self, owner: Owner, search: Search = _EVERYTHING) -> list[Stored]:
        with self._serving(owner) as behaviour:
            return behaviour.listing(owner, search)

    def get(self, owner: Owner, memory_id: str) -> Stored | None:
        with self._serving(owner) as behaviour:
            return behaviour.find(owner, memory_id)

    def update(self, owner: Owner, memory_id: str, text: str, metadata: Mapping[str, Any] | None = None) -> bool:
        with self._serving(owner) as behaviour:
            if memory := behaviour.find(owner, memory_id):
                behaviour.update(memory, text, metadata or {})
            return memory is not None

    def delete(self, owner: Owner, memory_id: str) -> bool:
        with self._serving(owner) as behaviour:
            return behaviour.delete(owner, memory_id)

    def purge(self, owner: Owner) -> None:
        with self._serving(owner) as behaviour:
            for run in self._open:
                if run.write.owner.key == owner.key:
                    run.status, run.error = "failed", "the user was deleted"
            behaviour.purge(owner)

    def restart(self) -> None:
        """Memories and runs are durable; whatever else a behaviour kept is lost."""
        with self._lock:
            self._faulty = type(self._faulty)(self.settings, self._store)
            self._faulty.on_restart()

    def memories(self) -> list[Stored]:
        """All that is really held, whatever the faults would show."""
        with self._serving(Owner(None)):
            return list(self._store)

    def users(self) -> list[str]:
        return sorted({memory.owner.user for memory in self.memories() if memory.owner.user})

    @contextmanager
    def _serving(self, owner: Owner) -> Iterator[Behaviour]:
        with self._lock:
            self._advance()
            yield self._behaviour(owner)

    def _behaviour(self, owner: Owner) -> Behaviour:
        is_spared = self._faulty_users and not (owner.key or "").startswith(self._faulty_users)
        return self._sound if is_spared else self._faulty

    def _advance(self) -> None:
        clock = time.monotonic()
        for run in self._open:
            if run.due > clock:
                continue
            if run.status == "running":
                self._start(run)
            elif run.status == "in_buffer":
                self._finish(self._buffered(run.write.owner))
        self._open = [run for run in self._open if run.status in ("running", "in_buffer")]

    def _start(self, run: Run) -> None:
        buffer = self.settings.buffer
        if not (buffer and run.write.turns and run.write.owner.group in buffer.groups):
            self._finish([run])
            return
        run.status, run.updated = "in_buffer", now()
        run.due += float("inf") if buffer.seconds is None else buffer.seconds
        waiting = self._buffered(run.write.owner)
        if len(waiting) >= buffer.adds:
            self._finish(waiting)

    def _buffered(self, owner: Owner) -> list[Run]:
        return [run for run in self._open if run.status == "in_buffer" and run.write.owner == owner]

    def _finish(self, runs: Sequence[Run]) -> None:
        """The last of the runs reports what they all changed."""
        changes: list[Change] = []
        for run in runs:
            try:
                changes += self._behaviour(run.write.owner).process(run)
                run.status = "completed"
            except Breakdown as failure:
                run.status, run.error = "failed", str(failure)
            run.updated = now()
        runs[-1].changes = _net(changes)


def _user_prefix(case: str) -> str:
    """How the ids of a case's throwaway users begin."""
    slug = re.sub("[^a-z0-9]+", "-", case.lower())[:30].strip("-")
    return f"memcontract-{slug or 'case'}-"


def _net(changes: Sequence[Change]) -> tuple[Change, ...]:
    """One change for each memory: a run that creates and then corrects one has only created it."""
    net: dict[str, Change] = {}
    for change in changes:
        earlier = net.pop(change.memory.id, None)
        if not earlier or earlier.kind != "create":
            net[change.memory.id] = change
        elif change.kind != "delete":
            net[change.memory.id] = Change("create", change.memory)
    return tuple(net.values())
