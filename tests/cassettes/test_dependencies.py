"""What shapes behaviour beside a case's requests also makes its cassette stale, unless that is an older one."""

import re

import pytest

from memcontract.engine.sources import cassette_store
from memcontract.suite.load import load_suite
from tests.support.project import SANDBOX

ADAPTER = """
from memcontract.adapters.sandbox import SandboxAdapter
from kept_beside import NOTHING

class Local(SandboxAdapter):
    pass
"""
CASE = """
steps:
  - seed: [Likes oolong]
  - restart: service
  - {search: oolong, within: 1s, relevant: [oolong], metrics: {mrr: {min: 0.5}}}
"""
EDITS = {
    "the file watched_adapter.py": ("watched_adapter.py", "pass", "pass\nraise SystemExit"),
    "the file kept_beside.py": ("kept_beside.py", "None", "0"),
    "the file pipeline.toml": ("pipeline.toml", "0", "0.001"),
    "the `metrics` of step 3": ("expectations/tea.yaml", "0.5", "0.9"),
    "the `restart` command": ("memcontract.toml", '"true"', '"exit 0"'),
}


@pytest.fixture
def recorded(project):
    project.write("watched_adapter.py", ADAPTER)
    project.write("kept_beside.py", "NOTHING = None")
    project.write("pipeline.toml", "run_seconds = 0")
    target = SANDBOX.replace('= "sandbox"', '= "watched_adapter:Local"')
    project.config(target + 'allow = ["restart"]\nrestart = "true"\noptions = {config = "pipeline.toml"}')
    project.case("tea", CASE)
    result = project.run("--record")
    assert result.code == 0, result.text
    return project


def unnoted(project):
    suite = load_suite(project.root)
    return cassette_store(suite, None).unnoted(suite.case("tea"))


@pytest.mark.parametrize("part", EDITS)
def test_an_edit_makes_the_cassette_stale(recorded, part):
    assert unnoted(recorded) == []
    recorded.edit(*EDITS[part])
    result = recorded.run()
    assert result.code == 3 and f"stale: {part} changed" in result.text


def test_an_older_cassette_stays_fresh_and_what_it_lacks_is_known(recorded):
    file = "cassettes/sandbox/tea.yaml"
    older = re.sub(r"depends_on:\n(  .*\n)+|checksum: .*\n", "", recorded.read(file))
    recorded.write(file, older.replace("version: 2", "version: 1"))
    assert recorded.run().code == 0
    assert sorted(unnoted(recorded)) == sorted(EDITS)
    assert recorded.run("--record").code == 0
    assert unnoted(recorded) == []
