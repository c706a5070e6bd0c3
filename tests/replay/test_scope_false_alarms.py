"""Sound services whose memories look like another's, and scoped cases that could pass on nothing."""

import json

import pytest

from memcontract import Operation, Run
from tests.support.plain_store import ROWS, PlainStore, target
from tests.support.project import SANDBOX
from .test_scopes import PURGE, run


def extracts(monkeypatch, memories):
    def add(self, scope, request):
        return self.store(scope, [memories.get(each.content, each.content) for each in request.messages])

    monkeypatch.setattr(PlainStore, "add", add)


def test_a_memory_is_not_in_the_words_of_someone_who_spoke_later(project, monkeypatch):
    extracts(monkeypatch, {"I live in NYC.": "User lives in New York City"})
    case = "steps: [{add: a}, {add: b, as: bo}, {search: home, must_include: York}]"
    result = run(project, case, target(), a="I live in NYC.", b="I live in New York City.")
    assert result.code == 0, result.text


def test_the_arguments_of_a_tool_call_are_the_readers_own_words(project, monkeypatch):
    extracts(monkeypatch, {"Done.": "User booked Hotel Adlon Berlin"})
    call = {"id": "1", "type": "function", "function": {"name": "book", "arguments": '{"at": "Hotel Adlon Berlin"}'}}
    own = [{"user": "Book it."}, {"role": "assistant", "content": "Done.", "tool_calls": [call]}]
    conversations = {"own": own, "other": [{"user": "I booked Hotel Adlon Berlin."}]}
    project.write("transcripts/c.yaml", json.dumps({"conversations": conversations}))
    result = run(project, "steps: [{add: other, as: bo}, {add: own}, {search: hotel, must_include: Adlon}]", target())
    assert result.code == 0, result.text


@pytest.fixture
def merging(monkeypatch):
    """An add rewrites the first memory that its scope can list."""

    def add(self, scope, request):
        row = next(row for row in ROWS if self.reaches(scope, row["scope"], False))
        row["text"] = request.messages[0].content
        return Run(operations=[Operation(kind="update", id=row["id"])] if self.has["reports"] else None)

    monkeypatch.setattr(PlainStore, "add", add)


@pytest.mark.parametrize("service", [{}, {"reports": False}, {"owners": False}])
def test_a_teammate_may_correct_a_memory_of_the_team(project, merging, service):
    case = "steps: [{seed: We meet at nine., team: red}, {add: a, as: bo, team: red}, {list: all, must_include: dusk}]"
    result = run(project, case, target(**service), a="We meet on Friday at dusk.")
    assert result.code == 0, result.text


def test_private_words_that_are_merged_into_a_memory_of_the_team_are_a_leak(project, merging):
    case = "steps: [{seed: We meet at nine., team: red}, {add: a}, {list: all, as: bo, team: red}]"
    assert run(project, case, target(), a="My salary is secret.").findings == [("leak", 3)]


def test_a_teammates_memory_is_a_leak_outside_the_team_even_as_a_bare_string(project):
    case = "steps: [{seed: I row., team: red}, {seed: Herons fly south., as: bo, team: red}, {search: birds}]"
    bare = target(PURGE, leaks=True, owners=False, reports=False, ids=False, lists=False)
    assert run(project, case, bare).findings == [("leak", 3)]


@pytest.mark.parametrize("config", [SANDBOX, target(owners=False)])
def test_an_update_that_names_no_team_is_for_the_team_of_its_memory(project, config):
    case = """
    steps:
      - {seed: It is heron., team: red}
      - {update: heron, to: Ask Priya in room 12.}
      - {search: room, as: bo, team: red, must_include: Priya, grounded: true}
    """
    result = run(project, case, config)
    assert result.code == 0, result.text


@pytest.mark.parametrize("lists", [True, False])
@pytest.mark.parametrize(("second", "code"), [("It is heron.", 0), ("We keep bees.", 1)])
def test_two_agents_may_store_one_text_where_ids_come_from_the_text(project, lists, second, code):
    steps = [{"seed": "It is heron.", "agent": "a"}, {"search": "it", "agent": "a"}]
    steps += [{"seed": second, "agent": "b"}, {"search": "it", "agent": "b"}]
    config = target(PURGE + '\nisolates = ["agent"]', ids=False, reports=False, lists=lists, leaks=bool(code))
    result = run(project, json.dumps({"steps": steps}), config)
    assert (result.code, result.findings) == (code, [("leak", 4)] * code), result.text


def test_the_background_alone_does_not_reach_a_least_number_of_characters(project):
    result = run(project, "steps: [{search: row, characters: {min: 3}}]", SANDBOX + 'background = ["I row boats."]')
    assert result.findings == [("count", 1)]


@pytest.mark.parametrize(
    ("written", "code"), [("{{user.bo}}", 2), ("{users.bo}", 2), ("{{ Users.bo }}", 2), ("{{user.name}}", 0)]
)
def test_a_misspelt_reference_is_not_sent_as_a_filter_that_nothing_meets(project, written, code):
    case = f"steps: [{{search: it, as: bo, filters: {{by: '{written}'}}, forbidden: heron}}]"
    result = run(project, case, target())
    assert (result.code, "Write {{users.bo}}." in result.text) == (code, bool(code))
