"""Expiry, relative times, `advance`, and writes that give no run to follow."""

from datetime import UTC, datetime, timedelta

import pytest

from memcontract import Run
from memcontract.replay.clock import Clock
from tests.support.plain_store import CALLS, ROWS, PlainStore, target

TALK = "conversations:\n  talk:\n    at: {at}\n    messages: [{{user: I row.}}, {{user: I sail., at: -2h}}]\n"


def test_a_moved_clock_stays_with_its_own_sample(project):
    project.config()
    project.case("later", "steps: [{seed: I row., expires_in: 7d}, {advance: 8d}, {list: all, results: 0}]")
    project.case("now", "steps: [{seed: I row., expires_in: 7d}, {list: all, results: 1}]")
    assert (project.run("--record", "--concurrency", "1").code, project.run().code) == (0, 0)


def test_a_short_advance_waits_where_there_is_no_clock(project, monkeypatch):
    waits = []
    monkeypatch.setattr(Clock, "sleep", lambda _, seconds: waits.append(seconds))
    project.config(target())
    project.case("c", "steps: [{seed: I row.}, {advance: 90s}, {list: all, results: 1}]")
    assert (project.run("--live").code, waits) == (0, [90])


def test_a_relative_time_is_counted_back_from_the_step(project):
    project.config(target())
    project.case("c", "steps: [{add: talk}]")
    project.write("transcripts/c.yaml", TALK.format(at="-8d"))
    before = datetime.now(UTC)
    assert project.run("--live").code == 0
    ((scope, request),) = CALLS
    assert before <= scope.now <= datetime.now(UTC)
    assert (scope.now - request.at, scope.now - request.messages[1].at) == (timedelta(days=8), timedelta(hours=2))


def test_recorded_http_with_a_relative_time_plays_back(remote):
    remote.target()
    remote.project.write("expectations/tea.yaml", "steps: [{add: talk}, {list: all, must_include: row}]")
    remote.project.write("transcripts/tea.yaml", TALK.format(at="-8d"))
    assert [remote.project.run(mode).code for mode in ("--record", "--wire")] == [0, 0]


@pytest.mark.parametrize(
    ("at", "words"), [("-8", "has no unit"), ("-8 fortnights", "not a time before"), ("8d", "-8d")]
)
def test_a_relative_time_that_cannot_be_read_is_named(project, at, words):
    project.config()
    project.case("c", "steps: [{add: talk}]")
    project.write("transcripts/c.yaml", TALK.format(at=at))
    result = project.run("--live")
    assert (result.code, "transcripts/c.yaml:3:" in result.text, words in result.text) == (2, True, True), result.text


@pytest.fixture
def three_facts(project):
    project.case("c", "steps: [{add: talk, operations: {create: 3}}]")
    project.write("transcripts/c.yaml", "conversations: {talk: [{user: I row.}, {user: I sail.}, {user: I ski.}]}")
    return project


def test_a_write_with_no_handle_is_waited_for_until_the_listing_is_quiet(three_facts):
    three_facts.config(target('quiet = "50ms"', late=True))
    assert (three_facts.run("--live").code, ROWS, three_facts.ledger()) == (0, [], [])


def test_a_write_with_no_handle_needs_a_quiet_time(three_facts):
    three_facts.config(target(late=True))
    result = three_facts.run("--live")
    assert (result.code, "quiet = " in result.case["reason"]) == (3, True)


def test_a_write_with_no_handle_and_no_sign_of_life_is_left_to_sweep(three_facts, monkeypatch):
    monkeypatch.setattr(PlainStore, "add", lambda *_: Run("running"))
    three_facts.config(target('quiet = "50ms"'))
    result = three_facts.run("--live")
    assert (result.code, "may only have been slow" in result.text, len(three_facts.ledger())) == (1, True, 1)
