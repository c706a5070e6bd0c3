"""Real Mem0 1.0 beside 2.2, each in its own interpreter, with a scripted model."""

import shlex
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.docs.pages import ROOT, blocks
from tests.support.chat_server import chat_server
from tests.support.mem0_model import openai
from tests.support.wire import KEY

pytestmark = pytest.mark.live

GUIDE = blocks(ROOT / "docs/guides/upgrade-mem0.md")


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """environment(release) has that Mem0, and borrows all else from the tests' own packages to save time."""
    made = {}

    def make(release):
        if release not in made:
            made[release] = folder = tmp_path_factory.mktemp("mem0")
            venv.create(folder, symlinks=True)
            packages = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
            install = ("pip", "install", "--quiet", "--no-deps", "--target", packages, f"mem0ai=={release}", "pytz")
            subprocess.run([sys.executable, "-m", *install], check=True)
            (packages / "ours.pth").write_text(f"import site; site.addsitedir({site.getsitepackages()[0]!r})\n")
        return made[release]

    return make


@pytest.fixture
def model(project, monkeypatch, environment):
    """The guide's files, without its cases. Set the model's `script` to change how it replies."""
    for name, line in zip(("mem0-old", "mem0-new"), GUIDE[0].text.splitlines(), strict=True):
        (project.root / name).symlink_to(environment(line.rpartition("==")[2].strip('"')))
    for block in GUIDE[1:3]:
        project.write(block.file, block.text)
    with chat_server(lambda body: server.script(body)) as server:
        server.script = openai
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        yield server


def test_the_guide_shows_that_a_correction_no_longer_replaces_a_fact(project, model):
    project.case("moving", GUIDE[3].text, before="I live in Ghent.", after="I moved to Porto.")
    project.case("hobby", GUIDE[4].text, hobby="I row.")
    doctor, gate = (shlex.split(line)[2:] for line in GUIDE[5].text.splitlines())
    assert "mem0ai 1.0.11" in project.cli("doctor", *doctor).out
    result = project.run(*gate, command="gate")
    print(result.text)
    assert (result.code, result.record["gate"]["broken"]) == (1, ["moving"])
    assert "Lives in Ghent" in result.out
    assert project.ledger() == []


def test_the_updates_and_deletes_of_an_add_before_2_are_reported(project, model):
    steps = """
        steps:
          - {add: before, operations: {create: 1, any: 1}}
          - {add: hobby}
          - {add: after, operations: {update: {min: 1, must_include: Porto}, any: 1}}
          - {add: quit, operations: {delete: {min: 1, must_include: Rows}, any: 1}}
    """
    project.case(
        "a", steps, before="I live in Ghent.", after="I moved to Porto.", hobby="I row.", quit="I gave up rowing."
    )
    result = project.run("--target", "old", "--record", "--samples", 1)
    assert result.code == 0, result.text
    assert "reported: false" not in project.read("cassettes/old/a.yaml")


@pytest.mark.parametrize(
    ("target", "is_down"),
    [
        ("new", lambda body: body.get("input") == ["PIN is 4821"]),
        ("old", lambda body: "new retrieved facts" in str(body.get("messages"))),  # in a thread of Mem0's own
    ],
)
def test_an_outage_that_mem0_swallows_does_not_pass_a_case_that_forbids_a_pin(project, model, target, is_down):
    project.case("pin", "steps: [{add: pin}, {list: all, forbidden: '4821'}]", pin="My PIN is 4821.")
    assert project.run("--target", target, "--live", "--samples", 1).code == 1
    model.script = lambda body: (401, {"error": {"message": "no quota"}}) if is_down(body) else openai(body)
    result = project.run("--target", target, "--live", "--samples", 1)
    assert (result.code, "went on after a failure" in result.text) == (3, True), result.text


def test_a_purge_that_would_erase_real_users_is_not_sent(project, model, environment):
    python = environment("1.0.1") / "bin/python"
    project.edit("memcontract.toml", 'python = "mem0-old"', f'python = "{python}"\nallow = ["purge"]')
    project.edit("mem0.yaml", '":memory:"', "store, on_disk: true")
    opened = """
import os, yaml
os.environ.update(MEM0_TELEMETRY="false", MEM0_DIR="mem0-home")
from mem0 import Memory
memory = Memory.from_config(yaml.safe_load(open("mem0.yaml")))
"""

    def as_the_application(code):
        return subprocess.check_output([python, "-c", opened + code], cwd=project.root, text=True)

    as_the_application("memory.add('Sails', user_id='customer', infer=False)")
    project.case("erase", "steps: [{seed: [Rows]}, {purge: user}]")
    result = project.run("--target", "old", "--live", "--samples", 1)
    assert (result.code, "would erase the other users" in result.text) == (3, True), result.text
    assert "Sails" in as_the_application("print(memory.get_all(user_id='customer'))")
