import re
import shlex

import pytest

from tests.support.project import Project

PASSES = "steps: [{seed: I row.}, {list: all, must_include: row}]"


@pytest.mark.parametrize("cases", [["one"], ["one", "two"]])
@pytest.mark.parametrize("command", ["run", "gate"])
def test_following_the_advice_from_outside_the_suite_turns_it_green(project, command, cases):
    for case in cases:
        project.case(case, PASSES)
    outside = Project(project.root.parent)
    for _ in range(3):
        result = outside.cli(command, "--config", "suite")
        if result.code == 0:
            break
        advice = re.search(r"memcontract ((?:run|gate|baseline) [^`\n]*--(?:record|live)[^`\n]*)", result.text)
        assert outside.cli(*shlex.split(advice[1])).code != 2
    assert result.code == 0


def test_one_commands_config_does_not_reach_the_next(project):
    project.case("one", PASSES)
    assert "--config" in project.cli("run", "--config", ".").text
    assert project.cli("run", "--config", ".", "--shard", "0/0").code == 2
    assert "--config" not in project.cli("run").text
