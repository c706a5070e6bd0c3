"""Writing and then reading gives back the very same histories and HTTP, however listings and replies change."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from memcontract.base.errors import UsageError
from memcontract.cassettes import http_file
from memcontract.cassettes.format import Cassette, dump_cassette, parse_cassette
from memcontract.cassettes.http_file import HttpFile, dump_http, parse_http
from memcontract.engine.records import read_record, record_text
from memcontract.model import listings
from memcontract.model.history import History, LateCommit, Memory, StepRecord
from memcontract.model.results import CaseResult, RunRecord, Sample

TEXTS = ["tea", "", "m1", "step 1", "1", "true", "a: b, [c]", "two\nlines\n", " é ☕ #1", "\x00\u2028'\""]
VALUES = [1, 1.0, True, "1", None, [1], [True], {"score": 1e-9}]
few = settings(max_examples=settings().max_examples // 5)


def random_history(random):
    """Three users take turns. Their listings grow, change and shrink, and some are disordered or repeat an id."""

    def memory(number):
        metadata = {"n": random.choice(VALUES)} if random.random() < 0.3 else {}
        name = f"m{number}" if random.random() < 0.97 else f"stranger-{number}"
        return Memory(id=name, text=random.choice(TEXTS), owner=random.choice([None] * 9 + ["bo"]), metadata=metadata)

    def listing():
        own = random.choice(held)
        for _ in range(random.choice([0, 1, 1, 2, 12])):
            number = random.randrange(1, 40)
            if number in own and random.random() < 0.3:
                own[number] = own[number].model_copy(update={"metadata": {"n": random.choice(VALUES)}})
            elif not own.pop(number, None):
                own[number] = memory(number)
        memories = [own[number] for number in sorted(own)]
        oddities = [
            None,
            [],
            memories[::-1],
            memories + memories[:1],
            [m.model_copy(update={"score": 0.5}) for m in memories],
        ]
        chosen = random.choice(oddities) if random.random() < 0.2 else memories
        return chosen and tuple(chosen)

    def record(step, part):
        return StepRecord(step=step, part=part, status=random.choice(["completed", None]), memories=listing())

    held, steps = [{}, {}, {}], []
    for index in range(random.randrange(14)):
        key = (index // 2, random.choice([0, 1, 2]))  # so a key may come twice
        late = tuple(LateCommit(user="bo", record=record(*key)) for _ in range(random.choice([0, 0, 0, 1, 2])))
        steps.append(record(*key).model_copy(update={"late": late, "elapsed": random.choice([0.0, 0.25])}))
    return History(steps=tuple(steps))


def exactly(histories):
    """As JSON, where `1`, `1.0` and `true` differ."""
    return [history.model_dump_json() for history in histories]


def cassette_of(*histories):
    return Cassette(adapter="x", fingerprint={"step 1": "1234"}, samples=histories)


def record_of(*histories):
    samples = tuple(Sample(outcome="passed", history=history) for history in histories)
    return RunRecord(target="t", mode="live", cases=(CaseResult(id="c", outcome="passed", samples=samples),))


def growing(count):
    memories = [Memory(id=f"m{number}", text=f"fact {number}") for number in range(1, count + 1)]
    return History(steps=[StepRecord(step=n, status="completed", memories=memories[:n]) for n in range(1, count + 1)])


@few
@given(st.randoms(use_true_random=True))
def test_a_cassette_gives_back_its_histories(random):
    histories = random_history(random), random_history(random)
    text, checksum = dump_cassette(cassette_of(*histories))
    read = parse_cassette(text, "c.yaml")
    assert exactly(read.samples) == exactly(histories)
    assert (read.checksum, read.altered) == (checksum, False)


@given(st.randoms(use_true_random=True))
def test_a_run_record_gives_back_its_histories(tmp_path, random):
    record = record_of(random_history(random), random_history(random))
    (tmp_path / "run.json").write_text(record_text(record), encoding="utf-8")
    assert read_record(tmp_path / "run.json").model_dump_json() == record.model_dump_json()


def test_a_run_record_needs_the_newer_format_only_for_long_listings():
    assert [json.loads(record_text(record_of(growing(count))))["version"] for count in (8, 9)] == [1, 2]


def test_a_formatter_does_not_alter_a_cassette_and_an_edit_does():
    text, _ = dump_cassette(cassette_of(growing(3)))
    assert not parse_cassette(yaml.safe_dump(yaml.safe_load(text), indent=4), "c.yaml").altered
    for edited in (text.replace("fact 2", "fact 9"), text.rpartition("checksum")[0]):
        assert parse_cassette(edited, "c.yaml").altered


@pytest.mark.parametrize("change", [{"as_after": "step 99"}, {"as_after": []}, {"with": [3]}, {"without": 3}, None])
def test_a_damaged_listing_is_an_error(tmp_path, change):
    def damaged(history):
        last = history["steps"][-1]
        last["listing"] = change and last["listing"] | change

    cassette, record = (
        yaml.safe_load(dump_cassette(cassette_of(growing(9)))[0]),
        json.loads(record_text(record_of(growing(9)))),
    )
    damaged(cassette["samples"][0])
    damaged(record["cases"][0]["samples"][0]["history"])
    (tmp_path / "run.json").write_text(json.dumps(record))
    with pytest.raises(UsageError, match="damaged"):
        parse_cassette(json.dumps(cassette), "c.yaml")
    with pytest.raises(UsageError, match="damaged"):
        read_record(tmp_path / "run.json")


def http_of(bodies):
    return HttpFile("f", [{"request": {"uri": "u"}, "response": {"body": {"string": body}}} for body in bodies])


def replies(random):
    items, bodies = [], []
    for _ in range(random.randrange(8)):
        for _ in range(random.choice([0, 1, 20])):
            item = {"id": random.randrange(10**9), "text": random.choice(TEXTS) * random.randrange(40)}
            items.insert(random.choice([0, len(items) // 2, len(items)]), item)
        items = [item for item in items if random.random() < 0.95]
        text = json.dumps(
            {"total": len(items), "items": items}, indent=random.choice([None] * 4 + [1]), ensure_ascii=False
        )
        bodies.append(random.choice([text] * 6 + ["", "," * 2100, "x" * 2100, text[::-1], text + text]))
    return bodies


@few
@given(st.randoms(use_true_random=True))
def test_recorded_http_gives_back_its_replies(random):
    file = http_of(replies(random))
    assert parse_http(dump_http(file), "c.http.yaml") == file


LISTED = [json.dumps([{"id": n, "text": "tea " * 30} for n in range(count)]) for count in (20, 21, 22)]


def test_an_edit_to_a_reply_that_later_ones_repeat_is_an_error():
    with pytest.raises(UsageError, match="damaged"):
        parse_http(dump_http(http_of(LISTED)).replace("tea", "coffee", 1), "c.http.yaml")


def test_a_file_that_would_unfold_past_the_limit_is_refused(monkeypatch):
    http, cassette = dump_http(http_of(LISTED)), dump_cassette(cassette_of(growing(9)))[0]
    monkeypatch.setattr(http_file, "_MOST_CHARACTERS", 7000)
    monkeypatch.setattr(listings, "_MOST_LISTED", 30)
    assert dump_http(http_of(LISTED)) is None
    with pytest.raises(UsageError):
        parse_http(http, "c.http.yaml")
    with pytest.raises(UsageError):
        parse_cassette(cassette, "c.yaml")
