"""The commands that the report offers to copy are run in a shell, as they come from the clipboard."""

import functools
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.live


@functools.cache
def in_shell(command, suite):
    """In a copy of the suite. Both widths should give the same command, which then runs only once."""
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    with tempfile.TemporaryDirectory() as parent:
        folder = shutil.copytree(suite, Path(parent, "suite"))
        return subprocess.run(["sh", "-c", command], cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("name", "case", "code", "output"),
    [
        ("failure", "press-bed", 1, "FAILED: 1 failed (target sandbox, live"),
        ("odd_names", "$(case)", 1, "FAILED: 1 failed (target sandbox, replayed"),
        ("odd_names", "unrecorded", 0, "PASSED: 1 passed (target sandbox, live, recorded"),
        ("odd_names", None, 0, "PASSED: 1 passed (target sandbox, live, recorded"),
        ("regression", "press-bed", 1, "(1 broken; target sandbox against its baseline"),
        ("promotion", "press-bed", 1, "(1 broken; target next against production"),
        ("explored", "found/", 1, "Wrote expectations/found/"),
    ],
)
def test_a_copied_command_does_what_it_says(show, built, expect, name, case, code, output):
    page = show(name, "#overview")
    if case:
        page.locator(".list .entry", has_text=case).first.click()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    command = page.evaluate("navigator.clipboard.readText()")
    done = in_shell(command, built(name).root)
    assert (done.returncode, output in done.stdout) == (code, True), f"{command}\n{done.stdout}{done.stderr}"
