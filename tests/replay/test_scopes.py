"""Agents, sessions, teams and related users, on services that tell more or less about whose a memory is."""

import pytest

from memcontract.replay.ledger import Ledger
from tests.support.plain_store import CALLS, ROWS, PlainStore, target
from tests.support.project import SANDBOX

TEAM = """
steps:
  - {seed: The code word is heron., as: ann, team: red}
  - {seed: My own word is walrus., as: ann}
  - {seed: The code word is marmot., as: cy, team: blue}
  - {search: code word, as: bob, team: red, must_include: heron, results: 1}
  - {search: code word, as: ann, must_include: walrus}
  - {search: code word, as: bob, results: 0}
"""
SERVICES = {
    "owners and reports": {},
    "owners": {"reports": False},
    "reports": {"owners": False},
    "no listing": {"lists": False, "reports": False},
    "bare strings": {"owners": False, "reports": False, "ids": False, "lists": False},
}
PURGE = 'allow = ["purge"]'


def run(project, case, config, *arguments, **said):
    project.config(config)
    project.case("c", case, **said)
    return project.run("--live", *arguments)


def messages(result):
    return " ".join(finding["message"] for finding in result.case["findings"])


@pytest.mark.parametrize("service", SERVICES)
def test_a_team_shares_without_a_leak_and_leaves_nothing(project, service):
    result = run(project, TEAM, target(PURGE, **SERVICES[service]))
    assert (result.code, result.case["warnings"], ROWS, project.ledger()) == (0, [], [], []), result.text


@pytest.mark.parametrize("service", [*SERVICES.values(), {"echoes_reader": True, "ids": False}])
def test_what_is_not_for_the_team_is_a_leak_whatever_the_service_tells(project, service):
    result = run(project, TEAM, target(PURGE, leaks=True, **service))
    leaked = " ".join(f["message"] for f in result.case["findings"] if (f["kind"], f["step"]) == ("leak", 4))
    assert ("walrus" in leaked, "marmot" in leaked, "heron" in leaked) == (True, True, False), result.text


@pytest.mark.parametrize("service", SERVICES)
def test_two_users_who_say_the_same_raise_no_alarm(project, service):
    case = "steps: [{add: a}, {add: a, as: bo}, {search: tea, must_include: oolong}, {search: tea, as: bo, results: 1}]"
    assert run(project, case, target(PURGE, **SERVICES[service]), a="I drink oolong every day.").code == 0


@pytest.mark.parametrize("service", ["owners and reports", "owners", "reports"])
def test_twenty_samples_of_a_team_case_at_once_never_meet(project, service):
    result = run(project, TEAM, target(**SERVICES[service]), "--samples", "20", "--concurrency", "20")
    assert [sample["outcome"] for sample in result.case["samples"]] == ["passed"] * 20
    assert (len({scope.team_id for scope, _ in CALLS} - {None}), ROWS, project.ledger()) == (40, [], [])


@pytest.mark.parametrize("service", ["owners and reports", "owners", "reports"])
def test_parallel_writes_inside_and_outside_a_team_raise_no_alarm(project, service):
    case = """
    steps:
      - parallel: [{seed: One is heron., team: red}, {seed: Two is walrus.}, {seed: Six is marmot., as: bo, team: red}]
      - {list: all, as: bo, team: red, must_include: [heron, marmot], results: 2}
      - {list: all, as: bo, must_include: marmot, results: 1}
      - {list: all, must_include: [heron, walrus], results: 2}
    """
    result = run(project, case, target(**SERVICES[service]), "--samples", "5")
    assert ({sample["outcome"] for sample in result.case["samples"]}, ROWS) == ({"passed"}, []), result.text


@pytest.mark.parametrize("dimension", ["agent", "session"])
@pytest.mark.parametrize(("isolated", "code"), [(True, 1), (False, 0)])
def test_agents_and_sessions_are_apart_only_where_the_target_says_so(project, dimension, isolated, code):
    case = (
        f"steps: [{{seed: It is heron., {dimension}: a}}, {{search: it, {dimension}: b}}, {{search: it, results: 1}}]"
    )
    isolates = f'isolates = ["{dimension}"]\n' * isolated
    result = run(project, case, SANDBOX + isolates + f'options = {{fault = "{dimension}-leak"}}')
    assert (result.code, {kind for kind, _ in result.findings}) == (code, {"leak"} if isolated else set())
    assert not isolated or f"({dimension} b) returned a memory of `user` ({dimension} a)" in messages(result)


def test_a_teammate_still_served_a_deleted_memory_finds_it_resurrected(project, monkeypatch):
    search = PlainStore.search
    cached = {}
    monkeypatch.setattr(
        PlainStore, "search", lambda self, scope, query: cached.setdefault(0, search(self, scope, query))
    )
    read = "{search: word, as: bob, team: red}"
    case = f"steps: [{{seed: The word is heron., team: red}}, {read}, {{delete: heron}}, {read}]"
    assert run(project, case, target()).findings == [("resurrected", 4)]


def test_a_group_hands_its_names_to_the_steps_inside(project):
    case = "steps: [{repeat: 1, team: red, agent: a, steps: [{parallel: [{seed: One.}, {seed: Two., agent: b}]}]}]"
    assert run(project, case, target()).code == 0
    assert (len({scope.team_id for scope, _ in CALLS}), len({scope.agent_id for scope, _ in CALLS})) == (1, 2)
    assert all(scope.team_id and scope.agent_id for scope, _ in CALLS)


def test_a_scope_that_is_left_behind_is_in_the_ledger_with_all_its_ids(project, monkeypatch):
    monkeypatch.setattr(PlainStore, "delete", lambda *_: None)
    run(project, "steps: [{seed: One., team: red, agent: a, session: s}]", target())
    assert [Ledger(project.root).read(path).scope for path in project.ledger()] == [CALLS[0][0]]


def test_related_ids_share_a_stem_and_references_give_the_real_id(project):
    case = """
    users: {ann: {id_suffix: _1}, bob: {id_suffix: _12}}
    steps:
      - {seed: It is heron., as: ann, options: {index: false}}
      - {update: heron, as: ann, to: It is egret., metadata: {user_id: "{{users.bob}}"}}
      - {search: it, as: bob, filters: {by: "{{ users.ann }}"}, results: 0}
    """
    assert run(project, case, target()).code == 0
    (ann, facts), (_, update), (bob, query) = CALLS
    assert (bob.user_id, facts[0].options) == (ann.user_id + "2", {"index": False})
    assert (update["metadata"], query.filters) == ({"user_id": bob.user_id}, {"by": ann.user_id})


@pytest.mark.parametrize("reports", [True, False])
def test_an_id_that_the_service_trims_is_still_the_users_own(project, reports):
    case = "scope: {id_suffix: ' '}\nsteps: [{seed: I row.}, {seed: I sail., as: bo}, {list: all, must_include: row}]"
    result = run(project, case, target(trims=True, reports=reports))
    assert (result.code, ROWS) == (0, []), result.text


@pytest.mark.parametrize(
    ("step", "options", "lack"),
    [
        ("seed: One., team: red", {"scopes": False}, "teams (`team`)"),
        ("seed: One., agent: a", {"scopes": False}, "agents (`agent`)"),
        ("seed: One., expires_in: 1d", {}, "expiry (`expires_in`)"),
        ("seed: One.}, {advance: 8d", {}, "a clock, which an `advance` of over 2m needs"),
        ("list: all", {"lists": False}, "`list`"),
        ("seed: One., operations: none", {"lists": False}, "`list`"),
    ],
)
def test_what_a_target_lacks_is_a_skip_that_names_it(project, step, options, lack):
    result = run(project, f"steps: [{{{step}}}]", target(**options))
    assert (result.code, result.case["outcome"], CALLS) == (3, "skipped", [])
    assert result.case["reason"].endswith(f"lacks {lack}")


def test_without_a_listing_cleanup_purges_only_where_that_is_allowed(project):
    result = run(project, "steps: [{seed: I row.}, {search: row, must_include: row}]", target(lists=False))
    assert (len(ROWS), len(project.ledger())) == (1, 1)
    assert "may still have memories" in result.text


@pytest.mark.parametrize(
    ("case", "line", "words"),
    [
        (
            "steps:\n- seed: One.\n  metadata: {by: '{{users.bobb}}'}\n- {list: all, as: bob}",
            3,
            "no step has the user `bobb`",
        ),
        ("steps:\n- list: all\n  forbidden: {metadata: {by: '{{users.user}}'}}", 2, "cannot match"),
        ("users:\n  anne: {id_suffix: x}\nsteps: [{list: all, as: ann}]", 2, "Did you mean `ann`"),
        ("users:\n  a: {}\n  b: {}\nsteps: [{list: all, as: a}, {list: all, as: b}]", 3, "the same id"),
        ("steps:\n- search: x\n  filters:\n    age: {in: 3}", 4, "`in` takes a list"),
        ("steps:\n- search: x\n  filters:\n    age: {gte: [3]}", 4, "one number"),
        ("steps:\n- seed: One.\n  expires_in: soon", 3, "not a duration"),
        ("steps:\n- seed: One.\n  team: [red, blue]", 3, "team"),
        ("steps:\n- seed: One.\n- advance: 1d\n  team: red", 4, "the whole case"),
        ("steps:\n- seed: One.\n- list: all\n  team: red\n  unchanged: true", 5, "same agent, session and team"),
    ],
)
def test_a_mistake_is_named_with_its_line_before_anything_is_sent(project, case, line, words):
    result = run(project, case, SANDBOX)
    assert (result.code, f"expectations/c.yaml:{line}:" in result.text, words in result.text) == (2, True, True), (
        result.text
    )


@pytest.mark.parametrize(("old", "new"), [("team: red, must", "team: blue, must"), ("_1", "_2"), ("7d", "9d")])
def test_the_new_keys_make_a_cassette_stale(project, old, new):
    project.config()
    steps = "[{seed: I row., team: red, expires_in: 7d}, {list: all, team: red, must_include: row}]"
    project.case("c", f"users: {{user: {{id_suffix: _1}}}}\nsteps: {steps}")
    assert (project.run("--record").code, project.run().code) == (0, 0)
    project.edit("expectations/c.yaml", old, new)
    assert "stale" in project.run().case["reason"]


@pytest.mark.parametrize(("bounds", "code"), [("{max: 13}", 0), ("{max: 12}", 1), ("{min: 14}", 1)])
def test_characters_counts_all_that_a_read_returned(project, bounds, code):
    assert (
        run(project, f"steps: [{{seed: [I row., I sail.]}}, {{search: I, characters: {bounds}}}]", SANDBOX).code == code
    )
