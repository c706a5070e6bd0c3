"""What the steps of one sample share: its clock, its names, and its throwaway users."""

import re
import threading
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any

from memcontract.adapters.base import Scope
from memcontract.base.hiding import Hider
from memcontract.model.case import Case, ScopeSettings
from memcontract.model.exchange import HttpCassette
from memcontract.model.history import Memory
from memcontract.model.references import references, resolved
from memcontract.model.visibility import DIMENSIONS, Place, may_see
from .calls import Caller
from .clock import Clock, SimulatedClock
from .origins import Origins
from .ownership import FirstSeen, OwnerLabeller
from .scope_ids import STEADY_TOKEN, ScopeIds, new_token, stem
from .service import Service
from .throttle import Throttle
from .user import StepContext, User


class SampleContext:
    def __init__(
        self,
        service: Service,
        case: Case,
        stop: threading.Event,
        http: HttpCassette | None = None,
        recorded_times: Sequence[datetime] = (),
    ) -> None:
        """With `recorded_times`, the steps take place when those of a stored history did."""
        self.service, self.case, self._http = service, case, http
        real_time, network = service.conditions.real_time, service.conditions.network
        self.clock = Clock(stop) if real_time else SimulatedClock(stop)
        self._throttle = service.throttle if real_time else Throttle()
        # Recorded HTTP has the same token in every sample, and its ids may be from different runs.
        token, first_seen = (new_token(), service.first_seen) if network else (STEADY_TOKEN, FirstSeen())
        scope = case.spec.scope.over(service.target.scope)
        related = {name: user.id_suffix for name, user in case.spec.users.items()}
        self._ids = ScopeIds(case.id, token, scope.id_suffix, related)
        self._steady_keys: dict[str, str] = {}
        self._recorded_times, self._ahead = recorded_times, timedelta()
        self.times: list[datetime] = []
        self.last_hits: dict[str, Sequence[Memory]] = {}
        global_ids = service.adapter.capabilities.global_ids
        names = {self._ids.id_of("user", name): name for name in case.users}
        groups = frozenset(self._ids.id_of(*label) for place in case.places for label in place.labels.items())
        service.id_stems.update(dict.fromkeys(map(stem, (*names, *groups))))
        labeller = OwnerLabeller(
            users=names,
            groups=groups,
            this_run=service.id_stems,
            first_seen=first_seen,
            global_ids=global_ids,
            origins=Origins(global_ids=global_ids),
            isolates=service.target.isolates,
        )
        places = (*case.places, *(map(Place, case.users) if service.target.background else ()))
        self.users = {place: User(service, place, self._scope(place, scope), labeller) for place in places}

    def _scope(self, place: Place, settings: ScopeSettings) -> Scope:
        ids = {dimension: self._ids.id_of(dimension, name) for dimension, name in place.labels.items()}
        agent, session, team = map(ids.get, DIMENSIONS)
        return Scope(self._ids.id_of("user", place.user), settings.group, settings.properties, agent, session, team)

    def beside(self, place: Place) -> list[User]:
        """The other places from which a write there may be seen."""
        return [user for other, user in self.users.items() if other != place and may_see(other, place)]

    def with_ids(self, data: Mapping[str, Any], *, written: bool = False) -> Mapping[str, Any]:
        """With the real ids for `{{users.NAME}}` and the like. Scopes that a write names are cleaned up too."""
        if not (named := set(references(data))):
            return data
        for place, user in self.users.items() if written else ():
            if named & {("user", place.user), *place.labels.items()}:
                user.expect_writes()
        return dict(resolved(data, self._ids.id_of))

    def start_batch(self) -> None:
        """Fix the time that the adapter is given for the next actions."""
        if self.case.goes_by_clock:
            recorded = self._recorded_times[len(self.times) :]
            self.times.append(recorded[0] if recorded else datetime.now(UTC) + self._ahead)
            for user in self.users.values():
                user.set_time(self.times[-1])

    def advance(self, seconds: float) -> None:
        if self.service.adapter.capabilities.clock:
            self._ahead += timedelta(seconds=seconds)
        else:
            self.clock.sleep(seconds)

    def step(self, label: str, extra: float = 0.0) -> StepContext:
        """A step's one deadline covers its run, its retries and the wait for reads to settle."""
        target, timings, now = self.service.target, self.service.timings, self.clock.now()
        deadline = now + target.run_timeout + (target.quiet or 0.0) + target.settle + extra + timings.last_read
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

    def _listed(self, user: User) -> Sequence[Memory]:
        """Cleaning one of a user's or a team's places can change the others, so those are listed anew."""
        return user.last_listing.memories if user.last_listing and not any(p.labels for p in self.users) else ()

    def clean_up(self) -> list[str]:
        """Warnings about whatever is, or may come to be, left behind."""
        users = self.users.values() if self.service.conditions.cleanup else ()
        for user in users:
            user.free_id()
        warnings = {user: warning for user in users if (warning := user.clean_up(self.clock.stop, self._listed(user)))}
        # What kept a shared scope from being empty may have been a teammate's, and be gone by now.
        for user in [user for user in warnings if user.place.labels and not self.clock.stop.is_set()]:
            warnings[user] = user.clean_up(self.clock.stop) or ""
        return [self.scrub(warning) for warning in warnings.values() if warning]
