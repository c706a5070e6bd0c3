"""Recording never replaces or removes what a later release wrote."""

import pytest


@pytest.mark.parametrize("command", ["run", "gate", "baseline"])
@pytest.mark.parametrize("mode", ["--record", "--record-stale"])
@pytest.mark.parametrize("file", ["tea.yaml", "tea.models.json"])
def test_a_newer_file_is_refused_and_kept(project, command, mode, file):
    project.config()
    project.case("tea", "steps: [{add: note}, {list: all, must_include: [sencha]}]", note="My tea is sencha.")
    assert project.cli("baseline", "--record").code == 0
    project.write(f"cassettes/sandbox/{file}", newer := '{"version": 99}')
    result = project.cli(command, mode)
    assert (result.code, "Upgrade memcontract" in result.err) == (2, True)
    assert project.read(f"cassettes/sandbox/{file}") == newer
    project.write(f"cassettes/sandbox/{file}", "<<<<<<< ours")
    assert project.cli(command, mode).code == 0
