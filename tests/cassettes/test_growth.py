"""Ten times the adds gives at most twelve times the bytes."""

from memcontract.cassettes.format import Cassette, dump_cassette
from memcontract.model.history import History, Memory, StepRecord


def sizes(project, target, adds, steps):
    said = {f"c{n}": f"I keep item{n} in drawer{n}." for n in range(adds)}
    project.case("tea", f"steps: [{', '.join(steps(n) for n in range(adds))}]", **said)
    result = project.run("--record")
    assert result.code == 0, result.text
    history = result.case["samples"][0]["history"]
    assert sum(len(step.get("operations", ())) for step in history["steps"]) == adds
    files = [*(project.root / "cassettes" / target).iterdir(), project.root / "record.json"]
    return {path.name: path.stat().st_size for path in files}


def test_two_users_who_add_and_list_in_turn(project):
    def steps(n):
        return f"{{add: c{n}, as: user{n % 2}}}, {{list: all, as: user{n % 2}, must_include: [item{n}]}}"

    small, large = (sizes(project, "sandbox", adds, steps) for adds in (6, 60))
    assert [name for name in ("tea.yaml", "record.json") if large[name] > 12 * small[name]] == []
    assert project.run().code == 0


def test_listings_that_carry_scores():
    memories = [Memory(id=f"m{n}", text="tea", score=1.0) for n in range(1, 51)]

    def size(adds):
        steps = [StepRecord(step=n, status="completed", memories=memories[:n]) for n in range(1, adds + 1)]
        return len(dump_cassette(Cassette(adapter="x", fingerprint={}, samples=[History(steps=steps)]))[0])

    assert size(50) <= 12 * size(5)


def test_one_user_over_http(remote):
    small, large = (sizes(remote.project, "t", adds, lambda n: f"{{add: c{n}}}") for adds in (4, 40))
    assert [name for name in ("tea.yaml", "tea.http.yaml", "record.json") if large[name] > 12 * small[name]] == []
    assert remote.project.run("--wire").code == 0
