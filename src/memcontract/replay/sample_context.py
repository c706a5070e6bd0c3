"""What the steps of one sample share: its clock, its names, and its throwaway users."""

import re
import threading
from functools import cached_property

from memcontract.adapters.base import Scope
from memcontract.base.hiding import Hider
from memcontract.model.case import Case
from memcontract.model.exchange import HttpCassette
from .calls import Caller
from .clock import Clock, SimulatedClock
from .ownership import FirstSeen, OwnerLabeller
from .scope_ids import STEADY_TOKEN, ScopeIds, new_token
from .service import Service
from .throttle import Throttle
from .user import StepContext, User


class SampleContext:
    def __init__(self, service: Service, case: Case, stop: threading.Event, http: HttpCassette | None = None) -> None:
        self.service, self.case, self._http = service, case, http
        real_time, network = service.conditions.real_time, service.conditions.network
        self.clock = Clock(stop) if real_time else SimulatedClock(stop)
        self._throttle = service.throttle if real_time else Throttle()
        # Recorded HTTP has the same token in every sample, and its ids may be from different runs.
        token, first_seen = (new_token(), service.first_seen) if network else (STEADY_TOKEN, FirstSeen())
        scope = case.spec.scope.over(service.target.scope)
        self._ids = ids = ScopeIds(case.id, token, scope.id_suffix)
        self._steady_keys: dict[str, str] = {}
        names = {ids.user_id(name).casefold(): name for name in case.users}
        labeller = OwnerLabeller(names, first_seen if service.adapter.capabilities.global_ids else None)
        self.users = {
            name: User(service, Scope(ids.user_id(name), scope.group, scope.properties), labeller)
            for name in case.users
        }

    def step(self, label: str, extra: float = 0.0) -> StepContext:
        """A step's one deadline covers its run, its retries and the wait for reads to settle."""
        target, timings, now = self.service.target, self.service.timings, self.clock.now()
        deadline = now + target.run_timeout + target.settle + extra + timings.last_read
        return StepContext(Caller(self.clock, self._throttle, deadline, timings.first_retry, self._http, label), now)

    def write_key(self, write: str) -> str:
        key = self._ids.write_key(write)
        self._steady_keys[key] = ScopeIds(self.case.id, STEADY_TOKEN).write_key(write)
        return key

    def scrub(self, text: str) -> str:
        """An error or a warning, fit to store and to show."""
        return self.hider.in_message(self.steady(text))

    def scrub_data(self, text: str) -> str:
        """The same for text that is judged, in which a secret that is an ordinary word must stay."""
        return self.hider.in_data(self.steady(text))

    def steady(self, text: str) -> str:
        """Without the random part of this sample's names."""
        for key, steady in self._steady_keys.items():
            text = text.replace(key, steady)
        text = text.replace(self._ids.token, STEADY_TOKEN).replace(self._ids.token.upper(), STEADY_TOKEN)
        return text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", text)

    @cached_property
    def hider(self) -> Hider:
        return self.service.secrets.hider(public=self._case_text)

    def _case_text(self) -> str:
        said = [message.content for talk in self.case.conversations.values() for message in talk.messages]
        seeds = [seed.text or "" for action in self.case.actions for seed in action.step.seeds]
        return "\n".join(said + seeds + [self.case.spec.model_dump_json(exclude_defaults=True, serialize_as_any=True)])

    def clean_up(self) -> list[str]:
        """Warnings about whatever is, or may come to be, left behind."""
        users = self.users.values() if self.service.conditions.cleanup else ()
        return [self.scrub(warning) for user in users if (warning := user.clean_up(self.clock.stop))]
