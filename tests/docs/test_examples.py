"""Every example in the README and under docs/ is validated, and those marked `<!-- run -->` are run.

A page's marked blocks run in order in a new `memcontract init` suite, or in an empty folder if they start with `init`.
Blocks that name a file, in a first-line comment or with `<!-- file: NAME -->`, are written there on the way.
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from memcontract.cli import cli, invoke
from tests.docs import commands, files
from tests.docs.pages import PAGES, SHELLS, anchors, blocks, inline_code, links, name_of

BLOCKS = [block for page in PAGES for block in blocks(page)]
CHECKS = {
    "yaml": files.check_yaml,
    "toml": files.check_toml,
    "python": files.check_python,
    "json": lambda text, name: json.loads(text),
    "jsonl": lambda text, name: [json.loads(line) for line in text.splitlines()],
}
PROSE = ("text", "csv", "diff", "markdown")


@pytest.mark.parametrize("block", [block for block in BLOCKS if block.language not in PROSE], ids=str)
def test_a_block_is_valid(block):
    if block.language in SHELLS:
        commands.check_script(commands.script_of(block))
    else:
        assert block.language in CHECKS, "give the block a language that is checked, or `text` for output"
        CHECKS[block.language](block.text, block.file)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_commands_in_prose_and_links_lead_somewhere(page):
    for code in inline_code(page):
        if code.startswith(("memcontract ", "pip install", "make ")):
            commands.check_script(code.replace("[", "").replace("]", "") if code[:4] == "memc" else code, in_prose=True)
    for link in map(urlsplit, links(page)):
        if not link.scheme:
            target = (page.parent / unquote(link.path)).resolve() if link.path else page
            assert target.exists(), f"there is no {link.path}"
            assert not link.fragment or link.fragment in anchors(target), f"there is no {link.geturl()}"


@pytest.fixture(scope="module")
def new_suite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new-suite")
    assert invoke(["init", str(folder)]) == 0
    return folder


@pytest.mark.parametrize("page", [p for p in PAGES if any(b.exit_code is not None for b in blocks(p))], ids=name_of)
def test_marked_blocks_run(page, new_suite, tmp_path):
    folder, place = tmp_path / "work", tmp_path / "place"
    first = next(block for block in blocks(page) if block.exit_code is not None)
    if commands.script_of(first).startswith("memcontract init"):
        folder.mkdir()
    else:
        shutil.copytree(new_suite, folder)
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for block in blocks(page):
        if block.file:
            (folder / block.file).parent.mkdir(parents=True, exist_ok=True)
            (folder / block.file).write_text(block.text, encoding="utf-8")
        if block.exit_code is None:
            continue
        script = f"trap 'pwd > \"{place}\"' EXIT\n{_stopping_early(commands.script_of(block))}"
        command = [sys.executable, "-c", block.text] if block.language == "python" else ["bash", "-c", script]
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600)
        assert done.returncode == block.exit_code, f"{block}\n{done.stdout}{done.stderr}"
        folder = Path(place.read_text().strip()) if place.exists() else folder


def _stopping_early(script):
    """A command before the last that fails must not pass for the exit code that the block expects."""
    *earlier, last = script.strip().splitlines()
    if last.startswith(("memcontract", "pytest")):
        return "\n".join(["set -e", "trap 'exit 99' ERR", *earlier, "trap - ERR", last])
    return f"set -e\n{script}"


@pytest.mark.parametrize("name", cli.list_commands(None))
def test_help_has_an_example_that_parses(name):
    epilog = cli.get_command(None, name).epilog
    assert f"memcontract {name}" in epilog
    commands.check_script(epilog)
