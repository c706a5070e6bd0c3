"""Threads that are used again. Unlike a pool's, they have no limit, and one that hangs keeps nobody from exiting."""

import threading
from collections.abc import Callable
from contextvars import Context
from queue import Empty, SimpleQueue

_LONGEST_IDLE = 5.0

_Inbox = SimpleQueue[Callable[[], None]]
_idle: list[tuple[threading.Thread, _Inbox]] = []
_lock = threading.Lock()


def run_in_thread(task: Callable[[], None]) -> None:
    """Starts `task` at once, with context variables of its own."""
    with _lock:
        thread, inbox = _idle.pop() if _idle else (None, _Inbox())
    inbox.put(task)
    if not (thread and thread.is_alive()):  # after a fork, the parent's threads are gone
        threading.Thread(target=_serve, args=(inbox,), name="call", daemon=True).start()


def _serve(inbox: _Inbox) -> None:
    place = threading.current_thread(), inbox
    while True:
        try:
            Context().run(inbox.get(timeout=_LONGEST_IDLE))
        except Empty:
            with _lock:
                if place in _idle:
                    _idle.remove(place)
                    return
        else:
            with _lock:
                _idle.append(place)
