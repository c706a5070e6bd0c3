"""A target made ready to call: its adapter, and all that its samples share."""

import threading
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from memcontract.adapters.base import Adapter, Settings
from memcontract.adapters.http_base import HttpAdapter
from memcontract.adapters.registry import adapter_class
from memcontract.adapters.worker.hosted import runs_in_worker, start_in_worker
from memcontract.adapters.worker.launch import Launch
from memcontract.base.errors import MemcontractError, NoVerdict, UsageError
from memcontract.base.latest import Latest
from memcontract.base.secrets import OfflineSecrets, Secrets
from memcontract.model.conditions import LIVE, USUAL_TIMINGS, Conditions, Timings
from memcontract.model.config import Target
from memcontract.model.exchange import OFFLINE_URL
from .calls import Caller, describe_crash
from .clock import Clock, RunTimes
from .ledger import Ledger
from .ownership import FirstSeen
from .target_commands import run_command
from .throttle import Throttle
from .transport import make_client

_MOST_IDS = 10_000


@dataclass
class Service:
    name: str
    target: Target
    adapter: Adapter
    root: Path
    secrets: Secrets
    conditions: Conditions
    timings: Timings
    resources: ExitStack

    def __post_init__(self) -> None:
        self.throttle = Throttle(self.target.rate_limit)
        self.first_seen = FirstSeen()
        self.id_stems: Latest[str | None, None] = Latest(_MOST_IDS)
        self.run_times = RunTimes() if self.conditions.real_time else None
        outlives_us = self.conditions.network and not self.adapter.capabilities.ephemeral
        self.ledger = Ledger(self.root) if outlives_us else None

    @property
    def address(self) -> str:
        return self.secrets.comparable(self.adapter.address)

    def identity(self, stop: threading.Event) -> str | None:
        """What the target's `identity` command says is deployed. None if it has no such command."""
        if not (command := self.target.identity):
            return None
        try:
            printed = run_command("identity", command, self.root, self.target.run_timeout, Clock(stop))
        except NoVerdict as error:
            raise NoVerdict(self.secrets.scrub(str(error))) from None
        if not printed:
            raise NoVerdict("the `identity` command printed nothing, so what is deployed is not known")
        return self.secrets.comparable(printed)

    def caller(self, seconds: float | None = None, stop: threading.Event | None = None) -> Caller:
        """For calls outside a case's steps: retries as usual, within `seconds` (default: `run_timeout`) from now."""
        clock = Clock(stop)
        return Caller(
            clock, self.throttle, clock.now() + (seconds or self.target.run_timeout), self.timings.first_retry
        )

    def close(self) -> None:
        with suppress(MemcontractError):  # the results stand, however a library takes its leave
            Caller(Clock(), Throttle(), Clock().now() + 5).read(self.adapter.close)
        self.resources.close()
        if self.ledger:
            self.ledger.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def open_service(
    name: str,
    target: Target,
    root: Path,
    *,
    conditions: Conditions = LIVE,
    timings: Timings = USUAL_TIMINGS,
    kind: type[Adapter] | None = None,
    launch: Launch | None = None,
) -> Service:
    """Reads the environment and builds the adapter: `kind`, or else the one that the target names. Nothing is sent."""
    secrets = (launch and launch.secrets) or (Secrets() if conditions.network else OfflineSecrets())
    launch = (launch or Launch()).with_models(target, secrets)
    if kind or not runs_in_worker(target, root, in_checkout=bool(launch.checkout)):
        kind = kind or adapter_class(target.adapter, root)
    if not conditions.network and not (kind and issubclass(kind, HttpAdapter)):
        raise UsageError(f"the adapter `{target.adapter}` has no HTTP to play back", "Run without --wire.")
    settings = Settings(
        base_url=(secrets.expand(target.base_url, "base_url") or None) if conditions.network else OFFLINE_URL,
        api_key=secrets.key(target.api_key_env) if target.api_key_env else None,
        options=secrets.expand(launch.fill_in(target.options), "options"),
        root=root,
        secrets=secrets,
    )
    resources = ExitStack()
    try:
        if kind is None:
            adapter: Adapter = start_in_worker(target, settings, launch)
        elif issubclass(kind, HttpAdapter):
            adapter = kind(settings, resources.enter_context(make_client(secrets)))
        else:
            adapter = kind(settings)
    except UsageError:
        raise
    except Exception as error:  # a library's constructor can raise anything, with a password in it
        raise UsageError(secrets.scrub(describe_crash(error)), f"Check the settings of the target `{name}`.") from None
    return Service(name, target, adapter, root, secrets, conditions, timings, resources)
