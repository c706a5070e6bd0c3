"""Replays a large suite as one shard on each core. The merged record is the one that a single process writes."""

import os
import pickle
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import partial
from typing import Any

from memcontract.base.errors import UsageError
from memcontract.model.events import Listener, ignore
from memcontract.model.results import Mode, RunRecord, Selection
from memcontract.suite.load import Suite
from .interrupts import stop_request
from .merge import merge
from .run import run_suite

FEWEST_CASES_A_CORE = 200
"""A process for fewer would cost more than it saves."""
_MOST_CORES = 8

Progress = Callable[[], AbstractContextManager[Listener]]


def run_on_all_cores(
    suite: Suite, progress: Progress, *, selection: Selection, target: str | None, mode: Mode, **options: Any
) -> RunRecord:
    """Like `run_suite`. It starts `progress` itself, since a process must not fork once it has threads."""
    run = partial(run_suite, suite, target=target, mode=mode, **options)

    def replay(shard: tuple[int, int], listener: Listener) -> RunRecord | None:
        """None where only a run of the whole will do."""
        part = selection.model_copy(update={"shard": shard})
        with suppress(UsageError):  # its message must name every file that is at fault
            if not _may_load_the_judge(suite, part) and not (record := run(selection=part, listener=listener)).identity:
                return record
        return None

    with ExitStack() as stack:
        if mode == "replay" and (count := _shard_count(suite, selection, target)) > 1:
            stop = stack.enter_context(stop_request())
            with suppress(OSError):  # such as a limit on the number of processes
                if record := _in_shards(replay, count, progress, stop):
                    return record
        return run(selection=selection, listener=stack.enter_context(progress()))


def _shard_count(suite: Suite, selection: Selection, target: str | None) -> int:
    """What is deployed is judged by all cassettes together, so a target with `identity` is not split."""
    if sys.platform != "linux" or threading.active_count() > 1 or selection.shard or suite.pack:
        return 1
    count = min(len(suite.selected_ids(selection)) // FEWEST_CASES_A_CORE, len(os.sched_getaffinity(0)), _MOST_CORES)
    return 1 if count < 2 or suite.target(target)[1].identity else count


def _may_load_the_judge(suite: Suite, selection: Selection) -> bool:
    """Each process would take a gigabyte for its own copy."""
    if not any(case.needs_judge for case in suite.select(selection)):
        return False
    from memcontract.judges import local_judge  # most suites need no judge

    return local_judge.is_installed()


def _in_shards(
    replay: Callable[[tuple[int, int], Listener], RunRecord | None],
    count: int,
    progress: Progress,
    stop: threading.Event,
) -> RunRecord | None:
    with ExitStack() as stack:
        others = (partial(replay, (number, count), ignore) for number in range(2, count + 1))
        shards = [stack.enter_context(_forked(work, stop)) for work in others]
        # Only this process shows its progress, and the others keep about its pace.
        shards.insert(0, partial(replay, (1, count), stack.enter_context(progress())))
        records = []
        for result in shards:
            if not (record := result()):
                return None
            records.append(record)
    return merge(records)


@contextmanager
def _forked(work: Callable[[], RunRecord | None], stop: threading.Event) -> Iterator[Callable[[], RunRecord | None]]:
    """Starts `work` in a copy of this process. The call waits for its result, which is None if the copy failed."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            os.close(reading)
            with os.fdopen(writing, "wb") as out:
                pickle.dump(work(), out)
        finally:
            os._exit(0)
    os.close(writing)

    def result() -> RunRecord | None:
        while not select.select([reading], [], [], 0.1)[0]:
            if stop.is_set():  # a signal may have come to this process alone
                os.kill(child, signal.SIGINT)
        with suppress(EOFError, pickle.UnpicklingError):
            record: RunRecord | None = pickle.load(pipe)
            return record
        return None

    with os.fdopen(reading, "rb") as pipe:
        try:
            yield result
        finally:
            with suppress(ChildProcessError):  # where SIGCHLD is ignored, it is gone already
                if os.waitpid(child, os.WNOHANG) == (0, 0):
                    os.kill(child, signal.SIGKILL)
                    os.waitpid(child, 0)
