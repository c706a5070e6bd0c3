"""A recording that behaves the same changes no file, and one that an assertion could tell from the old is stored."""

import itertools
import json
import uuid
from datetime import UTC, datetime, timedelta
from hashlib import md5

import pytest

from memcontract.cassettes.http_file import HttpFile
from memcontract.cassettes.recorder import STEP_HEADER
from memcontract.cassettes.same_http import same_exchanges
from memcontract.engine.chance import Recorded
from memcontract.engine.same_behaviour import BehaviourComparison
from memcontract.model.history import History, Memory, Operation, StepRecord
from memcontract.suite.load import load_suite
from tests.support.own_code import own_code

THEN, NOW = datetime(2026, 3, 1, 9, tzinfo=UTC), datetime(2026, 4, 5, 17, tzinfo=UTC)
GIVEN_ID = "0b9c1f1e-5a52-4a0e-8d0a-3f6f7a1c2d3e"
ONE, OTHER = (uuid.UUID(int=number, version=4) for number in (1, 2))


def files(project):
    return {path.name: path.read_text() for path in project.root.glob("cassettes/*/*")}


@pytest.fixture
def wobbling(remote):
    wobbles = itertools.cycle([0.002, -0.002, 0.001])

    def search(call):
        reply = call.forward()
        for hit in reply.body["memories"]:
            hit["score"] += next(wobbles)
        return reply

    remote.proxy.on("search", search)
    assert remote.project.run("--record", "--samples", 2).code == 0
    return remote.project


def test_wobbling_scores_change_no_file(wobbling):
    before = files(wobbling)
    assert wobbling.run("--record", "--samples", 2).code == 0
    assert files(wobbling) == before


def test_a_sample_is_kept_with_its_http_when_others_are_added_under_new_files(wobbling, remote):
    before = files(wobbling)["tea.http.yaml"].partition("interactions")[2]
    remote.target('watch = ["pipeline"]')
    wobbling.write("pipeline", "")
    for arguments in (["--record", "--samples", 2], ["--record-stale", "--samples", 3]):
        assert wobbling.run(*arguments).code == wobbling.run("--wire").code == 0
        assert files(wobbling)["tea.http.yaml"].partition("interactions")[2] == before
    assert len(wobbling.run("--samples", 3).case["samples"]) == 3


@pytest.mark.parametrize("http", ["<<<<<<<", None])
def test_lost_http_is_recorded_again_with_its_history(wobbling, http):
    path = wobbling.root / "cassettes/t/tea.http.yaml"
    path.write_text(http) if http else path.unlink()
    assert wobbling.run("--record").code == 0
    replayed, wire = (wobbling.run(*mode).case["samples"][0]["history"]["steps"][1] for mode in ([], ["--wire"]))
    assert replayed["memories"] == wire["memories"]


def test_own_code_that_stamps_its_memories_changes_no_file(project):
    stamping = """
    import datetime, time, uuid
    def remember(user_id, text):
        stamps = {"at": str(datetime.datetime.now()), "ms": time.time_ns() // 10**6, "trace": uuid.uuid4().hex}
        NOTES[user_id].append({"id": str(uuid.uuid4()), "text": text, "metadata": stamps})
    """
    assert own_code(project, stamping).run("--record").code == 0
    before = files(project)
    assert "trace" in before["tea.yaml"]
    assert project.run("--record").code == 0
    assert files(project) == before


def played(texts=("tea", "ink"), order=(0, 1), scores=(0.8, 0.4), times=(), elapsed=0.1, listed=2, **fields):
    """A write of two memories, and a search for both."""
    memories = [Memory(id=f"m{number}", text=text, **fields) for number, text in enumerate(texts, 1)]
    operations = [Operation(kind="create", id=memory.id, text=memory.text) for memory in memories]
    write = StepRecord(step=1, status="completed", operations=operations, memories=memories[:listed], elapsed=elapsed)
    hits = [memories[index].model_copy(update={"score": score}) for index, score in zip(order, scores, strict=True)]
    return History(steps=(write, StepRecord(step=2, memories=hits)), times=times)


def same(project, old, new, add="", search=""):
    project.case(
        "c", f"steps: [{{add: a{add}}}, {{search: tea, must_include: [tea]{search}}}]", a=f"tea ink {GIVEN_ID}"
    )
    suite = load_suite(project.root)
    comparison = BehaviourComparison(suite.case("c"), *suite.target(None))
    return comparison.same(Recorded(played(**old), THEN.timestamp()), Recorded(played(**new), NOW.timestamp()))


def stamped(value):
    return {"metadata": {"stamp": value}}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({}, {"scores": (0.802, 0.398), "elapsed": 9}),
        ({"scores": (31.0, 0.0)}, {"scores": (31.2, 0.002)}),
        ({"scores": (0.5, 0.5)}, {"scores": (0.501, 0.499)}),
        ({}, {"texts": ("ink", "tea"), "order": (1, 0)}),
        ({"at": THEN}, {"at": NOW}),
        ({"times": [THEN], "at": THEN - timedelta(3)}, {"times": [NOW], "at": NOW - timedelta(3)}),
        (stamped(THEN.timestamp()), stamped(NOW.timestamp() - 30)),
        (stamped(f"run {ONE}"), stamped(f"run {OTHER}")),
        (stamped(THEN.isoformat()), stamped(NOW.replace(microsecond=7).isoformat())),
    ],
)
def test_what_is_the_same(project, old, new):
    assert same(project, old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"scores": (0.501, 0.5)}, {"scores": (0.501, 0.5), "order": (1, 0)}),
        ({}, {"scores": (0.8, 0.45)}),
        ({}, {"scores": (0.8, None)}),
        ({}, {"texts": ("tea", "Ink")}),
        ({}, {"topic": "drinks"}),
        ({"at": THEN - timedelta(400)}, {"at": NOW}),
        ({"at": THEN}, {"at": NOW - timedelta(1)}),
        ({"times": [THEN], "at": THEN - timedelta(3)}, {"times": [NOW], "at": NOW - timedelta(2)}),
        (stamped(1), stamped(True)),
        (stamped(1), stamped("1")),
        (stamped(GIVEN_ID), stamped(str(ONE))),
        (stamped(GIVEN_ID.replace("-", "")), stamped(ONE.hex)),
        (stamped(str(ONE)), stamped(OTHER.hex)),
        (stamped(md5(b"ann@example.invalid").hexdigest()), stamped(md5(b"").hexdigest())),
        (stamped(str(uuid.uuid5(ONE, "a"))), stamped(str(uuid.uuid5(ONE, "b")))),
        (stamped(THEN.isoformat()), stamped(f"{NOW.timestamp():.0f}")),
        (stamped(int(THEN.timestamp())), stamped(int(NOW.timestamp() * 1000))),
        ({"texts": (f"tea {ONE}", f"tea {OTHER}")}, {"texts": (f"tea {ONE}", f"tea {ONE}")}),
        ({"metadata": {"score": 0.5}}, {"metadata": {"score": 0.501}}),
    ],
)
def test_what_is_not(project, old, new):
    assert not same(project, old, new)


@pytest.mark.parametrize(("old", "new"), [((0.5, 0.5), (0.5, 0.499)), ((0.8, 0.101), (0.8, 0.099))])
def test_under_a_threshold_a_wobble_that_could_decide_a_verdict_counts(project, old, new):
    assert not same(project, {"scores": old}, {"scores": new}, search=", threshold: 0.3")
    assert same(project, {}, {"scores": (0.802, 0.398)}, search=", threshold: 0.3")


def test_a_time_that_the_case_gave_is_no_reading_of_the_clock(project):
    """A log that is imported and recorded at once has such times."""
    project.case("c", "steps: [{add: a}, {search: tea, must_include: [tea]}]")
    said = {"at": THEN.isoformat(), "messages": [{"user": "tea ink"}]}
    project.write("transcripts/c.yaml", json.dumps({"conversations": {"a": said}}))
    suite = load_suite(project.root)
    old, new = (Recorded(played(at=time), time.timestamp()) for time in (THEN, NOW))
    assert not BehaviourComparison(suite.case("c"), *suite.target(None)).same(old, new)


def test_a_phone_number_that_is_stored_as_digits_is_no_reading_of_the_clock(project):
    old, new = (str(int(time.timestamp())) for time in (THEN, NOW))
    project.case("c", "steps: [{add: a}, {search: tea, must_include: [tea]}]", a=f"({old[:3]}) {old[3:6]} {old[6:]}")
    suite = load_suite(project.root)
    recordings = (Recorded(played(**stamped(digits)), float(digits)) for digits in (old, new))
    assert not BehaviourComparison(suite.case("c"), *suite.target(None)).same(*recordings)


def test_an_id_that_a_project_file_holds_is_not_random(project):
    filing = """
    def remember(user_id, text):
        NOTES[user_id].append({"id": "note", "text": text, "metadata": {"tenant": __import__("tenant").ID}})
    """
    own_code(project, filing)
    for tenant in (repr(str(ONE)), f"{str(OTHER)!r}  # the wrong one"):
        project.write("tenant.py", f"ID = {tenant}")
        assert project.run("--record").code == 0
    assert str(OTHER) in files(project)["tea.yaml"]


def test_a_timing_that_decides_a_verdict_counts(project):
    assert not same(project, {"listed": 1, "elapsed": 6}, {"listed": 1, "elapsed": 4}, add=", expires_in: 5s")


def http(run="r17", polls=1, limit=10, field="text", status=200):
    def exchange(path, reply, code=200):
        request = {
            "method": "GET",
            "uri": f"http://service.invalid{path}",
            "headers": {STEP_HEADER: ["1"]},
            "body": None,
        }
        return {"request": request, "response": {"status": {"code": code}, "body": {"string": json.dumps(reply)}}}

    waiting = [exchange(f"/runs/{run}", {"progress": poll}) for poll in range(polls)]
    found = exchange(f"/search?limit={limit}", [{field: "tea", "score": polls}], status)
    return HttpFile("f", [exchange("/add", {"run_id": run}), *waiting, exchange(f"/runs/{run}", {"done": 1}), found])


def test_http_may_differ_in_ids_and_polls_but_not_in_requests_or_fields():
    assert same_exchanges(http(), http(run=48, polls=3))
    assert not any(same_exchanges(http(), new) for new in (http(limit=20), http(field="content"), http(status=206)))
