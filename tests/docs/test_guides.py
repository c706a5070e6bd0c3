"""The guides' own files and commands, taken from their pages and run."""

import shlex
import sys

from memcontract.sandbox.server import serving
from tests.docs.pages import ROOT, blocks
from tests.support.project import Project
from tests.support.stand_ins.mem0_platform import Mem0StandIn
from tests.support.stand_ins.notes import NotesStandIn
from tests.support.wire import KEY


class Guide:
    def __init__(self, name, folder):
        self.blocks = blocks(ROOT / "docs" / f"{name}.md")
        self.commands = [line for block in self.blocks if block.language == "sh" for line in block.text.splitlines()]
        self.project = Project(folder)

    def text(self, language):
        return next(block.text for block in self.blocks if block.language == language)

    def append(self, file, text):
        self.project.write(file, f"{self.project.read(file)}\n{text}")

    def run(self, command, code=0):
        result = self.project.cli(*shlex.split(command)[1:])
        assert result.code == code, f"{command}\n{result.text}"
        return result

    def follow(self, *codes):
        """Run the next commands, one for each expected exit code."""
        return [self.run(self.commands.pop(0), code) for code in codes]


def test_move_from_engram(tmp_path, monkeypatch):
    guide = Guide("guides/move-from-engram", tmp_path)
    with serving(api_key=KEY) as engram:
        monkeypatch.setenv("ENGRAM_URL", engram.url)
        monkeypatch.setenv("ENGRAM_API_KEY", KEY)
        guide.follow(0, 0, 0)
    monkeypatch.delenv("ENGRAM_API_KEY")

    mem0 = Mem0StandIn()  # it never replaces an old fact
    with mem0.serving() as url:
        monkeypatch.setenv("MEM0_URL", url)
        monkeypatch.setenv("MEM0_API_KEY", KEY)
        guide.append("memcontract.toml", guide.text("toml") + 'settle = "20ms"\n')
        guide.follow(0)
        compare = guide.commands[0]
        [regressed] = guide.follow(1)
        assert "moving" in regressed.out
        assert "Ghent" in regressed.out

        guide.append("expectations/moving.yaml", guide.text("yaml"))
        guide.run(compare)
        guide.project.edit("memcontract.toml", 'default_target = "sandbox"', 'default_target = "mem0-platform"')
        guide.follow(0, 0, 0)
    assert (guide.commands, mem0.memories) == ([], {})


def test_write_an_adapter(pytester, monkeypatch):
    monkeypatch.setattr(sys, "path", [str(pytester.path), *sys.path])
    guide = Guide("guides/write-an-adapter", pytester.path)
    guide.run("memcontract init")
    for block in guide.blocks:
        if block.language == "python":
            guide.project.write(block.file, block.text)
    guide.append("memcontract.toml", guide.text("toml"))

    assert len(guide.project.read("notes_adapter.py").splitlines()) <= 55
    guide.follow(0, 0)
    assert guide.commands == []
    assert "Ghent" in guide.run("memcontract run moving --target notes --live", code=1).out
    pytester.runpytest_inprocess("test_notes_adapter.py").assert_outcomes(passed=10, skipped=10)


def test_the_http_pages_config_records_without_its_key(tmp_path, monkeypatch):
    guide, notes = Guide("adapters/http", tmp_path), NotesStandIn()
    guide.project.config(guide.text("toml").replace('adapter = "http"', 'adapter = "http"\nsettle = "20ms"'))
    guide.project.case(
        "boat", "steps: [{add: boat}, {search: boat, must_include: Marigold}]", boat="My boat is Marigold."
    )
    with notes.serving() as url:
        monkeypatch.setenv("NOTES_URL", url)
        monkeypatch.setenv("NOTES_API_KEY", KEY)
        guide.run("memcontract run --record")
    guide.run("memcontract run --wire")
    assert (notes.notes, KEY in guide.project.everything_on_disk()) == ({}, False)
