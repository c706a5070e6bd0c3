"""Every example in the README and under docs/ is validated, and those marked `<!-- run -->` are run.

A page's marked blocks run in order in a new `memcontract init` suite, or in an empty folder if they start with `init`.
The tutorial goes on in the README's folder.
"""

import json
import re
import shutil
from urllib.parse import unquote, urlsplit

import pytest

from memcontract.cli import cli, invoke
from tests.docs import commands, files
from tests.docs.following import follow
from tests.docs.pages import PAGES, ROOT, SHELLS, anchors, blocks, inline_code, links, name_of

BLOCKS = [block for page in PAGES for block in blocks(page)]
CHECKS = {
    "yaml": files.check_yaml,
    "toml": files.check_toml,
    "python": files.check_python,
    "json": lambda text, name: json.loads(text),
    "jsonl": lambda text, name: [json.loads(line) for line in text.splitlines()],
}
FIRST_STEPS = (ROOT / "README.md", ROOT / "docs" / "tutorial.md")
RUN_BY_THEMSELVES = [
    page for page in PAGES if page not in FIRST_STEPS and any(block.exit_code is not None for block in blocks(page))
]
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


@pytest.mark.parametrize("page", RUN_BY_THEMSELVES, ids=name_of)
def test_marked_blocks_run(page, new_suite, tmp_path):
    folder = tmp_path / "work"
    first = next(block for block in blocks(page) if block.exit_code is not None)
    if commands.script_of(first).startswith("memcontract init"):
        folder.mkdir()
    else:
        shutil.copytree(new_suite, folder)
    follow(page, folder)


def test_the_readme_and_then_the_tutorial_do_what_they_say(tmp_path):
    for page in FIRST_STEPS:
        follow(page, tmp_path)


def test_help_lists_every_command_under_a_job(project):
    shown = project.cli("--help").out
    assert "Block regressions:\n  baseline" in shown
    assert re.findall(r"^  ([a-z]+)  ", shown, re.M) == cli.list_commands(None)


@pytest.mark.parametrize("name", cli.list_commands(None))
def test_help_has_an_example_that_parses(name):
    epilog = cli.get_command(None, name).epilog
    assert f"memcontract {name}" in epilog
    commands.check_script(epilog)
