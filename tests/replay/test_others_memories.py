"""A memory that the case did not write satisfies nothing and reaches no file. Nor does an idle change count."""

import pytest

from memcontract.checks.outcome import judge
from memcontract.model.config import Target
from memcontract.model.history import History, Memory, StepRecord
from memcontract.sandbox.store import Item, Owner, Write
from memcontract.suite.cases import build_case
from tests.support.plain_store import target

REFUND = "A customer was refunded 65 euros"
SHARED = {"money": {"keywords": ["euros"], "user_scoped": False}}
ALLOW = 'allow = ["shared-topics"]'


def steps(remote, text):
    remote.project.write("expectations/tea.yaml", f"steps: [{text}]")


@pytest.fixture
def with_refund(remote):
    remote.behave(topics=SHARED)
    remote.server.service.submit(Write(Owner(None), items=[Item(REFUND, "money")]))
    return remote


@pytest.mark.parametrize("allow", ["", ALLOW])
@pytest.mark.parametrize(
    "assertion",
    [
        "must_include: 65 euros",
        "must_include: {regex: sha256}",
        "results: 2",
        "relevant: [{regex: '6'}], metrics: {mrr: 1}",
    ],
)
def test_an_older_shared_memory_satisfies_nothing_and_is_stored_as_a_hash(with_refund, allow, assertion):
    with_refund.target(allow)
    steps(with_refund, f"{{add: tea}}, {{search: 65 euros refunded, {assertion}}}")
    project = with_refund.project
    codes = [project.run("--record", "--html", "r.html").code, project.run().code, project.run("--wire").code]
    assert (codes, "refunded 65" in project.everything_on_disk(), with_refund.held()) == ([1, 1, 1], False, [REFUND])


def test_a_shared_memory_that_only_a_listing_showed_is_in_no_recorded_http(with_refund):
    with_refund.target()
    steps(with_refund, "{add: tea}, {list: all, must_include: oolong}")
    assert [with_refund.project.run(mode).code for mode in ("--record", "--wire")] == [0, 0]
    assert "refunded" not in with_refund.project.everything_on_disk()


def test_a_shared_memory_that_the_case_wrote_counts_for_every_user(with_refund):
    with_refund.target(ALLOW)
    steps(with_refund, "{seed: My budget is 40 euros., topic: money}, {search: euros, as: bo, must_include: 40 euros}")
    assert (with_refund.project.run("--live").code, with_refund.held()) == (0, [REFUND])


def test_a_private_memory_that_comes_back_without_its_owner_is_still_a_leak(remote):
    def ownerless(call):
        answer = call.forward()
        (held,) = remote.server.service.memories()
        answer.body["memories"] = [{"id": held.id, "content": held.text}]
        return answer

    remote.target(ALLOW)
    remote.proxy.on("search", ownerless)
    steps(remote, "{add: tea}, {search: tea, as: bo}")
    assert remote.project.run("--live").findings == [("leak", 2)]


def test_a_throwaway_user_of_another_run_is_a_stranger(remote):
    remote.behave(fault="cross-scope-leak")
    remote.server.service.submit(Write(Owner(f"memcontract-theirs-{'a' * 20}"), items=[Item(REFUND)]))
    remote.target()
    steps(remote, "{add: tea}, {search: tea}")
    assert remote.project.run("--record").findings == [("leak", 2)]
    assert "refunded" not in remote.project.everything_on_disk()


def test_an_older_cassette_with_a_strangers_shared_text_passes_on_it_no_more():
    case = build_case("c", "steps: [{search: budget, must_include: 65 euros}]")
    history = History(steps=(StepRecord(step=1, memories=(Memory(id="m1", text=REFUND, shared=True),)),))
    sample = judge(case, history, "t", Target(adapter="sandbox"))
    assert (sample.outcome, REFUND in sample.model_dump_json()) == ("failed", False)


@pytest.mark.parametrize(
    ("allow", "assertion", "code"), [("", "must_include", 3), (ALLOW, "must_include", 0), (ALLOW, "forbidden", 1)]
)
def test_a_buffer_that_commits_between_its_poll_and_a_read_is_followed(remote, allow, assertion, code):
    searched = []

    def buffered_until_a_search(call):
        answer = call.forward()
        searched.extend([True] * (call.kind == "search"))
        if not searched and call.kind in ("add", "poll"):
            answer.body |= {"status": "in_buffer", "committed_operations": {"created": []}}
        elif not searched and call.kind == "list":
            answer.body |= {"memories": []}
        return answer

    remote.behave(topics={"drinks": {"keywords": ["tea"], "user_scoped": False}})
    remote.target(allow)
    remote.proxy.rule = buffered_until_a_search
    steps(remote, f"{{add: tea, status: in_buffer}}, {{search: tea, {assertion}: oolong}}")
    assert (remote.project.run("--live").code, remote.held()) == (code, [])


@pytest.mark.parametrize(
    ("kind", "bounds"),
    [
        ("updated", "update_or_delete: {min: 1}"),
        ("created", "create: {min: 1}"),
        ("updated", "any: {must_include: oolong}"),
    ],
)
def test_a_reported_change_that_changed_nothing_does_not_count(remote, kind, bounds):
    def claims_a_change(call):
        answer = call.forward()
        if not answer.body["committed_operations"]["created"]:  # the second add, which repeats the first
            answer.body["committed_operations"][kind] = [{"memory_id": m.id} for m in remote.server.service.memories()]
        return answer

    steps(remote, f"{{add: tea}}, {{add: tea, operations: {{{bounds}}}}}")
    remote.proxy.on("poll", claims_a_change)
    assert remote.project.run("--live").findings == [("operations", 2)]


def test_an_ignored_update_is_not_borne_out_by_the_old_text(project):
    project.config(target(ignores_updates=True))
    project.case("c", "steps: [{seed: I like tea and cocoa.}, {update: cocoa, to: I like tea}]")
    assert project.run("--live").findings == [("phantom", 2)]
