"""services/manage, with a stand-in for a service's program. tests/live starts the real ones."""

import os
import socket
import subprocess
import sys

import pytest

from tests.support.own_suite import ROOT


@pytest.fixture
def launcher(monkeypatch, tmp_path):
    monkeypatch.syspath_prepend(ROOT / "services")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    from launcher import service

    return service


@pytest.fixture
def stand_in(launcher):
    class StandIn(launcher.Service):
        name, port_offset, packages = "stand-in", 0, ()
        arguments = ("-m", "http.server", "--bind", "127.0.0.1")

        def install(self):
            self.home.mkdir()
            (self.home / "health").touch()

        def command(self):
            return [sys.executable, *self.arguments, self.port]

    with socket.create_server(("127.0.0.1", 0)) as free:
        service = StandIn(free.getsockname()[1])
    yield service
    service.stop()


def manage(*arguments, **environment):
    command = [sys.executable, ROOT / "services/manage", *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


def test_starting_twice_gives_one_process_and_stopping_ends_it(stand_in):
    stand_in.start()
    first = stand_in.pid()
    stand_in.start()
    assert stand_in.is_ready() and stand_in.pid() == first
    stand_in.stop()
    assert not stand_in.is_ready()


def test_a_process_that_inherited_an_old_id_is_left_alone(stand_in):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as bystander:
        stand_in.pid_file.parent.mkdir(parents=True)
        stand_in.pid_file.write_text(f"{bystander.pid} 1")
        stand_in.stop()
        bystander.communicate(b"\n")
    assert bystander.returncode == 0


def test_a_crash_shows_the_log(launcher, stand_in):
    stand_in.arguments = ("-c", "raise SystemExit('no such model')")
    with pytest.raises(launcher.ServiceError, match="no such model"):
        stand_in.start()


def test_a_taken_port_is_not_mistaken_for_the_service(launcher, stand_in):
    with socket.create_server(("127.0.0.1", stand_in.port)), pytest.raises(launcher.ServiceError, match="is taken"):
        stand_in.start()


def test_a_missing_micromamba_is_named(launcher, monkeypatch):
    from launcher.postgres import Postgres

    monkeypatch.setenv("PATH", "")
    with pytest.raises(launcher.ServiceError, match="micromamba"):
        Postgres().install()


def test_env_follows_the_base_port():
    printed = manage("env", "hindsight-chat", MEMCONTRACT_BASE_PORT="19000").stdout
    assert printed == "export MEMCONTRACT_HINDSIGHT_CHAT_URL=http://127.0.0.1:19004\n"


@pytest.mark.parametrize(("name", "message"), [("postgress", "choose from"), ("chat@80", "1024"), ("chat@", "1024")])
def test_a_bad_name_or_port(name, message):
    done = manage("start", name)
    assert done.returncode == 1 and message in done.stderr and "Traceback" not in done.stderr
