"""Follows a page as its reader would.

A block that names a file, in a first-line comment or with `<!-- file: NAME -->`, is written there. One that is marked
`<!-- run -->` or `<!-- run: exit 1 -->` is run. Each line of a block marked `<!-- output -->` must be in what the last
of those printed.
"""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from tests.docs.commands import script_of
from tests.docs.pages import blocks
from tests.support.project import Project

_NEEDS_A_SHELL = re.compile(r"[|&;<>$*`]|^(?!memcontract )")


def follow(page, folder):
    printed = ""
    for block in blocks(page):
        if block.file:
            (folder / block.file).parent.mkdir(parents=True, exist_ok=True)
            (folder / block.file).write_text(block.text, encoding="utf-8")
        if block.marker == "output":
            for line in block.text.splitlines():
                assert line.strip() in printed, f"{block}: this was not printed: {line}\n{printed}"
        if block.exit_code is None:
            continue
        lines = script_of(block).strip().splitlines()
        if any(map(_NEEDS_A_SHELL.search, lines)):
            code, printed, folder = _in_a_process(block, folder)
        else:
            code, printed = _in_this_process(lines, folder)
        assert code == block.exit_code, f"{block}\n{printed}"


def _in_this_process(lines, folder):
    """Starting Python anew would take most of each command's time."""
    for line in lines:
        result = Project(folder).cli(*shlex.split(line, comments=True)[1:])
        assert line is lines[-1] or result.code == 0, f"{line}\n{result.text}"
    return result.code, result.text


def _in_a_process(block, folder):
    """Also gives the folder in which the block ended."""
    place = folder / ".place"
    script = f"trap 'pwd > \"{place}\"' EXIT\n{_stopping_early(script_of(block))}"
    command = [sys.executable, "-c", block.text] if block.language == "python" else ["bash", "-c", script]
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600)
    return done.returncode, done.stdout + done.stderr, Path(place.read_text().strip()) if place.exists() else folder


def _stopping_early(script):
    """A command before the last that fails must not pass for the exit code that the block expects."""
    *earlier, last = script.strip().splitlines()
    if last.startswith(("memcontract", "pytest")):
        return "\n".join(["set -e", "trap 'exit 99' ERR", *earlier, "trap - ERR", last])
    return f"set -e\n{script}"
