"""The commands in a target's config: `identity` and `restart`."""

import os
import signal
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from memcontract.base.errors import NoVerdict
from .clock import Clock

_MOST_OUTPUT = 10_000


def run_command(setting: str, command: str | tuple[str, ...], root: Path, timeout: float, clock: Clock) -> str:
    """What it printed. Text goes to the shell as the user wrote it, and a list is run without one."""
    # Files, not pipes: a restarted server inherits them, and would keep a pipe open for good.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        try:
            process = subprocess.Popen(
                command,
                shell=isinstance(command, str),
                cwd=root,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )
        except (OSError, ValueError, IndexError) as error:
            raise NoVerdict(f"the `{setting}` command cannot start: {error}") from None
        try:
            ends = time.monotonic() + timeout
            while process.poll() is None:
                if time.monotonic() > ends:
                    raise NoVerdict(f"the `{setting}` command did not end within `run_timeout`")
                clock.sleep(0.02)
        finally:
            _end(process)
        out.seek(0)
        err.seek(0)
        printed, complaint = (file.read(_MOST_OUTPUT).decode("utf-8", "replace").strip() for file in (out, err))
    if process.returncode:
        last_line = complaint.rpartition("\n")[2]
        raise NoVerdict(f"the `{setting}` command exited with {process.returncode}: {last_line}".removesuffix(": "))
    return printed


def _end(process: subprocess.Popen[bytes]) -> None:
    if process.poll() is None:
        with suppress(OSError, AttributeError):  # Windows has no process groups
            os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
