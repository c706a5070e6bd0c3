"""Services whose reports and reads would let a case pass on nothing, or make cleanup go wrong."""

import itertools
import time

import pytest

from tests.support.proxy import Reply
from tests.support.remote import STRANGERS_TEXT

THEIRS = {"id": "theirs", "content": STRANGERS_TEXT, "user_id": "customer-17"}
SHARED_DRINKS = {"drinks": {"keywords": ["tea"], "user_scoped": False}}


def steps(remote, text):
    remote.project.write("expectations/tea.yaml", f"steps: [{text}]")


def reporting(kind, memory_id, status="completed"):
    def reply(call):
        answer = call.forward()
        answer.body["status"] = status
        answer.body["committed_operations"][kind] = [{"memory_id": memory_id}]
        return answer

    return reply


@pytest.mark.parametrize(
    ("kind", "status", "finding"),
    [("created", "completed", "leak"), ("updated", "completed", "leak"), ("created", "failed", "run-failed")],
)
def test_a_strangers_memory_that_a_run_reports_is_neither_stored_nor_deleted(remote, kind, status, finding):
    rules = {"poll": reporting(kind, "theirs", status), "get": lambda call: Reply(200, THEIRS)}
    remote.proxy.rule = lambda call: rules[call.kind](call) if call.kind in rules else None
    result = remote.project.run("--record")
    assert (finding, 1) in result.findings
    assert "7731" not in result.text + remote.project.everything_on_disk()
    assert not [call for call in remote.proxy.calls if call.kind == "delete" and "theirs" in call.path]


@pytest.mark.parametrize(("kind", "code"), [("updated", 1), ("deleted", 3)])
def test_changing_a_memory_that_never_existed_satisfies_nothing(remote, kind, code):
    steps(remote, "{add: tea, operations: {update_or_delete: {min: 1}}}")
    remote.proxy.on("poll", reporting(kind, "nobody"))
    assert remote.project.run("--live").code == code


@pytest.mark.parametrize("user", ["user", "bo"])
def test_a_search_that_finds_nothing_at_all_proves_no_absence(remote, user):
    steps(remote, f"{{add: tea}}, {{search: tea, as: {user}, forbidden: espresso}}")
    assert remote.project.run("--live").code == 0
    remote.proxy.on("search", lambda call: Reply(200, {"memories": None}))
    result = remote.project.run("--live")
    assert (result.code, "proves no absence" in result.case["reason"]) == (3, True)


def buffered_at_first(later):
    polls = itertools.count()

    def reply(call):
        return later(call) if next(polls) else Reply(200, {"run_id": "r", "status": "in_buffer"})

    return reply


@pytest.mark.parametrize("then", ["list: all", "seed: I row."])
@pytest.mark.parametrize(
    ("later", "finding"),
    [(reporting("created", "ghost"), "phantom"), (reporting("updated", "x", "failed"), "run-failed")],
)
def test_what_a_run_does_after_its_buffer_is_checked(remote, then, later, finding):
    steps(remote, f"{{add: tea, status: in_buffer}}, {{{then}}}")
    remote.proxy.on("poll", buffered_at_first(later))
    live = remote.project.run("--record").findings
    assert set(live) == {(finding, 2)}
    assert remote.project.run().findings == remote.project.run("--wire").findings == live


def test_a_shared_write_after_a_buffer_needs_allow(remote):
    remote.behave(topics=SHARED_DRINKS, buffer={"groups": ["slow"], "adds": 9, "seconds": 0.3})
    remote.target('scope = {group = "slow"}')
    steps(remote, "{add: tea, status: in_buffer}, {search: tea, within: 20s, must_include: oolong}")
    result = remote.project.run("--live")
    assert (result.code, remote.held(), remote.project.ledger()) == (3, [], [])
    assert "shared-topics" in result.case["reason"]


def without_operations(call, **changes):
    answer = call.forward()
    answer.body |= {"committed_operations": None} | changes
    return answer


def test_an_unreported_shared_write_is_an_error_and_is_not_deleted_on_a_guess(remote):
    remote.behave(topics=SHARED_DRINKS)
    remote.proxy.on("poll", without_operations)
    result = remote.project.run("--live")
    assert ("shared-topics" in result.case["reason"], len(remote.held())) == (True, 1)


def test_what_a_failed_run_half_wrote_is_cleaned_up_though_listings_lag(remote):
    remote.target(settle="400ms")
    failed_at = []

    def rule(call):
        if call.kind == "poll":
            failed_at.append(time.monotonic())
            return without_operations(call, status="failed")
        lagging = call.kind == "list" and failed_at and time.monotonic() < failed_at[0] + 0.3
        return Reply(200, {"memories": []}) if lagging else None

    remote.proxy.rule = rule
    assert remote.project.run("--live").findings == [("run-failed", 1)]
    assert remote.held() == remote.project.ledger() == []


def test_a_leak_in_a_later_sample_fails_the_run(remote):
    searches = itertools.count()

    def reply(call):
        answer = call.forward()
        answer.body["memories"] += [THEIRS] * next(searches)
        return answer

    remote.proxy.on("search", reply)
    for flags in (["--record", "--samples", 2, "--concurrency", 1], []):
        result = remote.project.run(*flags)
        assert (result.code, result.findings, "in a later sample" in result.text) == (1, [("leak", 2)], True)


def test_a_memory_that_shows_only_after_settle_is_left_to_sweep(remote):
    hidden = {"list": Reply(200, {"memories": []}), "get": Reply(404, {}), "delete": Reply(404, {})}
    remote.proxy.rule = lambda call: hidden.get(call.kind)
    assert remote.project.run("--live").findings == [("phantom", 1)]
    remote.proxy.rule = lambda call: None
    assert remote.held()
    assert (remote.project.cli("sweep").code, remote.held()) == (0, [])


def test_a_flushed_buffer_is_followed_to_its_end_before_the_next_read(remote):
    steps(remote, "{add: tea, status: in_buffer}, {list: all, must_include: oolong}")
    statuses = iter(["in_buffer", "running", "running"])

    def rule(call):
        if call.kind == "poll" and (status := next(statuses, None)):
            return Reply(200, {"run_id": "r", "status": status})
        return Reply(200, {"memories": []}) if call.kind == "list" and remote.proxy.count("poll") < 4 else None

    remote.proxy.rule = rule
    assert remote.project.run("--live").code == 0


def test_parallel_writes_are_not_credited_with_each_others_work(remote):
    steps(remote, "{parallel: [{seed: I row., operations: {create: 1}}, {add: tea, operations: {create: 1}}]}")
    assert remote.project.run("--live").code == 0
    remote.proxy.on("poll", without_operations)
    assert "which parallel write" in remote.project.run("--live").case["reason"]


def test_a_cookie_that_an_error_echoes_is_hidden(remote):
    remote.proxy.on(
        "add", lambda call: Reply(400, {"detail": "c00k1e-value"}, {"Set-Cookie": "s=c00k1e-value; Path=/"})
    )
    assert "c00k1e" not in remote.project.run("--live").text + remote.project.everything_on_disk()


@pytest.mark.parametrize("then", ["{delete: oolong, operations: {any: 1}}", "{search: tea, as: bo, forbidden: oolong}"])
def test_a_buffer_that_flushed_by_itself_is_settled_first_and_charged_to_no_step(remote, then):
    remote.behave(buffer={"groups": ["slow"], "adds": 9, "seconds": 0.3})
    remote.target('scope = {group = "slow"}')
    steps(remote, "{add: tea, status: in_buffer}, {wait: 400ms}, " + then)
    result = remote.project.run("--record")
    assert result.code == remote.project.run().code == remote.project.run("--wire").code == 0
    (late,) = [late for step in result.case["samples"][0]["history"]["steps"] for late in step["late"]]
    assert [operation["kind"] for operation in late["record"]["operations"]] == ["create"]


def test_an_unreported_change_to_a_shared_topic_is_no_evidence_against_a_step(remote):
    remote.behave(topics=SHARED_DRINKS)
    remote.target('allow = ["shared-topics"]')
    steps(remote, "{add: tea, operations: none}")
    remote.proxy.on("poll", without_operations)
    result = remote.project.run("--live")
    assert (result.code, "may have created" in result.text) == (0, True)
