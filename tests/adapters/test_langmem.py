"""The manual's LangMem set-up, on LangMem itself with a scripted model."""

import json
import re

import pytest

from tests.docs.pages import ROOT, blocks
from tests.support.chat_server import chat_server, in_turn
from tests.support.wire import KEY

CASE = """
    steps:
      - {seed: [User lives in Ghent.]}
      - {add: hobby, operations: {create: 1, any: 1}}
      - {add: move, operations: {update: {min: 1, must_include: Porto}}}
      - {list: all, must_include: [Porto, rows], forbidden: Ghent}
      - {add: quit, operations: {delete: {min: 1, must_include: rows}}}
      - {search: Where does the user live?, only: Porto, must_include: Porto}
"""
# The store lives in the target's own process.
TELL_WHAT_IS_LEFT = """
import pathlib
delete = InMemoryStore.delete
def delete_and_tell(*arguments):
    delete(*arguments)
    pathlib.Path("left.txt").write_text(str(store.search(("memories",))))
InMemoryStore.delete = delete_and_tell
"""

SAID = {"hobby": "I row.", "move": "I moved to Porto.", "quit": "I gave up rowing."}


def call(tool, **arguments):
    function = {"name": tool, "arguments": json.dumps(arguments)}
    message = {"role": "assistant", "tool_calls": [{"id": "call", "type": "function", "function": function}]}
    return 200, {"choices": [{"message": message, "finish_reason": "tool_calls"}]}


def id_of(text, prompt):
    return re.findall(r"<instance id=(\w+)", prompt[: prompt.index(text)])[-1]


def keeper(body):
    prompt = "\n".join(message["content"] for message in body["messages"])
    if SAID["move"] in prompt:
        patch = {"op": "replace", "path": "/content", "value": "User lives in Porto."}
        return call("PatchDoc", json_doc_id=id_of("in Ghent", prompt), planned_edits="move", patches=[patch])
    if SAID["quit"] in prompt:
        return call("RemoveDoc", json_doc_id=id_of("User rows", prompt))
    return call("Memory", content="User rows.")


@pytest.fixture
def model(project, monkeypatch):
    """Set its `script` to change how it replies."""
    *_, module, config = blocks(ROOT / "docs/adapters/langgraph.md")
    project.write(module.file, module.text + TELL_WHAT_IS_LEFT)
    project.config(config.text)
    project.case("move", CASE, **SAID)
    with chat_server(lambda body: server.script(body)) as server:
        server.script = keeper
        monkeypatch.setenv("OPENAI_API_BASE", server.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        yield server


def test_creates_updates_and_deletes_are_seen_and_cleaned_up(project, model):
    result = project.run("--record")
    assert result.code == 0, result.text
    assert project.read("left.txt") == "[]"
    assert project.run().code == 0


def test_a_model_that_only_adds_fails_the_case(project, model):
    model.script = in_turn(call("Memory", content="User rows."), call("Memory", content="User lives in Porto."))
    result = project.run("--live")
    assert result.code == 1
    assert {("operations", 3), ("forbidden", 4)} <= set(result.findings)


def test_an_outage_that_langmem_hides_is_no_regression(project, model):
    assert project.cli("baseline", "--live").code == 0
    model.script = in_turn((401, {"error": {"message": "bad key"}}))
    assert project.run("--live").findings == [("run-failed", 2)]
    result = project.run("--live", command="gate")
    assert (result.code, result.record["gate"]["verdict"]) == (3, "incomparable"), result.text
