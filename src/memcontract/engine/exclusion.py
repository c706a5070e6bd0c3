"""Lets many samples play together, or one alone: a restart would break every other sample's calls."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Exclusion:
    def __init__(self) -> None:
        self._entry = threading.Lock()
        self._changed = threading.Condition()
        self._playing = 0

    @contextmanager
    def enter(self, *, alone: bool) -> Iterator[None]:
        with self._entry:
            with self._changed:
                self._changed.wait_for(lambda: not (alone and self._playing))
                self._playing += not alone
            if alone:
                yield
                return
        try:
            yield
        finally:
            with self._changed:
                self._playing -= 1
                self._changed.notify_all()
