"""The check that a call which fails is reported as that, and never as an empty answer."""

from collections.abc import Callable
from functools import partial

import httpx

from memcontract.adapters.base import Adapter, Add, Query
from memcontract.adapters.http_base import HttpAdapter
from memcontract.base.errors import ServiceError
from memcontract.model.transcript import Message
from memcontract.replay.calls import TimedOut
from .context import KitContext, Nonconforming, NotApplicable, require

_REPLIES = {
    "a 401": (401, '{"detail": "wrong key"}'),
    "a 429": (429, '{"detail": "slow down"}'),
    "a 500": (500, '{"detail": "try later"}'),
    "a web page": (200, "<html><body>Sign in</body></html>"),
}


def errors(kit: KitContext) -> None:
    """A call that fails raises `ServiceError`, and never returns an empty answer.

    An HTTP adapter needs no service for this: each call is answered with a 401, a 429, a 500 and a web page. It must
    not retry, nor say after a 500 that an add was not accepted.
    """
    if not (kit.broken or isinstance(kit.adapter, HttpAdapter)):
        raise NotApplicable("the adapter does not use HTTP, and no `broken` settings were given")
    if isinstance(kit.adapter, HttpAdapter):
        for kind, (status, text) in _REPLIES.items():
            _check_reply(kit, kit.adapter, kind, status, text)
    if kit.broken:
        with kit.broken() as service:
            for name, call in _calls(kit, service.adapter).items():
                _error_of(kit, call, f"`{name}` with the broken settings")


def _check_reply(kit: KitContext, real: HttpAdapter, kind: str, status: int, text: str) -> None:
    sent: list[tuple[str, httpx.URL, bytes]] = []

    def answer(request: httpx.Request) -> httpx.Response:
        sent.append((request.method, request.url, request.content))
        return httpx.Response(status, text=text)

    with httpx.Client(transport=httpx.MockTransport(answer)) as client:
        for name, call in _calls(kit, type(real)(real.settings, client)).items():
            sent.clear()
            error = _error_of(kit, call, f"`{name}` that gets {kind}")
            require(len(set(sent)) == len(sent), f"`{name}` tries again after {kind}; leave that to memcontract")
            if status != 200:
                wanted = status != 401
                require(error.transient == wanted, f"the error of `{name}` for {kind} needs `transient={wanted}`")
            doubtful = name == "add" and status == 500
            require(not (doubtful and error.not_accepted), "after a 500, an add may have been accepted")


def _calls(kit: KitContext, adapter: Adapter) -> dict[str, Callable[[], object]]:
    """Reads come first: an adapter that reaches the service after all fails before it has written."""
    scope, request = kit.user.scope, Add(messages=[Message(role="user", content="Hello.")], key=kit.new_key())
    return {
        "list": partial(adapter.list, scope),
        "search": partial(adapter.search, scope, Query(text="Hello")),
        "add": partial(adapter.add, scope, request),
    }


def _error_of(kit: KitContext, call: Callable[[], object], what: str) -> ServiceError:
    def outcome() -> Exception | None:
        try:
            call()
        except Exception as error:
            return error
        return None

    try:
        error = kit.step().caller.once(outcome)
    except TimedOut:
        raise Nonconforming(f"{what} does not return within `run_timeout`") from None
    if not isinstance(error, ServiceError):
        did = f"raises {type(error).__name__}" if error else "returns as if all were well"
        raise Nonconforming(f"{what} {did}; it must raise memcontract.ServiceError")
    return error
