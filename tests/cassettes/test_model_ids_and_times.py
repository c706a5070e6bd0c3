"""What only looks like an id or like the passing of time, and what only looks like a model's answer."""

import json
from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.cassettes.models.failures import STREAM, is_outage
from memcontract.cassettes.models.format import Call, packed
from memcontract.cassettes.models.lookup import RecordedCalls
from memcontract.cassettes.models.replies import Renamer
from memcontract.cassettes.models.times import moved_with_the_clock
from memcontract.cassettes.models.unchanged import same_calls
from memcontract.cassettes.models.varying import Masker

NOON = datetime(2026, 3, 10, 11, tzinfo=UTC)
SAID = "I like tea. I live in Paris."


def call(prompt, **reply):
    return Call(variable="URL", path="POST /chat", at=NOON, request={"messages": [prompt]}, **reply)


def names(recorded, sent):
    calls = [call("Extract", reply={"content": '{"add": ["Owns two dogs"]}'}), call(recorded)]
    found = RecordedCalls(calls, Masker()).find("URL", "POST /chat", {"messages": [sent]}, SAID)
    return found and found[1]


ROWS = [
    "id: {} tea\nid: {} Paris",
    "[{}] tea\n[{}] Paris",
    "Known:\n{}. Owns two dogs (weight: high, source: chat, kind: pet)\n{}. Paris",
    '[\n {{\n  "id": {},\n  "text": "tea"\n }},\n {{\n  "id": {},\n  "text": "Paris"\n }}\n]',
    '<row id="{}">\ntea\n</row>\n\n<row id="{}">\nParis\n</row>',
    "[{}]\ntea\n[{}]\nParis",
]


@given(st.sampled_from(ROWS), st.lists(st.integers(1, 3), min_size=4, max_size=4))
def test_two_ids_stay_two_and_one_stays_one(rows, ids):
    found = names(rows.format(*ids[:2]), rows.format(*ids[2:]))
    assert (found is not None) == ((ids[0] == ids[1]) == (ids[2] == ids[3]))


@pytest.mark.parametrize(
    "prompt",
    [
        "1. Extract\n2. Merge\nKnown:\n{}. tea",
        'For example:\n{{"id": 1}}\n\n## Known\n{{"id": {}, "text": "tea"}}',
        "To remove the first, say [1].\n[{}] tea",
    ],
)
def test_a_rule_or_an_example_may_have_the_number_of_a_row(prompt):
    assert names(prompt.format(1), prompt.format(57)) == {"1": "57"}
    assert names(prompt.format(57), prompt.format(1)) == {"57": "1"}


@pytest.mark.parametrize(
    "prompt",
    [
        "{}. Extract\n9. Merge",
        "{}) List the facts about the user",
        "Rate it in [0, {}]",
        "Rule #{} comes first",
        "[{}] Be brief",
    ],
)
def test_a_number_in_the_instructions_is_no_id(prompt):
    assert names(prompt.format(1), prompt.format(5)) is None


@pytest.mark.parametrize(
    ("said", "is_unclear"),
    [
        ("Is #1 in her league", True),
        ('{"children": 1}', True),
        ('{"kids": ["1"]}', True),
        ("1. Lives in Paris", True),
        ("Wants to drop 1 size", True),
        ('{"add": "Is #1 in her league, and wants to drop 1"}', False),
        ('{"memory": [{"text": "Keep 1"}], "memoryCount": 1, "old_value": 1}', False),
        ("Has the staff id 1", False),
        ("Was ranked #1 twice", False),
        ("Version 1.5, at 1:30", False),
    ],
)
def test_a_number_that_is_not_surely_an_id_is_left_alone(said, is_unclear):
    renamer = Renamer({"1": "7"}, said="My staff id 1 is new. I came #1 twice.")
    assert (renamer.text(said), bool(renamer.unclear)) == (said, is_unclear)


@pytest.mark.parametrize(
    "said",
    [
        '{"supersedes": @, "duplicateOf": "@", "memoryId": "#@"}',
        '{"delete": ["memory @"], "relevant": [@]}',
        "Remove @.",
        "UPDATE @ Lives in Porto",
        "I would replace #@ with the new one",
        "@. keep",
        "@: Lives in Porto",
        "Memory @ is outdated",
    ],
)
def test_a_number_that_stands_as_an_id_is_renamed(said):
    renamer = Renamer({"1": "7"})
    assert (renamer.text(said.replace("@", "1")), renamer.unclear) == (said.replace("@", "7"), [])


@pytest.mark.parametrize("echo", ["DELETE @", '{"forget": @}', "Removed memory @.", "tool"])
def test_an_earlier_reply_may_be_repeated_with_this_runs_ids(echo):
    def talk(row):
        return [f"[{row}] tea", {"type": "tool_use", "input": {"ids": [row]}}, echo.replace("@", str(row))]

    assert names(talk(3), talk(41)) == {"3": "41"}


@pytest.mark.parametrize("form", ["%F", "%B %d, %Y", "%F %X", "%d/%m/%Y %H:%M"])
@pytest.mark.parametrize("days", [0, 100])
@pytest.mark.parametrize("off", [-1, 1])
def test_a_time_that_is_a_day_off_is_another_time(form, days, off):
    now = NOON + timedelta(days=days)
    assert not moved_with_the_clock(f"{NOON:{form}}", f"{now + timedelta(days=off):{form}}", NOON, now)


@given(st.integers(0, 10**6), st.integers(0, 10**6), st.lists(st.integers(-12, 14), min_size=3, max_size=3), st.data())
def test_the_true_time_fits_in_the_zone_of_either_machine_or_of_the_code(start, age, hours, data):
    laptop, server, own = (timezone(timedelta(hours=each)) for each in hours)
    then = (NOON + timedelta(minutes=start)).astimezone(laptop)
    now = (then + timedelta(minutes=age)).astimezone(server)
    form = data.draw(st.sampled_from(["%F", "%B %Y", "%F %X"]))
    assert moved_with_the_clock(f"{then:{form}}", f"{now:{form}}", then, now)
    assert moved_with_the_clock(f"{then.astimezone(own):{form}}", f"{now.astimezone(own):{form}}", then, now)


@pytest.mark.parametrize(
    ("kind", "body", "failed"),
    [
        ("application/json", b'{"error": {"message": "no credit"}}', True),
        ("application/json", b'{"choices": []}', True),
        ("application/json", b"", True),
        ("text/html", b"<h1>Sign in</h1>", True),
        (STREAM, b": ping\n\n", True),
        (STREAM, b'data: {"id": "a", "error": {"code": 502}}\n\n', True),
        ("application/json", b'{"error": null, "output": []}', False),
        (STREAM, b'data: {"response": {"error": null}, "delta": "{\\"error\\": \\"x\\"}"}\n\n', False),
    ],
)
def test_a_failure_may_come_with_the_status_200(kind, body, failed):
    assert is_outage(200, kind, body) == failed


def test_a_recording_is_the_same_whatever_its_ids_and_however_its_stream_was_cut():
    def sample(row, tool, cut, vector=0.5, verb="delete"):
        text = f'{{"{verb}": [{row}]}}'
        deltas = [{"id": tool}, {"arguments": text[:cut]}, {"arguments": text[cut:]}]
        events = tuple(f"data: {json.dumps({'created': cut, 'choices': [{'delta': each}]})}" for each in deltas)
        asked = {"tool_call_id": tool}
        return [call(f"[{row}] tea", events=events), call(asked, reply="done"), call("tea", vector=packed([vector]))]

    old = sample(3, "call_First", 2)
    assert same_calls(old, sample(41, "call_Second", 9), Masker(), SAID)
    assert not same_calls(old, sample(41, "call_Second", 9, verb="keep"), Masker(), SAID)
    assert not same_calls(old, sample(3, "call_First", 2, vector=0.6), Masker(), SAID)
    assert not same_calls(old, old[1:], Masker(), SAID)
