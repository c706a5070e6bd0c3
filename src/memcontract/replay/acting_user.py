"""Carries out what a step asks of its `Actor`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from memcontract.adapters.base import Add, Fact, Listing, Query
from memcontract.base.errors import NoVerdict, Refused, ServiceError
from memcontract.checks.matchers import matches
from memcontract.model.actor import Sent
from memcontract.model.case import Action
from memcontract.model.filters import split
from memcontract.model.history import STRANGER, Memory, StepRecord
from memcontract.model.matcher import Matcher
from memcontract.model.requests import SearchSettings, Seed
from memcontract.model.transcript import Message, Role
from .sample_context import SampleContext
from .sending import send_add, send_seeds
from .target_commands import run_command
from .user import StepContext, User


class CallRefused(Refused):
    """The service refused the very call that a step made, and not a poll or a read on its behalf."""


class ActingUser:
    def __init__(self, sample: SampleContext, action: Action, step: StepContext, before: Listing | None = None) -> None:
        """`before` is the listing that came before a write."""
        self._sample, self._action, self._step, self._before = sample, action, step, before
        self._service = sample.service
        self._name = f"{action.number}.{action.part}"
        self._stop_at_buffer = action.step.expected_status == "in_buffer"

    @property
    def _user(self) -> User:
        return self._sample.users[self._action.place]

    @property
    def _options(self) -> Mapping[str, Any]:
        return self._with_ids(self._action.step.call_options)

    def _with_ids(self, data: Mapping[str, Any]) -> Mapping[str, Any]:
        return self._sample.with_ids(data, written=self._action.step.writes)

    def add(self, conversation: str, metadata: Mapping[str, Any], hits_as: Role | None = None) -> Sent:
        said = self._sample.case.conversations[conversation]
        if said.is_relative:
            said = said.dated(self._sample.times[-1])
        messages, at = list(said.messages), said.time
        recalled = [
            hit.text
            for hit in self._sample.last_hits.get(self._action.user, ())
            if hit.owner != STRANGER and hit.text.strip()
        ]
        if hits_as and recalled:
            messages.insert(0, Message(role=hits_as, content="\n".join(recalled)))
        if not self._service.adapter.capabilities.times:
            messages, at = [message.model_copy(update={"at": None}) for message in messages], None
        request = Add(
            messages=messages,
            key=self._sample.write_key(self._name),
            at=at,
            metadata=self._with_ids(metadata),
            expires_in=self._action.step.lifetime,
            options=self._options,
        )
        return send_add(self._user, self._step, request, stop_at_buffer=self._stop_at_buffer)

    def seed(self, seeds: Sequence[Seed], topic: str | None, metadata: Mapping[str, Any]) -> Sent:
        def key_of(call: int) -> str:
            return self._sample.write_key(f"{self._name}/{call}")

        shared: dict[str, Any] = {"expires_in": self._action.step.lifetime, "options": self._options}
        facts = [
            replace(fact, metadata=self._with_ids(fact.metadata), **shared) for fact in facts_of(seeds, topic, metadata)
        ]
        return send_seeds(self._user, self._step, facts, key_of, self._stop_at_buffer)

    def own_memories(self, matcher: Matcher) -> Sequence[Memory]:
        listing = self._before or self._user.settled_listing(self._step)
        chosen = [m for m in listing.memories if not m.owner and not m.background and matches(matcher, m, {})]
        if not listing.complete:
            raise NoVerdict(f"the listing was capped, so not every memory that matches {matcher.describe()} is known")
        if not all(map(self._user.may_delete, chosen)):
            raise NoVerdict("a matching memory is not known to be this user's own, so it is left alone")
        return chosen

    def call(self, method: str, *arguments: object, harmless_twice: bool, **data: Mapping[str, Any]) -> None:
        keywords = {name: self._with_ids(value) for name, value in data.items() if value}
        call = partial(getattr(self._service.adapter, method), self._user.timed_scope, *arguments, **keywords)
        caller = self._step.caller
        if method == "delete":  # before the call, since another user may get the id at once
            self._user.free_id(str(arguments[0]))
        try:
            caller.read(call) if harmless_twice else caller.write(call, idempotent=False)
        except Refused as error:
            raise CallRefused(str(error)) from None

    def search(self, text: str, settings: SearchSettings) -> StepRecord:
        settings = settings.over(self._service.target.search)
        filters = self._with_ids(settings.filters or {})
        translates = self._service.adapter.capabilities.operators is not None
        plain, conditions = split(filters) if translates else (filters, ())
        query = Query(
            text=text,
            limit=settings.size,
            retrieval=settings.retrieval,
            topics=settings.topics or (),
            filters=plain,
            conditions=conditions,
            threshold=settings.threshold,
            options=self._options,
        )
        users = [*self._sample.users.values()]
        hits = self._user.settled_search(self._step, query, (user for user in users if user is not self._user))
        self._sample.last_hits[self._action.user] = hits
        blind = any(user.searched_in_vain for user in users) and not any(user.had_hits for user in users)
        return self._record(memories=tuple(hits), blind=blind)

    def list(self) -> StepRecord:
        listing = self._user.settled_listing(self._step)
        return self._record(memories=self._user.visible(listing), complete=listing.complete)

    def sleep(self, seconds: float) -> None:
        self._sample.clock.sleep(seconds)

    def advance(self, seconds: float) -> None:
        self._sample.advance(seconds)

    def restart(self) -> None:
        service, target, caller = self._service, self._service.target, self._step.caller
        if not target.restart:
            caller.write(service.adapter.restart, idempotent=False)
        elif service.conditions.network:
            run_command("restart", target.restart, service.root, target.run_timeout, caller.clock)
        for _ in caller.clock.ticks(caller.deadline - 1):
            try:
                next(iter(self._sample.users.values())).call_on_service(self._step)
            except ServiceError as error:
                problem = error
            else:
                return
        raise NoVerdict(f"the service did not come back after the restart: {problem}")

    def _record(self, **seen: Any) -> StepRecord:
        return StepRecord(step=self._action.number, part=self._action.part, **seen)


def facts_of(seeds: Iterable[Seed], topic: str | None, metadata: Mapping[str, Any]) -> list[Fact]:
    return [Fact(text=s.text or "", topic=s.topic or topic, metadata={**metadata, **s.metadata}) for s in seeds]
