"""The package works outside its checkout, with the core install alone, from its oldest dependencies to the newest."""

import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.live

ROOT = Path(__file__).parents[2]


def oldest_dependencies():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    return [requirement.partition(",")[0].replace(">=", "==") for requirement in declared]


@pytest.mark.parametrize(("source", "pins"), [("wheel", oldest_dependencies()), ("git", [])], ids=["oldest", "newest"])
def test_a_fresh_install_runs_a_new_suite_and_replays_every_recorded_target(tmp_path, source, pins):
    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run([sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT], check=True)
        (package,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env", with_pip=True)
    subprocess.run([tmp_path / "env/bin/pip", "install", "--quiet", package, *pins], check=True)

    def exit_code(*arguments, folder):
        return subprocess.run([tmp_path / "env/bin/memcontract", *arguments], cwd=folder).returncode

    assert exit_code("init", "x", folder=tmp_path) == 0
    assert exit_code("run", folder=tmp_path / "x") == exit_code("run", "--pack", folder=tmp_path / "x") == 0
    targets = tomllib.loads((ROOT / "memcontract.toml").read_text())["targets"]
    recorded = [name for name in targets if (ROOT / "cassettes" / name).is_dir()]
    assert {"hindsight", "mem0", "pgvector", "langgraph"} <= set(recorded)
    assert [exit_code("run", "--target", name, folder=ROOT) for name in recorded] == [0] * len(recorded)
    assert exit_code("run", "--target", "hindsight", "--wire", folder=ROOT) == 0
