"""Our side of a worker: starts the process, calls it from many threads, and sees that it ends."""

import itertools
import json
import os
import re
import signal
import subprocess
import tempfile
import threading
from collections.abc import Mapping
from concurrent.futures import Future, wait
from contextlib import suppress
from pathlib import Path
from typing import Any

from memcontract.base.credential_names import names_a_credential
from memcontract.base.errors import KeyRejected, Location, Problem, Raised, Refused, ServiceError, UsageError
from memcontract.base.hiding import Secret
from memcontract.base.secrets import SECRET_NAME, Secrets
from .detached import GUARD
from .launch import Launch
from .program import MARK

_PROGRAM = Path(__file__).with_name("program.py")
_TIME_TO_ANSWER = 0.5
_TIME_TO_EXIT = 3.0
_TIME_TO_RESTART = 15.0
"""Longer, because what the code saves as it exits is then under test."""
_LAST_OUTPUT = 1500
_SHORTEST_KEY = 12
"""Under a name that may also be a setting's, like `CACHE_KEY`."""
_SHORTEST_PASSWORD = 6


class CodeRaised(Raised):
    """The code under test raised an exception that is no sign of an outage. The message has its traceback."""


class Worker:
    """`host` names a class of this package, which the worker builds from `setup` and whose methods are called."""

    def __init__(
        self, host: str, setup: Any, *, python: str | None, root: Path, launch: Launch, secrets: Secrets, timeout: float
    ) -> None:
        """`timeout` is the time that the code has to load."""
        self._command = [launch.interpreter(python, root), str(_PROGRAM)]
        self._root, self._secrets, self._timeout = root.absolute(), secrets, timeout
        self._environment = {**os.environ, **launch.environment, "PYTHONUNBUFFERED": "1"}
        self._addresses = {name: value for name, value in launch.environment.items() if "://" in value}
        copied = launch.checkout and [str(launch.checkout.copy.resolve()), str(launch.checkout.original.resolve())]
        self._start = {"host": host, "setup": setup, "checkout": copied}
        self._note_keys(os.environ)
        self.deaths: list[str] = []
        """Why the process ended, for each time that it did so unasked. Whatever it held in memory went with it."""
        self.files: set[str] = set()
        """The project's files that the code has imported or read, by their paths from the suite's folder."""
        self._lock, self._closed = threading.Lock(), False
        self._process: _Process | None = None
        self.description: Any = None
        """What the host says of itself once it is built."""
        try:
            self._running()
        except ServiceError as error:
            raise UsageError(secrets.scrub(f"the target's code did not load: {error}")) from None

    def call(self, method: str, *arguments: Any, timeout: float | None = None) -> Any:
        """A call that outlasts `timeout` is cancelled or, if it cannot be, ends the process. Another one is started."""
        return self._value(self._running().ask(method, arguments, timeout))

    def restart(self) -> None:
        with self._lock:
            if self._process:
                self._process.stop(_TIME_TO_RESTART)
        self._running()

    def close(self) -> None:
        self._closed = True
        if self._process:
            self._process.stop()

    def _running(self) -> "_Process":
        with self._lock:
            if self._closed:
                raise ServiceError("the target's process has been closed", not_accepted=True)
            if self._process is None or self._process.ended:
                self._process = process = _Process(self._command, self._root, self._environment, self.deaths)
                try:
                    self.description = self._value(process.ask("start", [self._start], self._timeout))
                except BaseException:
                    process.stop(patience=0.0)
                    raise
            return self._process

    def _note_keys(self, environment: Mapping[str, str]) -> None:
        """The code may put any key of its own, or the address of its database, into an exception."""
        for name, value in environment.items():
            shortest = _SHORTEST_PASSWORD if names_a_credential(name) else _SHORTEST_KEY
            if SECRET_NAME.search(name) and len(value) >= shortest and not Path(value).is_absolute():
                self._secrets.add(value)
            elif login := re.search(r"://[^/@\s:]*:([^/\s]+)@", value):
                self._secrets.add(login[1])

    def _value(self, reply: Mapping[str, Any]) -> Any:
        self._note_keys(reply.get("environment", {}))
        for name, address in self._addresses.items():
            if not reply.get("environment", {}).get(name, address).startswith(address.rstrip("/")):
                cause = f"the code overwrote {name}, so its model calls would go elsewhere"
                remedy = "Let a variable that is already set win, as `load_dotenv()` does without `override`."
                raise UsageError([Problem(cause, remedy, key=("models", name))])
        self.files.update(reply.get("files", ()))
        for secret in reply.get("secrets", ()):
            self._secrets._note(Secret(**secret))  # noqa: SLF001
        if "error" in reply:
            raise self._error(**reply["error"])
        return reply["value"]

    def _error(self, kind: str, message: str = "", problems: Any = (), **details: Any) -> Exception:
        if kind == "UsageError":
            return UsageError(
                Problem(self._secrets.scrub(cause), remedy, Location(*place) if place else None, tuple(key))
                for cause, remedy, place, key in problems
            )
        if kind == "Refused":
            return Refused(message)
        known = {each.__name__: each for each in (CodeRaised, Raised, KeyRejected)}
        return known.get(kind, ServiceError)(message, **details)


class _Process:
    def __init__(self, command: list[str], root: Path, environment: Mapping[str, str], deaths: list[str]) -> None:
        self._deaths, self._numbers = deaths, itertools.count()
        self._waiting: dict[int, Future[Any]] = {}
        self._lock, self._writing = threading.Lock(), threading.Lock()
        self.ended: str | None = None
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        pipe = subprocess.PIPE
        try:
            self._child = subprocess.Popen(
                command, cwd=root, env=environment, stdin=pipe, stdout=pipe, stderr=self._output, start_new_session=True
            )
        except (OSError, ValueError) as error:
            self._output.close()
            raise ServiceError(f"the interpreter {command[0]} cannot start: {error}") from None
        self._guard = None
        if os.name == "posix":
            # A process apart, because the worker may be stuck where no thread of its own can run.
            guard = [*GUARD, str(self._child.pid)]
            quiet = subprocess.DEVNULL
            self._guard = subprocess.Popen(guard, stdin=pipe, stdout=quiet, stderr=quiet, start_new_session=True)
        self._stopping = False
        self._reader = threading.Thread(target=self._read_replies, daemon=True)
        self._watcher = threading.Thread(target=self._await_exit, daemon=True)
        self._reader.start()
        self._watcher.start()

    def ask(self, method: str, arguments: Any, timeout: float | None) -> Any:
        number, reply = self._send(method, arguments)
        if wait([reply], timeout).done:
            return reply.result()
        _, place = self._send("abandon", [number])
        wait([reply, place], _TIME_TO_ANSWER)
        where = place.result().get("value") if place.done() and not place.exception() else None
        cause = f"the code gave no answer in {timeout:g} s (`run_timeout`)"
        cause += f", and was at:\n{where}" if where else ""
        if not reply.done():
            self._end(f"the target's process was ended, because {cause}")
            self._kill()
        raise ServiceError(cause)

    def stop(self, patience: float = _TIME_TO_EXIT) -> None:
        """The code has `patience` to close its files, as it would when a server shuts down."""
        self._stopping = True
        if patience and not self.ended:
            threading.Thread(target=self._write, args=[{"method": "exit"}], daemon=True).start()
            self._watcher.join(patience)
        self._kill()

    def _send(self, method: str, arguments: Any) -> tuple[int, Future[Any]]:
        number = next(self._numbers)
        reply: Future[Any] = Future()
        with self._lock:
            if self.ended:
                raise ServiceError(self.ended, not_accepted=True)
            self._waiting[number] = reply
        self._write({"id": number, "method": method, "arguments": arguments})
        return number, reply

    def _write(self, request: Mapping[str, Any]) -> None:
        line = json.dumps(request, default=str).encode() + b"\n"
        assert self._child.stdin
        with self._writing, suppress(OSError, ValueError):  # if the process has ended, the watcher says why
            self._child.stdin.write(line)
            self._child.stdin.flush()

    def _read_replies(self) -> None:
        assert self._child.stdout
        with self._child.stdout as lines:
            for line in lines:
                _, marked, text = line.partition(MARK)  # the interpreter may print before our program starts
                if marked and text.endswith(b"\n"):
                    reply = json.loads(text)
                    with self._lock:
                        if waiting := self._waiting.pop(reply["id"], None):
                            waiting.set_result(reply)

    def _await_exit(self) -> None:
        code = self._child.wait()
        if self._guard:  # it now ends whatever the code started
            self._guard.communicate()
        self._reader.join(_TIME_TO_ANSWER)
        with self._output as output:
            output.seek(max(0, output.seek(0, os.SEEK_END) - _LAST_OUTPUT))
            printed = output.read().decode("utf-8", "replace").strip()
        how = f"exited with {code}" if code >= 0 else f"was killed ({signal.strsignal(-code)})"
        self._end(f"the target's process {how}" + (f". It last printed:\n{printed}" if printed else ""))
        with self._writing, suppress(OSError):
            assert self._child.stdin
            self._child.stdin.close()

    def _end(self, why: str) -> None:
        with self._lock:
            if not self.ended and not self._stopping:
                self._deaths.append(why)
            self.ended = self.ended or why
            while self._waiting:
                self._waiting.popitem()[1].set_exception(ServiceError(self.ended))

    def _kill(self) -> None:
        self._child.kill()
        self._watcher.join()
