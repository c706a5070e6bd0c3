import errno
import os

import pytest

from memcontract.adapters.registry import BUILT_IN
from tests.support.project import Project

CASE = "steps: [{add: a}, {list: all, must_include: row}]"


@pytest.mark.parametrize("adapter", BUILT_IN)
def test_a_new_suite_passes_at_once_and_lints_clean(tmp_path, adapter):
    assert Project(tmp_path).cli("init", "my suite", "--adapter", adapter).code == 0
    suite = Project(tmp_path / "my suite")
    assert f'adapter = "{adapter}"' in suite.read("memcontract.toml")
    assert suite.cli("run").code == suite.cli("lint", "--strict").code == 0


def test_init_overwrites_nothing(project):
    before = project.everything_on_disk()
    assert project.cli("init").code == 2
    (project.root / "memcontract.toml").rename(project.root / "kept.toml")
    project.write("transcripts/moving.yaml", "mine")
    assert project.cli("init").code == 2
    assert sorted(project.everything_on_disk().split()) == sorted([*before.split(), "mine"])


def test_an_init_that_fills_the_disk_can_simply_be_run_again(tmp_path, monkeypatch):
    room = [None] * 3

    def fsync(descriptor):
        if not room:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        room.pop()

    suite = Project(tmp_path)
    with monkeypatch.context() as filling:
        filling.setattr(os, "fsync", fsync)
        assert suite.cli("init").code == 3
    assert suite.cli("init").code == suite.cli("run").code == 0


def test_the_pack_can_join_a_suite(tmp_path):
    suite = Project(tmp_path)
    assert suite.cli("init").code == suite.cli("init", "--pack").code == 0
    result = suite.run()
    assert (result.code, len(result.record["cases"])) == (0, 54)


@pytest.mark.parametrize(
    ("file", "text", "warning"),
    [
        ("transcripts/lost.yaml", "conversations: {a: [user: Hi]}", "no case adds anything"),
        ("transcripts/c.yaml", "conversations: {a: [user: I row.], b: [user: Hi]}", "`b` is never added"),
        ("transcripts/c.yaml", "conversations: {a: [user: I row. ghp_" + "a1B2" * 9 + "]}", "looks like a secret"),
        ("cassettes/sandbox/lost.http.yaml", "", "no case `lost`"),
        ("baselines/old/c.json", "", "no target `old`"),
        ("expectations/d.yaml.bak", "", "is not read"),
        ("expectations/c.yaml", "targets: {sandbx: {skip: x}}\n" + CASE, "Did you mean `sandbox`?"),
        ("expectations/c.yaml", "steps: [{add: a}, {list: all, forbidden: sail}]", "c.yaml:1"),
        ("cassettes/sandbox/c.yaml", "a: [", "not valid YAML"),
    ],
)
def test_lint_warns(project, file, text, warning):
    project.case("c", CASE, a="I row.")
    assert project.cli("lint", "--strict").code == 0
    project.write(file, text)
    result = project.cli("lint")
    assert (result.code, project.cli("lint", "--strict").code) == (0, 1)
    assert warning in result.err
    assert "a1B2" not in result.text


def test_the_same_mistake_twice_in_one_line_is_told_once(project):
    project.case("c", "steps: [{list: all, unchanged: true}, {list: all, as: bob, unchanged: true}]")
    assert "1 error," in project.cli("lint").out
