"""Two throwaway users, for checks that look at what an adapter itself returns."""

import threading
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import TypeVar

from memcontract.adapters.base import Add, Capabilities, Fact, Listing, Query
from memcontract.base.errors import NoVerdict
from memcontract.model.actor import Sent
from memcontract.model.history import Memory
from memcontract.model.transcript import Message
from memcontract.model.visibility import Place
from memcontract.replay.cleanup import release_quietly
from memcontract.replay.sample_context import SampleContext
from memcontract.replay.sending import send_add, send_seeds
from memcontract.replay.service import Service
from memcontract.replay.settling import settle
from memcontract.replay.user import StepContext, User
from memcontract.suite.cases import build_case

T = TypeVar("T")

DEFAULT_MANY = 250
_PLACES = {
    "agent": ["agent: one", "agent: two"],
    "session": ["session: one", "session: two"],
    "team": ["team: one", "team: one, as: other", "team: two, as: other"],
}


class Nonconforming(Exception):
    """The adapter, or the service behind it, broke a promise."""


class NotApplicable(Exception):
    """The adapter does not claim what this check is about."""


def require(condition: object, message: str) -> None:
    """A message holds counts and our own texts, never one that a read returned: it could be a stranger's."""
    if not condition:
        raise Nonconforming(message)


def holding(memories: Sequence[Memory], text: str) -> list[Memory]:
    return [memory for memory in memories if text.casefold() in memory.text.casefold()]


class KitContext:
    def __init__(
        self,
        service: Service,
        stop: threading.Event,
        *,
        many: int = DEFAULT_MANY,
        broken: Callable[[], Service] | None = None,
    ) -> None:
        """`many` is more than a page of the listing. `broken` opens the adapter with settings that cannot work."""
        self.service, self.adapter, self.many, self.broken = service, service.adapter, many, broken
        claimed = (place for kind, places in _PLACES.items() if kind in self.can.scopes for place in places)
        steps = ", ".join(f"{{list: all, {place}}}" for place in ("as: user", "as: other", *claimed))
        self.sample = SampleContext(service, build_case("conformance", f"steps: [{steps}]", None), stop)
        self.user, self.other = (self.sample.users[Place(name)] for name in ("user", "other"))
        self._writes = count()

    @property
    def can(self) -> Capabilities:
        return self.adapter.capabilities

    def needs(self, *methods: str) -> None:
        for method in methods:
            if not self.adapter.can(method):
                raise NotApplicable(f"the adapter has no `{method}`")

    def step(self) -> StepContext:
        return self.sample.step("conformance")

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        return self.step().caller.read(partial(function, *arguments))

    def new_key(self) -> str:
        return self.sample.write_key(str(next(self._writes)))

    def add(self, user: User, text: str, key: str | None = None) -> Sent:
        request = Add(messages=[Message(role="user", content=text)], key=key or self.new_key())
        return self._write(user, lambda step: send_add(user, step, request, stop_at_buffer=False))

    def seed(self, user: User, facts: Sequence[Fact]) -> Sent:
        return self._write(user, lambda step: send_seeds(user, step, facts, lambda _: self.new_key(), False))

    def store(self, user: User, *texts: str) -> None:
        """Seed the texts if the adapter can; or else add them, which should keep the names in them."""
        if self.adapter.can("seed"):
            self.seed(user, [Fact(text=text) for text in texts])
        else:
            for text in texts:
                self.add(user, text)

    def _write(self, user: User, send: Callable[[StepContext], Sent]) -> Sent:
        if not user.written:
            user.list(self.step())  # what shows before the first write is someone else's, and is never deleted
        step = self.step()
        sent = send(step)
        require(sent.status == "completed", f"a write ended as `{sent.status}`: {sent.detail or 'no reason given'}")
        shared = {memory.id for memory in settle(user, step, sent, {}, ())[0].memories if memory.shared}
        touched = {operation.id for operation in sent.reported or ()}
        if shared & touched and "shared-topics" not in self.service.target.allow:
            raise NoVerdict('a write landed in a topic that all users share, which needs allow = ["shared-topics"]')
        return sent

    def listing(self, user: User) -> Listing:
        self.needs("list")
        listing = self.call(self.adapter.list, user.timed_scope)
        require(isinstance(listing, Listing), "`list` must return a memcontract.Listing")
        return Listing(self._private(user, listing.memories), listing.complete)

    def listed(self, user: User, text: str) -> list[Memory]:
        return holding(self.listing(user).memories, text)

    def search(self, user: User, query: Query) -> Sequence[Memory]:
        return self._private(user, self.call(self.adapter.search, user.timed_scope, query))

    def found(self, user: User, text: str) -> list[Memory]:
        return holding(self.search(user, Query(text=text)), text)

    def _private(self, user: User, memories: Sequence[Memory]) -> Sequence[Memory]:
        user.observe(self.step(), memories)
        return [memory for memory in memories if not memory.shared]

    def soon(self, read: Callable[[], T], message: str, *, queued: bool = False) -> T:
        """What `read` gives, once that is true. Reads get `settle` for it, unless they are said not to lag."""
        patient = queued or not self.adapter.capabilities.consistent_reads
        clock = self.sample.clock
        for _ in clock.ticks(clock.now() + (self.service.target.settle if patient else 0)):
            if result := read():
                return result
        raise Nonconforming(message if patient else f"{message}, although `consistent_reads` is set")

    def own(self, user: User, text: str) -> Memory:
        """The memory with `text`, which a check may change only if it is known to be the user's."""
        memory = self.soon(lambda: self.listed(user, text), f"`list` does not show the memory about {text}")[0]
        require(user.may_delete(memory), "a memory must have its user as `owner`, or be reported as created")
        return memory


def left_behind(sample: SampleContext) -> int:
    """How many memories the sample's users still have, `settle` after their cleanup."""
    service, total = sample.service, 0
    for user in (user for user in sample.users.values() if user.written and service.adapter.can("list")):
        for _ in sample.clock.ticks(sample.clock.now() + service.target.settle):
            listing = service.caller(stop=sample.clock.stop).read(partial(service.adapter.list, user.scope))
            if not (left := list(filter(user.may_be_own, listing.memories))):
                break
        release_quietly(service.adapter, service.caller(), user.scope)
        total += len(left)
    return total
