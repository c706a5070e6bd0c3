import re
import socket

import pytest

from memcontract.sandbox.store import Item, Owner, Write
from tests.support.wire import KEY


@pytest.fixture
def doctor(project, serve, monkeypatch):
    """Runs `doctor` on a served sandbox, and gives the result, each check's state, and what the service holds."""
    monkeypatch.setenv("THE_KEY", KEY)

    def run(*arguments, settings=None, more="", url=None, before=lambda service: None):
        server = serve(settings, api_key=KEY)
        before(server.service)
        target = f'adapter = "engram"\nbase_url = "{url or server.url}"\napi_key_env = "THE_KEY"\nsettle = "20ms"'
        project.config(f"[targets.staging]\n{target}\n{more}")
        result = project.cli("doctor", *arguments)
        states = {
            name: state for state, name in re.findall(r"^  ([a-z]+) {2,}(\S+(?: \S+)?)(?:  |$)", result.out, re.M)
        }
        return result, states, [memory.text for memory in server.service.memories()]

    return run


def test_a_sound_target(doctor, project):
    result, states, held = doctor(more='identity = "echo v42"')
    assert states == dict.fromkeys(["identity", "address", "key", "round trip", "cleanup"], "ok")
    assert (result.code, held, project.ledger()) == (0, [], [])
    assert "v42" in result.out
    assert re.search(r"Has: +list, seed, delete, .*topics", result.out)
    assert re.search(r"Lacks: update, purge, .*a limit over 100", result.out)


def test_it_names_the_cases_that_would_not_run(doctor, project):
    project.case("runs", "steps: [{list: all, results: 0}]")
    project.case("filtered", "steps: [{search: ink, filters: {a: b}, results: 0}]")
    project.case("declared", "targets: {staging: {skip: not yet}}\nsteps: [{list: all, results: 0}]")
    project.case("mistyped", "stepz: []")
    result, _, _ = doctor()
    assert result.code == 0
    assert result.out.endswith(
        "1 of 4 cases would run.\n"
        "  declared: not yet (declared in the case)\n"
        "  filtered: the adapter `engram` lacks filters\n"
        "  mistyped: its files cannot be read; `memcontract lint` says why\n"
    )


def test_a_wrong_key(doctor, monkeypatch):
    monkeypatch.setenv("THE_KEY", "another-key-123")
    result, states, _ = doctor()
    assert (result.code, states) == (3, {"address": "ok", "key": "error"})
    assert "another-key-123" not in result.text


def test_a_key_that_is_not_set(doctor, monkeypatch):
    monkeypatch.delenv("THE_KEY")
    result, states, _ = doctor()
    assert (result.code, states, "THE_KEY is not set" in result.err) == (2, {}, True)


def test_an_address_where_nothing_listens(doctor):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        result, states, _ = doctor(url=f"http://127.0.0.1:{unused.getsockname()[1]}", more='run_timeout = "100ms"')
    assert (result.code, states, "cannot reach" in result.out) == (3, {"address": "error"}, True)


def test_a_failing_identity_command(doctor):
    result, states, _ = doctor(more='identity = "false"')
    assert (result.code, states["identity"]) == (3, "error")


@pytest.mark.parametrize(
    ("fault", "words"),
    [("run-failed", "run-failed, at the write"), ("stored-not-searchable", "missing, at the search")],
)
def test_a_round_trip_that_does_not_come_back(doctor, fault, words):
    result, states, held = doctor(settings={"fault": fault})
    assert (result.code, states["round trip"], held) == (1, "failed", [])
    assert words in result.out


def test_an_add_that_stores_nothing_is_no_pass_and_a_seed_shows_what_does_work(doctor):
    result, states, held = doctor(settings={"fault": "silent-empty"})
    assert (result.code, states["round trip"], states["cleanup"], held) == (3, "error", "ok", [])
    assert "a seed is found" in result.out


def test_a_leak_fails_and_is_neither_shown_nor_deleted(doctor):
    secret = "My cat is called Customersecret."
    result, states, held = doctor(
        settings={"fault": "cross-scope-leak"},
        before=lambda service: service.submit(Write(Owner("customer"), items=[Item(secret)])),
    )
    assert (result.code, states["round trip"], held) == (1, "failed", [secret])
    assert "Customersecret" not in result.text


def test_a_cleanup_that_leaves_something(doctor, project, monkeypatch):
    monkeypatch.setattr("memcontract.adapters.engram.EngramAdapter.delete", lambda *call: None)
    result, states, held = doctor()
    assert (result.code, states["cleanup"], len(project.ledger())) == (3, "error", 1)
    assert held


def test_the_conformance_kit_can_be_added(doctor):
    result, states, held = doctor("--conformance")
    assert (result.code, states["kit: paging"], states["kit: update"], held) == (0, "ok", "skipped", [])
