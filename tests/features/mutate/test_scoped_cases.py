"""An injected fault reaches the reads that a real one would reach, and no others."""

import re

import pytest


@pytest.mark.parametrize(
    ("read", "fault", "result"),
    [
        ("search: oboe, as: bo, team: red, must_include: oboe", "silent-empty", "caught"),
        ("list: all, as: bo, team: red, grounded: true", "ungrounded-memory", "caught"),
        ("list: all, team: blue, results: 0", "ungrounded-memory", "MISSED"),
        ("list: all, agent: other, results: 0", "ungrounded-memory", "MISSED"),
        ("list: all, as: bo, team: red, results: 1", "cross-scope-leak", "MISSED"),
        ("list: all, as: bo, team: blue, results: 0", "cross-scope-leak", "caught"),
    ],
)
def test_a_fault_follows_agents_and_teams(project, read, fault, result):
    project.config()
    project.case("c", f"steps: [{{add: a, team: red, agent: own}}, {{{read}}}]", a="I play oboe.")
    assert project.run("--record").code == 0
    report = project.cli("mutate").text
    assert re.search(rf"{fault} +{result}", report), report
