"""Recorded HTTP is kept only while today's adapter can still play it."""

from dataclasses import replace
from uuid import uuid4

import pytest

from memcontract.adapters.engram import EngramAdapter
from tests.cassettes.test_same_behaviour import files


def rename_in_replies(remote, kind, rename):
    def reply(call):
        answer = call.forward()
        rename(answer.body)
        return answer

    remote.proxy.on(kind, reply)


def new_field(body, back=False):
    old, new = ("state", "status") if back else ("status", "state")
    body[new] = body.pop(old)


def new_word(body, back=False):
    body["status"] = body["status"].swapcase()


@pytest.mark.parametrize("rename", [new_field, new_word])
def test_recording_mends_http_once_the_service_and_its_adapter_have_moved_on(remote, monkeypatch, rename):
    assert remote.project.run("--record").code == 0
    request = EngramAdapter.request

    def reads_new_polls(adapter, method, path, **keywords):
        body = request(adapter, method, path, **keywords)
        if "/runs/" in path:
            rename(body, back=True)
        return body

    rename_in_replies(remote, "poll", rename)
    monkeypatch.setattr(EngramAdapter, "request", reads_new_polls)
    assert [remote.project.run(mode).code for mode in ("--wire", "--record", "--wire")] == [3, 0, 0]


def test_http_that_no_recording_could_mend_is_left_alone(remote, monkeypatch):
    search = EngramAdapter.search

    def with_a_random_id(adapter, scope, query):
        return search(adapter, scope, replace(query, text=f"{query.text} {uuid4()}"))

    monkeypatch.setattr(EngramAdapter, "search", with_a_random_id)
    rename_in_replies(remote, "search", lambda body: [hit.update(score=0.5) for hit in body["memories"]])
    assert remote.project.run("--record").code == 0
    before = files(remote.project)
    assert (remote.project.run("--record").code, files(remote.project)) == (0, before)
