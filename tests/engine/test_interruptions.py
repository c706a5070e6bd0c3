"""Signals, kill -9, a full disk, and two runs in one folder."""

import errno
import json
import os
import signal
import subprocess
import sys
import threading
import time

import pytest

from memcontract.sandbox.store import Item, Owner, Write
from tests.support.proxy import Reply


class Paused:
    """A real `memcontract run`, held at a chosen call, after the service has dealt with it."""

    def __init__(self, remote, pause_at, *arguments):
        self.reached, self.go_on = threading.Event(), threading.Event()

        def rule(call):
            reply = call.forward()
            if not self.reached.is_set() and pause_at(call):
                self.reached.set()
                self.go_on.wait(60)
            return reply

        remote.proxy.rule = rule
        command = [sys.executable, "-m", "memcontract", "run", "--concurrency", "1", *arguments]
        self.process = subprocess.Popen(
            command, cwd=remote.project.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )

    def __enter__(self):
        assert self.reached.wait(60)
        return self

    def end(self, number=None):
        if number:
            self.process.send_signal(number)
        else:
            self.go_on.set()
        self.output = self.process.communicate(timeout=50)[0]
        self.go_on.set()
        return self.process.returncode

    def __exit__(self, *exception):
        self.process.kill()
        self.go_on.set()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_cleans_up_keeps_the_results_so_far_and_never_exits_0(remote, number):
    remote.target(run_timeout="10m")
    for case_id in ("bees", "zebra"):
        remote.project.case(case_id, "steps: [{add: a}]", a="I keep bees.")
    with Paused(remote, lambda call: call.kind == "search", "--record", "--json", "out.json") as run:
        assert run.end(number) == 3
    record = json.loads(remote.project.read("out.json"))
    assert [case["outcome"] for case in record["cases"]] == ["passed", "error", "error"]
    assert "Traceback" not in run.output
    assert remote.held() == remote.project.ledger() == []
    assert sorted(path.name for path in (remote.project.root / "cassettes/t").iterdir()) == [
        "bees.http.yaml",
        "bees.yaml",
    ]


@pytest.mark.parametrize("kind", ["add", "poll", "search", "delete"])
def test_after_kill_9_sweep_leaves_nothing(remote, kind):
    remote.plant_stranger()
    remote.project.write("transcripts/tea.yaml", "conversations: {tea: [user: I like oolong. I keep bees.]}")
    with Paused(remote, lambda call: call.kind == kind, "--record") as run:
        run.end(signal.SIGKILL)
    assert len(remote.held()) > 1
    assert remote.project.cli("sweep").code == 0
    assert len(remote.held()) == 1
    assert not (remote.project.root / "cassettes").exists()
    # A write that never got its run id is watched until a run could no longer be going.
    assert len(remote.project.ledger()) == (kind == "add")
    remote.target(run_timeout="500ms", settle="0s")
    time.sleep(0.5 * (kind == "add"))
    remote.project.cli("sweep")
    assert remote.project.ledger() == []


def test_sweep_and_a_second_run_keep_off_a_run_that_is_still_going(remote):
    with Paused(remote, lambda call: call.kind == "search", "--record") as run:
        assert "still going" in remote.project.cli("sweep").out
        assert remote.project.run("--record").code == 0
        assert (len(remote.held()), len(remote.project.ledger())) == (1, 1)
        assert run.end() == 0
    assert remote.held() == remote.project.ledger() == []
    assert remote.project.run("--wire").code == 0


def test_a_buffered_write_that_lands_later_is_swept(remote):
    remote.behave(buffer={"groups": ["slow"], "adds": 2})
    remote.project.write("expectations/tea.yaml", "scope: {group: slow}\nsteps: [{add: tea, status: in_buffer}]")
    assert remote.project.run("--live").code == 0
    assert "may still land" in remote.project.cli("sweep").out
    add = next(call for call in remote.proxy.calls if call.kind == "add")
    add.forward()
    assert remote.held()
    assert remote.project.cli("sweep").code == 0
    assert remote.held() == remote.project.ledger() == []


def test_sweep_does_not_empty_a_scope_at_another_address(remote, quick_retries):
    remote.proxy.on("delete", lambda call: Reply(500))
    assert "may still have memories" in remote.project.run("--live").text
    remote.target(url=remote.server.url)
    result = remote.project.cli("sweep")
    assert (result.code, len(remote.held()), len(remote.project.ledger())) == (3, 1, 1)
    assert "now points at" in result.out


def test_older_than_needs_no_ledger_and_takes_only_our_old_users(project, monkeypatch):
    from memcontract.adapters import sandbox
    from memcontract.sandbox.service import Service
    from memcontract.sandbox.settings import SandboxSettings

    service = Service(SandboxSettings())
    monkeypatch.setattr(sandbox, "Service", lambda settings: service)
    old, young = (f"memcontract-c-{int(time.time()) - age:08x}{'a' * 12}" for age in (7200, 60))
    for user in (old, young, "memcontract-fan", "customer"):
        service.submit(Write(Owner(user), items=[Item("I row.")]))
    assert project.cli("sweep", "--older-than", "1h").code == 0
    assert {memory.owner.user for memory in service.memories()} == {young, "memcontract-fan", "customer"}


def fill_the_disk(monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)


def test_on_a_full_disk_nothing_is_written_to_the_service(remote, monkeypatch):
    fill_the_disk(monkeypatch)
    result = remote.project.cli("run", "--live")
    assert (result.code, remote.proxy.count("add")) == (3, 0)
    assert "No space left" in result.text


def test_on_a_full_disk_the_old_cassette_stays_whole(project, monkeypatch):
    project.case("c", "steps: [{add: a}]", a="I row.")
    project.cli("run", "--record")
    before = project.read("cassettes/sandbox/c.yaml")
    project.edit("transcripts/c.yaml", "row", "sail")
    fill_the_disk(monkeypatch)
    assert project.cli("run", "--record").code == 3
    assert [path.read_text() for path in (project.root / "cassettes/sandbox").iterdir()] == [before]


def test_an_interrupted_write_that_listings_may_not_show_yet_stays_in_the_ledger(remote):
    remote.target(settle="10m")
    with Paused(remote, lambda call: call.kind == "poll", "--live") as run:
        remote.proxy.on("poll", lambda call: Reply(200, {"run_id": "r", "status": "completed"}))
        assert run.end(signal.SIGTERM) == 3
    assert (len(remote.project.ledger()), "sweep" in run.output) == (1, True)
