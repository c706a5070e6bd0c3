"""Input past a limit is refused by name, in a process whose memory and processor time are capped."""

import subprocess
import sys

import pytest

from tests.support.project import SANDBOX

CAPPED = (
    "import resource; resource.setrlimit(resource.RLIMIT_DATA, (500 << 20,) * 2);"
    "resource.setrlimit(resource.RLIMIT_CPU, (20, 20)); from memcontract.cli import main; main()"
)
BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20))
CASE, CASSETTE = "expectations/c.yaml", "cassettes/sandbox/c.yaml"
STEPS = "steps: [{seed: " + "a" * 60 + "!}, {list: all, forbidden: FORBIDDEN}]"
INPUTS = {
    "large case": (CASE, lambda: "a: " + "x" * 10_000_000, 2, "10 MB"),
    "deep case": (CASE, lambda: "steps: " + "[" * 1_000_000, 2, "50 levels"),
    "aliases": (CASE, lambda: BOMB, 2, "aliases expand"),
    "deep config": ("memcontract.toml", lambda: SANDBOX + "options = " + "{a = " * 5000, 2, "50 levels"),
    "many actions": (CASE, lambda: "steps: [" + "{repeat: 1000, steps: [{list: all}]}, " * 5000 + "]", 2, "10,000"),
    "much filler": (CASE, lambda: "steps: [seed: {text: [" + "{filler: 1000KB}, " * 5000 + "]}]", 2, "1000KB"),
    "large cassette": (CASSETTE, lambda: "#" * 50_000_001, 3, "50 MB"),
    "aliases in a cassette": (CASSETTE, lambda: BOMB, 3, "aliases expand"),
    "slow regex": (CASE, lambda: STEPS.replace("FORBIDDEN", "{regex: '^(a|aa)+$'}"), 3, "1 s"),
    "vast regex": (CASE, lambda: STEPS.replace("FORBIDDEN", "{regex: '((a{999}){999}){999}'}"), 2, "repeats"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("name", INPUTS)
def test_a_refusal_names_the_limit(project, name):
    file, text, code, limit = INPUTS[name]
    project.case("c", STEPS.replace("FORBIDDEN", "b"))
    assert project.cli("run", "--record").code == 0
    project.write(file, text())
    done = subprocess.run([sys.executable, "-c", CAPPED, "run"], cwd=project.root, capture_output=True, text=True)
    assert (done.returncode, "Traceback" in done.stderr) == (code, False)
    assert limit in done.stdout + done.stderr
