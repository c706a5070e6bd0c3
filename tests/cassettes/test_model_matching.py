"""Which requests count as the same, and how a recorded reply gets this run's ids."""

import json
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.cassettes.models.difference import difference
from memcontract.cassettes.models.format import Call, Recording, dump_recording, parse_recording
from memcontract.cassettes.models.lookup import RecordedCalls
from memcontract.cassettes.models.replies import Renamer, event_data, tokens_in
from memcontract.cassettes.models.varying import Masker

NOW = datetime.now(UTC).replace(microsecond=0)
THEN = NOW - timedelta(days=100)


def chat(prompt, **settings):
    return {"model": "m-2024-08-06", "messages": [{"role": "user", "content": prompt}], **settings}


def call(request, reply=None):
    return Call(variable="URL", path="POST /chat", at=THEN, request=request, reply=reply)


def names(recorded, sent, said="I like tea and milk", patterns=()):
    """None where the recording does not answer the request."""
    requests = [chat(each) if isinstance(each, str) else each for each in (recorded, sent)]
    found = RecordedCalls([call(requests[0])], Masker(patterns)).find("URL", "POST /chat", requests[1], said)
    return found and found[1]


@pytest.mark.parametrize(
    "form",
    ["[{}] tea", "id: {}, tea", '{{"id": {}}}', '{{"memory_id": "{}"}}', "#{} tea", "Known:\n{}. tea", "- {}: tea"],
)
def test_a_rows_number_may_change(form):
    assert names(form.format(3), form.format(41)) == {"3": "41"}


@pytest.mark.parametrize(
    "form", ["%Y-%m-%d", "%A, %B %d, %Y", "%d %b %Y at %H:%M", "%d/%m/%Y", "%B %Y", "%Y-%m-%dT%XZ", "%s"]
)
def test_a_time_may_move_with_the_clock_and_no_further(form):
    assert names(f"Today is {THEN:{form}}.", f"Today is {NOW:{form}}.")
    assert names(f"Today is {THEN:{form}}.", f"Today is {NOW - timedelta(days=900):{form}}.") is None


@pytest.mark.parametrize(
    ("recorded", "sent"),
    [
        ("The budget is 40 euros.", "The budget is 65 euros."),
        ("[1] tea [2] milk", "[5] tea [5] milk"),
        ("[1] tea, again [1]", "[5] tea, again [6]"),
        (chat("tea"), chat("tea") | {"model": "m-2024-11-20"}),
        (chat("tea", temperature=0), chat("tea", temperature=1)),
    ],
)
def test_what_a_model_would_notice_is_another_request(recorded, sent):
    assert names(recorded, sent) is None


def test_what_the_case_itself_says_never_varies():
    assert names("Said: order #12 is late", "Said: order #13 is late", said="order #13 is late") is None
    assert names(f"It is due {THEN:%F}", f"It is due {NOW:%F}", said=f"It is due {NOW:%F}") is None
    assert names(f"Today: {THEN:%F}", f"Today: {NOW:%F}", said=f"It is due {NOW:%F}, and began {THEN:%F}")


def test_several_rows_may_stand_in_a_list():
    assert names('{"remove": [3, 4]}', '{"remove": [8, 9]}') == {"3": "8", "4": "9"}


def test_a_user_can_name_what_else_varies():
    assert names("host=alpha tea", "host=beta tea") is None
    assert names("host=alpha tea", "host=beta tea", patterns=[r"host=(\w+)"]) == {"alpha": "beta"}


def test_like_requests_get_their_replies_in_order():
    calls = RecordedCalls([call(chat("tea"), reply) for reply in "ab"], Masker())
    assert [calls.find("URL", "POST /chat", chat("tea"), "")[0].reply for _ in range(3)] == ["a", "b", "b"]


@pytest.mark.parametrize(
    ("said", "renamed"),
    [
        ('{"remove": [3, 4], "add": "Has 3 cats"}', '{"remove": [4, 50], "add": "Has 3 cats"}'),
        ('```json\n{"id": "3", "importance": 3}\n```', '```json\n{"id": "4", "importance": 3}\n```'),
        ('{"3": "keep", "weight": 0.3', '{"4": "keep", "weight": 0.3'),
        ("DELETE 3, 4\nADD Is 3 years old", "DELETE 4, 50\nADD Is 3 years old"),
        ("[3] is outdated", "[4] is outdated"),
        ("3", "4"),
    ],
)
def test_a_number_is_renamed_only_where_it_is_an_id(said, renamed):
    def reply(text):
        return {"choices": [{"index": 3, "message": {"content": text}}], "usage": {"total_tokens": 4}}

    assert Renamer({"3": "4", "4": "50"}).reply(reply(said)) == reply(renamed)


def test_anthropics_tool_input_is_renamed():
    reply = {"content": [{"type": "tool_use", "id": "3", "input": {"forget": 3}}]}
    assert Renamer({"3": "41"}).reply(reply) == {"content": [{"type": "tool_use", "id": "3", "input": {"forget": 41}}]}


STREAMS = {
    "openai": lambda piece: {"choices": [{"index": 0, "delta": {"content": piece}}]},
    "anthropic": lambda piece: {"type": "content_block_delta", "index": 0, "delta": {"partial_json": piece}},
    "responses": lambda piece: {"type": "response.output_text.delta", "item_id": "a", "delta": piece},
}


@given(st.sampled_from(sorted(STREAMS)), st.integers(1, 60), st.uuids(version=4), st.integers(8, 10**6))
def test_an_id_is_renamed_however_a_stream_cuts_it(kind, size, new, row):
    old = str(uuid.UUID(int=7))
    text = json.dumps({"update": old, "delete": [7]})
    events = [f"data: {json.dumps(STREAMS[kind](text[i : i + size]))}" for i in range(0, len(text), size)]
    *renamed, last = Renamer({old: str(new), "7": str(row)}).stream([*events, "data: [DONE]"])
    deltas = [data.get("choices", [data])[0]["delta"] for data in map(event_data, renamed)]
    pieces = [delta if isinstance(delta, str) else next(iter(delta.values())) for delta in deltas]
    assert json.loads("".join(pieces)) == {"update": str(new), "delete": [row]}
    assert (len(pieces), last) == (len(events), "data: [DONE]")


def test_tokens_are_counted_once_in_anthropics_stream():
    start = {"message": {"usage": {"input_tokens": 10, "cache_read_input_tokens": 5, "output_tokens": 1}}}
    assert tokens_in([start, None, {"usage": {"output_tokens": 7}}]) == 22


@given(st.text(), st.integers(1, 500))
def test_a_recording_reads_back_as_it_was(text, times):
    recording = Recording(samples=((call(chat(text * times), {"said": text}),),))
    assert parse_recording(dump_recording(recording), "a.models.json") == recording


def test_a_difference_is_shown_against_the_nearest_request_and_far_into_a_long_prompt():
    rules = " ".join(f"rule{number}" for number in range(9000))
    recorded = [chat("Something else"), chat(f"First {rules} be brief")]
    shown = difference(chat(f"Then {rules} be thorough"), recorded)
    assert "[-First-] {+Then+} rule0" in shown and "be [-brief-] {+thorough+}" in shown
    assert "[-\\n-] {+\\n\\n+}" in difference(chat("a\n\nb"), [chat("a\nb")])
