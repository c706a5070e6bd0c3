import json
import os
import shutil
import socket
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from memcontract.adapters.base import Query, Scope, Settings
from memcontract.adapters.mcp import McpAdapter
from memcontract.adapters.mcp_connection import Program
from memcontract.base.errors import KeyRejected, ServiceError, UsageError
from tests.support.chat_server import chat_server
from tests.support.own_suite import ROOT, verdicts
from tests.support.project import Project
from tests.support.stand_ins.mcp_notes import OPTIONS, text
from tests.support.wire import KEY, SCOPE, said, texts

OTHER = Scope("memcontract-case-other-abc123")
NOTES = {"notes": [{"id": 1, "user": "u", "text": "I row."}]}


@pytest.fixture
def make():
    with ExitStack() as stack:

        def make(base_url=None, api_key=None, **options):
            options = OPTIONS | ({"command": []} if base_url else {}) | options
            settings = Settings(base_url=base_url, api_key=api_key, options=options)
            return stack.enter_context(closing(McpAdapter(settings)))

        yield make


def replying(adapter, reply):
    return texts(adapter.search(SCOPE, Query(text="boat", options={"reply": reply})))


def process_of(adapter, scope):
    adapter.list(scope)
    return int(adapter.notes()[0].text.split()[1].rstrip(","))


def is_running(process):
    try:
        os.kill(process, 0)
    except ProcessLookupError:
        return False
    return True


def test_a_memory_is_added_found_and_deleted(make):
    adapter = make(not_found="no such")
    assert adapter.add(SCOPE, said("I row.")).status == "completed"
    [hit] = adapter.search(SCOPE, Query(text="boat"))
    assert (hit.text, hit.owner, adapter.list(OTHER).memories) == ("I row.", SCOPE.user_id, [])
    for _ in range(2):
        adapter.delete(SCOPE, hit.id)
    assert adapter.list(SCOPE).memories == []


def test_json_is_read_wherever_a_server_puts_it(make):
    adapter = make()
    wrapped = text("see the result", structuredContent={"result": json.dumps(NOTES)})
    for reply in (text(json.dumps(NOTES)), text("One note.", structuredContent=NOTES), wrapped):
        assert replying(adapter, reply) == ["I row."]


def test_plain_text_is_read_by_lines_only_if_the_options_say_so(make):
    reply = text("Found:\n- I row.\n\n- I sing.")
    lines = {"memories": "lines[?starts_with(@, '- ')]", "memory": {"id": "@", "text": "@", "owner": ""}}
    assert replying(make(search=OPTIONS["search"] | lines), reply) == ["- I row.", "- I sing."]
    with pytest.raises(ServiceError, match="`notes` finds no list"):
        replying(make(), reply)


def test_a_failure_is_never_an_empty_result(make):
    adapter = make()
    for reply in (text("index is down", isError=True), text(json.dumps({"error": "index is down", "notes": []}))):
        with pytest.raises(ServiceError, match="`recall` answered with an error: index is down"):
            replying(adapter, reply)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"tool": "remembr"}, "has no tool `remembr`.*`remember`"),
        ({"arguments": {"usr": "{{user_id}}", "text": "{{text}}"}}, "takes no `usr`.*`user`"),
    ],
)
def test_a_wrong_tool_or_argument_is_not_sent(make, change, message):
    adapter = make(add=OPTIONS["add"] | change)
    with pytest.raises(ServiceError, match=message) as raised:
        adapter.add(SCOPE, said("I row."))
    assert raised.value.not_accepted


def test_users_share_a_process_until_a_restart_or_the_end(make):
    adapter = make()
    first = process_of(adapter, SCOPE)
    adapter.release(SCOPE)
    assert process_of(adapter, OTHER) == first
    adapter.restart()
    second = process_of(adapter, SCOPE)
    adapter.close()
    assert first != second and not is_running(first) and not is_running(second)


def test_a_command_that_names_the_user_gives_each_a_process_until_its_cleanup(make):
    adapter = make(env={"FILE": "{{store}}/{{user_id}}"})
    ours, theirs = process_of(adapter, SCOPE), process_of(adapter, OTHER)
    adapter.release(SCOPE)
    assert (is_running(ours), is_running(theirs)) == (False, True)


def test_an_id_with_a_slash_names_one_file_in_the_store(make, monkeypatch):
    adapter, started = make(env={"FILE": "{{store}}/{{user_id}}.json", "WHO": "{{user_id}}"}), []
    monkeypatch.setattr("memcontract.adapters.mcp.Program", lambda *given: started.append(given) or Program(*given))
    adapter.list(Scope("memcontract-a/../b"))
    env = dict(started[0][1])
    assert Path(env["FILE"]).name == "memcontract-a%2F..%2Fb.json" and Path(env["FILE"]).parent.is_dir()
    assert env["WHO"] == "memcontract-a/../b"


def test_a_crash_shows_the_servers_last_words_and_the_next_call_starts_it_again(make):
    adapter = make()
    with pytest.raises(ServiceError, match="stopped during a call: the store is locked") as raised:
        adapter.search(SCOPE, Query(text="crash"))
    assert not raised.value.not_accepted
    assert adapter.list(SCOPE).memories == []


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["no-such-mcp-server"], "cannot start `no-such-mcp-server`.*options.command"),
        ([sys.executable, "-I", "-S", "-c", "exit = __import__('sys').exit; exit('needs Node 22')"], "needs Node 22"),
    ],
)
def test_a_server_that_does_not_start_is_named(make, command, message):
    with pytest.raises(ServiceError, match=message) as raised:
        make(command=command).list(SCOPE)
    assert raised.value.not_accepted


def test_a_server_that_is_down_is_named(make):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ServiceError, match=r"cannot reach the MCP server.*that it is running") as raised:
            make(f"http://127.0.0.1:{unused.getsockname()[1]}/mcp").list(SCOPE)
    assert raised.value.transient and raised.value.not_accepted


@pytest.mark.parametrize(
    ("status", "kind", "message"), [(401, KeyRejected, "api_key_env"), (404, ServiceError, "ends in /mcp")]
)
def test_a_refusal_over_http_names_its_cause(make, status, kind, message):
    with chat_server(lambda body: (status, {})) as server, pytest.raises(kind, match=f"answered {status}.*{message}"):
        make(server.url, KEY, path="/{{user_id}}").list(Scope("a/b"))
    assert (server.requests[0].path, server.requests[0].headers["Authorization"]) == ("/v1/a%2Fb", f"Bearer {KEY}")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"command": []}, "needs one of `options.command` and `base_url`"),
        ({"command": "npx my-server"}, "no shell will split it"),
        ({"headers": {"X-Key": "a"}}, "are for HTTP"),
        ({"env": {"FILE": "{{stor}}"}}, "Did you mean `store`"),
        ({"list": {"tool": "read_graph", "memories": "entities"}}, "`list` does not send {{user_id}}"),
    ],
)
def test_a_mistake_is_refused_with_a_remedy(make, change, message):
    with pytest.raises(UsageError) as raised:
        make(**change)
    assert message in str(raised.value)


def test_a_missing_or_old_sdk_is_named(make, monkeypatch):
    monkeypatch.setattr("importlib.metadata.version", lambda name: "1.9.4")
    with pytest.raises(UsageError, match=r"(?=.*1\.9\.4).*1\.24 or later"):
        make()
    monkeypatch.setitem(sys.modules, "mcp", None)
    with pytest.raises(UsageError, match=r"extra \[mcp\]"):
        make()


def test_the_reference_servers_cassettes_replay_without_it(tmp_path):
    shutil.copytree(ROOT / "examples/mcp-memory", tmp_path, dirs_exist_ok=True)
    outcomes = {case: outcome for case, (outcome, _) in verdicts(Project(tmp_path).run()).items()}
    assert outcomes == {"forget": "passed", "own-notes": "passed", "writes-at-once": "pending"}
