"""The step and the check that the architecture page shows work, with no other change than the one that it names."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import memcontract
from tests.docs.pages import ROOT, blocks
from tests.support.project import Project

CASE = "steps: [{seed: [I row., I sail.]}, {rewrite_all: Nothing is left.}, {list: all, longest: 20}]"


def test_a_step_and_a_check_take_one_file_and_one_registration_each(project, tmp_path):
    source = Project(shutil.copytree(Path(memcontract.__file__).parent, tmp_path / "src" / "memcontract"))
    for block in blocks(ROOT / "docs" / "architecture.md"):
        if block.file:
            source.write(block.file, block.text)
    source.edit("steps/registry.py", "STEPS = (", "from .rewrite_all import RewriteAllStep\nSTEPS = (RewriteAllStep, ")
    source.edit("checks/registry.py", "class OnRead(", "from .longest import Longest\nclass OnRead(Longest, ")

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(source.root.parent)}
        command = [sys.executable, "-m", "memcontract", *arguments]
        return subprocess.run(command, cwd=project.root, env=environment, capture_output=True, text=True)

    project.case("c", CASE)
    assert run("run", "--record").returncode == 0
    project.edit("expectations/c.yaml", "longest: 20", "longest: 10")
    offline = run("run")
    assert offline.returncode == 1
    assert '"Nothing is left." and 1 more has over 10 characters' in offline.stdout
    assert "rewrite_all Nothing is left." in offline.stdout
    project.edit("expectations/c.yaml", "is left", "at all")
    assert "stale: step 2 changed" in run("run").stdout
    project.edit("expectations/c.yaml", "rewrite_all", "rewrite_al")
    assert "Did you mean `rewrite_all`?" in run("run").stderr
    schema = run("schema", "expectations").stdout
    assert '"rewrite_all"' in schema
    assert '"longest"' in schema
