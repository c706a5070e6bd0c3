"""The scopes that may still hold something: one file for each, so that no crash and no other run can lose one."""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import Field, ValidationError

from memcontract.adapters.base import Scope
from memcontract.base.errors import Location, NoVerdict, UsageError
from memcontract.base.files import WriteError, read_text, state_folder, write_atomic
from memcontract.model.base import FORMAT_VERSION, Record, digest


class Entry(Record):
    version: int = FORMAT_VERSION
    target: str
    address: str
    user_id: str
    group: str | None = None
    properties: dict[str, str] = Field(default_factory=dict)
    agent_id: str | None = None
    session_id: str | None = None
    team_id: str | None = None
    created: tuple[str, ...] = ()
    """The memories that the service reported as created by the scope's writes, or listed under its name."""
    not_ours: tuple[str, ...] = ()
    """Memories that turned up in the scope's reads and belong elsewhere."""
    open_writes: dict[str, str | None] = Field(default_factory=dict)
    """Writes that were not seen to end, each with its run's id if it got one."""
    written: float = Field(default_factory=time.time)

    @property
    def scope(self) -> Scope:
        return Scope(self.user_id, self.group, self.properties, self.agent_id, self.session_id, self.team_id)


class Ledger:
    """A process holds a lock named for its entries while it lives, which is how `sweep` knows to keep off them."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._folder = root / ".memcontract" / "ledger"
        self._holder = os.urandom(8).hex()
        self._alive: FileLock | None = None
        self._lock = threading.Lock()

    def save(self, entry: Entry) -> None:
        try:
            self._announce()
            write_atomic(self._path(entry), entry.model_dump_json(indent=1) + "\n")
        except (WriteError, OSError) as error:
            raise NoVerdict(f"the ledger cannot be kept, so nothing more is sent: {error}") from None

    def remove(self, entry: Entry) -> None:
        self._path(entry).unlink(missing_ok=True)

    def close(self) -> None:
        if self._alive:
            self._alive.release()
            self._lock_path(self._holder).unlink(missing_ok=True)
            self._alive = None

    def files(self) -> list[Path]:
        return sorted(self._folder.glob("*.json"))

    def own_files(self) -> list[Path]:
        return sorted(self._folder.glob(f"{self._holder}-*.json"))

    def read(self, path: Path) -> Entry:
        name = path.relative_to(self._root).as_posix()
        try:
            return Entry.model_validate_json(read_text(path, name))
        except ValidationError:
            raise UsageError(
                "this ledger entry is damaged", "Empty its scope, then remove it.", Location(name)
            ) from None

    @contextmanager
    def claim(self, path: Path) -> Iterator[bool]:
        """True, while holding off other sweeps, if the run that wrote this entry is over."""
        lock = FileLock(self._lock_path(path.name.partition("-")[0]), timeout=0, thread_local=False)
        try:
            lock.acquire()
        except Timeout:
            yield False
            return
        try:
            yield True
        finally:
            lock.release()
            with suppress(OSError):
                Path(lock.lock_file).unlink()

    def _announce(self) -> None:
        with self._lock:
            if self._alive is None:
                state_folder(self._root)
                self._folder.mkdir(exist_ok=True)
                lock = FileLock(self._lock_path(self._holder), thread_local=False)
                lock.acquire()
                self._alive = lock

    def _path(self, entry: Entry) -> Path:
        scope = [entry.target, entry.user_id, entry.agent_id, entry.session_id, entry.team_id]
        return self._folder / f"{self._holder}-{digest(scope)}.json"

    def _lock_path(self, holder: str) -> Path:
        return self._folder / f"{holder}.lock"
