"""The guide from a log to a suite, run as it is written, with a scripted model for the judge."""

from tests.docs.test_guides import Guide
from tests.support.scripted_model import ScriptedModel


def test_three_commands_give_a_suite_that_the_gate_can_use(tmp_path, monkeypatch):
    ScriptedModel(monkeypatch)
    guide = Guide("guides/from-logs", tmp_path)
    guide.project.config()
    guide.project.write("chats.jsonl", guide.text("jsonl"))
    guide.follow(0, 0, 0)
    assert any(guide.text("text") in path.read_text() for path in tmp_path.glob("expectations/prod/*.yaml"))
    assert "Faults in the recorded memories" in guide.project.read("draft.html")

    gate = guide.commands[0]
    guide.follow(0, 0)
    assert guide.commands == []
    guide.append("memcontract.toml", 'options = {faults = ["partial-write"]}')
    assert "broken" in guide.run(gate, code=1).out
