"""Imports Mem0 so that it leaves no trace, tells us its failures, and goes by a case's clock."""

import atexit
import concurrent.futures
import importlib
import logging
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from datetime import datetime, tzinfo
from types import SimpleNamespace
from typing import Any

from memcontract.base.errors import UsageError
from .outages import describe

_now: ContextVar[datetime | None] = ContextVar("mem0_now", default=None)


def import_mem0() -> Any:
    """The module that holds the class `Memory`."""
    os.environ["MEM0_TELEMETRY"] = "false"
    if "MEM0_DIR" not in os.environ:  # or it writes an install id to the home folder
        os.environ["MEM0_DIR"] = folder = tempfile.mkdtemp(prefix="memcontract-mem0-")
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
    try:
        main: Any = importlib.import_module("mem0.memory.main")
    except Exception as error:  # an old release beside newer packages can raise anything
        raise UsageError(f"Mem0 cannot be imported: {describe(error)}", "Check what is installed beside it.") from None
    # The variable comes too late if Mem0 was imported before, and early releases do not read it.
    main.MEM0_TELEMETRY = vars(sys.modules["mem0.memory.telemetry"])["MEM0_TELEMETRY"] = False
    main.capture_event = lambda *_, **__: None
    if main.logging is logging:  # early releases log to the root logger
        main.logging = SimpleNamespace(**vars(logging) | _methods_of(logging.getLogger(main.__name__)))
    if hasattr(main, "concurrent"):
        futures = vars(concurrent.futures) | {"ThreadPoolExecutor": _CallersThreads}
        main.concurrent = SimpleNamespace(futures=SimpleNamespace(**futures))
    if getattr(main, "datetime", None) is datetime:
        main.datetime = _CaseTime
    return main


def has_clock(main: Any) -> bool:
    return getattr(main, "datetime", None) is _CaseTime


@contextmanager
def at_time(now: datetime | None) -> Iterator[None]:
    """Mem0 takes this for the present, in this call alone. It has no setting for that."""
    token = _now.set(now)
    try:
        yield
    finally:
        _now.reset(token)


def _methods_of(logger: logging.Logger) -> dict[str, Any]:
    return {name: getattr(logger, name) for name in ("debug", "info", "warning", "error")}


class _CallersThreads(concurrent.futures.ThreadPoolExecutor):
    """Before 2.0, Mem0 works in threads of its own. What they log must count for the call that started them."""

    def submit(self, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        return super().submit(copy_context().run, function, *arguments, **keywords)


class _AnyDatetime(type):
    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, datetime)


class _CaseTime(datetime, metaclass=_AnyDatetime):
    @classmethod
    def now(cls, tz: tzinfo | None = None) -> Any:
        now = _now.get()
        return now.astimezone(tz) if now and tz else datetime.now(tz)
