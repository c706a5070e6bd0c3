import pytest

from memcontract.sandbox.faults import FAULTS


def test_it_lists_the_faults(project):
    result = project.cli("serve", "--list-faults")
    assert [line.split()[0] for line in result.out.splitlines()] == list(FAULTS)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--fault", "run-stuk"], "`run-stuck`"),
        (["--config", "gone.toml"], "gone.toml"),
        (["--api-key-env", "MEMCONTRACT_NO_SUCH_VARIABLE"], "not set"),
        (["--port", "70000"], "65535"),
    ],
)
def test_wrong_usage(project, arguments, message):
    result = project.cli("serve", *arguments)
    assert result.code == 2
    assert message in result.err
