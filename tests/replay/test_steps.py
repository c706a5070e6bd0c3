"""The steps, on the in-process sandbox."""

import pytest

from tests.support.project import SANDBOX


def last_texts(result):
    return [memory["text"] for memory in result.case["samples"][0]["history"]["steps"][-1]["memories"]]


def test_delete_takes_only_the_users_own_matches(project):
    steps = """
    steps:
      - seed: [I row., I sail.]
      - {seed: [I row.], as: bo}
      - {delete: row, operations: {delete: {min: 1, max: 1, must_include: row}}}
      - {list: all, only: [sail], results: 1}
      - {list: all, as: bo, unchanged: true, must_include: row}
    """
    project.case("c", steps)
    assert project.run("--live").code == 0


def test_nothing_to_delete_is_a_failure(project):
    project.case("c", "steps: [{seed: [I row.]}, {delete: rowan}]")
    result = project.run("--live")
    assert result.findings == [("missing", 2)]
    assert result.case["findings"][0]["nearest"] == "I row."


def test_update_rewrites_and_keeps_metadata(project):
    steps = (
        "steps: [{seed: I row., metadata: {k: 3}}, {update: row, to: I sail.}, {list: all, only: {metadata: {k: 3}}}]"
    )
    project.case("c", steps)
    result = project.run("--live")
    assert (result.code, last_texts(result)) == (0, ["I sail."])


def test_repeat_and_parallel_share_their_steps_number(project):
    steps = "steps: [{repeat: 2, as: bo, steps: [{parallel: [{seed: One.}, {seed: Two.}]}]}, {list: all, as: bo}]"
    project.case("c", steps)
    records = project.run("--live").case["samples"][0]["history"]["steps"]
    assert [(record["step"], record["part"]) for record in records] == [(1, 1), (1, 2), (1, 3), (1, 4), (2, 0)]
    assert [len(record["operations"]) for record in records[:4]] == [1, 1, 1, 1]
    assert len(records[-1]["memories"]) == 4


def test_with_hits_sends_the_last_search_first(remote):
    remote.project.write(
        "expectations/tea.yaml", "steps: [{seed: I row.}, {search: row}, {add: tea, with_hits: system}]"
    )
    assert remote.project.run("--live").code == 0
    sent = [call for call in remote.proxy.calls if call.kind == "add"][-1].json["input"]["conversation"]["messages"]
    assert sent[0] == {"role": "system", "content": "I row."}


@pytest.mark.parametrize(
    ("steps", "outcome"),
    [
        ("{seed: BIG, status: refused}", "passed"),
        ("{seed: I row., status: refused}", "failed"),
        ("{seed: BIG}", "error"),
        ("{seed: BIG, may_refuse: true}", "error"),
        ("{seed: I row.}, {seed: BIG, may_refuse: true}, {list: all, must_include: corridor}", "passed"),
    ],
)
def test_refusals(project, steps, outcome):
    project.case("c", f"steps: [{steps.replace('BIG', '{text: [{filler: 40KB}]}')}]")
    assert project.run("--live").case["outcome"] == outcome


@pytest.mark.parametrize("step", ["purge: user", "restart: service"])
def test_dangerous_steps_need_allow(project, step):
    project.case("c", f"steps: [{{seed: I row.}}, {{{step}}}]")
    result = project.run("--record")
    assert (result.code, result.case["outcome"]) == (3, "skipped")
    project.config(SANDBOX + 'allow = ["purge", "restart"]')
    assert "stale" in project.run().case["reason"]
    assert project.run("--live").code == 0


def test_a_restart_runs_its_command_while_no_other_case_plays(remote):
    remote.target('allow = ["restart"]\nrestart = "touch down; sleep 0.2; rm down; touch restarted"')
    remote.project.case("restart", "steps: [{seed: I row.}, {restart: service}, {list: all, must_include: row}]")
    for number in range(4):
        remote.project.case(f"c{number}", "steps: [{repeat: 5, steps: [{wait: 30ms}, {list: all}]}]")
    during = []
    remote.proxy.rule = lambda call: during.append((remote.project.root / "down").exists())
    assert remote.project.run("--live").code == 0
    assert (remote.project.root / "restarted").exists()
    assert not any(during)


def test_a_restart_command_that_fails_is_an_error(remote):
    remote.target('allow = ["restart"]\nrestart = "echo no such unit >&2; exit 5"')
    remote.project.write("expectations/tea.yaml", "steps: [{add: tea}, {restart: service}]")
    assert "exited with 5: no such unit" in remote.project.run("--live").case["reason"]


def test_background_takes_ranks_and_stays_out_of_listings_and_assertions(project):
    project.write("corpus.txt", "Green tea, green tea and more green tea.\n\nThe ferry leaves at nine.\n")
    project.config(SANDBOX + 'background = [{file = "corpus.txt"}]')
    search = "{search: green tea, forbidden: green, must_include: {text: oolong, top: 1}}"
    project.case("c", f"steps: [{{seed: My tea is oolong.}}, {search}, {{list: all, results: 1}}]")
    result = project.run("--live")
    assert (result.findings, last_texts(result)) == ([("rank", 2)], ["My tea is oolong."])


def test_the_targets_search_defaults_apply(project):
    project.config(SANDBOX + "search = {limit = 2}")
    project.case("c", "steps: [{seed: {generate: 9}}, {search: log, results: 2}, {search: log, limit: 3, results: 3}]")
    assert project.run("--live").code == 0


@pytest.mark.parametrize(("matcher", "outcome"), [("oolong", "passed"), ("{metadata: {source: chat}}", "skipped")])
def test_metadata_that_does_not_come_back_skips_only_a_case_that_asserts_it(remote, matcher, outcome):
    steps = f"steps: [{{add: tea, metadata: {{source: chat}}}}, {{list: all, must_include: {matcher}}}]"
    remote.project.write("expectations/tea.yaml", steps)
    assert remote.project.run("--live").case["outcome"] == outcome
