"""In the worker: follows the tasks, threads and pool jobs that the project's code starts, so that a write can wait.

A check that something was not stored means nothing while the storing is still going on.
"""

import asyncio
import sys
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Any

from .own_code import OwnCode, frames_of
from .waiting import State, state_at

_LOOK_EVERY = 0.005
_HAND_OVER = 0.05
"""The time in which an idle consumer picks up what a write has queued."""
_MODULES_WITH_OWN_THREADS = ("concurrent.", "multiprocessing.", "logging.", "asyncio.")
_EVERYONE, _A_READ = object(), object()
_starter: ContextVar[object] = ContextVar("starter", default=_EVERYONE)


@dataclass(eq=False)
class _Job:
    handle: "asyncio.Task[Any] | threading.Thread | Future[Any]"
    starter: object
    """A write or a read; `_EVERYONE` for a job that began as the code loaded, or has shown that it never ends."""
    error: BaseException | None = None
    """What a thread raised."""
    is_looked_at: bool = False
    """The code has asked its future for the outcome, so an exception is the code's to handle."""
    thread: int | None = None
    coroutine: Any = None
    """What it runs, if that is on the event loop of another thread."""
    is_consumer: bool = False
    """It has been seen to wait for work, or was started by a job that does, so every write waits while it is busy."""


class Background:
    def __init__(self, code: OwnCode, settle: float) -> None:
        self._code, self._settle = code, settle
        self._jobs: list[_Job] = []
        self._follow_tasks()
        self._follow_threads()
        self._follow_pools()
        self._follow_other_loops()

    def begin_read(self) -> None:
        _starter.set(_A_READ)

    async def finish(self, call: Callable[[], Awaitable[Any]]) -> None:
        """Make a write, and wait for the work that it left behind. Raises what that work raised."""
        _starter.set(write := object())
        self._states(write)  # a consumer is known by having been seen idle
        await call()
        if waiting := await self._until_quiet(write):
            await asyncio.sleep(self._settle if waiting != {"idle"} else _HAND_OVER)
            await self._until_quiet(write)
        ended = [job for job in self._jobs if job.starter in (write, _EVERYONE, _A_READ) and _has_ended(job)]
        for job in ended:
            self._jobs.remove(job)
        if errors := [error for job in ended if job.starter is not _A_READ and (error := _unseen_error(job))]:
            raise errors[0]

    async def _until_quiet(self, write: object) -> set[State]:
        """Returns the states of the jobs that never end."""
        while True:
            await asyncio.sleep(0)  # a task that has just ended may have callbacks that start another
            count, states = len(self._jobs), self._states(write)
            if "busy" not in states and count == len(self._jobs):
                return states - {"done"}
            await asyncio.sleep(_LOOK_EVERY)

    def _states(self, write: object) -> set[State]:
        """Of the jobs that may be doing this write's work."""
        states: set[State] = set()
        for job in [*self._jobs]:
            state = "done" if _has_ended(job) else state_at(_stack_of(job), self._code)
            if state not in ("done", "busy"):
                job.starter, job.is_consumer = _EVERYONE, job.is_consumer or state != "serving"
            if job.starter is _EVERYONE and state == "busy" and not job.is_consumer:
                state = "serving"  # such as a listener on a socket
            if job.starter in (write, _EVERYONE):
                states.add(state)
        return states

    def _follow(self, handle: Any, caller: FrameType | None, work: FrameType | None = None) -> _Job | None:
        """`work` is the frame of its coroutine, which may be the project's even if a library starts it."""
        if not (self._code.called_from_own(caller) or (work and self._code.is_own(work))):
            return None
        task, thread = asyncio._get_running_loop() and asyncio.current_task(), threading.get_ident()  # noqa: SLF001
        handed_on = any(each.is_consumer and (each.handle is task or each.thread == thread) for each in [*self._jobs])
        self._jobs.append(job := _Job(handle, _EVERYONE if handed_on else _starter.get(), is_consumer=handed_on))
        return job

    def _follow_tasks(self) -> None:
        def make_task(loop: asyncio.AbstractEventLoop, coroutine: Any, **options: Any) -> "asyncio.Task[Any]":
            task = asyncio.Task(coroutine, loop=loop, **options)
            caller = sys._getframe(1)  # noqa: SLF001
            # A task that `wait_for` makes is awaited there, so its maker's state says it all.
            if not any(frame.f_code.co_name == "wait_for" for frame in frames_of(caller)[-4:]):
                self._follow(task, caller, getattr(coroutine, "cr_frame", None))
            return task

        loop = asyncio.get_running_loop()
        loop.set_task_factory(make_task)
        call_later = loop.call_later

        def call_later_followed(delay: float, callback: Any, *arguments: Any, **named: Any) -> asyncio.TimerHandle:
            timer = call_later(delay, callback, *arguments, **named)
            if self._code.is_own(sys._getframe(1)):  # noqa: SLF001
                self._jobs.append(_Job(asyncio.Task(_until_over(timer)), _starter.get()))
            return timer

        loop.call_later = call_later_followed  # type: ignore[method-assign, assignment]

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
            _note_looks(job, future)
            return future

        ThreadPoolExecutor.submit = submit_followed  # type: ignore[method-assign, assignment]

    def _follow_other_loops(self) -> None:
        hand_over = asyncio.run_coroutine_threadsafe

        def hand_over_followed(coro: Any, loop: asyncio.AbstractEventLoop) -> "Future[Any]":
            future = hand_over(coro, loop)
            if job := self._follow(future, sys._getframe(1)):  # noqa: SLF001
                job.coroutine = coro
                _note_looks(job, future)
            return future

        asyncio.run_coroutine_threadsafe = hand_over_followed


async def _until_over(timer: asyncio.TimerHandle) -> None:
    while not timer.cancelled() and asyncio.get_running_loop().time() <= timer.when() + _LOOK_EVERY:
        await asyncio.sleep(_HAND_OVER)


def _has_ended(job: _Job) -> bool:
    handle = job.handle
    return bool(handle.ident and not handle.is_alive()) if isinstance(handle, threading.Thread) else handle.done()


def _stack_of(job: _Job) -> list[FrameType]:
    if job.coroutine or isinstance(job.handle, asyncio.Task):
        return frames_of(job.coroutine or job.handle)
    frame = sys._current_frames().get(job.thread or 0)  # noqa: SLF001
    return frames_of(frame) if frame else []


def _as_job(job: _Job, call: Callable[..., Any]) -> Callable[..., Any]:
    def run(*arguments: Any, **named: Any) -> Any:
        job.thread = threading.get_ident()
        _starter.set(job.starter)
        try:
            return call(*arguments, **named)
        except Exception as error:
            job.error = error
            raise

    return run


def _note_looks(job: _Job, future: "Future[Any]") -> None:
    def look(method: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        job.is_looked_at = True
        return method(*arguments, **named)

    for name in ("result", "exception"):
        setattr(future, name, partial(look, getattr(future, name)))


def _unseen_error(job: _Job) -> BaseException | None:
    if isinstance(job.handle, asyncio.Task):  # the flag is asyncio's own note that nobody has retrieved the exception
        return job.handle.exception() if getattr(job.handle, "_log_traceback", False) else None
    if isinstance(job.handle, Future):
        return None if job.is_looked_at or job.handle.cancelled() else Future.exception(job.handle)
    return job.error
