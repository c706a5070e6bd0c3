"""Finds the errors that a library catches and only logs, so that its call can be judged by them."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass(frozen=True)
class Caught:
    record: logging.LogRecord
    error: BaseException
    """The one that was being handled when the record was logged."""


_caught: ContextVar[list[Caught] | None] = ContextVar("caught_by_the_library", default=None)


class _Listener(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        caught, error = _caught.get(), sys.exception()
        if caught is not None and error is not None:
            caught.append(Caught(record, error))


_LISTENER = _Listener(logging.WARNING)


@contextmanager
def caught_errors(logger: str) -> Iterator[list[Caught]]:
    """Gives a list that fills with what this call, and no other, logs under that name."""
    _listen(logger)
    caught: list[Caught] = []
    token = _caught.set(caught)
    try:
        yield caught
    finally:
        _caught.reset(token)


def _listen(name: str) -> None:
    """Done for each call, since the user's settings may silence the library, as `dictConfig` does by default."""
    top = logging.getLogger(name)
    top.addHandler(_LISTENER)
    if top.manager.disable >= logging.WARNING:
        logging.disable(logging.INFO)
    known = top.manager.loggerDict.copy()
    below = [each for key, each in known.items() if key.startswith(f"{name}.") and isinstance(each, logging.Logger)]
    for logger in (top, *below):
        logger.disabled = False
        logger.propagate |= logger is not top
        if logger.getEffectiveLevel() > logging.WARNING:
            logger.setLevel(logging.WARNING)
