"""Whatever the fault, the mistake in the suite and the way in, a faulty service never ends in 0."""

import contextlib
import re
import shutil
from functools import cache

import pytest
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from memcontract.sandbox.faults import FAULTS
from memcontract.suite.load import PACK
from tests.support.project import Project

# These need a second or more of real time, and the last has no case of its own.
SLOW = {"late-background-loss", "late-visibility", "race-duplicate", "race-wrong-scope", "run-stuck", "run-failed"}
TARGET = """
[targets.{name}]
adapter = "sandbox"
deterministic = true
allow = ["purge", "restart"]
settle = "10ms"
concurrency = 1
watch = ["{name}.toml"]
options = {{config = "{name}.toml"}}
"""
CONFIG = 'default_target = "new"\n' + TARGET.format(name="new") + TARGET.format(name="old")
HEALTHY = "steps: [{seed: I row.}, {list: all, must_include: row}]"
CASE = "expectations/case.yaml"


def moved(to):
    return lambda project: project.write(to, project.read(CASE)) and (project.root / CASE).unlink()


def rewritten(pattern, replacement):
    return lambda project: project.write(CASE, re.sub(pattern, replacement, project.read(CASE)))


def damaged(folder, damage):
    def make(project):
        for path in (project.root / folder).rglob("case.*"):
            path.unlink() if damage is None else path.write_text(damage(path.read_text("utf-8")), "utf-8")

    return make


def in_conflict(text):
    return f"<<<<<<< HEAD\n{text}=======\n{text}>>>>>>> main\n"


MISTAKES = {
    "none": lambda project: None,
    "a folder that tools pass over": moved("expectations/build/case.yaml"),
    "another ending": moved("expectations/case.YML"),
    "an ending from a text editor": moved("expectations/case.yaml.txt"),
    "a misspelt key": rewritten(r"must_include|forbidden", lambda key: key[0][:-1]),
    "a lost indentation": rewritten(r"(?m)^    (must_include|forbidden)", r"  - \1"),
    "Windows line endings": lambda p: (p.root / CASE).write_text(p.read(CASE), "utf-8-sig", newline="\r\n"),
    "pending as a switch": rewritten(r"(?m)^steps:", "pending: false\nsteps:"),
    "pending for something else": rewritten(r"(?m)^steps:", "pending: {reason: Flaky., kind: run-stuck}\nsteps:"),
    "pending on another target": rewritten(r"(?m)^steps:", "targets: {old: {pending: Known.}}\nsteps:"),
    "a conflict in the case": lambda project: project.write(CASE, in_conflict(project.read(CASE))),
    "a conflict in the baseline": damaged("baselines", in_conflict),
    "a conflict in the cassette": damaged("cassettes", in_conflict),
    "an empty baseline": damaged("baselines", lambda text: ""),
    "no baseline": damaged("baselines", None),
    "no cassette": damaged("cassettes", None),
}


def command(*arguments):
    return lambda project: project.cli(*arguments).code


def verified(project):
    project.cli("gate", "--live", "--strict", "--json", "verdict.json")
    return project.cli("verify", "verdict.json").code


def sharded(then):
    def way(project):
        for shard in "12":
            project.cli("run", "--live", "--shard", f"{shard}/2", "--json", f"{shard}.json")
        return project.cli(*then, "1.json", "2.json").code

    return way


def under_pytest(project):
    plugins = ["-p", "no:cacheprovider", "-p", "no:hypothesispytest", "-p", "memcontract.pytest_plugin"]
    with contextlib.chdir(project.root), pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
        return pytest.main(["expectations", "-q", "--memcontract-mode=live", *plugins])


WAYS = {
    "run": command("run"),
    "run --live": command("run", "--live"),
    "run --record-stale": command("run", "--record-stale"),
    "gate": command("gate"),
    "gate --live": command("gate", "--live"),
    "gate --against": command("gate", "--live", "--against", "old"),
    "verify": verified,
    "verify an earlier verdict": command("verify", "earlier.json"),
    "shards, then report": sharded(["report"]),
    "shards, then gate": sharded(["gate", "--live"]),
    "pytest": under_pytest,
}


def certify(project, fault):
    """The pack's case for a fault, beside one that it spares, recorded and gated while the service is sound."""
    project.config(CONFIG)
    text = (PACK / "expectations" / f"{fault}.yaml").read_text("utf-8")
    transcript = named[1] if (named := re.search(r"transcript: (\S+)", text)) else fault
    if (source := PACK / "transcripts" / f"{transcript}.yaml").exists():
        project.write(f"transcripts/{transcript}.yaml", source.read_text("utf-8"))
        text = text if named else f"transcript: {fault}\n{text}"
    project.write(CASE, text)
    project.case("healthy", HEALTHY)
    project.write("new.toml", "seed = 1\n")
    project.write("old.toml", "seed = 2\n")
    assert project.cli("baseline", "--record").code == 0
    assert project.cli("gate", "--live", "--strict", "--json", "earlier.json").code == 0


@pytest.fixture(scope="module")
def certified(tmp_path_factory):
    """certified(fault) is a new copy of that fault's suite."""

    @cache
    def original(fault):
        project = Project(tmp_path_factory.mktemp("certified"))
        certify(project, fault)
        return project.root

    return lambda fault: Project(shutil.copytree(original(fault), tmp_path_factory.mktemp("copy") / "suite"))


def with_fault(project, fault, mistake):
    project.write("new.toml", f'seed = 1\nfault = "{fault}"\nfault_cases = ["case", "build/case"]\n')
    MISTAKES[mistake](project)
    return project


@pytest.mark.parametrize("way", WAYS)
def test_each_way_in_passes_a_sound_service(certified, way):
    assert WAYS[way](certified("secret-stored")) == 0


@settings(max_examples=settings.default.max_examples * 3 // 5, phases=[Phase.explicit, Phase.generate])
@given(st.sampled_from(sorted(set(FAULTS) - SLOW)), st.sampled_from(sorted(MISTAKES)), st.sampled_from(sorted(WAYS)))
@example("secret-stored", "an ending from a text editor", "pytest")
@example("secret-stored", "a folder that tools pass over", "pytest")
def test_a_faulty_service_never_ends_in_0(certified, fault, mistake, way):
    assert WAYS[way](with_fault(certified(fault), fault, mistake)) != 0
