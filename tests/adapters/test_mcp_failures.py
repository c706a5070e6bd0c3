"""Failures that an MCP server does not mark as such."""

import json
from contextlib import closing

import pytest

from memcontract.adapters.base import Query, Scope, Settings
from memcontract.adapters.mcp import McpAdapter
from memcontract.base.errors import ServiceError
from tests.support.stand_ins.mcp_notes import OPTIONS, text
from tests.support.wire import SCOPE, said, texts

BY_LINES = {"memories": "lines", "memory": {"id": "@", "text": "@", "owner": ""}}
NOTE = {"id": 1, "user": "u", "text": "I row."}


def server(search=None, **options):
    options = OPTIONS | {"search": OPTIONS["search"] | (search or {})} | options
    return closing(McpAdapter(Settings(options=options)))


def found_in(adapter, reply):
    return texts(adapter.search(SCOPE, Query(text="boat", options={"reply": reply})))


def test_a_write_that_fails_in_a_normal_reply_is_not_completed():
    failures = [
        text("Error adding to memory: disk full"),  # as Mem0's OpenMemory server words it
        text("", structuredContent={"result": "Failed to store the note: disk full"}),
        text(json.dumps("Error: disk full")),
        text(json.dumps({"success": False, "message": "disk full"})),
        text("", structuredContent={"result": {"status": "error", "message": "disk full"}}),
    ]
    with server() as adapter:
        for reply in failures:
            with pytest.raises(ServiceError, match=r"`remember` answered with an error: .*disk full"):
                adapter.add(SCOPE, said("I row.", options={"reply": reply}))
        for reply in (text("Stored: Error 404 annoys me."), text(json.dumps({"ok": True, "error": None}))):
            assert adapter.add(SCOPE, said("I row.", options={"reply": reply})).status == "completed"


def test_an_error_in_plain_text_is_no_memory_unless_the_options_say_where_errors_stand():
    reply = text("Error searching memory: timed out")
    with server(BY_LINES) as adapter, pytest.raises(ServiceError, match="timed out"):
        found_in(adapter, reply)
    with server(BY_LINES, error="failure") as adapter:
        assert found_in(adapter, reply) == ["Error searching memory: timed out"]


def test_an_embedded_resource_is_read_and_other_content_is_no_empty_list():
    embedded = {"type": "resource", "resource": {"uri": "memory://notes", "text": json.dumps([NOTE])}}
    with server({"memories": "@"}) as adapter:
        assert (found_in(adapter, {"content": [embedded]}), found_in(adapter, {"content": []})) == (["I row."], [])
        with pytest.raises(ServiceError, match="`resource_link`, and no text"):
            found_in(adapter, {"content": [{"type": "resource_link", "uri": "memory://notes", "name": "notes"}]})


def test_a_crash_in_one_users_call_does_not_pass_for_forgetting_in_anothers():
    with server() as adapter:
        adapter.add(SCOPE, said("My PIN is 4821."))
        with pytest.raises(ServiceError, match="stopped during a call"):
            adapter.search(Scope("memcontract-other"), Query(text="crash"))
        with pytest.raises(ServiceError, match="may have lost what it held") as raised:
            adapter.list(SCOPE)
        assert not raised.value.transient
        assert adapter.list(SCOPE).memories == []  # cleanup can go on
