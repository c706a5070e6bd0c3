"""The transport under every HTTP adapter: shared connections, deadlines, size limits, and safe redirects."""

import ssl
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager
from urllib.request import getproxies

import httpx

from memcontract import __version__
from memcontract.base.errors import Problem, ServiceError
from memcontract.base.files import MB, RECORDING_LIMIT
from memcontract.base.secrets import Secrets
from .calls import TimedOut, current_attempt

_CONNECT_TIMEOUT = 10.0
_UNSUPERVISED_TIMEOUT = 60.0
_LIMITS = httpx.Limits(keepalive_expiry=2.0)
"""Under common servers' 5 s: a connection that closes as a write goes out would leave that write in doubt."""
_MOST_REDIRECTS = 3
_ABOUT_THE_ENCODED_BODY = ("content-encoding", "content-length", "transfer-encoding")


def make_client(secrets: Secrets | None = None) -> httpx.Client:
    headers = {"User-Agent": f"memcontract/{__version__}", "Accept": "application/json"}
    return httpx.Client(transport=GuardedTransport(secrets or Secrets()), headers=headers, trust_env=False)


class GuardedTransport(httpx.BaseTransport):
    def __init__(self, secrets: Secrets) -> None:
        self._secrets = secrets
        self._connections = _Connections()

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        request.read()
        attempt = current_attempt.get()
        if attempt is None:
            return self._send(request, time.monotonic() + _UNSUPERVISED_TIMEOUT)
        caller = attempt.caller
        attempt.requests += 1
        if attempt.requests > 1:  # the first took its turn with the call
            caller.throttle.wait_turn(caller.clock, caller.deadline)
        if caller.http:
            return caller.http.handle(caller.label, request, lambda request: self._send(request, attempt.ends))
        return self._send(request, attempt.ends)

    def close(self) -> None:
        self._connections.close()

    def _send(self, request: httpx.Request, ends: float) -> httpx.Response:
        for _ in range(_MOST_REDIRECTS):
            response = self._exchange(request, ends)
            url = _safe_redirect(request, response)
            if url is None:
                break
            request = httpx.Request(request.method, url, headers=request.headers, content=request.content)
        return response

    def _exchange(self, request: httpx.Request, ends: float) -> httpx.Response:
        call = f"{request.method} {request.url.path}"
        left = ends - time.monotonic()
        if left <= 0:
            raise TimedOut(f"the step's deadline (`run_timeout`) passed before {call}")
        request.extensions["timeout"] = httpx.Timeout(left, connect=min(left, _CONNECT_TIMEOUT)).as_dict()
        try:
            with (
                self._connections.borrow(request.url.scheme) as connection,
                closing(connection.handle_request(request)) as response,
            ):
                body = _read(response, call, ends)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise _unreachable(request.url, error) from None
        except httpx.TimeoutException:
            raise TimedOut(f"{call} gave no answer before the step's deadline (`run_timeout`)") from None
        except httpx.RequestError as error:
            raise ServiceError(f"{call} lost its connection ({type(error).__name__})", transient=True) from None
        for cookie in response.headers.get_list("set-cookie"):
            self._secrets.add_cookie(cookie)
        headers = [pair for pair in response.headers.raw if pair[0].decode().lower() not in _ABOUT_THE_ENCODED_BODY]
        return httpx.Response(response.status_code, headers=headers, content=body)


class _Connections:
    """Each serves one request at a time, and is then free for any case.

    One shared pool would check all of its sockets twice a request, which at high concurrency costs more than the
    request.
    """

    def __init__(self) -> None:
        self._free: defaultdict[str, list[httpx.BaseTransport]] = defaultdict(list)
        self._trust: dict[str, ssl.SSLContext] = {}
        self._kind = _ThroughProxy if getproxies() else httpx.HTTPTransport
        self._lock = threading.Lock()

    @contextmanager
    def borrow(self, scheme: str) -> Iterator[httpx.BaseTransport]:
        with self._lock:
            if scheme not in self._trust:
                # Reading the authorities' certificates is slow, and plain HTTP has no use for them.
                is_plain = scheme == "http"
                self._trust[scheme] = (
                    ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT) if is_plain else httpx.create_ssl_context()
                )
            free = self._free[scheme]
            connection = free.pop() if free else None
        connection = connection or self._kind(verify=self._trust[scheme], limits=_LIMITS)
        try:
            yield connection
        finally:
            free.append(connection)

    def close(self) -> None:
        for connection in [connection for free in self._free.values() for connection in free]:
            connection.close()


class _ThroughProxy(httpx.BaseTransport):
    """Only a whole client reads `HTTP_PROXY` and `NO_PROXY`, and it makes a request cost a third more."""

    def __init__(self, verify: ssl.SSLContext, limits: httpx.Limits) -> None:
        self._client = httpx.Client(verify=verify, limits=limits)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        return self._client.send(request, stream=True)

    def close(self) -> None:
        self._client.close()


def _read(response: httpx.Response, call: str, ends: float) -> bytes:
    declared = response.headers.get("Content-Length", "")
    too_large = ServiceError(f"the reply to {call} is over the limit of {RECORDING_LIMIT // MB} MB")
    if declared.isdecimal() and int(declared) > RECORDING_LIMIT:
        raise too_large
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > RECORDING_LIMIT:
            raise too_large
        if time.monotonic() > ends:
            raise httpx.ReadTimeout("the reply drips")
    return bytes(body)


def _safe_redirect(request: httpx.Request, response: httpx.Response) -> httpx.URL | None:
    """Only a redirect that keeps the method and the origin is followed: a key never travels elsewhere."""
    if response.status_code not in (307, 308) or "Location" not in response.headers:
        return None
    here = request.url
    try:
        url = here.join(response.headers["Location"])
    except httpx.InvalidURL:
        return None
    return url if (url.scheme, url.host, url.port) == (here.scheme, here.host, here.port) else None


def _unreachable(url: httpx.URL, error: httpx.TransportError) -> ServiceError:
    cause: BaseException | None = error
    while cause and not isinstance(cause, ssl.SSLCertVerificationError):
        cause = cause.__cause__ or cause.__context__
    remedy = "for a private authority, set SSL_CERT_FILE" if cause else "check `base_url`, and that it is running"
    problem = Problem(f"cannot reach {url.scheme}://{url.netloc.decode()} ({error or 'timed out'})", remedy)
    return ServiceError(problem, transient=not cause, not_accepted=True)
