"""Teams and agents on a user's own functions, which name no owner."""

import pytest

APP = """
ROWS = {}

def add(user_id, text, team_id=None, agent_id=None):
    ROWS[text] = user_id, team_id, agent_id

def everything(user_id, team_id=None, agent_id=None):
    return [
        {"id": text, "text": text}
        for text, (user, team, agent) in ROWS.items()
        if (team == team_id if team_id else user == user_id) and agent_id in (None, agent)
    ]

def of_user(user_id):
    return everything(user_id)

def search(user_id, query, team_id=None, agent_id=None):
    return everything(user_id, team_id, agent_id)

def delete(user_id, memory_id):
    ROWS.pop(memory_id, None)

def purge(user_id):
    for memory in everything(user_id):
        del ROWS[memory["id"]]
"""


def run(project, steps, lister="everything", isolates="[]"):
    project.write("app.py", APP)
    functions = {"add": "add", "seed": "add", "search": "search", "list": lister, "delete": "delete", "purge": "purge"}
    options = ", ".join(f'{role} = "app:{name}"' for role, name in functions.items())
    project.config(
        f'[targets.t]\nadapter = "python"\nallow = ["purge"]\nisolates = {isolates}\noptions = {{{options}}}'
    )
    project.case("c", f"steps: [{steps}]")
    return project.run("--live", "--samples", "1")


@pytest.mark.parametrize("removal", ["purge: user", "delete: heron"])
def test_a_teammates_memory_is_not_taken_for_the_users_own(project, removal):
    steps = "{seed: One heron., team: red}, {seed: Two herons., as: bo, team: red}, "
    steps += f"{{{removal}, team: red}}, {{list: all, as: bo, team: red, must_include: Two, results: 1}}"
    result = run(project, steps)
    assert (result.code, project.ledger()) == (0, []), result.text


@pytest.mark.parametrize(
    ("dimension", "isolates", "outcome"),
    [("agent", '["agent"]', "skipped"), ("team", "[]", "skipped"), ("agent", "[]", "passed")],
)
def test_a_listing_that_takes_no_agent_or_team_raises_no_alarm(project, dimension, isolates, outcome):
    steps = f"{{seed: I row., {dimension}: a}}, {{seed: I sail., {dimension}: b}}"
    assert run(project, steps, "of_user", isolates).case["outcome"] == outcome
