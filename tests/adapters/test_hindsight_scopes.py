"""Hindsight's tags and shared banks, its hidden failures, and its older versions."""

from dataclasses import replace

import pytest

from memcontract.adapters.base import Query
from memcontract.adapters.hindsight import HindsightAdapter
from memcontract.base.errors import ServiceError, UsageError
from tests.support.wire import SCOPE, URL, WRITE_KEY, body, make, said

USER = SCOPE.user_id
EARLIER, NOW, LATER = (f"2026-03-10T09:00:0{second}Z" for second in range(3))


def item(number=1, **more):
    return {"id": str(number), "text": f"fact {number}", **more}


@pytest.mark.parametrize(
    ("shared_bank", "ids", "bank", "written", "read"),
    [
        (None, {"agent_id": "a", "session_id": "s"}, USER, ["agent:a", "session:s"], ["agent:a", "session:s"]),
        (None, {"team_id": "t"}, "t", [f"user:{USER}"], None),
        ("all", {}, "all", [f"user:{USER}"], [f"user:{USER}"]),
        ("all", {"team_id": "t"}, "all", [f"user:{USER}", "team:t"], ["team:t"]),
    ],
)
def test_a_scope_is_a_bank_and_tags(respx_mock, shared_bank, ids, bank, written, read):
    retain = respx_mock.post(f"{URL}/v1/default/banks/{bank}/memories").respond(json={"operation_id": WRITE_KEY})
    recall = respx_mock.post(f"{URL}/v1/default/banks/{bank}/memories/recall").respond(json={"results": []})
    hindsight, scope = make(HindsightAdapter, shared_bank=shared_bank), replace(SCOPE, **ids)
    hindsight.add(scope, said("I row.", options={"tags": ["sport"], "context": "chat"}))
    hindsight.search(scope, Query(text="boat", options={"budget": "low"}))
    [sent], asked = body(retain.calls.last.request)["items"], body(recall.calls.last.request)
    assert (sent["tags"], sent["context"]) == ([*written, "sport"], "chat")
    assert (asked.get("tags"), asked.get("tags_match"), asked["budget"]) == (read, read and "all_strict", "low")


def test_in_a_shared_bank_a_tag_names_the_owner(respx_mock):
    tags = [[f"user:{USER}"], ["user:customer"], [f"user:{USER}", "user:customer"], ["team:t"], []]
    respx_mock.post().respond(json={"results": [item(number, tags=each) for number, each in enumerate(tags)]})
    hits = make(HindsightAdapter, shared_bank="all").search(SCOPE, Query(text="boat"))
    assert [hit.owner for hit in hits] == [USER, "customer", "customer", "t", None]
    assert [hit.shared for hit in hits] == [False] * 4 + [True]


def test_a_real_shared_bank_keeps_its_settings_and_other_users_documents(respx_mock):
    with pytest.raises(UsageError, match="may be in use"):
        make(HindsightAdapter, shared_bank="customers", bank={"retain_mission": "x"})
    hindsight = make(HindsightAdapter, shared_bank="customers")
    assert not hindsight.can("seed")
    with pytest.raises(ServiceError, match="another user's document"):
        hindsight.add(SCOPE, said("I row.", options={"document_id": "handbook"}))
    respx_mock.get().respond(json={"items": [{"id": "theirs", "tags": ["user:customer"]}], "total": 1})
    hindsight.purge(SCOPE)
    assert [call.request.method for call in respx_mock.calls] == ["GET"]


@pytest.mark.parametrize(
    ("run", "mark", "error"),
    [
        ({}, LATER, "its model failed on 1 of the facts"),
        ({}, EARLIER, None),
        ({"result_metadata": {"extraction_errors_count": 2}}, None, "extraction failed for 2"),
    ],
)
def test_a_completed_run_whose_model_failed_is_a_failed_one(respx_mock, run, mark, error):
    bank = f"{URL}/v1/default/banks/{USER}"
    respx_mock.get(f"{bank}/operations/op").respond(json={"status": "completed", "created_at": NOW, **run})
    respx_mock.get(f"{bank}/operations").respond(json={"operations": []})
    respx_mock.get(f"{bank}/memories/list").respond(json={"items": [item(consolidation_failed_at=mark)], "total": 1})
    ended = make(HindsightAdapter).poll(SCOPE, "op")
    assert (ended.status == "failed" and error in ended.error) if error else ended.status == "completed"


def test_a_search_with_an_ignored_field_gives_no_verdict(respx_mock):
    respx_mock.post().respond(json={"results": []}, headers={"X-Ignored-Params": "min_scores"})
    with pytest.raises(ServiceError, match=r"ignored `min_scores`.*too old"):
        make(HindsightAdapter).search(SCOPE, Query(text="boat", threshold=0.5))


@pytest.mark.parametrize(("version", "sent"), [("0.8.5", 1), ("0.8.6", 2), ("0.10.3", 2)])
def test_a_write_in_doubt_is_sent_again_only_to_a_server_that_will_know_it(respx_mock, version, sent):
    retain = respx_mock.post().respond(502)
    respx_mock.get(f"{URL}/version").respond(json={"api_version": version})
    hindsight = make(HindsightAdapter)
    for _ in range(2):
        with pytest.raises(ServiceError) as raised:
            hindsight.add(SCOPE, said("I row."))
    assert (retain.call_count, raised.value.transient) == (sent, sent == 2)


@pytest.mark.parametrize(("status", "detail"), [(405, "Method Not Allowed"), (404, "Not Found")])
def test_a_server_that_cannot_delete_says_so(respx_mock, status, detail):
    respx_mock.patch().respond(status, json={"detail": detail})
    with pytest.raises(ServiceError, match=r"0\.8\.2 or later"):
        make(HindsightAdapter).delete(SCOPE, "1")


def test_an_unescaped_chunk_id_still_names_its_bank(respx_mock):
    hits = [item(1, chunk_id="real_customer_doc_0"), item(2, chunk_id=f"{USER}_my_doc_0", document_id="my_doc")]
    respx_mock.post().respond(json={"results": hits})
    assert [hit.owner for hit in make(HindsightAdapter).search(SCOPE, Query(text="boat"))] == ["real_customer", USER]


@pytest.mark.parametrize(
    ("version", "warning", "ending"),
    [
        ("1.1.0", False, "Hindsight 1.1.0"),
        ("9.0.0", True, ")"),
        ("0.8.4", True, "lacks writes that are safe to send again"),
    ],
)
def test_doctor_is_told_the_version(respx_mock, version, warning, ending):
    respx_mock.get(f"{URL}/version").respond(json={"api_version": version})
    [note] = make(HindsightAdapter).notes()
    assert (note.warning, note.text.endswith(ending)) == (warning, True)
