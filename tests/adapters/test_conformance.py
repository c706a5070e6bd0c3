"""The adapters that need no real service pass the conformance kit, and their starter configs work."""

import unittest
from contextlib import ExitStack

import pytest

from memcontract.testing import CHECKS, check_adapter
from tests.support.project import Project
from tests.support.stand_ins.mem0_platform import Mem0StandIn
from tests.support.stand_ins.notes import OPTIONS, NotesStandIn
from tests.support.stand_ins.zep import ZepStandIn
from tests.support.wire import KEY

STAND_INS = {"mem0-platform": Mem0StandIn, "zep": ZepStandIn, "http": NotesStandIn}
UNCLAIMED = {
    "sandbox": {"repeated-write", "errors"},
    "engram": {
        "metadata",
        "repeated-write",
        "update",
        "update-metadata",
        "purge",
        "users",
        "operators",
        "teams",
        "expiry",
    },
    "mem0-platform": {"repeated-write", "teams", "expiry"},
    "zep": {"metadata", "update-metadata", "agents", "teams", "expiry"},
    "http": {
        "repeated-write",
        "purge",
        "users",
        "update-metadata",
        "operators",
        "agents",
        "sessions",
        "teams",
        "expiry",
    },
}
MORE_THAN_A_PAGE = {"sandbox": 120, "engram": 120, "mem0-platform": 210, "zep": 120, "http": 50}


@pytest.fixture
def url_of(serve):
    with ExitStack() as stack:
        yield (
            lambda name: (
                stack.enter_context(STAND_INS[name]().serving()) if name in STAND_INS else serve(api_key=KEY).url
            )
        )


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("adapter", UNCLAIMED)
def test_built_in_adapters_conform(adapter, check, url_of, monkeypatch):
    monkeypatch.setenv("RIGHT_KEY", KEY)
    monkeypatch.setenv("WRONG_KEY", "wrong-key")
    target = {"settle": "20ms", "allow": ["purge"], "options": OPTIONS if adapter == "http" else {}}
    if adapter != "sandbox":
        target |= {"base_url": url_of(adapter), "api_key_env": "RIGHT_KEY", "broken": {"api_key_env": "WRONG_KEY"}}
    try:
        check_adapter(check, adapter, many=MORE_THAN_A_PAGE[adapter], **target)
    except unittest.SkipTest:
        assert check in UNCLAIMED[adapter]
    else:
        assert check not in UNCLAIMED[adapter]


@pytest.mark.parametrize(
    ("adapter", "prefix"), [("engram", "ENGRAM"), ("mem0-platform", "MEM0"), ("zep", "ZEP"), ("http", "MEMORY")]
)
def test_the_starter_config_records_and_plays_back(adapter, prefix, url_of, serve, monkeypatch, tmp_path):
    monkeypatch.setenv(f"{prefix}_URL", serve().url if adapter == "http" else url_of(adapter))
    monkeypatch.setenv(f"{prefix}_API_KEY", KEY)
    project = Project(tmp_path)
    assert project.cli("init", "--adapter", adapter).code == 0
    project.edit("memcontract.toml", f'adapter = "{adapter}"', f'adapter = "{adapter}"\nsettle = "20ms"')
    recorded = project.run("privacy", "--target", adapter, "--record")
    assert recorded.code == 0, recorded.text
    assert (project.ledger(), KEY in project.everything_on_disk()) == ([], False)
    monkeypatch.delenv(f"{prefix}_API_KEY")
    played = project.run("privacy", "--target", adapter, "--wire")
    assert played.code == 0, played.text
