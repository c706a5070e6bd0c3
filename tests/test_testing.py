"""The conformance kit passes a sound adapter, and each of its checks fails one that is broken in that way."""

import unittest
from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest

from memcontract import Adapter, Capabilities, Listing, Memory, Operation, Run, ServiceError, UsageError
from memcontract.adapters.engram import EngramAdapter
from memcontract.testing import CHECKS, check_adapter
from tests.support.conformance import applies

SETTINGS = {"settle": "20ms", "many": 12, "allow": ["purge"], "broken": {"options": {"down": True}}}
CAN = Capabilities(metadata=True, filters=True, idempotent_writes=True, consistent_reads=True)


class Sound(Adapter):
    capabilities = CAN

    def __init__(self, settings):
        super().__init__(settings)
        self.held, self.runs, self.ids = {}, {}, count()

    def reach(self):
        if self.settings.options.get("down"):
            raise ServiceError("down")

    def put(self, scope, text, metadata):
        memory = Memory(id=str(next(self.ids)), text=text, owner=scope.user_id, metadata=metadata)
        self.held[memory.id] = memory
        return Operation(kind="create", id=memory.id)

    def of(self, scope):
        self.reach()
        return [memory for memory in self.held.values() if memory.owner == scope.user_id]

    def add(self, scope, request):
        self.reach()
        if request.key not in self.runs:
            self.runs[request.key] = Run(operations=[self.put(scope, m.content, {}) for m in request.messages])
        return self.runs[request.key]

    def seed(self, scope, facts, key):
        return Run(operations=[self.put(scope, fact.text, fact.metadata) for fact in facts])

    def search(self, scope, query):
        return [memory for memory in self.of(scope) if query.filters.items() <= memory.metadata.items()][: query.limit]

    def list(self, scope):
        return Listing(self.of(scope))

    def update(self, scope, memory_id, text):
        self.held[memory_id] = self.held[memory_id].model_copy(update={"text": text})

    def delete(self, scope, memory_id):
        self.held.pop(memory_id, None)

    def purge(self, scope):
        self.held = {id: memory for id, memory in self.held.items() if memory.owner != scope.user_id}

    def users(self):
        return [memory.owner for memory in self.held.values()]


def changed(memories, **fields):
    return [memory.model_copy(update=fields) for memory in memories]


def quiet_list(self, scope):
    with suppress(ServiceError):
        return Listing(self.of(scope))
    return Listing([])


STRANGERS = Memory(id="s", text="A customer's secret", owner="customer")
BREAKAGES = [
    ("new-scope", "a new scope lists 1", {"list": lambda self, scope: Listing([STRANGERS])}),
    ("new-scope", "a search in a new scope", {"search": lambda self, scope, query: [STRANGERS]}),
    ("new-scope", "must return a memcontract.Listing", {"list": lambda self, scope: []}),
    ("round-trip", "`list` does not show", {"add": lambda self, scope, request: Run()}),
    (
        "round-trip",
        "ended as `failed`: no model",
        {"add": lambda self, scope, request: Run("failed", error="no model")},
    ),
    ("round-trip", "`search` does not find", {"search": lambda self, scope, query: []}),
    ("round-trip", "different ids", {"search": lambda self, scope, query: changed(self.of(scope), id="x")}),
    ("round-trip", "give None", {"add": lambda self, *call: replace(Sound.add(self, *call), operations=[])}),
    ("round-trip", "`get` does not give", {"get": lambda self, scope, memory_id: None}),
    (
        "round-trip",
        "as `owner`, or be reported",
        {
            "add": lambda self, *call: replace(Sound.add(self, *call), operations=None),
            "list": lambda self, scope: Listing(changed(self.of(scope), owner=None)),
        },
    ),
    ("isolation", "`list` shows another user's", {"list": lambda self, scope: Listing([*self.held.values()])}),
    ("isolation", "`search` finds another user's", {"search": lambda self, scope, query: [*self.held.values()]}),
    ("isolation", "global_ids=False", {"list": lambda self, scope: Listing(changed(self.of(scope), id="0"))}),
    ("paging", "leaves out some of 12", {"list": lambda self, scope: Listing(self.of(scope)[:10])}),
    ("paging", "one memory twice", {"list": lambda self, scope: Listing(self.of(scope) + self.of(scope)[:1])}),
    ("limit", "a limit of 1", {"search": lambda self, scope, query: self.of(scope)}),
    ("limit", "at most one of three", {"search": lambda self, scope, query: self.of(scope)[:1]}),
    ("unicode", "Zoë", {"put": lambda self, scope, text, more: Sound.put(self, scope, ascii(text), more)}),
    (
        "unicode",
        "My sign",
        {"put": lambda self, scope, text, more: Sound.put(self, scope, text.replace("\\", ""), more)},
    ),
    ("unicode", "a query with", {"search": lambda self, scope, query: [] if '"' in query.text else self.of(scope)}),
    ("metadata", "does not come back", {"put": lambda self, scope, text, more: Sound.put(self, scope, text, {})}),
    ("metadata", "ignores `filters`", {"search": lambda self, scope, query: self.of(scope)}),
    (
        "repeated-write",
        "applied again",
        {"add": lambda self, scope, r: Run(operations=[self.put(scope, r.messages[0].content, {})])},
    ),
    ("update", "does not show an update", {"update": lambda self, scope, memory_id, text: None}),
    ("update", "from before an update", {"update": lambda self, scope, memory_id, text: self.put(scope, text, {})}),
    ("delete", "still returned", {"delete": lambda self, scope, memory_id: None}),
    ("delete", "another memory too", {"delete": lambda self, scope, memory_id: self.held.clear()}),
    ("delete", "KeyError", {"delete": lambda self, scope, memory_id: self.held.pop(memory_id)}),
    ("purge", "leaves memories behind", {"purge": lambda self, scope: None}),
    ("purge", "another user's memory", {"purge": lambda self, scope: self.held.clear()}),
    ("users", "leaves out a user", {"users": lambda self: []}),
    ("cleanup", "cleanup leaves 2", {"delete": lambda self, scope, memory_id: None}),
    ("cleanup", "cleanup leaves 2", {"purge": lambda self, scope: None, "capabilities": replace(CAN, container=True)}),
    ("errors", "`list` with the broken settings returns as if", {"list": quiet_list}),
    ("errors", "raises ZeroDivisionError", {"reach": lambda self: 1 / (not self.settings.options)}),
]

# `Sound` claims none of what these checks are about. The sandbox does, and has a fault for each.
SANDBOX_FAULTS = [
    ("update-metadata", "metadata-lost", "does not come back"),
    ("operators", "filter-compares-text", "wrong memories with `gt`"),
    ("operators", "nested-filter-ignored", "on a nested field"),
    ("agents", "agent-leak", "finds another's memory"),
    ("sessions", "session-leak", "finds another's memory"),
    ("teams", "team-leak", "another team's memory"),
    ("teams", "team-not-shared", "what a teammate wrote"),
    ("expiry", "expired-still-served", "after its `expires_in`"),
]
ON_THE_SANDBOX = {check for check, _, _ in SANDBOX_FAULTS}


@pytest.mark.parametrize(("check", "fault", "message"), SANDBOX_FAULTS)
def test_a_claim_that_does_not_hold_fails(check, fault, message):
    target = {"settle": "20ms", "isolates": ["agent", "session"]}
    assert applies(check, "sandbox", **target)
    with pytest.raises(AssertionError, match=message):
        applies(check, "sandbox", options={"fault": fault}, **target)


@pytest.mark.parametrize("check", [check for check in CHECKS if check not in ON_THE_SANDBOX])
def test_a_sound_adapter_passes(check):
    try:
        check_adapter(check, Sound, **SETTINGS)
    except unittest.SkipTest as skip:
        pytest.fail(f"skipped: {skip}")


@pytest.mark.parametrize(("check", "message", "methods"), BREAKAGES, ids=[f"{c}: {m}" for c, m, _ in BREAKAGES])
def test_a_broken_adapter_fails(check, message, methods):
    with pytest.raises(AssertionError) as raised:
        applies(check, type("Broken", (Sound,), methods), **SETTINGS)
    assert message in str(raised.value)
    assert STRANGERS.text not in str(raised.value)


def test_every_check_is_shown_to_fail():
    assert {check for check, _, _ in BREAKAGES} | ON_THE_SANDBOX == set(CHECKS)


class Retrying(EngramAdapter):
    def request(self, *call, **more):
        with suppress(ServiceError):
            return super().request(*call, **more)
        return super().request(*call, **more)


def flagging(**flags):
    class Flagging(EngramAdapter):
        def request(self, *call, **more):
            try:
                return super().request(*call, **more)
            except ServiceError as error:
                vars(error).update(flags)
                raise

    return Flagging


class Unchecked(EngramAdapter):
    def list(self, scope):
        return Listing(self.client.post(self.base_url).json().get("memories", []))


@pytest.mark.parametrize(
    ("adapter", "message"),
    [
        (Unchecked, "`list` that gets a 401 returns as if all were well"),
        (Retrying, "tries again"),
        (flagging(transient=False), "for a 429 needs `transient=True`"),
        (flagging(not_accepted=True), "may have been accepted"),
    ],
)
def test_an_http_adapter_must_report_bad_replies_as_they_are(serve, adapter, message):
    with pytest.raises(AssertionError, match=message):
        applies("errors", adapter, base_url=serve().url)


def test_a_capped_listing_that_says_so_passes():
    capped = {"list": lambda self, scope: Listing(self.of(scope)[:10], complete=len(self.of(scope)) < 10)}
    assert applies("paging", type("Capped", (Sound,), capped), **SETTINGS)


def test_a_failed_check_cleans_up_and_spares_a_strangers_memory():
    held = {STRANGERS.id: STRANGERS}

    class Leaky(Sound):
        def list(self, scope):
            self.held = held
            return Listing([*held.values()])

    with pytest.raises(AssertionError):
        applies("isolation", Leaky, **SETTINGS)
    assert held == {STRANGERS.id: STRANGERS}


def test_purge_is_not_called_unless_it_is_allowed():
    with pytest.raises(unittest.SkipTest, match="allow"):
        check_adapter("purge", Sound)


def test_a_service_that_is_down_is_no_pass():
    with pytest.raises(AssertionError, match="down"):
        applies("new-scope", Sound, options={"down": True})


@pytest.mark.parametrize(
    ("check", "keys", "message"),
    [
        ("pageing", {}, "Did you mean `paging`"),
        ("paging", {"baseurl": "x"}, "Did you mean `base_url`"),
        ("paging", {"many": 0}, "1 or more"),
    ],
)
def test_wrong_usage_is_refused(check, keys, message):
    with pytest.raises(UsageError, match=message):
        check_adapter(check, Sound, **keys)
