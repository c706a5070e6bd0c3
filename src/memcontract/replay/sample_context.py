"""What one sample plays on: its throwaway users, from their first listing to their cleanup."""

from __future__ import annotations

import re
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from memcontract.adapters.base import Scope
from memcontract.base.commands import command_line
from memcontract.base.errors import NoVerdict
from memcontract.model.case import Case
from memcontract.model.exchange import HttpCassette
from memcontract.model.steps import SeedStep
from memcontract.replay.calls import Caller
from memcontract.replay.cleanup import clean, release_quietly
from memcontract.replay.clock import Clock, Interrupted, SimulatedClock
from memcontract.replay.ownership import FirstSeen, OwnerLabeller
from memcontract.replay.scope_ids import STEADY_TOKEN, ScopeIds, new_token
from memcontract.replay.service import Service
from memcontract.replay.throttle import Throttle
from memcontract.replay.user import StepContext, User

_LAST_READ = 2.0
"""What a step's deadline allows for the read that starts when all waiting is over."""
_HURRIED_CLEANUP = 5.0
_SHORTEST_CLEANUP = 10.0


class SampleContext:
    def __init__(self, service: Service, case: Case, stop: threading.Event, tape: HttpCassette | None = None) -> None:
        self.service, self.case, self.tape = service, case, tape
        self.clock = SimulatedClock(stop) if service.offline else Clock(stop)
        self.throttle = Throttle() if service.offline else service.throttle
        settings = case.spec.scope.over(service.target.scope)
        self.ids = ScopeIds(case.id, STEADY_TOKEN if service.offline else new_token(), settings.id_suffix)
        self._steady_keys: dict[str, str] = {}
        first_seen = FirstSeen() if service.offline else service.first_seen
        labeller = OwnerLabeller(
            {self.ids.user_id(name).casefold(): name for name in case.users},
            first_seen if service.adapter.capabilities.global_ids else None,
        )
        self.users = {
            name: User(service, Scope(self.ids.user_id(name), settings.group, settings.properties), labeller)
            for name in case.users
        }

    def turn(self, label: str, extra: float = 0.0) -> StepContext:
        """A step's one deadline covers its run, its retries and the wait for reads to settle."""
        target, now = self.service.target, self.clock.now()
        deadline = now + target.run_timeout + target.settle + extra + _LAST_READ
        return StepContext(Caller(self.clock, self.throttle, deadline, self.tape, label), now)

    def write_key(self, write: str) -> str:
        key = self.ids.write_key(write)
        self._steady_keys[key] = ScopeIds(self.case.id, STEADY_TOKEN).write_key(write)
        return key

    def scrub(self, text: str) -> str:
        """Without secrets, and without the random part of this sample's names."""
        for key, steady in self._steady_keys.items():
            text = text.replace(key, steady)
        text = text.replace(self.ids.token, STEADY_TOKEN).replace(self.ids.token.upper(), STEADY_TOKEN)
        secrets = self.service.secrets
        return secrets.scrub(text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", text), public=self._said)

    @cached_property
    def _said(self) -> str:
        said = [message.content for talk in self.case.conversations.values() for message in talk.messages]
        steps = (action.step for action in self.case.actions)
        said += [seed.text or "" for step in steps if isinstance(step, SeedStep) for seed in step.seed]
        return "\n".join(said)

    def clean_up(self) -> list[str]:
        """Warnings about whatever is, or may come to be, left behind."""
        if self.service.offline:
            return []
        return [self.scrub(warning) for user in self.users.values() for warning in self._clean_up(user)]

    def _clean_up(self, user: User) -> Iterator[str]:
        service, target = self.service, self.service.target
        hurried = self.clock.stop.is_set()
        # Deleting one by one takes time of its own, which a large seed should not be denied.
        allowance = max(target.run_timeout + target.settle, _SHORTEST_CLEANUP) + len(user.owned.created)
        caller = service.caller(_HURRIED_CLEANUP, None) if hurried else service.caller(allowance, self.clock.stop)
        patience = _HURRIED_CLEANUP / 2 if hurried else 0.0
        if not user.written:
            release_quietly(service.adapter, service.caller(_HURRIED_CLEANUP), user.scope)
            return
        try:
            left = clean(service.adapter, caller, user.owned, user.open_writes, target.settle, patience)
        except Interrupted:
            yield from self._clean_up(user)
            return
        user.open_writes = left.open_writes
        if not service.ledger:
            return
        if not left.problem and not left.open_writes:
            service.ledger.remove(user.entry())
            return
        with suppress(NoVerdict):  # the entry from before the first write is still there
            user.save()
        sweep = command_line("sweep")
        if left.problem:
            yield f"a scope may not be empty ({left.problem}); run `{sweep}`"
        else:
            yield f"a write may still land, so its scope stays in the ledger; run `{sweep}` later"
