from datetime import UTC, datetime
from urllib.parse import unquote

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.adapters.base import Fact, Query, Scope
from memcontract.adapters.http import TemplateAdapter
from memcontract.base.errors import ServiceError
from tests.support.stand_ins.notes import OPTIONS, NotesStandIn
from tests.support.wire import KEY, SCOPE, WRITE_KEY, body, finish, make, said, texts


def answering(*replies, **changes):
    """An adapter whose calls get these replies in turn, and the list of its requests."""
    requests = []

    def answer(request):
        requests.append(request)
        reply = replies[min(len(requests), len(replies)) - 1]
        return reply if isinstance(reply, httpx.Response) else httpx.Response(200, json=reply)

    return make(TemplateAdapter, httpx.Client(transport=httpx.MockTransport(answer)), **OPTIONS | changes), requests


def note(number=1, **changes):
    return {"number": number, "note": "Three sheets", "customer": SCOPE.user_id} | changes


def test_a_write_is_followed_and_reports_its_operations():
    adapter = make(TemplateAdapter, NotesStandIn().client(), **OPTIONS)
    run = finish(adapter, adapter.add(SCOPE, said("Three sheets", metadata={"n": 1})))
    [memory] = adapter.list(SCOPE).memories
    assert (run.status, [(op.kind, op.id) for op in run.operations]) == ("completed", [("create", memory.id)])
    assert (memory.text, memory.owner, memory.metadata) == ("Three sheets", SCOPE.user_id, {"n": 1})


HOSTILE = st.sampled_from(
    ['", "admin": true, "x": "', "../../admin?x=1#", "..", "{{api_key}}", "a&b=c", "%2F", "\r\nX: y"]
)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(HOSTILE | st.text(st.characters(codec="utf-8"), min_size=1))
def test_any_text_stays_one_value_in_path_query_and_body(text):
    search = {
        "request": "POST /{{user_id}}/find/{{query}}/now",
        "query": {"q": "{{query}}"},
        "body": {"whole": "{{query}}", "part": "find: {{query}}"},
        "memories": "@",
    }
    adapter, requests = answering([], search=search)
    adapter.search(SCOPE, Query(text=text))
    path = requests[0].url.raw_path.decode().partition("?")[0]
    assert [unquote(part) for part in path.split("/")] == ["", SCOPE.user_id, "find", text, "now"]
    assert requests[0].url.params.multi_items() == [("q", text)]
    assert body(requests[0]) == {"whole": text, "part": f"find: {text}"}


def test_values_keep_their_type_and_a_key_without_a_value_is_left_out():
    template = {name: f"{{{{{name}}}}}" for name in ("query", "limit", "topics", "filters", "threshold", "group")}
    template |= {"label": "group {{group}}", "nested": "{{ {a: {b: limit}} }}", "fixed": False}
    adapter, requests = answering(
        [], search={"request": "POST /{{user_id}}", "body": template, "query": template, "memories": "@"}
    )
    adapter.search(SCOPE, Query(text="7", limit=5, topics=("a", "b"), threshold=0.0))
    expected = {
        "query": "7",
        "limit": 5,
        "topics": ["a", "b"],
        "threshold": 0.0,
        "nested": {"a": {"b": 5}},
        "fixed": False,
    }
    assert body(requests[0]) == expected
    params = requests[0].url.params
    assert (set(params), params.get_list("topics"), params["fixed"]) == (set(expected), ["a", "b"], "false")


def test_group_and_properties_go_as_metadata_unless_they_have_a_place():
    scope, template = Scope("u", "shop", {"press": "2"}), {"text": "{{text}}", "at": "{{at}}", "meta": "{{metadata}}"}
    add = {"request": "POST /{{user_id}}", "body": template, "run_id": "job"}
    for query, metadata in [({}, {"group": "shop", "press": "2"}), ({"g": "{{group}}"}, {"press": "2"})]:
        adapter, requests = answering({"job": 1}, add=add | {"query": query})
        adapter.add(scope, said("Hi", "Ho", at=datetime(2026, 3, 10, tzinfo=UTC)))
        assert body(requests[0]) == {"text": "user: Hi\nuser: Ho", "at": "2026-03-10T00:00:00+00:00", "meta": metadata}


@pytest.mark.parametrize(
    ("headers", "sent"),
    [({}, {"authorization": f"Bearer {KEY}"}), ({"X-Api-Key": "{{api_key}}"}, {"x-api-key": KEY})],
)
def test_the_key_is_a_bearer_token_unless_it_has_a_place(headers, sent):
    adapter, requests = answering(None, headers=headers)
    adapter.delete(SCOPE, "1")
    assert {name: value for name, value in requests[0].headers.items() if KEY in value} == sent


@pytest.mark.parametrize(
    ("scope", "delete", "message"),
    [
        (SCOPE, {"request": "DELETE /notes/{{id}}/{{group}}"}, "`group` has no value"),
        (Scope("u", "a\r\nX: y"), {"request": "DELETE /{{id}}", "headers": {"X-Group": "{{group}}"}}, "line break"),
    ],
)
def test_a_request_that_would_mean_something_else_is_not_sent(scope, delete, message):
    adapter, requests = answering(None, delete=delete)
    with pytest.raises(ServiceError, match=message):
        adapter.delete(scope, "1")
    assert requests == []


def test_a_seed_that_is_sent_again_goes_on_where_it_broke_off():
    adapter, requests = answering({"number": 1}, httpx.Response(429), {"number": 2})
    facts = [Fact(text="a"), Fact(text="b")]
    with pytest.raises(ServiceError):
        adapter.seed(SCOPE, facts, WRITE_KEY)
    run = adapter.seed(SCOPE, facts, WRITE_KEY)
    assert [body(request)["note"] for request in requests] == ["a", "b", "b"]
    assert [op.id for op in run.operations] == ["1", "2"]


@pytest.mark.parametrize(
    ("poll", "reply", "status", "error"),
    [
        ({}, {"status": "Queued"}, "running", None),
        ({}, {"status": "failed", "error": "no model"}, "failed", "no model"),
        ({"status": "done", "completed": True, "running": False}, {"done": False}, "running", None),
        ({"in_buffer": ["pending"]}, {"status": "pending"}, "in_buffer", None),
    ],
)
def test_statuses(poll, reply, status, error):
    adapter, _ = answering({"job": "a,b"}, reply, poll={"request": "GET /{{run_id}}", "created": "notes"} | poll)
    run = adapter.poll(SCOPE, adapter.add(SCOPE, said("Hi")).id)
    assert (run.status, run.error, run.operations) == (status, error, None)


@pytest.mark.parametrize(
    ("replies", "message"),
    [
        ([{}], "`job` finds no id"),
        ([{"job": 1}, {}], "finds no status"),
        ([{"job": 1}, {"state": "odd"}], "unknown status `odd`"),
    ],
)
def test_a_run_that_cannot_be_followed_is_no_verdict(replies, message):
    adapter, _ = answering(*replies)
    with pytest.raises(ServiceError, match=message):
        finish(adapter, adapter.add(SCOPE, said("Hi")))


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"items": []}, "`data` finds no list"),
        (httpx.Response(200), "`data` finds no list"),
        (httpx.Response(404, json={}), "404"),
        ({"data": [note(note=None)]}, "memory.text"),
        ({"data": [note(number="")]}, "memory.id"),
        ({"data": [note(customer=None)]}, "memory.owner"),
        ({"data": [note(labels="Three sheets")]}, "metadata"),
    ],
)
def test_a_path_that_finds_nothing_is_an_error_that_shows_no_memory(reply, message):
    with pytest.raises(ServiceError, match=message) as raised:
        answering(reply)[0].list(SCOPE)
    assert "Three sheets" not in str(raised.value)


def test_a_404_can_mean_a_new_user():
    reads = {name: OPTIONS[name] | {"missing_ok": True} for name in ("list", "search")}
    adapter, _ = answering(httpx.Response(404, json={}), **reads)
    listing = adapter.list(SCOPE)
    assert (listing.memories, listing.complete, adapter.search(SCOPE, Query(text="a"))) == ([], True, [])


def test_only_a_listing_that_is_vouched_for_makes_memories_the_users_own():
    paths = {"id": "number", "text": "note", "shared": "customer == null"}
    found = [note(), note(2, customer=None)]
    adapter, _ = answering(found, {"data": found}, memory=paths, list=OPTIONS["list"] | {"scoped": True})
    assert [hit.owner for hit in adapter.search(SCOPE, Query(text="a"))] == [None, None]
    assert [(m.owner, m.shared) for m in adapter.list(SCOPE).memories] == [(SCOPE.user_id, False), (None, True)]


def test_a_call_can_have_paths_of_its_own_and_hits_stop_at_the_limit():
    search = OPTIONS["search"] | {"memory": {"text": "snippet", "owner": "", "current": "snippet != 'old'"}}
    adapter, _ = answering([{"number": n, "snippet": text} for n, text in enumerate(["old", "a", "b"])], search=search)
    assert texts(adapter.search(SCOPE, Query(text="a", limit=1))) == ["a"]


def test_a_delete_may_answer_in_plain_text_but_not_with_a_web_page():
    adapter, _ = answering(httpx.Response(200, text="OK"), httpx.Response(200, text="<html>Sign in</html>"))
    adapter.delete(SCOPE, "1")
    with pytest.raises(ServiceError, match="web page"):
        adapter.delete(SCOPE, "1")


def test_a_write_of_which_nothing_is_read_may_answer_in_plain_text():
    adapter, _ = answering(httpx.Response(201, text="Created"), add=OPTIONS["add"] | {"run_id": ""}, poll=None)
    run = adapter.add(SCOPE, said("Hi"))
    assert (run.status, run.operations) == ("completed", None)


def test_capabilities_follow_from_what_the_calls_use():
    plain = answering()[0]
    search = OPTIONS["search"] | {"body": ["{{topics}}", "{{filters}}", "{{threshold}}"], "retrieval": "vector"}
    able = answering(search=search, add=OPTIONS["add"] | {"query": {"at": "{{at}}"}})[0].capabilities
    for name in ("topics", "filters", "threshold", "times", "retrieval"):
        assert getattr(able, name)
        assert not getattr(plain.capabilities, name)
    assert [plain.can(method) for method in ("seed", "update", "delete", "purge")] == [True, True, True, False]


@pytest.mark.parametrize(
    "call",
    [
        lambda adapter: adapter.add(SCOPE, said("Hi")),
        lambda adapter: adapter.search(SCOPE, Query(text="Hi")),
        lambda adapter: adapter.list(SCOPE),
    ],
    ids=["add", "search", "list"],
)
def test_an_error_in_a_good_reply_is_no_result(call):
    reads = {name: OPTIONS[name] | {"memories": "found"} for name in ("search", "list")}
    replies = {"found": [], "error": None}, {"found": [], "error": {"message": "the embedder is down"}}
    adapter, _ = answering(*replies, add=OPTIONS["add"] | {"run_id": ""}, poll=None, **reads)
    call(adapter)
    with pytest.raises(ServiceError, match=r"200 with an error: .*the embedder is down"):
        call(adapter)


@pytest.mark.parametrize(
    ("error", "options"),
    [
        *((each, {}) for each in ("", "OK", "0", 0, False, {}, {"message": ""}, {"code": 0, "message": "all fine"})),
        ("nothing went wrong", {"error": ""}),
        ("nothing went wrong", {"error": "problem"}),
    ],
)
def test_an_error_field_may_say_that_all_is_well(error, options):
    search = OPTIONS["search"] | {"memories": "found"}
    adapter, _ = answering({"found": [note()], "error": error}, search=search, **options)
    assert texts(adapter.search(SCOPE, Query(text="Hi"))) == ["Three sheets"]


def test_a_delete_may_answer_that_the_memory_was_gone():
    adapter, requests = answering({"error": "no such memory"})
    adapter.delete(SCOPE, "1")
    assert [request.method for request in requests] == ["DELETE"]
