"""`gate --rerun` runs the code on the model replies that `gate --record` saved."""

import pytest

from tests.support.chat_server import chat_server
from tests.support.own_code import own_code

APP = """
import json, os, urllib.request

def remember(user_id, text):
    body = {"model": "m", "messages": [{"role": "user", "content": "Extract facts: " + text}]}
    request = urllib.request.Request(os.environ["MODEL_URL"] + "/chat/completions", json.dumps(body).encode())
    NOTES[user_id].append(json.load(urllib.request.urlopen(request))["choices"][0]["message"]["content"])
"""
BUG = ("NOTES[user_id].append(json", "NOTES[user_id].extend(json")


@pytest.mark.parametrize("setting", ["", "deterministic = true"], ids=["noisy", "deterministic"])
def test_a_refactoring_passes_a_bug_is_blocked_and_a_new_prompt_has_no_verdict(shop, setting):
    with chat_server(lambda body: (200, {"choices": [{"message": {"content": "Likes oolong."}}]})) as model:
        own_code(shop, APP, target=f'{setting}\nmodels = {{MODEL_URL = "{model.url}"}}')
        shop.store("--samples", "5")
        assert shop.gate("--record").code == 0
    shop.edit("app.py", "import json,", "# A new comment.\nimport json,")
    assert (shop.gate().code, shop.gate("--rerun").code, shop.cli("verify", "record.json").code) == (3, 0, 3)
    shop.edit("app.py", *BUG)
    assert shop.gate("--rerun").gate["broken"] == ["tea"]
    shop.edit("app.py", "Extract facts", "Extract gossip")
    result = shop.gate("--rerun")
    assert (result.code, "gossip" in result.text) == (3, True)


def test_code_that_calls_no_model_is_sampled_as_the_rule_asks(shop):
    own_code(shop).store("--samples", "5")
    assert (shop.gate("--rerun").verdict, shop.gate("--rerun").gate["runs"]) == ((0, "passed"), 1)
    own_code(shop, "def recall(user_id, query): return ['Nothing.']")
    assert shop.gate("--rerun").gate["broken"] == ["tea"]
