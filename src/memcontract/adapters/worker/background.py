"""In the worker: follows the tasks, threads and pool jobs that the project's code starts, so that a write can wait.

A check that something was not stored means nothing while the storing is still going on.
"""

import ast
import asyncio
import linecache
import re
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from types import FrameType
from typing import Any, Literal

from .own_code import OwnCode, frames_of

State = Literal["done", "busy", "idle", "periodic"]
"""`idle`: it waits for work from a queue, or to be told to stop. `periodic`: it sleeps in a `while` loop."""

_LOOK_EVERY = 0.005
_HAND_OVER = 0.05
"""The time in which an idle consumer picks up what a write has queued."""
_WAITING_MODULES = ("asyncio", "queue", "threading")
_MODULES_WITH_OWN_THREADS = ("concurrent.", "multiprocessing.", "logging.", "asyncio.")
_write: ContextVar[object | None] = ContextVar("write", default=None)


@dataclass(eq=False)
class _Job:
    handle: "asyncio.Task[Any] | threading.Thread | Future[Any]"
    write: object | None
    """The write that started it. None for one that serves all writes, such as the consumer of a queue."""
    error: BaseException | None = None
    """What it raised, unless the code has looked at that itself."""
    thread: int | None = None


class Background:
    def __init__(self, code: OwnCode, settle: float) -> None:
        self._code, self._settle = code, settle
        self._jobs: list[_Job] = []
        self._follow_tasks()
        self._follow_threads()
        self._follow_pools()

    async def finish(self, call: Callable[[], Awaitable[Any]]) -> None:
        """Make a write, and wait for the work that it left behind. Raises what that work raised."""
        _write.set(write := object())
        await call()
        if waiting := await self._until_quiet(write):
            await asyncio.sleep(self._settle if "periodic" in waiting else _HAND_OVER)
            await self._until_quiet(write)
        ended = [job for job in self._jobs if job.write in (write, None) and self._state(job) == "done"]
        errors = [error for job in ended if (error := _unseen_error(job))]
        for job in ended:
            self._jobs.remove(job)
        if errors:
            raise errors[0]

    async def _until_quiet(self, write: object) -> set[State]:
        """Returns the states of the jobs that never end."""
        while True:
            await asyncio.sleep(0)  # a task that has just ended may have callbacks that start another
            jobs = [*self._jobs]
            states = {job: self._state(job) for job in jobs if job.write in (write, None)}
            for job, state in states.items():
                job.write = None if state in ("idle", "periodic") else job.write
            if "busy" not in states.values() and len(jobs) == len(self._jobs):
                return set(states.values()) - {"done"}
            await asyncio.sleep(_LOOK_EVERY)

    def _state(self, job: _Job) -> State:
        handle = job.handle
        if handle.ident and not handle.is_alive() if isinstance(handle, threading.Thread) else handle.done():
            return "done"
        if isinstance(handle, asyncio.Task):
            return self._state_at(frames_of(handle))
        thread = handle.ident if isinstance(handle, threading.Thread) else job.thread
        frame = sys._current_frames().get(thread or 0)  # noqa: SLF001
        return self._state_at(frames_of(frame)) if frame else "busy"

    def _state_at(self, stack: list[FrameType]) -> State:
        own = [index for index, frame in enumerate(stack) if self._code.is_own(frame)]
        if not own:
            return "busy"
        last, below = stack[own[-1]], stack[own[-1] + 1 :]
        if below and not below[0].f_globals.get("__name__", "").startswith(_WAITING_MODULES):
            return "busy"
        line = linecache.getline(last.f_code.co_filename, last.f_lineno)
        if not any(_in_endless_loop(stack[index].f_code.co_filename, stack[index].f_lineno) for index in own):
            return "busy"
        if re.search(r"\.get\(\)|\.get,", line) and "wait_for" not in line:
            return "idle"
        return "periodic" if re.search(r"\b(sleep|wait|get)\(", line) else "busy"

    def _follow(self, handle: Any, caller: FrameType | None) -> _Job | None:
        if not self._code.called_from_own(caller):
            return None
        self._jobs.append(job := _Job(handle, _write.get()))
        return job

    def _follow_tasks(self) -> None:
        def make_task(loop: asyncio.AbstractEventLoop, coroutine: Any, **options: Any) -> "asyncio.Task[Any]":
            task = asyncio.Task(coroutine, loop=loop, **options)
            caller = sys._getframe(1)  # noqa: SLF001
            # A task that `wait_for` or `gather` makes is awaited there, so its maker's state says it all.
            if not any(frame.f_code.co_name == "wait_for" for frame in frames_of(caller)[-4:]):
                self._follow(task, caller)
            return task

        asyncio.get_running_loop().set_task_factory(make_task)

    def _follow_threads(self) -> None:
        start = threading.Thread.start

        def start_followed(thread: threading.Thread) -> None:
            caller = sys._getframe(1)  # noqa: SLF001
            is_helper = caller.f_globals.get("__name__", "").startswith(_MODULES_WITH_OWN_THREADS)
            if not is_helper and (job := self._follow(thread, caller)):
                thread.run = _as_job(job, thread.run)  # type: ignore[method-assign]
            start(thread)

        threading.Thread.start = start_followed  # type: ignore[method-assign, assignment]

    def _follow_pools(self) -> None:
        submit = ThreadPoolExecutor.submit

        def submit_followed(pool: ThreadPoolExecutor, call: Any, /, *arguments: Any, **named: Any) -> "Future[Any]":
            caller = sys._getframe(1)  # noqa: SLF001
            if not (job := self._follow(Future(), caller)):
                return submit(pool, call, *arguments, **named)
            try:
                job.handle = future = submit(pool, _as_job(job, call), *arguments, **named)
            except BaseException:
                self._jobs.remove(job)
                raise
            for name in ("result", "exception"):
                setattr(future, name, _forgiving(job, getattr(future, name)))
            return future

        ThreadPoolExecutor.submit = submit_followed  # type: ignore[method-assign, assignment]


def _as_job(job: _Job, call: Callable[..., Any]) -> Callable[..., Any]:
    def run(*arguments: Any, **named: Any) -> Any:
        job.thread = threading.get_ident()
        _write.set(job.write)
        try:
            return call(*arguments, **named)
        except Exception as error:
            job.error = error
            raise

    return run


def _forgiving(job: _Job, look: Callable[..., Any]) -> Callable[..., Any]:
    def looked_at(*arguments: Any, **named: Any) -> Any:
        try:
            return look(*arguments, **named)
        finally:
            job.error = None

    return looked_at


def _unseen_error(job: _Job) -> BaseException | None:
    if isinstance(job.handle, asyncio.Task):  # the flag is asyncio's own note that nobody has retrieved the exception
        return job.handle.exception() if getattr(job.handle, "_log_traceback", False) else None
    return job.error


@cache
def _in_endless_loop(file: str, line: int) -> bool:
    """In a `while` loop, or one like `for item in iter(queue.get, None)`."""
    for node in ast.walk(ast.parse("".join(linecache.getlines(file)))):
        endless = isinstance(node, ast.While) or (isinstance(node, ast.For) and ast.unparse(node.iter)[:5] == "iter(")
        if endless and isinstance(node, ast.stmt) and node.lineno <= line <= (node.end_lineno or 0):
            return True
    return False
