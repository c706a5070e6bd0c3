"""Tells a server's outage from a crash, whichever SDK raised the error. This also runs on Python 3.10."""

from collections.abc import Iterator

from memcontract.base.errors import Refused, ServiceError

# By name, since the libraries underneath (a vector store's client, a model's SDK) are the user's choice.
_OUTAGES = {
    "APIConnectionError",
    "ConnectionError",
    "ConnectionFailure",
    "HTTPClientError",
    "OperationalError",
    "RateLimitError",
    "ServiceUnavailable",
    "SessionExpired",
    "Timeout",
    "TimeoutError",
    "TransientError",
    "TransportError",
    "URLError",
}
_GRPC_STATUSES = {"UNAVAILABLE": 503, "DEADLINE_EXCEEDED": 504, "RESOURCE_EXHAUSTED": 429, "UNAUTHENTICATED": 401}


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())}"


def outage(error: BaseException) -> ServiceError | None:
    """The error to raise if this one, or one that led to it, comes from a server that gave no usable answer."""
    for cause in _causes(error):
        if status := http_status(cause):
            if status in (400, 413, 422):
                return Refused(describe(error))
            return ServiceError(describe(error), transient=status in (408, 429) or status >= 500)
        if type(cause).__module__ == "sqlite3" and "locked" not in str(cause):
            continue  # SQLite gives that name to a faulty statement too
        if _OUTAGES & _kinds(cause):
            return ServiceError(describe(error), transient=True)
    return None


def _causes(error: BaseException) -> Iterator[BaseException]:
    """The error and all behind it. Many libraries raise their own inside `except`, with no `from`."""
    waiting, seen = [error], set()
    while waiting:
        if id(cause := waiting.pop(0)) in seen:
            continue
        seen.add(id(cause))
        yield cause
        earlier = cause.__cause__ if cause.__suppress_context__ else cause.__context__
        waiting += [earlier] if earlier else []
        waiting += getattr(cause, "exceptions", []) if "BaseExceptionGroup" in _kinds(cause) else []


def http_status(error: BaseException) -> int | None:
    """The failing status of the reply behind an error, wherever its SDK keeps that."""
    response, code = getattr(error, "response", None), getattr(error, "code", None)
    found = [getattr(error, "status_code", None), getattr(response, "status_code", None), code]
    found.append(getattr(error, "status", None))
    if isinstance(response, dict):  # botocore, where throttling can come as a 400
        throttled = "Throttl" in str(response.get("Error", {}).get("Code"))
        found.append(429 if throttled else response.get("ResponseMetadata", {}).get("HTTPStatusCode"))
    if callable(code) and "RpcError" in _kinds(error):
        found.append(_GRPC_STATUSES.get(code().name))
    return next((status for status in found if isinstance(status, int) and 400 <= status < 600), None)


def _kinds(error: BaseException) -> set[str]:
    return {kind.__name__ for kind in type(error).__mro__}
