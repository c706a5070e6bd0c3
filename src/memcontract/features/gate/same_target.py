"""Two targets that send the same requests to the same place are one, and comparing them proves nothing."""

import re
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel

from memcontract.adapters.worker.hosted import WorkerAdapter
from memcontract.base.errors import UsageError
from memcontract.engine.sampler import Sampler
from memcontract.replay.service import Service

_NEVER_SENT = re.compile(r"(?:^|_)(?:timeout|retries|poll|pool|threads)(?:_|$)")
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")
_USUAL_PORTS = {"http": 80, "https": 443, "postgresql": 5432, "postgres": 5432}


def refuse_same_target(candidate: Sampler, other: Sampler, revision: str | None = None) -> None:
    """Both must be prepared. Where one is replayed from cassettes, its address is not known, and nothing is refused."""
    one, two = candidate.service, other.service
    if not one or not two or _sent(one) != _sent(two):
        return
    if revision and _runs_the_revision(candidate, other):
        return
    if revision:
        cause = f"`{other.name}` is the same service at `{revision}` as here, so it would be compared with itself"
        raise UsageError(cause, "Deploy each revision as a target of its own, and compare those with --against.")
    same_files = sorted(candidate.cassettes.watch.values()) == sorted(other.cassettes.watch.values())
    if one.target.adapter == "sandbox" and not one.target.base_url and same_files:
        return  # each is a service of its own, and no edit is passed off as tested
    place = f"both are at {one.address}" if one.address else "both run the same code"
    raise UsageError(
        f"`{other.name}` would be compared with itself: {place}, and `{candidate.name}` is sent just the same",
        f"Check the address and options of `{candidate.name}`, and any variable that falls back to a default.",
        candidate.suite.config_file.locate(("targets", candidate.name)),
    )


def _runs_the_revision(candidate: Sampler, other: Sampler) -> bool:
    """The client of a server says nothing about what the revision would have deployed there."""
    if other.target.base_url:
        return candidate.suite.code(candidate.name) != other.suite.code(other.name)
    return other.target.adapter == "sandbox" or bool(other.service and isinstance(other.service.adapter, WorkerAdapter))


def _sent(service: Service) -> list[Any]:
    """With variables and defaults filled in. It holds secrets, so it is only ever compared."""
    adapter, target = service.adapter, service.target
    parsed = getattr(adapter, "options", None)
    options = dict(parsed) if isinstance(parsed, BaseModel) else adapter.settings.options
    return [
        target.adapter,
        _place(adapter.address),
        _login(adapter.settings.base_url or ""),
        adapter.settings.api_key,
        {name: _place(value) for name, value in options.items() if not _NEVER_SENT.search(name)},
        target.scope,
        target.search.model_copy(update={"limit": target.search.size}),
        target.background,
        service.secrets.expand([target.python, target.models]),
    ]


def _login(url: str) -> str:
    return url.partition("://")[2].rpartition("@")[0]


def _place(value: Any) -> Any:
    """An address, however it is spelt. Anything else stays as it is."""
    if not isinstance(value, str) or "://" not in value:
        return value
    try:
        url = urlsplit(value.strip())
        host, port = (url.hostname or "").rstrip("."), url.port or _USUAL_PORTS.get(url.scheme)
    except ValueError:
        return value
    return url.username, "localhost" if host in _THIS_MACHINE else host, port, url.path.rstrip("/"), url.query
