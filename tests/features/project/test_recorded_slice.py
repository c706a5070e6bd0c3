"""A team that records only a slice of its cases is not warned about the rest."""

import re

import pytest

TAGS = {"a": "[smoke, tea]", "b": "[smoke]", "c": "[tea]", "shop/d": "[]", "shop/e": "[slow]", "shop/f": "[]"}
CASE = "steps: [{seed: Ink}, {list: all, must_include: [Ink]}]"


@pytest.fixture
def suite(project):
    for case_id, tags in TAGS.items():
        project.case(case_id, f"tags: {tags}\n{CASE}")
    return project


def said_to_be_missing(project):
    return re.findall(r"there is no cassette cassettes/sandbox/(\S+)\.yaml", project.cli("lint").text)


@pytest.mark.parametrize(
    "selection", [["--tag", "smoke"], ["--tag", "smoke", "--tag", "tea", "--tag", "slow"], ["shop"], ["b", "shop/d"]]
)
def test_a_slice_is_enough(suite, selection):
    assert suite.run("--record", *selection).code == suite.cli("lint", "--strict").code == 0


@pytest.mark.parametrize(("selection", "new"), [(["--tag", "smoke"], "g"), (["shop"], "shop/g"), ([], "g")])
def test_a_new_case_that_belongs_to_what_is_recorded_is_named(suite, selection, new):
    assert suite.run("--record", *selection).code == 0
    suite.case(new, f"tags: [smoke]\n{CASE}")
    assert said_to_be_missing(suite) == [new]


def test_a_stale_cassette_in_a_slice_is_named(suite):
    assert suite.run("--record", "--tag", "smoke").code == 0
    suite.edit("expectations/a.yaml", "seed: Ink", "seed: Red Ink")
    assert "stale" in suite.cli("lint").text
