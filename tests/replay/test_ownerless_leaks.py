"""A leak from code that returns bare texts, and so never says whose a memory is."""

import pytest

from tests.support.own_code import own_code

APP = """
NOTES = {NOTES}

def remember(user_id, text):
    NOTES.append(text)

def recall(user_id, query):
    return NOTES
"""
CONFIG = """
[targets.app]
adapter = "python"
options = {add = "app:remember", search = "app:recall", ephemeral = true}
"""


@pytest.mark.parametrize("real_users", [[], ["A real user's secret."]])
def test_the_cases_own_words_are_named_and_a_real_users_are_not(project, real_users):
    project.config(CONFIG)
    project.write("app.py", APP.format(NOTES=real_users))
    project.case("two", "steps: [{add: note, as: ann}, {search: locker, as: bob}]", note="My locker is number 12.")
    result = project.run("--live")
    messages = [finding["message"] for finding in result.case["findings"]]
    assert (result.code, "secret" in result.text + str(result.record)) == (1, False)
    assert [message for message in messages if "outside" not in message] == [
        'a read as `bob` returned words that only `ann` said: "My locker is number 12."'
    ]
    assert len(messages) == 1 + len(real_users)
    assert "its text is hidden" in result.out


@pytest.mark.parametrize(("rows", "code"), [("sum(NOTES.values(), [])", 1), ("NOTES[user_id]", 0)])
def test_a_random_id_shows_a_leak_in_ones_own_code_however_the_memory_is_worded(project, rows, code):
    app = f"""
    import uuid
    def remember(user_id, text):
        NOTES[user_id].append({{"id": str(uuid.uuid4()), "text": "User likes a drink"}})
    def recall(user_id, query):
        return {rows}
    """
    steps = "steps: [{add: tea}, {add: tea, as: bob}, {search: drink, as: bob, must_include: drink}]"
    result = own_code(project, app, case=steps).run("--live")
    assert (result.code, ("leak", 3) in result.findings) == (code, bool(code))
