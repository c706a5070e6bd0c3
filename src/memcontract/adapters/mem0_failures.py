"""Mem0 catches many failures, logs them and returns as if all were well. This reads its log during each call."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from memcontract.base.errors import MemcontractError, Raised, Refused, ServiceError
from .library_calls import ExtractionFailed
from .library_logs import Caught, caught_errors
from .outages import describe, http_status, outage

_PARTS = {"vector_stores": "vector store", "embeddings": "embedder", "llms": "model", "reranker": "reranker"}
# The log is all that Mem0 gives, so its words have to tell these from a model's reply that cannot be used.
_DROPPED_WRITES = ("Failed to embed", "Failed to insert", "Failed to save")


def _verdict(caught: Caught) -> MemcontractError | None:
    """None where the call's result can be trusted all the same."""
    record, down = caught.record, outage(caught.error)
    message = f"Mem0 went on after a failure{_of_part(caught.error, record.name)}: {describe(caught.error)}"
    is_error, in_store = record.levelno >= logging.ERROR, record.name.startswith("mem0.vector_stores")
    dropped = str(record.msg).startswith(_DROPPED_WRITES)
    if in_store and not dropped and (not is_error or (record.funcName, http_status(caught.error)) == ("get", 404)):
        return None
    if isinstance(down, Refused) and (is_error or dropped) and not in_store:
        return ExtractionFailed(message)  # the caller is told nothing, so this is no refusal but a lost fact
    if down or dropped or in_store:
        return ServiceError(message, transient=bool(down and down.transient))
    return ExtractionFailed(message) if is_error and record.name == "mem0.memory.main" else None


class _PoolListener(logging.Handler):
    """PostgreSQL's pool connects in the background. A caller gets a timeout, and only the log has the reason."""

    complaint = ""

    def emit(self, record: logging.LogRecord) -> None:
        self.complaint = record.getMessage().partition("\n")[0]


_POOL = _PoolListener(logging.WARNING)


@contextmanager
def mem0_failures(*, extracts: bool = False, hint: str = "") -> Iterator[None]:
    """Raises for what Mem0 raised or only logged. With `extracts`, a crash is an `ExtractionFailed`.

    `hint` is added to the message of a crash.
    """
    logging.getLogger("psycopg.pool").addHandler(_POOL)
    try:
        with caught_errors("mem0") as caught:
            yield
    except MemcontractError:
        raise
    except Exception as error:  # Mem0, and whatever it plugs in, can raise anything
        message = f"Mem0 raised{_of_part(error)}: {describe(error)}"
        if type(error).__name__ == "PoolTimeout" and _POOL.complaint:  # it has tried for half a minute already
            raise ServiceError(f"{message}; the pool's last complaint was: {_POOL.complaint}") from None
        if isinstance(down := outage(error), Refused):
            raise Refused(message) from None
        if down:
            raise ServiceError(message, transient=down.transient) from None
        crash = (ExtractionFailed if extracts else Raised)(message + hint)
        swallowed = [one for one in caught if one.error not in (error, error.__cause__)]  # some are logged and raised
        raise _first(swallowed, ServiceError) or crash from None
    if failure := _first(caught, ServiceError) or _first(caught, ExtractionFailed):
        raise failure if extracts or isinstance(failure, ServiceError) else ServiceError(str(failure))


def _first(caught: list[Caught], kind: type[MemcontractError]) -> MemcontractError | None:
    return next((failure for one in caught if isinstance(failure := _verdict(one), kind)), None)


def _of_part(error: BaseException, logger: str = "") -> str:
    """Says which of the parts in Mem0's config the error came through."""
    errors = [error, error.__cause__ or error]
    modules = [frame.f_globals.get("__name__", "") for e in errors for frame, _ in traceback.walk_tb(e.__traceback__)]
    packages = [module.split(".")[1] for module in (*modules, logger) if module.startswith("mem0.")]
    return next((f" in its {_PARTS[package]}" for package in packages if package in _PARTS), "")
