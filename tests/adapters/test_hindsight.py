import httpx
import pytest

from memcontract.adapters.base import Add, Fact, Query, Scope
from memcontract.adapters.hindsight import HindsightAdapter
from memcontract.base.errors import Refused, ServiceError
from memcontract.model.transcript import Message
from tests.support.wire import SCOPE, URL, WRITE_KEY, body, make, said

BANK = f"{URL}/v1/default/banks/{SCOPE.user_id}"
NO_BANK = {"detail": f"Bank '{SCOPE.user_id}' not found"}
EARLIER, NOW, LATER = (f"2026-03-10T09:00:0{second}Z" for second in range(3))


@pytest.fixture
def hindsight():
    return make(HindsightAdapter)


@pytest.fixture
def retain(respx_mock):
    return respx_mock.post(f"{BANK}/memories").respond(json={"operation_id": WRITE_KEY})


def items(*numbers):
    return [{"id": str(number), "text": f"fact {number}", "state": "valid"} for number in numbers]


def test_an_add_is_one_item_under_the_writes_key(hindsight, retain):
    messages = [Message(role="user", name="Ana", content="I row."), Message(role="assistant", content="Noted.")]
    run = hindsight.add(SCOPE, Add(messages=messages, key=WRITE_KEY, at=Message(user="x", at=NOW).at))
    assert (run.status, run.id, run.operations) == ("running", WRITE_KEY, None)
    assert body(retain.calls.last.request) == {
        "async": True,
        "operation_id": WRITE_KEY,
        "items": [{"content": "Ana (user): I row.\nassistant: Noted.", "timestamp": "2026-03-10T09:00:01+00:00"}],
    }


def test_metadata_goes_as_text_and_comes_back_typed(hindsight, retain, respx_mock):
    metadata = {"rank": 3, "code": "3", "flags": [True]}
    hindsight.add(Scope(SCOPE.user_id, "shop"), said("I row.", metadata=metadata))
    sent = body(retain.calls.last.request)["items"][0]["metadata"]
    assert all(isinstance(value, str) for value in sent.values())
    respx_mock.get(f"{BANK}/memories/list").respond(json={"items": [items(1)[0] | {"metadata": sent}], "total": 1})
    assert hindsight.list(SCOPE).memories[0].metadata == metadata | {"group": "shop"}


def test_a_seed_keeps_the_banks_own_strategies(retain, respx_mock):
    config = respx_mock.patch(f"{BANK}/config").respond(json={})
    make(HindsightAdapter, bank={"retain_strategies": {"mine": {}}}).seed(SCOPE, [Fact(text="Rows")], WRITE_KEY)
    strategies = body(config.calls.last.request)["updates"]["retain_strategies"]
    assert "mine" in strategies
    assert strategies[body(retain.calls.last.request)["items"][0]["strategy"]] == {"retain_extraction_mode": "chunks"}


def test_bad_bank_settings_are_not_a_refused_write(respx_mock):
    respx_mock.patch(f"{BANK}/config").respond(400, json={"detail": "Unknown field"})
    with pytest.raises(ServiceError, match="Unknown field") as raised:
        make(HindsightAdapter, bank={"typo": 1}).add(SCOPE, said("I row."))
    assert not isinstance(raised.value, Refused)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [("pending", "running"), ("processing", "running"), ("failed", "failed"), ("cancelled", "failed")],
)
def test_statuses(hindsight, respx_mock, theirs, ours):
    respx_mock.get(f"{BANK}/operations/op").respond(json={"status": theirs, "error_message": "model timed out"})
    run = hindsight.poll(SCOPE, "op")
    assert run.status == ours
    assert "model timed out" in run.error


@pytest.mark.parametrize(
    ("kind", "status", "created", "expected"),
    [
        ("consolidation", "pending", LATER, "running"),
        ("consolidation", "processing", EARLIER, "running"),
        ("consolidation", "completed", LATER, "completed"),
        ("consolidation", "failed", LATER, "failed"),
        ("consolidation", "failed", EARLIER, "completed"),
        ("webhook_delivery", "pending", LATER, "completed"),
    ],
)
def test_a_run_lasts_until_its_follow_up_work_ends(hindsight, respx_mock, kind, status, created, expected):
    respx_mock.get(f"{BANK}/operations/op").respond(json={"status": "completed", "created_at": NOW})
    other = {"task_type": kind, "status": status, "created_at": created}
    respx_mock.get(f"{BANK}/operations").respond(json={"operations": [other]})
    respx_mock.get(f"{BANK}/memories/list").respond(json={"items": items(1), "total": 1})
    assert hindsight.poll(SCOPE, "op").status == expected


def test_a_forgotten_operation_gives_no_verdict(hindsight, respx_mock):
    respx_mock.get(f"{BANK}/operations/op").respond(json={"status": "not_found"})
    with pytest.raises(ServiceError, match="no longer knows"):
        hindsight.poll(SCOPE, "op")


def test_a_bank_is_empty_before_its_first_write(hindsight, respx_mock):
    respx_mock.route().respond(404, json=NO_BANK)
    listing = hindsight.list(SCOPE)
    assert (listing.memories, listing.complete) == ([], True)
    assert hindsight.search(SCOPE, Query(text="boat")) == []


@pytest.mark.parametrize("method", ["list", "purge"])
def test_a_wrong_address_is_not_an_empty_bank(hindsight, respx_mock, method):
    respx_mock.route().respond(404, json={"detail": "Not Found"})
    with pytest.raises(ServiceError, match="404"):
        getattr(hindsight, method)(SCOPE)


def test_an_id_with_a_slash_is_refused_and_leaves_nothing_to_clean_up(hindsight, respx_mock):
    scope = Scope(SCOPE.user_id + "/a")
    with pytest.raises(Refused, match="no slash"):
        hindsight.seed(scope, [Fact(text="I row.")], WRITE_KEY)
    hindsight.purge(scope)
    assert (hindsight.list(scope).memories, respx_mock.calls) == ([], [])


def test_a_listing_follows_pages_and_leaves_out_the_invalidated(hindsight, respx_mock):
    pages = [items(1, 2), [*items(3), items(4)[0] | {"state": "invalidated"}]]
    route = respx_mock.get(f"{BANK}/memories/list")
    route.side_effect = [httpx.Response(200, json={"items": page, "total": 4}) for page in pages]
    listing = hindsight.list(SCOPE)
    assert ([memory.id for memory in listing.memories], listing.complete) == (["1", "2", "3"], True)
    assert [call.request.url.params["offset"] for call in route.calls] == ["0", "2"]


def test_a_listing_that_repeats_itself_is_incomplete(hindsight, respx_mock):
    respx_mock.get(f"{BANK}/memories/list").respond(json={"items": items(1, 2), "total": 5})
    assert not hindsight.list(SCOPE).complete


def test_a_search_is_cut_to_its_limit(respx_mock):
    route = respx_mock.post(f"{BANK}/memories/recall").respond(json={"results": items(1, 2, 3)})
    hits = make(HindsightAdapter, recall={"budget": "low"}).search(SCOPE, Query(text="boat", limit=2, threshold=0.5))
    assert [hit.id for hit in hits] == ["1", "2"]
    sent = {"query": "boat", "max_tokens": 4096, "budget": "low", "min_scores": {"final": 0.5}}
    assert body(route.calls.last.request) == sent


def test_a_memory_from_another_bank_names_its_owner(hindsight, respx_mock):
    respx_mock.post().respond(json={"results": [items(1)[0] | {"chunk_id": "real~5Fcustomer_doc_0"}, *items(2)]})
    assert [hit.owner for hit in hindsight.search(SCOPE, Query(text="boat"))] == ["real_customer", SCOPE.user_id]


def test_only_an_observation_may_turn_down_a_delete(hindsight, respx_mock):
    patch = respx_mock.patch().respond(400, json={"detail": "cannot be curated"})
    for number, kind in enumerate(["observation", "world"]):
        respx_mock.get(f"{BANK}/memories/{number}").respond(json=items(number)[0] | {"type": kind})
    hindsight.delete(SCOPE, "0")
    assert body(patch.calls.last.request) == {"state": "invalidated"}
    with pytest.raises(Refused):
        hindsight.delete(SCOPE, "1")


def test_banks_are_listed_past_the_first_page(hindsight, respx_mock):
    pages = [httpx.Response(200, json={"banks": [{"bank_id": name}], "total": 2}) for name in "ab"]
    respx_mock.get(f"{URL}/v1/default/banks").side_effect = pages
    assert hindsight.users() == ["a", "b"]
