"""Ctrl-C and SIGTERM become a request to stop, so that scopes are cleaned and results kept."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
_requests: list[threading.Event] = []


@contextmanager
def stop_request(stop: threading.Event | None = None) -> Iterator[threading.Event]:
    """An event that a signal sets. Nested uses share it, so two targets stop together."""
    if threading.current_thread() is not threading.main_thread():
        yield stop or threading.Event()
        return
    if _requests:
        yield _requests[0]
        return
    stop = stop or threading.Event()
    # A signal that is ignored, as under nohup, stays so. Ctrl-C is the exception: shells ignore it for `job &`.
    wanted = [number for number in _SIGNALS if number == signal.SIGINT or signal.getsignal(number) != signal.SIG_IGN]
    previous = {number: signal.signal(number, lambda *_: None if stop.is_set() else stop.set()) for number in wanted}
    _requests.append(stop)
    try:
        yield stop
    finally:
        _requests.clear()
        for number, handler in previous.items():
            signal.signal(number, handler or signal.SIG_DFL)
