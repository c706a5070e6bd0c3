"""In the worker: takes requests, and runs them on one event loop that lasts."""

import asyncio
import faulthandler
import importlib
import inspect
import json
import os
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from dataclasses import astuple
from functools import partial
from types import FrameType
from typing import IO, Any

from memcontract.base.errors import MemcontractError, ServiceError, UsageError
from ..outages import outage
from .detached import guard_detached_children
from .own_code import OwnCode, frames_of
from .program import MARK


class Server:
    """The main thread imports the code, turns the event loop, and runs the calls that are not async.

    So a connection that is made on import works in every function, as it does in a script.
    """

    def __init__(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        self._requests, self._replies, self._writing = requests, replies, threading.Lock()
        self._loop = asyncio.new_event_loop()
        self._plain_calls: asyncio.Queue[Callable[[], None] | None] = asyncio.Queue()
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._host: Any = None
        self.code = OwnCode()
        self.new_secrets: list[dict[str, Any]] = []

    def serve(self) -> None:
        faulthandler.enable()
        guard_detached_children()
        asyncio.set_event_loop(self._loop)
        threading.Thread(target=self._read_requests, daemon=True).start()
        # The loop stands still during a plain call, which may therefore use `asyncio.run` itself.
        while call := self._loop.run_until_complete(self._plain_calls.get()):
            call()
            asyncio.set_event_loop(self._loop)

    async def run(self, call: Callable[[], Any], *, own_thread: bool = False) -> Any:
        """What a function gives, whether it is async or not."""
        if inspect.iscoroutinefunction(call):
            return await call()
        outcome: Future[Any] = Future()
        job = partial(copy_context().run, _settle, outcome, call)
        if own_thread:
            threading.Thread(target=job, daemon=True).start()
        else:
            self._plain_calls.put_nowait(job)
        result = await asyncio.wrap_future(outcome)
        return await result if inspect.isawaitable(result) else result

    def _read_requests(self) -> None:
        for line in self._requests:
            request = json.loads(line)
            if request["method"] == "abandon":  # answered here, since the loop may be what is stuck
                self._reply({"id": request["id"], "value": self._abandon(*request["arguments"])})
            else:
                self._loop.call_soon_threadsafe(self._begin, request)
        os._exit(1)

    def _begin(self, request: dict[str, Any]) -> None:
        work = self._exit() if request["method"] == "exit" else self._answer(request)
        self._tasks[request.get("id", -1)] = self._loop.create_task(work)

    async def _answer(self, request: dict[str, Any]) -> None:
        reply = {"id": request["id"]}
        try:
            if request["method"] == "start":
                reply["value"] = await self._start(**request["arguments"][0])
            else:
                reply["value"] = await getattr(self._host, request["method"])(*request["arguments"])
            self.code.check_checkout()
        except BaseException as error:  # the code may raise anything, and even call `sys.exit`
            try:
                reply["error"] = self._described(error)
            except Exception:  # its attributes are the code's too
                reply["error"] = {"kind": "ServiceError", "message": f"the code raised {self.explain(error)}"}
        del self._tasks[request["id"]]
        secrets, self.new_secrets = self.new_secrets, []
        if "error" in reply or request["method"] == "start":  # the code may have loaded keys from a file
            reply["environment"] = dict(os.environ)
        self._reply(reply | {"files": self.code.take_new_files(), "secrets": secrets})

    async def _start(self, host: str, setup: Any, checkout: list[str] | None) -> Any:
        module, _, name = host.partition(":")
        kind = getattr(importlib.import_module(f".{module}", __package__), name)
        self.code.install(checkout)
        self._host = kind(self, **setup)
        return await self._host.open()

    async def _exit(self) -> None:
        try:
            await self._host.close()
        finally:
            self._plain_calls.put_nowait(None)

    def _abandon(self, number: int) -> str:
        """Cancels a call if it can, and says where the code was."""
        stacks: list[list[FrameType]] = [frames_of(task) for task in asyncio.all_tasks(self._loop)]
        stacks += map(frames_of, sys._current_frames().values())  # noqa: SLF001
        places = [self.code.show((frame, frame.f_lineno) for frame in stack) for stack in stacks]
        if task := self._tasks.get(number):
            self._loop.call_soon_threadsafe(task.cancel)
        return "\n".join(dict.fromkeys(place for place, s in zip(places, stacks, strict=True) if self.code.is_in(s)))

    def _reply(self, reply: dict[str, Any]) -> None:
        line = MARK + json.dumps(reply, default=str).encode() + b"\n"
        with self._writing:
            self._replies.write(line)
            self._replies.flush()

    def _described(self, error: BaseException) -> dict[str, Any]:
        if isinstance(error, UsageError):
            problems = [(p.cause, p.remedy, p.location and astuple(p.location), p.key) for p in error.problems]
            return {"kind": "UsageError", "problems": problems}
        if isinstance(error, ServiceError):
            kind = next(kind.__name__ for kind in type(error).__mro__ if kind.__module__ == ServiceError.__module__)
            details = {name: getattr(error, name) for name in ("transient", "not_accepted", "retry_after")}
            return {"kind": kind, "message": str(error), **details}
        if isinstance(error, MemcontractError):
            return {"kind": "ServiceError", "message": str(error)}
        message = f"the code raised {self.explain(error)}"
        if not isinstance(error, Exception):
            return {"kind": "ServiceError", "message": message}
        if down := outage(error):  # a database or a model gave no usable answer, which says nothing about the code
            return self._described(down) | {"message": message}
        return {"kind": "CodeRaised", "message": message}

    def explain(self, error: BaseException) -> str:
        """An exception with its traceback, and those of its causes."""
        parts = []
        for cause in _causes(error):
            stack = self.code.show(traceback.walk_tb(cause.__traceback__))
            parts.append(f"{type(cause).__name__}: {_message(cause)}".removesuffix(": ") + (stack and f"\n{stack}"))
        return "\nwhich came from ".join(parts[:3])


def _settle(outcome: "Future[Any]", call: Callable[[], Any]) -> None:
    if outcome.set_running_or_notify_cancel():
        try:
            outcome.set_result(call())
        except StopIteration as error:  # a future of asyncio cannot hold one
            outcome.set_exception(RuntimeError("StopIteration").with_traceback(error.__traceback__))
        except BaseException as error:
            outcome.set_exception(error)


def _message(error: BaseException) -> str:
    try:
        return str(error)[:2000].encode("utf-8", "replace").decode()
    except Exception:
        return ""


def _behind(error: BaseException) -> BaseException | None:
    if any(kind.__name__ == "BaseExceptionGroup" for kind in type(error).__mro__):
        return error.exceptions[0]  # type: ignore[attr-defined, no-any-return]
    return error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _causes(error: BaseException) -> list[BaseException]:
    found = [error]
    while (cause := _behind(found[-1])) is not None:
        if cause in found:
            break
        found.append(cause)
    return found
