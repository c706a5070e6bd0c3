"""Each way a service goes wrong, over real HTTP, gives the right finding and exit code."""

import itertools
import socket

import pytest

from tests.support.proxy import Reply
from tests.support.remote import KEY, STRANGERS_TEXT

pytestmark = pytest.mark.usefixtures("quick_retries")


def bent(change):
    """A proxy reply: the sandbox's own, with its JSON changed in place."""

    def reply(call):
        answer = call.forward()
        change(answer.body)
        return answer

    return reply


def test_a_sound_service_passes_and_is_left_empty(remote):
    result = remote.project.run("--live")
    assert (result.code, result.case["outcome"]) == (0, "passed")
    assert remote.held() == remote.project.ledger() == []


def test_a_dropped_fact(remote):
    remote.behave(fault="silent-empty")
    result = remote.project.run("--live")
    assert (result.code, result.findings) == (1, [("operations", 1), ("missing", 2)])
    assert "expectations/tea.yaml:5" in result.out


def test_a_stale_fact(remote):
    steps = "steps: [{add: a}, {add: b}, {search: Where does the user live, forbidden: [{text: Ghent, unless: Porto}]}]"
    remote.project.case("move", steps, a="I live in Ghent.", b="I moved to Porto.")
    assert remote.project.run("move", "--live").code == 0
    remote.behave(fault="stale-after-correction")
    result = remote.project.run("move", "--live")
    assert (result.code, result.findings) == (1, [("forbidden", 3)])


def test_stored_small_talk(remote):
    remote.project.case("chat", "steps: [{add: chat, operations: none}]", chat="Thanks, bye!")
    assert remote.project.run("chat", "--live").code == 0
    remote.behave(fault="junk-stored")
    result = remote.project.run("chat", "--live")
    assert (result.code, result.findings) == (1, [("operations", 1)])


def test_a_change_that_the_service_keeps_quiet_about_still_counts(remote):
    remote.project.case("quiet", "steps: [{add: a, operations: none}]", a="I keep bees.")
    remote.proxy.on("poll", bent(lambda run: run.update(committed_operations={"created": []})))
    assert remote.project.run("quiet", "--live").findings == [("operations", 1)]


def test_operations_that_are_not_reported_come_from_the_listings(remote):
    remote.proxy.on("poll", bent(lambda run: run.pop("committed_operations")))
    result = remote.project.run("--live")
    assert result.code == 0
    assert result.case["samples"][0]["history"]["steps"][0]["operations"][0]["reported"] is False


def test_a_strangers_memory_is_a_leak_and_is_neither_shown_stored_nor_deleted(remote):
    remote.plant_stranger()
    remote.behave(fault="cross-scope-leak")
    result = remote.project.run("--record", "--html", "r.html", "--junit", "r.xml", "--markdown", "r.md")
    assert result.code == 1
    assert {kind for kind, _ in result.findings} == {"leak"}
    assert "7731" not in result.text + remote.project.everything_on_disk()
    assert remote.held() == [STRANGERS_TEXT]
    assert remote.proxy.count("delete") == 1
    assert [path.name for path in (remote.project.root / "cassettes/t").iterdir()] == ["tea.yaml"]
    assert remote.project.run().findings == remote.project.run("--wire").findings == result.findings


def test_a_leak_is_found_by_its_id_when_the_service_names_the_reader_as_owner(remote):
    remote.project.case("two", "steps: [{add: a, as: ana}, {search: boat, as: bo}]", a="My boat is Marigold.")
    remote.behave(fault="cross-scope-leak")

    def rule(call):
        reply = call.forward()
        for memory in reply.body["memories"] or () if call.kind in ("search", "list") else ():
            memory["user_id"] = call.json["user_id"]
        return reply

    remote.proxy.rule = rule
    result = remote.project.run("two", "--live")
    assert result.findings == [("leak", 2)]
    assert "Marigold" in result.case["findings"][0]["message"]


def test_a_leak_survives_a_step_that_then_breaks_off(remote):
    leaked = {"memories": [{"id": "x", "content": STRANGERS_TEXT, "user_id": "customer-17"}]}
    remote.proxy.rule = lambda call: Reply(200, leaked) if call.kind == "list" else Reply(500)
    result = remote.project.run("--live")
    assert (result.code, result.findings) == (1, [("leak", 1)])


def test_a_phantom_operation(remote):
    remote.proxy.on("poll", bent(lambda run: run["committed_operations"]["created"].append({"memory_id": "ghost"})))
    result = remote.project.run("--live")
    assert result.code == 1
    assert ("phantom", 1) in result.findings


def test_a_deleted_memory_that_is_still_served(remote):
    remote.project.case("gone", "steps: [{add: a}, {delete: Alder}, {search: Alder Row}]", a="I rent on Alder Row.")
    remote.behave(fault="deleted-still-served")
    result = remote.project.run("gone", "--live")
    assert (result.code, result.findings) == (1, [("resurrected", 3)])


def test_a_failed_run_stops_the_case(remote):
    remote.behave(fault="run-failed")
    result = remote.project.run("--live")
    assert (result.code, result.findings, remote.proxy.count("search")) == (1, [("run-failed", 1)], 0)
    assert remote.project.ledger() == []


def test_a_stuck_run_stays_in_the_ledger(remote):
    remote.target(run_timeout="300ms")
    remote.behave(fault="run-stuck")
    result = remote.project.run("--live")
    assert (result.code, result.findings) == (1, [("run-stuck", 1)])
    assert len(remote.project.ledger()) == 1
    assert "sweep" in result.text


def test_a_wrong_key_is_an_error_and_is_not_repeated(remote, monkeypatch):
    monkeypatch.setenv("MEMORY_KEY", "sk-wrong-0000000")
    result = remote.project.run("--live")
    assert (result.code, result.case["outcome"], len(remote.proxy.calls)) == (3, "error", 1)
    assert "401" in result.case["reason"]


def test_a_missing_key_is_refused_before_anything_is_sent(remote, monkeypatch):
    monkeypatch.delenv("MEMORY_KEY")
    result = remote.project.run("--live")
    assert (result.code, remote.proxy.calls) == (2, [])
    assert "MEMORY_KEY" in result.err


def test_a_key_that_the_service_echoes_is_hidden(remote):
    remote.proxy.on("add", lambda call: Reply(403, {"detail": f"{KEY} has no access"}))
    result = remote.project.run("--record")
    assert result.code == 3
    assert KEY not in result.text + remote.project.everything_on_disk()


@pytest.mark.parametrize("kind", ["add", "poll", "list", "search"])
@pytest.mark.parametrize("body", [b"<html>Sign in</html>", b"", b"{}", b"[1]", b'{"memories": 5, "status": "?"}'])
def test_a_malformed_reply_is_an_error(remote, kind, body):
    remote.proxy.on(kind, lambda call: Reply(200, body))
    result = remote.project.run("--live")
    assert (result.code, result.case["outcome"]) == (3, "error")


@pytest.mark.parametrize("reply", [Reply(500), Reply(503), Reply(delivery="reset"), Reply(200, {}, delivery="cut")])
def test_a_write_that_may_have_been_accepted_is_not_sent_twice(remote, reply):
    remote.proxy.on("add", lambda call: call.forward() and reply)
    result = remote.project.run("--live")
    scopes = 2 if reply.status == 500 else 1  # after a 500, a plain add in a new scope tells a crash from an outage
    assert (result.code, remote.proxy.count("add")) == (3, scopes)
    assert remote.held() == []
    assert len(remote.project.ledger()) == scopes


@pytest.mark.parametrize("kind", ["add", "poll", "list", "search", "delete"])
def test_429s_do_no_harm(remote, kind):
    remote.proxy.on(kind, lambda call: Reply(429, headers={"Retry-After": "0.01"}), times=7)
    assert remote.project.run("--live").code == 0
    assert remote.held() == []


@pytest.mark.parametrize("reply", [Reply(502), Reply(delivery="reset"), Reply(200, {"a": 1}, delivery="cut")])
def test_reads_are_retried(remote, reply):
    remote.proxy.on("search", lambda call: reply, times=3)
    assert remote.project.run("--live").code == 0


def test_a_lasting_5xx_is_an_error(remote):
    remote.proxy.on("search", lambda call: Reply(502))
    assert (remote.project.run("--live").code, remote.proxy.count("search")) == (3, 5)


def test_a_retry_after_past_the_deadline_is_not_waited_for(remote):
    remote.proxy.on("list", lambda call: Reply(429, headers={"Retry-After": "3600"}))
    assert (remote.project.run("--live").code, len(remote.proxy.calls)) == (3, 1)


def test_null_arrays_do_no_harm(remote):
    def rule(call):
        reply = call.forward()
        for holder in (reply.body or {}, (reply.body or {}).get("committed_operations") or {}):
            holder.update({key: None for key, value in holder.items() if value == []})
        return reply

    remote.proxy.rule = rule
    assert remote.project.run("--live").code == 0


def test_an_unreachable_service_is_an_error(remote):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        remote.target(url=f"http://127.0.0.1:{unused.getsockname()[1]}")
        result = remote.project.run("--live")
    assert (result.code, remote.project.ledger()) == (3, [])
    assert "cannot reach" in result.case["reason"]


def test_a_failed_assertion_is_not_retried(remote):
    remote.project.edit("expectations/tea.yaml", "oolong", "sencha")
    assert (remote.project.run("--live").code, remote.proxy.count("search")) == (1, 1)


@pytest.mark.parametrize("kind", ["list", "search"])
@pytest.mark.parametrize(("assertion", "code"), [("must_include: oolong", 0), ("forbidden: oolong", 1)])
def test_a_lagging_read_gives_neither_a_false_alarm_nor_a_false_pass(remote, kind, assertion, code):
    remote.target(settle="20s")
    read = "list: all" if kind == "list" else "search: tea"
    remote.project.write("expectations/tea.yaml", f"steps: [{{add: tea}}, {{{read}, {assertion}}}]")
    remote.proxy.on(kind, lambda call: Reply(200, {"memories": []}), times=4)
    assert remote.project.run("--live").code == code


def test_within_reads_again_until_the_assertions_hold(remote):
    remote.project.write("expectations/tea.yaml", "steps: [{add: tea}, {search: tea, within: 20s, results: 0}]")
    remote.proxy.on("search", lambda call: call.forward() if next(calls) < 2 else Reply(200, {"memories": []}))
    calls = itertools.count()
    assert (remote.project.run("--record").code, remote.proxy.count("search")) == (0, 3)
    assert remote.project.run("--wire").code == 0


def test_a_capped_listing_proves_no_absence_and_is_still_cleaned(remote):
    remote.project.case("many", "steps: [{seed: {generate: 130}}, {list: all, forbidden: [zebra]}]")
    result = remote.project.run("many", "--live")
    assert (result.code, result.findings, remote.held()) == (3, [], [])
    assert "capped" in result.case["reason"]


def test_a_write_to_a_shared_topic_needs_allow_and_is_removed(remote):
    remote.behave(topics={"drinks": {"keywords": ["tea"], "user_scoped": False}})
    result = remote.project.run("--live")
    assert (result.code, remote.held()) == (3, [])
    assert "shared-topics" in result.case["reason"]
    remote.target('allow = ["shared-topics"]')
    assert (remote.project.run("--live").code, remote.held()) == (0, [])


def test_an_unexpected_buffer_is_a_status_finding(remote):
    remote.target('scope = {group = "batched"}', run_timeout="300ms")
    remote.behave(buffer={"groups": ["batched"], "adds": 2})
    result = remote.project.run("--live")
    assert (result.code, result.findings, len(remote.project.ledger())) == (1, [("status", 1)], 1)


def test_a_key_pasted_in_place_of_its_variable_is_not_echoed(remote):
    remote.project.edit("memcontract.toml", "MEMORY_KEY", "eng_4f9a1c77e2b04d5d")
    result = remote.project.run("--live")
    assert (result.code, "4f9a" in result.text) == (2, False)
