"""The variables that carry agents, sessions, teams, expiry, comparisons and a step's options."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest

from memcontract.adapters.base import Query
from memcontract.adapters.http import TemplateAdapter
from memcontract.base.errors import ServiceError
from memcontract.model.filters import Condition
from tests.support.stand_ins.notes import OPTIONS
from tests.support.wire import SCOPE, body, make, said

PLAIN = {name: value for name, value in OPTIONS.items() if name not in ("seed", "poll")} | {
    "add": {"request": "POST /notes", "body": {"user": "{{user_id}}", "text": "{{text}}"}}
}


def changed(**calls):
    return make(TemplateAdapter, **PLAIN | {name: PLAIN[name] | fields for name, fields in calls.items()})


def test_a_scope_is_claimed_only_if_the_calls_carry_it():
    in_add = {"query": {"a": "{{agent_id}}", "s": "{{session_id}}", "t": "{{team_id}}"}}
    assert changed().capabilities.scopes == set()
    assert changed(add=in_add).capabilities.scopes == {"session"}
    assert changed(add=in_add, search={"headers": {"Team": "{{team_id}}"}}).capabilities.scopes == {"session", "team"}


def test_ids_and_expiry_are_filled_in(respx_mock):
    route = respx_mock.post().respond(204)
    adapter = changed(
        add={"query": {"a": "{{agent_id}}", "t": "{{team_id}}", "s": "{{expires_in}}", "e": "{{expires_at}}"}}
    )
    adapter.add(replace(SCOPE, agent_id="a1", now=datetime(2026, 3, 1, tzinfo=UTC)), said("Hi", expires_in=86400.0))
    assert dict(route.calls.last.request.url.params) == {"a": "a1", "s": "86400", "e": "2026-03-02T00:00:00+00:00"}
    assert (adapter.capabilities.expiry, changed().capabilities.expiry) == (1, None)


def test_options_join_the_body_or_the_query_and_never_replace_the_user(respx_mock):
    route = respx_mock.route().respond(json=[])
    adapter = changed()
    adapter.add(SCOPE, said("Hi", options={"index": False}))
    assert body(route.calls.last.request)["index"] is False
    adapter.search(SCOPE, Query(text="boat", options={"rerank": True}))
    assert route.calls.last.request.url.params["rerank"] == "true"
    with pytest.raises(ServiceError, match="cannot set `user`"):
        adapter.add(SCOPE, said("Hi", options={"user": "customer"}))
    assert route.call_count == 2


def test_comparisons_go_in_the_services_own_words(respx_mock):
    route = respx_mock.get().respond(json=[])
    adapter = changed(search={"body": {"where": "{{conditions}}"}, "operators": {"eq": "=", "gte": ">="}})
    adapter.search(SCOPE, Query(text="who", filters={"town": "Porto"}, conditions=[Condition(("age",), "gte", 18)]))
    assert body(route.calls.last.request)["where"] == [
        {"field": "town", "operator": "=", "value": "Porto"},
        {"field": "age", "operator": ">=", "value": 18},
    ]
    assert (adapter.capabilities.filters, adapter.capabilities.operators) == (True, {"eq", "gte"})


def test_an_update_carries_metadata_if_its_call_has_a_place_for_it(respx_mock):
    route = respx_mock.put().respond(204)
    adapter = changed(update={"body": {"note": "{{text}}", "labels": "{{metadata}}"}})
    adapter.update(SCOPE, "1", "Sings", metadata={"n": 1})
    assert body(route.calls.last.request) == {"note": "Sings", "labels": {"n": 1}}
    assert (adapter.capabilities.update_metadata, changed().capabilities.update_metadata) == (True, False)


def test_a_queued_write_is_running_with_no_id(respx_mock):
    respx_mock.post().respond(202)
    adapter = changed(add={"queued": True})
    run = adapter.add(SCOPE, said("Hi"))
    assert (run.status, run.id, adapter.capabilities.blocking_writes) == ("running", None, False)
