"""A leak from code that returns bare texts, and so never says whose a memory is."""

import pytest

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
