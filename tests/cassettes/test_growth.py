"""Ten times the adds gives at most twelve times the bytes."""

import pytest


def sizes(project, target, adds, steps):
    said = {f"c{n}": f"I keep item{n} in drawer{n}." for n in range(adds)}
    project.case("tea", f"steps: [{', '.join(steps(n) for n in range(adds))}]", **said)
    result = project.run("--record")
    assert result.code == 0, result.text
    history = result.case["samples"][0]["history"]
    assert sum(len(step.get("operations", ())) for step in history["steps"]) == adds
    files = [*(project.root / "cassettes" / target).iterdir(), project.root / "record.json"]
    return {path.name: path.stat().st_size for path in files}


@pytest.mark.parametrize(
    "steps",
    [
        lambda n: f"{{add: c{n}}}",
        lambda n: f"{{add: c{n}, as: user{n % 2}}}, {{list: all, as: user{n % 2}, must_include: [item{n}]}}",
    ],
    ids=["one user", "two users who also list"],
)
def test_cassettes_and_run_records(project, steps):
    small, large = (sizes(project, "sandbox", adds, steps) for adds in (10, 100))
    assert [name for name in ("tea.yaml", "record.json") if large[name] > 12 * small[name]] == []
    assert project.run().code == 0


def test_recorded_http(remote):
    small, large = (sizes(remote.project, "t", adds, lambda n: f"{{add: c{n}}}") for adds in (6, 60))
    assert large["tea.http.yaml"] <= 12 * small["tea.http.yaml"]
    assert remote.project.run("--wire").code == 0
