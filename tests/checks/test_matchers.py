import subprocess
import sys
from datetime import datetime

import pytest

from memcontract.base.errors import NoVerdict
from memcontract.checks.matchers import matches, nearest, spans
from memcontract.model.history import Memory
from memcontract.model.matcher import Matcher


def holds(matcher, text, judged=None, **fields):
    return matches(Matcher.model_validate(matcher), Memory(id="m1", text=text, **fields), judged or {})


@pytest.mark.parametrize(
    ("matcher", "matching", "other"),
    [
        ("three sheets", "3 sheets", "4 sheets"),
        ({"exact": "Teo"}, "cousin Teo's", "cousin teo"),
        ({"regex": r"^\d+ Sheets"}, "3 Sheets", "3 sheets"),
        ({"any_of": ["tram", "bus"]}, "takes the bus", "cycles"),
        ({"all_of": ["41", "paint"]}, "paint is in 41", "paint is in 42"),
        ({"text": "Ghent", "unless": ["Porto", "moved"]}, "lives in Ghent", "left Ghent for Porto"),
        ({"date": "2022-03-09"}, "9 March 2022", "10 March 2022"),
    ],
)
def test_forms(matcher, matching, other):
    assert holds(matcher, matching)
    assert not holds(matcher, other)


def test_a_date_matches_the_event_time():
    assert holds({"date": "2022-03-09"}, "ran", at=datetime(2022, 3, 9, 8))


def test_topic():
    assert holds({"topic": "Diet"}, "vegan", topic="diet")
    assert not holds({"topic": "diet"}, "vegan")
    assert not holds({"topic": "diet", "text": "kiwi"}, "vegan", topic="diet")


@pytest.mark.parametrize(
    ("wanted", "actual", "same"),
    [
        (3, "3", True),
        ("3", 3, True),
        (3, 3.0, True),
        (True, "true", True),
        (True, "True", True),
        ([1, "a"], '[1, "a"]', True),
        ({"a": 1}, {"a": "1", "b": 2}, True),
        (True, 1, False),
        (0, False, False),
        (0, None, False),
        ("007", 7, False),
        ("1.10", "1.1", False),
        ("1.10", 1.1, False),
        ("diet", "Diet", False),
        ([1], [1, 2], False),
    ],
)
def test_metadata(wanted, actual, same):
    assert holds({"metadata": {"key": wanted}}, "x", metadata={"key": actual, "more": 1}) == same
    assert not holds({"metadata": {"key": wanted}}, "x")


def test_means_needs_a_recorded_verdict():
    assert holds({"means": "is vegan"}, "no meat", {("is vegan", "no meat"): True})
    assert not holds({"means": "is vegan"}, "no meat", {("is vegan", "no meat"): False})
    with pytest.raises(NoVerdict, match="no verdict of the judge is recorded"):
        holds({"means": "is vegan"}, "no meat")


def test_an_undecided_part_matters_only_if_the_answer_hangs_on_it():
    unknown = {"means": "is vegan"}
    assert holds({"any_of": [unknown, "meat"]}, "no meat")
    assert not holds({"all_of": [unknown, "fish"]}, "no meat")
    assert not holds(unknown | {"unless": "meat"}, "no meat")
    for matcher in ({"any_of": [unknown, "fish"]}, {"all_of": [unknown, "meat"]}, {"text": "meat", "unless": unknown}):
        with pytest.raises(NoVerdict):
            holds(matcher, "no meat")


def test_a_runaway_regex_gives_no_verdict():
    with pytest.raises(NoVerdict, match="over the limit"):
        holds({"regex": "(a|aa)+$"}, "a" * 80 + "!")


def test_plain_matching_does_not_load_the_regex_library():
    code = "import sys, memcontract.checks.matchers; sys.exit('regex' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_spans_are_ordered_and_merged_and_leave_out_exceptions():
    matcher = Matcher(any_of=("black ink", "warm black", {"regex": r"\d"}), unless="bed")
    text = "bed 2: Warm black ink"
    assert [text[start:end] for start, end in spans(matcher, text)] == ["2", "Warm black ink"]


def test_nearest():
    texts = ["Likes tea.", "Bed two takes three sheets of packing.", "Four cats live there.", "我的猫叫团子"]
    memories = [Memory(id=str(index), text=text) for index, text in enumerate(texts)]
    assert nearest(Matcher(text="four sheets"), memories).id == "1"
    assert nearest(Matcher(all_of=("5", "cats")), memories).id == "2"
    assert nearest(Matcher(text="狗叫团子"), memories).id == "3"
    assert nearest(Matcher(text="tea"), []) is None
