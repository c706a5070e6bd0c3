"""`sweep`: empty the scopes that earlier runs left behind."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from memcontract.adapters.base import Scope
from memcontract.base.commands import command_line
from memcontract.base.errors import MemcontractError, UsageError
from memcontract.base.files import write_atomic
from memcontract.engine.connection import connect
from memcontract.replay.cleanup import Leftovers, clean
from memcontract.replay.ledger import Entry, Ledger
from memcontract.replay.ownership import OwnedMemories
from memcontract.replay.scope_ids import made_at
from memcontract.replay.service import Service
from memcontract.suite.load import Suite

_GIVE_UP_AFTER = 7 * 86400
"""A run that has neither ended nor landed by then is taken to be dead."""
_CLEANUP_TIME = 600.0


@dataclass(frozen=True)
class Swept:
    scope: str
    state: Literal["emptied", "watched", "in use", "left"]
    """`watched`: empty now, but a write may still land. `left`: it may not be empty."""
    detail: str = ""


def sweep(suite: Suite, target: str | None = None, older_than: float | None = None) -> Iterator[Swept]:
    """The ledger's scopes, of one target or of all; with `older_than`, also those that the service itself lists."""
    if target:
        suite.target(target)
    ledger = Ledger(suite.root)
    with ExitStack() as stack:
        services: dict[str, Service] = {}

        def service_of(name: str) -> Service:
            if name not in services:
                services[name] = stack.enter_context(connect(suite, name))
            return services[name]

        lister = service_of(suite.target(target)[0]) if older_than is not None else None
        if lister and not lister.adapter.can("users"):
            cause = f"the adapter `{lister.target.adapter}` cannot list users"
            raise UsageError(
                cause, f"Run `{command_line('sweep')}` without --older-than, in the folder where the run was."
            )
        in_ledger = set()
        for path in ledger.files():
            with ledger.claim(path) as run_is_over:
                try:
                    if not path.exists():
                        continue
                    entry = ledger.read(path)
                    in_ledger.add(entry.user_id.casefold())
                    if target and entry.target != target:
                        continue
                    if not run_is_over:
                        yield Swept(entry.user_id, "in use", "its run is still going")
                    elif older_than is None or time.time() - (made_at(entry.user_id) or 0) >= older_than:
                        yield _sweep_entry(service_of(entry.target), entry, path)
                except MemcontractError as error:
                    yield Swept(path.name, "left", str(error))
        if lister and older_than is not None:
            yield from _sweep_listed(lister, older_than, in_ledger)


def _sweep_entry(service: Service, entry: Entry, path: Path) -> Swept:
    if service.address not in (entry.address, service.secrets.comparable(entry.address)):  # older entries hide less
        detail = f"it was made at {entry.address}, and the target `{entry.target}` now points at {service.address}"
        return Swept(entry.user_id, "left", detail)
    owned = OwnedMemories(entry.scope, set(entry.created), set(entry.not_ours))
    left = _clean(service, owned, entry.open_writes)
    if left.problem:
        return Swept(entry.user_id, "left", service.secrets.scrub(left.problem))
    # A write without a run id cannot be asked about. It is waited for as long as a run may take.
    age, target = time.time() - entry.written, service.target
    patience = {True: _GIVE_UP_AFTER, False: target.run_timeout + target.settle}
    waiting = {key: run for key, run in left.open_writes.items() if age < patience[run is not None]}
    if waiting:
        write_atomic(path, entry.model_copy(update={"open_writes": waiting}).model_dump_json(indent=1) + "\n")
        return Swept(entry.user_id, "watched", "it is empty, but a write may still land; sweep again later")
    path.unlink(missing_ok=True)
    return Swept(entry.user_id, "emptied")


def _sweep_listed(service: Service, older_than: float, in_ledger: set[str]) -> Iterator[Swept]:
    for user_id in service.caller().read(service.adapter.users):
        made = made_at(user_id)
        if made is None or time.time() - made < older_than or user_id.casefold() in in_ledger:
            continue
        left = _clean(service, OwnedMemories(Scope(user_id, service.target.scope.group)), {})
        yield Swept(user_id, "left", service.secrets.scrub(left.problem)) if left.problem else Swept(user_id, "emptied")


def _clean(service: Service, owned: OwnedMemories, open_writes: dict[str, str | None]) -> Leftovers:
    return clean(service.adapter, service.caller(_CLEANUP_TIME), owned, open_writes, service.target)
