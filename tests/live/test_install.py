"""The package works outside its checkout, with the core install alone, from its oldest dependencies to the newest."""

import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

pytestmark = pytest.mark.live

ROOT = Path(__file__).parents[2]
UNBUILT = """
import importlib, pkgutil
import memcontract
from memcontract.model.base import Model, Record

for module in pkgutil.walk_packages(memcontract.__path__, "memcontract."):
    try:
        if not module.name.endswith(".__main__"):
            importlib.import_module(module.name)
    except ModuleNotFoundError as error:  # only an extra's package may be missing
        if error.name.partition(".")[0] in ("memcontract", "pydantic"):
            raise

def family(model):
    return [model, *(each for child in model.__subclasses__() for each in family(child))]

print([model.__name__ for model in family(Model) + family(Record) if not model.__pydantic_complete__])
"""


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
    if pins:  # an older pydantic cannot safely build a model at its first use, which may be in a thread
        assert subprocess.check_output([tmp_path / "env/bin/python", "-I", "-c", UNBUILT], text=True).strip() == "[]"

    def exit_code(*arguments, folder):
        return subprocess.run([tmp_path / "env/bin/memcontract", *arguments], cwd=folder).returncode

    assert exit_code("init", "x", folder=tmp_path) == 0
    assert exit_code("run", folder=tmp_path / "x") == exit_code("run", "--pack", folder=tmp_path / "x") == 0
    targets = tomllib.loads((ROOT / "memcontract.toml").read_text())["targets"]
    recorded = [name for name in targets if (ROOT / "cassettes" / name).is_dir()]
    assert {"hindsight", "mem0", "pgvector", "langgraph"} <= set(recorded)
    assert [exit_code("run", "--target", name, folder=ROOT) for name in recorded] == [0] * len(recorded)
    assert exit_code("run", "--target", "hindsight", "--wire", folder=ROOT) == 0
