"""In the worker: sees that a child in a process group of its own also ends when the worker does."""

import os
import subprocess
import threading
import time
from contextlib import suppress
from functools import wraps
from typing import Any

GUARD = ["/bin/sh", "-c", 'read _; kill -s KILL -- "-$0"']
"""Ends a process group once its own input ends, which that does even if whoever started it is killed."""

_LOOK_EVERY = 0.5


def guard_detached_children() -> None:
    begin = subprocess.Popen.__init__

    @wraps(begin)
    def begin_guarded(child: "subprocess.Popen[Any]", *arguments: Any, **named: Any) -> None:
        begin(child, *arguments, **named)
        with suppress(OSError):
            if os.getpgid(child.pid) == child.pid:
                guard = subprocess.Popen.__new__(subprocess.Popen)
                quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
                begin(guard, [*GUARD, str(child.pid)], stdin=subprocess.PIPE, start_new_session=True, **quiet)  # type: ignore[call-overload]
                threading.Thread(target=_dismiss, args=[guard, child.pid], daemon=True).start()

    if os.name == "posix":
        subprocess.Popen.__init__ = begin_guarded  # type: ignore[method-assign, assignment]


def _dismiss(guard: "subprocess.Popen[Any]", group: int) -> None:
    """Once the group is gone, its number may become another's."""
    with suppress(OSError):
        while True:
            os.killpg(group, 0)
            time.sleep(_LOOK_EVERY)
    guard.kill()
    guard.communicate()
