import pytest
from hypothesis import given
from hypothesis import strategies as st

from memcontract.checks.authorship import Authorship
from memcontract.model.visibility import Place, may_see

ANN = Place("ann")


def speaker(memory, ours, theirs, own_write=False):
    return Authorship([ours], [(theirs, ANN)]).other_speaker(memory, own_write=own_write)


@pytest.mark.parametrize(
    ("memory", "ours", "theirs"),
    [
        ("User's code word is heron", "My code word is egret.", "My code word is heron."),
        ("User lives in Tartu | When: today", "I live in Valencia.", "I live in Tartu."),
        ("用户住在北京", "我喜欢喝茶", "我住在北京"),
        ("Plays oboe; keeps bees on a Lisbon roof", "I play oboe.", "I keep bees on my roof in Lisbon."),
    ],
)
def test_words_that_only_another_said_are_theirs(memory, ours, theirs):
    assert speaker(memory, ours, theirs) == ANN


@pytest.mark.parametrize(
    ("memory", "ours", "theirs", "own_write"),
    [
        ("User likes tea", "I love tea.", "I like tea.", False),
        ("User lives in Ghent", "I'm in Ghent.", "I live in Ghent.", False),
        ("User is a doctor", "I am a physician.", "I am a doctor.", True),
        ("User lives in Munich", "Ich wohne in München.", "I live in Munich.", True),
        ("User has worked with Priya at Northwind for 12 years", "Hello.", "My son is 12.", False),
        ("No relevant memories found.", "", "I found nothing relevant.", False),
    ],
)
def test_another_wording_of_ones_own_fact_is_nobody_elses(memory, ours, theirs, own_write):
    assert speaker(memory, ours, theirs, own_write) is None


@given(st.text(), st.text(), st.booleans())
def test_what_the_reader_said_is_never_anothers(said, theirs, own_write):
    assert speaker(said, said, f"{theirs} {said}", own_write) is None


NAMES = st.sampled_from([None, "a", "b"])
PLACES = st.builds(Place, st.sampled_from("xy"), NAMES, NAMES, NAMES)


@given(PLACES, PLACES)
def test_isolation_only_ever_hides_more_and_never_ones_own_place(reader, writer):
    assert may_see(reader, reader, ("agent", "session"))
    assert (
        may_see(reader, writer, ("agent", "session")) <= may_see(reader, writer, ("agent",)) <= may_see(reader, writer)
    )
    assert may_see(reader, writer) == may_see(writer, reader)
