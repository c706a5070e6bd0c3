"""Adapters that users write, and what cleanup may do on services that say little."""

import sys
import textwrap

import pytest

from memcontract.replay.scope_ids import ScopeIds, made_at, new_token

BASE = """
import threading
from memcontract import Adapter, Capabilities, Listing, Memory, Run

STORE, DELETED, FREE = {}, [], threading.Event()

class Base(Adapter):
    capabilities = Capabilities(consistent_reads=True, blocking_writes=True)
    names_owner = True

    def add(self, scope, request):
        STORE[f"id{len(STORE)}"] = scope.user_id, request.messages[0].content
        return Run()

    def sees(self, scope, user):
        return user == scope.user_id

    def list(self, scope):
        owner = scope.user_id if self.names_owner else None
        return Listing([Memory(id=k, text=t, owner=owner) for k, (u, t) in list(STORE.items()) if self.sees(scope, u)])

    def search(self, scope, query):
        return self.list(scope).memories

    def delete(self, scope, memory_id):
        DELETED.append(STORE.pop(memory_id)[1])

class Mine(Base):
"""


@pytest.fixture
def custom(project, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))

    def write(body="pass", extra=""):
        project.write("my_memory.py", BASE + textwrap.indent(textwrap.dedent(body), "    "))
        project.config(f'[targets.t]\nadapter = "my_memory:Mine"\nsettle = "50ms"\n{extra}')
        project.case("bees", "steps: [{add: a}, {search: bees, must_include: bees}]", a="I keep bees.")

    yield write
    if module := sys.modules.pop("my_memory", None):
        module.FREE.set()


def test_an_adapter_beside_the_config_runs_and_its_cassettes_replay_without_importing_it(project, custom):
    custom()
    assert project.run("--record").code == 0
    assert sys.modules["my_memory"].STORE == {}
    del sys.modules["my_memory"]
    assert (project.run().code, "my_memory" in sys.modules) == (0, False)


def test_an_adapter_is_found_by_its_entry_point(project, custom, monkeypatch):
    custom()
    project.write("mine-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: mine\nVersion: 1\n")
    project.write("mine-1.dist-info/entry_points.txt", "[memcontract.adapters]\nmine = my_memory:Mine\n")
    monkeypatch.syspath_prepend(project.root)
    project.edit("memcontract.toml", "my_memory:Mine", "mine")
    assert project.run("--live").code == 0


@pytest.mark.parametrize(
    ("name", "hint"), [("hindsigt", "`hindsight`"), ("nowhere:X", "nowhere"), ("os:path", "subclass")]
)
def test_a_wrong_adapter_name_is_a_usage_error(project, custom, name, hint):
    custom()
    project.edit("memcontract.toml", "my_memory:Mine", name)
    result = project.run("--live")
    assert result.code == 2
    assert hint in result.err


@pytest.mark.parametrize("body", ["raise KeyError('x')", "raise SystemExit", "return None", "return ['text']"])
def test_a_crash_is_one_cases_error(project, custom, body):
    custom(f"def search(self, scope, query):\n    {body}")
    project.case("other", "steps: [{add: a, operations: {create: 1}}]", a="I row.")
    result = project.run("--live", "--concurrency", 1)
    assert (result.code, [case["outcome"] for case in result.record["cases"]]) == (3, ["error", "passed"])


def test_a_library_call_that_blocks_is_a_stuck_run(project, custom):
    custom("def add(self, scope, request):\n    FREE.wait()", 'run_timeout = "200ms"')
    assert project.run("--live").findings == [("run-stuck", 1)]
    assert len(project.ledger()) == 1


def test_memories_of_no_known_owner_are_reported_and_never_deleted(project, custom):
    custom("names_owner = False")
    result = project.run("--live")
    assert (result.code, sys.modules["my_memory"].DELETED) == (0, [])
    assert "does not say whose" in result.text


def test_what_a_new_scope_already_shows_is_a_strangers_whatever_the_adapter_says(project, custom):
    custom("STORE['theirs'] = 'customer', 'My pin is 7731.'\ndef sees(self, scope, user):\n    return True")
    result = project.run("--record")
    assert {kind for kind, _ in result.findings} == {"leak"}
    assert sys.modules["my_memory"].DELETED == ["I keep bees."]
    assert "7731" not in result.text + project.read("record.json") + project.read("cassettes/t/bees.yaml")


def test_cleanup_ends_when_deletes_make_no_progress(project, custom):
    custom("def delete(self, scope, memory_id):\n    pass")
    assert "still listed" in project.run("--live").text
    assert len(project.ledger()) == 1


def test_a_lacking_capability_is_a_named_skip_that_replays(project, custom):
    custom()
    project.case("seeded", "steps: [{seed: [I row.]}, {search: row, retrieval: bm25}]")
    result = project.run("--record")
    assert result.code == project.run().code == 3
    assert "lacks `seed`, bm25 retrieval" in result.record["cases"][1]["reason"]
    assert project.run("--allow-skips").code == 0
    assert project.run("seeded", "--allow-skips").code == 3


def test_times_are_dropped_with_a_warning_unless_a_date_needs_them(project, custom):
    custom()
    project.write("transcripts/bees.yaml", "conversations: {a: {at: 2026-03-10, messages: [user: I keep bees.]}}")
    result = project.run("--record")
    assert (result.code, "`at` was dropped" in result.text) == (0, True)
    project.edit("expectations/bees.yaml", "must_include: bees", "must_include: {date: 2026-03-10}")
    assert project.run().case["outcome"] == project.run("--live").case["outcome"] == "skipped"


def test_user_ids_are_safe_distinct_and_dated():
    ids = ScopeIds("Café/№ 1", new_token())
    names = [ids.id_of("user", name) for name in ("user", "ana", "Ana", "安娜", "波")]
    assert len({name.casefold() for name in names}) == 5
    assert all(name.isascii() and name.replace("-", "").isalnum() and made_at(name) for name in names)
    assert made_at("memcontract-admin") is made_at("customer-0123456789abcdef0123") is None
