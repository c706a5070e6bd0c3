"""The `mcp` adapter on MCP's reference memory server over stdio, and on Hindsight over HTTP."""

import tomllib
from pathlib import Path

import pytest

from memcontract.testing import CHECKS
from tests.support.conformance import applies
from tests.support.installed import installed
from tests.support.own_suite import ROOT
from tests.support.project import Project
from tests.support.recipes import target_of

pytestmark = pytest.mark.live

ALWAYS = {"new-scope", "round-trip", "isolation", "limit", "unicode", "delete", "cleanup", "errors"}


@pytest.fixture(scope="module")
def program():
    return installed("mcp-memory")


def test_the_kit_passes_on_the_reference_server(program):
    target = target_of("mcp")
    broken = {"options": target["options"] | {"command": [f"{program}-missing"]}}
    target["options"] |= {"command": [program]}
    assert {check for check in CHECKS if applies(check, "mcp", broken=broken, **target)} >= ALWAYS | {"paging"}


def test_the_kit_passes_on_hindsight(hindsight_url):
    example = tomllib.loads((ROOT / "examples/mcp-hindsight/memcontract.toml").read_text(encoding="utf-8"))
    target = example["targets"]["hindsight-over-mcp"] | {"base_url": hindsight_url}
    target["broken"] = {"base_url": f"{hindsight_url}/nowhere"}
    assert {check for check in CHECKS if applies(check, **target)} >= ALWAYS | {"update", "purge"}


def test_the_starter_config_passes_doctor_and_leaves_the_servers_own_file_alone(program, tmp_path):
    project = Project(tmp_path)
    assert project.cli("init", "--adapter", "mcp").code == 0
    project.edit("memcontract.toml", '"npx", "-y", "@modelcontextprotocol/server-memory"', f'"{program}"')
    result = project.cli("doctor", "--target", "mcp")
    assert (result.code, "memory-server" in result.text) == (0, True), result.text
    assert not [*Path(program).resolve().parent.glob("memory.json*")]
