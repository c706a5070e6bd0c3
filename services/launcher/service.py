"""What every service has in common: a port, an installation, a process and a log."""

import fcntl
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, ClassVar

HOST = "127.0.0.1"
START_SECONDS = 300
STOP_SECONDS = 30


class ServiceError(Exception):
    """A problem to show as a message, with no traceback."""


def cache_folder() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "memcontract-services"


def base_port() -> int:
    return parse_port(os.environ.get("MEMCONTRACT_BASE_PORT") or "18400")


def parse_port(text: str) -> int:
    # Higher ports are handed to outgoing connections, which could take one while its service is down.
    if not (text.isdecimal() and 1024 <= int(text) <= 32760):
        raise ServiceError(f"{text!r} is not a usable port; choose one from 1024 to 32760")
    return int(text)


def run(*command: object, **options: Any) -> str:
    """Run a command quietly, and show the end of its output only if it fails."""
    words = [str(word) for word in command]
    done = subprocess.run(words, capture_output=True, text=True, check=False, **options)
    if done.returncode:
        raise ServiceError(f"{' '.join(words)} failed:\n{(done.stdout + done.stderr)[-3000:]}")
    return str(done.stdout)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield


def create_from_conda_forge(folder: Path, *packages: str) -> None:
    if shutil.which("micromamba") is None:
        raise ServiceError(
            f"{folder.name} is installed with micromamba, which is not on PATH; "
            "see https://mamba.readthedocs.io for how to install it"
        )
    channel = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--prefix", folder, *channel, *packages)


class Installation(ABC):
    name: ClassVar[str]
    packages: ClassVar[tuple[str, ...]]

    @abstractmethod
    def variable(self) -> tuple[str, str]:
        """What points a target at it: the end of a variable's name, and its value."""

    @property
    def home(self) -> Path:
        return cache_folder() / self.name

    def environment(self) -> Mapping[str, str]:
        return {**os.environ, "HF_HUB_DISABLE_TELEMETRY": "1"}

    def make_environment(self) -> None:
        run(sys.executable, "-m", "venv", self.home)

    def install(self) -> None:
        self.make_environment()
        pip = (self.home / "bin/python", "-m", "pip")
        run(*pip, "install", "--no-compile", *self.packages, env=self.environment())

    def is_installed(self) -> bool:
        receipt = self.home / "installed.txt"
        return receipt.exists() and receipt.read_text() == "\n".join(self.packages)

    def ensure_installed(self) -> None:
        with locked(self.home.with_suffix(".lock")):
            if not self.is_installed():
                print(f"installing {self.name} in {self.home}", file=sys.stderr)
                self.install()
                (self.home / "installed.txt").write_text("\n".join(self.packages))


class Service(Installation):
    port_offset: ClassVar[int]
    stop_signal: ClassVar[signal.Signals] = signal.SIGTERM

    def __init__(self, port: int | None = None) -> None:
        self.port = port or base_port() + self.port_offset
        self.pid_file = cache_folder() / "run" / f"{self.name}-{self.port}.pid"
        self.log_file = self.pid_file.with_suffix(".log")

    @abstractmethod
    def command(self) -> list[object]: ...

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def variable(self) -> tuple[str, str]:
        return f"{self.name}-url", self.url

    def needs(self) -> list["Service"]:
        return []

    def process_options(self) -> dict[str, Any]:
        return {"cwd": self.home, "env": self.environment()}

    def prepare(self) -> None:
        """Create what this instance needs, once the services that it depends on are up."""

    def is_ready(self) -> bool:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            direct.open(f"http://{HOST}:{self.port}/health", timeout=10).close()
        except OSError:
            return False
        return True

    def pid(self) -> int | None:
        """The running process. Its start time is compared too, since process ids are used again."""
        if not self.pid_file.exists():
            return None
        pid, _, started = self.pid_file.read_text().partition(" ")
        return int(pid) if started and _start_time(int(pid)) == started else None

    def start(self) -> None:
        for needed in self.needs():
            needed.start()
        self.ensure_installed()
        with locked(self.pid_file.with_suffix(".lock")):
            if self.pid() is None:
                self._spawn()
            deadline = time.monotonic() + START_SECONDS
            while not self.is_ready():
                if self.pid() is None or time.monotonic() > deadline:
                    self.stop()
                    log = self.log_file.read_text(errors="replace")[-3000:]
                    raise ServiceError(f"{self.name} did not start; {self.log_file} ends with:\n{log}")
                time.sleep(0.3)

    def stop(self) -> None:
        for sent in (self.stop_signal, signal.SIGKILL):
            if (pid := self.pid()) is None:
                break
            os.kill(pid, sent)
            deadline = time.monotonic() + STOP_SECONDS
            while self.pid() is not None and time.monotonic() < deadline:
                time.sleep(0.1)
        self.pid_file.unlink(missing_ok=True)

    def _spawn(self) -> None:
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((HOST, self.port))
            except OSError:
                raise ServiceError(
                    f"port {self.port}, for {self.name}, is taken; set MEMCONTRACT_BASE_PORT to move the services"
                ) from None
        self.prepare()
        with self.log_file.open("w") as log:
            process = subprocess.Popen(
                [str(word) for word in self.command()],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **self.process_options(),
            )
        self.pid_file.write_text(f"{process.pid} {_start_time(process.pid)}")


def _start_time(pid: int) -> str:
    """When a process began, or nothing if it has ended."""
    try:
        state, *fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return ""
    threads, started = fields[16], fields[18]
    return "" if state == "Z" and threads == "1" else started  # its other threads may still hold the port
